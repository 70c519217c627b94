package relay

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
)

// maxMessage is the size of the largest message that is passed on. A larger one is skipped.
const maxMessage = 64 << 20

// The header is looked for at the end of any line, so that reading recovers after a length that was wrong.
var lengthHeader = regexp.MustCompile(`(?i)content-length:[ \t]*(\d{1,18})\s*$`)

// readFrame returns the body of the next message. It skips whatever is no message, and fails only when in does.
func readFrame(in *bufio.Reader) ([]byte, error) {
	length := int64(-1)
	for {
		line, err := readLineEnd(in)
		if err != nil {
			return nil, err
		}
		if match := lengthHeader.FindSubmatch(line); match != nil {
			length, _ = strconv.ParseInt(string(match[1]), 10, 64) // 18 digits fit
		}
		if length < 0 || len(bytes.TrimSpace(line)) > 0 {
			continue
		}
		if length <= maxMessage {
			var body bytes.Buffer
			_, err := io.CopyN(&body, in, length)
			return body.Bytes(), err
		}
		length = -1 // the body is skipped as lines, since the length may be a lie
	}
}

// readLineEnd returns the next line, or the end of a long one.
func readLineEnd(in *bufio.Reader) ([]byte, error) {
	const kept = 64
	var before []byte
	for {
		piece, err := in.ReadSlice('\n')
		if !errors.Is(err, bufio.ErrBufferFull) {
			return append(before, piece...), err
		}
		before = bytes.Clone(piece[max(0, len(piece)-kept):])
	}
}

func writeFrame(out io.Writer, body []byte) error {
	_, err := out.Write(fmt.Appendf(nil, "Content-Length: %d\r\n\r\n%s", len(body), body))
	return err
}
