package gateway

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"artificers-scrollwork/internal/bridge/link"
	"artificers-scrollwork/internal/bridge/protocol"
)

func init() {
	addRoutes(addStatusRoutes)
	addRoutes(addQuestionRoutes)
	addRoutes(addWriteRoutes)
	addRoutes(addWorldRoutes)
}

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

func addStatusRoutes(g *Gateway) {
	g.mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(Health{OK: true, Protocol: protocol.Version, ShardConnected: g.link.State().Connected})
	})
	route(g, endpoint{Pattern: "GET /v1/status", ID: "status", Summary: "The state of the link", Scope: anyScope}, g.status)
	route(g, endpoint{Pattern: "GET /v1/ping", ID: "ping", Summary: "Time a round trip to the shard", Scope: protocol.ScopeRead},
		func(ctx context.Context, _ *struct{}) (Ping, error) {
			start := time.Now()
			pong, err := ask[protocol.Pong](ctx, g, link.Command{Kind: protocol.KindPing})
			return Ping{pong, float64(time.Since(start).Microseconds()) / 1000}, err
		})
}

func (g *Gateway) status(ctx context.Context, _ *struct{}) (Status, error) {
	state, scopes := g.link.State(), callerOf(ctx).Scopes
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
		status.Folder, status.Refused = cmp.Or(folder, g.options.Folder), state.Refused
	} else if state.Hello != nil {
		status.Hello = new(state.Hello.Public())
	}
	return status, err
}

// command adds a route that is one command to the shard.
func command[Result, In any](g *Gateway, e endpoint, kind string, fields func(*In) any) {
	route(g, e, func(ctx context.Context, in *In) (Result, error) {
		request := link.Command{Kind: kind}
		if fields != nil {
			request.Fields = fields(in)
		}
		if once, ok := any(in).(interface{ commandID(token string) string }); ok {
			request.ID = once.commandID(callerOf(ctx).Name)
		}
		return ask[Result](ctx, g, request)
	})
}

// Once is the input of every route that changes something.
type Once struct {
	Key string `header:"Idempotency-Key" maxLength:"200" doc:"Send the same key again to get the first answer, without a second effect"`
}

// commandID keeps one token's keys apart from another's.
func (o *Once) commandID(token string) string {
	if o.Key == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(token + "\n" + o.Key))
	return hex.EncodeToString(sum[:16])
}

func addQuestionRoutes(g *Gateway) {
	type characterInput struct {
		ID string `path:"id" maxLength:"100" doc:"A serial, in decimal or 0x hex, or a name"`
	}
	type accountInput struct {
		Account string `path:"account" json:"account" maxLength:"100"`
	}
	type pageInput struct {
		After int32 `query:"after" json:"after" minimum:"0" doc:"The next of the page before"`
		Limit int   `query:"limit" json:"limit" minimum:"1" maximum:"100" default:"20" doc:"Vendors; a page may hold fewer if they are well stocked"`
	}
	command[protocol.Online, struct{}](g, endpoint{Pattern: "GET /v1/online", ID: "online", Summary: "Who is online", Scope: protocol.ScopeRead}, "online.request", nil)
	route(g, endpoint{Pattern: "GET /v1/races", ID: "races", Summary: "The races and their bodies", Scope: protocol.ScopeRead},
		func(ctx context.Context, _ *struct{}) (protocol.Races, error) { return g.races(ctx) })
	route(g, endpoint{Pattern: "GET /v1/characters/{id}", ID: "character", Summary: "A character's profile", Scope: protocol.ScopeRead},
		func(ctx context.Context, in *characterInput) (protocol.Character, error) {
			return g.character(ctx, in.ID)
		})
	command[protocol.Roster](g, endpoint{Pattern: "GET /v1/accounts/{account}", ID: "roster", Summary: "An account's characters", Scope: protocol.ScopeStaff},
		"account.roster", func(in *accountInput) any { return in })
	command[protocol.VendorPage](g, endpoint{Pattern: "GET /v1/vendors", ID: "vendors", Summary: "A page of player vendors and their stock", Scope: protocol.ScopeRead},
		"vendor.snapshot", func(in *pageInput) any { return in })
	command[protocol.NewsList, struct{}](g, endpoint{Pattern: "GET /v1/news", ID: "news", Summary: "The town criers' news from the website", Scope: protocol.ScopeRead}, "towncrier.list", nil)
}

func addWriteRoutes(g *Gateway) {
	type linkInput struct {
		Once
		Body protocol.LinkRequest
	}
	type newsInput struct {
		Once
		Body protocol.NewsRequest
	}
	type removeNewsInput struct {
		Once
		NewsID string `path:"newsId" maxLength:"100"`
	}
	command[protocol.Linked](g, endpoint{Pattern: "POST /v1/links", ID: "link", Summary: "Link a game account to a website user", Scope: protocol.ScopeWrite},
		"link.confirm", func(in *linkInput) any { return in.Body })
	command[protocol.News](g, endpoint{Pattern: "POST /v1/news", ID: "addNews", Summary: "Give the town criers news", Scope: protocol.ScopeWrite},
		"towncrier.add", func(in *newsInput) any { return in.Body })
	command[protocol.News](g, endpoint{Pattern: "DELETE /v1/news/{newsId}", ID: "removeNews", Summary: "Withdraw news", Scope: protocol.ScopeWrite},
		"towncrier.remove", func(in *removeNewsInput) any { return map[string]string{"newsId": in.NewsID} })
}

// InRun is the input of every route about one run.
type InRun struct {
	Run string `path:"run" json:"run" maxLength:"64" doc:"A name of your choosing"`
}

func addWorldRoutes(g *Gateway) {
	type spawnInput struct {
		Once
		InRun
		Body protocol.Spawn
	}
	type endInput struct {
		Once
		InRun
	}
	type despawnInput struct {
		Once
		InRun
		Serial int32 `path:"serial"`
	}
	world := func(pattern, id, summary string) endpoint {
		return endpoint{Pattern: pattern, ID: id, Summary: summary, Scope: protocol.ScopeWorld}
	}
	command[protocol.Objects, struct{}](g, world("GET /v1/runs", "runs", "What every run owns"), "world.owned", nil)
	command[protocol.Objects](g, world("GET /v1/runs/{run}", "run", "What a run owns"), "world.owned", func(in *InRun) any { return in })
	command[protocol.Objects](g, world("POST /v1/runs/{run}/objects", "spawn", "Place something in the world"), "world.spawn",
		func(in *spawnInput) any {
			return struct {
				InRun
				protocol.Spawn
			}{in.InRun, in.Body}
		})
	command[protocol.Objects](g, world("DELETE /v1/runs/{run}", "endRun", "Take away everything that a run owns"), "world.despawn",
		func(in *endInput) any { return in.InRun })
	command[protocol.Objects](g, world("DELETE /v1/runs/{run}/objects/{serial}", "despawn", "Take away one of a run's objects"), "world.despawn",
		func(in *despawnInput) any { return map[string]any{"run": in.Run, "serials": []int32{in.Serial}} })
}
