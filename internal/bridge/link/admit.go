package link

import (
	"context"
	"errors"
	"fmt"
	"time"

	"artificers-scrollwork/internal/bridge/protocol"
)

const (
	// hangLimit is how long a connected shard may ignore a ping while another process wants its place.
	// It is well within handshakeTimeout, for which that process waits.
	hangLimit = 3 * time.Second

	// saveLimit is how long it may ignore the ping if it is saving the world.
	saveLimit = 2 * time.Minute

	claimCheck = time.Second
)

// Refused is a shard that knew the secret, and was turned away.
type Refused struct {
	Folder  string    `json:"folder" doc:"Where it runs"`
	Message string    `json:"message"`
	Time    time.Time `json:"time" doc:"When it last dialled"`

	boot string
}

// admit makes c the current session, or says why it may not be. A connected shard keeps its place
// unless it is the one that dialled again, or it has stopped answering.
func (s *Server) admit(ctx context.Context, c *session) error {
	if err := s.options.Claim(ctx, c.hello.Folder); err != nil {
		return err
	}
	s.admitting.Lock()
	defer s.admitting.Unlock()
	var replaced string
	if old := s.session(); old != nil {
		redialled := old.boot == c.boot && !c.resume.Ended
		if !redialled && !old.resume.Ended {
			if old.isResponsive(ctx) {
				const message = "another process of this shard is connected and answering; stop one of the two"
				return &protocol.Refusal{Code: "already_connected", Message: message}
			}
			replaced = fmt.Sprintf("boot %s stopped answering, and a new process of the shard took its place", old.boot)
			s.options.Log.Warn(replaced)
			old.end(errors.New(replaced))
		}
		old.end(errors.New("it dialled again"))
		<-old.finished // it must finish storing first
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.current = c
	if c.resume.Ended {
		return nil
	}
	refused := s.state.Refused
	if refused != nil && refused.boot == c.boot {
		refused = nil
	}
	s.state = State{
		Connected: true, Since: time.Now(), Boot: c.boot, Hello: &c.hello, Problem: replaced, Refused: refused,
	}
	s.options.Log.Info("the shard is connected", "shard", c.hello.Shard, "boot", c.boot)
	return nil
}

// isResponsive asks the shard's core thread.
// Heartbeats prove nothing, since a hung or crashed shard goes on sending them.
func (c *session) isResponsive(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, hangLimit)
	defer cancel()
	before := c.replies.Load()
	_, err := c.exchange(ctx, marshal(Command{Kind: protocol.KindPing, ID: "alive"}))
	if err == nil && c.replies.Load() == before {
		<-ctx.Done() // the link thread refused the ping as busy, but the core thread may yet answer others
	}
	if errors.Is(err, ErrAway) {
		return false
	}
	saveBegan := c.saveBegan.Load()
	return c.replies.Load() > before || saveBegan != nil && time.Since(*saveBegan) < saveLimit
}

// reject tells the refused shard, the connected one and the operator what happened.
func (s *Server) reject(c *session, cause error) {
	refusal, ok := errors.AsType[*protocol.Refusal](cause)
	if !ok {
		_ = c.refuse("internal", "the gateway cannot read its database; see its log")
		s.noteProblem(fmt.Errorf("refused a connection: %w", cause))
		return
	}
	message := fmt.Sprintf("refused the shard in %s: %s", c.hello.Folder, refusal.Message)
	s.mu.Lock()
	repeated := s.state.Refused != nil && s.state.Refused.Message == message
	s.state.Refused = &Refused{Folder: c.hello.Folder, Message: message, Time: time.Now().UTC(), boot: c.boot}
	s.state.Problem = message
	current := s.current
	s.mu.Unlock()
	if !repeated {
		s.options.Log.Warn(message)
	}
	if current != nil {
		current.trySend(marshal(map[string]string{"kind": protocol.KindNotice, "message": message}))
	}
	_ = c.refuse(refusal.Code, refusal.Message)
}

// watchClaim ends a session once the operator has moved the gateway to another shard.
func (s *Server) watchClaim(ctx context.Context, c *session) {
	ticker := time.NewTicker(claimCheck)
	defer ticker.Stop()
	for {
		select {
		case <-c.closed:
			return
		case <-ticker.C:
		}
		if refusal, moved := errors.AsType[*protocol.Refusal](s.options.Claim(ctx, c.hello.Folder)); moved {
			c.end(refusal)
		}
	}
}
