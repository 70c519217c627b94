package syntax

// Pattern is what follows is or case. Parentheses leave no node.
type Pattern interface {
	Node
	isPattern()
}

// PatternBase is embedded in every pattern.
type PatternBase struct{ Extent }

func (PatternBase) isPattern() {}

// Subpattern is an element of a positional or property pattern. Path is the dotted member name, if any.
type Subpattern struct {
	Path    []string
	Pattern Pattern
}

type (
	// ConstantPattern is an expression. A lone, possibly dotted name is always read as one,
	// since only binding can tell whether it names a type.
	ConstantPattern struct {
		PatternBase
		Value Expr
	}

	// TypePattern is Type (Positional) { Properties } Name, any part of which may be absent.
	TypePattern struct {
		PatternBase
		Type          *TypeRef
		HasPositional bool
		Positional    []Subpattern
		Properties    []Subpattern
		Name          string
	}

	// VarPattern is var Name, or the discard _. var (a, b) is read as (var a, var b).
	VarPattern struct {
		PatternBase
		Name string
	}

	// RelationalPattern is < Value and the like.
	RelationalPattern struct {
		PatternBase
		Op    Op
		Value Expr
	}

	// NotPattern is not X.
	NotPattern struct {
		PatternBase
		X Pattern
	}

	// BinaryPattern is X and Y (OpAndAlso) or X or Y (OpOrElse).
	BinaryPattern struct {
		PatternBase
		Op   Op
		X, Y Pattern
	}

	// ListPattern is [Elements] Name.
	ListPattern struct {
		PatternBase
		Elements []Pattern
		Name     string
	}

	// SlicePattern is .. X in a list pattern; X may be nil.
	SlicePattern struct {
		PatternBase
		X Pattern
	}
)
