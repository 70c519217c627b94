package browse

import (
	"cmp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/index"
)

// Method is a method or a constructor, whose name is .ctor.
type Method struct {
	Name       string      `json:"name"`
	ReturnType string      `json:"returnType"`
	Parameters []Parameter `json:"parameters"`
	Signature  string      `json:"signature" doc:"the parameter list, in parentheses"`
	src.Location
	EndLine int `json:"endLine"`
	Declaration
	IsOverride bool     `json:"isOverride"`
	IsVirtual  bool     `json:"isVirtual" doc:"declared virtual"`
	CallsGump  bool     `json:"callsGump" doc:"its own body sends a gump"`
	GumpClass  *string  `json:"gumpClass" doc:"the first that it sends, when that is known"`
	Gumps      []string `json:"gumps" doc:"every class that it sends"`
}

// Parameter is a parameter of a method.
type Parameter struct {
	Name     string `json:"name"`
	Type     string `json:"type"`
	Modifier string `json:"modifier,omitempty"`
	Default  string `json:"default,omitempty"`
}

// MethodName picks out a method. Line tells overloads apart, and may be 0.
type MethodName struct {
	Class, Name string
	Line        int
}

// MethodRef links to a method.
type MethodRef struct {
	Class string `json:"class"`
	Name  string `json:"name"`
	src.Location
}

// MethodDetail is a method and its relatives.
type MethodDetail struct {
	Class string `json:"class" doc:"the class that declares it, which may be an ancestor of the one asked about"`
	Method
	Overloads    []Method    `json:"overloads" doc:"the class's other methods of this name"`
	Overrides    []MethodRef `json:"overrides" doc:"nearest first"`
	OverriddenBy []MethodRef `json:"overriddenBy"`
}

func describeMethod(u *model.View, m *symbols.Member) Method {
	method := Method{
		Name: m.Name, ReturnType: typeName(m.Part, m.Type(), m.Decl().Type), Parameters: []Parameter{},
		Location: placeOf(m), Declaration: declarationOf(m),
		IsOverride: m.Modifiers.Has(syntax.Override), IsVirtual: m.Modifiers.Has(syntax.Virtual),
	}
	method.EndLine = method.Line
	if !m.IsImplied() {
		method.EndLine = m.Part.Line(m.Decl().End)
	}
	var signature []string
	for _, param := range m.Params() {
		parameter := describeParameter(m.Part, param)
		method.Parameters = append(method.Parameters, parameter)
		signature = append(signature, strings.TrimSpace(parameter.Modifier+" "+parameter.Type+" "+parameter.Name))
	}
	method.Signature = "(" + strings.Join(signature, ", ") + ")"
	method.Gumps, method.CallsGump = sentGumps(u, m)
	if len(method.Gumps) > 0 {
		method.GumpClass = &method.Gumps[0]
	}
	return method
}

func describeParameter(part *symbols.Part, param symbols.Param) Parameter {
	modifier := strings.Join(declared(param.Modifiers).Modifiers, " ")
	parameter := Parameter{Name: param.Name, Type: param.Type.String(), Modifier: modifier}
	if param.Decl != nil {
		parameter.Type = typeName(part, param.Type, param.Decl.Type)
	}
	if param.IsOptional() {
		parameter.Default = sourceOf(part, param.Decl.Default.Range())
	}
	return parameter
}

func refTo(m *symbols.Member) MethodRef { return MethodRef{m.Owner.FullName(), m.Name, placeOf(m)} }

func refToIndexed(m index.Member) MethodRef {
	return MethodRef{m.Class, m.Name, m.Location}
}

// findMethod returns the named member of a class or of its nearest ancestor that has one.
// Of several it takes the one nearest to the line, so that a link still works after an edit above it.
func findMethod(u *model.View, name MethodName) (*symbols.Member, error) {
	for t := u.Lookup(name.Class); t != nil; t = t.Base() {
		named := t.Named(name.Name)
		if len(named) == 0 && name.Name == t.Name {
			named = t.Constructors()
		}
		if len(named) > 0 {
			distance := func(m *symbols.Member) int { return max(placeOf(m).Line-name.Line, name.Line-placeOf(m).Line) }
			return slices.MinFunc(named, func(a, b *symbols.Member) int { return distance(a) - distance(b) }), nil
		}
	}
	return nil, notFound("method", name.Class+"."+name.Name)
}

