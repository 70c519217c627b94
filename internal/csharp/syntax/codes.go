package syntax

import "artificers-scrollwork/internal/csharp/diag"

// Diagnostic is a syntax error, or a use of a feature that the file's version of C# lacks.
type Diagnostic struct {
	Code        diag.Code // Roslyn's; 0 for a limit of this parser
	Offset, End int32     // equal where something is missing
	Message     string
}

// Diagnostic returns one of the file's diagnostics as a compile error.
func (f *File) Diagnostic(d Diagnostic) diag.Diagnostic {
	return diag.Diagnostic{Code: d.Code, Span: f.Span(Extent{d.Offset, d.End}), Message: d.Message}
}

// Roslyn's codes for syntax errors.
const (
	errLimit diag.Code = 0

	errMemberInNamespace   diag.Code = 116
	errForEachVariable     diag.Code = 230
	errValueExpected       diag.Code = 443
	errRealOverflow        diag.Code = 594
	errBracketsAfterName   diag.Code = 650
	errSelectExpected      diag.Code = 742
	errOnExpected          diag.Code = 743
	errEqualsExpected      diag.Code = 744
	errByExpected          diag.Code = 745
	errArgumentMissing     diag.Code = 839
	errNameExpected        diag.Code = 1001
	errSemicolonExpected   diag.Code = 1002
	errTokenExpected       diag.Code = 1003
	errDuplicateModifier   diag.Code = 1004
	errBadEscape           diag.Code = 1009
	errNewlineInLiteral    diag.Code = 1010
	errEmptyChar           diag.Code = 1011
	errLongChar            diag.Code = 1012
	errBadNumber           diag.Code = 1013
	errAccessorExpected    diag.Code = 1014
	errThisOrBaseExpected  diag.Code = 1018
	errIntegerOverflow     diag.Code = 1021
	errEndOfFileExpected   diag.Code = 1022
	errEmbeddedDeclaration diag.Code = 1023
	errUnknownDirective    diag.Code = 1024
	errEndOfLineExpected   diag.Code = 1025
	errCloseParenExpected  diag.Code = 1026
	errEndifExpected       diag.Code = 1027
	errUnexpectedDirective diag.Code = 1028
	errErrorDirective      diag.Code = 1029
	errTypeExpected        diag.Code = 1031
	errLateDefine          diag.Code = 1032
	errOpenComment         diag.Code = 1035
	errOperatorExpected    diag.Code = 1037
	errEndregionExpected   diag.Code = 1038
	errOpenString          diag.Code = 1039
	errDirectiveNotFirst   diag.Code = 1040
	errUnexpectedCharacter diag.Code = 1056
	errCloseBraceExpected  diag.Code = 1513
	errOpenBraceExpected   diag.Code = 1514
	errInExpected          diag.Code = 1515
	errBadCondition        diag.Code = 1517
	errBadMemberToken      diag.Code = 1519
	errNoReturnType        diag.Code = 1520
	errCatchExpected       diag.Code = 1524
	errBadExpressionTerm   diag.Code = 1525
	errBadNew              diag.Code = 1526
	errLateUsing           diag.Code = 1529
	errModifierAfterType   diag.Code = 1585
	errArraySizeExpected   diag.Code = 1586
	errSemicolonAfterBlock diag.Code = 1597
	errExpressionExpected  diag.Code = 1733
	errBinaryFile          diag.Code = 2015
	errOpenHole            diag.Code = 8076
	errUnescapedBrace      diag.Code = 8086
	errAccessorBody        diag.Code = 8180
	errConflictMarker      diag.Code = 8300
	errElseWithoutIf       diag.Code = 8641
)

// missingCode returns the code for the lack of a token.
func missingCode(k kind) diag.Code {
	switch k {
	case tSemicolon:
		return errSemicolonExpected
	case tRParen:
		return errCloseParenExpected
	case tRBrace:
		return errCloseBraceExpected
	case tLBrace:
		return errOpenBraceExpected
	}
	return errTokenExpected
}
