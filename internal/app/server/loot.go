package server

import (
	"context"
	"errors"
	"time"

	"github.com/danielgtaylor/huma/v2/sse"

	"artificers-scrollwork/internal/analysis/loot"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
)

// lootInterval is the least time between two results of a run that has not ended.
const lootInterval = 100 * time.Millisecond

type lootQuery struct {
	Class string `query:"class"`
	Kills int    `query:"kills" default:"200"`
	Luck  int    `query:"luck"`
	Facet string `query:"facet" doc:"by default Trammel, or else the shard's first"`
}

// LootSoFar is what the kills have given until now. Each replaces the one before.
type LootSoFar struct {
	Loot      *loot.Loot `json:"loot,omitempty"`
	Facets    []string   `json:"facets,omitempty" doc:"all that the shard has"`
	IsDone    bool       `json:"done"`
	Error     string     `json:"error,omitempty"`
	IsRefusal bool       `json:"refused,omitempty" doc:"the error says why this class cannot be killed at all"`
}

func (s *Server) streamLoot(ctx context.Context, in *lootQuery, send sse.Sender) {
	var sentAt time.Time
	progress := func(found *loot.Loot) {
		if time.Since(sentAt) >= lootInterval {
			sentAt = time.Now()
			_ = send.Data(LootSoFar{Loot: found, Facets: found.Facets}) // if the page has gone, ctx ends
		}
	}
	last := LootSoFar{IsDone: true}
	follow := func(ctx context.Context, session *workbench.Session, in *lootQuery) (*loot.Loot, error) {
		request := loot.Request{
			Class: in.Class, Kills: in.Kills, Luck: in.Luck, Facet: in.Facet, Search: loot.FullSearch,
		}
		found, err := session.Loot.Follow(ctx, request, progress)
		last.IsRefusal = errors.Is(err, errs.ErrBadRequest) && !errors.Is(err, errs.ErrBadInput)
		return found, err
	}
	if found, err := call(ctx, s, in, follow); err != nil {
		last.Error = err.Error()
	} else {
		last.Loot, last.Facets = found, found.Facets
	}
	_ = send.Data(last) // the page may have closed the stream
}
