package install

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// project is what the installer needs of an MSBuild file, with the offsets at which to edit it.
type project struct {
	sdk             bool
	defaultItems    bool
	defaultPlatform string        // in lower case
	items           []compileItem // the unconditional ones
	groups          []propertyGroup
}

type compileItem struct {
	start, end               int // of the whole element
	include, exclude, remove string
}

type propertyGroup struct {
	start, end int // of its start tag
	condition  string
	properties []string // in lower case
}

type element struct {
	xml.StartElement
	start int
}

func (e element) attribute(name string) string {
	for _, attr := range e.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func parseProject(text string) (*project, error) {
	decoder := xml.NewDecoder(strings.NewReader(parseable(text)))
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil } // it is decoded already
	p := &project{defaultItems: true, defaultPlatform: "anycpu"}
	var open []element
	for rooted := false; ; {
		start := int(decoder.InputOffset())
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && rooted:
			return p, nil
		case errors.Is(err, io.EOF):
			return nil, errors.New("it is not a project file")
		case err != nil:
			return nil, fmt.Errorf("it is not a project file: %w", err)
		}
		end := int(decoder.InputOffset())
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, element{token.Copy(), start})
			rooted = rooted || token.Name.Local == "Project"
			p.enter(open, end)
		case xml.CharData:
			p.readValue(open, strings.ToLower(strings.TrimSpace(string(token))))
		case xml.EndElement:
			p.leave(open, end)
			open = open[:len(open)-1]
		}
	}
}

// within reports whether the innermost open element is a child of a top-level group of this name.
func within(open []element, group string) bool { return len(open) == 3 && open[1].Name.Local == group }

func (p *project) enter(open []element, tagEnd int) {
	switch e := open[len(open)-1]; {
	case e.attribute("Sdk") != "" || e.Name.Local == "Sdk":
		p.sdk = true
	case len(open) == 2 && e.Name.Local == "PropertyGroup":
		p.groups = append(p.groups, propertyGroup{start: e.start, end: tagEnd, condition: e.attribute("Condition")})
	case within(open, "PropertyGroup") && len(p.groups) > 0:
		group := &p.groups[len(p.groups)-1]
		group.properties = append(group.properties, strings.ToLower(e.Name.Local))
	}
}

func (p *project) readValue(open []element, value string) {
	if !within(open, "PropertyGroup") {
		return
	}
	switch strings.ToLower(open[2].Name.Local) {
	case "enabledefaultitems", "enabledefaultcompileitems":
		p.defaultItems = p.defaultItems && value != "false"
	case "platform":
		p.defaultPlatform = value
	}
}

func (p *project) leave(open []element, end int) {
	e := open[len(open)-1]
	conditional := func(e element) bool { return e.attribute("Condition") != "" }
	if within(open, "ItemGroup") && e.Name.Local == "Compile" && !slices.ContainsFunc(open, conditional) {
		p.items = append(p.items, compileItem{e.start, end, e.attribute("Include"), e.attribute("Exclude"), e.attribute("Remove")})
	}
}
