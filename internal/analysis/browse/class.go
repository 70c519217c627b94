// Package browse answers the script browser's questions: what a class declares, how methods
// relate, where a name is defined, and which hooks lead into the scripts. It runs no script.
package browse

import (
	"cmp"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/index"
)

// Class is a type together with its members.
type Class struct {
	index.Class
	Namespace string `json:"namespace"`
	Declaration
	Interfaces []string       `json:"interfaces"`
	Ancestors  []string       `json:"ancestors" doc:"nearest first"`
	Subclasses []string       `json:"subclasses" doc:"those that name it as their base"`
	Parts      []src.Location `json:"parts" doc:"where it is declared; a partial type has several"`
	Members
	Inherited []Ancestor `json:"inherited,omitempty" doc:"nearest first, without private and overridden members"`

	SyntaxErrors []index.Problem `json:"syntaxErrors,omitempty" doc:"in its files; members may be missing"`
}

// Members is what one type declares.
type Members struct {
	Constructors []Method   `json:"constructors" doc:"by number: the public ones in source order, then the rest"`
	Properties   []Property `json:"properties"`
	Fields       []Property `json:"fields" doc:"also constants, enum members and events"`
	Methods      []Method   `json:"methods"`
}

// Ancestor is what a class inherits from one of its ancestors.
type Ancestor struct {
	Class string `json:"class"`
	Members
}

// Declaration is what types and members alike are declared with.
type Declaration struct {
	Modifiers        []string `json:"modifiers"`
	Attributes       []string `json:"attributes" doc:"their names, as written"`
	AttributeSources []string `json:"attributeSources" doc:"the same, with their arguments"`
}

// Property is a property, a field or an event.
type Property struct {
	Name string `json:"name"`
	Type string `json:"type"`
	src.Location
	Declaration
	CanRead    bool   `json:"canRead"`
	CanWrite   bool   `json:"canWrite"`
	IsOverride bool   `json:"isOverride"`
	Value      string `json:"value,omitempty" doc:"the source of its initial value, when that is short"`
}

// DescribeClass lists what a class declares, and with inherited also what it has from the shard's other classes.
func DescribeClass(snapshot *index.Snapshot, class *index.Class, inherited bool) (detail *Class, err error) {
	snapshot.Compilation().Inspect(func(u *model.View) {
		t := u.Lookup(class.Name)
		if t == nil {
			err = notFound("class", class.Name)
			return
		}
		detail = describeType(u, t)
		detail.Class = *class
		if inherited {
			detail.Inherited = inheritedMembers(u, t)
		}
	})
	if err != nil {
		return nil, err
	}
	for _, part := range detail.Parts {
		file := snapshot.File(part.File)
		if file != nil && len(file.Errors) > 0 && !slices.Contains(detail.SyntaxErrors, file.Errors[0]) {
			detail.SyntaxErrors = append(detail.SyntaxErrors, file.Errors...)
		}
	}
	for _, other := range snapshot.Classes() {
		if other.Base != nil && *other.Base == class.Name && other.Name != class.Name {
			detail.Subclasses = append(detail.Subclasses, other.Name)
		}
	}
	detail.Subclasses = slices.Compact(detail.Subclasses)
	return detail, nil
}

func describeType(u *model.View, t *symbols.Type) *Class {
	detail := &Class{
		Namespace: t.Namespace.FullName, Declaration: declared(t.Modifiers),
		Interfaces: []string{}, Ancestors: []string{}, Subclasses: []string{},
		Members: listMembers(u, t, func(*symbols.Member) bool { return true }),
	}
	for _, part := range t.Parts {
		detail.Parts = append(detail.Parts, placeOfPart(part))
		detail.addAttributes(part, part.Decl().Attributes)
	}
	for _, named := range t.Interfaces() {
		detail.Interfaces = append(detail.Interfaces, named.FullName())
	}
	for base := t.Base(); base != nil; base = base.Base() {
		detail.Ancestors = append(detail.Ancestors, base.FullName())
	}
	return detail
}

// inheritable are the access modifiers with which a subclass can see a member.
const inheritable = syntax.Public | syntax.Protected | syntax.Internal

