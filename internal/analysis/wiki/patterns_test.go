package wiki

import (
	"regexp"
	"strings"
	"testing"
)

func TestPatterns(t *testing.T) {
	const text = "\uFEFF# secrets\r\n  *boss  # of next month\r\nScripts\\Custom\\\r\n+Scripts/Mobiles\r\n\"Green Acres\" \r\nslip\r\n"
	patterns, err := ParsePatterns("p.txt", text)
	if err != nil {
		t.Fatal(err)
	}
	m := newMatcher(patterns)
	for _, c := range []struct {
		file, name        string
		isHidden, isShown bool
	}{
		{"Scripts/A.cs", "LastBoss", true, false},
		{"Scripts/A.cs", "BossRoom", false, false},
		{"Scripts/Custom/Deep/A.cs", "Rat", true, false},
		{"Scripts/Customs/A.cs", "Rat", false, false},
		{"Scripts/Mobiles/A.cs", "Boss", true, true},
		{"", "GREEN ACRES", true, false},
	} {
		if isHidden, isShown := m.judge(c.file, c.name); isHidden != c.isHidden || isShown != c.isShown {
			t.Errorf("%+v: got %v, %v", c, isHidden, isShown)
		}
	}
	if got := strings.Join(m.unused(), "; "); got != `p.txt:6: the pattern "slip" matches nothing` {
		t.Errorf("the warnings are %s", got)
	}
}

func TestPatternsAsPeopleTypeThem(t *testing.T) {
	const file, name = "Scripts/Custom/Events/Hat.cs", "Quux's  hat"
	for _, line := range []string{
		"Events", "Custom/Events", "events/hat.cs", `Scripts\\Custom\\`, "Quux’s hat", "“Quux's\u00A0hat”",
		"- Quux's hat", "Hat.cs // of next month",
	} {
		patterns, _ := ParsePatterns("p.txt", "// secrets\n"+line)
		if isHidden, _ := newMatcher(patterns).judge(file, name); !isHidden || len(patterns) != 1 {
			t.Errorf("%q gives %v, and hides: %v", line, patterns, isHidden)
		}
	}
	patterns, _ := ParsePatterns("p.txt", "+Events\nScripts")
	if isHidden, isShown := newMatcher(patterns).judge(file, name); isHidden || isShown {
		t.Errorf("a bare word hid the top folder (%v), or showed another (%v)", isHidden, isShown)
	}
}

func FuzzPatterns(f *testing.F) {
	f.Add("a*b?c*", "axxbycd")
	f.Add("+**a #", "ba")
	f.Fuzz(func(t *testing.T, text, name string) {
		patterns, _ := ParsePatterns("", text)
		newMatcher(patterns).judge(name, name)
		if plain := regexp.MustCompile(`^[a-z*?]{0,40}$`); plain.MatchString(text) && plain.MatchString(name) {
			want := regexp.MustCompile("^" + strings.NewReplacer("*", ".*", "?", ".").Replace(text) + "$").MatchString(name)
			if matches(text, name) != want {
				t.Errorf("%q on %q: want %v", text, name, want)
			}
		}
	})
}
