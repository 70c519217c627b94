package render

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
)

type alignment uint8

const (
	alignLeft alignment = iota
	alignCenter
	alignRight
)

var alignments = map[string]alignment{"left": alignLeft, "center": alignCenter, "right": alignRight}

// style is how a character looks. A colour with no alpha means the area's default.
type style struct {
	color                   color.RGBA
	font                    uint8
	align                   alignment
	bold, italic, underline bool
}

// letter is a character and its style. A newline is a line break.
type letter struct {
	r rune
	style
}

// document is parsed markup.
type document struct {
	letters                  []letter
	fill                     color.RGBA
	left, top, right, bottom int // margins
}

// maxOpenTags bounds the work of closing a tag. Scripts often never close basefont, so beyond this number the oldest
// tag is merged into the base style.
const maxOpenTags = 64

// fillTag colours the background as body does, but keeps the text before it.
const fillTag = "bodybgcolor"

// tag is an opening tag, with its name and attributes in lower case.
type tag struct {
	name       string
	attributes map[string]string
}

type markupParser struct {
	document
	hasFont     func(number int) bool
	base, style style
	link        color.RGBA
	open        []tag
}

// parseMarkup reads the client's dialect of HTML, in which entities are ordinary text.
func parseMarkup(text string, hasFont func(int) bool) document {
	p := markupParser{hasFont: hasFont, base: style{font: textFont}, link: rgb(0x0000FF)}
	p.style = p.base
	p.letters = make([]letter, 0, len(text))
	for {
		plain, rest, _ := strings.Cut(text, "<")
		for _, r := range plain {
			p.letters = append(p.letters, letter{r, p.style})
		}
		inside, after, closed := strings.Cut(rest, ">")
		if !closed {
			return p.document
		}
		name, closing := strings.CutPrefix(strings.TrimSpace(strings.ToLower(inside)), "/")
		if closing {
			p.close(parseTag(strings.TrimSpace(name)).name)
		} else {
			p.start(parseTag(name))
		}
		text = after
	}
}

// PlainText returns what markup says, without its tags.
func PlainText(markup string) string {
	var out strings.Builder
	for _, l := range parseMarkup(markup, func(int) bool { return true }).letters {
		out.WriteRune(l.r)
	}
	return strings.TrimSpace(out.String())
}

func parseTag(text string) tag {
	// The client forgives a missing space before these attributes, and scripts rely on it.
	for _, joined := range [...][2]string{{"basefont", "color"}, {"body", "text"}} {
		if rest, ok := strings.CutPrefix(text, joined[0]); ok && strings.HasPrefix(rest, joined[1]) {
			text = joined[0] + " " + rest
		}
	}
	if rest, ok := strings.CutPrefix(text, fillTag); ok {
		text = fillTag + " bgcolor" + rest
	}
	name, rest := cutWord(strings.TrimSuffix(text, "/"))
	t := tag{name: name}
	for rest != "" {
		key, value, ok := strings.Cut(rest, "=")
		if !ok {
			break
		}
		if t.attributes == nil {
			t.attributes = map[string]string{}
		}
		key = strings.TrimSpace(key)
		key = key[strings.LastIndexByte(key, ' ')+1:]
		t.attributes[key], rest = cutWord(strings.TrimSpace(value))
	}
	return t
}

// cutWord takes a bare or quoted word off the front of text.
func cutWord(text string) (word, rest string) {
	if text != "" && (text[0] == '"' || text[0] == '\'') {
		word, rest, _ = strings.Cut(text[1:], text[:1])
		return word, rest
	}
	if end := strings.IndexAny(text, " \t\r\n"); end >= 0 {
		return text[:end], text[end+1:]
	}
	return text, ""
}

func (p *markupParser) breakLine() { p.letters = append(p.letters, letter{'\n', p.style}) }

func (p *markupParser) start(t tag) {
	switch t.name {
	case "br":
		p.breakLine()
		return
	case "body":
		p.startBody(t)
		return
	case fillTag:
		p.fill = parseColor(t.attributes["bgcolor"], p.fill)
		return
	case "center", "left", "right":
		if len(p.letters) > 0 {
			p.breakLine()
		}
	case "bq":
		p.breakLine()
	}
	if len(p.open) == maxOpenTags {
		p.base = p.apply(p.base, p.open[0])
		p.open = p.open[1:]
	}
	p.open = append(p.open, t)
	p.style = p.apply(p.style, t)
}

