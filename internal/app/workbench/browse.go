package workbench

import (
	"context"
	"errors"

	"artificers-scrollwork/internal/analysis/browse"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/index"
)

// DescribeClass returns what a class declares, and with inherited also what its ancestors do.
func (s *Session) DescribeClass(ctx context.Context, name string, inherited bool) (*browse.Class, error) {
	snapshot, class, err := s.Class(ctx, name)
	if err != nil {
		return nil, err
	}
	detail, err := browse.DescribeClass(snapshot, class, inherited)
	return detail, asNotFound(err)
}

// DescribeMethod returns a method or constructor of a class. line picks among overloads, and 0 takes the first.
func (s *Session) DescribeMethod(ctx context.Context, className, name string, line int) (*browse.MethodDetail, error) {
	snapshot, class, err := s.Class(ctx, className)
	if err != nil {
		return nil, err
	}
	methods, err := s.methods(ctx)
	if err != nil {
		return nil, err
	}
	detail, err := browse.DescribeMethod(snapshot, methods, browse.MethodName{Class: class.Name, Name: name, Line: line})
	return detail, asNotFound(err)
}

// Callers finds what calls a method, which is named as for DescribeMethod.
func (s *Session) Callers(ctx context.Context, className, name string, line int) (browse.Callers, error) {
	snapshot, class, err := s.Class(ctx, className)
	if err != nil {
		return browse.Callers{}, err
	}
	callers, err := browse.FindCallers(ctx, snapshot, browse.MethodName{Class: class.Name, Name: name, Line: line}, s.fileFinder(ctx))
	return callers, asNotFound(err)
}

// Definitions finds where the name at a place in a file is declared. Columns count UTF-16 units from 1.
func (s *Session) Definitions(ctx context.Context, path string, line, column int) ([]browse.Definition, error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return nil, err
	}
	definitions, err := browse.FindDefinitions(snapshot, src.Location{File: path, Line: line}, column)
	return definitions, asNotFound(err)
}

// Source returns the text of a script, of the built-in core or of the library.
func (s *Session) Source(ctx context.Context, path string) (*browse.Source, error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return nil, err
	}
	source, err := browse.ReadSource(snapshot, path)
	return source, asNotFound(err)
}

func asNotFound(err error) error {
	if errors.Is(err, browse.ErrNotFound) {
		return errs.NotFoundf("%w", err)
	}
	return err
}

var methodLists derived[[]index.Member]

func (s *Session) methods(ctx context.Context) ([]index.Member, error) {
	return methodLists.of(ctx, s, func(snapshot *index.Snapshot, _ []index.Member) ([]index.Member, error) {
		return snapshot.Methods(s.ctx)
	})
}

var propertyLists derived[[]index.Member]

// Find returns the classes, members and files whose names best match a few letters.
func (s *Session) Find(ctx context.Context, pattern string, limit int) (browse.Found, error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return browse.Found{}, err
	}
	methods, err := s.methods(ctx)
	if err != nil {
		return browse.Found{}, err
	}
	properties, err := propertyLists.of(ctx, s, func(snapshot *index.Snapshot, _ []index.Member) ([]index.Member, error) {
		return snapshot.Properties(s.ctx)
	})
	return browse.Find(snapshot, browse.Indexed{Methods: methods, Properties: properties}, pattern, limit), err
}

var hookLists derived[[]browse.Hook]

// Hooks lists the ways into the scripts: virtual On methods, events and commands.
func (s *Session) Hooks(ctx context.Context) ([]browse.Hook, error) {
	return hookLists.of(ctx, s, func(snapshot *index.Snapshot, _ []browse.Hook) ([]browse.Hook, error) {
		methods, err := s.methods(ctx)
		if err != nil {
			return nil, err
		}
		return browse.Hooks(snapshot, methods, s.fileFinder(ctx))
	})
}

func (s *Session) fileFinder(ctx context.Context) browse.FileFinder {
	return func(word string) ([]string, error) { return s.filesWith(ctx, word) }
}
