package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard"
)

// maxBatchLine is the length of the longest request of a batch.
const maxBatchLine = 1 << 20

// failedGump is the answer to a request that could not be run.
type failedGump struct {
	Class string `json:"class"`
	Error string `json:"error"`
}

// previewBatch answers each line as it comes, so that a program can wait for one answer before it asks again.
func (a *app) previewBatch(ctx context.Context) error {
	if _, err := a.scripts(ctx); err != nil {
		return err
	}
	requests, feed := io.Pipe() // unlike standard input, it can be closed under a read that waits
	defer requests.Close()
	defer context.AfterFunc(ctx, func() { _ = feed.CloseWithError(ctx.Err()) })()
	go func() {
		decoded := transform.NewReader(a.stdin, unicode.BOMOverride(transform.Nop)) // PowerShell writes UTF-16
		_, err := io.Copy(feed, decoded)
		_ = feed.CloseWithError(err)
	}()
	lines := bufio.NewReaderSize(requests, maxBatchLine)
	warned := map[string]bool{}
	for ctx.Err() == nil {
		line, err := lines.ReadSlice('\n')
		var answer any
		if errors.Is(err, bufio.ErrBufferFull) {
			answer = failedGump{Error: fmt.Sprintf("the request is longer than the limit of %d MB", maxBatchLine>>20)}
			for errors.Is(err, bufio.ErrBufferFull) {
				_, err = lines.ReadSlice('\n')
			}
		} else if text := strings.TrimSpace(shard.Decode(line)); text != "" {
			answer = answerRequest(ctx, a.opened, []byte(text))
			if field := unknownField(text); field != "" && !warned[field] {
				warned[field] = true
				a.warnf("the field %s is ignored; a request has class, ctor, set, preset and replies", field)
			}
		}
		if answer != nil && ctx.Err() == nil {
			err = cmp.Or(a.printJSON(answer), err)
		}
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// batchRequest takes any JSON as the value of an input.
type batchRequest struct {
	preview.Request
	Set map[string]json.RawMessage `json:"set"`
}

// unknownField returns the first field that a request does not have, in quotes, or "". It is no error,
// so that a line may carry the caller's own data, such as the result that it expects.
func unknownField(line string) string {
	strict := json.NewDecoder(strings.NewReader(line))
	strict.DisallowUnknownFields()
	_, field, _ := strings.Cut(fmt.Sprint(strict.Decode(new(batchRequest))), "json: unknown field ")
	return field
}

func answerRequest(ctx context.Context, session *workbench.Session, line []byte) any {
	var asked batchRequest
	if err := json.Unmarshal(line, &asked); err != nil {
		const example = `{"class": "NAME", "ctor": 0, "set": {"KEY": "VALUE"}}`
		return failedGump{asked.Class, "not a request like " + example + ": " + describeJSONError(err)}
	}
	request := asked.Request
	request.Set = map[string]string{}
	for key, raw := range asked.Set {
		value := string(raw) // 2, true, null and [] read the same in JSON and in C#
		_ = json.Unmarshal(raw, &value)
		request.Set[key] = value
	}
	result, err := session.Runs.Preview(ctx, request)
	if err != nil {
		return failedGump{asked.Class, err.Error()}
	}
	return result
}

// describeJSONError says what is wrong with a line of JSON, without the names of Go types.
func describeJSONError(err error) string {
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	if !isMismatch {
		return err.Error()
	}
	field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:]
	return fmt.Sprintf("%s cannot be a JSON %s", cmp.Or(field, "a request"), mismatch.Value)
}
