package msbuild

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

const (
	// maxValueSize stops a property that refers to itself from doubling without end.
	maxValueSize = 64 << 10
	// maxExpanded bounds the bytes that all the references of one evaluation may give.
	maxExpanded = 4 << 20
)

func startsReference(text string) bool {
	return len(text) > 1 && text[1] == '(' && strings.IndexByte("$@%", text[0]) >= 0
}

// referenceSize returns the length of the $(...) that text starts with, or 0 if it is not closed.
func referenceSize(text string) int {
	size := parenthesizedSize(text[1:])
	return size + min(size, 1)
}

// parenthesizedSize returns the length of the (...) that text starts with, or 0 if it is not closed.
func parenthesizedSize(text string) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '(':
			depth++
		case ')':
			depth--
			if depth == 0 {
				return i + 1
			}
		case '\'', '"', '`':
			size := strings.IndexByte(text[i+1:], text[i])
			if size < 0 {
				return 0
			}
			i += size + 1
		}
	}
	return 0
}

// quotedSize returns the length of the quoted string that text starts with, or 0 if it is not closed.
// A reference inside it may have quotes of its own.
func quotedSize(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == text[0]:
			return i + 1
		case startsReference(text[i:]):
			size := referenceSize(text[i:])
			if size == 0 {
				return 0
			}
			i += size - 1
		}
	}
	return 0
}

// expand replaces the references in a text.
func (e *evaluator) expand(text string) value {
	e.depth++
	defer func() { e.depth-- }()
	var result value
	var out strings.Builder
	var whole string // why no word of the result can be trusted
	for i := 0; i < len(text); {
		if !startsReference(text[i:]) {
			out.WriteByte(text[i])
			i++
			continue
		}
		end := i + referenceSize(text[i:])
		if end == i {
			out.WriteString(text[i:])
			break
		}
		if e.depth > maxDepth || e.expanded > maxExpanded || out.Len() > maxValueSize {
			return guess("", e.causef("the properties are too large to evaluate"))
		}
		part := e.reference(text[i:end])
		isApart := (i == 0 || isSeparator(rune(text[i-1]))) && (end == len(text) || isSeparator(rune(text[end])))
		if !isApart {
			whole = cmp.Or(whole, part.cause())
		}
		result.unsure = merged(result.unsure, part.unsure)
		result.openCause = cmp.Or(result.openCause, part.openCause)
		e.expanded += end - i + len(part.text) + len(result.unsure)
		out.WriteString(part.text)
		i = end
	}
	result.text = out.String()
	if whole != "" {
		return guess(result.text, whole)
	}
	return result
}

var propertyName = regexp.MustCompile(`^[\pL_][\pL\d_-]*`)

// reference evaluates a property or a property function. Item lists and metadata are not evaluated.
func (e *evaluator) reference(written string) value {
	inside := strings.TrimSpace(written[2 : len(written)-1])
	if written[0] == '$' {
		if propertyName.FindString(inside) == inside {
			return e.property(inside)
		}
		if result, ok := e.function(inside); ok {
			return result
		}
	}
	return guess("", e.causef("%s cannot be evaluated", excerpt(written)))
}

var escape = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)

// unescape turns %27 and the like into the characters that they stand for.
func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	return escape.ReplaceAllStringFunc(text, func(match string) string {
		code, _ := strconv.ParseUint(match[1:], 16, 8) // the pattern allows nothing else
		return string(rune(code))
	})
}

// excerpt shortens a text for a message.
func excerpt(text string) string {
	const most = 100
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}
