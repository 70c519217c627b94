package census

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"artificers-scrollwork/internal/sim"
)

// Fortune is the gold of an account: on its characters, in their banks and houses, and on their pets and vendors.
type Fortune struct {
	Account    string      `json:"account" doc:"empty for a character that has none"`
	Characters []Character `json:"characters"`
	Coins      int64       `json:"coins"`
	Checks     int64       `json:"checks"`
	Balance    int64       `json:"balance" doc:"on the account itself, or held by its vendors"`
	Total      int64       `json:"total"`
}

// Character names a player.
type Character struct {
	Serial int32  `json:"serial"`
	Name   string `json:"name"`
}

func (f *Fortune) key() string {
	if f.Account == "" {
		return "\n" + strconv.Itoa(int(f.Characters[0].Serial))
	}
	return f.Account
}

// Fortunes lists the accounts that have any gold, the richest first.
func Fortunes(w World, money *sim.SavedMoney) []Fortune {
	byKey, byPlayer := map[string]*Fortune{}, map[int32]*Fortune{}
	all := w.Objects()
	for i := range all {
		if player := &all[i]; player.IsPlayer {
			character := Character{player.Serial, *cmp.Or(player.Name, new(""))}
			own := &Fortune{Account: player.Account, Characters: []Character{character}}
			own.Balance = money.Balances[player.Account]
			if shared := byKey[own.key()]; shared != nil {
				own, shared.Characters = shared, append(shared.Characters, character)
			}
			byKey[own.key()], byPlayer[player.Serial] = own, own
		}
	}
	for i := range all {
		object := &all[i]
		worth := money.Worths[object.Serial]
		if !object.IsGold && worth == 0 {
			continue
		}
		switch fortune := cmp.Or(byPlayer[object.Root], byPlayer[w.Find(object.Root).OwnedBy]); {
		case fortune == nil:
		case object.IsGold:
			fortune.Coins += int64(object.Amount)
		case object.IsMobile:
			fortune.Balance += worth
		default:
			fortune.Checks += worth
		}
	}
	fortunes := []Fortune{}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		f := *byKey[key]
		f.Total = f.Coins + f.Checks + f.Balance
		if f.Total != 0 {
			fortunes = append(fortunes, f)
		}
	}
	slices.SortStableFunc(fortunes, func(a, b Fortune) int { return cmp.Compare(b.Total, a.Total) })
	return fortunes
}

// Gain is how an account's gold differs between two saves.
type Gain struct {
	Fortune       // in the later save, if it has any there
	Before  int64 `json:"before"`
}

// Gains lists the accounts whose gold has changed, by the size of the change.
func Gains(before, after []Fortune) []Gain {
	byKey := map[string]Gain{}
	for _, f := range before {
		byKey[f.key()] = Gain{Fortune{Account: f.Account, Characters: f.Characters}, f.Total}
	}
	for _, f := range after {
		byKey[f.key()] = Gain{f, byKey[f.key()].Before}
	}
	gains := []Gain{}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		if gain := byKey[key]; gain.Total != gain.Before {
			gains = append(gains, gain)
		}
	}
	size := func(g Gain) int64 { return max(g.Total-g.Before, g.Before-g.Total) }
	slices.SortStableFunc(gains, func(a, b Gain) int { return cmp.Compare(size(b), size(a)) })
	return gains
}
