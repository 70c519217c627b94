package origin

import "artificers-scrollwork/internal/csharp/syntax"

// Unparen returns an expression without the parentheses around it.
func Unparen(x syntax.Expr) syntax.Expr {
	for {
		paren, isParen := x.(*syntax.Paren)
		if !isParen {
			return x
		}
		x = paren.X
	}
}

// IntOf returns the value of an int literal, which may be negative.
func IntOf(x syntax.Expr) (int, bool) {
	sign := 1
	if negated, isUnary := x.(*syntax.Unary); isUnary && negated.Op == syntax.OpNeg {
		x, sign = negated.X, -1
	}
	literal, isLiteral := x.(*syntax.Literal)
	if !isLiteral || literal.Kind != syntax.IntLiteral {
		return 0, false
	}
	return sign * int(literal.Int), true
}

// Term is an operand of a sum.
type Term struct {
	X    syntax.Expr
	Sign int            // in the whole sum
	Sum  *syntax.Binary // set if it is the right side of a + or -, with no parentheses between
}

// Terms takes a sum apart, looking through parentheses. Any other expression is its only term.
func Terms(x syntax.Expr) []Term { return appendTerms(nil, Term{X: x, Sign: 1}) }

func appendTerms(terms []Term, whole Term) []Term {
	if inner := Unparen(whole.X); inner != whole.X {
		whole.X, whole.Sum = inner, nil
	}
	sum, isBinary := whole.X.(*syntax.Binary)
	if !isBinary || sum.Op != syntax.OpAdd && sum.Op != syntax.OpSub {
		return append(terms, whole)
	}
	right := Term{X: sum.Y, Sign: whole.Sign, Sum: sum}
	if sum.Op == syntax.OpSub {
		right.Sign = -right.Sign
	}
	return appendTerms(appendTerms(terms, Term{X: sum.X, Sign: whole.Sign}), right)
}
