package src

import (
	"strings"
	"testing"
)

func TestInsertedLinesEndAsTheirNeighboursDo(t *testing.T) {
	f := &File{Path: "A.cs", Text: "a\r\nb\nc\rd"}
	var edits []Edit
	for _, word := range []string{"d", "c", "b", "a", "a"} {
		edits = append(edits, Edit{f.At(int32(strings.Index(f.Text, word))), "x\r\n"})
	}
	got, err := f.Apply(edits)
	if want := "x\r\na\r\nx\nb\nx\rc\rx\rd"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestEditsThatOverlapOrLeaveTheFileAreRefused(t *testing.T) {
	f := &File{Path: "A.cs", Text: "abcdef"}
	for name, edits := range map[string][]Edit{
		"overlap": {{Span{f, 0, 3}, "x"}, {Span{f, 2, 4}, "y"}},
		"inside":  {{Span{f, 0, 3}, "x"}, {f.At(1), "y"}},
		"outside": {{Span{f, 5, 7}, "x"}},
	} {
		if _, err := f.Apply(edits); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	got, err := f.Apply([]Edit{{Span{f, 0, 3}, "x"}, {f.At(0), "1"}, {f.At(3), "2"}, {f.At(0), "0"}})
	if got != "10x2def" || err != nil {
		t.Errorf("edits that only touch give %q, %v", got, err)
	}
}

func TestAnEditInResultsHasLinesAndColumns(t *testing.T) {
	f := &File{Path: "A.cs", Text: "a\r\né bad\r\nc"}
	got := Edit{Span{f, 6, 12}, "x\ny"}.Result()
	want := TextEdit{Location{"A.cs", 2}, 3, 3, 2, "bad\r\nc", "x\r\ny"}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEditToReplacesWholeLines(t *testing.T) {
	for _, each := range [][4]string{
		{"a\r\nbé\r\nc", "a\r\nbè\r\nc", "bé\r\n", "bè\r\n"},
		{"a\rb\rc\rd", "a\rb\rcc\rd", "c\r", "cc\r"},
		{"a\nb\rc", "a\nb\r\nc", "b\rc", "b\r\nc"},
		{"", "a", "", "a"},
	} {
		if e := (&File{Text: each[0]}).EditTo(each[1]); e.Text() != each[2] || e.New != each[3] {
			t.Errorf("%q: %q becomes %q", each, e.Text(), e.New)
		}
	}
}
