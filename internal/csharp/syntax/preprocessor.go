package syntax

import (
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/diag"
)

// preprocessor is the lexer's state for directives. The first pass over a file evaluates them and records the inactive
// regions. A later pass over any part of the file replays that record.
type preprocessor struct {
	defines      []string
	unsureOf     func(symbol string) string
	unsure       []UnsureRegion
	overrides    map[string]bool // by #define and #undef
	conditionals []conditional
	regions      []int    // where each open #region starts
	inactive     []Extent // in order; each starts at the # of the directive that switches it off
	replaying    bool
}

// replay makes the lexer skip the inactive regions that an earlier pass found, instead of evaluating directives.
func (p *preprocessor) replay(inactive []Extent) {
	p.inactive = inactive
	p.replaying = true
}

// conditional is an #if whose #endif has not been reached.
type conditional struct {
	start          int
	taken, hasElse bool
	cause          string // why another branch may be the one that is compiled
}

// splitDirective takes apart the line whose # is at start.
func splitDirective(text string, start int) (name, argument string, end int) {
	end = lineEnd(text, start)
	line := strings.TrimLeftFunc(text[start+1:end], isSpaceRune)
	n := 0
	for n < len(line) && nameBytes[line[n]] {
		n++
	}
	argument, _, _ = strings.Cut(line[n:], "//")
	return line[:n], strings.TrimFunc(argument, isSpaceRune), end
}

func startsLine(text string, i int) bool {
	before := strings.TrimRightFunc(text[:i], func(r rune) bool { return r != '\n' && r != '\r' && isSpaceRune(r) })
	return before == "" || isNewline(before[len(before)-1])
}

// directive handles the directive at start, and returns where active text resumes.
func (l *lexer) directive(start int) int {
	name, argument, end := splitDirective(l.text, start)
	if !startsLine(l.text, start) {
		l.reportLine(errDirectiveNotFirst, start, "a # directive must be first on its line")
		return end
	}
	if l.replaying {
		n := sort.Search(len(l.inactive), func(n int) bool { return int(l.inactive[n].Start) >= start })
		if n < len(l.inactive) && int(l.inactive[n].Start) == start {
			return min(int(l.inactive[n].End), len(l.text))
		}
		return end
	}
	switch name {
	case "if", "elif", "else", "endif":
		if !l.branch(name, argument, start) {
			end = l.skipInactive(end)
			l.inactive = append(l.inactive, Extent{int32(start), int32(end)})
		}
	case "define", "undef":
		if len(l.tokens) > 0 {
			l.reportLine(errLateDefine, start, "#"+name+" must come before the first code in the file")
		}
		if l.overrides == nil {
			l.overrides = map[string]bool{}
		}
		l.overrides[argument] = name == "define"
	case "error":
		argumentStart := start + max(0, strings.LastIndex(l.text[start:end], argument))
		l.report(errErrorDirective, argumentStart, end, "#error "+argument)
	case "region":
		l.regions = append(l.regions, start)
	case "endregion":
		if len(l.regions) == 0 {
			l.reportLine(errUnexpectedDirective, start, "#endregion has no #region")
		}
		l.regions = l.regions[:max(0, len(l.regions)-1)]
	case "nullable":
		if l.version.lacks(FeatureNullableReference) {
			where := nameExtent(int32(start+strings.Index(l.text[start:], name)), name)
			l.tooNew = append(l.tooNew, l.version.refuse(FeatureNullableReference, where))
		}
	case "pragma", "warning", "line":
	default:
		if !strings.HasPrefix(l.text[start:], "#!") {
			l.report(errUnknownDirective, start+strings.Index(l.text[start:end], name), end, "unknown directive #"+name)
		}
	}
	return end
}

