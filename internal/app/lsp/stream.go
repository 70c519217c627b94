package lsp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"

	"go.lsp.dev/jsonrpc2"
)

// maxMessage bounds one message. A longer one is skipped.
const maxMessage = 64 << 20

// stream is the library's framing, with a reader that outlives bad input. The library's own ends the connection at
// the first malformed header or message.
type stream struct {
	jsonrpc2.Stream
	in     *bufio.Reader
	atEnd  func()
	broken atomic.Pointer[error]
}

func newStream(conn io.ReadWriteCloser, atEnd func()) *stream {
	return &stream{Stream: jsonrpc2.NewHeaderStream(conn), in: bufio.NewReader(conn), atEnd: atEnd}
}

// Read answers each malformed message with an error, and returns the next sound one.
func (s *stream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for {
		body, err := readFrame(s.in)
		if err != nil && !errors.Is(err, errTooLong) {
			if ctx.Err() == nil {
				s.broken.Store(&err)
			}
			s.atEnd()
			return nil, 0, err
		}
		var message jsonrpc2.Message
		if err == nil {
			message, err = jsonrpc2.DecodeMessage(body)
		}
		if err == nil {
			return message, int64(len(body)), nil
		}
		refusal := jsonrpc2.Errorf(jsonrpc2.ParseError, "the message cannot be read: %v", err)
		_, _ = s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, refusal)) // a closed connection ends the reading
	}
}

// failure returns why reading ended, or nil if the editor simply left.
func (s *stream) failure() error {
	broken := s.broken.Load()
	if broken == nil {
		return nil
	}
	for _, ordinary := range []error{io.EOF, io.ErrUnexpectedEOF, io.ErrClosedPipe, net.ErrClosed, fs.ErrClosed} {
		if errors.Is(*broken, ordinary) {
			return nil
		}
	}
	return *broken
}

var (
	errTooLong = fmt.Errorf("it is longer than the limit of %d MB", maxMessage>>20)
	// lengthHeader may follow the rest of a body whose own length was wrong.
	lengthHeader = regexp.MustCompile(`(?i)content-length:\s*(\d{1,10})\s*$`)
)

// readFrame skips whatever comes before a Content-Length header.
func readFrame(in *bufio.Reader) ([]byte, error) {
	length := int64(-1)
	for {
		line, err := readLineEnd(in)
		if err != nil {
			return nil, err
		}
		if match := lengthHeader.FindStringSubmatch(line); match != nil {
			length, _ = strconv.ParseInt(match[1], 10, 64)
		} else if length >= 0 && strings.TrimSpace(line) == "" {
			break
		}
	}
	if length > maxMessage { // the search for the next header skips it, whether or not the length is true
		return nil, errTooLong
	}
	body, err := io.ReadAll(io.LimitReader(in, length))
	if err == nil && int64(len(body)) < length {
		err = io.ErrUnexpectedEOF
	}
	return body, err
}

// readLineEnd returns a line, or the end of one that is too long for a header.
func readLineEnd(in *bufio.Reader) (string, error) {
	const kept = 100
	var tail string
	for {
		part, err := in.ReadSlice('\n')
		tail += string(part)
		tail = tail[max(0, len(tail)-kept):]
		if !errors.Is(err, bufio.ErrBufferFull) {
			return tail, err
		}
	}
}
