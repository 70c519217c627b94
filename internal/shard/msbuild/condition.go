package msbuild

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// condition evaluates a Condition attribute while it reads it. The grammar is that of
// https://learn.microsoft.com/visualstudio/msbuild/msbuild-conditions
type condition struct {
	*evaluator
	dir      string // where Exists starts from
	rest     string
	depth    int
	isBroken bool
}

// holds evaluates an element's Condition. It also moves to the element's line, for causef.
func (e *evaluator) holds(element *Element) truth {
	e.line = element.Line
	text := strings.TrimSpace(element.Attribute("Condition"))
	if text == "" {
		return always
	}
	c := &condition{evaluator: e, dir: e.dir, rest: text}
	if slices.Contains([]string{"Import", "ImportGroup", "PropertyGroup"}, element.Name) {
		c.dir = e.fileDir()
	}
	result := c.or()
	if c.isBroken || c.rest != "" {
		return truth{cause: e.causef("the condition %s cannot be read", excerpt(text))}
	}
	return result
}

func (c *condition) accept(token string) bool {
	c.rest = strings.TrimSpace(c.rest)
	rest, found := strings.CutPrefix(c.rest, token)
	c.rest = rest
	return found
}

var bareWord = regexp.MustCompile(`^[-+]?[\pL\d_.]+`)

func (c *condition) acceptWord(word string) bool {
	c.rest = strings.TrimSpace(c.rest)
	next := bareWord.FindString(c.rest)
	return strings.EqualFold(next, word) && c.accept(next)
}

func (c *condition) or() truth {
	result := c.and()
	for c.acceptWord("or") {
		result = result.or(c.and())
	}
	return result
}

func (c *condition) and() truth {
	result := c.comparison()
	for c.acceptWord("and") {
		result = result.and(c.comparison())
	}
	return result
}

func (c *condition) comparison() truth {
	left := c.operand()
	for _, operator := range []string{"==", "!=", "<=", ">=", "<", ">"} {
		if c.accept(operator) {
			return c.compare(left, operator, c.operand())
		}
	}
	return c.truthOf(left)
}

func (c *condition) operand() value {
	c.depth++
	defer func() { c.depth-- }()
	switch {
	case c.depth > maxDepth:
		c.isBroken = true
		return value{}
	case c.accept("!"):
		return c.truthOf(c.operand()).not().value()
	case c.accept("("):
		return c.closed(c.or())
	case c.acceptWord("Exists"):
		path := c.argument()
		return c.closed(c.exists(c.dir, path))
	case c.acceptWord("HasTrailingSlash"):
		path := c.argument()
		return c.closed(truth{strings.TrimRight(path.text, `/\`) != path.text, path.cause()})
	}
	return c.text()
}

func (c *condition) argument() value {
	c.isBroken = !c.accept("(") || c.isBroken
	return c.operand()
}

func (c *condition) closed(result truth) value {
	c.isBroken = !c.accept(")") || c.isBroken
	return result.value()
}

// text reads a quoted string, a reference or a bare word.
func (c *condition) text() value {
	var written string
	var size int
	switch {
	case strings.HasPrefix(c.rest, "'"):
		size = quotedSize(c.rest)
		written = c.rest[1:max(1, size-1)]
	case startsReference(c.rest):
		size = referenceSize(c.rest)
		written = c.rest[:size]
	default:
		written = bareWord.FindString(c.rest)
		size = len(written)
	}
	if size == 0 {
		c.rest = ""
		c.isBroken = true
	}
	c.rest = c.rest[size:]
	expanded := c.expand(written)
	expanded.text = unescape(expanded.text)
	return expanded
}

func (t truth) value() value { return guess(strconv.FormatBool(t.holds), t.cause) }

func (c *condition) truthOf(v value) truth {
	holds, isBool := parseBool(v.text)
	if !isBool {
		return truth{cause: cmp.Or(v.cause(), c.causef("%q is neither true nor false", excerpt(v.text)))}
	}
	return truth{holds, v.cause()}
}

func (c *condition) compare(left value, operator string, right value) truth {
	cause := cmp.Or(left.cause(), right.cause())
	if operator == "==" || operator == "!=" {
		return truth{areEqual(left.text, right.text) == (operator == "=="), cause}
	}
	order, isOrdered := compareNumbers(left.text, right.text)
	if !isOrdered {
		order, isOrdered = CompareVersions(left.text, right.text)
	}
	if !isOrdered {
		notNumbers := c.causef("%q and %q are not both numbers", excerpt(left.text), excerpt(right.text))
		return truth{cause: cmp.Or(cause, notNumbers)}
	}
	return truth{isInOrder(order, operator), cause}
}

func isInOrder(order int, operator string) bool {
	return strings.Contains(operator, [...]string{"<", "=", ">"}[order+1])
}

func areEqual(left, right string) bool {
	if order, areNumbers := compareNumbers(left, right); areNumbers {
		return order == 0
	}
	a, isLeftBool := parseBool(left)
	b, isRightBool := parseBool(right)
	if isLeftBool && isRightBool {
		return a == b
	}
	return strings.EqualFold(left, right)
}

func parseBool(text string) (holds, isBool bool) {
	switch strings.ToLower(text) {
	case "true", "on", "yes", "!false", "!off", "!no":
		return true, true
	case "false", "off", "no", "!true", "!on", "!yes":
		return false, true
	}
	return false, false
}

var decimalNumber = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)$`)

func parseNumber(text string) (float64, bool) {
	if digits, isHex := strings.CutPrefix(strings.ToLower(text), "0x"); isHex {
		n, err := strconv.ParseUint(digits, 16, 32)
		return float64(n), err == nil
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && decimalNumber.MatchString(text)
}

func compareNumbers(left, right string) (order int, areNumbers bool) {
	a, isLeftNumber := parseNumber(left)
	b, isRightNumber := parseNumber(right)
	return cmp.Compare(a, b), isLeftNumber && isRightNumber
}
