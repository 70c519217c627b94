package workbench

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/analysis/loot"
)

// Loot kills creatures to see what they drop.
type Loot struct {
	runs  *Runs
	tasks *tasks
}

// Follow kills one class in the previews' world, and gives progress the result so far after each batch. After a save
// it starts again. The request may name its class as Scripts.Class takes it.
func (l *Loot) Follow(ctx context.Context, request loot.Request, progress func(*loot.Loot)) (*loot.Loot, error) {
	return answer(ctx, l.runs, func(in inputs) (*loot.Loot, error) {
		schedule := func(run func(context.Context)) error {
			l.runs.priority.interrupt()
			run(ctx)
			return nil
		}
		return findLoot(in, request, []loot.Worker{{Revision: l.runs.at(in), Schedule: schedule}}, progress)
	})
}

// Each kills several classes on every core, and hands each result or error to take, in the order of the requests.
func (l *Loot) Each(ctx context.Context, requests []loot.Request, take func(int, *loot.Loot, error) error) error {
	in, err := l.runs.currentInputs(ctx)
	if err != nil {
		return err
	}
	type result struct {
		found *loot.Loot
		err   error
	}
	results := make([]chan result, len(requests))
	queue := make(chan int, len(requests))
	for i := range requests {
		results[i] = make(chan result, 1)
		queue <- i
	}
	close(queue)
	group, ctx := errgroup.WithContext(ctx)
	for _, team := range l.teams(ctx, in, len(requests)) {
		group.Go(func() error {
			for i := range queue {
				found, err := l.tracked(in, requests[i], team)
				results[i] <- result{found, err}
			}
			return nil
		})
	}
	group.Go(func() error {
		for i := range requests {
			done := <-results[i]
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := take(i, done.found, done.err); err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}

// teams gives each core a world, and shares them out among as many classes as are killed at once.
func (l *Loot) teams(ctx context.Context, in inputs, classes int) [][]loot.Worker {
	cores := min(runtime.GOMAXPROCS(0), maxPlayWorlds)
	teams := make([][]loot.Worker, min(cores, max(classes, 1)))
	for i := range cores {
		rev := l.runs.world.Sibling().At(in.snapshot.Runnable(), in.client)
		teams[i%len(teams)] = append(teams[i%len(teams)], loot.Worker{Revision: rev, Schedule: facts.AtOnce(ctx)})
	}
	return teams
}

func (l *Loot) tracked(in inputs, request loot.Request, workers []loot.Worker) (found *loot.Loot, err error) {
	_ = l.tasks.track("Killing "+request.Class, func(report progressFunc) error {
		found, err = findLoot(in, request, workers, func(sofar *loot.Loot) {
			report(sofar.Kills+sofar.Survived+sofar.Failed, request.Kills)
		})
		return nil // the caller reports it
	})
	return found, err
}

func findLoot(in inputs, request loot.Request, workers []loot.Worker, progress func(*loot.Loot)) (*loot.Loot, error) {
	class, err := resolveClass(in.snapshot, request.Class)
	if err != nil {
		return nil, err
	}
	request.Class = class.Name
	found, err := loot.Run(request, workers, func(sofar *loot.Loot) { progress(completeLoot(in, sofar)) })
	if err != nil {
		return nil, err
	}
	return completeLoot(in, found), nil
}

// completeLoot adds the client's names, and says which files were run as they were before they broke.
func completeLoot(in inputs, found *loot.Loot) *loot.Loot {
	if in.client != nil {
		clilocs, _ := in.client.Clilocs("") // the class names will do
		for _, look := range found.Looks() {
			label, _ := clilocs.Text(look.Label)
			look.Name = cmp.Or(look.Name, label)
		}
	}
	if held := heldBackNotes(in); held != nil {
		found.Exact, found.Notes = false, append(held, found.Notes...)
	}
	return found
}
