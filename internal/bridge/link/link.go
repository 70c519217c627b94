// Package link is the gateway's end of the shard's socket. It admits the gateway's own shard if it knows the secret,
// passes its events to a Sink before acknowledging them, and matches commands with their replies.
package link

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"artificers-scrollwork/internal/bridge/protocol"
)

// The ways in which a command goes unanswered. A refusal by the shard is a *protocol.Refusal.
var (
	ErrAway   = errors.New("the shard is not connected")
	ErrSilent = errors.New("the shard did not answer in time")
)

// maxHandshakes bounds the connections that have not yet proved the secret.
const maxHandshakes = 64

// Sink receives the shard's events.
type Sink interface {
	// Begin records what was lost before a boot connected, and returns the seq up to which its events are stored.
	Begin(ctx context.Context, boot string, resume protocol.Resume) (int64, error)
	// Latest returns the n of the newest stored event.
	Latest() int64
	// SetStaff replaces the serials of the staff's characters.
	SetStaff(ctx context.Context, serials []int) error
	// Store keeps events for good, together with the boot's new last seq.
	Store(ctx context.Context, boot string, seq int64, events []protocol.Event) error
	// Pass delivers a perishable event.
	Pass(protocol.Event)
}

// State is what is known of the shard.
type State struct {
	Connected bool
	Since     time.Time       // when Connected last changed
	Boot      string          // of the latest connection
	Hello     *protocol.Hello // of the latest connection, or nil
	Problem   string          // why the last connection ended or was refused
	Refused   *Refused        // the last shard that knew the secret and was still turned away, or nil
}

// Options are what a Server needs. Its functions are called for each connection, so that a change needs no restart.
type Options struct {
	Secret func() (string, error)
	// Claim gives a *protocol.Refusal unless the gateway belongs to the shard in this folder.
	Claim func(ctx context.Context, folder string) error
	Sink  Sink
	Log   *slog.Logger
}

// Server is the listening end. Its methods are safe from any goroutine.
type Server struct {
	options Options

	admitting sync.Mutex // held while admit decides between a new session and the current one

	mu      sync.Mutex
	current *session
	state   State
}

// New returns a server.
func New(options Options) *Server {
	return &Server{options: options, state: State{Since: time.Now()}}
}

// State returns what is known of the shard.
func (s *Server) State() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Serve accepts connections until ctx ends, and returns once all that was received is stored.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	var connections sync.WaitGroup
	defer connections.Wait()
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	handshakes := make(chan struct{}, maxHandshakes)
	for {
		conn, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return nil
		case err != nil: // out of file descriptors, most likely
			s.noteProblem(err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		select {
		case handshakes <- struct{}{}:
			connections.Go(func() { s.serveConn(ctx, conn, func() { <-handshakes }) })
		default:
			_ = conn.Close()
		}
	}
}

// serveConn runs one connection to its end. It calls handshakeDone once, whether or not the handshake succeeds.
func (s *Server) serveConn(ctx context.Context, conn net.Conn, handshakeDone func()) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	c := newSession(conn, s.options.Sink, s.options.Log)
	err := c.handshake(s.options.Secret)
	handshakeDone()
	if err != nil {
		s.noteProblem(fmt.Errorf("refused a connection: %w", err))
		return
	}

	defer close(c.finished)
	if err := s.admit(ctx, c); err != nil {
		s.reject(c, err)
		return
	}
	var watching sync.WaitGroup
	watching.Go(func() { s.watchClaim(ctx, c) })
	err = c.run(context.WithoutCancel(ctx))
	watching.Wait()

	s.mu.Lock()
	s.current = nil
	if s.state.Connected {
		s.state.Connected = false
		s.state.Since = time.Now()
	}
	s.mu.Unlock()
	if err != nil && ctx.Err() == nil {
		s.noteProblem(fmt.Errorf("lost the shard: %w", err))
	}
}

func (s *Server) session() *session {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current
}

// noteProblem logs a problem unless it is the one logged last, since a refused shard keeps dialling.
func (s *Server) noteProblem(err error) {
	s.mu.Lock()
	repeated := s.state.Problem == err.Error()
	s.state.Problem = err.Error()
	s.mu.Unlock()
	if !repeated {
		s.options.Log.Warn(err.Error())
	}
}

// Command is a request to the shard.
type Command struct {
	Kind   string `json:"kind"`
	ID     string `json:"id"` // repeating it does not repeat the effect; empty picks a new one
	Fields any    `json:"-"`  // marshals to an object, or is nil
}

// Ask sends a command and decodes its result. It gives ErrSilent when ctx's deadline passes.
func (s *Server) Ask(ctx context.Context, command Command, result any) error {
	c := s.session()
	if c == nil || c.resume.Ended {
		return ErrAway
	}
	if command.ID == "" {
		command.ID = rand.Text()
	}
	line, err := protocol.Join(command, command.Fields)
	if err != nil {
		return err
	}
	if len(line) > protocol.MaxLine {
		return &protocol.Refusal{Code: "too_large", Message: "the command is longer than a line may be"}
	}
	reply, err := c.exchange(ctx, line)
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrSilent
	} else if err != nil {
		return err
	}
	answer := struct {
		Kind string `json:"kind"`
		protocol.Refusal
		Result any `json:"result"`
	}{Result: result}
	if err := json.Unmarshal(reply, &answer); err != nil {
		message := fmt.Sprintf("the shard's answer to %s cannot be read: %v", command.Kind, err)
		return &protocol.Refusal{Code: "malformed", Message: message}
	}
	if answer.Kind == protocol.KindError {
		return &answer.Refusal
	}
	return nil
}
