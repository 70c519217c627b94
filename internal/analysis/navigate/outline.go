package navigate

import (
	"cmp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Kind says what a name is, in C#'s own word.
type Kind string

// The kinds of name. Those of types are as symbols.Kind prints them.
const (
	Namespace   Kind = "namespace"
	Class       Kind = "class"
	Struct      Kind = "struct"
	Interface   Kind = "interface"
	Enum        Kind = "enum"
	Delegate    Kind = "delegate"
	TypeParam   Kind = "type parameter"
	Field       Kind = "field"
	Constant    Kind = "constant"
	EnumMember  Kind = "enum member"
	Method      Kind = "method"
	Constructor Kind = "constructor"
	Operator    Kind = "operator"
	Property    Kind = "property"
	Event       Kind = "event"
	Variable    Kind = "variable"
)

var (
	typeKinds = [...]Kind{
		syntax.Class: Class, syntax.Struct: Struct, syntax.Interface: Interface, syntax.Enum: Enum,
		syntax.Delegate: Delegate,
	}
	memberKinds = [...]Kind{
		syntax.Field: Field, syntax.EnumMember: EnumMember, syntax.Method: Method, syntax.Constructor: Constructor,
		syntax.Destructor: Method, syntax.Operator: Operator, syntax.Property: Property, syntax.Indexer: Property,
		syntax.Event: Event,
	}
)

// KindOf returns the kind of a member's declaration.
func KindOf(m *syntax.Member) Kind {
	if m.Modifiers.Has(syntax.Const) {
		return Constant
	}
	return memberKinds[m.Kind]
}

// Entry is a declaration in a file's outline.
type Entry struct {
	Name, Detail string
	Kind         Kind
	Whole, At    src.Span // At is the name, and lies within Whole
	Children     []Entry
}

// Outline lists what a file declares, in source order. Half-typed declarations that have no name yet are left out.
func Outline(file *syntax.File) []Entry { return namespaceEntries(file, file.Root) }

func namespaceEntries(file *syntax.File, namespace *syntax.Namespace) (entries []Entry) {
	for _, inner := range namespace.Namespaces {
		at := inner.Start + int32(max(0, strings.Index(file.Span(inner).Text(), inner.Name)))
		entry := newEntry(file, inner, Namespace, inner.Name, at)
		entry.Children = namespaceEntries(file, inner)
		entries = append(entries, entry)
	}
	for _, decl := range namespace.Types {
		entries = append(entries, typeEntry(file, decl))
	}
	return tidy(entries)
}

func typeEntry(file *syntax.File, decl *syntax.TypeDecl) Entry {
	entry := newEntry(file, decl, typeKinds[decl.Kind], decl.Name, decl.NamePos)
	if len(decl.Bases) > 0 {
		entry.Detail = decl.Bases[0].String()
	}
	for _, nested := range decl.Nested {
		entry.Children = append(entry.Children, typeEntry(file, nested))
	}
	for _, m := range decl.Members {
		entry.Children = append(entry.Children, memberEntry(file, decl, m))
	}
	entry.Children = tidy(entry.Children)
	return entry
}

func memberEntry(file *syntax.File, owner *syntax.TypeDecl, m *syntax.Member) Entry {
	name := m.Name
	switch m.Kind {
	case syntax.Constructor, syntax.Destructor:
		name = owner.Name
	case syntax.Indexer:
		name = "this"
	default:
	}
	entry := newEntry(file, m, KindOf(m), name, m.NamePos)
	var params []string
	for _, param := range m.Params {
		if param.Type != nil {
			params = append(params, param.Type.String())
		}
	}
	if entry.Kind == Method || entry.Kind == Constructor || len(params) > 0 {
		entry.Detail = "(" + strings.Join(params, ", ") + ") "
	}
	if m.Type != nil {
		entry.Detail += m.Type.String()
	}
	entry.Detail = strings.TrimSpace(entry.Detail)
	return entry
}

func newEntry(file *syntax.File, node syntax.Node, kind Kind, name string, namePos int32) Entry {
	whole := file.Span(node)
	whole.End = max(whole.End, whole.Start)
	at := file.At(min(max(namePos, whole.Start), whole.End))
	if strings.HasPrefix(file.Text[at.Start:whole.End], name) {
		at.End += int32(len(name))
	}
	return Entry{Name: name, Kind: kind, Whole: whole, At: at}
}

func tidy(entries []Entry) []Entry {
	entries = slices.DeleteFunc(entries, func(entry Entry) bool { return entry.Name == "" })
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.At.Start, b.At.Start) })
	return entries
}
