package imap

import (
	"errors"
	"io"
	"net"
	"runtime"
	"sync/atomic"
	"time"
)

const (
	maxReadBytes   = 512
	maxStackFrames = 200
)

var errExcess = errors.New("the answer is too large or too deeply nested")

// boundedConn is the decrypted side of a connection. It ends a conversation with a server that
// never stops talking.
type boundedConn struct {
	net.Conn
	socket  net.Conn
	heard   io.Reader
	allowed atomic.Int64
}

// Read also watches the depth of its caller's stack. The library's parser recurses without a limit
// into a BODYSTRUCTURE, even an unasked one, and an overflowing stack would end the whole process.
// Small reads let it get only a little further between two looks.
func (c *boundedConn) Read(p []byte) (int, error) {
	var frame [1]uintptr
	if c.allowed.Load() <= 0 || runtime.Callers(maxStackFrames, frame[:]) > 0 {
		c.allowed.Store(0)
		return 0, errExcess
	}
	n, err := c.heard.Read(p[:min(len(p), maxReadBytes)])
	c.allowed.Add(-int64(n))
	return n, err
}

// Close does not wait, as the goodbye of TLS would.
func (c *boundedConn) Close() error { return c.socket.Close() }

// SetReadDeadline ignores the library's deadlines, since each exchange has its own.
func (c *boundedConn) SetReadDeadline(time.Time) error { return nil }
