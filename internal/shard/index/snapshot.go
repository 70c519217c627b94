package index

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/builtin"
	"artificers-scrollwork/internal/shard/dialect"
)

// Snapshot is the shard's scripts at one moment. It never changes, and is safe from any goroutine.
type Snapshot struct {
	Shard *shard.Shard

	*common
	version int64
	files   []*File // sorted by path

	table       func() classTable
	classes     func() []Class
	byName      func() map[string][]int
	compilation func() *model.Compilation
	checking    func() *model.Compilation
	lastGood    func() *Snapshot
	references  *references
	spare       *model.Spare // of a series of overlays
}

// classTable is the classes of some outlines, and the digest of those outlines.
type classTable struct {
	digest string
	rows   []classRow
}

// lastVersion is shared by all indexes, so that versions keep rising when a shard's index is opened again.
var lastVersion atomic.Int64

// newSnapshot leaves the table for its caller to set.
func newSnapshot(shared *common, version int64, files []*File) *Snapshot {
	s := &Snapshot{Shard: shared.shard, common: shared, version: version, files: files}
	s.classes = sync.OnceValue(s.listClasses)
	s.byName = sync.OnceValue(s.classesByName)
	s.compilation = sync.OnceValue(s.compile)
	s.checking = sync.OnceValue(s.compileForChecking)
	s.lastGood = sync.OnceValue(s.lastGoodSnapshot)
	return s
}

// snapshot takes the classes from the last snapshot or from the database if it can, and else resolves and stores them.
func (x *Index) snapshot(ctx context.Context, files []*File, force bool) (s *Snapshot, err error) {
	s = newSnapshot(x.common, lastVersion.Add(1), files)
	s.references = x.references
	if !force && x.current != nil && s.keepsOutlinesOf(x.current) {
		s.inheritClasses(x.current)
		return s, nil
	}
	table := classTable{digest: outlineDigest(files, x.options)}
	s.table = func() classTable { return table }
	if !force {
		table.rows, err = x.loadClasses(ctx, table.digest)
		if err != nil || table.rows != nil {
			return s, err
		}
	}
	table.rows = s.resolveClasses()
	return s, x.storeClasses(ctx, table.digest, table.rows)
}

func (s *Snapshot) keepsOutlinesOf(before *Snapshot) bool {
	return model.Diff(before.Compilation(), s.Compilation()).KeepsOutlines()
}

// inheritClasses takes over the classes of a snapshot with the same outlines. Only their lines can have moved.
func (s *Snapshot) inheritClasses(before *Snapshot) {
	table := before.table()
	moved := map[string]*File{}
	for i, file := range s.files {
		if !bytes.Equal(file.typeLines, before.files[i].typeLines) {
			moved[file.Path] = file
		}
	}
	classes := before.Classes()
	if len(moved) > 0 {
		classes = slices.Clone(classes)
		for i := range classes {
			if file := moved[classes[i].File]; file != nil {
				classes[i].Line = file.typeLine(int(table.rows[i].declaration))
			}
		}
	}
	s.table = func() classTable { return table }
	s.classes = func() []Class { return classes }
}

func outlineDigest(files []*File, options int64) string {
	digest := sha256.New()
	fmt.Fprint(digest, options)
	var line []byte
	for _, file := range files {
		line = append(append(append(line[:0], file.Path...), 0, byte(file.Part)), file.outline...)
		digest.Write(line)
	}
	return hex.EncodeToString(digest.Sum(nil))
}

// Files lists the files of the scripts and the core, sorted by path.
func (s *Snapshot) Files() []*File {
	return slices.DeleteFunc(slices.Clone(s.files), func(f *File) bool { return f.Part == shard.ReferencePart })
}

// File finds a file of any part by its path, or returns nil.
func (s *Snapshot) File(path string) *File {
	if i, ok := s.position(path); ok {
		return s.files[i]
	}
	return nil
}

