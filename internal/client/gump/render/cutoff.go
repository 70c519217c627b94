package render

import (
	"strings"

	"artificers-scrollwork/internal/client/gump"
)

// Cut is text that does not fit its element.
type Cut struct {
	Call int    // an index into the drawing's calls
	Lost string // what the player cannot read
}

// minLegibleRows is how many pixel rows of a line must show for it to be readable.
const minLegibleRows = 8

// CutOff lists the cropped labels, and the HTML areas without a scrollbar, that lose text
// even when they are widened by a percentage.
func (r *Renderer) CutOff(d *gump.Drawing, widenBy int) (cuts []Cut) {
	s := &scene{resources: newResources(r.client)}
	for i, c := range d.Calls[:min(len(d.Calls), MaxElements)] {
		if c.W <= 0 || c.H <= 0 {
			continue
		}
		c.W += c.W * widenBy / 100
		var lost strings.Builder
		if c.Type == gump.Label && c.Cropped {
			if shown, isCut := strings.CutSuffix(s.labelText(&c), "..."); isCut && shown+"..." != c.Text {
				lost.WriteString(strings.TrimPrefix(c.Text, shown))
			}
		} else if c.Type == gump.HTML && c.Scrollbar == 0 {
			block := s.layOutHTML(&c)
			for n, line := range block.lines {
				if n == 0 || block.top+n*lineHeight+minLegibleRows <= c.H {
					continue
				}
				for _, l := range line.letters {
					lost.WriteRune(l.r)
				}
				lost.WriteByte(' ')
			}
		}
		if text := strings.Join(strings.Fields(lost.String()), " "); text != "" {
			cuts = append(cuts, Cut{i, text})
		}
	}
	return cuts
}
