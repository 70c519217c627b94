package render

import (
	"image"
	"image/color"
	"strings"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
)

const (
	emptyLineHeight = 14
	spaceHeight     = 5
)

// labelText is the text that a label shows, which for a cropped one may end in an ellipsis.
func (s *scene) labelText(c *gump.DrawCall) string {
	text := s.limitText(c.Text)
	if !c.Cropped || c.W <= 0 {
		return text
	}
	f := s.font(textFont)
	text = strings.ReplaceAll(text, "\n", "")
	if measureLine(f, text).X <= c.W {
		return text
	}
	room := c.W - 3*f.glyph('.').Width - 3
	for i, r := range text {
		room -= f.advance(r)
		if room < 0 {
			return text[:i] + "..."
		}
	}
	return text
}

// wrap breaks the text of an entry into lines that fit a width.
func (s *scene) wrap(text string, width int) string {
	letters := make([]letter, 0, len(text))
	for _, r := range text {
		letters = append(letters, letter{r, style{font: textFont}})
	}
	var wrapped strings.Builder
	for len(letters) > 0 {
		line, rest := s.takeLine(letters, width)
		for _, l := range line.letters {
			wrapped.WriteRune(l.r)
		}
		if len(line.letters) < len(letters) {
			wrapped.WriteByte('\n')
		}
		letters = rest
	}
	return wrapped.String()
}

func measureLine(f *face, line string) (size image.Point) {
	for _, r := range line {
		if r == ' ' && size.Y == 0 {
			size.Y = spaceHeight
		}
		g := f.glyph(r)
		size = image.Pt(size.X+f.advance(r), max(size.Y, g.YOffset+g.Height))
	}
	if size.Y == 0 {
		size.Y = emptyLineHeight
	}
	return size
}

// measureLabel includes the outline. An empty text has no size.
func measureLabel(f *face, text string) (size image.Point) {
	for line := range strings.SplitSeq(text, "\n") {
		next := measureLine(f, line)
		size = image.Pt(max(size.X, next.X), size.Y+next.Y)
	}
	if size.X == 0 {
		return image.Point{}
	}
	return size.Add(image.Pt(1, 1))
}

// eachSetPixel visits the set pixels of a glyph, counted from its own corner.
func eachSetPixel(g *client.Glyph, visit func(x, y int)) {
	for y := range g.Height {
		for x := range g.Width {
			if g.IsSet(x, y) {
				visit(x, y)
			}
		}
	}
}

// label draws plain text with an outline. It goes through a mask so that no pixel is blended twice.
func (c canvas) label(f *face, text string, at image.Point, ink color.RGBA) {
	const edge, body = 1, 2
	// A glyph may start before the pen, so the mask has a margin.
	box := image.Rectangle{Min: at, Max: at.Add(measureLabel(f, text))}
	box = box.Inset(-client.SpaceAdvance).Intersect(c.clip.Inset(-2))
	if text == "" || box.Empty() {
		return
	}
	mask := image.NewAlpha(box)
	inner := box.Inset(1)
	mark := func(x, y int) {
		if !image.Pt(x, y).In(inner) {
			return
		}
		middle := mask.PixOffset(x, y)
		for _, row := range [...]int{middle - mask.Stride, middle, middle + mask.Stride} {
			mask.Pix[row-1] |= edge
			mask.Pix[row] |= edge
			mask.Pix[row+1] |= edge
		}
		mask.Pix[middle] |= body
	}
	top := at.Y
	for line := range strings.SplitSeq(text, "\n") {
		pen := at.X
		for _, r := range line {
			g := f.glyph(r)
			eachSetPixel(g, func(x, y int) { mark(pen+g.XOffset+1+x, top+g.YOffset+y) })
			pen += f.advance(r)
		}
		top += measureLine(f, line).Y
	}
	outlined := max(ink.R, ink.G, ink.B) > 8
	for i, marks := range mask.Pix {
		if marks&body != 0 {
			c.set(box.Min.X+i%mask.Stride, box.Min.Y+i/mask.Stride, ink)
		} else if marks != 0 && outlined {
			c.set(box.Min.X+i%mask.Stride, box.Min.Y+i/mask.Stride, almostBlack)
		}
	}
}
