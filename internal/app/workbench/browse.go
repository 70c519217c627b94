package workbench

import (
	"context"

	"artificers-scrollwork/internal/analysis/browse"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/index"
)

// Browse answers questions about the scripts' declarations, without running any.
type Browse struct {
	scripts *Scripts
	tasks   *tasks

	methods    perSnapshot[[]index.Member]
	properties perSnapshot[[]index.Member]
	hooks      perSnapshot[[]browse.Hook]
}

// Class returns what a class declares, and with inherited also what its ancestors do.
func (b *Browse) Class(ctx context.Context, name string, inherited bool) (*browse.Class, error) {
	snapshot, class, err := b.scripts.Class(ctx, name)
	if err != nil {
		return nil, err
	}
	return browse.DescribeClass(snapshot, class, inherited)
}

// Method returns a method or constructor of a class. line picks among overloads, and 0 takes the first.
func (b *Browse) Method(ctx context.Context, className, name string, line int) (*browse.MethodDetail, error) {
	snapshot, class, err := b.scripts.Class(ctx, className)
	if err != nil {
		return nil, err
	}
	methods, err := b.methodsOf(snapshot)
	if err != nil {
		return nil, err
	}
	method := browse.MethodName{Class: class.Name, Name: name, Line: line}
	return browse.DescribeMethod(snapshot, methods, method)
}

// Callers finds what calls a method, which is named as for Method.
func (b *Browse) Callers(ctx context.Context, className, name string, line int) (browse.Callers, error) {
	snapshot, class, err := b.scripts.Class(ctx, className)
	if err != nil {
		return browse.Callers{}, err
	}
	method := browse.MethodName{Class: class.Name, Name: name, Line: line}
	return browse.FindCallers(ctx, snapshot, method)
}

// Definitions finds where the name at a place in a file is declared. Columns count UTF-16 units from 1.
func (b *Browse) Definitions(ctx context.Context, path string, line, column int) ([]browse.Definition, error) {
	snapshot, err := b.scripts.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return browse.FindDefinitions(snapshot, src.Location{File: path, Line: line}, column)
}

// References finds the uses of the name at a place in a file.
func (b *Browse) References(ctx context.Context, at browse.NamePlace) (browse.References, error) {
	snapshot, err := b.scripts.Snapshot(ctx)
	if err != nil {
		return browse.References{}, err
	}
	return browse.FindReferences(ctx, snapshot, at)
}

// Source returns the text of a script, of the built-in core or of the library.
func (b *Browse) Source(ctx context.Context, path string) (*browse.Source, error) {
	snapshot, err := b.scripts.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return browse.ReadSource(snapshot, path)
}

// Find returns the classes, members and files whose names best match a few letters.
func (b *Browse) Find(ctx context.Context, pattern string, limit int) (browse.Found, error) {
	snapshot, err := b.scripts.Snapshot(ctx)
	if err != nil {
		return browse.Found{}, err
	}
	methods, err := b.methodsOf(snapshot)
	if err != nil {
		return browse.Found{}, err
	}
	properties, err := b.propertiesOf(snapshot)
	return browse.Find(snapshot, browse.Indexed{Methods: methods, Properties: properties}, pattern, limit), err
}

// Hooks lists the ways into the scripts: virtual On methods, events and commands.
func (b *Browse) Hooks(ctx context.Context) ([]browse.Hook, error) {
	snapshot, err := b.scripts.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	return b.hooks.get(snapshot, func() ([]browse.Hook, error) {
		methods, err := b.methodsOf(snapshot)
		if err != nil {
			return nil, err
		}
		return browse.Hooks(snapshot, methods), nil
	})
}

// methodsOf loads under the session's context, so that the next keystroke does not cancel it.
func (b *Browse) methodsOf(snapshot *index.Snapshot) ([]index.Member, error) {
	return b.methods.get(snapshot, func() ([]index.Member, error) { return snapshot.Methods(b.tasks.ctx) })
}

func (b *Browse) propertiesOf(snapshot *index.Snapshot) ([]index.Member, error) {
	return b.properties.get(snapshot, func() ([]index.Member, error) { return snapshot.Properties(b.tasks.ctx) })
}
