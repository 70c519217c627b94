package protocol

import (
	"fmt"
	"maps"
	"slices"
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
)

// eventScopes gives each kind in the feed the scope that may see it.
var eventScopes = map[string]Scope{
	KindHello: ScopeRead, KindDown: ScopeRead, KindGap: ScopeRead,
	"server.save": ScopeRead, "server.shutdown": ScopeRead, "server.crash": ScopeRead,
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

// Gap is the content of a bridge.gap: events that will never arrive.
type Gap struct {
	Reason string `json:"reason"` // "queue": the shard dropped these seq; "retention": the gateway no longer has these n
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
