package install

import (
	"fmt"
	"os"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
)

// editFile plans a change to one of the shard's own text files. edit sees the decoded text, and every byte that it
// leaves alone stays as it was. edit may set *reason.
func editFile(plan *Plan, file string, reason *string, edit func(text string) (string, error)) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	text := shard.Decode(data)
	// An encoding that cannot be edited is named first, since edit would only fail to parse the text.
	_, err = shard.CodePage(0).Splice(data, nil)
	var edited string
	if err == nil {
		edited, err = edit(text)
	}
	if err == nil {
		data, err = shard.CodePage(0).Splice(data, differences(text, edited))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return plan.write(file, data, *reason)
}

func differences(before, after string) (edits []src.Edit) {
	for _, each := range udiff.Strings(before, after) {
		edits = append(edits, src.Edit{Span: src.Span{Start: int32(each.Start), End: int32(each.End)}, New: each.New})
	}
	return edits
}

// lineEnd returns the line end that a text uses.
func lineEnd(text string) string {
	at := strings.IndexAny(text, "\r\n")
	switch {
	case at < 0:
		return "\n"
	case strings.HasPrefix(text[at:], "\r\n"):
		return "\r\n"
	}
	return text[at : at+1]
}

// newLineLike returns a line end and the indentation of the line that holds an offset.
func newLineLike(text string, offset int) string {
	start := strings.LastIndexAny(text[:offset], "\r\n") + 1
	line := text[start:offset]
	return lineEnd(text[max(0, start-2):]) + line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// cut removes a span together with the white space before it, which undoes an insertion that began with newLineLike.
func cut(text string, start, end int) string {
	return strings.TrimRight(text[:start], " \t\r\n") + text[end:]
}
