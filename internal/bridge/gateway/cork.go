package gateway

import (
	"bufio"
	"cmp"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	corkBytes = 16 << 10

	// stallLimit is how long a write may block. A reader that wakes within it can still be told why it is being closed.
	stallLimit = time.Minute
)

// corkedConn can gather the writes of several WebSocket messages into one system call.
type corkedConn struct {
	net.Conn

	mu      sync.Mutex
	corked  bool
	pending []byte
}

func (c *corkedConn) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending = append(c.pending, data...)
	if c.corked && len(c.pending) < corkBytes {
		return len(data), nil
	}
	return len(data), c.flush()
}

// batch buffers the writes that write makes, up to corkBytes at a time, and flushes them when it returns.
func (c *corkedConn) batch(write func() error) error {
	c.mu.Lock()
	c.corked = true
	c.mu.Unlock()
	err := write()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.corked = false
	return cmp.Or(err, c.flush())
}

func (c *corkedConn) flush() error {
	if len(c.pending) == 0 {
		return nil
	}
	_ = c.SetWriteDeadline(time.Now().Add(stallLimit))
	_, err := c.Conn.Write(c.pending)
	c.pending = c.pending[:0]
	if cap(c.pending) > 2*corkBytes {
		c.pending = nil
	}
	return err
}

// corkingHijacker gives the WebSocket library a corkedConn in place of the socket.
type corkingHijacker struct {
	http.ResponseWriter
	conn *corkedConn
}

func (h *corkingHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.conn = &corkedConn{Conn: conn}
	buffers.Writer.Reset(h.conn)
	return h.conn, buffers, nil
}
