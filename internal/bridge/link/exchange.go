package link

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/bridge/protocol"
)

// exchange sends a command's line and returns the line that answers it.
// They are matched by digest: after a timeout the id may come again with another body, ahead of the first reply.
func (c *session) exchange(ctx context.Context, line []byte) ([]byte, error) {
	digest := protocol.Digest(line)
	reply := make(chan []byte, 1)
	c.mu.Lock()
	c.waiting[digest] = append(c.waiting[digest], reply)
	c.mu.Unlock()
	defer c.stopWaiting(digest, reply)

	for outgoing := c.outgoing; ; outgoing = nil {
		select {
		case outgoing <- line:
		case answer := <-reply:
			return answer, nil
		case <-c.closed:
			if len(reply) == 0 {
				return nil, ErrAway
			}
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (c *session) stopWaiting(digest string, reply chan []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting[digest] = slices.DeleteFunc(c.waiting[digest], func(other chan []byte) bool { return other == reply })
	if len(c.waiting[digest]) == 0 {
		delete(c.waiting, digest)
	}
}

// deliver hands a reply to whoever has waited longest for that command. A late one is dropped.
func (c *session) deliver(digest string, line []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if waiters := c.waiting[digest]; len(waiters) > 0 {
		waiters[0] <- line
		c.waiting[digest] = waiters[1:]
	}
}
