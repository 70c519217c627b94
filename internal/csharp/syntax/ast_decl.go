// Package syntax parses C# up to version 14. It always returns a tree together with its diagnostics, even for broken
// source. A tree is never modified once built.
package syntax

// Extent is the half-open range of bytes that a node covers. File.Span gives it together with its file.
type Extent struct{ Start, End int32 }

// Range returns the extent itself, so that every node that embeds one is a Node.
func (s Extent) Range() Extent { return s }

// Node is any part of a tree.
type Node interface{ Range() Extent }

// Namespace is one namespace declaration, or a file's top level.
type Namespace struct {
	Extent
	Name       string // dotted as written; empty at a file's top level
	Usings     []*Using
	Namespaces []*Namespace
	Types      []*TypeDecl
}

// Using is a using directive.
type Using struct {
	Extent
	Alias          string
	Target         *TypeRef
	Static, Global bool
}

// TypeRefKind is the syntactic form of a TypeRef.
type TypeRefKind uint8

// The forms of a written type.
const (
	NamedType           TypeRefKind = iota // Qualifier.Name<Args>; also var and dynamic
	KeywordType                            // int, string, void and the like; Name is the keyword
	ArrayType                              // Elem[,]; int[][,] is a rank 1 array whose Elem is int[,]
	NullableType                           // Elem?
	PointerType                            // Elem*
	TupleType                              // (Args), with TupleNames
	FunctionPointerType                    // delegate*<Args>
	OmittedType                            // an argument of typeof(List<>)
)

// TypeRef is a type or namespace name as written.
type TypeRef struct {
	Extent
	Kind      TypeRefKind
	Rank      uint8
	Name      string
	Qualifier *TypeRef
	Elem      *TypeRef
	Args      []*TypeRef
	rare      *rareTypeParts
}

// rareTypeParts holds the seldom used fields of a TypeRef, to keep it small: a large shard has some 400,000.
type rareTypeParts struct {
	alias      string
	tupleNames []string
}

// Alias is "global" in global::Name. Only the leftmost part of a name has one.
func (t *TypeRef) Alias() string {
	if t.rare == nil {
		return ""
	}
	return t.rare.alias
}

// TupleNames returns the name of each element of a tuple type, with "" for an unnamed element.
func (t *TypeRef) TupleNames() []string {
	if t.rare == nil {
		return nil
	}
	return t.rare.tupleNames
}

// Modifiers is a set of declaration modifiers.
type Modifiers uint32

// The modifiers of types, members, parameters and locals.
const (
	Public Modifiers = 1 << iota
	Protected
	Internal
	Private
	FileLocal
	Static
	Abstract
	Virtual
	Override
	Sealed
	Hides // new
	Readonly
	Const
	Volatile
	Extern
	Unsafe
	Partial
	Async
	Required
	Fixed
	Ref
	Out
	In
	This
	Params
	Scoped
)

// Has reports whether any of the wanted modifiers is present.
func (m Modifiers) Has(wanted Modifiers) bool { return m&wanted != 0 }

// Attribute is one attribute. A named value (Name = x) is an argument whose Value is an *Assign.
type Attribute struct {
	Extent
	Target string // "return" in [return: X]
	Type   *TypeRef
	Args   []Arg
}

// TypeKind is the kind of a type declaration.
type TypeKind uint8

// The kinds of type declaration. A record is a Class or Struct with IsRecord set.
const (
	Class TypeKind = iota
	Struct
	Interface
	Enum
	Delegate
)

// TypeDecl declares a type, or one part of a partial type.
type TypeDecl struct {
	Extent
	Kind       TypeKind
	IsRecord   bool
	HasParams  bool // a parameter list follows the name: a primary constructor or a delegate
	Modifiers  Modifiers
	NamePos    int32
	Name       string
	Attributes []*Attribute
	TypeParams []*TypeParam
	Bases      []*TypeRef // for an enum, its underlying type
	BaseArgs   []Arg      // what a primary constructor passes to its base
	Params     []*Param
	Returns    *TypeRef  // of a delegate
	Members    []*Member // in source order, without nested types
	Nested     []*TypeDecl
}

// TypeParam is a type parameter together with its where clause.
type TypeParam struct {
	Extent
	Name                      string
	Variance                  Modifiers // In, Out or none
	Constraints               []*TypeRef
	IsClass, IsStruct, HasNew bool // unmanaged counts as struct
}

// Param is a parameter. Type is nil in a lambda that leaves it out.
type Param struct {
	Extent
	Name       string
	Modifiers  Modifiers
	Type       *TypeRef
	Default    Expr
	Attributes []*Attribute
}

// MemberKind is the kind of a Member.
type MemberKind uint8

// The kinds of member.
const (
	Field MemberKind = iota // one per declarator: int a, b; gives two
	EnumMember
	Method
	Constructor // static when Modifiers says so
	Destructor
	Operator // Name is the runtime's: op_Addition, op_UnaryNegation, op_Implicit, op_CheckedAddition
	Property
	Indexer // Name is "Item"
	Event   // field-like when it has no Accessors; one per declarator
)

// Member is a member of a type.
type Member struct {
	Extent
	Kind       MemberKind
	Modifiers  Modifiers // includes Ref for a ref return
	NamePos    int32
	Name       string
	Attributes []*Attribute
	Type       *TypeRef // the return, field, property or event type
	Explicit   *TypeRef // the interface of an explicit implementation
	TypeParams []*TypeParam
	Params     []*Param
	Accessors  []*Accessor // int X => 1; has one getter
	Body       Body        // of a method, constructor, destructor or operator
	Init       Body        // the initial value of a field, enum member, property or event
	Chain      Body        // a constructor's base(...) or this(...), read as a *Call on *BaseExpr or *ThisExpr
}

// Accessor is a get, set, init, add or remove accessor.
type Accessor struct {
	Extent
	Name      string
	Modifiers Modifiers
	Body      Body
}

// Body is the byte range of a piece of code. File.ParseBody parses it on demand.
type Body struct {
	Extent
	IsExpr bool // an expression (or an *Initializer), not a block
	Broken bool // it holds a syntax error; known only when bodies were checked
}

// Exists reports whether the source has this body at all.
func (b Body) Exists() bool { return b.End > b.Start }
