package design

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/syntax"
)

var shortEscapes = map[rune]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\r': `\r`, '\t': `\t`}

// escape writes text for the inside of a C# string. What cannot be seen is written by its number. So is all but
// ASCII in a file whose code page is only assumed, since the server's compiler may assume another.
func escape(text string, file *syntax.File) string {
	var escaped strings.Builder
	for _, r := range text {
		switch short, isShort := shortEscapes[r]; {
		case isShort:
			escaped.WriteString(short)
		case unicode.IsPrint(r) && (r < utf8.RuneSelf || !file.IsCodePageAssumed):
			escaped.WriteRune(r)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&escaped, `\u%04X`, unit)
			}
		}
	}
	return escaped.String()
}

func quote(text string, file *syntax.File) string { return `"` + escape(text, file) + `"` }

var (
	doubleBraces = strings.NewReplacer("{", "{{", "}", "}}")
	singleBraces = strings.NewReplacer("{{", "{", "}}", "}")
	formatParts  = regexp.MustCompile(`(?:\{\{|\}\}|[^{}])+|\{[^{}]*\}`)
)

// piecesOf lists the runs of plain text in a string literal.
func piecesOf(source origin.Source) (pieces []string) {
	switch x := source.Expr.(type) {
	case *syntax.Interpolated:
		for _, hole := range x.Holes {
			pieces = append(pieces, hole.Text)
		}
	case *syntax.Literal:
		if !source.IsFormat {
			return []string{x.Text}
		}
		for _, part := range formatParts.FindAllString(x.Text, -1) {
			if !strings.HasPrefix(part, "{") || strings.HasPrefix(part, "{{") {
				pieces = append(pieces, singleBraces.Replace(part))
			}
		}
	}
	return pieces
}

// retexts lists the ways to rewrite a string literal so that a text which it is part of goes from old to wanted.
func retexts(source origin.Source, old, wanted string) (texts []string) {
	for _, piece := range piecesOf(source) {
		replacement, isEnough := replacementOf(piece, old, wanted)
		if !isEnough || piece == "" && source.Span.End-source.Span.Start > int32(len(`null`)) {
			continue
		}
		if text, isFound := rewritePiece(source, piece, replacement); isFound {
			texts = append(texts, text)
		}
	}
	return texts
}

// replacementOf returns what a piece of the old text must become, if all that differs lies within it.
func replacementOf(piece, old, wanted string) (string, bool) {
	for at := 0; at+len(piece) <= len(old); at++ {
		before, after := old[:at], old[at+len(piece):]
		fits := len(wanted) >= len(before)+len(after) && old[at:at+len(piece)] == piece
		if fits && strings.HasPrefix(wanted, before) && strings.HasSuffix(wanted, after) {
			replacement := wanted[at : len(wanted)-len(after)]
			return replacement, utf8.ValidString(replacement)
		}
	}
	return "", false
}

// rewritePiece keeps the literal's own form where that can hold the new text.
func rewritePiece(source origin.Source, piece, replacement string) (string, bool) {
	raw := source.Span.Text()
	literal, isPlain := source.Expr.(*syntax.Literal)
	if source.IsFormat || !isPlain {
		piece, replacement = doubleBraces.Replace(piece), doubleBraces.Replace(replacement)
	}
	opener := strings.IndexByte(raw, '"') + 1
	old, inserted := escape(piece, source.File), escape(replacement, source.File)
	canHold := opener > 0 && !strings.HasPrefix(raw[opener:], `""`)
	if strings.Contains(raw[:opener], "@") {
		canHold = len(inserted) == len(replacement)+strings.Count(replacement, `"`)+strings.Count(replacement, `\`)
		old, inserted = strings.ReplaceAll(piece, `"`, `""`), strings.ReplaceAll(replacement, `"`, `""`)
	}
	inside := raw[opener:max(opener, len(raw)-1)]
	isWhole := isPlain && literal.Text == piece
	if canHold && (inside == old || !isWhole && strings.Count(inside, old) == 1) {
		return raw[:opener] + strings.Replace(inside, old, inserted, 1) + `"`, true
	}
	if isPlain {
		return quote(strings.Replace(literal.Text, piece, replacement, 1), source.File), true
	}
	return "", false
}

// replace returns the smallest edit that gives a span another text.
func replace(span src.Span, text string) src.Edit {
	old := span.Text()
	start := 0
	for start < min(len(old), len(text)) && old[start] == text[start] {
		start++
	}
	for start > 0 && start < len(old) && !utf8.RuneStart(old[start]) {
		start--
	}
	end := 0
	for end < min(len(old), len(text))-start && old[len(old)-1-end] == text[len(text)-1-end] {
		end++
	}
	for end > 0 && !utf8.RuneStart(old[len(old)-end]) {
		end--
	}
	span.Start, span.End = span.Start+int32(start), span.End-int32(end)
	return src.Edit{Span: span, New: text[start : len(text)-end]}
}

// brief shortens code for a message.
func brief(code string) string {
	const most = 60
	runes := []rune(strings.Join(strings.Fields(code), " "))
	if len(runes) > most {
		runes = append(runes[:most-1], '…')
	}
	return string(runes)
}
