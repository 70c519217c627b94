package bcl

import (
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// attribute is one written in source. It is constructed only when a script asks for the object.
type attribute struct {
	class  *symbols.Type
	scope  *symbols.Scope
	source *syntax.Attribute
}

func (a attribute) construct(t *thread) value {
	return t.Call(t.ExprFunc(t.Binder.Attribute(a.scope, a.source)))
}

// attributeUsage is what an attribute class says of itself.
type attributeUsage struct{ isInherited, allowsMultiple bool }

func addAttributes(all table) {
	all.add("System.Reflection.MemberInfo", map[string]native{
		"IsAttributeDefined": func(t *thread, a []value) value { return interp.Bool(len(carried(t, a)) > 0) },
		"FindAttributes": func(t *thread, a []value) value {
			return arrayOf(t, given(t, a[1], "attributeType").AsType(), carried(t, a), func(each attribute) value { return each.construct(t) })
		},
	})
}

func matching(scope *symbols.Scope, written []*syntax.Attribute, wanted *symbols.Type) (found []attribute) {
	for _, source := range written {
		if of := scope.ResolveAttribute(source); source.Target == "" && of.Kind != symbols.Missing && of.AssignableTo(wanted) {
			found = append(found, attribute{of, scope, source})
		}
	}
	return found
}

func typeAttributes(of, wanted *symbols.Type) (found []attribute) {
	for _, part := range of.Def.Parts {
		found = append(found, matching(part.Scope(), part.Decl().Attributes, wanted)...)
	}
	return found
}

// carried takes a member or type, the kind of attribute wanted, and whether inherited ones count.
func carried(t *thread, a []value) (found []attribute) {
	wanted, inherits := symbolOf(given(t, a[1], "attributeType")), a[2].Bool()
	var levels [][]attribute
	if of := a[0].AsType(); of != nil {
		for at := of.Symbol; at != nil && (inherits || levels == nil); at = at.Base() {
			t.MarkFlaw(at.Flaw())
			levels = append(levels, typeAttributes(at, wanted))
		}
	}
	for m := refOf(a[0]).Member; m != nil && m.Parent == nil && (inherits || levels == nil); m = m.Overridden() {
		levels = append(levels, matching(m.Part.Scope(), m.Decl().Attributes, wanted))
	}
	for depth, level := range levels {
		for _, each := range level {
			if depth == 0 || usageOf(t, each.class).passesDown(each, found) {
				found = append(found, each)
			}
		}
	}
	return found
}

func (u *attributeUsage) passesDown(inherited attribute, nearer []attribute) bool {
	return u.isInherited && (u.allowsMultiple || !slices.ContainsFunc(nearer, func(other attribute) bool { return other.class == inherited.class }))
}

func usageOf(t *thread, of *symbols.Type) *attributeUsage {
	known := factsOf(t.Type(of))
	if known.usage != nil {
		return known.usage
	}
	known.usage = &attributeUsage{isInherited: true}
	usage := t.Known("System.AttributeUsageAttribute")
	for at := of; at != nil; at = at.Base() {
		if declared := typeAttributes(at, usage.Symbol); len(declared) > 0 {
			object := declared[0].construct(t)
			known.usage = &attributeUsage{usage.Field(object, usage.SlotOf("Inherited")).Bool(), usage.Field(object, usage.SlotOf("AllowMultiple")).Bool()}
			break
		}
	}
	return known.usage
}
