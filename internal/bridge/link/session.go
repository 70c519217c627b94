package link

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/bridge/protocol"
)

const (
	heartbeat = 5 * time.Second
	ioTimeout = 20 * time.Second // the plugin's link thread speaks every heartbeat, even during a world save
	maxBatch  = 2048             // events in one transaction
)

// session is one connection. Its reader, writer and storer each have a goroutine, so that
// a slow disk delays no reply and a full socket blocks no caller.
type session struct {
	conn   net.Conn
	lines  *protocol.LineReader
	sink   Sink
	log    *slog.Logger
	boot   string
	hello  protocol.Hello
	resume protocol.Resume

	replies   atomic.Int64              // how many commands the core thread has carried out
	saveBegan atomic.Pointer[time.Time] // nil unless the world is being saved
	endCause  atomic.Pointer[error]     // why the gateway hung up, if it did

	outgoing chan []byte
	stored   atomic.Int64  // the seq to acknowledge
	ackDue   chan struct{} // stored has moved
	closed   chan struct{} // no more replies will come
	finished chan struct{} // and everything is stored

	mu      sync.Mutex
	waiting map[string][]chan []byte // by the digest of the command's line, in the order sent
}

type numbered struct {
	seq   int64
	event protocol.Event
}

func newSession(conn net.Conn, sink Sink, log *slog.Logger) *session {
	return &session{
		conn: conn, lines: protocol.NewLineReader(bufio.NewReaderSize(conn, 64<<10)), sink: sink, log: log,
		outgoing: make(chan []byte, 64), ackDue: make(chan struct{}, 1),
		closed: make(chan struct{}), finished: make(chan struct{}), waiting: map[string][]chan []byte{},
	}
}

// end hangs up. The first cause is what run returns.
func (c *session) end(cause error) {
	c.endCause.CompareAndSwap(nil, &cause)
	_ = c.conn.Close()
}

// run serves the connection until it ends. It returns the cause, or nil if the connection was only
// delivering the events that an earlier boot left.
func (c *session) run(ctx context.Context) error {
	last, err := c.sink.Begin(ctx, c.boot, c.resume)
	c.stored.Store(last)
	if err == nil && !c.resume.Ended {
		err = c.sink.Store(ctx, c.boot, last, []protocol.Event{c.event(protocol.KindHello, c.hello.WithoutFolders())})
	}
	if err == nil {
		err = c.acknowledge() // which ends the handshake, so it goes before any command
	}
	if err != nil {
		close(c.closed)
		return err
	}

	lasting := make(chan numbered, maxBatch)
	group, failed := errgroup.WithContext(ctx)
	defer context.AfterFunc(failed, func() { _ = c.conn.Close() })()
	group.Go(func() error {
		defer close(c.closed)
		defer close(lasting)
		return c.readLoop(failed, lasting)
	})
	group.Go(c.writeLoop)
	group.Go(func() error { return c.storeLoop(ctx, lasting) })
	err = withoutAddresses(group.Wait())
	cause := c.endCause.Load()
	switch {
	case c.resume.Ended && (cause != nil || errors.Is(err, io.EOF)):
		return nil
	case c.resume.Ended:
		return err
	case cause != nil:
		err = *cause
	case errors.Is(err, io.EOF):
		err = errors.New("it closed the connection")
	}
	down := c.event(protocol.KindDown, nil)
	return errors.Join(err, c.sink.Store(ctx, c.boot, c.stored.Load(), []protocol.Event{down}))
}

func (c *session) event(kind string, fields any) protocol.Event {
	return protocol.NewEvent(protocol.Envelope{Kind: kind, Boot: c.boot, Time: protocol.Timestamp(time.Now())}, fields)
}