func (p *markupParser) close(name string) {
	switch name {
	case "center", "left", "right", "p", "bq", "br":
		p.breakLine()
	}
	for i, t := range slices.Backward(p.open) {
		if t.name == name {
			p.open = slices.Delete(p.open, i, i+1)
			p.style = p.base
			for _, t := range p.open {
				p.style = p.apply(p.style, t)
			}
			return
		}
	}
}

func (p *markupParser) startBody(t tag) {
	margin := func(name string) int {
		n, _ := strconv.Atoi(t.attributes[name])
		return min(max(n, 0), MaxCoordinate)
	}
	p.document = document{
		letters: p.letters[:0], fill: parseColor(t.attributes["bgcolor"], color.RGBA{}),
		left: margin("leftmargin"), top: margin("topmargin"),
		right: margin("rightmargin"), bottom: margin("bottommargin"),
	}
	p.base = style{font: textFont, color: parseColor(t.attributes["text"], color.RGBA{})}
	p.link = parseColor(t.attributes["link"], p.link)
	p.style, p.open = p.base, nil
}

// fontTags are the tags that choose a font or a weight.
var fontTags = map[string]struct {
	font                    int // -1 keeps the current one
	bold, italic, underline bool
}{
	"b":     {font: -1, bold: true},
	"i":     {font: -1, italic: true},
	"u":     {font: -1, underline: true},
	"big":   {font: largeFont},
	"small": {font: smallFont},
	"h1":    {font: largeFont, bold: true, underline: true},
	"h2":    {font: largeFont, bold: true},
	"h3":    {font: largeFont},
	"h4":    {font: smallFont, bold: true},
	"h5":    {font: smallFont, italic: true},
	"h6":    {font: smallFont},
}

// apply returns the style inside a tag.
func (p *markupParser) apply(s style, t tag) style {
	font := -1
	switch t.name {
	case "basefont":
		s.color = parseColor(t.attributes["color"], s.color)
		font = fontOfSize(t.attributes["size"])
	case "center", "left", "right":
		s.align = alignments[t.name]
	case "p", "div":
		if align, ok := alignments[t.attributes["align"]]; ok {
			s.align = align
		}
	case "a":
		if _, ok := t.attributes["href"]; ok {
			s.color, s.underline = p.link, true
		}
	case "bq":
		s.color = rgb(0x008000)
	default:
		if effect, ok := fontTags[t.name]; ok {
			font = effect.font
			s.bold = s.bold || effect.bold
			s.italic = s.italic || effect.italic
			s.underline = s.underline || effect.underline
		}
	}
	if font >= 0 && p.hasFont(font) {
		s.font = uint8(font)
	}
	return s
}

func fontOfSize(attribute string) int {
	switch size, err := strconv.Atoi(attribute); {
	case err != nil || size < 0:
		return -1
	case size == 0 || size == 4:
		return textFont
	case size < 4:
		return smallFont
	}
	return largeFont
}

var namedColors = map[string]uint32{
	"red": 0xFF0000, "cyan": 0x00FFFF, "blue": 0x0000FF, "darkblue": 0x0000A0, "lightblue": 0xADD8E6,
	"purple": 0x800080, "yellow": 0xFFFF00, "lime": 0x00FF00, "magenta": 0xFF00FF, "white": 0xFEFEFF,
	"silver": 0xC0C0C0, "gray": 0x808080, "grey": 0x808080, "black": 0x010101, "orange": 0xFFA500,
	"brown": 0xA52A2A, "maroon": 0x800000, "green": 0x008000, "olive": 0x808000,
}

func parseColor(text string, otherwise color.RGBA) color.RGBA {
	if hex, ok := strings.CutPrefix(text, "#"); ok && hex != "" {
		n, err := strconv.ParseUint(strings.TrimPrefix(hex, "0x"), 16, 32)
		if err != nil {
			return rgb(0) // as the client shows #blue
		}
		return rgb(uint32(n))
	}
	if n, ok := namedColors[text]; ok {
		return rgb(n)
	}
	return otherwise
}
