package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"artificers-scrollwork/internal/base/errs"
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
	closeGrace  = 5 * time.Second  // how long a stalled reader may delay the gateway's shutdown
	subprotocol = "asw"
)

// Selection is the input that the feed and its history share.
type Selection struct {
	Kinds []string `query:"kinds" doc:"Kinds or families, such as player.login,server.*; all that the token may see if absent"`
	Since int64    `query:"since" default:"-1" minimum:"-1" doc:"Start after the event with this n; -1 starts from now"`

	SinceTime time.Time `query:"sinceTime" doc:"The time of that event. If the stored one has another, a gap comes first"`
}

func (g *Gateway) feed(ctx context.Context, in *Selection) (*huma.StreamResponse, error) {
	r, err := g.newReader(ctx, in)
	return &huma.StreamResponse{Body: func(hctx huma.Context) {
		request, w := humago.Unwrap(hctx)
		defer g.readerCount.Add(-1)
		if g.readerCount.Add(1) > maxReaders {
			detail := fmt.Sprintf("the feed already has %d readers", maxReaders)
			refuse(w, newProblem(http.StatusServiceUnavailable, "busy", detail))
			return
		}
		r.serve(w, request)
	}}, err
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
			return nil, errs.BadRequestf("no kind of event matches %q", pattern)
		}
	}
	return slices.DeleteFunc(all, func(kind string) bool {
		matched := slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, kind) })
		wanted := len(patterns) == 0 || kind == protocol.KindGap || matched
		return !wanted || !protocol.Visible(kind, scopes)
	}), nil
}

// reader is one WebSocket on the feed.
type reader struct {
	g       *Gateway
	caller  caller
	kinds   map[string]bool
	opening []protocol.Event // a gap, if it asked for a place that the database does not have
	n       int64            // the last stored event that it was sent, or passed over
	live    position         // where it joins the hub, once it has caught up that far
	socket  *websocket.Conn
	corked  *corkedConn
}

func (g *Gateway) newReader(ctx context.Context, in *Selection) (*reader, error) {
	who := callerOf(ctx)
	kinds, err := chooseKinds(in.Kinds, who.Scopes)
	if err != nil {
		return nil, err
	}
	r := &reader{g: g, caller: who, kinds: map[string]bool{}, n: in.Since, live: g.hub.position()}
	for _, kind := range kinds {
		r.kinds[kind] = true
	}
	if r.n < 0 || r.n > r.live.n {
		r.n = r.live.n
	}
	r.opening, err = g.checkResume(ctx, in, r.live.n)
	return r, err
}

func (r *reader) serve(w http.ResponseWriter, request *http.Request) {
	r.g.readers.Add(1)
	defer r.g.readers.Done()
	hijacker := &corkingHijacker{ResponseWriter: w}
	// ServeHTTP has checked the origin against the gateway's own list.
	options := &websocket.AcceptOptions{InsecureSkipVerify: true, Subprotocols: []string{subprotocol}}
	socket, err := websocket.Accept(hijacker, request, options)
	if err != nil {
		return // Accept has answered
	}
	r.socket, r.corked = socket, hijacker.conn
	defer socket.CloseNow() //nolint:errcheck // it is usually closed already

	stopping := request.Context()
	defer context.AfterFunc(stopping, func() { time.AfterFunc(closeGrace, func() { _ = r.corked.Close() }) })()
	err = r.follow(stopping, socket.CloseRead(context.WithoutCancel(stopping)))
	if reason, ok := errors.AsType[websocket.CloseError](err); ok {
		_ = socket.Close(reason.Code, reason.Reason)
	} else if stopping.Err() != nil {
		_ = socket.Close(websocket.StatusGoingAway, "the gateway is stopping")
	}
}

// follow sends events until either context ends. A websocket.CloseError is a reason to give the reader.
func (r *reader) follow(stopping, connected context.Context) error {
	if err := r.send(r.g.hub.withPublicForms(r.opening)); err != nil {
		return err
	}
	if err := r.replay(stopping); err != nil {
		return err
	}
	tokenTicker, pingTicker := time.NewTicker(tokenCheck), time.NewTicker(keepAlive)
	defer tokenTicker.Stop()
	defer pingTicker.Stop()
	maxLag := r.g.options.MaxLag
	allowedLag := maxLag + r.g.hub.position().n - r.n // a long replay is not the reader's fault
	for {
		events, end, more, inMemory := r.g.hub.after(r.live)
		r.live = end
		var err error
		switch {
		case inMemory:
			err = r.send(events)
			allowedLag = maxLag
		case end.n-r.n > allowedLag:
			reason := fmt.Sprintf("fell behind; reconnect with since=%d", r.n)
			err = websocket.CloseError{Code: CloseBehind, Reason: reason}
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
		events, err := r.g.readForward(ctx, journal.Range{After: r.n, Before: r.live.n + 1, Limit: replayPage})
		if err != nil || len(events) == 0 {
			return err
		}
		if err := r.checkToken(); err != nil {
			return err
		}
		if err := r.send(r.g.hub.withPublicForms(events)); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) send(events []feedEvent) error {
	seesAll := r.g.hub.viewOf(r.caller).all
	return r.corked.batch(func() error {
		for _, event := range events {
			r.n = max(r.n, event.N)
			message := event.public
			if seesAll {
				message = event.JSON
			}
			if !r.kinds[event.Kind] || message == nil {
				continue
			}
			// The connection has its own deadline, which is cheaper than a context's.
			if err := r.socket.Write(context.Background(), websocket.MessageText, message); err != nil {
				return err
			}
		}
		return nil
	})
}
