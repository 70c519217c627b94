package gateway

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/bridge/protocol"
)

// view decides what of the shard a token sees. Without the staff scope that is no staff character, and nothing
// that would give a player an advantage in the game: who is hidden and where, or how a fight is going.
type view struct {
	all   bool  // the token has the staff scope
	staff []int // the serials of the staff's characters, sorted
}

func (h *hub) viewOf(who caller) view {
	return view{all: slices.Contains(who.Scopes, protocol.ScopeStaff), staff: *h.staff.Load()}
}

// SetStaff implements link.Sink.
func (h *hub) SetStaff(ctx context.Context, serials []int) error {
	sorted := slices.Compact(slices.Sorted(slices.Values(serials)))
	if slices.Equal(sorted, *h.staff.Load()) {
		return nil
	}
	if err := h.Journal.SetStaff(ctx, sorted); err != nil {
		return err
	}
	h.staff.Store(&sorted)
	return nil
}

func (v view) listsAsStaff(serial int) bool {
	_, found := slices.BinarySearch(v.staff, serial)
	return found
}

// hides checks the Staff flag, which says who was staff at the time, and the list, which says who is staff now.
// A creature that once had a listed serial is told apart by its type.
func (v view) hides(who protocol.Who) bool {
	return !v.all && (who.Staff || who.Type == "" && v.listsAsStaff(who.Serial))
}

// mobile returns a mobile as the token sees it, or nil.
func (v view) mobile(who *protocol.Who) *protocol.Who {
	if who == nil || v.hides(*who) {
		return nil
	}
	shown := *who
	shown.Hidden = who.Hidden && v.all
	return &shown
}

// errNoCharacter is worded as the plugin words it, so that a staff character looks like one that does not exist.
var errNoCharacter = &protocol.Refusal{Code: "not_found", Message: "there is no such character"}

// redact removes from a command's result what the token may not see.
func (v view) redact(result any) error {
	if v.all {
		return nil
	}
	switch result := result.(type) {
	case *protocol.Online:
		result.Players = slices.DeleteFunc(result.Players, v.hides)
		for i := range result.Players {
			result.Players[i].Hidden = false
		}
	case *protocol.Character:
		if v.hides(result.Who) {
			*result = protocol.Character{}
			return errNoCharacter
		}
		result.Hidden = false
		result.Stats.Hits, result.Stats.Mana, result.Stats.Stam = nil, nil, nil
	case *protocol.VendorPage:
		for i := range result.Vendors {
			vendor := &result.Vendors[i]
			vendor.Owner = v.mobile(vendor.Owner)
			if vendor.Unlisted {
				vendor.Place = nil
			}
		}
	case *protocol.Linked:
		result.Player = v.mobile(result.Player)
	}
	return nil
}
