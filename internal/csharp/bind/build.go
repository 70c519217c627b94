package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// relyOnBuild records where the project's build may compile a body in another way than it was read, or not at all.
func (b *binder) relyOnBuild(part *symbols.Part, body syntax.Body, parsed syntax.Node) {
	file := part.Unit.Source.File()
	for _, region := range file.Unsure {
		if body.Start <= region.Start && region.Start < body.End {
			b.fn.rely(&symbols.Flaw{Part: part, Pos: region.Start, Message: region.Cause})
		}
	}
	if problem, found := file.TooNew(parsed); found {
		b.fn.rely(&symbols.Flaw{Part: part, Pos: problem.Offset, Message: problem.Message})
	}
}

// isDefined reports whether a preprocessor symbol holds in the file that is being bound.
func (b *binder) isDefined(symbol string) bool {
	if b.fn.Part == nil {
		return slices.Contains(b.defines, symbol)
	}
	file := b.fn.Part.Unit.Source.File()
	if cause := file.UnsureOf(symbol); cause != "" {
		b.fn.rely(&symbols.Flaw{Part: b.fn.Part, Pos: b.block.Start, Message: cause})
	}
	return file.Defines(symbol, file.ProjectSymbols(b.defines))
}
