//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/fstest"
	"time"
	"unicode/utf8"

	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

var linkHostDir string

var buildLinkHost = sync.OnceValues(func() (output []byte, err error) {
	linkHostDir, err = os.MkdirTemp("", "linkhost")
	if err != nil {
		return nil, err
	}
	return exec.Command("mcs", "-langversion:7.2", "-warnaserror", "-optimize", "-out:"+filepath.Join(linkHostDir, "host.exe"),
		"-recurse:../../../plugin/Bridge/Link/*.cs", "testdata/linkhost/LinkHost.cs").CombinedOutput()
})

func removeLinkHost() {
	if linkHostDir != "" {
		_ = os.RemoveAll(linkHostDir)
	}
}

// linkHost is the plugin's link layer, running under Mono.
type linkHost struct {
	testHost
	kill func()
}

func startLinkHost(t testing.TB, folder string, port int, secret string, queueLines int) linkHost {
	t.Helper()
	if _, err := exec.LookPath("mcs"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs Mono")
	}
	if output, err := buildLinkHost(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	cmd := exec.Command("mono", filepath.Join(linkHostDir, "host.exe"), strconv.Itoa(port), secret, strconv.Itoa(queueLines), folder)
	stdin, err := cmd.StdinPipe()
	Must(t, err)
	stdout, err := cmd.StdoutPipe()
	Must(t, err)
	return linkHost{testHost{t, stdin, bufio.NewReader(stdout)}, startProcess(t, cmd).Kill}
}

func (h linkHost) do(fields object) queueState {
	h.t.Helper()
	return order[queueState](h.testHost, fields)
}

func (h linkHost) await(what string, holds func(queueState) bool) {
	h.t.Helper()
	Eventually(h.t, what, func() bool { return holds(h.do(object{})) })
}

func isConnected(s queueState) bool { return s.Connected }
func isDrained(s queueState) bool   { return s.Connected && s.Lines == 0 }

// newLinkSite makes a folder with nothing of a shard but its Bridge.cfg.
func newLinkSite(t testing.TB) (s *site, port int) {
	shard, port := t.TempDir(), ReservePort(t)
	Must(t, os.CopyFS(shard, fstest.MapFS{
		"Scripts/Empty.cs":  {},
		"Config/Bridge.cfg": {Data: fmt.Appendf(nil, "Secret=%s\r\nPort=%d\r\n", Secret, port)},
	}))
	return newSite(t, shard), port
}

func (s *site) status() gateway.Status {
	s.T.Helper()
	return Call[gateway.Status](s.Caller, "GET /v1/status", "")
}

const awkwardText = "\"quoted\" \\ back\nline\r\t\x00\x1f </script> Žóë 日本語 😀 \u2028\"},{\"kind\":\"server.crash\"}"

func TestLinkCarriesEventsAndCommands(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	host := startLinkHost(t, s.shard, port, Secret, 1000)
	host.do(object{"emit": 1, "text": awkwardText, "pass": "stale"})
	s.startGateway()
	feed := s.Feed("since=0")
	if got := Decode[protocol.Hello](t, feed.Next().JSON); got.Shard != "Link host" || got.Protocol != protocol.Version {
		t.Errorf("hello: %+v", got)
	}
	text := func(e Event) string { return Decode[struct{ Text string }](t, e.JSON).Text }
	if got := feed.Next(); text(got) != awkwardText || got.Seq != 1 {
		t.Errorf("the event that waited out the outage: %s", got.JSON)
	} else if _, err := time.Parse(time.RFC3339, got.Time); err != nil {
		t.Error(err)
	}
	host.await("it is connected", isConnected)
	host.do(object{"pass": "fresh"})
	if got := feed.Next(); text(got) != "fresh" || got.N != 0 {
		t.Errorf("only the perishable event from after the outage should come: %s", got.JSON)
	}
	host.do(object{"emit": 1, "text": strings.Repeat("x", protocol.MaxLine)})
	if got := feed.Next(); got.Kind != protocol.KindError || got.Seq != 2 {
		t.Errorf("an oversized event should leave an error in its place: %.200s", got.JSON)
	}
	if got := feed.Next(); got.Kind != protocol.KindGap {
		t.Errorf("and a gap, for readers who may not see the error: %s", got.JSON)
	}

	body, _ := json.Marshal(protocol.NewsRequest{Lines: []string{awkwardText}, Seconds: 1})
	for range 2 {
		news := Call[protocol.News](s.Caller, "POST /v1/news", string(body), "Idempotency-Key", "one")
		if news.NewsID != "1" || news.Lines[0] != awkwardText {
			t.Errorf("got %+v", news)
		}
	}
	s.Refused("POST /v1/news", `{"lines":[],"seconds":2}`, http.StatusConflict, "id_reused", "Idempotency-Key", "one")
	if effects := host.do(object{}).Effects; effects != 1 {
		t.Errorf("the command ran %d times", effects)
	}
	s.Refused("GET /v1/online", "", http.StatusBadGateway, "failed")
	s.Refused("GET /v1/races", "", http.StatusBadGateway, "too_large")
	s.Refused("GET /v1/vendors", "", http.StatusNotImplemented, "unknown_kind")
	Call[gateway.Ping](s.Caller, "GET /v1/ping", "")
}

func TestKilledGatewayLosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	host := startLinkHost(t, s.shard, port, Secret, 1000)
	random := rand.New(rand.NewPCG(1, 2))
	for range 6 {
		s.startGateway()
		host.await("it has reconnected", isDrained)
		time.AfterFunc(time.Duration(random.IntN(100_000))*time.Microsecond, s.gateway.Kill)
		for sent := 0; sent < 20_000 && host.do(object{"emit": 25}).Connected; sent += 25 {
			time.Sleep(time.Millisecond)
		}
		s.gateway.Kill()
	}
	host.await("it notices", func(s queueState) bool { return !s.Connected })
	host.do(object{"emit": 1500})
	s.startGateway()
	host.await("it has caught up", isDrained)

	// An event that was dropped after it was sent may still have been stored, so gaps can be fewer than drops, never more.
	state := host.do(object{})
	if missed := s.audit(s.status().Boot, state.Emitted); missed < 500 || missed > state.Dropped {
		t.Errorf("%d events are in gaps, and the queue dropped %d", missed, state.Dropped)
	}
}