// branch applies a conditional directive, and reports whether the text after it is active.
func (l *lexer) branch(name, condition string, start int) bool {
	if name == "if" {
		l.conditionals = append(l.conditionals, conditional{start: start})
	}
	last := len(l.conditionals) - 1
	if last < 0 {
		l.reportLine(errUnexpectedDirective, start, "#"+name+" has no #if")
		return true
	}
	open := &l.conditionals[last]
	if condition != "" && (name == "else" || name == "endif") {
		l.reportLine(errEndOfLineExpected, start, "only a // comment may follow #"+name)
	}
	if name == "endif" {
		if open.cause != "" {
			l.unsure = append(l.unsure, UnsureRegion{Extent{int32(open.start), int32(start)}, open.cause})
		}
		l.conditionals = l.conditionals[:last]
		return true
	}
	if open.hasElse {
		l.reportLine(errUnexpectedDirective, start, "#"+name+" cannot follow #else")
	}
	open.hasElse = name == "else"
	active := (open.hasElse || l.evaluate(condition, start)) && !open.taken
	if l.unsureOf != nil && open.cause == "" && !open.hasElse && !open.taken {
		open.cause = l.unsureCause(condition)
	}
	open.taken = open.taken || active
	return active
}

func (l *lexer) skipInactive(i int) int {
	for depth := 0; ; {
		n := strings.IndexByte(l.text[i:], '#')
		if n < 0 {
			return len(l.text)
		}
		start := i + n
		name, argument, end := splitDirective(l.text, start)
		i = end
		switch {
		case !startsLine(l.text, start):
		case name == "if":
			depth++
		case depth > 0 && name == "endif":
			depth--
		case depth == 0 && (name == "elif" || name == "else" || name == "endif"):
			if l.branch(name, argument, start) {
				return end
			}
		}
	}
}

func (l *lexer) closeConditionals() {
	for _, open := range l.conditionals {
		l.reportUnclosed(errEndifExpected, open.start, "#if", "#endif")
	}
	for _, start := range l.regions {
		l.reportUnclosed(errEndregionExpected, start, "#region", "#endregion")
	}
	l.conditionals, l.regions = nil, nil
}

// reportUnclosed reports at the end of the file, as the compiler does, and names the line that matters.
func (l *lexer) reportUnclosed(code diag.Code, start int, opener, closer string) {
	if len(l.diagnostics) < MaxDiagnostics {
		line := (&src.File{Text: l.text[:start]}).Line(int32(start))
		l.report(code, len(l.text), len(l.text), fmt.Sprintf("the %s on line %d has no %s", opener, line, closer))
	}
}

func (l *lexer) reportLine(code diag.Code, start int, message string) {
	l.report(code, start, lineEnd(l.text, start), message)
}

func (l *lexer) evaluate(text string, start int) bool {
	c := condition{isDefined: l.isDefined, rest: text}
	value := c.or()
	if c.broken || strings.TrimSpace(c.rest) != "" {
		l.reportLine(errBadCondition, start, "this directive's condition cannot be read")
	}
	return value
}

// condition evaluates the expression of an #if.
type condition struct {
	isDefined func(symbol string) bool
	rest      string
	depth     int
	broken    bool
}

func (c *condition) accept(operator string) (found bool) {
	c.rest, found = strings.CutPrefix(strings.TrimLeftFunc(c.rest, isSpaceRune), operator)
	return found
}

func (c *condition) or() bool {
	value := c.and()
	for c.accept("||") {
		value = c.and() || value
	}
	return value
}

func (c *condition) and() bool {
	value := c.equality()
	for c.accept("&&") {
		value = c.equality() && value
	}
	return value
}

func (c *condition) equality() bool {
	for value := c.operand(); ; {
		switch {
		case c.accept("=="):
			value = value == c.operand()
		case c.accept("!="):
			value = value != c.operand()
		default:
			return value
		}
	}
}

func (c *condition) operand() bool {
	c.depth++
	defer func() { c.depth-- }()
	switch {
	case c.depth > MaxDepth:
		c.broken = true
		return false
	case c.accept("!"):
		return !c.operand()
	case c.accept("("):
		value := c.or()
		c.broken = !c.accept(")") || c.broken
		return value
	}
	isSymbolRune := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	rest := strings.TrimLeftFunc(c.rest, isSymbolRune)
	symbol := c.rest[:len(c.rest)-len(rest)]
	c.rest = rest
	c.broken = c.broken || symbol == ""
	return strings.EqualFold(symbol, "true") || !strings.EqualFold(symbol, "false") && c.isDefined(symbol)
}

func (p *preprocessor) isDefined(symbol string) bool {
	if value, ok := p.overrides[symbol]; ok {
		return value
	}
	return slices.Contains(p.defines, symbol)
}
