package sim

import (
	"context"
	"math"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// SavedMoney is the gold of a save that is not in coins.
type SavedMoney struct {
	Worths   map[int32]int64  // of bank checks, and of what players' vendors hold, by serial
	Balances map[string]int64 // by account
}

// Money reads the gold that is not in coins.
func (s *Save) Money(ctx context.Context) (*SavedMoney, error) {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	money := &SavedMoney{Worths: map[int32]int64{}, Balances: map[string]int64{}}
	t := s.instance.thread
	defer t.TakeNotes()
	s.look(ctx, func() {
		holdings := map[string][]string{}
		for i := range s.objects {
			row := &s.objects[i]
			names, isKnown := holdings[row.Class]
			if !isKnown {
				names = dialect.GoldProperties(t.Universe.Lookup(row.Class))
				holdings[row.Class] = names
			}
			if names != nil || row.Account != "" {
				t.DoNested(runBudget, func() { s.readMoney(row, names, money) })
			}
		}
	})
	return money, ctx.Err()
}

func (s *Save) readMoney(row *SavedObject, names []string, money *SavedMoney) {
	t, found := s.instance.thread, s.entity(row.Serial)
	if !eval.IsObject(found) || interp.RuntimeFullName(found.O.Type.Symbol) != row.Class {
		return
	}
	for _, name := range names {
		if worth := eval.Get(t, found.O, name); !worth.IsUnknown() {
			money.Worths[row.Serial] += worth.N
		}
	}
	if row.Account != "" {
		if balance := s.world.program.compiler.Call(t, dialect.AccountBalance, found); !balance.IsUnknown() {
			money.Balances[row.Account] = int64(math.Round(balance.Float()))
		}
	}
}
