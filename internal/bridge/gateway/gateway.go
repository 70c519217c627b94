// Package gateway serves a running shard to its website: REST routes that map onto the plugin's commands,
// and a WebSocket feed of its events. Every route is listed in routes.go.
package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/analysis/wiki"
	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/link"
)

// The defaults of Options.
const (
	DefaultRetention = 30 * 24 * time.Hour
	DefaultTimeout   = 10 * time.Second
	DefaultRate      = 200
	DefaultMaxLag    = 50_000
)

// DefaultAddress is where the gateway serves HTTP unless told otherwise.
const DefaultAddress = "127.0.0.1:7789"

// Options configure a Gateway. A zero number takes its default.
type Options struct {
	Secret    func() (string, error) // the secret in Bridge.cfg, asked for at each connection
	Folder    string                 // of the shard that the gateway belongs to, unless its database names another
	Origins   []string               // the browser origins that may call, such as https://example.org
	Retention time.Duration          // how long events are kept
	Timeout   time.Duration          // how long the shard may take to answer
	Rate      int                    // requests a second for each token
	MaxLag    int64                  // events that a reader of the feed may fall behind
	Log       *slog.Logger           // nil is silent
}

// Gateway is an http.Handler. Serve runs it together with the shard's link.
type Gateway struct {
	options Options
	source  Source
	journal *journal.Journal
	link    *link.Server
	hub     *hub
	mux     *http.ServeMux
	api     huma.API
	limits  limiters
	lock    *flock.Flock

	readers     sync.WaitGroup // of the feed; Serve waits for them
	readerCount atomic.Int32

	lastWiki atomic.Pointer[wiki.Wiki] // whose warnings have been logged
}

// Lists are empty, never null. The option is a global of huma, so it is set before any goroutine can read it.
func init() { huma.DefaultArrayNullable = false }

// Open opens the gateway's database in a data folder.
func Open(ctx context.Context, dataDir string, source Source, options Options) (*Gateway, error) {
	options.Retention = cmp.Or(options.Retention, DefaultRetention)
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.Rate = cmp.Or(options.Rate, DefaultRate)
	options.MaxLag = cmp.Or(options.MaxLag, DefaultMaxLag)
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	events, err := journal.Open(ctx, dataDir)
	if err != nil {
		return nil, err
	}
	g := &Gateway{options: options, source: source, journal: events, mux: http.NewServeMux()}
	g.lock, err = lockDatabase(ctx, events.Path()+".running")
	if err != nil {
		return nil, errors.Join(err, events.Close())
	}
	g.hub, err = newHub(ctx, events)
	if err != nil {
		return nil, errors.Join(err, g.Close())
	}
	g.link = link.New(link.Options{Secret: options.Secret, Claim: g.claim, Sink: g.hub, Log: options.Log})
	g.addAPI()
	return g, nil
}

// lockDatabase keeps a second gateway from numbering events in the same database.
// It waits briefly, in case the first is stopping.
func lockDatabase(ctx context.Context, path string) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	lock := flock.New(path)
	_, err := lock.TryLockContext(ctx, 50*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("another gateway holds %s; stop it, or give this one its own --data folder", path)
	}
	return lock, err
}

func (g *Gateway) addAPI() {
	config := huma.DefaultConfig("Artificer's Scrollwork gateway", "1")
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	bearer := &huma.SecurityScheme{Type: "http", Scheme: "bearer"}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{securityScheme: bearer}
	config.OpenAPIPath = "/openapi"
	config.DocsPath, config.SchemasPath = "", ""
	config.CreateHooks = nil // the default hook adds a $schema field to every response
	g.api = humago.New(g.mux, config)
	g.api.UseMiddleware(g.checkScope)
	g.addRoutes()
}

// Close closes the database. Call it after Serve has returned.
func (g *Gateway) Close() error {
	return errors.Join(g.journal.Close(), g.lock.Unlock())
}

// Journal is the gateway's database.
func (g *Gateway) Journal() *journal.Journal { return g.journal }

// Serve listens for the shard and the website until ctx ends.
func (g *Gateway) Serve(ctx context.Context, shard, website net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	server := &http.Server{
		Handler:           g,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ErrorLog:          slog.NewLogLogger(g.options.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    16 << 10,
	}
	group.Go(func() error { return g.link.Serve(ctx, shard) })
	group.Go(func() error {
		if err := server.Serve(website); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		g.enforceRetention(ctx)
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_ = server.Shutdown(grace) // Close ends whatever outlasts it
		return server.Close()
	})
	defer g.readers.Wait()
	return group.Wait()
}

func (g *Gateway) enforceRetention(ctx context.Context) {
	for {
		if err := g.journal.Prune(ctx, time.Now().Add(-g.options.Retention)); err != nil && ctx.Err() == nil {
			g.options.Log.Warn("could not remove old events", "cause", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(min(10*time.Minute, max(time.Second, g.options.Retention))):
		}
	}
}
