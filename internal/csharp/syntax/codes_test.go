package syntax

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Each code and place was confirmed by Roslyn. The mark ‸ is where the error starts.
func TestErrorsHaveRoslynsCodesAndPlaces(t *testing.T) {
	check := func(code, marked string) {
		f := Parse("a.cs", strings.Replace(marked, "‸", "", 1), Options{})
		want := fmt.Sprint(code, " at ", strings.Index(marked, "‸"))
		if d := f.Diagnostics; len(d) == 0 || fmt.Sprint(d[0].Code, " at ", d[0].Offset) != want {
			t.Errorf("%q: got %v, want %s", marked, d, want)
		}
	}
	for marked, code := range map[string]string{
		"a = 1‸\n\nb = 2;": "CS1002", "a = 1 ‸b = 2;": "CS1002", "F(a‸;": "CS1026", "F(‸;": "CS1026",
		"F(a ‸b);": "CS1003", "int a = 1‸);": "CS1003", "a.‸;": "CS1001", "a = ‸;": "CS1525", "F(a, ‸, b);": "CS0839",
		"a = ‸\"b;\n": "CS1010", `a = "‸\d";`: "CS1009", "a = ‸'bc';": "CS1012", "a = ‸'';": "CS1011",
		"a = b[‸];": "CS0443", "int a‸[] = b;": "CS0650", "a = new B‸;": "CS1526", "try { ‸} a();": "CS1524",
		"foreach (a ‸in b) { }": "CS0230", "foreach (var a ‸b) { }": "CS1515", "a();‸\nelse b();": "CS8641",
		"a = ‸99999999999999999999;": "CS1021", "a = ‸`;": "CS1056",
	} {
		check(code, "class A { void F() { "+marked+" } }")
	}
	for marked, code := range map[string]string{
		"class A { } ‸}": "CS1022", "class A {‸": "CS1513", "class A { int ‸= 1; }": "CS1519",
		"class A { ‸return; }": "CS1519", "namespace N { int ‸a; }": "CS0116", "class A { }\n‸using B;": "CS1529",
		"class A { ‸B() { } }": "CS1520", "class A { void F() { }‸; }": "CS1597", "class A { int P { ‸got; } }": "CS1014",
		"public ‸public class A { }": "CS1004", "class A { int ‸static a; }": "CS1585", "class A : B ‸C { }": "CS1003",
		"#if A\n‸": "CS1027", "‸#endif": "CS1028", "#error ‸Stop": "CS1029", "#region A\n‸": "CS1038",
		"‸#endregion": "CS1028", "#‸bogus": "CS1024", "‸/* a": "CS1035", "‸<<<<<<< HEAD": "CS8300",
	} {
		check(code, marked)
	}
}

func tooNew(f *File) []Diagnostic {
	found := slices.Clone(f.TooNew)
	eachBody(f, func(b Body) { found = append(found, f.ReadBody(b).TooNew...) })
	return found
}

// Each line of the fixture that needs more than C# 5 names its version in a comment.
func TestEachFeatureNeedsItsVersion(t *testing.T) {
	data, err := os.ReadFile("testdata/features.cs")
	if err != nil {
		t.Fatal(err)
	}
	mark := regexp.MustCompile(`// ([\d.]+)\s*$`)
	for text, code := range map[string]string{
		"5": "CS8026", "6": "CS8059", "7": "CS8107", "7.1": "CS8302", "7.2": "CS8320", "7.3": "CS8370", "8.0": "CS8400",
		"9": "CS8773", "10": "CS8936", "11": "CS9058", "12": "CS9202", "13": "CS9260", "14": "", "latest": "",
	} {
		f := Parse("features.cs", string(data), Options{LangVersion: text, SkipBodies: true})
		var got, want []int
		found := tooNew(f)
		for _, d := range found {
			got = append(got, f.Line(d.Offset))
		}
		for i, line := range strings.Split(f.Text, "\n") {
			if since := mark.FindStringSubmatch(line); since != nil && !f.Allows(Feature{since: parseVersion(since[1])}) {
				want = append(want, i+1)
			}
		}
		slices.Sort(got)
		if got = slices.Compact(got); !slices.Equal(got, want) || len(f.Diagnostics) > 0 {
			t.Errorf("C# %s: got lines %v %q, want %v", text, got, messages(f), want)
		}
		if len(found) > 0 && found[len(found)-1].Code.String() != code {
			t.Errorf("C# %s: got %v, want %s", text, found[len(found)-1], code)
		}
	}
}

func TestCorpusKeepsToItsVersion(t *testing.T) {
	for tree, version := range map[string]string{"servuo": "7.3", "runuo": "5"} {
		sources, _ := corpus(t, tree)
		for _, s := range sources {
			f := Parse(s.path, s.text, Options{Defines: corpusOptions.Defines, LangVersion: version, SkipBodies: true})
			if found := tooNew(f); len(found) > 0 {
				t.Errorf("%s: %v", s.path, found)
			}
		}
	}
}
