package host

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"

	"github.com/coder/websocket"
	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/lockedfile"
)

// Listing is what the process that holds a session tells the others, in a file of the data folder.
type Listing struct {
	Address  string `json:"address"` // of its page, with the token
	Build    string `json:"build"`
	Identity string `json:"identity"`
	IsEditor bool   `json:"isEditor"` // it ends when an editor closes
}

// list makes own the listing for its identity, and returns the lock that keeps it so. If another process has that
// lock, it returns that one's listing. A lock ends with its process, so the listing of a dead one is never believed.
func list(dataDir string, own Listing) (*flock.Flock, *Listing, error) {
	path := filepath.Join(dataDir, "running-"+own.Identity)
	// While this file is open, nobody else is between taking the lock and writing the listing.
	file, err := lockedfile.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	lock := flock.New(path + ".lock")
	isOurs, err := lock.TryLock()
	if err != nil {
		return nil, nil, err
	}
	if !isOurs {
		other := &Listing{}
		return nil, other, json.NewDecoder(file).Decode(other)
	}
	if err := errors.Join(file.Truncate(0), json.NewEncoder(file).Encode(own)); err != nil {
		return nil, nil, errors.Join(err, lock.Unlock())
	}
	return lock, nil, nil
}

// loopbackURL returns the listed address, or nil if it is not on loopback.
func (l *Listing) loopbackURL() *url.URL {
	address, err := url.Parse(l.Address)
	if err != nil {
		return nil
	}
	if ip, err := netip.ParseAddr(address.Hostname()); err != nil || !ip.IsLoopback() {
		return nil
	}
	return address
}

// read asks for a route and reads its answer to the end. It reports whether the route was served.
func (l *Listing) read(ctx context.Context, path string) bool {
	address := l.loopbackURL()
	address.Path = path
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body) // a stream ends in an error when its server does
	return response.StatusCode == http.StatusOK
}

func (l *Listing) answers(ctx context.Context) bool { return l.read(ctx, "/api/status") }

func (l *Listing) awaitExit(ctx context.Context) { l.read(ctx, "/api/events") }

// Connect opens a connection to the listed process's language server.
func (l *Listing) Connect(ctx context.Context) (io.ReadWriteCloser, error) {
	address := l.loopbackURL()
	address.Path = "/api/lsp/" + l.Identity
	socket, _, err := websocket.Dial(ctx, address.String(), nil) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, errors.New("the running workbench does not answer") // err has the token in it
	}
	return websocket.NetConn(ctx, socket, websocket.MessageBinary), nil
}
