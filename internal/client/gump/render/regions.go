package render

import (
	"fmt"
	"image"
	"strings"

	"artificers-scrollwork/internal/client/gump"
)

// Region is where an element lies in the picture of a page, in the picture's own pixels.
type Region struct {
	Call      int    `json:"call"` // an index into the drawing's calls
	X         int    `json:"x"`
	Y         int    `json:"y"`
	W         int    `json:"w"`
	H         int    `json:"h"`
	Name      string `json:"name"`                // such as "button 0xFA5, reply 1"
	Tooltip   string `json:"tooltip,omitempty"`   // plain text
	Missing   bool   `json:"missing,omitempty"`   // the client lacks its art
	MaxScroll int    `json:"maxScroll,omitempty"` // how far an HTML area with a scrollbar can scroll
}

// Regions lists the elements that show on a page, in drawing order, so the last that holds a point is on top.
// Page 0 means page 1. The result is never nil.
func (r *Renderer) Regions(d *gump.Drawing, page int) []Region {
	s := r.place(d, max(page, 1))
	regions := make([]Region, 0, len(s.elements))
	for _, e := range s.elements {
		box := e.box.Intersect(limits).Sub(image.Pt(d.Left, d.Top))
		if box.Empty() {
			continue
		}
		region := Region{
			Call: e.index, X: box.Min.X, Y: box.Min.Y, W: box.Dx(), H: box.Dy(),
			Name: describe(e.DrawCall), Tooltip: PlainText(s.limitText(e.Tooltip)), Missing: e.missing,
		}
		if region.Tooltip == "" && e.ItemProperty != 0 {
			region.Tooltip = fmt.Sprintf("The properties of object 0x%X", uint32(e.ItemProperty))
		}
		if e.Type == gump.HTML && e.Scrollbar != 0 {
			region.MaxScroll = s.layOutHTML(e.DrawCall).maxScroll
		}
		regions = append(regions, region)
	}
	return regions
}

func describe(c *gump.DrawCall) string {
	name := strings.ReplaceAll(string(c.Type), "_", " ")
	switch c.Type {
	case gump.Background, gump.Image, gump.TiledImage, gump.SpriteImage:
		name += " " + hexID(c.GumpID)
	case gump.Item:
		name += " " + hexID(c.ItemID)
	case gump.Button:
		if c.Action == gump.TurnPage {
			return fmt.Sprintf("button %s, page %d", hexID(c.NormalID), c.ToPage)
		}
		return fmt.Sprintf("button %s, reply %d", hexID(c.NormalID), c.ButtonID)
	case gump.Checkbox, gump.Radio:
		name += fmt.Sprintf(" %s, switch %d", hexID(c.NormalID), c.SwitchID)
	case gump.TextEntry:
		name += fmt.Sprintf(" %d", c.EntryID)
	case gump.HTML:
		if c.Cliloc != 0 {
			name += fmt.Sprintf(", cliloc %d", c.Cliloc)
		}
	}
	if c.Hue != 0 {
		name += fmt.Sprintf(", hue %d", c.Hue)
	}
	return name
}

func hexID(id int) string { return fmt.Sprintf("0x%X", uint16(id)) }
