package bcl

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/syntax"
)

func TestExpand(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"a //each X: 1 2\n$X,//end b", "a 1,2, b"},
		{"//each X Y: 1 2\n  //  | a b; c\n[$X=$Y]//end", "[1=2][a b=c]"},
		{"//each X: a | b\n//each Y: 1 2\n$X$Y //end;//end", "a1 a2 ;b1 b2 ;"},
		{"//each X Y: ; 1 | a;\n<$X$Y>//end", "<1><a>"},
	} {
		if got := expand(c.text); got != c.want {
			t.Errorf("expand(%q) = %q, want %q", c.text, got, c.want)
		}
	}
}

// With ASW_LIBRARY_OUT set, this also writes the expanded library there, for a C# compiler to check.
func TestSourcesParse(t *testing.T) {
	out := os.Getenv("ASW_LIBRARY_OUT")
	for _, source := range Sources() {
		text := source.Outline.Text
		for _, fault := range syntax.Parse(source.Path, text, syntax.Options{}).Diagnostics {
			t.Errorf("%s: %v", source.Path, fault)
		}
		if out == "" {
			continue
		}
		name := strings.ReplaceAll(strings.TrimPrefix(source.Path, "(.NET)/"), "/", ".")
		if err := os.WriteFile(filepath.Join(out, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
