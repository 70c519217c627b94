// Package packreport says what installing a pack of scripts would do to a shard.
package packreport

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/pack"
)

// Report is about one pack. Its slices are never nil.
type Report struct {
	Name        string           `json:"name"`
	Files       []pack.Placement `json:"files"`
	LeftOut     []pack.LeftOut   `json:"leftOut"`
	Errors      []check.Finding  `json:"errors" doc:"the compile errors in the pack, and those that it causes elsewhere"`
	ShardErrors int              `json:"shardErrors" doc:"the compile errors that the shard has without the pack too"`
	Duplicates  []Duplicate      `json:"duplicates"`
	Missing     []Missing        `json:"missing" doc:"the most used first"`
	Unchecked   []string         `json:"unchecked" doc:"what the rule compile lacks, so that it may miss errors"`
	Gumps       []string         `json:"gumps" doc:"the pack's gump classes that can be previewed"`
}

// Duplicate is a type that the pack declares, and that another file declares too.
type Duplicate struct {
	Type string `json:"type"`
	src.Location
	Other src.Location `json:"other"`
}

// Missing is a type or namespace that the pack uses, at its first use. Neither the pack nor the shard declares it.
type Missing struct {
	Name string `json:"name"`
	Uses int    `json:"uses"`
	src.Location
}

// New makes the report. It compiles the shard without the pack only if there is an error outside the pack.
func New(laid *pack.Laid, compile check.Compiler) (*Report, error) {
	report := &Report{
		Name: laid.Name, Files: laid.Files, LeftOut: append([]pack.LeftOut{}, laid.LeftOut...),
		Errors: []check.Finding{}, Duplicates: []Duplicate{}, Gumps: []string{},
		Unchecked: append([]string{}, laid.With.CheckingNotes()...),
	}
	own := map[string]bool{}
	for _, file := range laid.Files {
		own[file.File] = true
	}
	errors, err := compile(laid.With)
	if err != nil {
		return nil, err
	}
	var elsewhere []check.Finding
	for _, f := range errors {
		if own[f.File] {
			report.Errors = append(report.Errors, f)
		} else {
			elsewhere = append(elsewhere, f)
		}
	}
	report.Missing = missingTypes(report.Errors, laid.With)
	if len(elsewhere) > 0 {
		before, err := compile(laid.Without)
		if err != nil {
			return nil, err
		}
		old, caused := check.Remember(before, laid.Without).Split(elsewhere, laid.With)
		report.Errors = append(report.Errors, caused...)
		report.ShardErrors = len(old)
	}
	for _, f := range report.Errors {
		if f.Rule == check.DuplicateType {
			report.Duplicates = append(report.Duplicates, duplicateOf(f, own))
		}
	}
	for _, class := range laid.With.ClassesOf("gump") {
		if own[class.File] && class.IsConcrete() {
			report.Gumps = append(report.Gumps, class.Name)
		}
	}
	report.Gumps = slices.Compact(report.Gumps)
	return report, nil
}

// duplicateOf puts the pack's declaration first.
func duplicateOf(f check.Finding, own map[string]bool) Duplicate {
	if own[f.File] {
		return Duplicate{f.Subject, f.Location, f.Related[0]}
	}
	return Duplicate{f.Subject, f.Related[0], f.Location}
}

// missingTypes leaves out a name that only lacks a using directive, or that is plainly misspelt.
func missingTypes(errors []check.Finding, scripts *index.Snapshot) []Missing {
	declared := map[string]bool{}
	for _, class := range scripts.Classes() {
		declared[class.ShortName()] = true
	}
	missing, positions := []Missing{}, map[string]int{}
	text := &src.File{}
	for _, f := range errors {
		if text.Path != f.File {
			text = &src.File{Path: f.File, Text: scripts.File(f.File).Text()}
		}
		if f.Name == "" || declared[f.Name] || f.UnambiguousFix() != nil || !namesType(f, text) {
			continue
		}
		if _, ok := positions[f.Name]; !ok {
			positions[f.Name] = len(missing)
			missing = append(missing, Missing{Name: f.Name, Location: f.Location})
		}
		missing[positions[f.Name]].Uses++
	}
	slices.SortFunc(missing, func(a, b Missing) int { return cmp.Or(b.Uses-a.Uses, cmp.Compare(a.Name, b.Name)) })
	return missing
}

// namesType reports whether an error is about an unknown type or namespace. In an expression the compiler cannot tell
// that from a variable, so there it is a name with a capital that a dot follows.
func namesType(f check.Finding, text *src.File) bool {
	switch f.Code {
	case "CS0246", "CS0234":
		return true
	case "CS0103":
		first, _ := utf8.DecodeRuneInString(f.Name)
		rest := text.Text[text.Offset(f.EndLine, f.EndColumn):]
		return unicode.IsUpper(first) && strings.HasPrefix(strings.TrimSpace(rest), ".")
	}
	return false
}
