package client

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// defLine is one line of a .def file: "id {other, other} hue", or plain columns of numbers.
type defLine struct {
	id      int
	group   []int // the numbers in braces
	columns []int // the numbers after the id and the braces
	comment string
}

func (l defLine) hue() int {
	if len(l.columns) == 0 {
		return 0
	}
	return max(l.columns[0], 0)
}

// dataLines yields the lines of a text table that start with a digit, each with its comment.
// People edit these files by hand, so any encoding, byte order mark and line ending is accepted.
func dataLines(data []byte) iter.Seq2[string, string] {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := strings.ReplaceAll(westernText(decoded), `"`, "") // a spreadsheet quotes its cells
	isLineEnd := func(r rune) bool { return r == '\n' || r == '\r' || r == '\x1a' }
	return func(yield func(string, string) bool) {
		for line := range strings.FieldsFuncSeq(text, isLineEnd) {
			line, comment, _ := strings.Cut(line, "#")
			line = strings.TrimSpace(line)
			if line != "" && line[0] >= '0' && line[0] <= '9' && !yield(line, strings.Trim(comment, "# \t")) {
				return
			}
		}
	}
}

func parseDef(data []byte) ([]defLine, error) {
	var lines []defLine
	for text, comment := range dataLines(data) {
		before, rest, _ := strings.Cut(text, "{")
		inside, after, _ := strings.Cut(rest, "}")
		if head := leadingNumbers(before); len(head) > 0 {
			columns := slices.Concat(head[1:], leadingNumbers(after))
			lines = append(lines, defLine{head[0], leadingNumbers(inside), columns, comment})
		}
	}
	return lines, nil
}

func leadingNumbers(text string) []int {
	var numbers []int
	for _, field := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		number, err := strconv.ParseInt(field, 10, 32)
		if err != nil {
			break
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

// def returns the lines of a .def file. They are all optional, so an unreadable one has none.
func (c *Client) def(name string) []defLine {
	lines, _ := loadTable(c.folder, name, parseDef)
	return lines
}

// redirectsOf returns the first line for each id of a .def file whose lines have braces.
func (c *Client) redirectsOf(name string) map[int]defLine {
	byID, _ := c.redirects.get(name, func(name string) (map[int]defLine, error) {
		byID := map[int]defLine{}
		for _, line := range c.def(name) {
			if _, seen := byID[line.id]; !seen && len(line.group) > 0 {
				byID[line.id] = line
			}
		}
		return byID, nil
	})
	return byID
}
