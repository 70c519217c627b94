package workbench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// Look is how a creature appears when it is made.
type Look struct{ Body, Hue int }

// Creatures finds out what the shard's creatures and players look like, by running their code.
type Creatures struct {
	runs *Runs
	db   *store.DB

	looks perInputs[*sync.Map] // a Look for each lower-case name that has been found
	races perSnapshot[raceBodies]
}

// Look finds a creature's body and hue by running its constructor. The name is its class's, in
// any letter case, as spawners spell it. Of several possible bodies or hues it gives the first.
func (c *Creatures) Look(ctx context.Context, name string) (Look, error) {
	return answer(ctx, c.runs, func(in inputs) (Look, error) {
		known, _ := c.looks.get(in, func() (*sync.Map, error) { return new(sync.Map), nil }) // cannot fail
		key := strings.ToLower(name)
		if look, ok := known.Load(key); ok {
			return look.(Look), nil
		}
		look, err := c.construct(ctx, in, name)
		if err == nil {
			known.Store(key, look)
		}
		return look, err
	})
}

// construct returns the look of the first class with a name whose constructor gives it a body.
func (c *Creatures) construct(ctx context.Context, in inputs, name string) (Look, error) {
	cause := errs.NotFoundf("no creature class is named %q", name)
	for _, class := range in.snapshot.ClassesOf("mobile") {
		if !hasSpawnName(class, name) {
			continue
		}
		found, err := facts.Of(ctx, c.runs.forRequest(in), class.Name)
		switch {
		case errors.Is(err, errs.ErrBadRequest):
			cause = errs.NotFoundf("%w", err)
		case err != nil:
			return Look{}, err
		case firstNumber(found.Values["Body"]) == 0:
			cause = errs.NotFoundf("the constructor of %s gives it no known body", class.Name)
		default:
			return Look{firstNumber(found.Values["Body"]), firstNumber(found.Values["Hue"])}, nil
		}
	}
	return Look{}, cause
}

func firstNumber(values []any) (number int) {
	if len(values) > 0 {
		number, _ = values[0].(int)
	}
	return number
}

const raceBodiesKey = "raceBodies"

// raceBodies is the stored answer of PlayerBodies, for the scripts with one digest.
type raceBodies struct {
	Digest  string
	Bodies  []int
	Problem string
}

// PlayerBodies returns the male, female and ghost bodies of every race that the scripts register.
func (c *Creatures) PlayerBodies(ctx context.Context) ([]int, error) {
	found, err := answer(ctx, c.runs, func(in inputs) (raceBodies, error) {
		return c.races.get(in.snapshot, func() (raceBodies, error) { return c.loadRaces(ctx, in) })
	})
	if err == nil && found.Problem != "" {
		err = errors.New(found.Problem)
	}
	if err != nil {
		return nil, fmt.Errorf("the shard's race definitions cannot be read: %w", err)
	}
	return found.Bodies, nil
}

// loadRaces keeps its answer in the index until the scripts change, since finding it runs them.
func (c *Creatures) loadRaces(ctx context.Context, in inputs) (raceBodies, error) {
	var stored raceBodies
	digest := in.snapshot.Digest()
	err := store.Get(ctx, c.db, raceBodiesKey, &stored)
	if err != nil || stored.Digest == digest {
		return stored, err
	}
	found := raceBodies{Digest: digest}
	err = errs.Recover(func() (err error) {
		found.Bodies, err = c.runRaces(ctx, in)
		return err
	})
	switch {
	case err == nil:
		return found, store.Set(ctx, c.db, raceBodiesKey, found)
	case wasInterrupted(err) || ctx.Err() != nil:
		return found, err
	}
	found.Problem = err.Error() // remembered, since it would only happen again
	return found, nil
}

// runRaces first boots only the core and the scripts that define or register races, in a small part of
// the time and memory that a whole shard takes. Races that depend on other scripts need the whole.
func (c *Creatures) runRaces(ctx context.Context, in inputs) ([]int, error) {
	snapshot := in.snapshot
	needed := map[string]bool{}
	for _, race := range snapshot.Descendants(dialect.Race) {
		needed[race.File] = true
	}
	sources := slices.DeleteFunc(slices.Clone(snapshot.Runnable().Sources), func(source *symbols.Source) bool {
		file := snapshot.File(source.Path)
		if source.Origin != symbols.Scripts || file == nil || needed[source.Path] {
			return false
		}
		return !dialect.MayRegisterRace(file.Peek())
	})
	small := sim.NewWorld(snapshot.Shard).At(model.New(sources, snapshot.Shard.Defines), nil)
	bodies, exact, err := evaluateRaces(ctx, small)
	if err == nil && exact {
		return bodies, nil
	}
	bodies, _, err = evaluateRaces(ctx, c.runs.forRequest(in))
	return bodies, err
}

func evaluateRaces(ctx context.Context, rev sim.Revision) (bodies []int, exact bool, err error) {
	text, report, err := rev.Evaluate(ctx, dialect.Race, dialect.RaceBodies)
	if err != nil {
		return nil, false, err
	}
	for field := range strings.SplitSeq(text, ",") {
		body, err := strconv.Atoi(field)
		if err != nil {
			return nil, false, fmt.Errorf("the bodies of Race.AllRaces came to %q", text)
		}
		bodies = append(bodies, body)
	}
	return bodies, report.Exact, nil
}