func (s *Snapshot) position(path string) (int, bool) {
	byPath := func(f *File, path string) int { return strings.Compare(f.Path, path) }
	return slices.BinarySearchFunc(s.files, path, byPath)
}

// Digest changes whenever the text of any file does. It is a key for what is derived from the scripts.
func (s *Snapshot) Digest() string {
	digest := sha256.New()
	for _, file := range s.files {
		fmt.Fprintf(digest, "%x,", file.hash)
	}
	return s.table().digest[:16] + hex.EncodeToString(digest.Sum(nil)[:8])
}

// Summary counts the files, types, methods and errors.
func (s *Snapshot) Summary() Summary {
	summary := Summary{Types: len(s.table().rows), Errors: []Problem{}}
	for _, file := range s.Files() {
		summary.Files++
		summary.Methods += file.methods
		summary.Errors = append(summary.Errors, file.Errors...)
	}
	return summary
}

// Compilation returns the program: the library, the built-in core if the shard has none, and every file.
func (s *Snapshot) Compilation() *model.Compilation { return s.compilation() }

// Runnable is Compilation, except that a file which an edit has broken is replaced by its last good version.
func (s *Snapshot) Runnable() *model.Compilation { return s.lastGood().Compilation() }

// HeldBack lists the errors of the files whose last good version Runnable gives.
func (s *Snapshot) HeldBack() []Problem {
	problems := []Problem{}
	for _, file := range s.files {
		if file.lastGood != nil {
			problems = append(problems, file.Errors...)
		}
	}
	return problems
}

func (s *Snapshot) compile() *model.Compilation {
	files := s.files
	own := make([]*symbols.Source, len(files))
	var workers sync.WaitGroup
	for worker, count := 0, runtime.GOMAXPROCS(0); worker < count; worker++ {
		workers.Go(func() {
			for i := worker; i < len(files); i += count {
				own[i] = files[i].Source()
			}
		})
	}
	supplied := s.suppliedSources()
	workers.Wait()
	compilation := model.New(slices.Concat(supplied, own), s.Shard.Defines)
	compilation.Version = s.version
	compilation.Checking = s.Checking
	return compilation
}

// suppliedSources lists the sources that are not on disk. Each is the same *Source in every snapshot.
func (s *Snapshot) suppliedSources() []*symbols.Source {
	declaresMobile := func(f *File) bool { return slices.Contains(f.TypeNames(), dialect.Mobile) }
	if s.Shard.Core != "" || slices.ContainsFunc(s.files, declaresMobile) {
		return slices.Concat(bcl.Sources(), s.usings())
	}
	return slices.Concat(bcl.Sources(), builtInSources(), s.usings())
}

// generatedUsings stands in for the files of global usings that the SDK writes for the scripts and the core.
func generatedUsings(s *shard.Shard) []*symbols.Source {
	var sources []*symbols.Source
	for i, project := range s.MainProjects() {
		if len(project.Usings) > 0 {
			text := "global using " + strings.Join(project.Usings, ";\nglobal using ") + ";"
			tree := syntax.Parse(fmt.Sprintf("%sGlobalUsings%d.cs", BuiltInFolder, i), text, syntax.Options{})
			sources = append(sources, &symbols.Source{Path: tree.Path, Origin: origins[project.Part], Outline: tree})
		}
	}
	return sources
}

// BuiltInFolder starts the path of each file of the built-in core.
const BuiltInFolder = "(built-in)/"

var builtInSources = sync.OnceValue(func() []*symbols.Source {
	var sources []*symbols.Source
	files := builtin.Files()
	_ = fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, _ error) error { // embedded files cannot fail
		if shard.IsSource(path) {
			data, _ := fs.ReadFile(files, path)
			tree := syntax.Parse(BuiltInFolder+path, string(data), syntax.Options{SkipBodies: true})
			sources = append(sources, &symbols.Source{Path: tree.Path, Origin: symbols.BuiltIn, Outline: tree})
		}
		return nil
	})
	return sources
})
