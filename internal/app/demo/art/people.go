package art

import (
	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client/write"
)

// figure is a person in a pose, about 60 pixels tall. Its methods add the body and the things that it can wear.
type figure struct {
	*clay.Model
	pose
	female bool
}

var skin = &material{Color: hex(0xD8D8D8), Shine: 0.06}

func (f figure) head() vector { return at(0, 55.5+f.breath/4, 0.4) }

// arm gives the shoulder, elbow and hand of one side.
func (f figure) arm(s float64) []vector {
	shoulder, hand := at(6.3*s, 47, 0), at(11*s, 30, 3-6*s*f.stride)
	if f.female {
		shoulder.X = 5.4 * s
	}
	if s < 0 {
		hand = hand.Move(3*f.strike, 15*f.strike, 13*f.strike)
	}
	return []vector{shoulder, shoulder.Mix(hand, 0.5).Move(0.6*s, -0.5, -2), hand}
}

// leg gives the hip, knee and ankle of one side.
func (f figure) leg(s float64) []vector {
	hip, ankle := at(2.7*s, 31, 0), at(3.8*s, 2, 0).Plus(f.foot(s, 8))
	return []vector{hip, hip.Mix(ankle, 0.5).Move(0, 0, 1+2*max(s*f.lift, 0)), ankle}
}

func (f figure) body(paint *material) {
	head := f.head()
	if f.female {
		f.Lathe(paint, at(0, 0, 0), 0.62, 5.4, 30, 5.2, 33, 3.7, 38, 5, 44, 5, 48, 1.6, 50)
	} else {
		f.Lathe(paint, at(0, 0, 0), 0.6, 5.2, 30, 4.7, 36, 6, 44, 6, 48, 1.8, 50.3)
	}
	f.Limb(paint, 1.7, 1.6, at(0, 49, 0), head)
	f.Limb(paint, 3.4, 2.5, head.Move(0, 0.5, 0), head.Move(0, -1.6, 0.7))
	f.Limb(paint, 0.4, 0.55, head.Move(0, 0, 3.2), head.Move(0, -1, 3.5))
	for _, s := range sides {
		arm, leg := f.arm(s), f.leg(s)
		f.Limb(paint, 2.2, 1.2, arm...)
		f.Ball(paint, arm[2], 1.6)
		f.Limb(paint, 3, 1.4, leg...)
		f.Limb(paint, 1.5, 1.2, leg[2], leg[2].Move(0.6*s, -0.8, 3.5))
		if !paint.Hides {
			f.Ball(pitch, head.Move(1.3*s, 0.3, 2.85), 0.48)
			f.Limb(iron, 0.2, 0.2, head.Move(0, -2.3, 3.1), head.Move(0.8*s, -2.1, 3))
		}
	}
}

func (f figure) hair(paint *material, long bool) {
	head := f.head()
	f.Ball(paint, head.Move(0, 1.3, -0.6), 3.7)
	for _, s := range sides {
		f.Limb(paint, 1.3, 0.9, head.Move(0.4*s, 3.4, 1.8), head.Move(2.4*s, 2.2, 1.7), head.Move(3.2*s, 0, 0.4))
		if long {
			f.Limb(paint, 2, 1.2, head.Move(2.4*s, 0, -1.2), head.Move(3.3*s, -5, 0), head.Move(3.4*s, -9, 2.6))
		}
	}
}

func (f figure) boots(paint *material) {
	for _, s := range sides {
		leg := f.leg(s)
		f.Limb(paint, 2.5, 1.8, leg[1].Mix(leg[2], 0.25), leg[2])
		f.Limb(paint, 1.9, 1.6, leg[2], leg[2].Move(0.6*s, -0.6, 3.7))
	}
}

// tunic reaches down to a height.
func (f figure) tunic(paint *material, hem float64) {
	f.Lathe(paint, at(0, 0, 0), 0.68, 10-hem/7.5, hem, 6.1, 31, 5.2, 37, 6.3, 44, 6.4, 48.3, 2.2, 50.8)
	f.Lathe(gold, at(0, 0, 0), 0.7, 10.2-hem/7.5, hem-0.2, 10.1-hem/7.2, hem+1.1)
	f.Lathe(darkWood, at(0, 0, 0), 0.72, 5.7, 35, 5.5, 37)
	f.Ball(gold, at(0, 36, 3.8), 1.1)
	for _, s := range sides {
		arm := f.arm(s)
		f.Limb(paint, 2.6, 2.3, arm[0], arm[1], arm[1].Mix(arm[2], 0.62))
	}
}

func (f figure) trousers(paint *material) {
	f.Lathe(paint, at(0, 0, 0), 0.66, 5.8, 29, 5.1, 35)
	for _, s := range sides {
		f.Limb(paint, 3.3, 1.7, f.leg(s)...)
	}
}

func (f figure) staff() {
	hand := f.arm(-1)[2].Move(0, 0, 0.6)
	f.Limb(wood, 0.7, 0.95, hand.Move(1, -29, 0), hand, hand.Move(-1, 24, 0))
	f.Ring(gold, hand.Move(-1.1, 27.4, 0), at(2.8, 0, 0), at(0, 2.8, 0), 0.5)
	f.Ball(magic, hand.Move(-1.1, 27.4, 0), 1.8)
}

// townsperson is dressed, since the demo has no animations of clothes. Only the skin is grey, and takes a partial hue.
func townsperson(m *clay.Model, female bool, p pose) {
	if female { // short steps stay within a skirt
		p.stride, p.lift = p.stride*0.4, p.lift*0.4
	}
	f := figure{m, p, female}
	f.body(skin)
	f.hair(leather, female)
	f.boots(darkWood)
	if female {
		f.tunic(&material{Color: hex(0x3E8A54)}, 12)
	} else {
		f.tunic(&material{Color: hex(0x3E5EA8)}, 26)
		f.trousers(leather)
	}
}

// wearables are paperdoll art, by the animation id of their items.
var wearables = map[int]func(figure){
	431: func(f figure) { f.trousers(cloth) },
	434: func(f figure) { f.tunic(cloth, 27) },
	469: func(f figure) { f.tunic(cloth, 6) },
	477: func(f figure) { f.boots(leather) },
	617: figure.staff,
	700: func(f figure) { f.hair(&material{Color: cloth.Color, Grain: 0.5}, false) },
	701: func(f figure) { f.hair(&material{Color: cloth.Color, Grain: 0.5}, true) },
}

func addPaperdolls(c *write.Content) {
	const maleBody, maleClothes, perSex = 12, 50000, 10000
	for sex := range 2 {
		draw := func(body *material, dress func(figure)) *clay.Model {
			f := figure{Model: new(clay.Model), female: sex == 1}
			f.body(body)
			dress(f)
			return f.Model
		}
		place := func(id int, m *clay.Model) {
			c.Gumps[id] = m.Draw(clay.View{Turn: 12, Tilt: 4, Scale: 3.4, Smooth: true}).On(260, 237, 96, 226)
		}
		place(maleBody+sex, draw(skin, func(f figure) {
			f.Lathe(paper, at(0, 0, 0), 0.66, 6.1, 26, 5.4, 34)
			if f.female {
				f.Lathe(paper, at(0, 0, 0), 0.7, 4.7, 41, 5.3, 45.5)
			}
		}))
		for animation, dress := range wearables {
			place(maleClothes+sex*perSex+animation, draw(&material{Hides: true}, dress))
		}
	}
}
