package index

import (
	"slices"
	"sync"
	"sync/atomic"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/assemblies"
)

// references is what a shard is compiled against. Snapshots share it until one of its files changes.
// It is loaded when first needed, since most commands never ask whether the shard compiles.
type references struct {
	get    func() *assemblies.Set
	loaded atomic.Pointer[assemblies.Set]
}

// refreshReferences replaces the references if they were loaded from files that have changed since.
func (x *Index) refreshReferences() {
	if x.references != nil {
		if set := x.references.loaded.Load(); set == nil || set.IsCurrent() {
			return
		}
	}
	next := &references{}
	next.get = sync.OnceValue(func() *assemblies.Set {
		next.loaded.Store(x.dlls.Load(x.shard))
		return next.loaded.Load()
	})
	x.references = next
}

// Checking returns the program as the real compiler sees it: with the signatures of .NET and of the shard's DLLs in
// place of our own library. It finds compile errors, and cannot be run. It shares the shard's sources with Compilation.
func (s *Snapshot) Checking() *model.Compilation { return s.checking() }

func (s *Snapshot) compileForChecking() *model.Compilation {
	set := s.references.get()
	own := s.Compilation().Sources[len(bcl.Sources()):]
	gaps := set.Gaps
	gaps.HasNoCore = slices.ContainsFunc(own, func(each *symbols.Source) bool { return each.Origin == symbols.BuiltIn })
	compilation := model.NewChecking(slices.Concat(set.Sources, own), gaps)
	compilation.Defines = s.Shard.Defines
	compilation.Version = s.version
	compilation.Spare = s.spare
	return compilation
}

// CheckingNotes says what Checking lacks, as clauses for the user. It is empty when nothing is lacking.
func (s *Snapshot) CheckingNotes() []string {
	if s.Checking().Gaps.HasNoCore {
		return []string{"the folder has no server core, so what the rest of the shard declares is not known"}
	}
	return s.references.get().Notes
}

// ReferencesFingerprint changes whenever a DLL or a package does, which Digest does not cover.
func (s *Snapshot) ReferencesFingerprint() string { return s.references.get().Fingerprint() }
