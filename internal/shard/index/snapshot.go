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

	"artificers-scrollwork/internal/base/store"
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

	db      *store.DB
	version int64
	files   []*File // sorted by path
	shape   string  // a digest of every outline
	rows    []classRow

	classes               func() []Class
	supplied              func() []*symbols.Source
	byName                func() map[string][]int
	compilation, runnable func() *model.Compilation
}

// lastVersion is shared by all indexes, so that versions keep rising when a shard's index is opened again.
var lastVersion atomic.Int64

func (x *Index) snapshot(ctx context.Context, files []*File, force bool) (s *Snapshot, err error) {
	s = &Snapshot{Shard: x.shard, db: x.db, version: lastVersion.Add(1), files: files}
	s.classes, s.supplied, s.byName = sync.OnceValue(s.listClasses), sync.OnceValue(s.suppliedSources), sync.OnceValue(s.nameClasses)
	s.compilation, s.runnable = sync.OnceValue(func() *model.Compilation { return s.compile(s.files) }), sync.OnceValue(s.compileRunnable)
	if before := x.current; !force && before != nil && slices.EqualFunc(before.files, files, haveOneOutline) {
		s.inheritClasses(before)
		return s, nil
	}
	s.shape = shapeOf(files, x.options)
	if !force {
		s.rows, err = x.loadClasses(ctx, s.shape)
		if err != nil || s.rows != nil {
			return s, err
		}
	}
	s.rows = resolveClasses(s.Compilation().NewView().Universe) // not the shared view, which would stay in memory
	return s, x.storeClasses(ctx, s.shape, s.rows)
}

func haveOneOutline(a, b *File) bool {
	return a == b || a.Path == b.Path && a.Part == b.Part && bytes.Equal(a.outline, b.outline)
}

// inheritClasses takes over the classes of a snapshot with the same outlines, as after most saves. Only lines can have moved.
func (s *Snapshot) inheritClasses(before *Snapshot) {
	s.shape, s.rows = before.shape, before.rows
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
				classes[i].Line = file.typeLine(int(s.rows[i].declaration))
			}
		}
	}
	s.classes = func() []Class { return classes }
}

func shapeOf(files []*File, options int64) string {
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
	return slices.BinarySearchFunc(s.files, path, func(f *File, path string) int { return strings.Compare(f.Path, path) })
}

// Digest changes whenever the text of any file does. It is a key for what is derived from the scripts.
func (s *Snapshot) Digest() string {
	digest := sha256.New()
	for _, file := range s.files {
		fmt.Fprintf(digest, "%x,", file.hash)
	}
	return s.shape[:16] + hex.EncodeToString(digest.Sum(nil)[:8])
}

// Summary counts the files, types, methods and errors.
func (s *Snapshot) Summary() Summary {
	summary := Summary{Types: len(s.rows), Errors: []Problem{}}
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
func (s *Snapshot) Runnable() *model.Compilation { return s.runnable() }

func (s *Snapshot) compileRunnable() *model.Compilation {
	if len(s.HeldBack()) == 0 {
		return s.Compilation()
	}
	files := slices.Clone(s.files)
	for i, file := range files {
		if file.lastGood != nil {
			files[i] = file.lastGood
		}
	}
	return s.compile(files)
}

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

func (s *Snapshot) compile(files []*File) *model.Compilation {
	own := make([]*symbols.Source, len(files))
	var workers sync.WaitGroup
	for worker, count := 0, runtime.GOMAXPROCS(0); worker < count; worker++ {
		workers.Go(func() {
			for i := worker; i < len(files); i += count {
				own[i] = files[i].Source()
			}
		})
	}
	supplied := s.supplied()
	workers.Wait()
	compilation := model.New(slices.Concat(supplied, own), s.Shard.Defines)
	compilation.Version = s.version
	return compilation
}

// suppliedSources lists what asw brings itself.
func (s *Snapshot) suppliedSources() []*symbols.Source {
	declaresMobile := func(f *File) bool { return slices.Contains(f.typeNames(), dialect.Mobile) }
	if s.Shard.Core != "" || slices.ContainsFunc(s.files, declaresMobile) {
		return slices.Concat(bcl.Sources(), s.generatedUsings())
	}
	return slices.Concat(bcl.Sources(), builtInSources(), s.generatedUsings())
}

// generatedUsings stands in for the files of global usings that the SDK writes for the scripts and the core.
func (s *Snapshot) generatedUsings() []*symbols.Source {
	var sources []*symbols.Source
	for i, project := range s.Shard.MainProjects() {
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

// Member is a method or a property, as the index has it.
type Member struct {
	Class, Name, File string
	Line              int
	Modifiers         syntax.Modifiers
}

// Methods lists the methods of the scripts and the core, without reading a source file.
func (s *Snapshot) Methods(ctx context.Context) ([]Member, error) { return s.members(ctx, "methods") }

// Properties lists the properties of the scripts and the core, without reading a source file.
func (s *Snapshot) Properties(ctx context.Context) ([]Member, error) {
	return s.members(ctx, "properties")
}

func (s *Snapshot) members(ctx context.Context, table string) ([]Member, error) {
	type row struct {
		Member
		declaration int
	}
	rows, err := store.Query(ctx, s.db, func(r *row) []any { return []any{&r.File, &r.declaration, &r.Name, &r.Line, &r.Modifiers} },
		"SELECT path, declaration, name, line, modifiers FROM files CROSS JOIN "+table+" ON file = id ORDER BY path, position")
	members := make([]Member, 0, len(rows))
	var path string
	var classes []string
	for _, r := range rows {
		if r.File != path {
			path, classes = r.File, nil
			if file := s.File(path); file != nil && file.Part != shard.ReferencePart {
				classes = file.typeNames()
			}
		}
		if r.declaration >= 0 && r.declaration < len(classes) { // the table may be ahead of this snapshot
			r.File, r.Class = path, classes[r.declaration]
			members = append(members, r.Member)
		}
	}
	return members, err
}
