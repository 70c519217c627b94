package sim

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/symbols"
)

const assumedCodePage = "this file is not Unicode, so its text was read as Windows-1252; if it looks wrong, name its " +
	"code page with --codepage NUMBER or with <CodePage> in the project, or save the file as UTF-8"

// NoteShown tells the run what its result shows, so that the report can say if any of that text was read in an
// assumed code page. The values must be ones that encoding/json takes.
func (r *Run) NoteShown(values ...any) { r.shown = append(r.shown, values...) }

// codePageNotes finds a source in an assumed code page that has a non-ASCII word which the result shows.
// Strings do not record their source, so they are compared with the literals of the files that were loaded.
func (r *Run) codePageNotes() []Note {
	if r.shown == nil {
		return nil
	}
	text, _ := json.Marshal([]any{r.shown, r.exception}) // NoteShown takes only what can be marshalled
	shown := nonASCIIWords(string(text))
	if len(shown) == 0 {
		return nil
	}
	for _, source := range r.textSources() {
		file := source.File()
		for _, span := range file.NonASCII() {
			written := nonASCIIWords(file.Text[span.Start:span.End])
			if !file.IsCodePageAssumed { // a word that a sure source has needs no other
				shown = slices.DeleteFunc(shown, func(word string) bool { return slices.Contains(written, word) })
			} else if slices.ContainsFunc(written, func(word string) bool { return isAmong(word, shown) }) {
				return []Note{{Location: file.At(span.Start).Location(), Message: assumedCodePage}}
			}
		}
	}
	return nil
}

// textSources lists where a run's text may come from: the files of its class, and then the others that are
// loaded, with those in an assumed code page last. It is empty when there is none of that kind.
func (r *Run) textSources() []*symbols.Source {
	var own, sure, assumed []*symbols.Source
	for class := r.Class; class != nil; class = class.Base() {
		for _, part := range class.Def.Parts {
			own = append(own, part.Unit.Source)
		}
	}
	for _, source := range r.Code.Sources {
		switch unit := r.View.Unit(source.Path); {
		case unit == nil || !unit.Loaded || source.Origin == symbols.Library:
		case source.File().IsCodePageAssumed:
			assumed = append(assumed, source)
		default:
			sure = append(sure, source)
		}
	}
	if len(assumed) == 0 {
		return nil
	}
	return slices.Concat(own, sure, assumed)
}

// isAmong reports whether a written word is shown: whole, joined to more, or cut short.
func isAmong(written string, shown []string) bool {
	const shortestPiece = 3
	return slices.ContainsFunc(shown, func(word string) bool {
		isCutShort := strings.Contains(written, word) && utf8.RuneCountInString(word) >= shortestPiece
		return isCutShort || strings.Contains(word, written)
	})
}

// escapeSequence matches those of C# and of JSON.
var escapeSequence = regexp.MustCompile(`\\(u[0-9a-fA-F]{4}|[[:ascii:]])`)

// nonASCIIWords lists the different words of a text that have a character outside ASCII, in lower case.
func nonASCIIWords(text string) []string {
	isASCII := func(text string) bool { return utf8.RuneCountInString(text) == len(text) }
	if isASCII(text) {
		return nil
	}
	text = strings.ToLower(escapeSequence.ReplaceAllString(text, " "))
	words := strings.FieldsFunc(text, func(r rune) bool { return r < utf8.RuneSelf && (r < 'a' || r > 'z') })
	return slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(words, isASCII))))
}