func (c *session) readLoop(ctx context.Context, lasting chan<- numbered) error {
	for {
		_ = c.conn.SetReadDeadline(time.Now().Add(ioTimeout))
		line, err := c.lines.Read(protocol.MaxLine)
		if errors.Is(err, protocol.ErrTooLong) {
			c.reportBadLine("too_large", fmt.Sprintf("a line was longer than %d bytes", protocol.MaxLine))
			continue
		} else if err != nil {
			return err
		}
		envelope, err := protocol.ParseEnvelope(line)
		if err == nil && envelope.Boot != c.boot {
			err = errors.New("the line is of another boot")
		}
		if err != nil {
			c.reportBadLine("malformed", err.Error())
			continue
		}
		if event, keep := c.receive(ctx, envelope, line); keep {
			select {
			case lasting <- numbered{envelope.Seq, event}:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
}

// receive acts on a line, and returns the event to store for it, if any.
func (c *session) receive(ctx context.Context, envelope protocol.Envelope, line []byte) (protocol.Event, bool) {
	event := protocol.Event{Kind: envelope.Kind, JSON: line}
	switch envelope.Kind {
	case protocol.KindReply:
		c.replies.Add(1)
	case protocol.KindSaving:
		c.saveBegan.Store(new(time.Now()))
	case protocol.KindSave, protocol.KindCrash, protocol.KindStaff: // a quick save's end can overtake its start
		c.saveBegan.Store(nil)
	}
	switch kind := envelope.Kind; {
	case kind == protocol.KindAlive || kind == protocol.KindSaving:
	case kind == protocol.KindStaff:
		c.receiveStaff(ctx, line)
	case kind == protocol.KindPing:
		c.trySend(marshal(Command{Kind: protocol.KindPing, ID: envelope.ID}))
	case kind == protocol.KindReply || kind == protocol.KindError && envelope.ID != "":
		c.deliver(envelope.Digest, line)
	case !protocol.IsEvent(kind):
		// It has used up a seq, so an error event is stored in its place.
		message := fmt.Sprintf("this gateway does not know the kind %.100q", kind)
		refusal := protocol.Refusal{Code: "unknown_kind", Message: message}
		c.reportBadLine(refusal.Code, refusal.Message)
		envelope.Kind = protocol.KindError
		return protocol.NewEvent(envelope, refusal), envelope.Seq > 0
	case envelope.Seq > 0:
		return event, true
	default:
		c.sink.Pass(event)
	}
	return event, false
}

func (c *session) receiveStaff(ctx context.Context, line []byte) {
	var staff struct{ Serials []int }
	if err := json.Unmarshal(line, &staff); err != nil {
		c.reportBadLine("malformed", err.Error())
		return
	}
	if err := c.sink.SetStaff(ctx, staff.Serials); err != nil {
		c.log.Warn("could not store the list of staff", "cause", err) // the shard sends it again
	}
}

// storeLoop commits whatever has arrived since the last commit, and only then has it acknowledged.
func (c *session) storeLoop(ctx context.Context, lasting <-chan numbered) error {
	last := c.stored.Load()
	var batch []protocol.Event
	for next := range lasting {
		if missed := next.seq - last - 1; missed > 0 {
			gap := protocol.Gap{Reason: protocol.GapQueue, From: last + 1, To: next.seq - 1, Count: missed}
			batch = append(batch, c.event(protocol.KindGap, gap))
		}
		if next.seq > last {
			batch = append(batch, next.event)
			last = next.seq
		}
		if len(lasting) > 0 && len(batch) < maxBatch {
			continue
		}
		if len(batch) > 0 {
			if err := c.sink.Store(ctx, c.boot, last, batch); err != nil {
				return err
			}
		}
		batch = nil
		c.stored.Store(last)
		select {
		case c.ackDue <- struct{}{}:
		default:
		}
	}
	return nil
}

func (c *session) writeLoop() error {
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	for {
		var err error
		select {
		case <-c.closed:
			return nil
		case line := <-c.outgoing:
			err = c.write(line)
		case <-c.ackDue:
			err = c.acknowledge()
		case <-ticker.C:
			err = c.acknowledge()
		}
		if err != nil {
			return err
		}
	}
}

func (c *session) acknowledge() error {
	const format = `{"kind":%q,"seq":%d,"latest":%d}`
	return c.write(fmt.Appendf(nil, format, protocol.KindAck, c.stored.Load(), c.sink.Latest()))
}

func (c *session) write(line []byte) error {
	_ = c.conn.SetWriteDeadline(time.Now().Add(ioTimeout))
	_, err := c.conn.Write(append(line, '\n'))
	return withoutAddresses(err)
}

// trySend queues a line, or drops it if the queue is full.
func (c *session) trySend(line []byte) {
	select {
	case c.outgoing <- line:
	default:
	}
}

func (c *session) reportBadLine(code, message string) {
	c.log.Warn("could not use a line from the shard", "cause", message)
	c.trySend(errorLine(code, message))
}

func errorLine(code, message string) []byte {
	return marshal(map[string]string{"kind": protocol.KindError, "code": code, "message": message})
}

// marshal is for values that are all strings, and so cannot fail.
func marshal(value any) []byte {
	line, _ := json.Marshal(value)
	return line
}
