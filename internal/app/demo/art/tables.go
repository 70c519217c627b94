package art

import (
	"fmt"
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump/pixelfont"
	"artificers-scrollwork/internal/client/write"
)

const hueCount = 3000

// hueFamilies are runs of hues that go from one colour to another. Each lasts until the next starts.
var hueFamilies = []struct {
	first, count int
	name         string
	from, to     int
}{
	{1002, 57, "skin", 0xFFD9B8, 0x9A6440},
	{1102, 48, "hair", 0xC89A58, 0x4A2412},
	{1150, 4, "snow", 0xE8F0FF, 0xFFFFFF},
	{1154, 47, "gem", 0x50C8FF, 0xFF50A0},
	{1201, 54, "pink", 0xFF9AC0, 0xB03C78},
	{1301, 54, "blue", 0x6088F0, 0x283C98},
	{1401, 54, "green", 0x78D070, 0x2A7040},
	{1501, 54, "orange", 0xFFA040, 0xB05018},
	{1601, 54, "red", 0xFF6858, 0xB01C24},
	{1701, 54, "yellow", 0xFFE860, 0xB89828},
	{1801, 108, "neutral", 0xC8A880, 0x686058},
	{2001, 18, "snake", 0x98B060, 0x587040},
	{2101, 1, "mist", 0xB8B4A8, 0xB8B4A8},
	{2102, 29, "bird", 0x70B8E8, 0xF08060},
	{2201, 12, "slime", 0x50D8B0, 0x98D838},
	{2213, 12, "gold", 0xF4D070, 0xB08828},
	{2301, 18, "animal", 0xC8A078, 0x684828},
	{2401, 30, "metal", 0xA0A4B0, 0xC08858},
}

// hueColor is the brightest colour of a hue.
func hueColor(hue int) (name string, color vector) {
	if hue == 1 {
		return "black", hex(0x080808)
	}
	if hue < hueFamilies[0].first {
		// The dyes go around the colour wheel in steps of five shades, and grow duller with each hundred.
		n := hue - 2
		pure := wheel(240+18*float64(n/5%20)).Mix(hex(0xA0A0A0), 0.12+0.08*float64(n/100))
		tones := [...]vector{
			pure.Times(0.7), pure.Times(0.95), pure.Mix(white, 0.22), pure.Mix(white, 0.4), pure.Mix(white, 0.58),
		}
		return "dye", tones[n%5]
	}
	for _, f := range hueFamilies {
		if n := hue - f.first; n >= 0 && n < f.count {
			return f.name, hex(f.from).Mix(hex(f.to), float64(n)/float64(max(f.count-1, 1)))
		}
	}
	return "tint", wheel(float64(hue*7)).Mix(white, 0.55)
}

func wheel(degrees float64) vector {
	channel := func(offset float64) float64 { return clay.Clamp(math.Abs(math.Mod(degrees/60+offset, 6)-3) - 1) }
	return at(channel(0), channel(4), channel(2))
}

func addHues(c *write.Content) {
	c.Hues = make([]client.Hue, hueCount)
	for i := range c.Hues {
		name, color := hueColor(i + 1)
		c.Hues[i].Name = fmt.Sprint(name, " ", i+1)
		c.Hues[i].TableEnd = 31
		for level := range c.Hues[i].Colors {
			c.Hues[i].Colors[level] = clay.Pixel(color.Times(0.06+float64(level)/32)) &^ client.Opaque
		}
	}
}

func addFonts(c *write.Content) {
	c.UnicodeFonts = map[int]map[rune]client.Glyph{}
	fonts := []*pixelfont.Font{pixelfont.Large, pixelfont.Text, pixelfont.Small}
	for number, font := range fonts {
		c.UnicodeFonts[number] = map[rune]client.Glyph{}
		for r := rune('!'); r <= 'ÿ'; r++ {
			if g, ok := font.Glyph(r); ok {
				c.UnicodeFonts[number][r] = g
			}
		}
	}
	inks := []int{0xE0E0E0, 0xE8C86B, 0x8FB8E8, 0xD88070}
	for number := range 10 {
		font, ink := new(client.ASCIIFont), hex(inks[number/len(fonts)])
		for i := range font.Glyphs {
			font.Glyphs[i] = letter(c.UnicodeFonts[number%len(fonts)][rune(client.FirstASCIICode+i)], ink)
		}
		c.ASCIIFonts = append(c.ASCIIFonts, font)
	}
}

// letter paints a glyph in a cell as high as a line, brighter at the top. The zero glyph gives a blank.
func letter(g client.Glyph, ink vector) *client.Image {
	cell := client.NewImage(g.Width+1, 20)
	if g.Width == 0 {
		return client.NewImage(5, cell.Height)
	}
	for y := range min(g.Height, cell.Height-g.YOffset) {
		for x := range g.Width {
			if g.IsSet(x, y) {
				cell.Row(g.YOffset + y)[x] = clay.Pixel(ink.Times(1.15 - float64(g.YOffset+y)/45))
			}
		}
	}
	return cell
}

// addClilocs must run after the items are added, because it copies their names.
func addClilocs(c *write.Content) {
	english := map[int]string{
		500111:  "You cannot move.",
		500168:  "You cannot speak.",
		500186:  "See what I have today.",
		500192:  "You cannot afford that.",
		500237:  "You cannot see that.",
		500446:  "You are not close enough.",
		500447:  "That is out of your reach.",
		500859:  "Choose the clothing to dye.",
		1005561: "Criminals may not travel this way.",
		1011011: "CONTINUE",
		1011012: "CANCEL",
		1011036: "OKAY",
		1019048: "The dead cannot do that.",
		1038021: "Blessed",
		1042001: "It must be in your backpack.",
		1042083: "That cannot be dyed.",
		1042971: "~1_TEXT~",
		1049643: "Cursed",
		1050039: "~1_NUMBER~ ~2_NAME~",
		1050045: "~1_BEFORE~~2_NAME~~3_AFTER~",
		1060658: "~1_NAME~: ~2_VALUE~",
		1072241: "~1_COUNT~ of ~2_MOST~ items, ~3_WEIGHT~ of ~4_MOST~ stones",
		1072788: "Weighs ~1_WEIGHT~ stone",
		1072789: "Weighs ~1_WEIGHT~ stones",
		1113302: "<center>~1_TEXT~</center>",
		1114513: "<div align=center>~1_TEXT~</div>",
		1114514: "<div align=right>~1_TEXT~</div>",
		1154645: "<center>~1_TEXT~</center>",
		3006103: "Buy",
		3006104: "Sell",
		3006123: "Open the paperdoll",
		3006145: "Open the backpack",
		3006146: "Talk",
	}
	for id, tile := range c.ItemTiles {
		english[1020000+id] = tile.Name
	}
	german := map[int]string{1011011: "WEITER", 1011012: "ABBRECHEN", 500192: "Dafür reicht Euer Gold nicht."}
	c.Clilocs = map[string]map[int]string{"enu": english, "deu": german}
}
