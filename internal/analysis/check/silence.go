package check

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

var (
	silencingComment = regexp.MustCompile(`(//|/\*|<!--|#)\s*asw:ignore(-file)?\b(.*)`)
	lineBreak        = regexp.MustCompile(`\r\n|\r|\n`)
)

// silencer is an asw:ignore comment.
type silencer struct {
	line  int      // that it applies to; 0 for the whole file
	rules []string // empty for all
}

// silencers reads the comments of each file when it is first asked about.
type silencers struct {
	read   func(path string) string
	byFile map[string][]silencer
}

func (s *silencers) hide(f Finding) bool {
	if s.byFile == nil {
		s.byFile = map[string][]silencer{}
	}
	comments, isRead := s.byFile[f.File]
	if !isRead {
		comments = findSilencers(s.read(f.File))
		s.byFile[f.File] = comments
	}
	return slices.ContainsFunc(comments, func(c silencer) bool {
		// A fault in saving has two ends, and either may carry the comment.
		isAtOtherEnd := f.Rule == Serialization && slices.Contains(f.Related, src.Location{File: f.File, Line: c.line})
		return (c.line == 0 || c.line == f.Line || isAtOtherEnd) && (len(c.rules) == 0 || slices.Contains(c.rules, f.Rule))
	})
}

func findSilencers(text string) (found []silencer) {
	if !strings.Contains(text, "asw:ignore") {
		return nil
	}
	for i, line := range lineBreak.Split(text, -1) {
		match := silencingComment.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		comment := silencer{line: i + 1}
		if match[2] != "" {
			comment.line = 0
		} else if strings.HasPrefix(strings.TrimLeft(line, " \t\ufeff"), match[0]) {
			comment.line++
		}
		// The first word counts even if it is no rule, so that a misspelt name does not silence every rule.
		for n, word := range strings.FieldsFunc(match[3], func(r rune) bool { return strings.ContainsRune(" \t,:*/", r) }) {
			if word == "-->" || n > 0 && RuleIndex(word) < 0 {
				break
			}
			comment.rules = append(comment.rules, word)
		}
		found = append(found, comment)
	}
	return found
}
