package wire

import (
	"slices"
	"testing"
)

func FuzzCommandsOf(f *testing.F) {
	f.Add("{ page 0 }{ tooltip 1 @a } b@ }{ nomove }")
	f.Fuzz(func(t *testing.T, text string) {
		last := -1
		for start := range commandsOf(text) {
			if start <= last || text[start] != '{' {
				t.Fatalf("a command starts at %d, after one at %d", start, last)
			}
			last = start
		}
	})
}

func TestCommandsOf(t *testing.T) {
	var got []string
	for _, command := range commandsOf("{ page 0 }{ tooltip 1 @a } b@ }{ gumppic 1 2 3 }{ itemproperty 4 }{ cut") {
		got = append(got, command)
	}
	if want := []string{"page 0", "tooltip 1 @a } b@", "gumppic 1 2 3", "itemproperty 4"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
