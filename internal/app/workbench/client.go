package workbench

import (
	"context"
	"path/filepath"
	"sync"
	"time"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump/render"
)

// clientPollInterval is how often the client folder is listed. Polling also works on network shares.
const clientPollInterval = time.Second

// GameClient is a session's client folder, which it opens when first needed and follows while it is patched.
type GameClient struct {
	Dir     string // empty when there is no client
	From    Origin
	Problem string // why the client that was chosen earlier, or that the shard names, is not used

	bench *Workbench

	mu       sync.Mutex
	follower *client.Follower
}

// Current returns the client's files, or nil if there is no client folder or that is gone.
// After the folder's files have changed it returns another *client.Client, so ask for each request.
func (g *GameClient) Current() (*client.Client, error) {
	if g.Dir == "" {
		return nil, nil
	}
	follower, err := g.open()
	if err != nil {
		return nil, err
	}
	current, _ := follower.Current() // Gone gives the cause
	return current, nil
}

// required is Current for a request that has no answer without a client.
func (g *GameClient) required() (*client.Client, error) {
	current, err := g.Current()
	if current != nil || err != nil {
		return current, err
	}
	if err := g.Gone(); err != nil {
		return nil, errs.NotFoundf("%w", err)
	}
	return nil, errs.NotFoundf("no game client was found; choose its folder in Config, or pass --client")
}

// Gone returns why the client folder, which was there when the session opened, cannot be listed now.
func (g *GameClient) Gone() error {
	if g.Dir == "" {
		return nil
	}
	follower, err := g.open()
	if err == nil {
		_, err = follower.Current()
	}
	return err
}

// Renderer returns a renderer for the client, which draws outlines if there is none.
func (g *GameClient) Renderer() (*render.Renderer, error) {
	current, err := g.Current()
	return render.New(current), err
}

// SetFormat saves which files of the client folder are read where it has both MUL and UOP.
func (g *GameClient) SetFormat(ctx context.Context, format client.Format) error {
	if _, err := g.required(); err != nil {
		return err
	}
	follower, err := g.open()
	if err != nil {
		return err
	}
	if err := store.Set(ctx, g.bench.Settings, clientFormatKey(g.Dir), format); err != nil {
		return err
	}
	follower.Expire()
	return nil
}

// open opens the folder on the first call. A failure is not remembered.
func (g *GameClient) open() (_ *client.Follower, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.follower == nil {
		g.follower, err = g.bench.FollowClient(g.Dir)
	}
	return g.follower, err
}

func (g *GameClient) close() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.follower == nil {
		return nil
	}
	return g.follower.Close()
}

// watch calls changed whenever the client's files have changed, until ctx ends.
func (g *GameClient) watch(ctx context.Context, changed func()) {
	if g.Dir == "" {
		return
	}
	before, _ := g.Current() // a folder that cannot be listed is reported to whoever asks for it
	for sleep(ctx, clientPollInterval) {
		if now, _ := g.Current(); now != before {
			before = now
			changed()
		}
	}
}

// clientFormatKey names the setting that overrides a client folder's choice between MUL and UOP.
func clientFormatKey(dir string) string { return "clientFormat " + filepath.Clean(dir) }

// FollowClient opens a client folder in the format that is chosen for it, and follows changes to both.
func (w *Workbench) FollowClient(dir string) (*client.Follower, error) {
	format := client.AutoFormat
	return client.Follow(dir, clientPollInterval, func() client.Format {
		_ = store.Get(w.ctx, w.Settings, clientFormatKey(dir), &format) // on failure, the last format stays
		return format
	})
}
