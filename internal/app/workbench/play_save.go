package workbench

import (
	"errors"
	"os"
	"path"
	"regexp"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/edit"
)

// ErrScenarioExists means that a scenario was not saved, since that would replace a file.
var ErrScenarioExists = errors.New("there is already a scenario of that name")

// A part of a scenario's name must be a file name on Windows too, and must not hide the file from asw test.
var (
	unusableName = regexp.MustCompile(`^$|^[. ]|[. ]$|[<>:"\\|?*\x00-\x1F]`)
	deviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// SaveScenario writes steps to Tests/NAME.play, as an edit that can be undone, and returns that path.
// The name may have folders before it.
func (p *Play) SaveScenario(edits *Edits, name string, steps []string, overwrite bool) (string, error) {
	for part := range strings.SplitSeq(name, "/") {
		if unusableName.MatchString(part) || deviceName.MatchString(part) {
			return "", errs.BadInputf("%q cannot be a file's name; use letters, digits, spaces and dashes", name)
		}
	}
	file := path.Join(p.shard.Rel(p.testsFolder()), name+ScenarioExtension)
	changes, err := p.changesTo(file, strings.Join(steps, "\n")+"\n", overwrite)
	if err == nil && len(changes) > 0 {
		_, err = edits.Write("Save as test", changes)
	}
	return file, err
}

// changesTo works out how to give a file a text. One that exists keeps its encoding and line ends.
func (p *Play) changesTo(file, text string, overwrite bool) ([]edit.FileChange, error) {
	if _, err := os.Lstat(p.shard.Abs(file)); err != nil {
		return []edit.FileChange{edit.NewFile(file, text)}, nil
	}
	if !overwrite {
		return nil, ErrScenarioExists
	}
	old, err := p.shard.Read(file)
	if err != nil {
		return nil, errs.BadRequestf("%s: %w", file, err)
	}
	whole := src.Span{File: &src.File{Path: file, Text: old}, End: int32(len(old))}
	return edit.Changes([]src.Edit{{Span: whole, New: text}})
}
