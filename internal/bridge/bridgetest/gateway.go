// Package bridgetest runs a real gateway on loopback for tests, and plays the shard's end of its link.
package bridgetest

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"artificers-scrollwork/internal/app/gatewaysource"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

// Secret is the secret of a test gateway, unless its options give another.
const Secret = "a secret for tests, of enough length"

// Folder is where the shard of a test gateway runs, unless its options or its hello give another.
const Folder = "/shards/live"

// Patience is how long a test waits for something that should happen at once.
const Patience = 60 * time.Second

// Gateway is a running gateway. Its Caller has a token with every scope.
type Gateway struct {
	*gateway.Gateway
	Caller
	Link string // the address that the shard dials
	Stop func() // also called when the test ends
}

// Start runs a gateway until the test ends. Without a data folder in folders, it gets a temporary one.
func Start(t testing.TB, folders workbench.Options, options gateway.Options) *Gateway {
	t.Helper()
	folders.Data = cmp.Or(folders.Data, filepath.Join(t.TempDir(), "data"))
	options.Timeout = cmp.Or(options.Timeout, Patience)
	options.Folder = cmp.Or(options.Folder, Folder)
	if options.Secret == nil {
		options.Secret = func() (string, error) { return Secret, nil }
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(cancel)
	bench, err := workbench.Open(ctx, folders)
	Must(t, err)
	g, err := gateway.Open(ctx, bench.DataDir, gatewaysource.New(bench), options)
	Must(t, err)
	shard, website := Listen(t), Listen(t)
	served := make(chan error)
	go func() { served <- g.Serve(ctx, shard, website) }()

	caller := Caller{T: t, URL: "http://" + website.Addr().String()}
	running := &Gateway{Gateway: g, Link: shard.Addr().String(), Caller: caller}
	running.Stop = sync.OnceFunc(func() {
		cancel()
		if err := cmp.Or(<-served, g.Close(), bench.Close()); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(running.Stop)
	running.Caller = running.With(protocol.Scopes...)
	return running
}

// With makes a token, and returns a caller that has it.
func (g *Gateway) With(scopes ...protocol.Scope) Caller {
	caller := Caller{T: g.T, URL: g.URL, Name: rand.Text()}
	var err error
	caller.Token, err = g.Journal().AddToken(context.Background(), caller.Name, scopes)
	Must(g.T, err)
	return caller
}

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Listen opens a free loopback port until the test ends.
func Listen(t testing.TB) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// ReservePort returns a loopback port that stays free until the test ends, however often it is opened and closed.
// It is below the ephemeral range, and holding the UDP port of the same number keeps other tests off it.
func ReservePort(t testing.TB) int {
	t.Helper()
	for port := 24000; port < 25000; port++ {
		address := fmt.Sprint("127.0.0.1:", port)
		udp, err := net.ListenPacket("udp", address)
		if err != nil {
			continue
		}
		t.Cleanup(func() { _ = udp.Close() })
		if listener, err := net.Listen("tcp", address); err == nil {
			Must(t, listener.Close())
			return port
		}
	}
	t.Fatal("no port is free")
	return 0
}

// Eventually waits until a condition holds.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; !holds(); pause = min(2*pause, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(pause)
	}
}

// Caller is a website's view of a gateway.
type Caller struct {
	T           testing.TB
	URL         string
	Name, Token string
}

// Response is a whole answer.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

// Do sends a request such as "GET /v1/online". headers are names and values in turn.
func (c Caller) Do(pattern, body string, headers ...string) Response {
	c.T.Helper()
	method, path, _ := strings.Cut(pattern, " ")
	request, err := http.NewRequest(method, c.URL+path, strings.NewReader(body))
	Must(c.T, err)
	request.Header = c.header()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	Must(c.T, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	Must(c.T, err)
	return Response{response.StatusCode, response.Header, data}
}

func (c Caller) header() http.Header {
	header := http.Header{"Content-Type": {"application/json"}}
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	return header
}

// Call sends a request that must succeed, and decodes its answer.
func Call[T any](c Caller, pattern, body string, headers ...string) T {
	c.T.Helper()
	response := c.Do(pattern, body, headers...)
	if response.Status != http.StatusOK {
		c.T.Fatalf("%s %s: %d %s", pattern, body, response.Status, response.Body)
	}
	return Decode[T](c.T, response.Body)
}

// Refused sends a request that must fail with a status and code, and returns the problem.
func (c Caller) Refused(pattern, body string, status int, code string, headers ...string) gateway.Problem {
	c.T.Helper()
	response := c.Do(pattern, body, headers...)
	problem := Decode[gateway.Problem](c.T, response.Body)
	if response.Status != status || problem.Code != code {
		got := bytes.TrimSpace(response.Body)
		c.T.Errorf("%s %.200s: got %d %s, want %d %s", pattern, body, response.Status, got, status, code)
	}
	return problem
}

// Decode reads JSON that must be a T.
func Decode[T any](t testing.TB, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%v in %.500s", err, data)
	}
	return value
}

// Event is an event from the feed or its history.
type Event struct {
	protocol.Envelope
	N    int64  `json:"n"`
	JSON []byte `json:"-"`
}

func decodeEvent(t testing.TB, data []byte) Event {
	t.Helper()
	event := Decode[Event](t, data)
	event.JSON = data
	return event
}

// Feed is an open WebSocket.
type Feed struct {
	*websocket.Conn
	t testing.TB
}

// Feed opens the feed with a query such as "since=0".
func (c Caller) Feed(query string) Feed {
	c.T.Helper()
	url := c.URL + "/v1/feed?" + query
	options := &websocket.DialOptions{HTTPHeader: c.header()}
	socket, _, err := websocket.Dial(context.Background(), url, options) //nolint:bodyclose // Dial closes it
	Must(c.T, err)
	socket.SetReadLimit(2 * protocol.MaxLine)
	c.T.Cleanup(func() { _ = socket.CloseNow() })
	return Feed{socket, c.T}
}

// Try returns the next event, or why there is none.
func (f Feed) Try() (Event, error) {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	_, data, err := f.Read(ctx)
	if err != nil {
		return Event{}, err
	}
	return decodeEvent(f.t, data), nil
}

// Next returns the next event.
func (f Feed) Next() Event {
	f.t.Helper()
	event, err := f.Try()
	Must(f.t, err)
	return event
}

// Await passes over events until one of a kind.
func (f Feed) Await(kind string) Event {
	f.t.Helper()
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); {
		event, err := f.Try()
		if err != nil {
			f.t.Fatalf("waiting for %s: %v", kind, err)
		}
		if event.Kind == kind {
			return event
		}
	}
	f.t.Fatalf("no %s came", kind)
	return Event{}
}
