package boot

import (
	"slices"
	"sync"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Prefetch parses the files that a boot is sure to need. It is meant to run beside the boot, on another goroutine.
func Prefetch(sources []*symbols.Source) {
	var group sync.WaitGroup
	for _, source := range sources {
		if source.Origin == symbols.Core {
			group.Go(func() { source.File() })
		}
	}
	group.Wait()
	// The boot goes forwards, so going backwards keeps the two from waiting for the same file.
	for _, source := range slices.Backward(sources) {
		if source.Origin == symbols.Scripts && declaresStartupMethod(source.Outline) {
			source.File()
		}
	}
}

func declaresStartupMethod(outline *syntax.File) (isFound bool) {
	if outline != nil && outline.Root != nil {
		outline.Root.EachType(func(decl *syntax.TypeDecl) {
			isFound = isFound || slices.ContainsFunc(decl.Members, dialect.IsStartup)
		})
	}
	return isFound
}
