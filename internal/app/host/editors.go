package host

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/url"
	"strconv"
	"sync"

	"artificers-scrollwork/internal/app/lsp"
)

// editors are the connections to a host's language server. All of them want the folders of one identity.
type editors struct {
	mu      sync.Mutex
	wanted  string
	cancels map[io.Closer]context.CancelFunc
	running sync.WaitGroup
}

func (e *editors) identity() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.wanted
}

// admit disconnects the present editors, and from now on accepts those that want an identity.
func (e *editors) admit(identity string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, cancel := range e.cancels {
		cancel()
	}
	e.wanted, e.cancels = identity, map[io.Closer]context.CancelFunc{}
}

func (e *editors) add(identity string, conn io.Closer, cancel context.CancelFunc) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if identity != e.wanted {
		return false
	}
	e.cancels[conn] = cancel
	e.running.Add(1)
	return true
}

func (e *editors) remove(conn io.Closer) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.cancels, conn)
	e.running.Done()
}

func (e *editors) close() {
	e.admit("")
	e.running.Wait()
}

// Connect opens a connection to this process's own language server.
func (h *Host) Connect(ctx context.Context) io.ReadWriteCloser {
	near, far := net.Pipe()
	go h.serveEditor(ctx, h.editors.identity(), far)
	return near
}

func (h *Host) serveEditor(ctx context.Context, identity string, conn io.ReadWriteCloser) {
	defer conn.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if !h.editors.add(identity, conn, cancel) {
		return
	}
	defer h.editors.remove(conn)
	err := lsp.Serve(ctx, h.bench, conn, lsp.Options{Info: func() any { return h.info(ctx) }, PageURL: h.pageURL})
	if err != nil && ctx.Err() == nil {
		fmt.Fprintf(h.options.Log, "asw: an editor's connection ended: %v\n", err)
	}
}

// info answers an editor's request asw/info.
type info struct {
	Page     string `json:"page"`     // for a browser
	Embedded string `json:"embedded"` // for a frame
	Shard    string `json:"shard"`    // the folder at which the page's paths start
}

func (h *Host) info(ctx context.Context) info {
	answer := info{Page: h.Address, Embedded: h.origin + h.server.EmbeddedPath()}
	if session, err := h.bench.Session(ctx); err == nil {
		answer.Shard = session.Shard.Root
	}
	return answer
}

// pageURL returns the address of the view that a code lens opens.
func (h *Host) pageURL(target lsp.Target) (string, error) {
	var view string
	query := url.Values{"class": {target.Class}}
	switch target.Kind {
	case "preview":
		view = "gump"
	case "try":
		view, query = "play", url.Values{"steps": {target.Step + "\nwait 500ms"}}
	case "trace":
		view = "flow"
		query.Set("method", target.Method)
		query.Set("line", strconv.Itoa(target.Line))
	default:
		return "", fmt.Errorf("the page has no view for %q", target.Kind)
	}
	return h.Address + "#/" + view + "?" + query.Encode(), nil
}
