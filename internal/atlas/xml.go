package atlas

import (
	"fmt"
	"html"
	"strings"
)

// maxDepth bounds the nesting of elements, and so the recursion of the parsers.
const maxDepth = 200

// xmlReader walks the elements of a document. It exists because encoding/xml
// alone takes longer than a whole refresh may (see BenchmarkEncodingXML): this
// one copies nothing until asked. It checks that every element is closed by
// its own name, which is what tells a half-written file from a whole one.
// Names match in any case, and entities declared in a DOCTYPE are never expanded.
//
// A parser calls child until it returns false, and consumes each child with
// text, skip or a child loop of its own. The first error ends every loop.
type xmlReader struct {
	file string
	data string
	pos  int
	open []string
	err  error

	// The start tag last read.
	name, attrs string
	tagStart    int
	selfClosed  bool

	// Character data is gathered in chars while collecting is set.
	collecting bool
	chars      []byte

	// ignoreTail lets anything follow the root element.
	ignoreTail bool

	countedTo, line int
}

// readXML calls parse with the reader on the root element, then checks what follows it.
func readXML(file string, data []byte, parse func(*xmlReader)) error {
	r := &xmlReader{file: file, data: decode(data), line: 1}
	if !r.child() {
		r.fail("the file holds no XML element")
		return r.err
	}
	parse(r)
	if !r.ignoreTail && r.child() {
		r.fail("a second root element, <%s>", r.name)
	}
	return r.err
}

func (r *xmlReader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = &SyntaxError{r.originAt(r.pos), fmt.Sprintf(format, args...)}
	}
}

// origin returns the place of the current start tag.
func (r *xmlReader) origin() Origin { return r.originAt(r.tagStart) }

func (r *xmlReader) originAt(pos int) Origin {
	if pos > r.countedTo {
		r.line += strings.Count(r.data[r.countedTo:pos], "\n")
		r.countedTo = pos
	}
	return Origin{r.file, r.line}
}

// is reports whether the current element has this name.
func (r *xmlReader) is(name string) bool {
	return len(r.name) == len(name) && strings.EqualFold(r.name, name)
}

// child moves to the next child of the innermost open element. When there is
// none it closes that element and returns false.
func (r *xmlReader) child() bool {
	if r.selfClosed {
		r.selfClosed = false
		return false
	}
	for r.err == nil && r.toMarkup() {
		rest := r.data[r.pos:]
		switch {
		case len(rest) < 2:
			r.fail("the file ends inside a tag")
		case rest[1] == '/':
			r.endTag()
			return false
		case rest[1] == '?':
			r.through("<?", "?>")
		case rest[1] == '!':
			r.declaration()
		default:
			r.startTag()
			return r.err == nil
		}
	}
	return false
}

// toMarkup passes character data, and reports whether a '<' follows it.
func (r *xmlReader) toMarkup() bool {
	rest := r.data[r.pos:]
	n := strings.IndexByte(rest, '<')
	if n < 0 {
		n = len(rest)
	}
	switch {
	case len(r.open) == 0 && len(strings.Trim(rest[:n], " \t\r\n\x1a")) > 0:
		r.fail("text outside the root element")
		return false
	case r.collecting && strings.IndexByte(rest[:n], '&') >= 0:
		r.chars = append(r.chars, html.UnescapeString(rest[:n])...)
	case r.collecting:
		r.chars = append(r.chars, rest[:n]...)
	}
	r.pos += n
	if n == len(rest) && len(r.open) > 0 {
		r.fail("the file ends inside <%s>", r.open[len(r.open)-1])
	}
	return n < len(rest)
}

// through passes a construct with these delimiters and returns what is between them.
func (r *xmlReader) through(opener, closer string) string {
	body := r.data[r.pos+len(opener):]
	n := strings.Index(body, closer)
	if n < 0 {
		r.fail("%s is never closed by %s", opener, closer)
		return ""
	}
	r.pos += len(opener) + n + len(closer)
	return body[:n]
}

