package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/protocol"
)

// The close codes of the feed, beside the standard ones.
const (
	CloseBehind  websocket.StatusCode = 4008
	CloseRevoked websocket.StatusCode = 4001
)

const (
	maxReaders  = 2000
	replayPage  = 250
	tokenCheck  = 2 * time.Second
	keepAlive   = 30 * time.Second // proxies close a quiet socket after a minute
	farewell    = 5 * time.Second  // how long a reader that has stalled may hold up a gateway that is stopping
	subprotocol = "asw"
)

func init() { addRoutes(addFeedRoutes) }

// Selection is the input that the feed and its history share.
type Selection struct {
	Kinds []string `query:"kinds" doc:"Kinds or families, such as player.login,server.*; all that the token may see if absent"`
	Since int64    `query:"since" default:"-1" minimum:"-1" doc:"Start after the event with this n; -1 starts from now"`
}

// History is a page of stored events.
type History struct {
	Events []json.RawMessage `json:"events" doc:"Oldest first"`
	Oldest int64             `json:"oldest" doc:"The lowest n that retention has left"`
	Latest int64             `json:"latest" doc:"The highest n when this was read"`
}

type historyInput struct {
	Selection
	Before int64 `query:"before" minimum:"0" doc:"End before the event with this n"`
	Limit  int   `query:"limit" default:"100" minimum:"1" maximum:"1000" doc:"Counted from since if it is given, else from the newest"`
}

func addFeedRoutes(g *Gateway) {
	route(g, endpoint{Pattern: "GET /v1/events", ID: "events", Summary: "Stored events", Scope: anyScope}, g.history)

	var readers atomic.Int32
	rawRoute(g, endpoint{Pattern: "GET /v1/feed", ID: "feed", Summary: "A WebSocket of events, one JSON object a message", Scope: anyScope},
		func(ctx context.Context, in *Selection) (*huma.StreamResponse, error) {
			r, err := g.newReader(callerOf(ctx), in)
			return &huma.StreamResponse{Body: func(hctx huma.Context) {
				request, w := humago.Unwrap(hctx)
				defer readers.Add(-1)
				if readers.Add(1) > maxReaders {
					refuse(w, newProblem(http.StatusServiceUnavailable, "busy", fmt.Sprintf("the feed already has %d readers", maxReaders)))
					return
				}
				r.serve(w, request)
			}}, err
		})
}

// chooseKinds returns the kinds that match the patterns and that the scopes may see. A gap always matches.
func chooseKinds(patterns []string, scopes []protocol.Scope) ([]string, error) {
	matches := func(pattern, kind string) bool {
		family, wild := strings.CutSuffix(strings.TrimSpace(pattern), "*")
		return kind == family || wild && strings.HasPrefix(kind, family)
	}
	all := protocol.EventKinds()
	for _, pattern := range patterns {
		if !slices.ContainsFunc(all, func(kind string) bool { return matches(pattern, kind) }) {
			return nil, newProblem(http.StatusUnprocessableEntity, "bad_request", fmt.Sprintf("no kind of event matches %q", pattern))
		}
	}
	return slices.DeleteFunc(all, func(kind string) bool {
		wanted := len(patterns) == 0 || kind == protocol.KindGap || slices.ContainsFunc(patterns, func(p string) bool { return matches(p, kind) })
		return !wanted || !protocol.Visible(kind, scopes)
	}), nil
}

func (g *Gateway) history(ctx context.Context, in *historyInput) (History, error) {
	kinds, err := chooseKinds(in.Kinds, callerOf(ctx).Scopes)
	if err != nil {
		return History{}, err
	}
	latest, before := g.hub.position().n, int64(math.MaxInt64)
	if in.Before > 0 {
		before = in.Before
	}
	span := journal.Range{After: in.Since, Before: min(before, latest+1), Kinds: kinds, Limit: in.Limit, Newest: in.Since < 0}
	events, err := g.journal.Events(ctx, span)
	if err != nil {
		return History{}, err
	}
	if span.Newest {
		slices.Reverse(events)
	}
	pruned, _, err := g.journal.Bounds(ctx)
	page := History{Events: make([]json.RawMessage, len(events)), Oldest: pruned + 1, Latest: latest}
	for i, event := range events {
		page.Events[i] = event.JSON
	}
	return page, err
}

// reader is one WebSocket on the feed.
type reader struct {
	g      *Gateway
	caller caller
	kinds  map[string]bool
	n      int64    // the last stored event that it was sent, or passed over
	live   position // where it joins the hub, once it has caught up that far
	socket *websocket.Conn
	corked *corkedConn
}

