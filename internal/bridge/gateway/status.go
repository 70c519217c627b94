package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"artificers-scrollwork/internal/bridge/link"
	"artificers-scrollwork/internal/bridge/protocol"
)

// Health is all that is told without a token.
type Health struct {
	OK             bool `json:"ok"`
	Protocol       int  `json:"protocol"`
	ShardConnected bool `json:"shardConnected"`
}

// Status is the state of the link, as one token may see it.
type Status struct {
	Connected bool             `json:"connected"`
	Since     time.Time        `json:"since" doc:"When connected last changed"`
	Protocol  int              `json:"protocol" doc:"The one that the gateway speaks"`
	Boot      string           `json:"boot,omitempty"`
	Hello     *protocol.Hello  `json:"hello,omitempty" doc:"The latest, even if the shard has since gone"`
	Problem   string           `json:"problem,omitempty" doc:"Why the last connection ended or was refused; only for the staff scope"`
	Folder    string           `json:"folder,omitempty" doc:"Of the shard that the gateway belongs to; only for the staff scope"`
	Refused   *link.Refused    `json:"refused,omitempty" doc:"The last copy or second process that was turned away; only for the staff scope"`
	Latest    int64            `json:"latest" doc:"The n of the newest event"`
	Scopes    []protocol.Scope `json:"scopes" doc:"Of the token that asked"`
	Kinds     []string         `json:"kinds" doc:"The kinds of event that it may see"`
}

// Ping is a round trip to the shard's core thread.
type Ping struct {
	protocol.Pong
	Milliseconds float64 `json:"milliseconds"`
}

func (g *Gateway) health(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	health := Health{OK: true, Protocol: protocol.Version, ShardConnected: g.link.State().Connected}
	_ = json.NewEncoder(w).Encode(health) // the caller may be gone
}

func (g *Gateway) ping(ctx context.Context, _ *noInput) (Ping, error) {
	start := time.Now()
	pong, err := ask[protocol.Pong](ctx, g, link.Command{Kind: protocol.KindPing})
	return Ping{pong, float64(time.Since(start).Microseconds()) / 1000}, err
}

func (g *Gateway) status(ctx context.Context, _ *noInput) (Status, error) {
	state := g.link.State()
	scopes := callerOf(ctx).Scopes
	kinds, err := chooseKinds(nil, scopes)
	if err != nil {
		return Status{}, err
	}
	folder, err := g.journal.ShardFolder(ctx)
	status := Status{
		Connected: state.Connected, Since: state.Since.UTC(), Protocol: protocol.Version, Boot: state.Boot,
		Latest: g.hub.Latest(), Scopes: scopes, Kinds: kinds,
	}
	if slices.Contains(scopes, protocol.ScopeStaff) {
		status.Hello, status.Problem = state.Hello, state.Problem
		status.Folder = cmp.Or(folder, g.options.Folder)
		status.Refused = state.Refused
	} else if state.Hello != nil {
		status.Hello = new(state.Hello.Public())
	}
	return status, err
}
