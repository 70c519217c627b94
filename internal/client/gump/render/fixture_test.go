package render_test

import (
	"image/color"
	"strings"
	"sync"
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
	"artificers-scrollwork/internal/client/write"
)

// Pictures in these tests are text: a character for each pixel, with blanks between the rows.
var inks = map[rune]client.Color{
	'R': 0xFC00, 'G': 0x83E0, 'B': 0x801F, 'Y': 0xFFE0, 'C': 0x83FF, 'M': 0xFC1F, 'W': 0xFFFF, 'S': 0xC210, 'O': 0xFE00,
}

// blends are the colours that only drawing makes.
var blends = map[color.RGBA]rune{
	{}:               '.',
	{1, 1, 1, 255}:   'k', // outlines and default text
	{0, 0, 0, 255}:   'K',
	{0, 0, 0, 128}:   ':', // an alpha region over nothing
	{127, 0, 0, 127}: 'r', // faded red
	{63, 0, 0, 191}:  'd', // faded red under an alpha region
	{0, 127, 0, 255}: 'g', // green under an alpha region
}

func picture(text string) *client.Image {
	rows := strings.Fields(text)
	m := client.NewImage(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, r := range row {
			m.Row(y)[x] = inks[r]
		}
	}
	return m
}

func glyph(x, y int, text string) client.Glyph {
	m := picture(text)
	return client.NewGlyph(x, y, m.Width, m.Height, func(x, y int) bool { return m.Row(y)[x] != 0 })
}

// hue is one colour below half brightness and another from there on.
func hue(dark, bright rune) (h client.Hue) {
	for level := range h.Colors {
		h.Colors[level] = inks[[]rune{dark, bright}[level/17]]
	}
	return h
}

var tinyClient = sync.OnceValue(func() *client.Client {
	content := write.Content{
		Gumps:     map[int]*client.Image{},
		Statics:   map[int]*client.Image{1: picture(".WR"), 2: picture(".WR")},
		ItemTiles: map[int]client.ItemTile{2: {Flags: client.FlagPartialHue}},
		Hues:      []client.Hue{hue('M', 'M'), hue('B', 'C'), hue('O', 'Y'), 7: hue('G', 'G')},
		Clilocs:   map[string]map[int]string{"enu": {7: "<b>~1_A~</b>"}},
		UnicodeFonts: map[int]map[rune]client.Glyph{
			0: {'a': glyph(0, 0, "WWW WWW")},
			1: {'a': glyph(0, 1, "WW"), 'l': glyph(0, 0, "W W W W"), 'j': glyph(1, 1, "W"), '.': glyph(0, 1, "W")},
		},
	}
	for id, text := range map[int]string{
		1: "RG B.", 2: "Y", 3: "WSRB", 4: "RRR", 5: "G",
		10: "R", 11: "GB", 12: "Y", 13: "C M", 14: "WS", 15: "O", 16: "B", 17: "M", 18: "G",
		20: "R", 21: "G", 23: "C", 24: "W",
		251: "RRR", 253: "GGG", 254: "W", 255: "BBB", 256: "SSS", 257: "YYY",
	} {
		content.Gumps[id] = picture(text)
	}
	for piece := range 9 {
		content.Gumps[9350+piece] = picture("S")
	}
	return clienttest.Open(&content)
})

func layout(commands string, texts ...string) gump.Layout {
	return gump.Layout{Commands: strings.Split(commands, ";"), Strings: texts}
}

// asText writes a picture without the blank pixels at the ends of rows. A run of blank rows is one dash.
func asText(p *render.Picture) string {
	var rows []string
	for y := range p.Image.Rect.Dy() {
		var row []rune
		for x := range p.Image.Rect.Dx() {
			row = append(row, name(p.Image.RGBAAt(x, y)))
		}
		if text := strings.TrimRight(string(row), "."); text != "" {
			rows = append(rows, text)
		} else if len(rows) == 0 || rows[len(rows)-1] != "-" {
			rows = append(rows, "-")
		}
	}
	return strings.TrimSuffix(strings.Join(rows, " "), " -")
}

func name(pixel color.RGBA) rune {
	for r, ink := range inks {
		if color.RGBA(ink.NRGBA()) == pixel {
			return r
		}
	}
	if r, ok := blends[pixel]; ok {
		return r
	}
	return '?'
}

func checkPicture(t *testing.T, l gump.Layout, state render.State, want string) {
	t.Helper()
	r := render.New(tinyClient())
	if got := asText(r.Draw(r.Resolve(l), state)); got != want {
		t.Errorf("%q %q drew\n%s\nwant\n%s", l.Commands, l.Strings, strings.ReplaceAll(got, " ", "\n"), strings.ReplaceAll(want, " ", "\n"))
	}
}
