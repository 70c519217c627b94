package server

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/analysis/browse"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/index"
)

// MethodQuery picks out a method.
type MethodQuery struct {
	Class  string `query:"class" required:"true"`
	Method string `query:"method" required:"true" doc:".ctor for a constructor"`
	Line   int    `query:"line" doc:"the overload nearest to this line"`
}

// fileInput names a file by its path from the shard's root.
type fileInput struct {
	File string `query:"file" required:"true"`
}

func getIndex(ctx context.Context, session *workbench.Session, _ *struct{}) (index.Summary, error) {
	snapshot, err := session.Scripts.Snapshot(ctx)
	if err != nil {
		return index.Summary{}, err
	}
	return snapshot.Summary(), nil
}

func reindex(_ context.Context, session *workbench.Session, in *struct {
	Force bool `query:"force" doc:"parse unchanged files too"`
}) (index.Summary, error) {
	return session.Scripts.Reindex(in.Force)
}

func listClasses(ctx context.Context, session *workbench.Session, in *struct {
	Kind    string `query:"kind" enum:"gump,mobile,item"`
	Extends string `query:"extends" doc:"only what inherits from, or implements, the type of this full name"`
}) ([]index.Class, error) {
	snapshot, err := session.Scripts.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	if in.Extends == "" {
		return snapshot.ClassesOf(in.Kind), nil
	}
	return slices.DeleteFunc(snapshot.Descendants(in.Extends), func(c index.Class) bool { return !c.Is(in.Kind) }), nil
}

func getClass(ctx context.Context, session *workbench.Session, in *struct {
	Class     string `query:"class" required:"true" doc:"a full name, or an unambiguous short one"`
	Inherited bool   `query:"inherited" doc:"list inherited members too"`
}) (*browse.Class, error) {
	return session.Browse.Class(ctx, in.Class, in.Inherited)
}

func getMethod(ctx context.Context, session *workbench.Session, in *struct {
	MethodQuery
	Signature string `query:"signature" doc:"of an overload; if there is such a one, it wins over line"`
}) (*browse.MethodDetail, error) {
	nearest, err := session.Browse.Method(ctx, in.Class, in.Method, in.Line)
	if err != nil {
		return nil, err
	}
	for _, overload := range nearest.Overloads {
		if overload.Signature == in.Signature && nearest.Signature != in.Signature {
			return session.Browse.Method(ctx, in.Class, in.Method, overload.Line)
		}
	}
	return nearest, nil
}

func listCallers(ctx context.Context, session *workbench.Session, in *MethodQuery) (browse.Callers, error) {
	return session.Browse.Callers(ctx, in.Class, in.Method, in.Line)
}

func getSource(ctx context.Context, session *workbench.Session, in *fileInput) (*browse.Source, error) {
	return session.Browse.Source(ctx, in.File)
}

func findDefinition(ctx context.Context, session *workbench.Session, in *struct {
	File   string `query:"file" required:"true"`
	Line   int    `query:"line" required:"true" minimum:"1"`
	Column int    `query:"column" required:"true" minimum:"1" doc:"in UTF-16 units"`
}) ([]browse.Definition, error) {
	return session.Browse.Definitions(ctx, in.File, in.Line, in.Column)
}

func findReferences(ctx context.Context, session *workbench.Session, in *struct {
	File   string `query:"file" required:"true"`
	Line   int    `query:"line" required:"true" minimum:"1"`
	Column int    `query:"column" minimum:"0" doc:"in UTF-16 units; without it, the member or type declared on the line"`
	Name   string `query:"name" doc:"picks among the declarations on the line"`
}) (browse.References, error) {
	return session.Browse.References(ctx, browse.NamePlace(*in))
}

func findNames(ctx context.Context, session *workbench.Session, in *struct {
	Query string `query:"q" maxLength:"1000"`
	Limit int    `query:"limit" default:"20" minimum:"1" maximum:"500" doc:"of each kind"`
}) (browse.Found, error) {
	return session.Browse.Find(ctx, in.Query, in.Limit)
}

func listHooks(ctx context.Context, session *workbench.Session, _ *struct{}) ([]browse.Hook, error) {
	hooks, err := session.Browse.Hooks(ctx)
	hooks = slices.Clone(hooks)
	for i := range hooks {
		hooks[i].Handlers = nil
	}
	return hooks, err
}

func getHook(ctx context.Context, session *workbench.Session, in *struct {
	ID string `query:"id" required:"true"`
}) (*browse.Hook, error) {
	hooks, err := session.Browse.Hooks(ctx)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(hooks, func(hook browse.Hook) bool { return hook.ID == in.ID }); i >= 0 {
		return &hooks[i], nil
	}
	return nil, errs.NotFoundf("the scripts have no hook %s", in.ID)
}