func TestFrozenGatewayBlocksNothing(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	s.startGateway()
	host := startLinkHost(t, s.shard, port, Secret, 1000)
	host.await("it is connected", isConnected)
	s.signalGateway(syscall.SIGSTOP)
	var state queueState
	for range 60 { // 30 MB, in steps that the link thread can keep up with until the socket is full
		state = host.do(object{"emit": 50, "text": strings.Repeat("x", 10_000)})
		if state.Bytes > protocol.MaxLine {
			t.Fatalf("the queue holds %d bytes", state.Bytes)
		}
		time.Sleep(10 * time.Millisecond)
	}
	s.signalGateway(syscall.SIGCONT)
	host.await("it has caught up", isDrained)
	if missed := s.audit(s.status().Boot, state.Emitted); missed == 0 || missed > state.Dropped {
		t.Errorf("%d events are in gaps, and the queue dropped %d", missed, state.Dropped)
	}
}

func TestPluginWithAnotherSecretIsRefused(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	s.startGateway()
	host := startLinkHost(t, s.shard, port, "not the secret in Bridge.cfg", 1000)
	host.do(object{"emit": 1})
	host.await("it is told why", func(s queueState) bool { return strings.Contains(s.Problem, "different secrets") })
	if status := s.status(); status.Connected || status.Latest != 0 {
		t.Errorf("got %+v", status)
	}
}

func TestProofsCannotBeRelayed(t *testing.T) {
	t.Parallel()
	s, port := newLinkSite(t)
	s.startGateway()
	middle := Listen(t)
	host := startLinkHost(t, t.TempDir(), middle.Addr().(*net.TCPAddr).Port, Secret, 1000)
	go func() { // every call, since a slow handshake is given up and tried again
		for fromShard, err := middle.Accept(); err == nil; fromShard, err = middle.Accept() {
			relay(fromShard, "127.0.0.1:"+strconv.Itoa(port))
		}
	}()
	host.await("it is refused", func(s queueState) bool { return strings.Contains(s.Problem, "different secrets") })
}

// relay passes bytes both ways until the far end hangs up.
func relay(near net.Conn, address string) {
	defer near.Close()
	if far, err := net.Dial("tcp", address); err == nil {
		defer far.Close()
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, far)
	}
}

// poseAsGateway goes through the handshake with a proof of the caller's making.
func poseAsGateway(t *testing.T, prove func(shake protocol.Handshake, shardProof string) string) (linkHost, net.Conn, *bufio.Reader) {
	listener := Listen(t)
	host := startLinkHost(t, t.TempDir(), listener.Addr().(*net.TCPAddr).Port, Secret, 1000)
	conn, err := listener.Accept()
	Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	Must(t, conn.SetDeadline(time.Now().Add(Patience)))
	lines := bufio.NewReader(conn)
	fmt.Fprintln(conn, `{"kind":"auth.challenge","nonce":"n"}`)
	line, err := lines.ReadBytes('\n')
	Must(t, err)
	response := Decode[protocol.Auth](t, line)
	shake := protocol.Handshake{GatewayNonce: "n", ShardNonce: response.Nonce, ShardAddress: conn.RemoteAddr().String()}
	fmt.Fprintf(conn, `{"kind":"auth.accept","proof":%q}`+"\n"+`{"kind":"bridge.ack","seq":0,"latest":0}`+"\n"+
		`{"kind":"towncrier.add","id":"first"}`+"\n", prove(shake, response.Proof))
	return host, conn, lines
}

