package index

import (
	"context"
	"database/sql"
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard"
)

// maxProblemsPerFile bounds the errors that are kept of one file.
const maxProblemsPerFile = 100

// fewFiles is the size of an update whose texts are kept, because the user is working on them.
const fewFiles = 32

// job is one file to read.
type job struct {
	entry shard.File
	old   *File
	force bool
	into  **File

	parsed              bool
	methods, properties []memberRow
}

type memberRow struct {
	declaration, line int
	name              string
	modifiers         syntax.Modifiers
}

// run reads the jobs' files on every core, while this goroutine stores them and drops the removed ones.
func (x *Index) run(ctx context.Context, jobs []job, removed []string, report func(done, total int)) error {
	if len(jobs)+len(removed) == 0 {
		return nil
	}
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	var next atomic.Int64
	finished := make(chan *job, 128)
	for range min(runtime.GOMAXPROCS(0), len(jobs)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(jobs) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				x.read(&jobs[i], len(jobs) <= fewFiles)
				select {
				case finished <- &jobs[i]:
				case <-ctx.Done():
				}
			}
		})
	}
	err := x.db.Write(ctx, func(tx *sql.Tx) error {
		w := newWriter(tx, x.options)
		for _, path := range removed {
			w.remove(path)
		}
		for done := 0; done < len(jobs) && w.err == nil; done++ {
			if report != nil && len(jobs) > fewFiles {
				report(done, len(jobs))
			}
			select {
			case job := <-finished:
				w.store(job)
				job.methods, job.properties = nil, nil
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return w.flush()
	})
	if err != nil {
		return err
	}
	for i := range jobs {
		file := *jobs[i].into
		file.seen = jobs[i].entry
		file.suspect.Store(file.misread.Load())
	}
	return nil
}

func (x *Index) read(j *job, keepText bool) {
	source, err := shard.Source{}, j.entry.Err
	if err == nil {
		source, err = x.shard.ReadSource(j.entry.Path)
	}
	file := &File{Path: j.entry.Path, Part: j.entry.Part, shard: x.shard, hash: hashSource(source)}
	if err != nil {
		file.Errors = []Problem{{File: file.Path, Line: 1, Message: "cannot be read: " + err.Error()}}
		j.entry.ModTime = 0 // mending its permissions does not change its time
		if j.old == nil || !slices.Equal(j.old.Errors, file.Errors) {
			*j.into = file
		}
		return
	}
	if old := j.old; old != nil && !j.force && old.hash == file.hash && len(old.outline) > 0 && !old.misread.Load() {
		return
	}
	j.parsed = true
	j.describe(file, parse(file.Path, source, false))
	if keepText {
		file.text.Store(&source)
	}
	if old := j.old; old != nil && len(file.Errors) > 0 {
		file.lastGood = old.lastGood
		if len(old.Errors) == 0 && old.text.Load() != nil {
			file.lastGood = old
		}
	}
	*j.into = file
}

// describe takes from a tree what the index keeps.
func (j *job) describe(file *File, tree *syntax.File) {
	file.outline = syntax.Outline(tree)
	for _, diagnostic := range tree.Diagnostics[:min(len(tree.Diagnostics), maxProblemsPerFile)] {
		file.Errors = append(file.Errors, Problem{File: file.Path, Line: tree.Line(diagnostic.Offset), Message: diagnostic.Message})
	}
	declaration := 0
	walkTypes(tree.Root, "", func(_ string, decl *syntax.TypeDecl) {
		file.typeLines = binary.AppendUvarint(file.typeLines, uint64(tree.Line(decl.NamePos)))
		for _, member := range decl.Members {
			if member.Explicit != nil || member.Kind != syntax.Method && member.Kind != syntax.Property {
				continue
			}
			row := memberRow{declaration: declaration, line: tree.Line(member.NamePos), name: member.Name, modifiers: member.Modifiers}
			if member.Kind == syntax.Method {
				j.methods = append(j.methods, row)
			} else {
				j.properties = append(j.properties, row)
			}
		}
		declaration++
	})
	file.methods = len(j.methods)
}

// typeLine returns the line of one of the file's type declarations.
func (f *File) typeLine(declaration int) int {
	var line uint64
	for rest, i := f.typeLines, 0; i <= declaration && len(rest) > 0; i++ {
		var size int
		line, size = binary.Uvarint(rest)
		rest = rest[max(size, 1):]
	}
	return int(line)
}
