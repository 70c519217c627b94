package render

import (
	"image"
	"image/color"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
)

const (
	lineHeight     = 18
	scrollbarWidth = 16
	htmlPadding    = 4
)

// The art that the client puts around an HTML area.
const (
	htmlBackgroundArt = 9350
	scrollUpArt       = 251
	scrollDownArt     = 253
	scrollSliderArt   = 254
	trackBottomArt    = 255
	trackMiddleArt    = 256
	trackTopArt       = 257
	scrollFlagArt     = 0x828
)

// textBlock is an HTML area's text, broken into lines.
type textBlock struct {
	document
	lines     []textLine
	width     int // within the margins
	maxScroll int
}

type textLine struct {
	letters []letter
	width   int
}

func (s *scene) layOutHTML(c *gump.DrawCall) textBlock {
	b := textBlock{document: parseMarkup(s.limitText(c.Text), func(n int) bool { return s.font(n) != nil })}
	b.width = c.W - b.left - b.right
	height := htmlPadding + b.top + b.bottom
	if c.Scrollbar != 0 {
		b.width -= scrollbarWidth
	}
	if c.Background {
		b.width -= 2 * htmlPadding
		height += 2 * htmlPadding
		if c.Color <= 0 {
			b.width -= 9
		}
	}
	for rest := b.letters; len(rest) > 0; {
		var line textLine
		line, rest = s.takeLine(rest, b.width)
		b.lines = append(b.lines, line)
	}
	b.maxScroll = max(height+lineHeight*len(b.lines)-c.H, 0)
	return b
}

func (s *scene) letterWidth(l letter) int {
	width := s.font(int(l.font)).advance(l.r)
	if l.bold && width > 0 && l.r != ' ' {
		width++
	}
	return width
}

// takeLine breaks at a newline, else at the last space that fits, else within a word. It takes at least one letter.
func (s *scene) takeLine(letters []letter, room int) (line textLine, rest []letter) {
	width, space, widthToSpace := 0, -1, 0
	for i, l := range letters {
		switch l.r {
		case '\n':
			return textLine{letters[:i], width}, letters[i+1:]
		case ' ':
			space, widthToSpace = i, width
		}
		next := width + s.letterWidth(l)
		if next > room && i > 0 {
			if space >= 0 {
				return textLine{letters[:space], widthToSpace}, letters[space+1:]
			}
			return textLine{letters[:i], width}, letters[i:]
		}
		width = next
	}
	return textLine{letters, width}, nil
}

// indent is where a line starts, by the alignment of its first letter.
func (l textLine) indent(room int) int {
	if len(l.letters) == 0 {
		return 0
	}
	switch l.letters[0].align {
	case alignCenter:
		return max((room-4)/2-l.width/2, 0)
	case alignRight:
		return max(room-6-l.width, 0)
	}
	return 0
}

// defaultColor is the colour of text that the markup does not colour.
func defaultColor(c *gump.DrawCall) color.RGBA {
	switch {
	case c.Color > 0:
		return widen(client.Color(c.Color))
	case c.Scrollbar != 0 && !c.Background:
		return rgb(0xFFFFFF)
	}
	return almostBlack
}

func (p *painter) html(c canvas, e *element) {
	c = c.within(e.box)
	block := p.layOutHTML(e.DrawCall)
	paper := e.box
	if e.Scrollbar != 0 {
		paper.Max.X = max(paper.Max.X-scrollbarWidth, paper.Min.X)
	}
	onPlaceholder := p.onPlaceholder(e.box)
	switch {
	case e.Background:
		onPlaceholder = p.gump(htmlBackgroundArt) == nil
		if onPlaceholder {
			c.placeholderPanel(paper, fieldColors)
		} else {
			p.nineSlice(c, htmlBackgroundArt, paper)
		}
		paper = paper.Inset(htmlPadding)
	case block.fill.A != 0:
		c.fill(paper, block.fill)
		onPlaceholder = false
	case p.noClient:
		c.frame(paper, textAreaLine)
	}
	scroll := 0
	if e.Scrollbar != 0 {
		scroll = min(max(p.state.Scroll[e.index], 0), block.maxScroll)
		p.scrollbar(c, e, scroll, block.maxScroll)
	}
	if scroll > 0 {
		c = c.within(paper)
	}
	for i, line := range block.lines {
		pen := paper.Min.Add(image.Pt(block.left+line.indent(block.width), block.top+i*lineHeight-scroll))
		if pen.Y >= c.clip.Max.Y || pen.Y+2*lineHeight < c.clip.Min.Y {
			continue
		}
		for _, l := range line.letters {
			if l.color.A == 0 {
				l.color = defaultColor(e.DrawCall)
			}
			if onPlaceholder {
				l.color = readable(l.color)
			}
			pen.X += p.letter(&c, l, pen)
		}
	}
}

// letter draws one character and returns its width.
func (p *painter) letter(c *canvas, l letter, pen image.Point) int {
	f, width := p.font(int(l.font)), p.letterWidth(l)
	g := f.glyph(l.r)
	eachSetPixel(g, func(x, y int) {
		if l.italic {
			x += (g.Height - y) * 10 / 33
		}
		x, y = pen.X+g.XOffset+1+x, pen.Y+g.YOffset+y
		c.set(x, y, l.color)
		if l.bold {
			c.set(x+1, y, l.color)
		}
	})
	if l.underline {
		a := f.glyph('a')
		c.fill(area(pen.X, pen.Y+a.YOffset+a.Height, width, 1), l.color)
	}
	return width
}

func (p *painter) scrollbar(c canvas, e *element, scroll, maxScroll int) {
	bar := area(e.box.Max.X-14, e.Y, 14, e.H)
	// along gives the top of a slider of some height within a track.
	along := func(track image.Rectangle, height int) int {
		return track.Min.Y + max(track.Dy()-height, 0)*scroll/max(maxScroll, 1)
	}
	if flag := p.gump(scrollFlagArt); e.Scrollbar == 2 && flag != nil {
		c.blit(flag, image.Pt(bar.Min.X, along(bar, flag.Height)), tint{})
		return
	}
	up, down, slider := p.gump(scrollUpArt), p.gump(scrollDownArt), p.gump(scrollSliderArt)
	if up == nil || down == nil || slider == nil {
		c.placeholderPanel(bar, fieldColors)
		if maxScroll > 0 {
			c.fill(area(bar.Min.X+3, along(bar.Inset(3), 16), 8, 16), controlColors.line)
		}
		return
	}
	top, middle, bottom := p.gump(trackTopArt), p.gump(trackMiddleArt), p.gump(trackBottomArt)
	track := area(bar.Min.X, bar.Min.Y+up.Height, sizeOf(middle).X, bar.Dy()-up.Height-down.Height)
	if rest := track.Dy() - sizeOf(top).Y - sizeOf(bottom).Y; rest > 0 {
		c.blit(top, track.Min, tint{})
		c.tile(middle, area(track.Min.X, track.Min.Y+sizeOf(top).Y, track.Dx(), rest), tint{})
		c.blit(bottom, image.Pt(track.Min.X, track.Max.Y-sizeOf(bottom).Y), tint{})
	} else {
		c.tile(middle, track, tint{})
	}
	c.blit(up, bar.Min, tint{})
	c.blit(down, image.Pt(bar.Min.X, bar.Max.Y-down.Height), tint{})
	if maxScroll > 0 {
		c.blit(slider, image.Pt(track.Min.X+(track.Dx()-slider.Width)/2, along(track, slider.Height)), tint{})
	}
}
