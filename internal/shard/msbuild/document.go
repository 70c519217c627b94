package msbuild

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxDepth bounds the nesting of elements, imports, conditions and property functions.
const maxDepth = 100

// Element is an element of a project file, with the offsets at which to edit it.
type Element struct {
	Name     string
	Text     string
	Children []*Element

	Line       int
	Start, End int // of the whole element
	TagEnd     int // the end of its start tag

	attributes []xml.Attr
}

// Attribute returns the value of an attribute, or "".
func (e *Element) Attribute(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// Is compares the element's name ignoring case, as MSBuild does for properties and items.
func (e *Element) Is(name string) bool { return strings.EqualFold(e.Name, name) }

// Parse reads the decoded text of a project file and returns its Project element.
// With an error it returns as much of the element as could be read, or nil.
func Parse(text string) (*Element, error) {
	document, err := ParseXML(text)
	var root *Element
	if len(document.Children) > 0 && document.Children[0].Name == "Project" {
		root = document.Children[0]
	}
	switch {
	case err != nil:
		return root, fmt.Errorf("it is not a project file: %w", err)
	case root == nil:
		return nil, errors.New("it is not a project file")
	}
	return root, nil
}

// ParseXML reads any decoded XML text, and returns an element without a name that holds the root.
// With an error it has as much as could be read.
func ParseXML(text string) (*Element, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	document := &Element{}
	if err := readContent(decoder, document, 0); !errors.Is(err, io.EOF) {
		return document, err
	}
	return document, nil
}

// readContent reads up to the end tag of parent.
func readContent(decoder *xml.Decoder, parent *Element, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("its elements nest more than %d deep", maxDepth)
	}
	var text strings.Builder
	for {
		start := int(decoder.InputOffset())
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		end := int(decoder.InputOffset())
		switch token := token.(type) {
		case xml.StartElement:
			child := &Element{Name: token.Name.Local, Line: line, Start: start, TagEnd: end, attributes: token.Attr}
			parent.Children = append(parent.Children, child)
			if err := readContent(decoder, child, depth+1); err != nil {
				return err
			}
		case xml.CharData:
			text.Write(token)
		case xml.EndElement:
			parent.Text, parent.End = text.String(), end
			return nil
		}
	}
}

// withoutSourceList removes the Compile items that only name a file, and preserves line numbers. An old-style project
// has one for each source, and decoding ServUO's 6,000 would cost each command 25 ms.
func withoutSourceList(text string) string {
	const opening = `<Compile Include="`
	var kept strings.Builder
	for {
		start := strings.Index(text, opening)
		if start < 0 {
			return kept.String() + text
		}
		item, _, _ := strings.Cut(text[start+len(opening):], opening)
		size := itemSize(item)
		if size == 0 {
			kept.WriteString(text[:start+len(opening)])
		} else {
			kept.WriteString(text[:start])
			kept.WriteString(strings.Repeat("\n", strings.Count(item[:size], "\n")))
		}
		text = text[start+len(opening)+size:]
	}
}

// itemSize returns the length of the rest of a Compile element, or 0 if dropping it could break a comment.
func itemSize(rest string) int {
	const closing = "</Compile>"
	size := strings.IndexByte(rest, '>') + 1
	if !strings.HasSuffix(rest[:size], "/>") {
		content, _, isClosed := strings.Cut(rest, closing)
		if !isClosed {
			return 0
		}
		size = len(content) + len(closing)
	}
	if strings.Contains(rest[:size], "--") {
		return 0
	}
	return size
}
