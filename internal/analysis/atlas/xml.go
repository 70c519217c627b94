package atlas

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"artificers-scrollwork/internal/base/src"
)

// maxDepth bounds the nesting of elements, and so the recursion of the parsers.
const maxDepth = 200

// decodeXML returns a document as UTF-8. Its encoding is that of its byte order mark,
// else the declared one, else UTF-8.
func decodeXML(data []byte) (string, error) {
	declared := encoding.Nop
	var labelErr error
	prolog := xml.NewDecoder(bytes.NewReader(data))
	prolog.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		switch found, name := charset.Lookup(label); {
		case found == nil:
			labelErr = fmt.Errorf("the declared encoding %q is unknown", label)
		case strings.HasPrefix(name, "utf-16"):
			labelErr = fmt.Errorf("the file declares the encoding %q, but is not saved in it", label)
		case name != "utf-8":
			declared = found
		}
		return input, nil
	}
	_, _ = prolog.RawToken() // a malformed start is reported when the document is parsed
	text, _, err := transform.Bytes(unicode.BOMOverride(declared.NewDecoder()), data)
	return withoutLoneCRs(string(text)), errors.Join(labelErr, err)
}

// xmlReader walks the elements of a document with encoding/xml, and knows the line of each.
// Names match in any case.
//
// A parser calls child until it returns false, and consumes each child with
// text, skip or a child loop of its own. The first error ends every loop.
type xmlReader struct {
	file    string
	decoder *xml.Decoder
	open    []string
	err     error

	element xml.StartElement // the start tag last read
	line    int              // on which the last token began

	// Character data is gathered in chars while collecting is set.
	collecting bool
	chars      []byte

	// ignoreTail lets anything follow the root element.
	ignoreTail bool
}

// readXML calls parse with the reader on the root element, then checks what follows it.
func readXML(file string, data []byte, parse func(*xmlReader)) error {
	text, err := decodeXML(data)
	if err != nil {
		return &SyntaxError{src.Location{File: file, Line: 1}, err.Error()}
	}
	r := &xmlReader{file: file, decoder: xml.NewDecoder(strings.NewReader(text))}
	r.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	if !r.child() {
		r.fail("the file holds no XML element")
		return r.err
	}
	parse(r)
	if !r.ignoreTail && r.child() {
		r.fail("a second root element, <%s>", r.name())
	}
	return r.err
}

func (r *xmlReader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = &SyntaxError{r.location(), fmt.Sprintf(format, args...)}
	}
}

// location returns the file and line of the current start tag.
func (r *xmlReader) location() src.Location { return src.Location{File: r.file, Line: r.line} }

func (r *xmlReader) name() string { return r.element.Name.Local }

// is reports whether the current element has this name.
func (r *xmlReader) is(name string) bool { return strings.EqualFold(r.name(), name) }

// child moves to the next child of the innermost open element. When there is
// none it closes that element and returns false.
// It also refuses the malformed documents that encoding/xml accepts and the server does not.
func (r *xmlReader) child() bool {
	for r.err == nil {
		r.line, _ = r.decoder.InputPos()
		isFirst := r.decoder.InputOffset() == 0
		token, err := r.decoder.Token()
		if err != nil {
			r.stop(err)
			return false
		}
		switch token := token.(type) {
		case xml.StartElement:
			r.enter(token)
			return r.err == nil
		case xml.EndElement:
			r.open = r.open[:len(r.open)-1]
			return false
		case xml.CharData:
			if r.collecting {
				r.chars = append(r.chars, token...)
			} else if len(r.open) == 0 && len(bytes.TrimSpace(token)) > 0 {
				r.fail("text outside the root element")
			}
		case xml.ProcInst:
			if token.Target == "xml" && !isFirst {
				r.fail("nothing may come before <?xml, not even an empty line")
			}
		}
	}
	return false
}

func (r *xmlReader) enter(element xml.StartElement) {
	r.element = element
	r.open = append(r.open, element.Name.Local)
	if len(r.open) > maxDepth {
		r.fail("elements are nested more than %d deep", maxDepth)
	}
	seen := map[xml.Name]bool{}
	for _, attr := range element.Attr {
		if seen[attr.Name] {
			r.fail("<%s> has the attribute %s twice", r.name(), attr.Name.Local)
		}
		seen[attr.Name] = true
	}
}

// stop records why the decoder gave no token, with advice for the common mistakes.
func (r *xmlReader) stop(err error) {
	if errors.Is(err, io.EOF) {
		return
	}
	cause := err.Error()
	if malformed, ok := errors.AsType[*xml.SyntaxError](err); ok {
		r.line, cause = malformed.Line, malformed.Msg
	}
	switch {
	case strings.HasPrefix(cause, "unexpected EOF") && len(r.open) > 0:
		cause = fmt.Sprintf("the file ends inside <%s>", r.open[len(r.open)-1])
	case strings.HasPrefix(cause, "invalid character entity"):
		cause += "; write & as &amp;"
	case cause == "invalid UTF-8":
		cause += `; save the file as UTF-8, or name its encoding in <?xml version="1.0" encoding="..."?>`
	}
	r.fail("%s", cause)
}

// attr returns an attribute of the current element, or "" if it has none of that name.
func (r *xmlReader) attr(name string) string {
	i := slices.IndexFunc(r.element.Attr, func(attr xml.Attr) bool { return strings.EqualFold(attr.Name.Local, name) })
	if i < 0 {
		return ""
	}
	return strings.TrimSpace(r.element.Attr[i].Value)
}

// skip consumes the current element.
func (r *xmlReader) skip() {
	for r.child() {
		r.skip()
	}
}

// text consumes the current element and returns its trimmed character data.
func (r *xmlReader) text() string {
	r.collecting = true
	r.chars = r.chars[:0]
	r.skip()
	r.collecting = false
	return string(bytes.TrimSpace(r.chars))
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
