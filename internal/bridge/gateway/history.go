package gateway

import (
	"context"
	"encoding/json"
	"slices"

	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/protocol"
)

// History is a page of stored events.
type History struct {
	Events []json.RawMessage `json:"events" doc:"Oldest first"`
	Oldest int64             `json:"oldest" doc:"The lowest n that retention has left"`
	Latest int64             `json:"latest" doc:"The highest n when this was read"`
	Next   int64             `json:"next" doc:"Pass it as since to go on after this page"`
}

type historyInput struct {
	Selection
	Before int64 `query:"before" minimum:"0" doc:"End before the event with this n"`
	Limit  int   `query:"limit" default:"100" minimum:"1" maximum:"1000" doc:"Counted from since if it is given, else from the newest"`
}

func (g *Gateway) history(ctx context.Context, in *historyInput) (History, error) {
	kinds, err := chooseKinds(in.Kinds, callerOf(ctx).Scopes)
	if err != nil {
		return History{}, err
	}
	latest := g.hub.Latest()
	span := journal.Range{After: in.Since, Before: latest + 1, Kinds: kinds, Limit: in.Limit, Newest: in.Since < 0}
	if in.Before > 0 {
		span.Before = min(span.Before, in.Before)
	}
	gap, err := g.checkResume(ctx, &in.Selection, latest)
	if err != nil {
		return History{}, err
	}
	visible, err := g.readVisible(ctx, span)
	if err != nil {
		return History{}, err
	}
	events := slices.Concat(gap, visible)

	pruned, _, err := g.journal.Bounds(ctx)
	page := History{Events: make([]json.RawMessage, len(events)), Oldest: pruned + 1, Latest: latest}
	page.Next = max(in.Since, span.Before-1)
	for i, event := range events {
		page.Events[i] = event.JSON
		page.Next = event.N
	}
	return page, err
}

// readVisible fills a page with what the caller may see, oldest first. Hidden events take up no room in it.
func (g *Gateway) readVisible(ctx context.Context, span journal.Range) ([]protocol.Event, error) {
	read := g.readForward
	if span.Newest {
		read = g.journal.Events
	}
	var page []protocol.Event
	view := g.hub.viewOf(callerOf(ctx))
	limit := span.Limit
	span.Limit = max(limit, replayPage)
	for len(page) < limit {
		events, err := read(ctx, span)
		if err != nil {
			return nil, err
		}
		if len(events) == 0 {
			break
		}
		for _, event := range events {
			event.JSON = view.event(event)
			if event.JSON != nil && len(page) < limit {
				page = append(page, event)
			}
		}
		if last := events[len(events)-1].N; span.Newest {
			span.Before = last
		} else {
			span.After = last
		}
	}
	if span.Newest {
		slices.Reverse(page)
	}
	return page, nil
}
