package sim

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/play"
)

// huntKey is that of the heap for kills. It is not the playthroughs', whose checkpoints every kill would undo.
const huntKey = "(hunt)"

// The types of a hunt, which package play documents.
//
//nolint:revive // each is documented where it is declared
type (
	Quarry = play.Quarry
	Hunt   = play.Hunt
	Kill   = play.Kill
	Drop   = play.Drop
	Look   = play.Look
)

// Hunt lends work a player who is ready to kill a class of creature. The report covers all the kills, and leaves
// their exceptions to each. The code that they run is added to coverage.
func (rev Revision) Hunt(
	ctx context.Context, quarry Quarry, coverage *Coverage, work func(*Hunt),
) (report Report, err error) {
	err = rev.onStage(ctx, huntKey, func(in *instance) error {
		defer coverage.collect(in.thread.View)
		notes, isExact, err := in.stage.Hunt(ctx, quarry, coverage.collector(), work)
		if err != nil {
			return err
		}
		ran := coverage.unreported()
		notes, hasErrors := rev.world.explainByCompileErrors(notes, ran)
		report = Report{Exact: isExact && !hasErrors, Notes: notes}
		if slices.ContainsFunc(ran, dialect.LacksRandomLoot) {
			report.Exact = false
			report.Notes = append(report.Notes, lackOfRandomLoot(in.thread.Universe.Lookup(quarry.Class)))
		}
		return nil
	})
	return report, err
}

func lackOfRandomLoot(class *symbols.Type) Note {
	const message = "loot packs, random gems, scrolls and reagents are left out: they take a whole shard's scripts"
	return Note{Location: class.Parts[0].NameSpan().Location(), Message: message}
}
