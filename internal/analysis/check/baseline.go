package check

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/shard"
)

// BaselineName is the baseline that applies by itself when it lies in the shard's root.
const BaselineName = "asw-baseline.json"

// baselineVersion is the one that is written. The entries of version 1 have no detail.
const baselineVersion = 2

// Baseline lists findings that a shard has chosen to live with. It has no line numbers, so it outlasts edits.
type Baseline struct {
	Version  int             `json:"version"`
	Findings []BaselineEntry `json:"findings"`
}

// BaselineEntry excuses one finding.
type BaselineEntry struct {
	Rule    string `json:"rule"`
	File    string `json:"file"`
	Subject string `json:"subject"`
	Detail  string `json:"detail,omitempty"`
}

func (f Finding) baselineEntry() BaselineEntry {
	return BaselineEntry{f.Rule, f.File, f.Subject, f.Detail}
}

// WriteBaseline writes the file that excuses exactly these findings. It replaces only a baseline or an empty file.
func WriteBaseline(path string, findings []Finding) error {
	if err := CanWriteBaseline(path); err != nil {
		return err
	}
	b := Baseline{Version: baselineVersion, Findings: []BaselineEntry{}}
	for _, f := range findings {
		if f.Rule == SpawnType && f.Subject == UnreadableSpawns {
			return fmt.Errorf("%s was not written, since the findings of %s are not known. Line %d: %s",
				path, f.File, f.Line, f.Message)
		}
		b.Findings = append(b.Findings, f.baselineEntry())
	}
	slices.SortFunc(b.Findings, func(x, y BaselineEntry) int {
		return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.Rule, y.Rule),
			cmp.Compare(x.Subject, y.Subject), cmp.Compare(x.Detail, y.Detail))
	})
	data, _ := json.MarshalIndent(b, "", "  ") // strings cannot fail
	return atomicfile.Write(path, append(data, '\n'), 0o644)
}

// CanWriteBaseline returns the reason why WriteBaseline would refuse a path, if there is one.
func CanWriteBaseline(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return fmt.Errorf("%s is a folder; name a file for the baseline", path)
	case !info.Mode().IsRegular() || info.Size() == 0:
		return nil
	}
	old, err := ReadBaseline(path)
	lacksRule := func(entry BaselineEntry) bool { return entry.Rule == "" }
	if err == nil && (old.Findings == nil || slices.ContainsFunc(old.Findings, lacksRule)) {
		err = fmt.Errorf("%s is not a baseline file: it has no list of findings", path)
	}
	if err != nil {
		return fmt.Errorf("%w. It was left as it is: name another file, or delete this one first", err)
	}
	return nil
}

// ReadBaseline reads a baseline file in any of the encodings that sources have.
func ReadBaseline(path string) (*Baseline, error) {
	text, err := shard.ReadText(path)
	if err != nil {
		return nil, fmt.Errorf("the baseline %s cannot be read: %w", path, err)
	}
	var b Baseline
	if err := json.Unmarshal([]byte(text), &b); err != nil {
		return nil, fmt.Errorf("%s is not a baseline file: %w", path, err)
	}
	if b.Version == 0 {
		return nil, fmt.Errorf("%s is not a baseline file: it has no version", path)
	}
	if b.Version < 1 || b.Version > baselineVersion {
		return nil, fmt.Errorf("%s is a baseline of version %d, and this asw reads versions 1 to %d",
			path, b.Version, baselineVersion)
	}
	return &b, nil
}

// Apply returns a result without the findings that the baseline excuses. A nil baseline excuses none.
func (b *Baseline) Apply(result Result) *Result {
	if b == nil {
		return &result
	}
	left := map[BaselineEntry]int{}
	for _, entry := range b.Findings {
		left[entry]++
	}
	take := func(k BaselineEntry) bool {
		left[k]--
		return left[k] >= 0
	}
	isBaselined := func(f Finding) bool { return take(f.baselineEntry()) }
	if b.Version == 1 {
		isBaselined = matchVersion1(result.Findings, take)
	}
	all := len(result.Findings)
	result.Findings = slices.DeleteFunc(slices.Clone(result.Findings), isBaselined)
	result.Baselined += all - len(result.Findings)
	return &result
}

// matchVersion1 matches findings to entries that have no detail.
// One for the serialization rule names a method in which a comparison failed, and excuses all of its faults.
func matchVersion1(findings []Finding, take func(BaselineEntry) bool) func(Finding) bool {
	takeOwn := func(f Finding) bool { return take(BaselineEntry{Rule: f.Rule, File: f.File, Subject: f.Subject}) }
	comparisons := map[firstMismatch]bool{}
	for _, f := range findings {
		if f.Rule == Serialization && !comparisons[f.firstMismatch] {
			first := f.firstMismatch
			entry := BaselineEntry{Rule: f.Rule, File: first.File, Subject: first.subject}
			comparisons[first] = take(entry) || takeOwn(f)
		}
	}
	return func(f Finding) bool {
		if f.Rule == Serialization {
			return comparisons[f.firstMismatch]
		}
		return takeOwn(f)
	}
}
