package syntax

// Expr is an expression.
type Expr interface {
	Node
	isExpr()
}

// ExprBase is embedded in every expression.
type ExprBase struct{ Extent }

func (ExprBase) isExpr() {}

// Op is an operator.
type Op uint8

// The operators. OpNone is plain assignment.
const (
	OpNone Op = iota
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpRem
	OpAnd
	OpOr
	OpXor
	OpShl
	OpShr
	OpUshr
	OpEq
	OpNe
	OpLt
	OpLe
	OpGt
	OpGe
	OpAndAlso
	OpOrElse
	OpCoalesce
	OpPlus
	OpNeg
	OpNot
	OpComplement
	OpPreInc
	OpPreDec
	OpPostInc
	OpPostDec
	OpFromEnd // ^x
	OpAddressOf
	OpDeref // *p; p->x is a MemberAccess on it
	OpAwait
	OpRef      // ref x, outside an argument list
	OpSuppress // x!
	OpSpread   // ..x, in a collection expression
)

// LiteralKind is a literal's type, decided by its suffix and size as the language does.
type LiteralKind uint8

// The kinds of literal.
const (
	NullLiteral LiteralKind = iota
	BoolLiteral
	CharLiteral
	IntLiteral
	UintLiteral
	LongLiteral
	UlongLiteral
	FloatLiteral
	DoubleLiteral
	DecimalLiteral
	StringLiteral
	UTF8Literal
)

// Arg is an argument, or an element of a tuple.
type Arg struct {
	Name  string
	Mode  Modifiers // Ref, Out, In or none
	Value Expr
}

// Hole is one piece of an interpolated string: text, then a value unless it is the last piece.
type Hole struct {
	Text      string // decoded, with {{ as {
	Value     Expr
	Alignment Expr
	Format    string
}

// SwitchArm is one arm of a switch expression.
type SwitchArm struct {
	Extent
	Pattern     Pattern
	When, Value Expr
}

// ClauseKind is the kind of a query's Clause.
type ClauseKind uint8

// The clauses of a query expression.
const (
	FromClause    ClauseKind = iota // from Type Name in Value
	LetClause                       // let Name = Value
	WhereClause                     // where Value
	JoinClause                      // join Type Name in Value on Key equals OtherKey into Into
	OrderByClause                   // the first key of an orderby: Value, Descending
	ThenByClause                    // each later key
	SelectClause                    // select Value
	GroupClause                     // group Value by Key
	IntoClause                      // into Name, after select or group
)

// Clause is one clause of a query expression.
type Clause struct {
	Extent
	Kind                 ClauseKind
	Descending           bool
	Name, Into           string
	Type                 *TypeRef
	Value, Key, OtherKey Expr
}

