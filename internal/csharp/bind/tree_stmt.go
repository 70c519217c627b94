package bind

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Function is a bound method, accessor, constructor, lambda or local function.
type Function struct {
	Member     *symbols.Member // the member that it is, or is written in; nil for a standalone expression
	Part       *symbols.Part   // whose file its spans are in; nil for a standalone expression
	Parent     *Function       // set for lambdas and local functions
	Name       string          // of a local function
	NamePos    int32           // of a local function; set only by Record
	This       *Variable       // in slot 0
	Params     []*Variable     // in the slots after This
	Result     *Type
	Body       *Block
	LocalFuncs []*Function // those that it declares itself
	Slots      int
	Yields     *Type // an iterator's element type
	ReturnsRef bool
	IsAsync    bool
	IsPartial  bool // the binder gave up on some of its code
	// AssignsOutside says that it assigns a static, a field of this, or a variable of an enclosing function.
	AssignsOutside bool
	// Folded lists the members that it uses and that leave no node: constants, and calls that are compiled out.
	Folded []*symbols.Member
	// Qualifiers lists the types through which it names an inherited static member, which leave no node either.
	Qualifiers []*Type
	// Diagnostics are those of the types whose members it names, and of the type that it is in.
	Diagnostics []*symbols.Diagnostic
	// Errors are its compile errors, with those of its lambdas and local functions. Only a checking universe gives any.
	Errors []diag.Diagnostic

	// Head is the arrow of a lambda, the keyword of an anonymous method, or the name of a local function.
	Head syntax.Extent

	// TypeParams are those of the member and the local functions around it, and then its own.
	TypeParams []*Type

	declaredResult *Type          // of an async function, whose Result is what its returns take
	isStatic       bool           // it may use no variable of the functions around it
	ownTypeParams  []*Type        // of a local function
	scope          *symbols.Scope // of a local function
	outer          []*Variable    // variables of enclosing functions that it names
	uses           []*Function    // lambdas that it holds and local functions that it calls
	params         []symbols.Param
	returns        []openReturn
	bareReturns    []int32 // where a lambda returns without a value
}

// Variable is a local, a parameter, this, or a temporary made by lowering.
type Variable struct {
	Name       string // empty for a temporary
	Type       *Type
	Owner      *Function
	Pos        int32
	NamePos    int32 // set only by Record
	Slot       int
	IsCaptured bool
	IsConst    bool // only one whose value is null, a decimal or unknown is ever named by a Local
	IsRef      bool // it holds a reference to another variable
	IsReadonly bool // a struct in it is copied before its methods are called

	constant      Expr
	fixedBy       string // "foreach" or "using", if that statement keeps it from being assigned to
	isHidden      bool   // its scope has ended
	arm           *Block // the only scope that sees it, for one of a switch expression
	isIterated    bool   // by a foreach
	isTransparent bool   // a query's bundle of range variables
}

// IsLocalFunc reports whether the function is a local function with a name.
func (f *Function) IsLocalFunc() bool { return f.Name != "" }

// callResult returns the type of a call to a local function.
func (f *Function) callResult() *Type { return cmp.Or(f.declaredResult, f.Result) }

// Signature lists the parameters as they are declared.
func (f *Function) Signature() []symbols.Param { return f.params }

// Captures lists the variables of enclosing functions that must be handed to this one.
func (f *Function) Captures() []*Variable {
	var captures []*Variable
	seenFuncs, seenVars := map[*Function]bool{}, map[*Variable]bool{}
	var visit func(*Function)
	visit = func(g *Function) {
		if seenFuncs[g] {
			return
		}
		seenFuncs[g] = true
		for _, v := range g.outer {
			if !seenVars[v] && f.isInside(v.Owner) {
				seenVars[v] = true
				captures = append(captures, v)
			}
		}
		for _, used := range g.uses {
			visit(used)
		}
	}
	visit(f)
	return captures
}

// addDiagnostics records diagnostics that affect the function's meaning. It skips nil.
func (f *Function) addDiagnostics(diagnostics ...*symbols.Diagnostic) {
	for _, diagnostic := range diagnostics {
		if diagnostic != nil && !slices.Contains(f.Diagnostics, diagnostic) {
			f.Diagnostics = append(f.Diagnostics, diagnostic)
		}
	}
}

func (f *Function) isInside(outer *Function) bool {
	for at := f.Parent; at != nil; at = at.Parent {
		if at == outer {
			return true
		}
	}
	return false
}

// Stmt is a bound statement.
type Stmt interface{ syntax.Node }

// Label is a place that a Goto names.
type Label struct{ Name string }

// Case selects a switch section: by a constant, or else by a test of the switch's variable.
type Case struct {
	syntax.Extent
	Value *Const
	Test  Expr
}

// Section is a section of a switch.
type Section struct {
	Cases     []Case
	IsDefault bool
	LastLabel syntax.Extent // its last case or default
	Label     *Label
	Body      *Block
}

// Catch is a catch clause. Var always exists, and Body's variables are in scope for When.
type Catch struct {
	Type *Type
	Var  *Variable
	When Expr
	Body *Block
}

type (
	// Block is a scope. Each entry makes fresh cells for its captured variables.
	Block struct {
		syntax.Extent
		Vars  []*Variable
		Stmts []Stmt
	}

	// Eval evaluates X for its effects.
	Eval struct {
		syntax.Extent
		X Expr
	}

	// If is a two-way branch; Else may be nil.
	If struct {
		syntax.Extent
		Cond       Expr
		Then, Else Stmt
	}

	// Loop is any loop. Cond and Post may be nil. Header spans its source up to the body.
	Loop struct {
		syntax.Extent
		Header     syntax.Extent
		IsDo       bool
		Cond, Post Expr
		Body       Stmt
	}

	// Switch evaluates X, which also stores into the variable that tests read, and picks a section.
	Switch struct {
		syntax.Extent
		X        Expr
		Sections []*Section
	}

	// Break leaves the innermost loop or switch.
	Break struct{ syntax.Extent }

	// Continue starts the innermost loop's next round.
	Continue struct{ syntax.Extent }

	// Goto jumps to a label of an enclosing block or switch.
	Goto struct {
		syntax.Extent
		Label *Label
	}

	// Mark places a label in a block.
	Mark struct {
		syntax.Extent
		Label *Label
	}

	// Return leaves the function, or ends an iterator; X may be nil.
	Return struct {
		syntax.Extent
		X Expr
	}

	// Yield hands out an iterator's next element.
	Yield struct {
		syntax.Extent
		X Expr
	}

	// Try runs Body under handlers; Finally may be nil.
	Try struct {
		syntax.Extent
		Body    *Block
		Catches []Catch
		Finally *Block
	}
)
