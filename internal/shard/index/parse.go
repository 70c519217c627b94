package index

import (
	"context"
	"database/sql"
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"artificers-scrollwork/internal/base/src"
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

	parsed bool
	memberRows
}

type memberRows struct{ methods, properties []memberRow }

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
				job.memberRows = memberRows{}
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
		file.mustRead.Store(file.misread.Load())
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
		at := src.Location{File: file.Path, Line: 1}
		file.Errors = []Problem{{Location: at, Message: "cannot be read: " + err.Error()}}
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
	j.memberRows = file.describe(parse(file.Path, source, false))
	if keepText {
		file.text.Store(&source)
	}
	file.rememberLastGood(j.old, j.old != nil && j.old.text.Load() != nil)
	*j.into = file
}

// describe fills in what the index keeps of a tree, and returns the rows of its members.
func (f *File) describe(tree *syntax.File) (rows memberRows) {
	f.outline = syntax.Outline(tree)
	for _, diagnostic := range tree.Diagnostics[:min(len(tree.Diagnostics), maxProblemsPerFile)] {
		problem := Problem{Location: tree.At(diagnostic.Offset).Location(), Message: diagnostic.Message}
		problem.Column = tree.Column(diagnostic.Offset)
		if diagnostic.Code != 0 {
			problem.Code = diagnostic.Code.String()
		}
		f.Errors = append(f.Errors, problem)
	}
	declaration := 0
	walkTypes(tree.Root, "", func(_ string, decl *syntax.TypeDecl) {
		f.typeLines = binary.AppendUvarint(f.typeLines, uint64(tree.Line(decl.NamePos)))
		for _, member := range decl.Members {
			if member.Explicit != nil || member.Kind != syntax.Method && member.Kind != syntax.Property {
				continue
			}
			row := memberRow{declaration, tree.Line(member.NamePos), member.Name, member.Modifiers}
			if member.Kind == syntax.Method {
				rows.methods = append(rows.methods, row)
			} else {
				rows.properties = append(rows.properties, row)
			}
		}
		declaration++
	})
	f.methods = len(rows.methods)
	return rows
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
