package trials

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// construction returns C# that makes the class as [add does, with the constructor that needs the fewest arguments.
func (t *trial) construction() (code string, isConstructable bool) {
	var best []string
	hasAny := false
	for _, ctor := range t.symbol.Constructors() {
		if !isForAdd(ctor) {
			continue
		}
		hasAny = true
		arguments, canBeTyped := argumentsFor(ctor)
		if canBeTyped && (!isConstructable || len(arguments) < len(best)) {
			best, isConstructable = arguments, true
		}
	}
	if hasAny && !isConstructable {
		t.skip("its constructor takes more than numbers, texts and enums")
	}
	t.isGuess = len(best) > 0
	return "new " + t.class.Name + "(" + strings.Join(best, ", ") + ")", isConstructable
}

func isForAdd(ctor *symbols.Member) bool {
	return ctor.Modifiers.Has(syntax.Public) && dialect.IsConstructable(ctor)
}

func argumentsFor(ctor *symbols.Member) (arguments []string, canBeTyped bool) {
	for _, param := range ctor.Params() {
		if param.IsOptional() {
			break
		}
		arguments = append(arguments, plainValue(param.Type))
	}
	return arguments, !slices.Contains(arguments, "")
}

// plainValue returns C# for a value that staff could type, or "".
func plainValue(of *symbols.Type) string {
	switch p := of.Primitive; {
	case of.Kind == symbols.Enum:
		if names := enumValues(of); len(names) > 0 {
			return names[0]
		}
	case p == symbols.Bool:
		return "false"
	case p == symbols.String:
		return `"text"`
	case p == symbols.Int:
		return "1"
	case p.IsIntegral() && p != symbols.Char || p.IsFloating():
		return "(" + of.String() + ")1"
	}
	return ""
}

func enumValues(enum *symbols.Type) (values []string) {
	for _, member := range enum.Members() {
		if member.IsStatic() && !member.IsImplied() {
			values = append(values, enum.FullName()+"."+member.Name)
		}
	}
	return values
}
