package render

import (
	"cmp"
	"image"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
)

// everyPage places the elements of all pages at once.
const everyPage = -1

// The sizes given to art that is missing.
var placeholderSizes = map[gump.Type]image.Point{
	gump.Image:    {44, 30},
	gump.Item:     {44, 30},
	gump.Button:   {21, 20},
	gump.Checkbox: {21, 20},
	gump.Radio:    {21, 20},
}

// element is a draw call with its place worked out.
type element struct {
	*gump.DrawCall
	index   int
	box     image.Rectangle
	item    image.Rectangle // of a button, which may reach past its box
	missing bool            // the client lacks its art
	faded   bool            // by a later alpha region
}

// scene holds the placed elements of a page, for one call of a Renderer's method.
type scene struct {
	*resources
	elements []element
	work     int
	cutBy    string
}

// spend charges work to the scene, and reports whether the budget allows it.
func (s *scene) spend(work int) bool {
	s.work += work
	if s.work > workBudget {
		s.cutBy = workLimit
		return false
	}
	return true
}

// limitText charges a text to the budget, and returns as much of it as the limits allow.
func (s *scene) limitText(text string) string {
	if len(text) > maxText {
		text = text[:maxText]
		s.cutBy = textLimit
	}
	if !s.spend(len(text) * workPerByte) {
		return ""
	}
	return text
}

func (r *Renderer) place(d *gump.Drawing, page int) *scene {
	s := &scene{resources: newResources(r.client), elements: make([]element, 0, min(len(d.Calls), MaxElements))}
	for i := range d.Calls {
		c := &d.Calls[i]
		if page != everyPage && !c.ShownOn(page) {
			continue
		}
		if len(s.elements) == MaxElements {
			s.cutBy = elementLimit
			break
		}
		e := element{DrawCall: c, index: i}
		s.measure(&e)
		if !e.box.In(limits) {
			s.cutBy = cmp.Or(s.cutBy, areaLimit)
		}
		if c.Type == gump.AlphaRegion && page != everyPage {
			s.fadeUnder(e.box)
		}
		s.elements = append(s.elements, e)
	}
	return s
}

func (s *scene) measure(e *element) {
	e.box = e.Rect()
	var art *client.Image
	switch e.Type {
	case gump.Background, gump.TiledImage, gump.SpriteImage:
		e.missing = s.gump(e.GumpID) == nil
		return
	case gump.Label:
		e.box.Max = e.box.Min.Add(measureLabel(s.font(textFont), s.labelText(e.DrawCall)))
		return
	case gump.Image:
		art = s.gump(e.GumpID)
	case gump.Item:
		art = s.item(e.ItemID)
	case gump.Button:
		art = s.gump(e.NormalID)
	case gump.Checkbox, gump.Radio:
		if s.gump(e.PressedID) != nil {
			art = s.gump(e.NormalID)
		}
	default:
		return
	}
	size := placeholderSizes[e.Type]
	e.missing = art == nil
	if !e.missing {
		size = sizeOf(art)
	} else if e.Type == gump.Button && e.HasItem() {
		size = tileButtonPlaceholder
	}
	e.box.Max = e.box.Min.Add(size)
	if e.Type == gump.Button && e.HasItem() {
		size = cmp.Or(sizeOf(s.item(e.ItemID)), placeholderSizes[gump.Item])
		e.item = area(e.X+e.ItemX, e.Y+e.ItemY, size.X, size.Y)
	}
}

var tileButtonPlaceholder = image.Pt(80, 60)

// fadeUnder makes the earlier elements that an alpha region touches half transparent, each as a whole.
func (s *scene) fadeUnder(region image.Rectangle) {
	if !s.spend(len(s.elements)) {
		return
	}
	for i := range s.elements {
		e := &s.elements[i]
		switch e.Type {
		case gump.Background, gump.Image, gump.TiledImage, gump.SpriteImage, gump.Button, gump.Label:
			e.faded = e.faded || !e.Cropped && e.box.Overlaps(region)
		}
	}
}
