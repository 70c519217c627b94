package syntax

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const recoverySample = `namespace Realm
{
    class First
    {
        int count = 1;
        void Edited(Mobile from)
        {
            if (from.Alive)
            {
                from.Say("hello", 1);
            } // if
            count++;
        } // Edited
        void Plain() { }
        public int Count
        {
            get { return count; }
            set { count = value; }
        } // Count
        [Marked]
        public void Last() { Say("bye"); }
    } // First
    class Second { }
}
`

func TestRecovery(t *testing.T) {
	want := declarations(Parse("a.cs", recoverySample, Options{}))
	for _, c := range []struct{ old, edit, message string }{
		{`"hello", 1);`, `"hello", 1)`, "10: expected ';'"},
		{`"hello", 1);`, `"hello", 1;`, "10: expected ')' but found ';'"},
		{`"hello", 1);`, `"hello", `, "10: expected an expression"},
		{`"hello"`, `"hello`, "10: this string has no closing quote"},
		{`"hello"`, `@"hello`, "10: this string has no closing quote"},
		{`"hello"`, `$"{hello"`, "10: a '{' in this interpolated string is never closed"},
		{`"hello"`, `"c:\dir"`, `10: unknown escape sequence; write \\ for a backslash`},
		{`"hello"`, `'hello'`, "10: expected exactly one character between single quotes"},
		{`"hello"`, `99999999999999999999`, "10: this number is too large"},
		{`Say("hello", 1);`, ``, "10: expected a name"},
		{`count++;`, `int = 1;`, "12: expected a name but found '='"},
		{`[Marked]`, `[]`, "20: expected an attribute but found ']'"},
		{`count++;`, `count++; /* note`, "12: this comment is never closed with */"},
		{`count++;`, "#if A\n#endif\n#endif", "14: #endif has no #if"},
		{`count++;`, `count++; else count++;`, "12: unexpected 'else'"},
		{`from.Alive)`, `from.Alive`, "8: expected ')'"},
		{`Mobile from)`, `Mobile from,`, "6: expected a type"},
		{`count = 1;`, `count = `, "5: expected an expression"},
		{`count = 1;`, `count = 1`, "5: expected ';'"},
		{"} // if", "", "13: expected '}'"},
		{"} // Edited", "", "12: expected '}'"},
		{"} // Count", "", "18: expected '}'"},
		{"} // First", "", "21: expected '}'"},
		{"return count; }", "return count;", "17: expected '}'"},
		{"Alive)\n            {", "Alive)\n", "11: this '}' has no matching '{'"},
		{"from)\n        {", "from)\n", "6: expected '{'"},
		{"First\n    {", "First\n", "3: expected '{'"},
		{"class First", "class First :", "3: expected a type"},
		{"} // Edited", "} }", "13: this '}' has no matching '{'"},
	} {
		for _, skip := range []bool{false, true} {
			f := Parse("a.cs", strings.Replace(recoverySample, c.old, c.edit, 1), Options{SkipBodies: skip})
			if !skip {
				checkInvariants(t, f)
			}
			if got := messages(f); !skip && !slices.Equal(got, []string{c.message}) {
				t.Errorf("%q as %q: got %q, want %q", c.old, c.edit, got, c.message)
			}
			if got := declarations(f); !slices.Equal(got, want) {
				t.Errorf("%q as %q: declares %q", c.old, c.edit, got)
			}
		}
	}
}

func TestEveryPrefixAndDeletion(t *testing.T) {
	text := languageSample(t)
	for n := 0; n < len(text); n += 7 {
		checkInvariants(t, Parse("cut.cs", text[:n], Options{}))
		checkInvariants(t, Parse("gap.cs", text[:n]+text[n+1:], Options{}))
	}
}

func inMethod(code string) string {
	return "class A { void F() { " + code + " }\npublic int After; }"
}

func TestLongChainsAreOrdinary(t *testing.T) {
	for _, link := range []string{"+ a", ".b()", "; if (a) b() ; else if (a) b"} {
		if f := Parse("a.cs", inMethod("x = a"+strings.Repeat(link, 3000)+";"), Options{}); len(f.Diagnostics) > 0 {
			t.Errorf("%s: %q", link, messages(f))
		}
	}
	if f := Parse("a.cs", inMethod(strings.Repeat("if (a) b(); else ", 3000)+";"), Options{}); len(f.Diagnostics) > 0 {
		t.Errorf("else if: %q", messages(f))
	}
}

func TestRunawayInputIsRefused(t *testing.T) {
	for _, unit := range []string{
		"(", "{", "[", "-", "a<", "(A)", "a ?? ", "a = ", "a + ", "a?.", "a => ", "new A{", "if (a) ", "a: ", `$"{`,
		"a is not ", "a is [", "class A {", "namespace A {", "throw ", "from a in ", "/*", "\"\"\"\n", "$", "\x00", "public ",
	} {
		f := Parse("a.cs", inMethod(strings.Repeat(unit, MaxChain+11)), Options{})
		if n := len(f.Diagnostics); n == 0 || n > MaxDiagnostics || strings.HasPrefix(f.Diagnostics[0].Message, internalError) {
			t.Errorf("%q: %q", unit, messages(f))
		}
	}
}

// TestCorpusSurvivesOneLostCharacter deletes a bracket, quote or semicolon from real files.
func TestCorpusSurvivesOneLostCharacter(t *testing.T) {
	sources, _ := corpus(t, "servuo")
	random := rand.New(rand.NewPCG(3, 4))
	for _, lost := range []byte(`{}();"`) {
		var broken, intact int
		for range 1000 {
			s := sources[random.IntN(len(sources))]
			from := random.IntN(len(s.text) + 1)
			n := strings.IndexByte(s.text[from:], lost)
			if n < 0 {
				continue
			}
			f := Parse(s.path, s.text[:from+n]+s.text[from+n+1:], corpusOptions)
			if len(f.Diagnostics) == 0 {
				continue
			}
			broken++
			kept := declarations(f)
			missing := slices.DeleteFunc(declarations(Parse(s.path, s.text, corpusOptions)), func(name string) bool {
				return slices.Contains(kept, name)
			})
			if len(missing) <= 1 {
				intact++
			}
		}
		t.Logf("%c: %d of %d files lose at most one declaration", lost, intact, broken)
		if intact*100 < broken*95 {
			t.Errorf("%c: too many files lose declarations", lost)
		}
	}
}
