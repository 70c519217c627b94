// Package gateway serves a running shard to its website: REST routes that map onto the plugin's commands,
// and a WebSocket feed of its events. Each feature adds its routes from a file of its own, with addRoutes.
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
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/link"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/client/asset"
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
	bench   *workbench.Workbench
	journal *journal.Journal
	link    *link.Server
	hub     *hub
	mux     *http.ServeMux
	api     huma.API
	limits  limiters
	readers sync.WaitGroup
	running *flock.Flock
}

var routeGroups []func(*Gateway)

// addRoutes is called from an init function. register runs once for each Gateway, so it may keep state in its closures.
func addRoutes(register func(*Gateway)) { routeGroups = append(routeGroups, register) }

// Open opens the gateway's database in the workbench's data folder.
func Open(ctx context.Context, bench *workbench.Workbench, options Options) (*Gateway, error) {
	options.Retention = cmp.Or(options.Retention, DefaultRetention)
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.Rate = cmp.Or(options.Rate, DefaultRate)
	options.MaxLag = cmp.Or(options.MaxLag, DefaultMaxLag)
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	events, err := journal.Open(ctx, bench.DataDir)
	if err != nil {
		return nil, err
	}
	g := &Gateway{options: options, bench: bench, journal: events, mux: http.NewServeMux()}
	g.running, err = lockAlone(ctx, events.Path()+".running")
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

// lockAlone keeps a second gateway from numbering events in the same database. It waits briefly for one that is stopping.
func lockAlone(ctx context.Context, path string) (*flock.Flock, error) {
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
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{securityScheme: {Type: "http", Scheme: "bearer"}}
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "/openapi", "", "", nil
	g.api = humago.New(g.mux, config)
	g.api.UseMiddleware(g.checkScope)
	for _, register := range routeGroups {
		register(g)
	}
	g.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		refuse(w, newProblem(http.StatusNotFound, "no_route", "there is no route "+r.Method+" "+r.URL.Path))
	})
}

// Close closes the database. Call it after Serve has returned.
func (g *Gateway) Close() error {
	return errors.Join(g.journal.Close(), g.running.Unlock())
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
		patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_ = server.Shutdown(patience) // Close ends whatever outlasts it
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

// session returns the workbench's shard and client.
func (g *Gateway) session(ctx context.Context) (*workbench.Session, error) {
	return g.bench.Session(ctx)
}

// hello returns the shard's latest hello, even if it has since gone away; nil if it has never connected.
func (g *Gateway) hello() *protocol.Hello { return g.link.State().Hello }

// races asks the shard for its races. It gives link.ErrAway at once while the shard is away.
func (g *Gateway) races(ctx context.Context) (protocol.Races, error) {
	return ask[protocol.Races](ctx, g, link.Command{Kind: "races.request"})
}

// character asks the shard for a profile, by serial (decimal or 0x hex) or by name.
func (g *Gateway) character(ctx context.Context, serialOrName string) (protocol.Character, error) {
	fields := map[string]any{"name": serialOrName}
	if serial, err := asset.ParseNumber(serialOrName); err == nil {
		fields = map[string]any{"serial": serial}
	}
	if !g.hub.viewOf(callerOf(ctx)).all {
		fields["withoutStaff"] = true
	}
	return ask[protocol.Character](ctx, g, link.Command{Kind: "char.request", Fields: fields})
}

// ask sends the shard a command and waits for its result, which it returns as the caller may see it.
func ask[Result any](ctx context.Context, g *Gateway, command link.Command) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, g.options.Timeout)
	defer cancel()
	var result Result
	err := g.link.Ask(ctx, command, &result)
	if err == nil {
		err = g.hub.viewOf(callerOf(ctx)).answer(&result)
	}
	return result, err
}
