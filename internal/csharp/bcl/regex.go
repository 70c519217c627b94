package bcl

import (
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2"
)

const (
	// matchTimeout ends a match that backtracks without end, which the step budget cannot see.
	matchTimeout = time.Second
	// maxPatterns bounds the compiled patterns that are kept.
	maxPatterns = 256
	// matchOptions are the RegexOptions that change a match. They have the same values in regexp2.
	matchOptions = 0x177
)

type patternKey struct {
	text    string
	options int64
}

var patterns struct {
	sync.Mutex
	compiled map[patternKey]*regexp2.Regexp
}

// patternOf compiles the pattern and options that are a native's first arguments.
func patternOf(t *thread, a []value) *regexp2.Regexp {
	key := patternKey{notNull(t, a[0], "pattern").Text(), a[1].N & matchOptions}
	compiled, err := key.compile()
	if err != nil {
		t.Throw(argumentException, `parsing "`+key.text+`" - `+err.Error())
	}
	return compiled
}

func (key patternKey) compile() (*regexp2.Regexp, error) {
	patterns.Lock()
	defer patterns.Unlock()
	if compiled := patterns.compiled[key]; compiled != nil {
		return compiled, nil
	}
	compiled, err := regexp2.Compile(key.text, regexp2.RegexOptions(key.options))
	if err != nil {
		return nil, err
	}
	compiled.MatchTimeout = matchTimeout
	if len(patterns.compiled)%maxPatterns == 0 {
		patterns.compiled = map[patternKey]*regexp2.Regexp{}
	}
	patterns.compiled[key] = compiled
	return compiled, nil
}

func addRegex(all table) {
	all.add("System.Text.RegularExpressions.Regex", map[string]native{
		"GroupNames": func(t *thread, a []value) value { return stringArray(t, patternOf(t, a).GetGroupNames()) },
		"Search":     searchPattern,
		"Substitute": func(t *thread, a []value) value {
			input, replacement := notNull(t, a[2], "input").Text(), notNull(t, a[3], "replacement").Text()
			if utf8.RuneCountInString(input) != a[2].O.Len() {
				t.MarkInexact("a replacement in text with surrogate pairs, which .NET matches half by half")
			}
			// Each position may match, and some substitutions stand for the whole input.
			wholes := 0
			for _, substitution := range []string{"$_", "$'", "$`"} {
				wholes += strings.Count(replacement, substitution)
			}
			t.Charge(int64(len(input)) * int64(len(replacement)+wholes*len(input)) / 16)
			text, err := patternOf(t, a).Replace(input, replacement, -1, a[4].Int())
			checkTimeout(t, err)
			return t.NewString(text)
		},
		"Escape": mapRequiredString("str", escapePattern),
		"Unescape": func(t *thread, a []value) value {
			text, err := regexp2.Unescape(notNull(t, a[0], "str").Text())
			if err != nil {
				t.Throw(argumentException, err.Error())
			}
			return t.NewString(text)
		},
	})
}

// checkTimeout marks the result inexact if a match timed out, and ends the run if its budget is spent.
func checkTimeout(t *thread, err error) {
	if err != nil {
		t.MarkInexact("a regular expression was given up as too slow")
		t.Spend(1 << 20)
	}
	t.CheckBudget()
}

func searchPattern(t *thread, a []value) value {
	pattern := patternOf(t, a)
	// One rune for each UTF-16 unit, so that positions are .NET's.
	input := make([]rune, notNull(t, a[2], "input").O.Len())
	for i := range input {
		input[i] = rune(a[2].CharAt(i))
	}
	if a[3].Int() > len(input) {
		throwRange(t, "start", "Start index cannot be less than 0 or greater than input length.")
	}
	var spans []int
	match, err := pattern.FindRunesMatchStartingAt(input, a[3].Int())
	for left := a[4].N; match != nil && left != 0; {
		for _, group := range match.Groups() {
			if len(group.Captures) == 0 {
				spans = append(spans, -1, 0)
			} else {
				spans = append(spans, group.RuneIndex, group.RuneLength)
			}
		}
		t.Spend(len(match.Groups()))
		if left == 1 {
			break
		}
		left--
		t.CheckBudget()
		match, err = pattern.FindNextMatch(match)
	}
	checkTimeout(t, err)
	return intArray(t, spans)
}

func escapePattern(text string) string {
	var out strings.Builder
	for _, r := range text {
		if control := strings.IndexRune("\t\n\f\r", r); control >= 0 {
			out.WriteString(`\` + "tnfr"[control:control+1])
			continue
		}
		if strings.ContainsRune(`\*+?|{[()^$.# `, r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