func TestPluginTellsAnImpostorNothing(t *testing.T) {
	t.Parallel()
	for name, prove := range map[string]func(protocol.Handshake, string) string{
		"another secret":        func(shake protocol.Handshake, _ string) string { return shake.Proof("a guess", protocol.RoleGateway) },
		"the shard's own proof": func(_ protocol.Handshake, shardProof string) string { return shardProof },
		"no proof":              func(protocol.Handshake, string) string { return "" },
	} {
		host, _, lines := poseAsGateway(t, prove)
		heard, _ := io.ReadAll(lines)
		if state := host.do(object{}); len(heard) > 0 || state.Connected || state.Effects > 0 {
			t.Errorf("%s: heard %q, and the plugin is %+v", name, heard, state)
		}
	}
}

func TestPluginSurvivesBadLines(t *testing.T) {
	t.Parallel()
	_, conn, lines := poseAsGateway(t, func(shake protocol.Handshake, _ string) string { return shake.Proof(Secret, protocol.RoleGateway) })
	next := func(kinds ...string) []byte {
		for {
			line, err := lines.ReadBytes('\n')
			Must(t, err)
			if slices.Contains(kinds, Decode[protocol.Envelope](t, line).Kind) {
				return line
			}
		}
	}
	next(protocol.KindReply)
	for line, code := range map[string]string{
		strings.Repeat("x", 3*protocol.MaxLine): "too_large",
		`{"a":` + strings.Repeat("[", 500_000):  "malformed",
		"{\"kind\":\"\xff\"}":                   "malformed",
		`[]`:                                    "malformed",
		``:                                      "malformed",
		`{"kind":"no.such","id":"1"}`:           "unknown_kind",
		`{"kind":"bridge.ping"}`:                "bad_request",
		`{"kind":"bridge.ack","seq":"all"}`:     "bad_request",
		`{"kind":"towncrier.add","id":"2","lines":[1]}`: "bad_request",
	} {
		fmt.Fprintln(conn, line)
		if got := Decode[protocol.Refusal](t, next(protocol.KindError, protocol.KindReply)); got.Code != code {
			t.Errorf("%.60q: got %+v, want %s", line, got, code)
		}
	}
	fmt.Fprintln(conn, `{"kind":"bridge.ping","id":"last"}`)
	if got := Decode[protocol.Envelope](t, next(protocol.KindError, protocol.KindReply)); got.Kind != protocol.KindReply || got.ID != "last" {
		t.Errorf("the link did not carry on: %+v", got)
	}
}

func TestPrivateDataIsScrubbed(t *testing.T) {
	t.Parallel()
	host := startLinkHost(t, t.TempDir(), Listen(t).Addr().(*net.TCPAddr).Port, Secret, 100)
	const x = "[redacted]"
	for text, want := range map[string]string{
		"mail me at Zoë.B+uo@example.org, ok?":   "mail me at " + x + ", ok?",
		"from 192.0.2.7:2593 (or 198.51.*)":      "from " + x + " (or " + x + ")",
		"range 192.0.2.1-50 ip=203.0.113.9.":     "range " + x + " ip=" + x,
		"[2001:db8::1]:80 ::1 ip:2001:db8::2":    "[" + x + "]:80 " + x + " " + x,
		strings.Repeat("5F-", 19) + "5F is hers": x + " is hers",
		"d41d8cd98f00b204e9800998ecf8427e":       x,

		"meet @ 12:30:45 at 1500, 1600 :: 99.9 skill... v1.2.3": "",
		awkwardText: "",
	} {
		if got := host.do(object{"scrub": text}).Text; got != cmp.Or(want, text) {
			t.Errorf("%q became %q", text, got)
		}
	}
	for command, want := range map[string]string{
		"password hunter2 hunter2":          x + " " + x,
		"AddAccount bob hunter2":            x + " " + x,
		"set Account.PlainPassword hunter2": "Account.PlainPassword " + x,
		"global set pwd=hunter2":            "set " + x,
		"firewall 192.0.2.7":                x,
		"add Compass 5":                     "Compass 5",
	} {
		words := strings.Fields(command)
		if got := host.do(object{"command": words[0], "arguments": words[1:]}).Text; got != want {
			t.Errorf("the arguments of %q became %q", command, got)
		}
	}
}

// FuzzPluginJSON checks that the plugin's parser takes every object that Go would send, and throws nothing unexpected.
func FuzzPluginJSON(f *testing.F) {
	for _, seed := range []string{`{"a":[1,-2.5e3,true,null,{"b":"\u00e9\n\ud83d\ude00"}]}`, `{"a":"\u12`, `{"a":tru`, `{"a":1e999}`, "{\"a\":\"\xff\"}", `{`, ``} {
		f.Add([]byte(seed))
	}
	host := startLinkHost(f, f.TempDir(), Listen(f).Addr().(*net.TCPAddr).Port, Secret, 100)
	f.Fuzz(func(t *testing.T, data []byte) {
		host.t = t
		verdict := host.do(object{"parse": append([]byte{}, data...)}).Text
		var members object
		shallow := bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) < 32
		if valid := utf8.Valid(data) && json.Unmarshal(data, &members) == nil && members != nil; valid && shallow && verdict != "accepted" {
			t.Errorf("%q was refused", data)
		}
	})
}
