package declare

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// targets is a set of System.AttributeTargets.
type targets uint64

const (
	onAssembly targets = 1 << iota
	onModule
	onClass
	onStruct
	onEnum
	onConstructor
	onMethod
	onProperty
	onField
	onEvent
	onInterface
	onParameter
	onDelegate
	onReturnValue
	onGenericParameter
	onAnything targets = 1<<iota - 1
)

// targetNames are in the order of the bits.
var targetNames = []string{
	"Assembly", "Module", "Class", "Struct", "Enum", "Constructor", "Method", "Property", "Field", "Event", "Interface",
	"Parameter", "Delegate", "ReturnValue", "GenericParameter",
}

func (t targets) String() string {
	var names []string
	for i, name := range targetNames {
		if t&(1<<i) != 0 {
			names = append(names, strings.ToLower(name))
		}
	}
	return strings.Join(names, ", ")
}

var (
	typeTargets = [...]targets{
		symbols.Class: onClass, symbols.Struct: onStruct, symbols.Interface: onInterface, symbols.Enum: onEnum,
		symbols.Delegate: onDelegate,
	}
	memberTargets = [...]targets{
		syntax.Field: onField, syntax.EnumMember: onField, syntax.Method: onMethod, syntax.Operator: onMethod,
		syntax.Constructor: onConstructor, syntax.Property: onProperty, syntax.Indexer: onProperty,
		syntax.Event: onEvent,
	}
)

// attributes checks the names and places of the attributes on one declaration. The member may be nil.
func (s subject) attributes(scope *symbols.Scope, m *symbols.Member, attributes []*syntax.Attribute, target targets) {
	var seen []*symbols.Type
	for _, attribute := range attributes {
		at := subject{s.checker, s.file.Span(attribute.Type), attribute.Type.Name, ""}
		if attribute.Target != "" && attribute.Target != "return" { // one with a wrong target is ignored
			continue
		}
		class := at.attributeClass(scope, m, attribute.Type)
		if class == nil || attribute.Target != "" {
			continue
		}
		switch usage := usageOf(class); {
		case usage.targets&target == 0:
			at.report(attributeTarget, "%s cannot stand on a %s, but only on: %s", at.name, target, usage.targets)
		case !usage.allowsMultiple && slices.Contains(seen, class.Def):
			at.report(duplicateAttribute, "%s can be given only once", at.name)
		}
		seen = append(seen, class.Def)
	}
}

// attributeClass returns nil unless the name surely means an attribute that can be used.
func (s subject) attributeClass(scope *symbols.Scope, m *symbols.Member, written *syntax.TypeRef) *symbols.Type {
	root := scope.Enclosing().Universe().Known("System.Attribute")
	long := *written
	long.Name += "Attribute"
	ref, class := &long, scope.Resolve(&long)
	if short := scope.Resolve(written); !class.DerivesFrom(root) && !class.IsAmbiguous() {
		switch {
		case short.DerivesFrom(root):
			ref, class = written, short
		case class.Kind != symbols.Missing:
		case scope.MayLackRef(&long, false) || scope.MayBeSwitchedOff(s.file, long.Name):
			return nil
		case !scope.HasNamesake(&long):
			ref, class = written, short
		}
	}
	scope.CheckType(s.site(m), ref)
	switch {
	case !isExact(class) || class.MissingBase() != nil || class.InheritsUnsureText():
	case !class.DerivesFrom(root):
		if class.HasKnownAncestry() && !class.Universe().MayBeInBrokenFile(long.Name) {
			s.report(notAnAttribute, "%s is not an attribute", class)
		}
	case class.IsAbstract():
		s.report(abstractAttribute, "the attribute %s is abstract", class)
	case !class.IsOtherVersion():
		return class
	}
	return nil
}

// usage is what an AttributeUsage allows.
type usage struct {
	targets        targets
	allowsMultiple bool
}

// usageOf reads the nearest AttributeUsage of a class. What cannot be read allows everything.
func usageOf(class *symbols.Type) usage {
	for at := class; at != nil; at = at.Base() {
		if at.IsApproximate() || at.MayBeGenerated() {
			return usage{onAnything, true}
		}
		for _, part := range at.Parts {
			for _, attribute := range part.Decl().Attributes {
				if strings.TrimSuffix(attribute.Type.Name, "Attribute") == "AttributeUsage" {
					return readUsage(attribute.Args)
				}
			}
		}
	}
	return usage{onAnything, true}
}

func readUsage(args []syntax.Arg) usage {
	if len(args) == 0 {
		return usage{onAnything, true}
	}
	found := usage{targets: readTargets(args[0].Value)}
	for _, arg := range args[1:] {
		if assign, isAssign := arg.Value.(*syntax.Assign); isAssign {
			name, isName := assign.Target.(*syntax.Name)
			value, isLiteral := assign.Value.(*syntax.Literal)
			if isName && name.Name == "AllowMultiple" {
				found.allowsMultiple = !isLiteral || value.Int != 0
			}
		}
	}
	return found
}

func readTargets(x syntax.Expr) targets {
	switch x := x.(type) {
	case *syntax.Literal:
		return targets(x.Int)
	case *syntax.Cast:
		return readTargets(x.X)
	case *syntax.Binary:
		if x.Op == syntax.OpOr {
			return readTargets(x.X) | readTargets(x.Y)
		}
	case *syntax.MemberAccess:
		if i := slices.Index(targetNames, x.Name); i >= 0 {
			return 1 << i
		}
	}
	return onAnything
}
