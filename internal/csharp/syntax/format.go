package syntax

import "strings"

var opTexts = [...]string{
	OpNone: "=", OpAdd: "+", OpSub: "-", OpMul: "*", OpDiv: "/", OpRem: "%", OpAnd: "&", OpOr: "|", OpXor: "^",
	OpShl: "<<", OpShr: ">>", OpUshr: ">>>", OpEq: "==", OpNe: "!=", OpLt: "<", OpLe: "<=", OpGt: ">", OpGe: ">=",
	OpAndAlso: "&&", OpOrElse: "||", OpCoalesce: "??", OpPlus: "+", OpNeg: "-", OpNot: "!", OpComplement: "~",
	OpPreInc: "++", OpPreDec: "--", OpPostInc: "++", OpPostDec: "--", OpFromEnd: "^", OpAddressOf: "&",
	OpDeref: "*", OpAwait: "await", OpRef: "ref", OpSuppress: "!", OpSpread: "..",
}

// String returns the operator as it is written.
func (op Op) String() string { return opTexts[op] }

// String returns the type as it is written, with regular spacing. A nil type is empty.
func (t *TypeRef) String() string {
	if t == nil {
		return ""
	}
	if t.Kind <= KeywordType && t.Qualifier == nil && t.Args == nil && t.Alias() == "" {
		return t.Name
	}
	var out strings.Builder
	t.write(&out)
	return out.String()
}

func (t *TypeRef) write(out *strings.Builder) {
	switch t.Kind {
	case NamedType, KeywordType:
		if t.Qualifier != nil {
			t.Qualifier.write(out)
			out.WriteByte('.')
		}
		if t.Alias() != "" {
			out.WriteString(t.Alias() + "::")
		}
		out.WriteString(t.Name)
		if len(t.Args) > 0 {
			t.writeArgs(out, "<", ">")
		}
	case ArrayType:
		element := t
		for element.Kind == ArrayType {
			element = element.Elem
		}
		element.write(out)
		for ; t != element; t = t.Elem {
			out.WriteString("[" + strings.Repeat(",", max(int(t.Rank)-1, 0)) + "]")
		}
	case NullableType:
		t.Elem.write(out)
		out.WriteByte('?')
	case PointerType:
		t.Elem.write(out)
		out.WriteByte('*')
	case TupleType:
		t.writeArgs(out, "(", ")")
	case FunctionPointerType:
		t.writeArgs(out, "delegate*<", ">")
	case OmittedType:
	}
}

func (t *TypeRef) writeArgs(out *strings.Builder, opener, closer string) {
	out.WriteString(opener)
	for i, arg := range t.Args {
		if i > 0 {
			out.WriteByte(',')
			if arg.Kind != OmittedType {
				out.WriteByte(' ')
			}
		}
		arg.write(out)
		if i < len(t.TupleNames()) && t.TupleNames()[i] != "" {
			out.WriteString(" " + t.TupleNames()[i])
		}
	}
	out.WriteString(closer)
}
