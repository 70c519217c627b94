package check

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/shard"
)

// BaselineName is the baseline that applies by itself when it lies in the shard's root.
const BaselineName = "asw-baseline.json"

const baselineVersion = 1

// Baseline lists findings that a shard has chosen to live with. It has no line numbers, so it outlasts edits.
type Baseline struct {
	Version  int     `json:"version"`
	Findings []Known `json:"findings"`
}

// Known excuses one finding.
type Known struct {
	Rule    string `json:"rule"`
	File    string `json:"file"`
	Subject string `json:"subject"`
}

func (f Finding) known() Known { return Known{f.Rule, f.File, f.Subject} }

// EncodeBaseline returns the file that excuses exactly these findings.
func EncodeBaseline(findings []Finding) []byte {
	b := Baseline{Version: baselineVersion, Findings: []Known{}}
	for _, f := range findings {
		b.Findings = append(b.Findings, f.known())
	}
	slices.SortFunc(b.Findings, func(x, y Known) int {
		return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.Rule, y.Rule), cmp.Compare(x.Subject, y.Subject))
	})
	data, _ := json.MarshalIndent(b, "", "  ") // strings cannot fail
	return append(data, '\n')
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
	if b.Version != baselineVersion {
		return nil, fmt.Errorf("%s is a baseline of version %d, and this asw reads version %d", path, b.Version, baselineVersion)
	}
	return &b, nil
}

// Apply returns a result without the findings that the baseline excuses. A nil baseline excuses none.
func (b *Baseline) Apply(result Result) *Result {
	if b == nil {
		return &result
	}
	left := map[Known]int{}
	for _, known := range b.Findings {
		left[known]++
	}
	result.Findings = slices.DeleteFunc(slices.Clone(result.Findings), func(f Finding) bool {
		if left[f.known()]--; left[f.known()] < 0 {
			return false
		}
		result.Baselined++
		return true
	})
	return &result
}
