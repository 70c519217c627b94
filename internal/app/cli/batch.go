package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"artificers-scrollwork/internal/shard"
)

// maxBatchLine is the length of the longest request of a batch.
const maxBatchLine = 1 << 20

var errLineTooLong = fmt.Errorf("the request is longer than the limit of %d MB", maxBatchLine>>20)

// readLines hands over each line of standard input that is not blank, as it comes. In place of one that is too long,
// it hands over a problem.
func (a *app) readLines(ctx context.Context, each func(line string, problem error) error) error {
	requests, feed := io.Pipe() // unlike standard input, it can be closed under a read that waits
	defer requests.Close()
	defer context.AfterFunc(ctx, func() { _ = feed.CloseWithError(ctx.Err()) })()
	go func() {
		decoded := transform.NewReader(a.stdin, unicode.BOMOverride(transform.Nop)) // PowerShell writes UTF-16
		_, err := io.Copy(feed, decoded)
		_ = feed.CloseWithError(err)
	}()
	lines := bufio.NewReaderSize(requests, maxBatchLine)
	for ctx.Err() == nil {
		line, err := lines.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			for errors.Is(err, bufio.ErrBufferFull) {
				_, err = lines.ReadSlice('\n')
			}
			err = cmp.Or(each("", errLineTooLong), err)
		} else if text := strings.TrimSpace(shard.Decode(line)); text != "" {
			err = cmp.Or(each(strings.Clone(text), nil), err) // the text may share the reader's buffer
		}
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
	}
	return ctx.Err()
}
