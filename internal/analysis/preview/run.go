package preview

import (
	"context"
	"errors"
	"maps"
	"slices"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// maxReplies bounds the presses of one request.
const maxReplies = 100

// Run constructs a gump, has it lay itself out, and then answers it with each reply in turn.
// An exception in a script is part of the result; a wrong request is an error that wraps errs.ErrBadRequest.
func Run(ctx context.Context, rev sim.Revision, request Request) (*Result, error) {
	if len(request.Replies) > maxReplies {
		return nil, errs.BadInputf("a request may have at most %d replies", maxReplies)
	}
	result, err := run(ctx, rev, request)
	if err != nil || !mayNeedLogin(request, result) {
		return result, err
	}
	request.Set = maps.Collect(maps.All(request.Set))
	request.Set[sim.PlayerKey] = sim.LoggedIn
	second, err := run(ctx, rev, request)
	if err != nil && !errors.Is(err, errs.ErrBadRequest) {
		return nil, err
	}
	if err == nil {
		result.Uses = append(result.Uses, second.Uses...)
		second.Uses = result.Uses
	}
	if err == nil && second.Exception == nil {
		for i := range second.Inputs {
			second.Inputs[i].IsSet = second.Inputs[i].IsSet && second.Inputs[i].Key != sim.PlayerKey
		}
		return second, nil
	}
	return result, nil
}

// mayNeedLogin reports whether a gump failed on something that a shard may give each player at login.
// A request that asks for the stand-in by name gets the fresh one.
func mayNeedLogin(request Request, result *Result) bool {
	_, isChosen := request.Set[sim.PlayerKey]
	metNull := result.Exception != nil && result.Exception.Type == "System.NullReferenceException"
	return metNull && result.hadPlayer && !isChosen && !slices.Contains(slices.Collect(maps.Values(request.Set)), "?")
}

func run(ctx context.Context, rev sim.Revision, request Request) (*Result, error) {
	result := &Result{Class: request.Class, Ctor: request.Ctor, Shown: request.Class, Messages: []Message{}}
	options := sim.Options{Class: request.Class, Set: request.Set, Preset: request.Preset, KeepCalls: request.Stacks}
	if request.KeepsUses {
		options.Coverage = &sim.Coverage{}
	}
	report, err := rev.Run(ctx, options, func(r *sim.Run) error {
		ctor, err := chooseConstructor(r.Class, result)
		if err != nil {
			return err
		}
		opened, isComplete := r.OpenGump(ctor)
		result.hadPlayer = r.HadPlayer()
		if isComplete {
			err = answer(r, request, result)
		}
		opened = show(r, opened, request, result)
		result.Layout = opened.Layout
		if request.Stacks {
			result.Origins = origin.Trace(r, opened)
		}
		r.NoteShown(result.Layout.Commands, result.Layout.Strings, result.Messages)
		return err
	})
	if err != nil {
		return nil, err
	}
	result.Report = report
	if request.KeepsUses {
		startup, err := rev.Boot(ctx)
		if err != nil {
			return nil, err
		}
		result.Uses, result.StartupUses = options.Coverage.Keys(), startup.Keys()
	}
	return result, nil
}

func chooseConstructor(class *symbols.Type, result *Result) (*symbols.Member, error) {
	switch {
	case !dialect.IsGump(class):
		return nil, errs.BadRequestf("%s is not a gump", result.Class)
	case !dialect.Is(class, dialect.Gump):
		return nil, errs.BadRequestf("asw cannot preview %s: it runs only gumps that derive from Gump, "+
			"and not ModernUO's StaticGump and DynamicGump", result.Class)
	case class.IsAbstract():
		return nil, errs.BadRequestf("%s is abstract: preview one of its subclasses", result.Class)
	}
	result.File = class.Parts[0].Unit.Source.Path
	ctors := class.Constructors()
	for _, ctor := range ctors {
		result.Constructors = append(result.Constructors, ctor.Signature())
	}
	if result.Ctor < 0 || result.Ctor >= len(ctors) {
		const message = "%s has no constructor %d: its constructors are numbered 0 to %d"
		return nil, errs.BadInputf(message, result.Class, result.Ctor, len(ctors)-1)
	}
	return ctors[result.Ctor], nil
}
