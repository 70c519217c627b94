package sim

import (
	"hash/crc32"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// typeNames finds types as the core's TypeCache does, without reflecting over all of them.
type typeNames struct {
	short, full map[string][]namedType // by lower-case name
}

type namedType struct {
	name  string
	class *symbols.Type
}

func (w *World) typeNames() *typeNames {
	if w.names != nil {
		return w.names
	}
	w.names = &typeNames{short: map[string][]namedType{}, full: map[string][]namedType{}}
	add := func(table map[string][]namedType, name string, class *symbols.Type) {
		key := strings.ToLower(name)
		table[key] = append(table[key], namedType{name, class})
	}
	for _, class := range w.program.Universe.Types() {
		if class.Origin < symbols.BuiltIn {
			continue
		}
		add(w.names.short, interp.RuntimeName(class), class)
		add(w.names.full, interp.RuntimeFullName(class), class)
		for _, alias := range aliasesOf(class) {
			add(w.names.full, alias, class)
		}
	}
	return w.names
}

func isAttribute(attribute *syntax.Attribute, name string) bool {
	return attribute.Type != nil && strings.TrimSuffix(attribute.Type.Name, "Attribute") == name
}

func aliasesOf(class *symbols.Type) []string {
	var aliases []string
	for _, part := range class.Parts {
		for _, attribute := range part.Header.Attributes {
			for _, arg := range attribute.Args {
				if literal, isLiteral := arg.Value.(*syntax.Literal); isLiteral && isAttribute(attribute, "TypeAlias") {
					aliases = append(aliases, literal.Text)
				}
			}
		}
	}
	return aliases
}

// IsConstructable reports whether a constructor is marked for use by [add and spawners.
func IsConstructable(ctor *symbols.Member) bool {
	return slices.ContainsFunc(ctor.Decl().Attributes, func(attribute *syntax.Attribute) bool {
		return isAttribute(attribute, "Constructable") || isAttribute(attribute, "Constructible")
	})
}

// rank orders the types of one name: scripts before the core and, in a tree that can find several,
// constructable items and mobiles before the rest.
func (m *machine) rank(class *symbols.Type) int {
	rank := 4 * int(class.Origin)
	if m.Callee().Owner.Named("FindTypesByName") == nil {
		return rank
	}
	if entity := m.Universe.Lookup("Server.IEntity"); entity != nil && class.AssignableTo(entity) {
		rank++
		if slices.ContainsFunc(class.Constructors(), IsConstructable) {
			rank++
		}
	}
	return rank
}

func (m *machine) typesNamed(args []value, inFull bool) []*symbols.Type {
	if slices.ContainsFunc(args, value.IsUnknown) {
		m.MarkInexact("a type was looked up by an unknown name")
		return nil
	}
	name, table := args[0].Text(), m.world.typeNames().short
	if inFull {
		table = m.world.names.full
	}
	var found []*symbols.Type
	for _, each := range table[strings.ToLower(name)] {
		if (len(args) < 2 || args[1].Bool() || each.name == name) && !slices.Contains(found, each.class) {
			found = append(found, each.class)
		}
	}
	slices.SortStableFunc(found, func(a, b *symbols.Type) int { return m.rank(b) - m.rank(a) })
	return found
}

// listTypes stands for TypeCache's constructor. Scripts use its list of types; its tables by name, which
// cost a quarter of the boot and serve only the lookups above, are left unknown.
func listTypes(m *machine, args []value) value {
	cache := args[0].O
	holder, slot := m.storage(cache.Type, "Types")
	if holder == nil || args[1].IsNull() || args[1].IsUnknown() {
		return m.CallOriginal(args)
	}
	types := m.Call(args[1].O.Type.Method("GetTypes"), args[1])
	fields := m.Write(cache)
	for i := range fields {
		fields[i] = interp.Unknown
	}
	fields[slot] = types
	return value{}
}

// stableHash stands for a native hash of a type's name, which only has to be the same each time.
func stableHash(m *machine, args []value) value {
	if len(args) != 1 || !args[0].IsString() {
		return m.CallOriginal(args)
	}
	return interp.Int(crc32.ChecksumIEEE([]byte(args[0].Text())) >> 1)
}

func findType(inFull bool) seam {
	return func(m *machine, args []value) value {
		found := m.typesNamed(args, inFull)
		if len(found) == 0 {
			return value{}
		}
		if m.run != nil && len(found) > 1 && m.rank(found[0]) == m.rank(found[1]) {
			m.MarkInexact("the server may find either " + found[0].FullName() + " or " + found[1].FullName() + " by this name")
		}
		return m.Type(found[0]).Object()
	}
}

func findTypes(inFull bool) seam {
	return func(m *machine, args []value) value {
		var objects []value
		for _, class := range m.typesNamed(args, inFull) {
			objects = append(objects, m.Type(class).Object())
		}
		return m.ArrayOf(m.Known("System.Type"), objects...)
	}
}
