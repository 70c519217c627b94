package play

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/sim/wire"
)

func TestParse(t *testing.T) {
	for line, want := range map[string]Action{
		"  # a comment":                 {},
		"\uFEFFuse stone  # the second": {Verb: "use", Ref: "stone"},
		"Use\tGold#2":                   {Verb: "use", Ref: "Gold#2"},
		`give a=new Sign("x # y");`:     {Verb: "give", Name: "a", Code: `new Sign("x # y")`},
		"place Orc at -2, 3":            {Verb: "place", Code: "Orc", At: &Offset{-2, 3}},
		"give a\u00a0=\u00a0Bag":        {Verb: "give", Name: "a", Code: "Bag"},
		"say I am # 1":                  {Verb: "say", Text: "I am # 1"},
		`say "hi" she said`:             {Verb: "say", Text: `"hi" she said`},
		`answer " none " # spaces stay`: {Verb: "answer", Text: " none "},
		"answer none":                   {Verb: "answer", Text: "none", IsNone: true},
		"wait 1h 1.5s 2ms":              {Verb: "wait", Wait: 3601502},
		"drop a 5 on ground 1,2":        {Verb: "drop", Ref: "a", Number: new(5), Onto: "ground", At: &Offset{1, 2}},
		"buy Torch 2, Bag":              {Verb: "buy", Orders: []Order{{"Torch", 2}, {"Bag", 1}}},
		"expect no message 7":           {Verb: "expect", Event: "message", IsNone: true, Number: new(7), Text: "7"},
		`expect message "12"`:           {Verb: "expect", Event: "message", Text: "12"},
		"expect message *hic*":          {Verb: "expect", Event: "message", Text: "*hic*"},
		"expect target == null":         {Verb: "expect", Code: "target == null"},
		"expect item.Deleted":           {Verb: "expect", Code: "item.Deleted"},
		`reply 0x10 text 1 "a\"b" switch 3 to G only`: {Verb: "reply", Ref: "G", Reply: wire.Reply{
			Button: 16, Switches: []int{3}, Texts: []wire.TextEntry{{ID: 1, Text: `a"b`}}, Exact: true,
		}},
	} {
		want.Line = line
		if diff := cmp.Diff(want, Parse(line)); diff != "" {
			t.Errorf("%s:\n%s", line, diff)
		}
	}
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for line, want := range map[string]string{
		"usr stone":              "did you mean use?",
		"use":                    "a name is missing; write: use NAME",
		"use a b":                `"b" is not expected`,
		"wait 5":                 "not a time with a unit",
		"wait -5s":               "not a time with a unit",
		"wait 999999999999d":     "at most 100 years",
		"give me = new Bag()":    `"me" cannot be a name`,
		"give class = new Bag()": `"class" cannot be a name`,
		"give a = new Bag(":      "is not a C# expression",
		"reply 1 text 0 hello":   "double quotes",
		"reply 99999999999":      "is not a number",
		"walk home":              "is not a direction",
		"expect no mesage hi":    "is not one of message",
		"say a\nsay b":           "one line",
	} {
		if err := Parse(line).Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", line, err, want)
		}
	}
}

func FuzzScenario(f *testing.F) {
	for _, usage := range Usages() {
		f.Add(usage)
	}
	f.Add("give a = new Bag() # x\r\nreply 1 switch 2 text 3 \"\\u0041\"\rwait 1.5s")
	f.Add("expect no message \"a\"\nset a.Hue = 3")
	f.Fuzz(func(t *testing.T, text string) {
		lines := Lines(text)
		for i, action := range ParseAll(lines) {
			trimmed := strings.TrimSpace(strings.TrimPrefix(lines[i], "\uFEFF"))
			isStep := trimmed != "" && trimmed[0] != '#'
			if action.Line != lines[i] || action.Err == nil && isStep != (verbNamed(action.Verb) != nil) {
				t.Errorf("%q was read as %+v", lines[i], action)
			}
		}
	})
}
