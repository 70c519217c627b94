package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/workbench"
)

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
	warned := map[string]bool{}
	return a.readLines(ctx, func(line string, problem error) error {
		if problem != nil {
			return a.printJSON(failedGump{Error: problem.Error()})
		}
		answer := answerRequest(ctx, a.opened, []byte(line))
		if field := unknownField(line); field != "" && !warned[field] {
			warned[field] = true
			a.warnf("the field %s is ignored; a request has class, ctor, set, preset and replies", field)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return a.printJSON(answer)
	})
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
