package check

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
)

// argumentProblem says why no constructor of these types takes a spawn entry's arguments, or gives "".
// A spawner tries each constructor with exactly that many parameters, optional ones included.
func (p *pass) argumentProblem(types []*symbols.Type, use atlas.TypeUse) string {
	if use.ArgsUnknown {
		return ""
	}
	takes := func(ctor *symbols.Member) bool {
		return slices.EqualFunc(ctor.Params(), use.Args, func(param symbols.Param, arg string) bool {
			return p.convertsTo(arg, param.Type)
		})
	}
	var ctors []*symbols.Member
	for _, t := range types {
		ctors = append(ctors, spawnConstructors(t, use.Loader)...)
		if !p.isWellFormed(t) {
			return ""
		}
	}
	if slices.ContainsFunc(ctors, takes) {
		return ""
	}
	var signatures []string
	for _, ctor := range ctors {
		var params []string
		for _, param := range ctor.Params() {
			params = append(params, param.Type.String()+" "+param.Name)
		}
		signatures = append(signatures, "("+strings.Join(params, ", ")+")")
	}
	given := "no arguments"
	if len(use.Args) > 0 {
		given = "(" + strings.ReplaceAll(strings.Join(use.Args, ", "), atlas.ComputedArgument, "{...}") + ")"
	}
	return fmt.Sprintf("it has no [Constructable] constructor that takes %s, so nothing will appear. Give it %s.",
		given, strings.Join(signatures, " or "))
}

var (
	integerSizes = map[symbols.Primitive]int{
		symbols.SByte: 8, symbols.Byte: 8, symbols.Short: 16, symbols.UShort: 16,
		symbols.Int: 32, symbols.UInt: 32, symbols.Long: 64, symbols.ULong: 64,
	}
	// Either separator may be the decimal one, by the server's culture.
	realNumber = regexp.MustCompile(`(?i)^[-+]?([\d.,]*\d[\d.,]*(e[-+]?\d+)?|nan|infinity|∞)$`)
)

// convertsTo reports whether the server's Add.ParseValue may make a value of a type from this text.
func (p *pass) convertsTo(text string, t *symbols.Type) bool {
	trimmed := strings.TrimSpace(text)
	switch {
	case strings.Contains(text, atlas.ComputedArgument), t.HasMissing, t.Kind == symbols.Missing:
		return true
	case t.Kind == symbols.Enum:
		return isEnumValue(trimmed, t)
	case t.IsLibrary("System", "Type"):
		return len(p.byName[shortTypeName(strings.ToLower(text))]) > 0
	case t.Primitive == symbols.NotPrimitive:
		// The built-in core lacks some of the real one's Parse methods.
		return t.IsLibrary("System", "DateTime") || t.Origin == symbols.BuiltIn && !dialect.IsEntity(t) ||
			t.Origin != symbols.Library && len(t.Named("Parse")) > 0
	}
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex {
		n, err := strconv.ParseUint(digits, 16, 32)
		if err != nil || integerSizes[t.Primitive] == 0 {
			return err == nil
		}
		trimmed = strconv.Itoa(int(int32(n))) // the server reads hex as an int, whatever the parameter is
	}
	switch bits := integerSizes[t.Primitive]; {
	case bits > 0 && t.Primitive.IsUnsigned():
		_, err := strconv.ParseUint(strings.TrimPrefix(trimmed, "+"), 10, bits)
		return err == nil
	case bits > 0:
		_, err := strconv.ParseInt(trimmed, 10, bits)
		return err == nil
	case t.Primitive == symbols.Bool:
		return strings.EqualFold(trimmed, "true") || strings.EqualFold(trimmed, "false")
	case t.Primitive == symbols.Char:
		return utf8.RuneCountInString(text) == 1
	case t.Primitive == symbols.String, t.Primitive == symbols.Object:
		return true
	}
	return realNumber.MatchString(trimmed)
}

// isEnumValue reports whether Enum.Parse takes a text: any number, or members' names in any case.
func isEnumValue(text string, t *symbols.Type) bool {
	if _, err := strconv.ParseInt(text, 10, 64); err == nil || !isShardType(t) { // ours may lack members
		return true
	}
	for name := range strings.SplitSeq(text, ",") {
		isNamed := func(m *symbols.Member) bool { return strings.EqualFold(m.Name, strings.TrimSpace(name)) }
		if !slices.ContainsFunc(t.Members(), isNamed) {
			return false
		}
	}
	return true
}
