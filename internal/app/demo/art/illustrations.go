package art

import (
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

const bannerWidth, bannerHeight = 460, 130

func addIllustrations(c *write.Content) {
	c.Gumps[1419] = banner()
	c.Gumps[9004] = emboss(client.NewImage(52, 52), 1, waxSeal)
	for i, icon := range []struct {
		face  int
		scale float64
		build func(*clay.Model)
	}{
		{0x6A4A20, 0.85, lantern},
		{0x24482C, 0.3, pine},
		{0x2C4A48, 0.9, func(m *clay.Model) { slime(m, ooze, pose{}) }},
		{0x6A2418, 0.95, gem(flame)},
	} {
		m := plate(44, 44, 5, icon.face, false)
		sprite := model(icon.build).Draw(clay.View{Turn: 20, Tilt: 15, Scale: icon.scale, Smooth: true})
		m.Draw(sprite.Centred(44, 44), 0, 0)
		c.Gumps[2240+i] = m
	}
}

func waxSeal(m *clay.Model) {
	for i := range 16 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 8)
		m.Ball(crimson, at(17*sin, 17*cos, -3), 4.5+2*clay.Hash(i, 3))
	}
	m.Box(crimson, at(-14, -14, -1), at(14, 14, 0))
	m.Ring(crimson, at(0, 0, 2), at(15, 0, 0), at(0, 15, 0), 2.4)
	star := []vector{
		at(0, 0, 5), at(0, 11, 1), at(3, 3, 1), at(11, 0, 1), at(3, -3, 1),
		at(0, -11, 1), at(-3, -3, 1), at(-11, 0, 1), at(-3, 3, 1), at(0, 11, 1),
	}
	m.Face(gold, star...)
}

// banner is the town at dusk, beneath its mountain.
func banner() *client.Image {
	m := paint(bannerWidth, bannerHeight, func(x, y float64) (vector, bool) {
		const shore = 106
		switch depth, _ := inside(x, y, bannerWidth, bannerHeight, 3); {
		case depth < 1:
			return hex(0x7A6530), depth > 0
		case y > shore:
			ripple := clay.Noise(x/14, y*1.1, 256) - 0.5
			return dusk(x+7*ripple, shore-(y-shore)*2.6).Mix(hex(0x1A1C3A), 0.4+0.3*ripple), true
		}
		return dusk(x, y), true
	})
	shadow := &material{Color: hex(0x2A1830), Glow: 0.7}
	flier := model(func(m *clay.Model) { drake(m, shadow, shadow, pose{}) })
	sprite := flier.Draw(clay.View{Turn: 28, Tilt: 12, Scale: 0.5, Smooth: true})
	m.Draw(sprite.Image, 262, 10)
	return m
}

// towers are the town's skyline. Each has the x of its centre, half its width, and the y of the top of its walls.
var towers = [][3]float64{
	{74, 6, 74}, {92, 13, 82}, {108, 6, 56}, {124, 11, 76}, {141, 5, 68}, {158, 10, 90}, {180, 8, 95}, {54, 9, 92},
}

func dusk(x, y float64) vector {
	night := hex(0x16122A)
	for _, t := range towers {
		dx := math.Abs(x - t[0])
		inWall := dx < t[1] && y > t[2]
		inRoof := dx < t[1]+2 && y <= t[2] && y > t[2]-(t[1]+2-dx)*14/t[1]
		if inWall || inRoof {
			if int(x)%5 < 2 && int(y)%9 < 3 && y > t[2]+2 && dx < t[1]-1 && clay.Hash(int(x)/5, int(y)/9) > 0.5 {
				return hex(0xFFC860)
			}
			return night
		}
	}
	firs := math.Abs(math.Mod(x, 7)-3.5) * 2.6
	if y > 90+firs+10*clay.Noise(x/22, 3, 256)-5*clay.Hash(int(x/7), 1) {
		return night
	}
	if y > 72+24*clay.Clouds(x/60, 9, 256) {
		return hex(0x3C2850).Mix(hex(0x6A3A58), (y-78)/40)
	}
	if y > 34+0.62*max(math.Abs(x-350), 9)+16*(clay.Clouds(x/18, 5, 256)-0.5) {
		rock := hex(0x4A3060).Mix(hex(0xA85860), (y-40)/70)
		if x < 350-(y-34)*0.3+24*(clay.Clouds(x/9, y/7, 256)-0.5) {
			rock = rock.Mix(hex(0xE08860), 0.28)
		}
		return rock.Mix(hex(0xFF7A30), 1-math.Hypot(x-350, (y-36)*1.4)/20)
	}
	sky := hex(0x1A1E4A).Mix(hex(0x8A4470), y/55).Mix(hex(0xF89A50), (y-38)/48)
	sun := math.Hypot(x-232, y-76)
	sky = sky.Mix(hex(0xFFD890), 0.75*(1-sun/70)*clay.Clamp(1-sun/70)).Mix(hex(0xFFF2C8), 15-sun)
	if y < 34 && clay.Hash(int(x), int(y)) > 0.994 {
		sky = sky.Mix(white, 0.75-y/50)
	}
	return sky.Mix(hex(0xF0A080), (clay.Clouds(x/70, y/7, 256)-0.56)*3*clay.Clamp(y/50))
}
