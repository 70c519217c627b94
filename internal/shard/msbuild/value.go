package msbuild

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// value is the best guess at a property or an expression. It is read as a list of words, as DefineConstants is,
// so that one symbol which cannot be decided leaves the others known. Each cause is a message for the user.
type value struct {
	text      string
	unsure    map[string]string // the cause, for each word that may or may not be in the list; never changed once made
	openCause string            // why the list may have any other word
}

// SplitSymbols splits a list of preprocessor symbols at semicolons, commas and white space.
func SplitSymbols(list string) []string { return strings.FieldsFunc(list, isSeparator) }

func isSeparator(r rune) bool { return r == ';' || r == ',' || r <= ' ' }

// guess returns a value that is wholly unsure for the given cause, or a known value if cause is empty.
func guess(text, cause string) value {
	if cause == "" {
		return value{text: text}
	}
	v := value{text: text, unsure: map[string]string{}, openCause: cause}
	for _, word := range SplitSymbols(text) {
		v.unsure[word] = cause
	}
	return v
}

// cause says why the value is not known, or returns "".
func (v value) cause() string {
	if v.openCause != "" || len(v.unsure) == 0 {
		return v.openCause
	}
	return v.unsure[slices.Min(slices.Collect(maps.Keys(v.unsure)))]
}

// is reports whether the value is a word, in any letter case.
func (v value) is(word string) bool { return strings.EqualFold(strings.TrimSpace(v.text), word) }

// plus joins two lists.
func (v value) plus(other value) value {
	return value{
		text:      v.text + ";" + other.text,
		unsure:    merged(v.unsure, other.unsure),
		openCause: cmp.Or(v.openCause, other.openCause),
	}
}

// or returns v as the best guess at a value that may be other instead. Words that only one has become unsure.
func (v value) or(other value, cause string) value {
	const inThis, inOther = 1, 2
	found := map[string]int{}
	for _, word := range SplitSymbols(v.text) {
		found[word] |= inThis
	}
	for _, word := range SplitSymbols(other.text) {
		found[word] |= inOther
	}
	differing := map[string]string{}
	for word, where := range found {
		if where != inThis|inOther {
			differing[word] = cause
		}
	}
	unsure := merged(differing, merged(v.unsure, other.unsure))
	return value{text: v.text, unsure: unsure, openCause: cmp.Or(v.openCause, other.openCause)}
}

func merged(a, b map[string]string) map[string]string {
	if len(a) == 0 {
		return b
	}
	both := maps.Clone(a)
	maps.Copy(both, b)
	return both
}

// truth is the best guess at a condition.
type truth struct {
	holds bool
	cause string // why it is not known
}

var always = truth{holds: true}

func (t truth) isFalse() bool { return !t.holds && t.cause == "" }

func (t truth) not() truth { return truth{!t.holds, t.cause} }

func (t truth) and(other truth) truth {
	if t.isFalse() || other.isFalse() {
		return truth{}
	}
	return truth{t.holds && other.holds, cmp.Or(t.cause, other.cause)}
}

func (t truth) or(other truth) truth { return t.not().and(other.not()).not() }
