package syntax

// Stmt is a statement.
type Stmt interface {
	Node
	isStmt()
}

// StmtBase is embedded in every statement.
type StmtBase struct{ Extent }

func (StmtBase) isStmt() {}

// Declarator is one variable of a local declaration. Init may be an *Initializer.
type Declarator struct {
	Extent
	Name string
	Init Expr
}

// CaseLabel is case Pattern when When, or default when Pattern is nil.
type CaseLabel struct {
	Extent
	Pattern Pattern
	When    Expr
}

// SwitchSection is a run of labels and their statements.
type SwitchSection struct {
	Extent
	Labels []CaseLabel
	Body   []Stmt
}

// Catch is a catch clause. Type, Name and When may be absent.
type Catch struct {
	Extent
	Type *TypeRef
	Name string
	When Expr
	Body *Block
}

type (
	// BadStmt is a placeholder for a statement with a syntax error.
	BadStmt struct{ StmtBase }

	// Block is { Stmts }. An empty statement is an empty Block, and unsafe { } a plain one.
	Block struct {
		StmtBase
		Stmts []Stmt
	}

	// ExprStmt is X;.
	ExprStmt struct {
		StmtBase
		X Expr
	}

	// LocalDecl declares variables. Modifiers may hold Const, Ref, Readonly and Scoped.
	LocalDecl struct {
		StmtBase
		Modifiers Modifiers
		IsUsing   bool
		Type      *TypeRef
		Vars      []Declarator
	}

	// LocalFunc is a local function. Body is a *Block, an Expr, or nil when it is extern.
	LocalFunc struct {
		StmtBase
		Modifiers  Modifiers
		NamePos    int32
		Name       string
		Returns    *TypeRef
		TypeParams []*TypeParam
		Params     []*Param
		Body       Node
	}

	// If is if (Cond) Then else Else.
	If struct {
		StmtBase
		Cond       Expr
		Then, Else Stmt
	}

	// While is while (Cond) Body, or do Body while (Cond).
	While struct {
		StmtBase
		IsDo bool
		Cond Expr
		Body Stmt
	}

	// For is for (Init; Cond; Post) Body. Init is one *LocalDecl or some *ExprStmt.
	For struct {
		StmtBase
		Init []Stmt
		Cond Expr
		Post []Expr
		Body Stmt
	}

	// ForEach is foreach (Var in Source) Body. Var is a *Declaration or a *Tuple of them.
	ForEach struct {
		StmtBase
		IsAwait     bool
		IsRef       bool
		Var, Source Expr
		Body        Stmt
	}

	// Switch is switch (X) { Sections }.
	Switch struct {
		StmtBase
		X        Expr
		Sections []SwitchSection
	}

	// Break is break;.
	Break struct{ StmtBase }

	// Continue is continue;.
	Continue struct{ StmtBase }

	// Goto is goto Label, goto case Case, or goto default when it has neither.
	Goto struct {
		StmtBase
		Label string
		Case  Expr
	}

	// Labeled is Label: Body.
	Labeled struct {
		StmtBase
		Label string
		Body  Stmt
	}

	// Return is return X; X may be nil.
	Return struct {
		StmtBase
		X Expr
	}

	// Throw is throw X; X is nil in a rethrow.
	Throw struct {
		StmtBase
		X Expr
	}

	// Yield is yield return X, or yield break when X is nil.
	Yield struct {
		StmtBase
		X Expr
	}

	// Try is try Body, its Catches and its Finally.
	Try struct {
		StmtBase
		Body    *Block
		Catches []Catch
		Finally *Block
	}

	// UsingStmt is using (Resource) Body. Resource is a *LocalDecl or an *ExprStmt.
	UsingStmt struct {
		StmtBase
		Resource, Body Stmt
	}

	// Lock is lock (X) Body.
	Lock struct {
		StmtBase
		X    Expr
		Body Stmt
	}

	// FixedStmt is fixed (Decl) Body.
	FixedStmt struct {
		StmtBase
		Decl *LocalDecl
		Body Stmt
	}

	// CheckedStmt is checked Body or unchecked Body.
	CheckedStmt struct {
		StmtBase
		IsChecked bool
		Body      *Block
	}
)
