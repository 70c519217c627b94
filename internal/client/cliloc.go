package client

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/client/mythic"
)

// DefaultLanguage is the language that every client has, and the fallback for texts that another lacks.
const DefaultLanguage = "enu"

const (
	clilocPrefix     = "cliloc."
	clilocHeaderSize = 6
	clilocRecordSize = 7
)

// Clilocs is the table of localized texts of one language. A nil *Clilocs has none.
type Clilocs struct {
	// Compressed says that the language's file is in the packed form of current clients.
	Compressed bool
	// Damage says why the language's file ends early. The texts before that point are still usable.
	Damage error

	entries []cliloc // by rising number
}

type cliloc struct {
	number int
	text   string
}

// Languages returns the codes of the client's cliloc files, such as "deu" and "enu", in order.
func (c *Client) Languages() []string {
	languages := []string{}
	for name := range c.folder.files {
		if code, ok := strings.CutPrefix(name, clilocPrefix); ok && len(code) == 3 && code != "bak" && code != "old" {
			languages = append(languages, code)
		}
	}
	slices.Sort(languages)
	return languages
}

// Clilocs returns the texts of a language, with the English ones as fallback. "" means DefaultLanguage.
func (c *Client) Clilocs(language string) (*Clilocs, error) {
	language = strings.ToLower(cmp.Or(language, DefaultLanguage))
	if !c.folder.has(clilocPrefix + language) {
		return nil, absent(clilocPrefix + language)
	}
	return c.clilocs.get(language, c.loadClilocs)
}

func (c *Client) loadClilocs(language string) (*Clilocs, error) {
	table, err := loadTable(c.folder, clilocPrefix+language, parseClilocs)
	if err != nil || language == DefaultLanguage {
		return table, err
	}
	if english, err := c.Clilocs(DefaultLanguage); err == nil {
		table.entries = sortUnique(slices.Concat(english.entries, table.entries))
	}
	return table, nil
}

func parseClilocs(data []byte) (*Clilocs, error) {
	table := &Clilocs{Compressed: mythic.IsPacked(data)}
	if table.Compressed {
		var err error
		data, err = mythic.Decode(data)
		if err != nil {
			return nil, err
		}
	}
	// The header is two small version numbers: 2 and 1 from the publisher, others from some editors.
	if len(data) < clilocHeaderSize || le.Uint32(data) == 0 || le.Uint32(data) > 0xFF {
		return nil, errors.New("it does not start with a cliloc header")
	}
	text := string(data) // one copy, which every entry is a slice of
	entries := make([]cliloc, 0, len(data)/32)
	for at := clilocHeaderSize; at < len(data); {
		start := at + clilocRecordSize
		if start > len(data) || start+int(le.Uint16(data[start-2:])) > len(data) {
			table.Damage = fmt.Errorf("it ends inside the record at offset %d", at)
			break
		}
		number := signed32(data[at:])
		at = start + int(le.Uint16(data[start-2:]))
		entries = append(entries, cliloc{number, text[start:at]})
	}
	table.entries = sortUnique(entries)
	return table, nil
}

// sortUnique sorts entries by number, and keeps only the last entry with each number.
func sortUnique(entries []cliloc) []cliloc {
	byNumber := func(a, b cliloc) int { return cmp.Compare(a.number, b.number) }
	if !slices.IsSortedFunc(entries, byNumber) {
		slices.SortStableFunc(entries, byNumber)
	}
	kept := entries[:0]
	for i, entry := range entries {
		if i+1 == len(entries) || entries[i+1].number != entry.number {
			kept = append(kept, entry)
		}
	}
	return kept
}

// Len returns the number of texts, with the empty ones.
func (t *Clilocs) Len() int {
	if t == nil {
		return 0
	}
	return len(t.entries)
}

// Text returns a text with its placeholders as they are. An empty text is not an absent one.
func (t *Clilocs) Text(number int) (string, bool) {
	if t == nil {
		return "", false
	}
	i, ok := slices.BinarySearchFunc(t.entries, number, func(e cliloc, n int) int { return cmp.Compare(e.number, n) })
	if !ok {
		return "", false
	}
	return t.entries[i].validText(), true
}

func (e cliloc) validText() string { return strings.ToValidUTF8(e.text, "\uFFFD") }

// All yields every number with its text, in rising order.
func (t *Clilocs) All() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := range t.Len() {
			if !yield(t.entries[i].number, t.entries[i].validText()) {
				return
			}
		}
	}
}

// TextOrMissing is like Text, but for an absent text it returns a message that names the number, as the game does.
func (t *Clilocs) TextOrMissing(number int) string {
	if text, ok := t.Text(number); ok {
		return text
	}
	return fmt.Sprintf("[missing cliloc %d]", number)
}

// Format fills a text's placeholders, such as ~1_NAME~, from tab-separated arguments, as the game does.
// An absent number or a malformed placeholder gives a message that names the number.
func (t *Clilocs) Format(number int, arguments string) string {
	args := strings.Split(strings.TrimLeft(arguments, "\t"), "\t")
	var out strings.Builder
	for rest := t.TextOrMissing(number); ; {
		before, after, _ := strings.Cut(rest, "~")
		placeholder, tail, closed := strings.Cut(after, "~")
		if !closed {
			return out.String() + rest
		}
		digits := placeholder[:len(placeholder)-len(strings.TrimLeft(placeholder, "0123456789"))]
		if digits == "" {
			return fmt.Sprintf("[malformed cliloc %d]", number)
		}
		out.WriteString(before)
		if n, err := strconv.Atoi(digits); err == nil && n >= 1 && n <= len(args) {
			out.WriteString(t.argument(args[n-1], len(args) > 1))
		}
		rest = tail
	}
}

// argument resolves an argument that refers to another cliloc. "#1234" always does, and a bare number does only if
// there are several arguments.
func (t *Clilocs) argument(arg string, amongSeveral bool) string {
	digits, marked := strings.CutPrefix(arg, "#")
	number, err := strconv.Atoi(digits)
	if err != nil {
		return arg
	}
	if marked {
		return t.TextOrMissing(number)
	}
	if text, _ := t.Text(number); amongSeveral && len(arg) > 1 && text != "" {
		return text
	}
	return arg
}
