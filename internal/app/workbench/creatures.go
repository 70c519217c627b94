package workbench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// Look is how a creature appears when it is made.
type Look struct{ Body, Hue int }

// looks holds a Look for each lower-case name that has been asked for and found.
var looks derived[*sync.Map]

// CreatureLook finds a creature's body and hue by running its constructor. The name is its class's, in
// any letter case, as spawners spell it. Of several possible bodies or hues it gives the first.
func (s *Session) CreatureLook(ctx context.Context, name string) (Look, error) {
	known, err := looks.of(ctx, s, func(*index.Snapshot, *sync.Map) (*sync.Map, error) { return new(sync.Map), nil })
	if err != nil {
		return Look{}, err
	}
	if look, ok := known.Load(strings.ToLower(name)); ok {
		return look.(Look), nil
	}
	look, err := s.runCreature(ctx, name)
	if err == nil {
		known.Store(strings.ToLower(name), look)
	}
	return look, err
}

func (s *Session) runCreature(ctx context.Context, name string) (Look, error) {
	snapshot, err := s.Scripts(ctx)
	if err != nil {
		return Look{}, err
	}
	cause := errs.NotFoundf("no creature class is named %q", name)
	for _, class := range snapshot.ClassesOf("mobile") {
		if !strings.EqualFold(class.ShortName(), name) && !strings.EqualFold(class.Name, name) {
			continue
		}
		found, err := s.Facts(ctx, class.Name)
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

const (
	raceBodiesKey        = "raceBodies"
	raceBodiesExpression = `string.Join(",", AllRaces.ConvertAll(race =>
		race.MaleBody + "," + race.FemaleBody + "," + race.MaleGhostBody + "," + race.FemaleGhostBody).ToArray())`
)

// raceBodies is what the races of one state of the scripts came to.
type raceBodies struct {
	Digest  string
	Bodies  []int
	Problem string
}

var knownRaceBodies derived[raceBodies]

// PlayerBodies returns the male, female and ghost bodies of every race that the scripts register.
// Finding them runs scripts, so they are kept in the index until the scripts change.
func (s *Session) PlayerBodies(ctx context.Context) ([]int, error) {
	found, err := knownRaceBodies.of(ctx, s, func(snapshot *index.Snapshot, _ raceBodies) (found raceBodies, err error) {
		if err := store.Get(ctx, s.Index, raceBodiesKey, &found); err != nil || found.Digest == snapshot.Digest() {
			return found, err
		}
		found = raceBodies{Digest: snapshot.Digest()}
		if err = errs.Recover(func() (err error) {
			found.Bodies, err = s.runRaces(ctx, snapshot)
			return err
		}); err != nil {
			found.Problem = err.Error()
			return found, ctx.Err() // any other failure would only happen again
		}
		return found, store.Set(ctx, s.Index, raceBodiesKey, found)
	})
	if err == nil && found.Problem != "" {
		err = errors.New(found.Problem)
	}
	if err != nil {
		return nil, fmt.Errorf("the shard's race definitions cannot be read: %w", err)
	}
	return found.Bodies, nil
}

// runRaces first boots only the core and the scripts that define or register races, in a small part of
// the time and memory that a whole shard takes. Races that depend on other scripts need the whole.
func (s *Session) runRaces(ctx context.Context, snapshot *index.Snapshot) ([]int, error) {
	needed := map[string]bool{}
	for _, race := range snapshot.Descendants("Server.Race") {
		needed[race.File] = true
	}
	sources := slices.DeleteFunc(slices.Clone(snapshot.Runnable().Sources), func(source *symbols.Source) bool {
		file := snapshot.File(source.Path)
		if source.Origin != symbols.Scripts || file == nil || needed[source.Path] {
			return false
		}
		text := file.Peek()
		return !strings.Contains(text, "AllRaces") && !strings.Contains(text, "RegisterRace")
	})
	small := sim.NewWorld(s.Shard).At(model.New(sources, s.Shard.Defines), nil)
	if bodies, exact, err := evaluateRaces(ctx, small); err == nil && exact {
		return bodies, nil
	}
	return simulate(ctx, s, func(_ *index.Snapshot, whole sim.Revision) ([]int, error) {
		bodies, _, err := evaluateRaces(ctx, whole)
		return bodies, err
	})
}

func evaluateRaces(ctx context.Context, rev sim.Revision) (bodies []int, exact bool, err error) {
	text, report, err := rev.Evaluate(ctx, "Server.Race", raceBodiesExpression)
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
