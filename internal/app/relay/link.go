package relay

import (
	"context"
	"io"
)

// link is a connection to one server. The methods of a nil link give channels that are never ready.
type link struct {
	isStarting bool     // it has not answered initialize, so nothing else is sent yet
	queue      [][]byte // what waits to be sent
	close      context.CancelFunc

	reads  <-chan []byte
	writes chan []byte
}

func newLink(ctx context.Context, conn io.ReadWriteCloser, initialize []byte, queue [][]byte) *link {
	ctx, cancel := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	l := &link{isStarting: true, queue: queue, close: cancel, reads: readFrames(ctx, conn), writes: make(chan []byte)}
	go func() {
		defer cancel() // which ends the reads, and so tells the relay
		for body := initialize; writeFrame(conn, body) == nil; {
			select {
			case body = <-l.writes:
			case <-ctx.Done():
				return
			}
		}
	}()
	return l
}

func (l *link) incoming() <-chan []byte {
	if l == nil {
		return nil
	}
	return l.reads
}

func (l *link) hasNext() bool { return l != nil && !l.isStarting && len(l.queue) > 0 }

// outgoing takes next, after which sent must be called.
func (l *link) outgoing() chan<- []byte {
	if !l.hasNext() {
		return nil
	}
	return l.writes
}

func (l *link) next() []byte {
	if !l.hasNext() {
		return nil
	}
	return l.queue[0]
}

func (l *link) sent() { l.queue = l.queue[1:] }
