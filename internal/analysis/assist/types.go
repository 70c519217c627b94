package assist

import (
	"strings"

	"artificers-scrollwork/internal/analysis/navigate"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/suggest"
	"artificers-scrollwork/internal/csharp/symbols"
)

func typeCompletion(t *symbols.Type) Completion {
	item := Completion{Kind: navigate.Kind(t.Kind.String()), Detail: typeText(t)}
	if t.Arity > 0 {
		item.Note = t.String()
	}
	return item
}

func (c *completer) addType(t *symbols.Type) {
	c.add(t.Name, nearType, func() Completion { return typeCompletion(t) })
}

func (c *completer) addNamespaces(within *symbols.Namespace) {
	for child := range within.Children() {
		if c.scope.Within(symbols.Entity{Namespace: within}, child.Name, nil).Namespace == child {
			c.add(child.Name, nearType, func() Completion {
				return Completion{Kind: navigate.Namespace, Detail: "namespace " + child.FullName}
			})
		}
	}
}

func (c *completer) addContents(namespace *symbols.Namespace) {
	c.addNamespaces(namespace)
	for t := range namespace.Types() {
		if c.score(t.Name) > 0 && c.canName(t) {
			c.addType(t)
		}
	}
}

func noArgs(t *symbols.Type) []*symbols.Type { return make([]*symbols.Type, t.Arity) }

// canName reports whether the full name of a type that is not nested means that type here.
func (c *completer) canName(t *symbols.Type) bool {
	found := c.scope.Within(symbols.Entity{Namespace: t.Namespace}, t.Name, noArgs(t)).Type
	return found != nil && found.Def == t
}

// addTypes offers the types and namespaces that are in scope, and once a letter is typed, the types that a using
// would bring.
func (c *completer) addTypes() {
	c.addKeywords(typeKeywords)
	for level := c.scope; level != nil; level = level.Parent() {
		for _, name := range level.OwnNames() {
			c.add(name, nearType, func() Completion { return Completion{Kind: navigate.TypeParam} })
		}
		for at := level.Type; at != nil; at = at.Base() {
			for _, nested := range at.Def.Nested() {
				if c.scope.CanAccess(nested.Modifiers, at) {
					c.addType(nested)
				}
			}
		}
		if level.Namespace() != nil {
			c.addNamespaces(level.Namespace())
		}
	}
	if c.pattern == "" && len(c.candidates) >= MaxCompletions {
		return
	}
	writer := suggest.New(c.view).WriterAt(c.word)
	imports := map[*symbols.Namespace]src.Edit{}
	for _, t := range c.view.Types() {
		if t.Outer != nil || c.score(t.Name) < c.leastTypeScore() {
			continue
		}
		switch meant := c.scope.Find("", t.Name, noArgs(t)); {
		case meant.Type != nil && meant.Type.Def == t:
			c.addAttributeOrType(t)
		case c.pattern != "" && c.canName(t):
			c.offer(t.Name, nearUnimported, func() Completion {
				item := typeCompletion(t)
				item.Note = t.Namespace.FullName
				if meant.Found() || writer == nil { // the short name means something else
					item.Text = t.FullName()
					return item
				}
				if imports[t.Namespace].File == nil {
					imports[t.Namespace] = writer.Import(t.Namespace)
				}
				item.Edits = []src.Edit{imports[t.Namespace]}
				return item
			})
		}
	}
}

// leastTypeScore leaves out the names that merely hold one or two letters, which nearly all do.
func (c *completer) leastTypeScore() int {
	if c.pattern != "" && len(c.pattern) < 3 {
		return c.score(c.pattern + "x")
	}
	return 1
}

func (c *completer) addAttributeOrType(t *symbols.Type) {
	short, isAttribute := strings.CutSuffix(t.Name, "Attribute")
	if isAttribute && short != "" && c.member == nil && len(c.open) > 0 && c.open[len(c.open)-1].kind == '[' {
		c.add(short, nearLocal, func() Completion { return typeCompletion(t) })
		return
	}
	c.addType(t)
}
