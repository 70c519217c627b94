package browse

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// sentGumps lists the gump classes that a method's own body sends, and reports whether it sends any at all.
func sentGumps(m *symbols.Member) (classes []string, sends bool) {
	classes = []string{}
	if m.IsImplied() || !strings.Contains(sourceText(m.Part, m.Body().Extent), "Send") {
		return classes, false
	}
	body, _ := m.Part.Unit.Source.File().ParseBody(m.Body())
	sources := gumpSources{member: m, assigned: map[string][]syntax.Expr{}}
	var calls []*syntax.Call
	syntax.Inspect(body, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.Call); ok {
			calls = append(calls, call)
		}
		sources.note(node)
		return true
	})
	for _, call := range calls {
		receiver, name := splitName(call.Fun)
		if name != "SendGump" && name != "Send" && name != "SendTo" {
			continue
		}
		var found []string
		if len(call.Args) > 0 && name != "SendTo" {
			found = sources.classesOf(call.Args[0].Value)
		}
		if receiver == nil && len(call.Args) == 0 {
			receiver = &syntax.ThisExpr{}
		}
		if len(found) == 0 {
			found = sources.classesOf(receiver) // a gump that sends itself
		}
		sends = sends || name == "SendGump" || len(found) > 0
		for _, class := range found {
			if !slices.Contains(classes, class) {
				classes = append(classes, class)
			}
		}
	}
	return classes, sends
}

// gumpSources works out which gumps an expression of a method may be.
type gumpSources struct {
	member   *symbols.Member
	assigned map[string][]syntax.Expr // what each variable is given anywhere in the method
}

func (g gumpSources) note(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.LocalDecl:
		for _, variable := range node.Vars {
			value := variable.Init
			if made, ok := value.(*syntax.New); ok && made.Type == nil {
				value = &syntax.New{Type: node.Type}
			}
			g.assigned[variable.Name] = append(g.assigned[variable.Name], value)
		}
	case *syntax.Assign:
		if _, name := splitName(node.Target); name != "" {
			g.assigned[name] = append(g.assigned[name], node.Value)
		}
	}
}

func (g gumpSources) classesOf(expr syntax.Expr) []string {
	switch expr := expr.(type) {
	case *syntax.New:
		return gumpName(g.member.Scope().Resolve(expr.Type))
	case *syntax.ThisExpr:
		return gumpName(g.member.Owner)
	case *syntax.Paren:
		return g.classesOf(expr.X)
	case *syntax.Cast:
		return g.classesOf(expr.X)
	case *syntax.As:
		return g.classesOf(expr.X)
	case *syntax.Assign:
		return g.classesOf(expr.Value)
	case *syntax.Conditional:
		return append(g.classesOf(expr.Then), g.classesOf(expr.Else)...)
	case *syntax.Binary:
		return append(g.classesOf(expr.X), g.classesOf(expr.Y)...)
	}
	_, name := splitName(expr)
	values := g.assigned[name]
	delete(g.assigned, name) // a variable may be given itself
	var classes []string
	for _, value := range values {
		classes = append(classes, g.classesOf(value)...)
	}
	g.assigned[name] = values
	if ref, ok := g.member.Owner.Inherited(name); ok && len(classes) == 0 && len(values) == 0 {
		return subclassName(ref.Result())
	}
	return classes
}

func gumpName(t *symbols.Type) []string {
	u := t.Universe()
	if t.Kind == symbols.Class && (t.DerivesFrom(u.Lookup("Server.Gumps.Gump")) || t.DerivesFrom(u.Lookup("Server.Gumps.BaseGump"))) {
		return []string{t.FullName()}
	}
	return nil
}

// subclassName is gumpName for a declared type, which says nothing when it is Gump itself.
func subclassName(t *symbols.Type) []string {
	if t.Name == "Gump" || t.IsAbstract() {
		return nil
	}
	return gumpName(t)
}
