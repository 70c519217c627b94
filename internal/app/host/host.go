// Package host lets the processes that open one shard share one session. The first holds it and lists itself in the
// data folder. A later workbench passes its page's requests on to that one, and a later language server its editor's
// messages. When the holder ends, the others race for its place, and those that lose attach to the winner.
package host

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"artificers-scrollwork/internal/app/server"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/version"
)

const (
	// A process that is exiting keeps its lock for a moment, and a busy one may be slow to answer.
	findTimeout  = 15 * time.Second
	findInterval = 100 * time.Millisecond
	// How often a host that could not list itself tries again.
	relistInterval = 2 * time.Second
)

// Options configure a Host.
type Options struct {
	Name, Port string // what to listen on
	IsEditor   bool
	Page       fs.FS
	Log        io.Writer
}

// Host serves a workbench to pages and editors.
type Host struct {
	Address  string // of the page, with the token
	IsPublic bool   // other machines can reach it

	bench    *workbench.Workbench
	options  Options
	listener net.Listener
	server   *server.Server
	origin   string
	lock     *flock.Flock // held while this is the listed process
	editors  editors
}

// Listen opens a host's port. Call Find and then Serve, and in any case Close.
func Listen(ctx context.Context, bench *workbench.Workbench, options Options) (*Host, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(options.Name, options.Port))
	if err != nil {
		return nil, err
	}
	address := *listener.Addr().(*net.TCPAddr)
	h := &Host{IsPublic: !address.IP.IsLoopback(), bench: bench, options: options, listener: listener}
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	token := rand.Text()
	h.origin = "http://" + address.String()
	h.Address = h.origin + "/?token=" + token
	h.server = server.New(bench, server.Options{
		Token: token, Host: options.Name, Page: options.Page, ServeEditor: h.serveEditor,
	})
	return h, nil
}

// Find returns the process that holds the session for this workbench's folders. It returns nil if this one is to hold
// its own: it is the first, or the other cannot be used.
func (h *Host) Find(ctx context.Context) *Listing {
	h.editors.admit(h.bench.Identity(ctx))
	ctx, cancel := context.WithTimeout(ctx, findTimeout)
	defer cancel()
	for {
		holder := h.list()
		switch {
		case holder == nil || holder.loopbackURL() == nil:
			return nil
		case holder.Build != version.Build():
			fmt.Fprintln(h.options.Log, "asw: another version of asw has this shard open, so the two share nothing")
			return nil
		case holder.answers(ctx):
			return holder
		case !pause(ctx, findInterval):
			return nil
		}
	}
}

// list makes this the listed process, or returns the one that is. On a full disk it does neither: the workbench still
// opens, though others will not find it.
func (h *Host) list() *Listing {
	own := Listing{h.Address, version.Build(), h.editors.identity(), h.options.IsEditor}
	lock, holder, err := list(h.bench.DataDir, own)
	if err != nil {
		return nil
	}
	h.lock = lock
	return holder
}

func (h *Host) unlist() {
	if h.lock != nil {
		_ = h.lock.Unlock() // it ends with the process in any case
		h.lock = nil
	}
}

// Serve answers requests until ctx ends. They are passed on to holder, if there is one, for as long as it runs.
func (h *Host) Serve(ctx context.Context, holder *Listing) error {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	defer work.Wait()
	defer cancel()
	h.forwardTo(holder)
	work.Go(func() {
		h.standBy(ctx, holder)
		h.stayListed(ctx)
	})
	httpServer := &http.Server{
		Handler:           h.server,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ErrorLog:          log.New(serverLog{h.options.Log}, "asw: ", 0),
		ReadHeaderTimeout: 10 * time.Second,
	}
	context.AfterFunc(ctx, func() { _ = httpServer.Close() })
	if err := httpServer.Serve(h.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (h *Host) forwardTo(holder *Listing) {
	if holder == nil {
		h.server.ForwardTo(nil)
		return
	}
	h.server.ForwardTo(holder.loopbackURL())
}

// standBy returns when this process has to hold the session itself.
func (h *Host) standBy(ctx context.Context, holder *Listing) {
	for holder != nil {
		holder.awaitExit(ctx)
		if !pause(ctx, findInterval) {
			return
		}
		holder = h.Find(ctx)
		h.forwardTo(holder)
	}
}

// stayListed keeps the listing true when the page chooses other folders. The editors of the old ones are then
// disconnected, and find or become another host.
func (h *Host) stayListed(ctx context.Context) {
	for ctx.Err() == nil {
		var closed <-chan struct{}
		var retry <-chan time.Time
		session, err := h.bench.Session(ctx)
		if err == nil {
			closed = session.Context().Done()
			if identity := h.bench.Identity(ctx); identity != h.editors.identity() {
				h.unlist()
				h.editors.admit(identity)
			}
		}
		if h.lock == nil {
			h.list()
		}
		if err != nil || h.lock == nil {
			retry = time.After(relistInterval)
		}
		select {
		case <-ctx.Done():
		case <-closed:
		case <-retry:
		}
	}
}

// Close lets another process take this one's place. Serve must have returned, if it was called.
func (h *Host) Close() {
	_ = h.listener.Close() // Serve may have closed it
	h.unlist()
	h.editors.close()
}

// pause reports whether the time passed before ctx ended.
func pause(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}

// serverLog passes on the HTTP server's log, except for the message that follows each request that the page
// cancels. It comes from huma, which tries to report the failed write with a second status.
type serverLog struct{ out io.Writer }

func (l serverLog) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("superfluous response.WriteHeader")) {
		return len(line), nil
	}
	return l.out.Write(line)
}