func inheritedMembers(u *model.View, t *symbols.Type) []Ancestor {
	var ancestors []Ancestor
	overridden := map[*symbols.Member]bool{}
	for at := t; at.Base() != nil && isFromShard(at.Base()); at = at.Base() {
		for _, member := range at.Members() {
			overridden[member.Overridden()] = true
		}
		isInherited := func(m *symbols.Member) bool {
			return m.Kind != symbols.Constructor && !overridden[m] && m.Modifiers.Has(inheritable)
		}
		ancestors = append(ancestors, Ancestor{at.Base().FullName(), listMembers(u, at.Base(), isInherited)})
	}
	return ancestors
}

// isFromShard reports whether a type has source that is not the .NET library's.
func isFromShard(t *symbols.Type) bool {
	return len(t.Def.Parts) > 0 && t.Def.Origin != symbols.Library
}

func listMembers(u *model.View, t *symbols.Type, wanted func(*symbols.Member) bool) Members {
	members := Members{Constructors: []Method{}, Properties: []Property{}, Fields: []Property{}, Methods: []Method{}}
	for _, m := range t.Constructors() {
		if wanted(m) {
			members.Constructors = append(members.Constructors, describeMethod(u, m))
		}
	}
	for _, m := range t.Members() {
		switch {
		case !wanted(m) || m.Kind == symbols.Constructor:
		case m.Kind == symbols.Method:
			members.Methods = append(members.Methods, describeMethod(u, m))
		case m.Kind == symbols.Property:
			members.Properties = append(members.Properties, describeProperty(m))
		default:
			members.Fields = append(members.Fields, describeProperty(m))
		}
	}
	return members
}

const maxValueLength = 80

func describeProperty(m *symbols.Member) Property {
	property := Property{
		Name: m.Name, Type: typeName(m.Part, m.Type(), m.Decl().Type),
		Location: placeOf(m), Declaration: declarationOf(m),
		CanRead:    m.Kind == symbols.Field || m.Getter != nil,
		CanWrite:   m.Kind == symbols.Field && !m.Modifiers.Has(syntax.Const|syntax.Readonly) || m.Setter != nil,
		IsOverride: m.Modifiers.Has(syntax.Override),
	}
	if value := sourceOf(m.Part, m.Decl().Init.Extent); len(value) <= maxValueLength {
		property.Value = value
	}
	return property
}

// typeName formats a type. One from a library that we lack is given as written, which keeps its type arguments.
func typeName(part *symbols.Part, t *symbols.Type, written *syntax.TypeRef) string {
	if t.HasMissing && written != nil {
		return cmp.Or(sourceOf(part, written.Extent), t.String())
	}
	return t.String()
}

var modifierNames = []struct {
	modifier syntax.Modifiers
	name     string
}{
	{syntax.Public, "public"}, {syntax.Private, "private"}, {syntax.Protected, "protected"},
	{syntax.Internal, "internal"}, {syntax.Hides, "new"}, {syntax.Static, "static"}, {syntax.Abstract, "abstract"},
	{syntax.Virtual, "virtual"}, {syntax.Sealed, "sealed"}, {syntax.Override, "override"},
	{syntax.Readonly, "readonly"}, {syntax.Const, "const"}, {syntax.Extern, "extern"}, {syntax.Async, "async"},
	{syntax.Partial, "partial"}, {syntax.This, "this"}, {syntax.Params, "params"}, {syntax.Ref, "ref"},
	{syntax.Out, "out"}, {syntax.In, "in"},
}

func declared(modifiers syntax.Modifiers) Declaration {
	d := Declaration{Modifiers: []string{}, Attributes: []string{}, AttributeSources: []string{}}
	for _, each := range modifierNames {
		if modifiers.Has(each.modifier) {
			d.Modifiers = append(d.Modifiers, each.name)
		}
	}
	return d
}

func declarationOf(m *symbols.Member) Declaration {
	d := declared(m.Modifiers)
	if !m.IsImplied() {
		d.addAttributes(m.Part, m.Decl().Attributes)
	}
	return d
}

func (d *Declaration) addAttributes(part *symbols.Part, attributes []*syntax.Attribute) {
	for _, attribute := range attributes {
		if attribute.Type != nil {
			d.Attributes = append(d.Attributes, sourceOf(part, attribute.Type.Extent))
			d.AttributeSources = append(d.AttributeSources, sourceOf(part, attribute.Extent))
		}
	}
}
