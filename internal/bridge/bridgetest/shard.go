package bridgetest

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"artificers-scrollwork/internal/bridge/protocol"
)

// Answer gives a command's result, which may be raw JSON or a *protocol.Refusal. Nil leaves it unanswered.
type Answer func(kind string, command []byte) any

// Shard stands in for the plugin.
type Shard struct {
	net.Conn
	Boot   string
	Acked  atomic.Int64
	Errors chan protocol.Refusal // what the gateway complained of
	Notice atomic.Value          // the message of the last bridge.notice

	t     testing.TB
	lines *protocol.LineReader
	mu    sync.Mutex
	seq   int64
}

// Connect joins the gateway as a freshly booted shard. answer may be nil.
func (g *Gateway) Connect(hello protocol.Hello, answer Answer) *Shard {
	g.T.Helper()
	hello.Protocol = protocol.Version
	shard, err := Dial(g.T, g.Link, Secret, rand.Text(), hello, answer)
	Must(g.T, err)
	return shard
}

// Dial goes through the handshake, and returns the gateway's refusal if there is one.
// The shard numbers its events on from what the gateway has stored of that boot.
func Dial(t testing.TB, address, secret, boot string, hello protocol.Hello, answer Answer) (*Shard, error) {
	t.Helper()
	return Resume(t, address, secret, boot, hello, protocol.Resume{}, answer)
}

// Resume is Dial for a shard that knows of earlier boots or connections.
func Resume(
	t testing.TB, address, secret, boot string, hello protocol.Hello, resume protocol.Resume, answer Answer,
) (*Shard, error) {
	t.Helper()
	hello.Folder = cmp.Or(hello.Folder, Folder)
	conn, err := net.Dial("tcp", address)
	Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	lines := protocol.NewLineReader(bufio.NewReader(conn))
	s := &Shard{Conn: conn, Boot: boot, t: t, lines: lines, Errors: make(chan protocol.Refusal, 100)}

	challenge, err := s.read()
	if err != nil {
		return nil, err
	}
	ownAddress := conn.LocalAddr().String()
	shake := protocol.Handshake{GatewayNonce: challenge.Nonce, ShardNonce: rand.Text(), ShardAddress: ownAddress}
	proof := shake.Proof(secret, protocol.RoleShard)
	s.Send(protocol.KindResponse, 0, map[string]string{"nonce": shake.ShardNonce, "proof": proof})
	if accept, err := s.read(); err != nil {
		return nil, err
	} else if accept.Proof != shake.Proof(secret, protocol.RoleGateway) {
		return nil, errors.New("the gateway's proof is wrong")
	}
	s.Send(protocol.KindHello, 0, struct {
		protocol.Hello
		protocol.Resume
	}{hello, resume})
	ack, err := s.read()
	if err != nil {
		return nil, err
	}
	s.seq = ack.Seq
	s.Acked.Store(ack.Seq)
	go s.listen(answer)
	go s.keepAlive()
	return s, nil
}

// keepAlive speaks as the plugin does, or the gateway would hang up on a slow test.
func (s *Shard) keepAlive() {
	for range time.Tick(2 * time.Second) {
		if _, err := s.Write(s.line(protocol.KindAlive, 0, nil)); err != nil {
			return
		}
	}
}

type gatewayLine struct {
	protocol.Auth
	protocol.Refusal
	ID  string `json:"id"`
	Seq int64  `json:"seq"`
	raw []byte
}

func (s *Shard) read() (line gatewayLine, err error) {
	line.raw, err = s.lines.Read(protocol.MaxLine)
	if err == nil {
		err = json.Unmarshal(line.raw, &line)
	}
	if err == nil && line.Kind == protocol.KindError {
		err = &line.Refusal
	}
	return line, err
}

func (s *Shard) listen(answer Answer) {
	for {
		line, err := s.read()
		switch refusal, refused := errors.AsType[*protocol.Refusal](err); {
		case refused:
			s.Errors <- *refusal
		case err != nil:
			return
		case line.Kind == protocol.KindAck:
			s.Acked.Store(line.Seq)
		case line.Kind == protocol.KindNotice:
			s.Notice.Store(line.Message)
		case answer != nil:
			s.Reply(line.raw, answer(line.Kind, line.raw))
		}
	}
}

// Reply answers a command's line as an Answer would, for a test that does so late.
func (s *Shard) Reply(command []byte, result any) {
	id, digest := Decode[protocol.Envelope](s.t, command).ID, protocol.Digest(command)
	switch result := result.(type) {
	case nil:
	case *protocol.Refusal:
		s.Send(protocol.KindError, 0, map[string]string{
			"id": id, "digest": digest, "code": result.Code, "message": result.Message, "setting": result.Setting,
		})
	default:
		s.Send(protocol.KindReply, 0, map[string]any{"id": id, "digest": digest, "result": result})
	}
}

// Send writes one message with a seq of the caller's choosing. A connection that has ended is not an error.
func (s *Shard) Send(kind string, seq int64, fields any) {
	_, _ = s.Write(s.line(kind, seq, fields))
}

func (s *Shard) line(kind string, seq int64, fields any) []byte {
	envelope := protocol.Envelope{Kind: kind, Boot: s.Boot, Seq: seq, Time: protocol.Timestamp(time.Now())}
	return append(protocol.NewEvent(envelope, fields).JSON, '\n')
}

// Emit sends the next lasting event.
func (s *Shard) Emit(kind string, fields any) { s.EmitMany(1, kind, fields) }

// EmitMany sends count lasting events that differ only in their seq.
func (s *Shard) EmitMany(count int, kind string, fields any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	before, after, _ := bytes.Cut(s.line(kind, 0, fields), []byte(`"seq":0`))
	var lines []byte // only whole ones are written, since other goroutines write too
	for i := range count {
		s.seq++
		lines = fmt.Appendf(lines, `%s"seq":%d%s`, before, s.seq, after)
		if len(lines) >= 64<<10 || i == count-1 {
			_, _ = s.Write(lines)
			lines = lines[:0]
		}
	}
}

// Settle waits until the gateway has acknowledged all that was emitted.
func (s *Shard) Settle() {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	Eventually(s.t, "the events are acknowledged", func() bool { return s.Acked.Load() >= s.seq })
}
