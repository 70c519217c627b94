package pixelfont

import (
	"slices"

	"artificers-scrollwork/internal/client"
)

// enlarge makes a heading's glyph from a text glyph, by doubling two rows and its middle column.
func enlarge(g client.Glyph) client.Glyph {
	var doubled []int
	top := g.YOffset
	// One row in the capitals' upper half, and one within the lower case.
	for _, band := range [][]int{{6, 5}, {11, 9, 12}} {
		if band[0] < g.YOffset {
			top++
		} else if band[0] < g.YOffset+g.Height {
			doubled = append(doubled, sparsestRow(g, band))
		}
	}
	rows := stretch(g.Height, doubled)
	columns := stretch(g.Width, nil)
	if g.Width > 4 {
		columns = stretch(g.Width, []int{(g.Width - 1) / 2})
	}
	return client.NewGlyph(0, top, len(columns), len(rows), func(x, y int) bool { return g.IsSet(columns[x], rows[y]) })
}

// stretch returns the numbers from 0 to n-1, with those in doubled listed twice.
func stretch(n int, doubled []int) []int {
	var out []int
	for i := range n {
		out = append(out, i)
		if slices.Contains(doubled, i) {
			out = append(out, i)
		}
	}
	return out
}

// sparsestRow returns the glyph's row with the fewest set pixels among some rows of the line. Doubling that row
// lengthens stems without thickening bars.
func sparsestRow(g client.Glyph, lines []int) int {
	best, least := 0, g.Width+1
	for _, line := range lines {
		y := line - g.YOffset
		if y < 0 || y >= g.Height {
			continue
		}
		ink := 0
		for x := range g.Width {
			if g.IsSet(x, y) {
				ink++
			}
		}
		if ink < least {
			best, least = y, ink
		}
	}
	return best
}

// lighten thins a glyph's strokes to one pixel. It keeps a pixel only if the one to its right is set, or if it stands
// alone.
func lighten(g client.Glyph) client.Glyph {
	if g.Width == 1 {
		return g
	}
	at := func(x, y int) bool { return x >= 0 && x < g.Width && g.IsSet(x, y) }
	return client.NewGlyph(0, g.YOffset, g.Width-1, g.Height, func(x, y int) bool {
		lone := func(x int) bool { return at(x, y) && !at(x-1, y) && !at(x+1, y) }
		return at(x, y) && at(x+1, y) || lone(x+1) || x == 0 && lone(0)
	})
}
