// Package search finds text in source files, and names by a few of their letters. It ignores letter case.
package search

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf16"

	"artificers-scrollwork/internal/base/src"
)

// Document is a file prepared for searching.
type Document struct {
	Path string
	text string // every line ends in \n or \r\n
}

// NewDocument prepares a file's text.
func NewDocument(path, text string) *Document {
	return &Document{Path: path, text: normalizeLoneCRs(text)}
}

func normalizeLoneCRs(text string) string {
	if strings.Count(text, "\r") == strings.Count(text, "\r\n") {
		return text
	}
	return NormalizeLines(text)
}

// NormalizeLines makes every line of text end in \n alone.
func NormalizeLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Match is a line that holds what was looked for.
type Match struct {
	src.Location
	Text   string `json:"text"`
	Column int    `json:"column" doc:"where the first match starts, in UTF-16 units from 1"`
	Length int    `json:"length" doc:"in UTF-16 units"`
}

// Query is what to look for. It is safe from any goroutine.
type Query struct {
	needles []string       // folded; a matching line holds at least one. Empty when any line may match
	pattern *regexp.Regexp // nil for a plain substring search
}

// MaxQuerySize is the length in bytes of the longest text or pattern to look for.
const MaxQuerySize = 4096

// NewQuery prepares a search for a substring, or for a regular expression in RE2's syntax.
func NewQuery(text string, isRegex bool) (*Query, error) {
	switch {
	case text == "":
		return nil, errors.New("there is nothing to search for")
	case len(text) > MaxQuerySize:
		return nil, fmt.Errorf("the text to search for is longer than the limit of %d bytes", MaxQuerySize)
	case !isRegex:
		return &Query{needles: []string{Fold(text)}}, nil
	}
	tree, err := syntax.Parse(text, syntax.Perl|syntax.FoldCase)
	if err != nil {
		return nil, err
	}
	pattern, err := regexp.Compile("(?i)" + text)
	return &Query{needles: requiredLiterals(tree), pattern: pattern}, err
}

// requiredLiterals returns strings of which every match holds at least one, or nil.
// Go's regexp is some fifty times slower than a substring search, so it sees only the lines that these pick out.
func requiredLiterals(re *syntax.Regexp) []string {
	var best []string
	switch re.Op {
	case syntax.OpLiteral:
		return []string{Fold(string(re.Rune))}
	case syntax.OpRepeat:
		if re.Min > 0 {
			return requiredLiterals(re.Sub[0])
		}
	case syntax.OpCapture, syntax.OpPlus, syntax.OpConcat:
		for _, sub := range re.Sub {
			if literals := requiredLiterals(sub); shortest(literals) > shortest(best) {
				best = literals
			}
		}
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			literals := requiredLiterals(sub)
			if literals == nil {
				return nil
			}
			best = append(best, literals...)
		}
	}
	return best
}

func shortest(literals []string) int {
	if len(literals) == 0 {
		return 0
	}
	return len(slices.MinFunc(literals, func(a, b string) int { return len(a) - len(b) }))
}

// Matches reports whether the document has a match.
func (q *Query) Matches(doc *Document) bool { return len(q.Find(doc, 1)) > 0 }

// Find returns the document's matching lines, at most limit of them unless that is 0.
func (q *Query) Find(doc *Document, limit int) []Match {
	folded, release := borrowFolded(doc.text)
	defer release()
	var matches []Match
	var buffer [4]int
	next := buffer[:0] // where each needle is next found
	for _, needle := range q.needles {
		next = append(next, indexFrom(folded, needle, 0))
	}
	for from, line := 0, 1; from < len(doc.text) && (limit == 0 || len(matches) < limit); line++ {
		hit := from
		if len(next) > 0 {
			for i, at := range next {
				if at < from {
					next[i] = indexFrom(folded, q.needles[i], from)
				}
			}
			hit = slices.Min(next)
			if hit == len(doc.text) {
				break
			}
		}
		start := from + strings.LastIndexByte(doc.text[from:hit], '\n') + 1
		end := indexFrom(doc.text, "\n", hit)
		line += strings.Count(doc.text[from:start], "\n")
		text := strings.TrimSuffix(doc.text[start:end], "\r")
		if at := q.locate(text, hit-start); at != nil {
			matches = append(matches, Match{
				Location: src.Location{File: doc.Path, Line: line},
				Text:     text,
				Column:   utf16Len(text[:at[0]]) + 1,
				Length:   utf16Len(text[at[0]:at[1]]),
			})
		}
		from = end + 1
	}
	return matches
}

// locate returns the range of the first match in a line that has a needle at hit, or nil.
func (q *Query) locate(line string, hit int) []int {
	if q.pattern != nil {
		return q.pattern.FindStringIndex(line)
	}
	if end := hit + len(q.needles[0]); end <= len(line) {
		return []int{hit, end}
	}
	return nil
}

// indexFrom returns where needle is next found, or the length of text.
func indexFrom(text, needle string, from int) int {
	if i := strings.Index(text[from:], needle); i >= 0 {
		return from + i
	}
	return len(text)
}

func utf16Len(text string) int {
	count := 0
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}

// filesPerBatch is how many files one worker searches between deliveries.
const filesPerBatch = 64

// findInRange searches the documents from start up to end. With a limit, it stops once it has more matches than
// that, so that the caller can tell that there were more.
func (q *Query) findInRange(start, end int, document func(int) *Document, limit int) []Match {
	if limit > 0 {
		limit++
	}
	var matches []Match
	for i := start; i < end && (limit == 0 || len(matches) < limit); i++ {
		matches = append(matches, q.Find(document(i), limit)...)
	}
	return matches
}

// Run searches count documents on every core, and delivers the matches in batches, in the order of the documents.
// It stops after limit matches unless that is 0, and reports whether there were more.
func (q *Query) Run(
	ctx context.Context, count int, document func(int) *Document, limit int, deliver func([]Match) error,
) (more bool, err error) {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()

	batches := make([]chan []Match, (count+filesPerBatch-1)/filesPerBatch)
	for i := range batches {
		batches[i] = make(chan []Match, 1)
	}
	var next atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for batch := int(next.Add(1)) - 1; batch < len(batches) && ctx.Err() == nil; batch = int(next.Add(1)) - 1 {
				start := batch * filesPerBatch
				batches[batch] <- q.findInRange(start, min(count, start+filesPerBatch), document, limit)
			}
		})
	}
	delivered := 0
	for _, batch := range batches {
		var matches []Match
		select {
		case matches = <-batch:
		case <-ctx.Done():
			return false, ctx.Err()
		}
		more = limit > 0 && delivered+len(matches) > limit
		if more {
			matches = matches[:limit-delivered]
		}
		delivered += len(matches)
		if len(matches) > 0 {
			err = deliver(matches)
		}
		if more || err != nil {
			break
		}
	}
	return more, err
}
