package workbench

import (
	"context"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard/index"
)

const storedCheckKey = "last check"

// storedCheck is a command's last result of the quick rules, with all that it depends on.
type storedCheck struct {
	Version string
	Result  check.Stored
}

// checkOnce is check for a command. With nothing changed, it gives the result that the last one stored.
func (c *Checks) checkOnce(ctx context.Context, state *scopeChecker, scope check.Scope) (*check.Result, error) {
	in := state.last.inputs
	rules := slices.DeleteFunc(check.QuickRules(), func(rule string) bool { return !scope.Has(rule, "") })
	if !slices.ContainsFunc(rules, func(rule string) bool { return !slices.Contains(check.CompileRules, rule) }) {
		return c.check(state.checker, in, state.last.spawns)
	}
	version := fmt.Sprint(rules, scope.Paths, in.snapshot.Digest(), environmentOf(in), atlas.SourceOf(c.shard).Stamp())
	var last storedCheck
	if store.Get(ctx, c.db, storedCheckKey, &last) == nil && last.Version == version {
		return last.Result.Restore(), nil
	}
	result, err := c.check(state.checker, in, state.last.spawns)
	if err != nil {
		return nil, err
	}
	if scope.Has(check.GumpThrows, "") || scope.Has(check.GumpLayout, "") {
		if startup, err := c.runs.at(in).Boot(ctx); err != nil || startup.IsLate {
			return result, ctx.Err() // the next check may judge more
		}
	}
	// A file that was saved meanwhile may have got into the result.
	if stored, canBe := result.Store(); canBe && !slices.ContainsFunc(in.snapshot.Files(), (*index.File).IsMisread) {
		_ = store.Set(ctx, c.db, storedCheckKey, storedCheck{version, stored}) // or the next check starts afresh
	}
	return result, nil
}
