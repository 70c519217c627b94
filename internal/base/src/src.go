// Package src names places in a text. A Span is a file and two byte offsets. Lines and columns are derived from it.
package src

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf16"
)

// File is a UTF-8 text with its path. Its methods are safe from any goroutine.
type File struct {
	Path, Text string

	linesOnce  sync.Once
	lineStarts []int32
}

// starts lists where each line starts. A line ends at CR, LF or both.
func (f *File) starts() []int32 {
	f.linesOnce.Do(func() {
		f.lineStarts = make([]int32, 1, 1+strings.Count(f.Text, "\n"))
		for i := 0; i < len(f.Text); i++ {
			isLoneCR := f.Text[i] == '\r' && !strings.HasPrefix(f.Text[i+1:], "\n")
			if isLoneCR || f.Text[i] == '\n' {
				f.lineStarts = append(f.lineStarts, int32(i+1))
			}
		}
	})
	return f.lineStarts
}

// Line returns the line of an offset, counting from 1.
func (f *File) Line(offset int32) int {
	line, _ := slices.BinarySearch(f.starts(), max(offset, 0)+1)
	return line
}

// LineSpan returns a line without its line end. Past the last line it is empty.
func (f *File) LineSpan(line int) Span {
	starts, size := f.starts(), int32(len(f.Text))
	if line > len(starts) {
		return Span{f, size, size}
	}
	start := starts[max(line, 1)-1]
	if length := strings.IndexAny(f.Text[start:], "\r\n"); length >= 0 {
		return Span{f, start, start + int32(length)}
	}
	return Span{f, start, size}
}

// Column returns the column of an offset in UTF-16 units, counting from 1, as editors do.
func (f *File) Column(offset int32) int {
	column := 1
	for _, r := range (Span{f, f.starts()[f.Line(offset)-1], offset}).Text() {
		column += utf16.RuneLen(r)
	}
	return column
}

// Offset returns the offset of a line and column. A column past the end of its line gives that end.
func (f *File) Offset(line, column int) int32 {
	span := f.LineSpan(line)
	for i, r := range span.Text() {
		column -= utf16.RuneLen(r)
		if column < 1 {
			return span.Start + int32(i)
		}
	}
	return span.End
}

// At returns the empty span at an offset.
func (f *File) At(offset int32) Span { return Span{f, offset, offset} }

// Span is a half-open range of bytes in a file. The zero Span is nowhere.
type Span struct {
	File       *File
	Start, End int32
}

// Text returns what the span covers, or "" if it does not lie within its file.
func (s Span) Text() string {
	if s.File == nil || s.Start < 0 || s.Start > s.End || int(s.End) > len(s.File.Text) {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// Location returns the line on which the span starts.
func (s Span) Location() Location {
	if s.File == nil {
		return Location{}
	}
	return Location{File: s.File.Path, Line: s.File.Line(s.Start)}
}

// Location is a span as results show and store it: a path from the shard's root, and a line from 1.
type Location struct {
	File string `json:"file"`
	Line int    `json:"line"`
}