func (r *xmlReader) declaration() {
	rest := r.data[r.pos:]
	switch end := strings.IndexAny(rest, "[>"); {
	case strings.HasPrefix(rest, "<!--"):
		r.through("<!--", "-->")
	case strings.HasPrefix(rest, "<![CDATA["):
		if body := r.through("<![CDATA[", "]]>"); r.collecting {
			r.chars = append(r.chars, body...)
		}
	case end >= 0 && rest[end] == '[':
		r.through("<!", "]>")
	default:
		r.through("<!", ">")
	}
}

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }

// nameBytes marks the bytes of XML names; all of those beyond ASCII are let through.
var nameBytes = func() (table [256]bool) {
	for c := range table {
		table[c] = c >= 0x80 || c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || strings.ContainsRune("_-.:", rune(c))
	}
	return table
}()

func cutName(data string) (name, rest string) {
	n := 0
	for n < len(data) && nameBytes[data[n]] {
		n++
	}
	return data[:n], data[n:]
}

func trimSpace(data string) string {
	for len(data) > 0 && isSpace(data[0]) {
		data = data[1:]
	}
	return data
}

// cutAttr reads one name="value". The name is empty when data does not begin with one.
func cutAttr(data string) (name, value, rest string) {
	name, rest = cutName(trimSpace(data))
	if rest = trimSpace(rest); len(name) == 0 || len(rest) == 0 || rest[0] != '=' {
		return "", "", data
	}
	if rest = trimSpace(rest[1:]); len(rest) == 0 || rest[0] != '"' && rest[0] != '\'' {
		return "", "", data
	}
	value, rest, closed := strings.Cut(rest[1:], rest[:1])
	if !closed || strings.IndexByte(value, '<') >= 0 {
		return "", "", data
	}
	return name, value, rest
}

func (r *xmlReader) startTag() {
	r.tagStart = r.pos
	r.name, r.attrs = cutName(r.data[r.pos+1:])
	rest := r.attrs
	for len(rest) > 0 && rest[0] != '>' {
		var name string
		if name, _, rest = cutAttr(rest); len(name) == 0 {
			break
		}
	}
	r.attrs = r.attrs[:len(r.attrs)-len(rest)]
	rest, r.selfClosed = strings.CutPrefix(trimSpace(rest), "/")
	switch {
	case len(rest) == 0:
		r.fail("the file ends inside a tag")
	case len(r.name) == 0 || rest[0] != '>':
		r.fail("the tag <%s is malformed", r.name)
	case len(r.open) == maxDepth:
		r.fail("elements are nested more than %d deep", maxDepth)
	default:
		r.pos = len(r.data) - len(rest) + 1
		if !r.selfClosed {
			r.open = append(r.open, r.name)
		}
	}
}

func (r *xmlReader) endTag() {
	name, rest := cutName(r.data[r.pos+2:])
	switch rest = trimSpace(rest); {
	case len(rest) == 0:
		r.fail("the file ends inside a tag")
	case rest[0] != '>':
		r.fail("the tag </%s is malformed", name)
	case len(r.open) == 0:
		r.fail("</%s> closes nothing", name)
	case name != r.open[len(r.open)-1]:
		r.fail("<%s> is closed by </%s>", r.open[len(r.open)-1], name)
	default:
		r.open = r.open[:len(r.open)-1]
		r.pos = len(r.data) - len(rest) + 1
	}
}

// attr returns an attribute of the current element, or "" if it has none of that name.
func (r *xmlReader) attr(want string) string {
	for name, value, rest := cutAttr(r.attrs); len(name) > 0; name, value, rest = cutAttr(rest) {
		if strings.EqualFold(name, want) {
			return strings.Clone(strings.TrimSpace(html.UnescapeString(value)))
		}
	}
	return ""
}

// skip consumes the current element.
func (r *xmlReader) skip() {
	for r.child() {
		r.skip()
	}
}

// text consumes the current element and returns its trimmed character data.
func (r *xmlReader) text() string {
	r.collecting, r.chars = true, r.chars[:0]
	r.skip()
	r.collecting = false
	return strings.TrimSpace(string(r.chars))
}

// each consumes the current element, calling visit on the outermost elements
// of this name at or below it. Visit must consume its element.
func (r *xmlReader) each(name string, visit func()) {
	if r.is(name) {
		visit()
		return
	}
	for r.child() {
		r.each(name, visit)
	}
}
