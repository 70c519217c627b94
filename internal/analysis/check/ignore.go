package check

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

var (
	ignorePattern = regexp.MustCompile(`(//|/\*|<!--|#)\s*asw:ignore(-file)?\b(.*)`)
	lineBreak     = regexp.MustCompile(`\r\n|\r|\n`)
)

// ignoreComment is an asw:ignore comment.
type ignoreComment struct {
	line  int      // that it applies to; 0 for the whole file
	rules []string // empty for all
}

// ignoreComments reads the comments of each file when it is first asked about.
type ignoreComments struct {
	read   func(path string) string
	byFile map[string][]ignoreComment
}

// hide reports whether a comment silences a finding. None silences the compiler.
func (s *ignoreComments) hide(f Finding) bool {
	if slices.Contains(CompileRules, f.Rule) {
		return false
	}
	if s.byFile == nil {
		s.byFile = map[string][]ignoreComment{}
	}
	comments, isRead := s.byFile[f.File]
	if !isRead {
		comments = findIgnoreComments(s.read(f.File))
		s.byFile[f.File] = comments
	}
	return slices.ContainsFunc(comments, func(c ignoreComment) bool {
		// A fault in saving has two ends, and either may carry the comment.
		isAtOtherEnd := f.Rule == Serialization && slices.Contains(f.Related, src.Location{File: f.File, Line: c.line})
		isInScope := c.line == 0 || c.line == f.Line || isAtOtherEnd
		return isInScope && (len(c.rules) == 0 || slices.Contains(c.rules, f.Rule))
	})
}

func findIgnoreComments(text string) (found []ignoreComment) {
	if !strings.Contains(text, "asw:ignore") {
		return nil
	}
	for i, line := range lineBreak.Split(text, -1) {
		match := ignorePattern.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		comment := ignoreComment{line: i + 1}
		if match[2] != "" {
			comment.line = 0
		} else if strings.HasPrefix(strings.TrimLeft(line, " \t\ufeff"), match[0]) {
			comment.line++
		}
		// The first word counts even if it is no rule, so that a misspelt name does not silence every rule.
		isSeparator := func(r rune) bool { return strings.ContainsRune(" \t,:*/", r) }
		for n, word := range strings.FieldsFunc(match[3], isSeparator) {
			if word == "-->" || n > 0 && RuleIndex(word) < 0 {
				break
			}
			comment.rules = append(comment.rules, word)
		}
		found = append(found, comment)
	}
	return found
}
