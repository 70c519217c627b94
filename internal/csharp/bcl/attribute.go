package bcl

import (
	"slices"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// attribute is a use of an attribute in source. It is constructed only when a script asks for the object.
type attribute struct {
	class  *symbols.Type
	scope  *symbols.Scope
	source *syntax.Attribute
}

func (a attribute) construct(t *thread) value {
	return t.Call(t.ExprFunc(t.Binder.Attribute(a.scope, a.source)))
}

// attributeUsage holds the settings of an attribute class's [AttributeUsage].
type attributeUsage struct{ isInherited, allowsMultiple bool }

func addAttributes(all table) {
	all.add("System.Reflection.MemberInfo", map[string]native{
		"IsAttributeDefined": func(t *thread, a []value) value { return interp.Bool(len(findAttributes(t, a)) > 0) },
		"HasAttributes":      func(_ *thread, a []value) value { return interp.Bool(hasAttributes(a[0])) },
		"FindAttributes": func(t *thread, a []value) value {
			wanted := notNull(t, a[1], "attributeType").AsType()
			return arrayOf(t, wanted, findAttributes(t, a), func(each attribute) value { return each.construct(t) })
		},
	})
}

// hasAttributes reports whether a member has any attribute, or a type one of a missing class, as those of XML are.
func hasAttributes(member value) bool {
	of := member.AsType()
	if of == nil {
		return len(refOf(member).Decl().Attributes) > 0
	}
	return slices.ContainsFunc(of.Symbol.Def.Parts, func(part *symbols.Part) bool {
		return slices.ContainsFunc(part.Decl().Attributes, func(each *syntax.Attribute) bool {
			return part.Scope().ResolveAttribute(each).Kind == symbols.Missing
		})
	})
}

func attributesOfClass(scope *symbols.Scope, written []*syntax.Attribute, wanted *symbols.Type) (found []attribute) {
	for _, source := range written {
		of := scope.ResolveAttribute(source)
		if source.Target == "" && of.Kind != symbols.Missing && of.AssignableTo(wanted) {
			found = append(found, attribute{of, scope, source})
		}
	}
	return found
}

func typeAttributes(of, wanted *symbols.Type) (found []attribute) {
	for _, part := range of.Def.Parts {
		found = append(found, attributesOfClass(part.Scope(), part.Decl().Attributes, wanted)...)
	}
	return found
}

// findAttributes lists the attributes of a member or type. The native's arguments are that member or type,
// the class of attribute wanted, and whether inherited ones count.
func findAttributes(t *thread, a []value) (found []attribute) {
	wanted := symbolOf(notNull(t, a[1], "attributeType"))
	inherits := a[2].Bool()
	var levels [][]attribute
	if of := a[0].AsType(); of != nil {
		for at := of.Symbol; at != nil && (inherits || levels == nil); at = at.Base() {
			t.MarkFlaw(at.Diagnostic())
			levels = append(levels, typeAttributes(at, wanted))
		}
	}
	for m := refOf(a[0]).Member; m != nil && m.Parent == nil && (inherits || levels == nil); m = m.Overridden() {
		levels = append(levels, attributesOfClass(m.Part.Scope(), m.Decl().Attributes, wanted))
	}
	for depth, level := range levels {
		for _, each := range level {
			if depth == 0 || usageOf(t, each.class).inherits(each, found) {
				found = append(found, each)
			}
		}
	}
	return found
}

// inherits reports whether an attribute of a base is seen, given those found in more derived declarations.
func (u *attributeUsage) inherits(inherited attribute, nearer []attribute) bool {
	isSameClass := func(other attribute) bool { return other.class == inherited.class }
	return u.isInherited && (u.allowsMultiple || !slices.ContainsFunc(nearer, isSameClass))
}

func usageOf(t *thread, of *symbols.Type) *attributeUsage {
	info := typeInfoOf(t.Type(of))
	if info.usage != nil {
		return info.usage
	}
	info.usage = &attributeUsage{isInherited: true}
	usage := t.Known("System.AttributeUsageAttribute")
	for at := of; at != nil; at = at.Base() {
		if declared := typeAttributes(at, usage.Symbol); len(declared) > 0 {
			object := declared[0].construct(t)
			info.usage = &attributeUsage{
				isInherited:    usage.Field(object, usage.SlotOf("Inherited")).Bool(),
				allowsMultiple: usage.Field(object, usage.SlotOf("AllowMultiple")).Bool(),
			}
			break
		}
	}
	return info.usage
}
