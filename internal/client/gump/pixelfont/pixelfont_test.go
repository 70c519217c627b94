package pixelfont_test

import (
	"testing"

	"artificers-scrollwork/internal/client/gump/pixelfont"
)

func TestEveryFontHasInkWithinALine(t *testing.T) {
	characters := []rune("éßЖΩ")
	for r := '!'; r <= '~'; r++ {
		characters = append(characters, r)
	}
	for name, font := range map[string]*pixelfont.Font{"large": pixelfont.Large, "text": pixelfont.Text, "small": pixelfont.Small} {
		for _, r := range characters {
			g, ok := font.Glyph(r)
			inked := false
			for _, bits := range g.Bits {
				inked = inked || bits != 0
			}
			if !ok || !inked || g.YOffset < 0 || g.YOffset+g.Height > 20 {
				t.Errorf("%s %q = %+v", name, r, g)
			}
		}
		for _, r := range " \t\n漢" {
			if _, ok := font.Glyph(r); ok {
				t.Errorf("%s has a glyph for %q", name, r)
			}
		}
	}
}
