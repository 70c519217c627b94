package art

import (
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump/pixelfont"
	"artificers-scrollwork/internal/client/write"
)

// The colours of buttons' faces.
const (
	blueFace  = 0x2C4470
	greenFace = 0x2C6A38
	redFace   = 0x84282A
	darkFace  = 0x15161C
)

// plate draws a button: a gold rim around a face that is convex, or concave when pressed.
func plate(width, height int, radius float64, face int, pressed bool) *client.Image {
	w, h := float64(width), float64(height)
	return paint(width, height, func(x, y float64) (vector, bool) {
		depth, outward := inside(x, y, w, h, radius)
		shine := y / h
		if !pressed {
			shine = 1 - shine
		}
		switch {
		case depth < 0.9:
			return hex(0x140E06), depth > 0
		case depth < 2.6:
			return gold.Lit(outward.Times(0.5).Move(0, 0, 0.8)).Times(0.85), true
		}
		return hex(face).Times((0.55 + 0.85*shine) * (0.6 + 0.4*clay.Clamp(depth-2.6))), true
	})
}

// emboss lays a model over the middle of a picture.
func emboss(m *client.Image, scale float64, build func(*clay.Model)) *client.Image {
	m.Draw(model(build).Draw(clay.View{Scale: scale, Smooth: true}).Centred(m.Width, m.Height), 0, 0)
	return m
}

var brightGold = &material{Color: hex(0xF4D470), Shine: 0.4, Glow: 0.45}

// arrow points along (dx, dy).
func arrow(dx, dy float64) func(*clay.Model) {
	ahead, across := at(dx, dy, 0), at(-dy, dx, 0)
	return func(m *clay.Model) {
		tip, notch, back := ahead.Times(7), ahead.Times(-2), ahead.Times(4)
		m.Face(brightGold, at(0, 0, 3), tip, across.Times(6).Minus(back), notch, across.Times(-6).Minus(back), tip)
	}
}

func tick(m *clay.Model) { m.Limb(brightGold, 1.5, 1.5, at(-4, 0, 0), at(-1, -3.5, 0), at(4.5, 4, 0)) }

func cross(m *clay.Model) {
	for _, s := range sides {
		m.Limb(brightGold, 1.4, 1.4, at(-3.5, 3.5*s, 0), at(3.5, -3.5*s, 0))
	}
}

func lines(m *clay.Model) {
	for y := -4.0; y <= 4; y += 4 {
		m.Limb(brightGold, 1.1, 1.1, at(-5, y, 0), at(5, y, 0))
	}
}

func jewel(color int) func(*clay.Model) {
	return func(m *clay.Model) { m.Ball(&material{Color: hex(color), Shine: 0.9, Glow: 0.25}, at(0, 0, 0), 4.5) }
}

// textButton draws a button with a word on it.
func textButton(word string, face int, pressed bool) *client.Image {
	m := plate(64, 23, 8, face, pressed)
	var glyphs []client.Glyph
	pen := m.Width + 1
	for _, r := range word {
		g, _ := pixelfont.Text.Glyph(r)
		glyphs = append(glyphs, g)
		pen -= g.Advance()
	}
	pen /= 2
	for _, g := range glyphs {
		m.Draw(letter(g, black), pen+1, 3)
		m.Draw(letter(g, hex(0xFFF4D0)), pen, 2)
		pen += g.Advance()
	}
	return m
}

func addControls(c *write.Content) {
	// Each of these has three ids: at rest, under the pointer, and pressed.
	for _, b := range []struct {
		id, face int
		sign     func(*clay.Model)
	}{
		{4002, redFace, cross}, {4005, blueFace, arrow(1, 0)}, {4008, blueFace, lines}, {4011, blueFace, lines},
		{4014, blueFace, arrow(-1, 0)}, {4017, redFace, cross}, {4020, redFace, cross}, {4023, greenFace, tick},
		{4026, blueFace, lines}, {4029, blueFace, lines},
	} {
		c.Gumps[b.id] = emboss(plate(30, 22, 5, b.face, false), 1, b.sign)
		c.Gumps[b.id+1] = c.Gumps[b.id]
		c.Gumps[b.id+2] = emboss(plate(30, 22, 5, b.face, true), 0.85, b.sign)
	}
	for _, b := range []struct {
		normal, pressed, face int
		word                  string
	}{{247, 248, greenFace, "Okay"}, {242, 241, redFace, "Cancel"}, {239, 240, blueFace, "Apply"}} {
		c.Gumps[b.normal] = textButton(b.word, b.face, false)
		c.Gumps[b.pressed] = textButton(b.word, b.face, true)
	}
	for i, sign := range []func(*clay.Model){arrow(0, 1), arrow(1, 0), arrow(0, -1), arrow(-1, 0)} {
		c.Gumps[5600+i] = emboss(client.NewImage(16, 16), 1.1, sign)
		c.Gumps[5604+i] = emboss(client.NewImage(16, 16), 0.9, sign)
	}
	c.Gumps[2328], c.Gumps[2329] = plate(80, 60, 5, 0x3A3E4C, false), plate(80, 60, 5, 0x3A3E4C, true)
	addSwitches(c)
	addScrollbar(c)
	for i, color := range []int{0x2A241E, 0x3C78D8, 0xC8382E, 0x48A040, 0xE0B838} {
		c.Gumps[2053+i] = paint(109, 11, func(x, y float64) (vector, bool) {
			if depth, _ := inside(x, y, 109, 11, 3); depth < 1 {
				return hex(0x20160C), depth > 0
			}
			return hex(color).Times(0.55 + 0.7*math.Sin(y/4.4+0.6)), true
		})
	}
}

func addSwitches(c *write.Content) {
	socket := func(size int) *client.Image { return plate(size, size, float64(size)/2, darkFace, true) }
	c.Gumps[210], c.Gumps[211] = plate(20, 20, 3, darkFace, true), emboss(plate(20, 20, 3, darkFace, true), 1, tick)
	c.Gumps[208], c.Gumps[209] = socket(20), emboss(socket(20), 1.05, jewel(0x48B0FF))
	c.Gumps[9720], c.Gumps[9723] = socket(28), emboss(socket(28), 1.8, jewel(0x48B0FF))
	for _, id := range []int{1209, 2117} {
		c.Gumps[id], c.Gumps[id+1] = emboss(socket(14), 0.9, jewel(0x3A4254)), emboss(socket(14), 0.9, jewel(0x48B0FF))
	}
}

func addScrollbar(c *write.Content) {
	for i, sign := range []func(*clay.Model){arrow(0, 1), arrow(0, -1)} {
		c.Gumps[250+2*i] = emboss(plate(14, 18, 3, blueFace, true), 0.6, sign)
		c.Gumps[251+2*i] = emboss(plate(14, 18, 3, blueFace, false), 0.6, sign)
	}
	c.Gumps[254] = plate(12, 24, 4, 0xB08A38, false)
	track := paint(14, 8, func(x, _ float64) (vector, bool) {
		if x < 1 || x > 13 {
			return hex(0x6B5A2E), true
		}
		return hex(darkFace).Times(0.5 + x/12), true
	})
	c.Gumps[255], c.Gumps[256], c.Gumps[257] = track, track, track
	c.Gumps[0x828] = plate(14, 20, 3, redFace, false)
}
