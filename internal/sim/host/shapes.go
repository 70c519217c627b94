package host

import (
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/syntax"
)

// shapes remembers what was made of some functions' bodies, for as long as their files stay the same.
// A member that is replaced for speed must first be seen to have the body that the replacement stands for.
type shapes[T any] map[*interp.Func]shape[T]

type shape[T any] struct {
	file *syntax.File
	made T
}

// of gives read a function's body without its spaces, unless it has done so before.
func (s shapes[T]) of(f *interp.Func, read func(written string) T) T {
	known, file := s[f], f.Part.Unit.Source.File()
	if known.file != file {
		body := f.Body()
		known = shape[T]{file, read(strings.Join(strings.Fields(file.Text[body.Start:body.End]), ""))}
		s[f] = known
	}
	return known.made
}
