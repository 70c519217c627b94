package relay

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
)

// end is one side of a conversation with the relay.
type end struct {
	t    *testing.T
	conn net.Conn
	in   *bufio.Reader
}

func newEnd(t *testing.T) (end, net.Conn) {
	near, far := net.Pipe()
	t.Cleanup(func() { near.Close() })
	return end{t, near, bufio.NewReader(near)}, far
}

func (e end) send(bodies ...string) {
	e.t.Helper()
	for _, body := range bodies {
		if err := writeFrame(e.conn, []byte(body)); err != nil {
			e.t.Fatal(err)
		}
	}
}

// expect reads a message for each text, which it must hold.
func (e end) expect(texts ...string) {
	e.t.Helper()
	for _, text := range texts {
		if body, err := readFrame(e.in); err != nil || !strings.Contains(string(body), text) {
			e.t.Fatalf("got %s, %v; want %s", body, err, text)
		}
	}
}

func start(t *testing.T) (editor end, servers <-chan end, ended <-chan error) {
	editor, far := newEnd(t)
	connected, result := make(chan end, 1), make(chan error, 1)
	go func() {
		result <- Run(t.Context(), far, far, func(context.Context, json.RawMessage) (io.ReadWriteCloser, error) {
			server, conn := newEnd(t)
			connected <- server
			return conn, nil
		})
	}()
	return editor, connected, result
}

const initialize = `{"id":1,"method":"initialize","params":{}}`

func about(method, uri, rest string) string {
	return `{"method":"textDocument/` + method + `","params":{"textDocument":{"uri":"` + uri + `","version":7}` + rest + `}}`
}

func TestANewServerIsToldWhatTheLastOneKnew(t *testing.T) {
	editor, servers, ended := start(t)
	editor.send(`{"id":0,"method":"textDocument/hover"}`)
	editor.expect("-32002")
	editor.send(initialize)
	first := <-servers
	first.expect(initialize)
	first.send(`{"id":1,"result":"first"}`)
	editor.expect("first")

	said := []string{
		`{"method":"initialized","params":{}}`, about("didOpen", "a", ""), about("didOpen", "b", ""),
		about("didChange", "a", `,"contentChanges":[{"range":{},"text":"lost"},{"text":"whole"}]`),
		about("didChange", "a", `,"contentChanges":[{"range":{},"text":"🔔"}]`),
		about("didClose", "b", ""), `not JSON`, `{"id":2,"method":"textDocument/hover"}`,
	}
	editor.send(said...)
	first.expect(said...)
	first.send(`{"id":9,"method":"workspace/applyEdit"}`)
	editor.expect("applyEdit")
	first.send(`{"method":"textDocument/publishDiagnostics","params":{"uri":"b","diagnostics":[{}]}}`)
	editor.expect("[{}]")

	first.conn.Close()
	editor.expect(`"code":-32801`, `{"diagnostics":[],"uri":"b"}`)
	second := <-servers
	second.expect(initialize)
	second.send(`{"id":1,"result":"second"}`)
	editor.expect(Moved)
	second.expect(`"initialized"`, about("didOpen", "a", ""),
		`"contentChanges":[{"text":"whole"},{"range":{},"text":"🔔"}],"textDocument":{"uri":"a","version":7}`)

	editor.send(`{"id":9,"result":"meant for the first"}`, `{"id":3,"method":"shutdown"}`)
	second.expect("shutdown")
	second.conn.Close()
	editor.expect(`"id":3,"jsonrpc":"2.0","result":null`)
	editor.send(`{"method":"exit"}`)
	if err := <-ended; err != nil || len(servers) > 0 {
		t.Errorf("it ended with %v, and %d more servers", err, len(servers))
	}
}

func TestExitWithoutShutdownFails(t *testing.T) {
	editor, _, ended := start(t)
	editor.send(`{"method":"exit"}`)
	if err := <-ended; !errors.Is(err, ErrNoShutdown) {
		t.Errorf("got %v", err)
	}
}

func TestTheEditorIsToldWhyThereIsNoServer(t *testing.T) {
	var in, out bytes.Buffer
	_ = writeFrame(&in, []byte(initialize))
	cause := errors.New("no such folder")
	err := Run(t.Context(), &in, &out, func(context.Context, json.RawMessage) (io.ReadWriteCloser, error) {
		return nil, cause
	})
	if !errors.Is(err, cause) || !strings.Contains(out.String(), `"message":"no such folder"},"id":1`) {
		t.Errorf("got %v and %s", err, &out)
	}
}

func readAll(stream string) (bodies []string) {
	for in := bufio.NewReader(strings.NewReader(stream)); ; {
		body, err := readFrame(in)
		if err != nil {
			return bodies
		}
		bodies = append(bodies, string(body))
	}
}

const goodFrame = "Content-Length: 2\r\n\r\nok"

var streams = map[string][]string{
	"content-length:1\nContent-Type: x\n\na" + goodFrame: {"a", "ok"},
	"junk\r\n\r\nContent-Length: -1\r\n\r\n" + goodFrame: {"ok"},
	"Content-Length: 1\r\n\r\ntoo long" + goodFrame:      {"t", "ok"},
	"Content-Length: 99999999999\r\n\r\n{}" + goodFrame:  {"ok"},
	strings.Repeat("x", 4090) + goodFrame:                {"ok"},
	goodFrame + "Content-Length: 9\r\n\r\ncut":           {"ok"},
}

func TestReadingRecoversFromBadFrames(t *testing.T) {
	for stream, want := range streams {
		if got := readAll(stream); !slices.Equal(got, want) {
			t.Errorf("%.60q gives %q, want %q", stream, got, want)
		}
	}
}

func FuzzFrames(f *testing.F) {
	for stream := range streams {
		f.Add(stream)
	}
	f.Add("Content-Length: 80\r\n\r\n" + about("didOpen", "a", ""))
	f.Fuzz(func(t *testing.T, stream string) {
		past := history{documents: map[string]*document{}}
		for _, body := range readAll(stream) {
			past.record(parse([]byte(body)), []byte(body))
		}
		for _, body := range past.messages() {
			if !json.Valid(body) {
				t.Errorf("%q would be replayed", body)
			}
		}
	})
}