func (g *Gateway) newReader(who caller, in *Selection) (*reader, error) {
	kinds, err := chooseKinds(in.Kinds, who.Scopes)
	r := &reader{g: g, caller: who, kinds: map[string]bool{}, n: in.Since, live: g.hub.position()}
	for _, kind := range kinds {
		r.kinds[kind] = true
	}
	if r.n < 0 {
		r.n = r.live.n
	} else if r.n > r.live.n {
		err = newProblem(http.StatusUnprocessableEntity, "bad_request", fmt.Sprintf("since is %d, but the newest event is %d", r.n, r.live.n))
	}
	return r, err
}

func (r *reader) serve(w http.ResponseWriter, request *http.Request) {
	r.g.readers.Add(1)
	defer r.g.readers.Done()
	hijacker := &corkingHijacker{ResponseWriter: w}
	// ServeHTTP has checked the origin against the gateway's own list.
	socket, err := websocket.Accept(hijacker, request, &websocket.AcceptOptions{InsecureSkipVerify: true, Subprotocols: []string{subprotocol}})
	if err != nil {
		return // Accept has answered
	}
	r.socket, r.corked = socket, hijacker.conn
	defer socket.CloseNow() //nolint:errcheck // it is usually closed already

	stopping := request.Context()
	defer context.AfterFunc(stopping, func() { time.AfterFunc(farewell, func() { _ = r.corked.Close() }) })()
	err = r.follow(stopping, socket.CloseRead(context.WithoutCancel(stopping)))
	if reason, ok := errors.AsType[websocket.CloseError](err); ok {
		_ = socket.Close(reason.Code, reason.Reason)
	} else if stopping.Err() != nil {
		_ = socket.Close(websocket.StatusGoingAway, "the gateway is stopping")
	}
}

// follow sends events until either context ends. A websocket.CloseError is a reason to give the reader.
func (r *reader) follow(stopping, connected context.Context) error {
	if err := r.replay(stopping); err != nil {
		return err
	}
	tokenTicker, pingTicker := time.NewTicker(tokenCheck), time.NewTicker(keepAlive)
	defer tokenTicker.Stop()
	defer pingTicker.Stop()
	maxLag := r.g.options.MaxLag
	allowedLag := maxLag + r.g.hub.position().n - r.n // a long replay is not the reader's fault
	for {
		events, end, more, held := r.g.hub.after(r.live)
		r.live = end
		var err error
		switch {
		case held:
			err, allowedLag = r.send(events), maxLag
		case end.n-r.n > allowedLag:
			err = websocket.CloseError{Code: CloseBehind, Reason: fmt.Sprintf("fell behind; reconnect with since=%d", r.n)}
		default:
			err = r.replay(stopping)
		}
		if err != nil {
			return err
		}
		select {
		case <-more:
		case <-tokenTicker.C:
			if err := r.checkToken(); err != nil {
				return err
			}
		case <-pingTicker.C:
			go r.ping(connected)
		case <-stopping.Done():
			return nil
		case <-connected.Done():
			return nil
		}
	}
}

func (r *reader) ping(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*stallLimit)
	defer cancel()
	_ = r.socket.Ping(ctx) // a dead reader is found by the next write
}

func (r *reader) checkToken() error {
	if _, err := r.g.journal.FindToken(r.caller.bearer); errors.Is(err, journal.ErrNoToken) {
		return websocket.CloseError{Code: CloseRevoked, Reason: "the token was revoked"}
	}
	return nil
}

// replay sends what lies between the reader and its place in the hub, from the database.
func (r *reader) replay(ctx context.Context) error {
	for r.n < r.live.n {
		events, err := r.g.journal.Events(ctx, journal.Range{After: r.n, Before: r.live.n + 1, Limit: replayPage})
		if err != nil {
			return err
		}
		lastMissing := r.live.n
		if len(events) > 0 {
			lastMissing = events[0].N - 1
		}
		if lastMissing > r.n {
			gap := protocol.NewEvent(protocol.Envelope{Kind: protocol.KindGap, Time: protocol.Timestamp(time.Now())},
				protocol.Gap{Reason: "retention", From: r.n + 1, To: lastMissing, Count: lastMissing - r.n})
			events, r.n = slices.Insert(events, 0, gap), lastMissing
		}
		if err := r.checkToken(); err != nil {
			return err
		}
		if err := r.send(events); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) send(events []protocol.Event) error {
	return r.corked.together(func() error {
		for _, event := range events {
			r.n = max(r.n, event.N)
			if !r.kinds[event.Kind] {
				continue
			}
			// The connection has its own deadline, which is cheaper than a context's.
			if err := r.socket.Write(context.Background(), websocket.MessageText, event.JSON); err != nil {
				return err
			}
		}
		return nil
	})
}
