package bcl

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/syntax"
)

func TestExpand(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"no block", "no block"},
		{"a //each X: 1 | 2\n$X,//end b", "a 1,2, b"},
		{"//each X Y: 1 2\n  //  | a b c\n[$X=$Y]//end", "[1=2][a=b c]"},
		{"//each X: a | b\n//each Y: 1 | 2\n$X$Y //end;//end", "a1 a2 ;b1 b2 ;"},
	} {
		if got := expand(c.text); got != c.want {
			t.Errorf("expand(%q) = %q, want %q", c.text, got, c.want)
		}
	}
}

// The library is ordinary C# but for the numeric families, and no linter reads it.
func TestSourcesKeepToTheStyle(t *testing.T) {
	numeric := strings.Fields(`sbyte byte short ushort int uint long ulong char float double decimal
		SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Char Single Double Decimal`)
	paths, err := fs.Glob(lib, libraryFiles)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s: %v", libraryFiles, err)
	}
	for _, path := range paths {
		data, err := lib.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(data), "\n") {
			if width := utf8.RuneCountInString(line); width > 120 {
				t.Errorf("%s:%d: the line has %d columns", path, i+1, width)
			}
		}
		for _, block := range strings.Split(string(data), blockStart)[1:] {
			names, rows, _ := cutHeader(block)
			for _, row := range rows {
				if len(row) != len(names) || !slices.Contains(numeric, row[0]) {
					t.Errorf("%s: the row %q should be a numeric type and fill the columns %q", path, row, names)
				}
			}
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
