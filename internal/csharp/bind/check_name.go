package bind

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// refuseName explains a simple name that means nothing here.
func (b *binder) refuseName(n *syntax.Name, invoked bool) Expr {
	if m := b.fn.Member; n.Name == "field" && m != nil && m.Parent != nil && b.allows(syntax.FeatureFieldKeyword) {
		return sound(n, m.Parent.Type())
	}
	isHolder := b.roleOf(n) == asHolder
	if b.fn.Part == nil || b.mayMeanMore(n, isHolder) {
		return b.bad(n)
	}
	for level := b.scope; level != nil; level = level.Parent() {
		if level.Type != nil && b.explainUnusable(n, level.Type, n.Name, invoked) {
			return b.bad(n)
		}
		for _, t := range level.StaticImports() {
			hasStatic := slices.ContainsFunc(t.Named(n.Name), (*symbols.Member).IsStatic)
			if hasStatic && b.explainUnusable(n, t, n.Name, invoked) {
				return b.bad(n)
			}
		}
	}
	if found := b.scope.Find("", n.Name, b.scope.ResolveAll(n.TypeArgs)); found.Type != nil {
		b.reportTypeCalled(n, found.Type)
	} else if found.Namespace != nil {
		about(b.report(errWrongKind, n, "%s is a namespace, and cannot be called", n.Name), n.Name, nil)
	} else if d, exists := b.scope.Unusable(b.fn.Part.Span(n), symbols.Entity{}, n.Name, len(n.TypeArgs)); exists {
		b.add(d)
	} else {
		about(b.report(errUnknownName, n, "the name %s is not known here", n.Name), n.Name, nil)
	}
	return b.bad(n)
}

// mayMeanMore reports whether the compiler may know a simple name that we do not.
func (b *binder) mayMeanMore(n *syntax.Name, isHolder bool) bool {
	if strings.HasPrefix(n.Name, "__") || b.scope.MayLackValue(n.Name) || b.scope.MayBeSwitchedOff(b.file(), n.Name) {
		return true // __arglist and its kin are keywords
	}
	// A switch's labels are bound before the constants in its sections.
	for place := b; place != nil; place = place.outer {
		if place.laterDeclaration(n.Name, -1) != nil {
			return true
		}
	}
	isNamed := func(p *syntax.Param) bool { return p.Name == n.Name }
	for t := b.scope.Enclosing(); t != nil; t = t.Outer {
		hasParam := func(part *symbols.Part) bool { return slices.ContainsFunc(part.Decl().Params, isNamed) }
		if b.mayHaveMember(t, n.Name) || slices.ContainsFunc(t.Parts, hasParam) {
			return true
		}
	}
	if !isHolder {
		return false
	}
	// An attribute may name a parameter in nameof.
	isParam := b.fn.Member == nil && b.subject != nil && slices.ContainsFunc(b.subject.Decl().Params, isNamed)
	return isParam || n.Name == "nint" || n.Name == "nuint" ||
		b.scope.MayLack(symbols.Entity{}, n.Name, b.mayBeNamespace(n))
}

func (b *binder) mayBeNamespace(node syntax.Node) bool {
	where := node.Range()
	return where.Start == b.qualifier.Start && where.End <= b.qualifier.End
}

// mayHaveMember reports whether a type may have a member of a name besides those that are known.
func (b *binder) mayHaveMember(t *Type, name string) bool {
	switch {
	case t.Kind == symbols.Delegate && (name == "BeginInvoke" || name == "EndInvoke"):
		return true
	case name == "EqualityContract" && isRecord(t):
		return true
	case t.Kind == symbols.TypeParam || t.MissingBase() != nil:
		if !b.isKnown(t.Def) {
			return true
		}
	}
	return t.MayLackMember(name) || b.mayBeInExtensionBlock(name)
}

func isRecord(t *Type) bool { return len(t.Parts) > 0 && t.Parts[0].Decl().IsRecord }

var extensionBlock = regexp.MustCompile(`(?m)^\s*extension\s*[(<]`)

// hostsOfExtensionBlocks finds the classes whose members the binder does not see as C# 14 does.
func (c *Context) hostsOfExtensionBlocks() map[*Type]bool {
	if c.extensionHosts != nil {
		return c.extensionHosts
	}
	c.extensionHosts = map[*Type]bool{}
	for _, t := range c.Universe.Types() {
		if t.Origin != symbols.Library && t.Outer == nil && slices.ContainsFunc(t.Parts, hasExtensionBlock) {
			c.extensionHosts[t] = true
		}
	}
	return c.extensionHosts
}

func hasExtensionBlock(part *symbols.Part) bool {
	return part.Type.IsStaticClass() && extensionBlock.MatchString(part.Span(part.Decl()).Text())
}

func (b *binder) mayBeInExtensionBlock(name string) bool {
	if !b.allows(syntax.FeatureFieldKeyword) {
		return false
	}
	for host := range b.hostsOfExtensionBlocks() {
		if host.Named(name) != nil {
			return true
		}
	}
	return false
}

// explainUnusable reports a member that a lookup passed over, and says whether there is one.
func (b *binder) explainUnusable(node syntax.Node, t *Type, name string, invoked bool) bool {
	var hidden *symbols.Member
	b.searchOrder(t, func(at *Type) bool {
		for _, m := range at.Named(name) {
			if m.Decl().Explicit == nil && !m.IsPrimary && hidden == nil {
				hidden = m
			}
		}
		return hidden == nil
	})
	where := lastName(node)
	switch visible := b.lookup(t, name, false); {
	case visible != nil && invoked:
		about(b.report(errNotInvocable, where, "%s is not a method, so it takes no parentheses", name), name, t)
	case visible != nil:
		about(b.report(errTakesNoTypeArgs, where, "%s takes no type arguments", name), name, t)
	case hidden != nil:
		b.reportInaccessible(where, hidden)
	case t.MissingBase() != nil && b.objectType.Named(name) != nil:
		// Roslyn finds the members of object, but does not take this for one.
		if _, isSimple := node.(*syntax.Name); isSimple && !b.objectType.Named(name)[0].IsStatic() && name != "Equals" {
			about(b.report(errNeedsObject, where, "%s is out of reach without the base class", name), name, t)
		}
	default:
		return false
	}
	return true
}

func (b *binder) reportInaccessible(where syntax.Node, m *symbols.Member) {
	name, shown := m.Name, m.Owner.String()+"."+m.Name
	if m.Kind == symbols.Constructor {
		name, shown = m.Owner.Name, "the constructor "+m.Owner.Name+m.Signature()
	}
	about(b.report(errInaccessible, where, "%s is %s, and cannot be used here", shown, m.Access()), name, m.Owner)
}
