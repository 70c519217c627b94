package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// words is what is left of a line. It never starts or ends with a space.
type words struct{ rest string }

var (
	quotedText  = regexp.MustCompile(`^"(?:[^"\\]|\\.)*"`)
	offsetText  = regexp.MustCompile(`^([-+]?\d{1,5})\s*,\s*([-+]?\d{1,5})(?:\s|$)`)
	hardSpace   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\x{A0}`)
	commentText = regexp.MustCompile(`@"(?:[^"]|"")*"|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|(?:^|\s)#(?:\D|$)`)
)

func (w *words) skip(length int) { w.rest = strings.TrimSpace(w.rest[length:]) }

func (w *words) peek() string {
	if end := strings.IndexFunc(w.rest, unicode.IsSpace); end >= 0 {
		return w.rest[:end]
	}
	return w.rest
}

func (w *words) next() string {
	word := w.peek()
	w.skip(len(word))
	return word
}

// take skips the next word if it is a given one.
func (w *words) take(word string) bool {
	isNext := strings.EqualFold(w.peek(), word)
	if isNext {
		w.next()
	}
	return isNext
}

func (w *words) all() string {
	rest := w.rest
	w.rest = ""
	return rest
}

// dropComment removes what follows a # that is in no literal. One before a digit is a cliloc's, or a reference's.
func (w *words) dropComment() {
	for _, match := range commentText.FindAllStringIndex(w.rest, -1) {
		if !strings.ContainsRune(`@"'`, rune(w.rest[match[0]])) {
			w.rest = strings.TrimSpace(w.rest[:match[0]])
			return
		}
	}
}

// softenSpaces replaces the non-breaking spaces that a web page leaves in pasted text, except in quotes.
func (w *words) softenSpaces() {
	w.rest = hardSpace.ReplaceAllStringFunc(w.rest, func(match string) string {
		if match[0] == '"' {
			return match
		}
		return " "
	})
}

// isQuoted reports whether all that is left is a text in quotes, and perhaps a comment.
func (w *words) isQuoted() bool {
	quoted := quotedText.FindString(w.rest)
	after := strings.TrimSpace(w.rest[len(quoted):])
	return quoted != "" && (after == "" || after[0] == '#')
}

func (w *words) quoted() (text string, err error) {
	quoted := quotedText.FindString(w.rest)
	if quoted == "" {
		return "", errors.New("a text in double quotes is missing")
	}
	w.skip(len(quoted))
	if json.Unmarshal([]byte(quoted), &text) == nil {
		return text, nil
	}
	text, err = strconv.Unquote(quoted)
	if err != nil {
		return "", fmt.Errorf(`%s has an unknown escape, and a backslash is written \\`, shortened(quoted))
	}
	return text, nil
}

// text reads all that is left, which may be in quotes.
func (w *words) text() (string, error) {
	if w.isQuoted() {
		return w.quoted()
	}
	return w.all(), nil
}

// parseNumber reads a decimal or hexadecimal number of 32 bits.
func parseNumber(word string) (int, bool) {
	digits, isHex := strings.CutPrefix(strings.ToLower(word), "0x")
	if isHex {
		n, err := strconv.ParseUint(digits, 16, 32)
		return int(int32(n)), err == nil
	}
	n, err := strconv.ParseInt(digits, 10, 32)
	return int(n), err == nil
}

func (w *words) number() (int, error) {
	word := w.next()
	n, isNumber := parseNumber(word)
	switch {
	case word == "":
		return 0, errors.New("a number is missing")
	case !isNumber:
		return 0, fmt.Errorf("%q is not a number", shortened(word))
	}
	return n, nil
}

// optionalNumber returns nil unless a number is next.
func (w *words) optionalNumber() *int {
	n, isNumber := parseNumber(w.peek())
	if !isNumber {
		return nil
	}
	w.next()
	return &n
}

// offset returns nil unless two numbers with a comma are next.
func (w *words) offset() *Offset {
	match := offsetText.FindStringSubmatch(w.rest)
	if match == nil {
		return nil
	}
	w.skip(len(match[0]))
	x, _ := strconv.Atoi(match[1]) // the pattern allows only numbers
	y, _ := strconv.Atoi(match[2])
	return &Offset{x, y}
}
