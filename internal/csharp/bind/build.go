package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// checkAgainstBuild notes where the project's build may compile a body differently, or refuse it.
func (b *binder) checkAgainstBuild(part *symbols.Part, body syntax.Body, tooNew []syntax.Diagnostic) {
	file := part.Unit.Source.File()
	for _, region := range file.Unsure {
		if body.Start <= region.Start && region.Start < body.End {
			b.fn.addDiagnostics(part.Diagnostic(region.Start, region.Cause))
		}
	}
	if len(tooNew) > 0 {
		b.fn.addDiagnostics(part.Diagnostic(tooNew[0].Offset, tooNew[0].Message))
	}
}

// isDefined reports whether a preprocessor symbol holds in the file that is being bound.
func (b *binder) isDefined(symbol string) bool {
	if b.fn.Part == nil {
		return slices.Contains(b.defines, symbol)
	}
	file := b.fn.Part.Unit.Source.File()
	if cause := file.UnsureOf(symbol); cause != "" {
		b.fn.addDiagnostics(b.fn.Part.Diagnostic(b.block.Start, cause))
	}
	return file.Defines(symbol, file.ProjectSymbols(b.defines))
}
