package src

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestLinesAndColumnsCountAsEditorsDo(t *testing.T) {
	f := &File{Path: "A.cs", Text: "a\r\nb\rc\n😀é x\n"}
	for word, want := range map[string][2]int{"a": {1, 1}, "b": {2, 1}, "c": {3, 1}, "é": {4, 3}, "x": {4, 5}} {
		offset := int32(strings.Index(f.Text, word))
		if got := [2]int{f.Line(offset), f.Column(offset)}; got != want {
			t.Errorf("%s is at %v, want %v", word, got, want)
		}
	}
	if got := f.LineSpan(4).Text(); got != "😀é x" {
		t.Errorf("line 4 is %q", got)
	}
	if got := f.Offset(1, 99); got != 1 {
		t.Errorf("a column past the end of line 1 is at %d, want 1", got)
	}
	if got := f.Offset(99, 1); int(got) != len(f.Text) {
		t.Errorf("a line past the end is at %d", got)
	}
	if got := (Span{}).Location(); got != (Location{}) {
		t.Errorf("the zero span is at %v", got)
	}
}

func TestAnOffsetSurvivesTheTripThroughLineAndColumn(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(1, 1)), []string{"a", "é", "😀", "\t", "\n", "\r", "\r\n"}
	for range 200 {
		f := &File{}
		for range 20 {
			f.Text += pieces[random.IntN(len(pieces))]
		}
		for i := range f.Text {
			offset := int32(i)
			isInsideLineEnd := strings.HasSuffix(f.Text[:i+1], "\r\n")
			if got := f.Offset(f.Line(offset), f.Column(offset)); got != offset && !isInsideLineEnd {
				t.Fatalf("in %q, %d comes back as %d", f.Text, offset, got)
			}
		}
	}
}