// DescribeMethod returns a method with what it overrides and what overrides it. methods is the snapshot's list.
func DescribeMethod(snapshot *index.Snapshot, methods []index.Member, name MethodName) (*MethodDetail, error) {
	var detail *MethodDetail
	var err error
	snapshot.Compilation().Inspect(func(u *model.View) {
		var m *symbols.Member
		m, err = findMethod(u, name)
		if err != nil {
			return
		}
		detail = &MethodDetail{
			Class: m.Owner.FullName(), Method: describeMethod(u, m),
			Overloads: []Method{}, Overrides: []MethodRef{}, OverriddenBy: overriders(u, methods, m),
		}
		for _, other := range m.Owner.Named(m.Name) {
			if other != m {
				detail.Overloads = append(detail.Overloads, describeMethod(u, other))
			}
		}
		for above := m.Overridden(); above != nil; above = above.Overridden() {
			detail.Overrides = append(detail.Overrides, refTo(above))
		}
	})
	return detail, err
}

// overriders lists the overrides of a method in its class's descendants, or the implementations of an interface's.
func overriders(u *model.View, methods []index.Member, m *symbols.Member) []MethodRef {
	refs := []MethodRef{}
	if !m.IsVirtual() {
		return refs
	}
	// Thousands of classes override Serialize. Their files need parsing only when an overload could be meant instead.
	isOverloaded := overloadedIn(methods, u, m)
	isOwner := func(t *symbols.Type) bool { return t.Def == m.Owner }
	takesAsMany := func(other *symbols.Member) bool { return len(other.Params()) == len(m.Params()) }
	hasSameRoot := func(other *symbols.Member) bool { return other.Root() == m.Root() }
	for _, candidate := range methods {
		if candidate.Name != m.Name {
			continue
		}
		t := u.Lookup(candidate.Class)
		switch {
		case t == nil || t == m.Owner:
		case m.Owner.Kind == symbols.Interface:
			if slices.ContainsFunc(t.AllInterfaces(), isOwner) && declaredAt(t, candidate, takesAsMany) {
				refs = append(refs, refToIndexed(candidate))
			}
		case candidate.Modifiers.Has(syntax.Override) && t.DerivesFrom(m.Owner):
			if !isOverloaded || declaredAt(t, candidate, hasSameRoot) {
				refs = append(refs, refToIndexed(candidate))
			}
		}
	}
	sortRefs(refs)
	return refs
}

func declaredAt(t *symbols.Type, at index.Member, fits func(*symbols.Member) bool) bool {
	return slices.ContainsFunc(t.Named(at.Name), func(m *symbols.Member) bool {
		return placeOf(m) == at.Location && fits(m)
	})
}

// overloadedIn reports whether an ancestor or descendant of m's class starts another chain of overrides with m's name.
func overloadedIn(methods []index.Member, u *model.View, m *symbols.Member) bool {
	hasOtherRoot := func(other *symbols.Member) bool { return other.IsVirtual() && other.Root() != m.Root() }
	for t := m.Owner; t != nil; t = t.Base() {
		if slices.ContainsFunc(t.Named(m.Name), hasOtherRoot) {
			return true
		}
	}
	return slices.ContainsFunc(methods, func(other index.Member) bool {
		if other.Name != m.Name || !startsOverrides(other.Modifiers) {
			return false
		}
		t := u.Lookup(other.Class)
		return t != nil && t != m.Owner && t.DerivesFrom(m.Owner)
	})
}

// startsOverrides reports whether a method can be overridden, and is no override itself.
func startsOverrides(modifiers syntax.Modifiers) bool {
	return modifiers.Has(syntax.Virtual|syntax.Abstract) && !modifiers.Has(syntax.Override)
}

func sortRefs(refs []MethodRef) {
	slices.SortFunc(refs, func(a, b MethodRef) int {
		return cmp.Or(strings.Compare(a.Class, b.Class), strings.Compare(a.File, b.File), a.Line-b.Line)
	})
}