type (
	// BadExpr is a placeholder for an expression with a syntax error.
	BadExpr struct{ ExprBase }

	// Literal is a constant as written. Bool, char and integers are in Int, float and double in Float.
	// Text holds a decoded string (lone surrogates in WTF-8), or a decimal's digits without suffix.
	Literal struct {
		ExprBase
		Kind  LiteralKind
		Int   uint64
		Float float64
		Text  string
	}

	// Interpolated is $"...".
	Interpolated struct {
		ExprBase
		Holes []Hole
	}

	// Name is a simple name, without any @. nameof(x) is a Call on the name "nameof".
	Name struct {
		ExprBase
		Name     string
		Alias    string // "global" in global::Name
		TypeArgs []*TypeRef
	}

	// TypeExpr is a keyword type in an expression, as in int.MaxValue.
	TypeExpr struct {
		ExprBase
		Type *TypeRef
	}

	// ThisExpr is this.
	ThisExpr struct{ ExprBase }

	// BaseExpr is base.
	BaseExpr struct{ ExprBase }

	// Paren is (X).
	Paren struct {
		ExprBase
		X Expr
	}

	// MemberAccess is X.Name<TypeArgs>.
	MemberAccess struct {
		ExprBase
		X        Expr
		NamePos  int32
		Name     string
		TypeArgs []*TypeRef
	}

	// ConditionalAccess is X?.rest or X?[rest]. Then is the whole rest of the chain,
	// whose leftmost operand is a *Receiver.
	ConditionalAccess struct {
		ExprBase
		X, Then Expr
	}

	// Receiver is the tested value of the nearest ConditionalAccess, or the object being
	// initialised in { [i] = x }.
	Receiver struct{ ExprBase }

	// Call is Fun(Args).
	Call struct {
		ExprBase
		Fun  Expr
		Args []Arg
	}

	// Index is X[Args].
	Index struct {
		ExprBase
		X    Expr
		Args []Arg
	}

	// Unary is a prefix or postfix operation.
	Unary struct {
		ExprBase
		Op Op
		X  Expr
	}

	// Binary is X Op Y.
	Binary struct {
		ExprBase
		Op   Op
		X, Y Expr
	}

	// Assign is Target Op= Value.
	Assign struct {
		ExprBase
		Op            Op
		Target, Value Expr
	}

	// Conditional is Cond ? Then : Else.
	Conditional struct {
		ExprBase
		Cond, Then, Else Expr
	}

	// RangeExpr is From..To; either may be nil.
	RangeExpr struct {
		ExprBase
		From, To Expr
	}

	// Cast is (Type)X.
	Cast struct {
		ExprBase
		Type *TypeRef
		X    Expr
	}

	// As is X as Type.
	As struct {
		ExprBase
		X    Expr
		Type *TypeRef
	}

	// Is is X is Pattern.
	Is struct {
		ExprBase
		X       Expr
		Pattern Pattern
	}

	// TypeOf is typeof(Type).
	TypeOf struct {
		ExprBase
		Type *TypeRef
	}

	// SizeOf is sizeof(Type).
	SizeOf struct {
		ExprBase
		Type *TypeRef
	}

	// Default is default(Type), or the bare literal when Type is nil.
	Default struct {
		ExprBase
		Type *TypeRef
	}

	// Checked is checked(X) or unchecked(X).
	Checked struct {
		ExprBase
		IsChecked bool
		X         Expr
	}

	// New is new Type(Args) { Init }. Type is nil in new(Args).
	New struct {
		ExprBase
		Type *TypeRef
		Args []Arg
		Init *Initializer
	}

	// NewArray creates an array. Type is the whole array type. In new[] { } it is nil, and only Rank is known.
	NewArray struct {
		ExprBase
		Type       *TypeRef
		Rank       uint8
		Stackalloc bool
		Sizes      []Expr
		Init       *Initializer
	}

	// NewAnonymous is new { A = 1, b.C }. A member's Name is empty where it is implied.
	NewAnonymous struct {
		ExprBase
		Members []Arg
	}

	// Initializer is { Elements } for an array, object or collection. A member is set by an *Assign
	// whose Target is a *Name or an *Index on a *Receiver. Initializers nest.
	Initializer struct {
		ExprBase
		Elements []Expr
	}

	// Collection is [Elements].
	Collection struct {
		ExprBase
		Elements []Expr
	}

	// With is X with { Init }.
	With struct {
		ExprBase
		X    Expr
		Init *Initializer
	}

	// Tuple is (a, b). var (a, b) is read as (var a, var b).
	Tuple struct {
		ExprBase
		Elements []Arg
	}

	// Declaration is a variable declared in an expression: out int x, or an element of a tuple.
	Declaration struct {
		ExprBase
		Type *TypeRef
		Name string
	}

	// Lambda is a lambda or an anonymous method. Body is a *Block or an Expr.
	Lambda struct {
		ExprBase
		Modifiers Modifiers
		ArrowPos  int32 // of its =>, or of the keyword delegate
		IsMethod  bool  // written with the keyword delegate
		AnyParams bool  // delegate { } with no parameter list
		Params    []*Param
		Returns   *TypeRef
		Body      Node
	}

	// ThrowExpr is throw X in an expression.
	ThrowExpr struct {
		ExprBase
		X Expr
	}

	// SwitchExpr is X switch { Arms }.
	SwitchExpr struct {
		ExprBase
		X    Expr
		Arms []SwitchArm
	}

	// Query is a query expression, as a flat list of clauses.
	Query struct {
		ExprBase
		Clauses []Clause
	}
)
