package render

import (
	"image"
	"image/color"
	"slices"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
)

// painter draws a scene once.
type painter struct {
	*scene
	canvas
	state     State
	noClient  bool
	backdrops []*element // the images painted so far, which text may lie on
	hasCaret  bool
}

var halfBlack = color.RGBA{A: 0x80}

func (p *painter) paint() {
	p.clip = p.image.Rect
	for i := range p.elements {
		e := &p.elements[i]
		shown := e.box.Intersect(p.clip)
		if !p.spend(shown.Dx()*shown.Dy() + len(p.backdrops)) {
			return
		}
		c := p.canvas
		c.faded = e.faded
		if e.missing {
			c.placeholder(e, p.isOn(e))
		} else {
			p.element(c, e)
		}
		switch e.Type {
		case gump.Background, gump.TiledImage, gump.Image, gump.SpriteImage:
			p.backdrops = append(p.backdrops, e)
		case gump.Button:
			if e.HasItem() {
				p.buttonItem(c, e)
			}
		}
	}
}

func (p *painter) element(c canvas, e *element) {
	switch e.Type {
	case gump.Background:
		p.nineSlice(c, e.GumpID, e.box)
	case gump.Image:
		c.blit(p.gump(e.GumpID), e.box.Min, p.imageTint(e.Hue))
	case gump.TiledImage:
		c.tile(p.gump(e.GumpID), e.box, tint{})
	case gump.SpriteImage:
		c.within(e.box).blit(p.gump(e.GumpID), e.box.Min.Sub(image.Pt(e.SourceX, e.SourceY)), p.imageTint(e.Hue))
	case gump.Item:
		c.blit(p.item(e.ItemID), e.box.Min, p.itemTint(e.ItemID, e.Hue))
	case gump.AlphaRegion:
		c.fill(e.box, halfBlack)
		if p.noClient {
			c.frame(e.box, textAreaLine)
		}
	case gump.Button, gump.Checkbox, gump.Radio:
		art := p.gump(e.NormalID)
		if pressed := p.gump(e.PressedID); pressed != nil && p.isOn(e) {
			art = pressed
		}
		c.blit(art, e.box.Min, tint{})
	case gump.Label:
		c.label(p.font(textFont), p.labelText(e.DrawCall), e.box.Min, p.ink(e))
	case gump.TextEntry:
		p.entry(c, e)
	case gump.HTML:
		p.html(c, e)
	}
}

// isOn reports whether a button is held down, or a switch is checked.
func (p *painter) isOn(e *element) bool {
	if e.Type == gump.Button {
		return p.state.Pressed != nil && *p.state.Pressed == e.index
	}
	if checked, ok := p.state.Checked[e.index]; ok {
		return checked
	}
	return e.Checked
}

func (p *painter) buttonItem(c canvas, e *element) {
	if art := p.item(e.ItemID); art == nil {
		c.placeholder(&element{DrawCall: &gump.DrawCall{Type: gump.Item, ItemID: e.ItemID}, box: e.item}, false)
	} else if p.spend(art.Width * art.Height) {
		c.blit(art, e.item.Min, p.itemTint(e.ItemID, e.Hue))
	}
}

func (p *painter) entry(c canvas, e *element) {
	text, typed := p.state.Texts[e.index]
	if !typed {
		text = e.Text
	}
	text = p.wrap(p.limitText(text), e.W)
	if focus := p.state.Focus; focus == nil && !p.hasCaret || focus != nil && *focus == e.index {
		text += "_"
		p.hasCaret = true
	}
	if p.noClient {
		c.placeholderPanel(e.box, fieldColors)
	}
	c.within(e.box).label(p.font(textFont), text, e.box.Min, p.ink(e))
}

// ink is the colour of a label or an entry.
func (p *painter) ink(e *element) color.RGBA {
	ink := p.textColor(e.Hue)
	if p.onPlaceholder(e.box) {
		return readable(ink)
	}
	return ink
}

// onPlaceholder reports whether a text starts on a placeholder, which is dark, rather than on real art.
func (p *painter) onPlaceholder(text image.Rectangle) bool {
	start := text.Min.Add(image.Pt(htmlPadding, lineHeight/2))
	for _, e := range slices.Backward(p.backdrops) {
		if start.In(e.box) {
			return e.missing
		}
	}
	// The missing art is often larger than its placeholder, so the text may be meant to lie on it.
	return p.noClient || slices.ContainsFunc(p.backdrops, func(e *element) bool { return e.missing })
}

// sliceOrder is the order in which the nine pieces of a background are drawn.
var sliceOrder = [...]int{0, 1, 2, 3, 5, 6, 7, 8, 4}

func (p *painter) nineSlice(c canvas, id int, box image.Rectangle) {
	// The client stops loading pieces at the first one that is missing.
	count := 1
	for count < len(sliceOrder) && p.gump(id+count-1) != nil {
		count++
	}
	var pieces [9]*client.Image
	var w, h [9]int
	for _, n := range sliceOrder[:count] {
		pieces[n] = p.gump(id + n)
		w[n], h[n] = sizeOf(pieces[n]).X, sizeOf(pieces[n]).Y
	}
	width, height := box.Dx(), box.Dy()
	excess := max(w[0], w[6]) - w[2]
	excess = max(excess, -excess) + max(w[2], w[8]) - w[5]
	places := [9]image.Rectangle{
		0: area(0, 0, w[0], h[0]),
		1: area(w[0], 0, width-w[0]-w[2], h[1]),
		2: area(width-w[2], max(h[0], h[2])-h[1], w[2], h[2]),
		3: area(0, h[0], w[3], height-h[0]-h[6]),
		4: area(w[0], h[0], width-w[0]-w[2]+excess, height-h[2]-h[8]),
		5: area(width-w[5], h[2], w[5], height-h[2]-h[8]),
		6: area(0, height-h[6], w[6], h[6]),
		7: area(w[6], height-max(h[6], h[8]), width-w[6]-w[8], h[7]),
		8: area(width-w[8], height-h[8], w[8], h[8]),
	}
	c = c.within(box)
	for _, n := range sliceOrder {
		c.tile(pieces[n], places[n].Add(box.Min), tint{})
	}
}
