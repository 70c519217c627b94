package render

import (
	"image"
	"image/color"
	"strings"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/pixelfont"
)

// placeholderColors are the colours of one kind of placeholder.
type placeholderColors struct{ fill, line color.RGBA }

var (
	backgroundColors = placeholderColors{rgb(0x262219), rgb(0xB89E55)}
	tiledColors      = placeholderColors{withAlpha(rgb(0x38332A), 0xB0), rgb(0x8F8268)}
	imageColors      = placeholderColors{withAlpha(rgb(0x27394A), 0x90), rgb(0x6F97B8)}
	itemColors       = placeholderColors{withAlpha(rgb(0x263F2B), 0x90), rgb(0x7DB486)}
	controlColors    = placeholderColors{rgb(0x4A3C17), rgb(0xE8C86B)}
	fieldColors      = placeholderColors{rgb(0x15130F), rgb(0x8A7A5A)}
	textAreaLine     = withAlpha(rgb(0x8A7A5A), 0x50)
	parchment        = rgb(0xE6D8B2)
)

// readable lightens a colour that would vanish on a placeholder's dark fill.
func readable(c color.RGBA) color.RGBA {
	switch brightness := (3*int(c.R) + 6*int(c.G) + int(c.B)) / 10; {
	case brightness >= 110:
		return c
	case max(c.R, c.G, c.B) < 64:
		return parchment
	}
	return color.RGBA{R: c.R/2 + 128, G: c.G/2 + 128, B: c.B/2 + 128, A: 0xFF}
}

func (c canvas) placeholderPanel(box image.Rectangle, colors placeholderColors) {
	c.fill(box, colors.fill)
	c.frame(box, colors.line)
}

// placeholder draws an element whose art is missing as a box that names the art.
func (c canvas) placeholder(e *element, on bool) {
	kind, id, colors := "IMAGE", e.GumpID, imageColors
	switch e.Type {
	case gump.Background:
		kind, colors = "BACKGROUND", backgroundColors
	case gump.TiledImage:
		kind, colors = "TILED", tiledColors
	case gump.Item:
		kind, id, colors = "ITEM", e.ItemID, itemColors
	case gump.Button, gump.Checkbox, gump.Radio:
		c.placeholderControl(e, on)
		return
	}
	c.faded = false // a placeholder is already dim, and text must stay readable on it
	c.placeholderPanel(e.box, colors)
	c = c.within(e.box.Inset(1))
	corner := e.box.Min.Add(image.Pt(3, 3))
	switch {
	case e.Type == gump.Image, e.Type == gump.Item:
		c.caption(kind, corner, colors.line)
		c.caption(hexID(id), corner.Add(image.Pt(0, 7)), colors.line)
	case e.box.Dy() > 2*lineHeight, e.box.Dy() < lineHeight:
		c.caption(kind+" "+hexID(id), corner.Sub(image.Pt(0, 1)), colors.line)
	default:
		// A strip one line high usually holds text, which starts at its left.
		c.caption(hexID(id), image.Pt(e.box.Max.X-captionWidth(hexID(id))-2, corner.Y-1), colors.line)
	}
}

// The icons of the controls' placeholders, as rows of pixels. Switches have one for off and one for on.
var (
	replyIcon  = []string{"#....", "###..", "#####", "###..", "#...."}
	pageIcon   = []string{"####.", "#..##", "#...#", "#...#", "#...#", "#####"}
	checkIcons = [2][]string{
		{"#######", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "#######"},
		{"#######", "#.....#", "#.###.#", "#.###.#", "#.###.#", "#.....#", "#######"},
	}
	radioIcons = [2][]string{
		{"..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###.."},
		{"..###..", ".#...#.", "#.###.#", "#.###.#", "#.###.#", ".#...#.", "..###.."},
	}
	pressedColor = rgb(0x75601F)
)

func (c canvas) placeholderControl(e *element, on bool) {
	colors, state := controlColors, 0
	if on {
		colors.fill, state = pressedColor, 1
	}
	icon := replyIcon
	switch {
	case e.Type == gump.Checkbox:
		icon = checkIcons[state]
	case e.Type == gump.Radio:
		icon = radioIcons[state]
	case e.Action == gump.TurnPage:
		icon = pageIcon
	}
	c.faded = false
	c.placeholderPanel(e.box, colors)
	middle := e.box.Min.X + e.box.Dx()/2
	for y, row := range icon {
		for x, mark := range row {
			if mark == '#' {
				c.set(middle-len(row)/2+x, e.box.Min.Y+6-len(icon)/2+y, colors.line)
			}
		}
	}
	id := strings.TrimPrefix(hexID(e.NormalID), "0x")
	c.caption(id, image.Pt(middle-captionWidth(id)/2+1, e.box.Max.Y-8), colors.line)
}

const captionSpace = 3

func captionWidth(text string) (width int) {
	for _, r := range text {
		if g, ok := pixelfont.Tiny.Glyph(r); ok {
			width += g.Advance()
		} else {
			width += captionSpace
		}
	}
	return width
}

func (c canvas) caption(text string, at image.Point, ink color.RGBA) {
	for _, r := range text {
		g, _ := pixelfont.Tiny.Glyph(r)
		eachSetPixel(&g, func(x, y int) { c.set(at.X+x, at.Y+g.YOffset+y, ink) })
		at.X += captionWidth(string(r))
	}
}
