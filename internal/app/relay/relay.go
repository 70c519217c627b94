// Package relay stands between an editor and a language server that may be in another process. When that server goes
// away it connects to a new one and tells it of the open files, so the editor never sees its server end.
package relay

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"
)

// Connect finds or starts a server. It is given the parameters of the editor's initialize request.
type Connect func(ctx context.Context, initialize json.RawMessage) (io.ReadWriteCloser, error)

// ErrNoShutdown means that the editor sent exit without shutdown, for which the protocol asks a failing status.
var ErrNoShutdown = errors.New("the editor sent exit before shutdown")

// Moved is the notification that tells the editor of a new server, whose page has another address.
const Moved = "$/asw/moved"

const (
	maxAttempts   = 20
	retryInterval = 100 * time.Millisecond
	drainTimeout  = 10 * time.Second // for the answers that are due when the editor's input ends
)

// relay belongs to the goroutine of Run. Others only read and write frames, so neither side's pace can block the other.
type relay struct {
	out     io.Writer
	connect Connect
	server  *link // nil until initialize

	initialize    []byte
	isInitialized bool // a server's answer to initialize has reached the editor
	isShutDown    bool
	attempts      int // since a server last answered initialize
	history       history

	asked    map[string]bool // the ids of the editor's requests that await an answer
	asking   map[string]bool // those of the server's
	orphans  map[string]int  // those of earlier servers, whose answers are dropped
	reported map[string]bool // the files for which the editor shows diagnostics
}

// Run serves the editor on in and out, until it exits or ctx ends.
func Run(ctx context.Context, in io.Reader, out io.Writer, connect Connect) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r := &relay{
		out: out, connect: connect, history: history{documents: map[string]*document{}},
		asked: map[string]bool{}, asking: map[string]bool{}, orphans: map[string]int{}, reported: map[string]bool{},
	}
	fromEditor := readFrames(ctx, in)
	for {
		var err error
		select {
		case <-ctx.Done():
			return nil
		case body, isOpen := <-fromEditor:
			m := parse(body)
			if !isOpen || m.Method == "exit" {
				return r.finish(ctx, isOpen)
			}
			err = r.fromEditor(ctx, m, body)
		case body, isOpen := <-r.server.incoming():
			if isOpen {
				err = r.fromServer(body)
			} else {
				err = r.replaceServer(ctx)
			}
		case r.server.outgoing() <- r.server.next():
			r.server.sent()
		}
		if err != nil && ctx.Err() == nil {
			return err
		}
	}
}

func (r *relay) fromEditor(ctx context.Context, m message, body []byte) error {
	id := string(m.ID)
	switch {
	case r.initialize == nil && m.isRequest() && m.Method == "initialize":
		r.initialize = body
		return r.openServer(ctx)
	case r.server == nil && m.isRequest():
		return writeFrame(r.out, refusal(m.ID, notInitialized, "the server is not running; send initialize first"))
	case r.server == nil:
		return nil
	case m.isAnswer() && r.orphans[id] > 0:
		r.orphans[id]--
		return nil
	case m.isAnswer():
		delete(r.asking, id)
	case m.isRequest():
		r.asked[id] = true
		r.isShutDown = r.isShutDown || m.Method == "shutdown"
	}
	r.history.record(m, body)
	r.server.queue = append(r.server.queue, body)
	return nil
}

func (r *relay) fromServer(body []byte) error {
	m := parse(body)
	switch {
	case m.isAnswer() && r.server.isStarting:
		r.server.isStarting, r.attempts = false, 0
		if r.isInitialized {
			body = notification(Moved, object{})
		}
		r.isInitialized = true
	case m.isAnswer():
		delete(r.asked, string(m.ID))
	case m.isRequest():
		r.asking[string(m.ID)] = true
	case m.Method == "textDocument/publishDiagnostics":
		var params struct {
			URI string `json:"uri"`
		}
		if json.Unmarshal(m.Params, &params) == nil {
			r.reported[params.URI] = true
		}
	}
	return writeFrame(r.out, body)
}

// openServer connects, and queues all that the server must know.
func (r *relay) openServer(ctx context.Context) error {
	request := parse(r.initialize)
	conn, err := r.connect(ctx, request.Params)
	r.attempts++
	if err == nil && r.attempts > maxAttempts {
		err = errors.Join(errors.New("the language server keeps closing its connection"), conn.Close())
	}
	if err != nil && !r.isInitialized {
		return errors.Join(err, writeFrame(r.out, refusal(request.ID, requestFailed, err.Error())))
	}
	if err != nil {
		return err
	}
	r.server = newLink(ctx, conn, r.initialize, r.history.messages())
	return nil
}

// replaceServer settles what the lost server left open, and connects to another.
func (r *relay) replaceServer(ctx context.Context) error {
	r.server.close()
	r.server = nil
	var err error
	for id := range r.asked {
		answer := refusal(json.RawMessage(id), contentModified, "the language server was replaced")
		if r.isShutDown {
			answer = encode(object{"id": json.RawMessage(id), "result": nil})
		}
		err = errors.Join(err, writeFrame(r.out, answer))
	}
	for uri := range r.reported {
		none := notification("textDocument/publishDiagnostics", object{"uri": uri, "diagnostics": []any{}})
		err = errors.Join(err, writeFrame(r.out, none))
	}
	for id := range r.asking {
		r.orphans[id]++
	}
	clear(r.asked)
	clear(r.reported)
	clear(r.asking)
	if err != nil || r.isShutDown {
		return err
	}
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(retryInterval):
		return r.openServer(ctx)
	}
}

// finish passes on the answers that are still due, for a client that sends all its messages without waiting.
func (r *relay) finish(ctx context.Context, hasSentExit bool) error {
	ctx, cancel := context.WithTimeout(ctx, drainTimeout)
	defer cancel()
	for r.server != nil && (r.server.isStarting || len(r.asked) > 0) && ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case r.server.outgoing() <- r.server.next():
			r.server.sent()
		case body, isOpen := <-r.server.incoming():
			if !isOpen || r.fromServer(body) != nil {
				cancel()
			}
		}
	}
	if hasSentExit && !r.isShutDown {
		return ErrNoShutdown
	}
	return nil
}

// readFrames returns the messages of a stream. The channel is closed when the stream ends.
func readFrames(ctx context.Context, in io.Reader) <-chan []byte {
	bodies := make(chan []byte)
	go func() {
		defer close(bodies)
		for reader := bufio.NewReader(in); ; {
			body, err := readFrame(reader)
			if err != nil {
				return
			}
			select {
			case bodies <- body:
			case <-ctx.Done():
				return
			}
		}
	}()
	return bodies
}
