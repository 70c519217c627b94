package protocol

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Scope is a part of the API that a token may use. None implies another.
type Scope string

// The scopes.
const (
	ScopeRead  Scope = "read"  // public data
	ScopeStaff Scope = "staff" // accounts and audit
	ScopeWrite Scope = "write" // linking and news
	ScopeWorld Scope = "world" // world events
)

// Scopes lists every scope.
var Scopes = []Scope{ScopeRead, ScopeStaff, ScopeWrite, ScopeWorld}

// ParseScopes checks scope names, and returns them sorted, without repeats.
func ParseScopes(names []string) ([]Scope, error) {
	var scopes []Scope
	for _, name := range names {
		scope := Scope(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(Scopes, scope) {
			return nil, fmt.Errorf("there is no scope %q; choose from %v", name, Scopes)
		}
		scopes = append(scopes, scope)
	}
	slices.Sort(scopes)
	return slices.Compact(scopes), nil
}

// Kinds that the link itself uses.
const (
	KindChallenge = "auth.challenge"
	KindResponse  = "auth.response"
	KindAccept    = "auth.accept"
	KindHello     = "server.hello"
	KindAck       = "bridge.ack"
	KindAlive     = "bridge.alive"
	KindPing      = "bridge.ping"
	KindReply     = "bridge.reply"
	KindError     = "bridge.error"
	KindGap       = "bridge.gap"
	KindDown      = "bridge.down"
	KindNotice    = "bridge.notice"
	KindSaving    = "bridge.saving"
	KindStaff     = "bridge.staff"
	KindSave      = "server.save"
	KindShutdown  = "server.shutdown"
	KindCrash     = "server.crash"
)

// eventScopes gives each kind in the feed the scope that may see it.
var eventScopes = map[string]Scope{
	KindHello: ScopeRead, KindDown: ScopeRead, KindGap: ScopeRead,
	KindSave: ScopeRead, KindShutdown: ScopeRead, KindCrash: ScopeRead,
	"player.login": ScopeRead, "player.logout": ScopeRead, "player.created": ScopeRead,
	"player.death": ScopeRead, "player.murdered": ScopeRead, "player.skill": ScopeRead,
	"player.fame": ScopeRead, "player.karma": ScopeRead, "player.quest": ScopeRead,
	"creature.killed": ScopeRead, "vendor.trade": ScopeRead, "vendor.sale": ScopeRead,
	"sweep.vitals": ScopeRead, "house.decay": ScopeRead, "economy.supply": ScopeRead,

	"player.speech": ScopeStaff, "gold.change": ScopeStaff, "cheat.fastwalk": ScopeStaff,
	"audit.command": ScopeStaff, "audit.set": ScopeStaff, KindError: ScopeStaff,

	"link.requested": ScopeWrite,
	"world.expired":  ScopeWorld,
}

// EventKinds lists the kinds in the feed, sorted.
func EventKinds() []string { return slices.Sorted(maps.Keys(eventScopes)) }

// IsEvent reports whether kind belongs in the feed.
func IsEvent(kind string) bool { return eventScopes[kind] != "" }

// Visible reports whether a token with these scopes may see events of a kind.
// Everyone sees a gap, since it may have held anything.
func Visible(kind string, scopes []Scope) bool {
	return kind == KindGap || slices.Contains(scopes, eventScopes[kind])
}

// Event is one entry of the feed.
type Event struct {
	N    int64 // its place in the feed, from 1; 0 until it is stored, and for a perishable event
	Kind string
	JSON []byte
}

// Numbered returns the event with its number, in N and as the first member of its JSON.
func (e Event) Numbered(n int64) Event {
	object := strconv.AppendInt(append(make([]byte, 0, len(e.JSON)+24), `{"n":`...), n, 10)
	return Event{N: n, Kind: e.Kind, JSON: append(append(object, ','), e.JSON[1:]...)}
}

// The reasons for a gap that the gateway finds. The plugin reports "disabled" and "error" itself.
const (
	GapQueue     = "queue"     // the shard dropped these seq
	GapRetention = "retention" // the gateway no longer has these n
	GapStop      = "stop"      // a boot ended without delivering its last events
	GapRestored  = "restored"  // the gateway's database went back to an older state
)

// UncountedGap is the content of a bridge.gap whose size nobody knows.
func UncountedGap(reason string) any {
	return map[string]any{"reason": reason, "from": nil, "to": nil, "count": nil}
}

// Gap is the content of a bridge.gap: events that will never arrive.
type Gap struct {
	Reason string `json:"reason"`
	From   int64  `json:"from"`
	To     int64  `json:"to"`
	Count  int64  `json:"count"`
}

// NewEvent makes an event of the gateway's own. fields must marshal to an object, or be nil.
func NewEvent(envelope Envelope, fields any) Event {
	object, err := Join(envelope, fields)
	if err != nil {
		panic(err) // only this program's own types are passed
	}
	return Event{Kind: envelope.Kind, JSON: object}
}
