package check

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

var placeholder = regexp.MustCompile(`~(\d+)[^~]*~`)

// argumentProblem says how the tab-separated arguments of a call fail to fit a cliloc's text, or gives "".
func (r *idRules) argumentProblem(call syntax.Node, number int) string {
	text, _ := r.clilocs.Text(number)
	wanted, used := 0, map[int]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(match[1])
		wanted, used[n] = max(wanted, n), true
	}
	given, isKnown := countArguments(bind.Callee(call))
	// Clients differ on whether a text that starts at ~2 may be given one argument.
	if !isKnown || wanted == 0 || given == wanted || given == len(used) {
		return ""
	}
	outcome := "Players will see gaps in the text."
	if given > wanted {
		outcome = "Players will never see the rest."
	}
	return fmt.Sprintf("Cliloc %d (%q) takes %s but is given %d. %s "+
		"Pass one value for each ~placeholder~, with tabs between them.",
		number, shorten(text), Plural(wanted, "argument"), given, outcome)
}

// Plural gives a count with its noun.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func shorten(text string) string {
	const longest = 80
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}

// countArguments counts the values that a call passes for a cliloc's placeholders.
func countArguments(callee *symbols.Member, args []bind.Expr) (n int, isKnown bool) {
	for i, param := range callee.Params() {
		switch {
		case dialect.IsClilocFormat(param):
			return countFields(formatPattern(args[i], args[i+1:]))
		case dialect.IsClilocArgs(param):
			return countFields(tabPattern(args[i]))
		case !dialect.IsNotClilocArgs(param):
			return 0, false
		}
	}
	return 0, true
}

func countFields(text string, isKnown bool) (int, bool) {
	// A gump's arguments may also be separated by @. An empty one is left blank on purpose.
	text = strings.ReplaceAll(strings.Trim(text, "@"), "@", "\t")
	if slices.Contains(strings.Split(strings.ReplaceAll(text, " ", ""), "\t"), "") {
		return 0, false
	}
	return strings.Count(text, "\t") + 1, isKnown
}

// anyValue stands in a pattern for any text that has no tab.
const anyValue = "x"

// tabPattern returns a text with tabs wherever an expression's value has them, if that is known.
func tabPattern(x bind.Expr) (text string, isKnown bool) {
	x = bind.Unconverted(x)
	if t := x.Type(); t != nil && (t.Kind == symbols.Enum || t.Primitive.IsNumeric() && t.Primitive != symbols.Char) {
		return anyValue, true
	}
	switch n := x.(type) {
	case *bind.Const:
		return n.Text, n.T.Primitive == symbols.String
	case *bind.Concat:
		for _, part := range n.Parts {
			more, ok := tabPattern(part)
			text += more
			if !ok {
				return "", false
			}
		}
		return text, true
	case *bind.Property:
		return anyValue, n.Property.Name == "Name"
	case *bind.Call:
		if n.Method.Name == "ToString" && n.X != nil {
			return tabPattern(n.X)
		}
		if n.Method.Name == "Format" && n.Method.Owner.Primitive == symbols.String {
			return formatPattern(n.Args[0], n.Args[1:])
		}
	}
	return "", false
}

// formatPattern is tabPattern for a format string and its values.
func formatPattern(format bind.Expr, values []bind.Expr) (string, bool) {
	if len(values) == 1 {
		if list, ok := bind.Unconverted(values[0]).(*bind.NewArray); ok {
			values = list.Elements
		}
	}
	for _, value := range values {
		if text, ok := tabPattern(value); !ok || strings.Contains(text, "\t") {
			return "", false
		}
	}
	return tabPattern(format)
}
