package design

import (
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/syntax"
)

// shift returns an expression whose value is greater by delta. It changes the last constant term, and adds one only
// if there is none. A term that reaches 0 is dropped where adding it again would give the same text, so a shift and
// its opposite leave the expression as it was.
func shift(span src.Span, delta int) (string, bool) {
	text := span.Text()
	x, problems := syntax.ParseExpr(text)
	if len(problems) > 0 {
		return "", false
	}
	term, hasTerm := constantTerm(x)
	if !hasTerm {
		return addTerm(text, x, delta), true
	}
	old, _ := origin.IntOf(term.X)
	value := old + delta*term.Sign
	at := term.X.Range()
	model := src.Span{File: span.File, Start: span.Start + at.Start, End: span.Start + at.End}
	if term.Sum == nil {
		return text[:at.Start] + formatLike(model, value) + text[at.End:], true
	}
	isNegated := text[at.Start] == '-'
	if value == 0 && syntax.Expr(term.Sum) == x {
		if rest, isDropped := withoutTerm(text, term.Sum, -delta); isDropped && !isNegated {
			return rest, true
		}
	}
	if term.Sum.Op == syntax.OpSub {
		value = -value
	}
	gap := int(term.Sum.X.Range().End)
	sign := gap + strings.LastIndexAny(text[gap:at.Start], "+-")
	operator, digits := operatorOf(value), formatLike(model, max(value, -value))
	// A term such as + -5 keeps its own minus, unless that would make the operator --.
	if isNegated && (value < 0 || sign+1 < int(at.Start)) {
		operator, digits = operatorOf(-value), "-"+digits
	}
	return text[:sign] + operator + text[sign+1:at.Start] + digits + text[at.End:], true
}

func operatorOf(term int) string {
	if term < 0 {
		return "-"
	}
	return "+"
}

func constantTerm(x syntax.Expr) (origin.Term, bool) {
	for _, term := range slices.Backward(origin.Terms(x)) {
		if _, isNumber := origin.IntOf(term.X); isNumber {
			return term, true
		}
	}
	return origin.Term{}, false
}

// withoutTerm drops the right side of a sum, if adding it again would give the sum's text.
func withoutTerm(text string, sum *syntax.Binary, term int) (string, bool) {
	kept := sum.X
	if inner := origin.Unparen(kept); bindsLooser(inner) {
		kept = inner
	}
	_, isParen := kept.(*syntax.Paren)
	_, hasAnother := constantTerm(kept)
	rest := text[kept.Range().Start:kept.Range().End]
	x, problems := syntax.ParseExpr(rest)
	if isParen || hasAnother || origin.IsChoice(kept) || len(problems) > 0 {
		return "", false
	}
	return rest, addTerm(rest, x, term) == text
}

// addTerm spaces its operator as the expression spaces its own.
func addTerm(text string, x syntax.Expr, term int) string {
	space := " "
	if binary, isBinary := x.(*syntax.Binary); isBinary && binary.Y.Range().Start-binary.X.Range().End == 1 {
		space = ""
	}
	if bindsLooser(x) {
		text = "(" + text + ")"
	}
	return text + space + operatorOf(term) + space + strconv.Itoa(max(term, -term))
}

// bindsLooser reports whether an expression needs parentheses to be the left side of +.
func bindsLooser(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Binary:
		return x.Op > syntax.OpRem
	case *syntax.Assign, *syntax.Conditional, *syntax.As, *syntax.Is, *syntax.Lambda, *syntax.Query:
		return true
	}
	return false
}
