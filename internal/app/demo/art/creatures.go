package art

import (
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// pose is a moment of an animation. Each part goes from -1 to 1, or from 0 to 1.
type pose struct {
	stride, lift float64 // of a walk, a quarter of a step apart
	breath       float64
	strike       float64
}

// foot is how far a foot has swung ahead and risen. Feet of opposite signs move in turn.
func (p pose) foot(sign, reach float64) vector {
	return at(0, max(sign*p.lift, 0)*reach/2.5, sign*p.stride*reach)
}

// motions are standing, walking and attacking. Each gives a pose for the phase angle of its cycle.
var motions = [...]struct {
	frames int
	at     func(sin, cos float64) pose
}{
	{4, func(sin, _ float64) pose { return pose{breath: sin} }},
	{6, func(sin, cos float64) pose { return pose{stride: sin, lift: cos, breath: cos} }},
	{4, func(_, cos float64) pose { return pose{strike: (1 - cos) / 2} }},
}

// The numbers of those motions in each group of bodies.
var (
	monsterActions = [len(motions)]int{1, 0, 4}
	animalActions  = [len(motions)]int{2, 0, 5}
	peopleActions  = [len(motions)]int{4, 0, 9}
)

var (
	drakeHide = &material{Color: hex(0xB83A22), Grain: 0.3, Shine: 0.25}
	drakeWing = &material{Color: hex(0xE8853A), Grain: 0.15, Glow: 0.25}
	ooze      = &material{Color: hex(0x92C844), Shine: 0.7}
)

type creature struct {
	body     int
	actions  [len(motions)]int
	build    func(*clay.Model, pose)
	name     string
	figurine int // an item id
	scale    float64
}

var creatures = []creature{
	{60, monsterActions, func(m *clay.Model, p pose) { drake(m, drakeHide, drakeWing, p) }, "drake", 0x20D6, 1.3},
	{225, animalActions, wolf, "wolf", 0x20EA, 2.2},
	{14, monsterActions, golem, "golem", 0x20D7, 1.6},
	{28, monsterActions, spider, "spider", 0x20FD, 2},
	{51, monsterActions, func(m *clay.Model, p pose) { slime(m, ooze, p) }, "slime", 0x20E8, 2.8},
	{body: 400, name: "man", actions: peopleActions, build: func(m *clay.Model, p pose) { townsperson(m, false, p) }},
	{body: 401, name: "woman", actions: peopleActions, build: func(m *clay.Model, p pose) { townsperson(m, true, p) }},
}

// uopBody is kept in the newer container, so that the demo has both kinds.
const uopBody = 60

func addBodies(c *write.Content) {
	c.Bodies = map[int]write.Body{}
	for _, creature := range creatures {
		body := write.Body{Name: creature.name, UOP: creature.body == uopBody, Actions: map[int]write.Action{}}
		for i, motion := range motions {
			var action write.Action
			for frame := range motion.frames {
				var m clay.Model
				creature.build(&m, motion.at(math.Sincos(2*math.Pi*float64(frame)/float64(motion.frames))))
				for direction := range action {
					s := m.Draw(clay.View{Turn: 45 * float64(direction), Tilt: 28, Scale: 1})
					frame := client.Frame{Image: s.Image, CenterX: s.Origin.X, CenterY: s.Origin.Y - s.Height}
					action[direction] = append(action[direction], frame)
				}
			}
			body.Actions[creature.actions[i]] = action
		}
		c.Bodies[creature.body] = body
	}
}

func drake(m *clay.Model, hide, wing *material, p pose) {
	horn, eye := bone, flame
	if hide == wing { // a silhouette
		horn, eye = hide, hide
	}
	chest, hips := at(0, 22, 8), at(0, 19, -12)
	head := at(0, 45+p.breath-18*p.strike, 25+11*p.strike)
	neck := chest.Mix(head, 0.55).Move(0, 1, -2)
	tip := at(9+5*p.breath, 16, -54)
	m.Limb(hide, 10.5, 8, chest, hips)
	m.Limb(hide, 7.5, 3.8, chest.Move(0, 2, 4), neck, head)
	m.Limb(wing, 7, 2.6, chest.Move(0, -2, 5), neck.Move(0, -1, 3), head.Move(0, -3, 1.5))
	m.Limb(hide, 5, 2.4, head, head.Move(0, -2, 11))
	m.Limb(wing, 2.8, 1.4, head.Move(0, -3, 2), head.Move(0, -5-5*p.strike, 9))
	m.Limb(hide, 7, 1, hips, at(0, 14, -26), at(2+p.breath, 10, -37), at(6+3*p.breath, 11, -47), tip)
	m.Face(wing, tip.Move(0, 5, -6), tip.Move(0, 4, 3), tip.Move(0, -3, -3))
	spines := []vector{neck.Move(0, 3, -4), at(0, 32, 4), at(0, 29, -4), at(0, 27, -12), at(0, 22, -21), at(0, 17, -29)}
	for _, spine := range spines {
		m.Limb(horn, 1.7, 0.4, spine, spine.Move(0, 4, -2.5))
	}
	for _, s := range sides {
		m.Ball(eye, head.Move(3.4*s, 1.6, 3), 1.2)
		m.Limb(horn, 1.6, 0.4, head.Move(2.5*s, 3, -1), head.Move(4*s, 6, -6), head.Move(4*s, 10, -9))
		front, hind := at(9*s, 2, 13).Plus(p.foot(s, 6)), at(10*s, 2, -12).Plus(p.foot(-s, 6))
		m.Limb(hide, 4.5, 2.2, chest.Move(7*s, -3, 2), front.Move(s, 8, -3), front, front.Move(0, 0, 4))
		m.Limb(hide, 6, 2.2, hips.Move(6*s, -1, 0), hind.Move(s, 10, 5), hind.Move(0, 2, -3), hind.Move(0, 0, 4))
		flap := 3*p.breath + 7*p.strike
		shoulder, wrist := chest.Move(6*s, 7, -1), at(20*s, 54+flap, 2)
		fingers := []vector{at(42*s, 56+1.5*flap, -16), at(36*s, 40+flap, -24), at(22*s, 32, -24), hips.Move(5*s, 6, 0)}
		m.Limb(hide, 2.6, 1.6, shoulder, wrist)
		for i, finger := range fingers[:3] {
			m.Limb(hide, 1.3, 0.6, wrist, finger)
			m.Face(wing, wrist, finger, finger.Mix(fingers[i+1], 0.5).Mix(wrist, 0.2), fingers[i+1])
		}
		m.Face(wing, wrist, fingers[3], shoulder)
	}
}

func wolf(m *clay.Model, p pose) {
	fur, pale := &material{Color: hex(0x8A8A8A), Grain: 0.4}, &material{Color: hex(0xD4D4D4), Grain: 0.25}
	chest, hips, head := at(0, 20, 7), at(0, 20, -11), at(0, 27+p.breath/2-7*p.strike, 17+5*p.strike)
	m.Limb(fur, 6.8, 4.6, chest, hips)
	m.Limb(fur, 6.6, 4.2, chest.Move(0, 2, 1), head)
	m.Limb(pale, 5, 3, chest.Move(0, -1, 4), head.Move(0, -2.5, 0.5))
	m.Limb(fur, 3, 1.6, head.Move(0, -0.5, 2), head.Move(0, -1.5, 9))
	m.Limb(pale, 2, 1.1, head.Move(0, -2.5, 2), head.Move(0, -3-3*p.strike, 8))
	m.Ball(pitch, head.Move(0, -1, 10.3), 1.1)
	m.Limb(fur, 1.8, 3, hips.Move(0, 2, -4), at(p.breath, 17, -21))
	m.Limb(fur, 3, 1, at(p.breath, 17, -21), at(2*p.breath, 11, -26))
	for _, s := range sides {
		m.Ball(flame, head.Move(2.4*s, 1.4, 3), 0.75)
		m.Limb(fur, 1.8, 0.5, head.Move(2.6*s, 3, -1), head.Move(3.3*s, 7.5, -1))
		front, hind := at(3.5*s, 1.3, 8).Plus(p.foot(s, 6)), at(3.5*s, 1.3, -13).Plus(p.foot(-s, 6))
		m.Limb(fur, 3, 1.3, chest.Move(3.6*s, -3, 0), front.Move(0, 8, -1), front)
		m.Limb(fur, 3.8, 1.2, hips.Move(2.6*s, -1, 0), hind.Move(0, 11, 4), hind.Move(0, 6, -1), hind)
		m.Limb(pale, 1.4, 1.4, front, front.Move(0, 0, 2))
		m.Limb(pale, 1.4, 1.4, hind, hind.Move(0, 0, 2))
	}
}

func golem(m *clay.Model, p pose) {
	chest := at(p.stride, 41+p.breath/2, 3*p.strike)
	head := chest.Move(0, 14, 7)
	m.Limb(stone, 13, 8, chest, at(0, 26, 0))
	m.Ball(stone, head, 6.2)
	m.Ball(moss, head.Move(0, 2.6, -1.6), 5.2)
	m.Ball(moss, chest.Move(-2, 5, -5), 10)
	m.Limb(magic, 0.7, 0.7, // a rune on the chest
		chest.Move(0, 3, 12.6), chest.Move(-3, -1, 12.6), chest.Move(0, -5, 12),
		chest.Move(3, -1, 12.6), chest.Move(0, 3, 12.6))
	for _, s := range sides {
		m.Ball(magic, head.Move(2.4*s, 0, 5.2), 1.1)
		shoulder := chest.Move(15*s, 7, 0)
		fist := at(21*s, 17+26*p.strike, 5+16*p.strike-6*s*p.stride)
		elbow := shoulder.Mix(fist, 0.5).Move(3*s, 0, -3)
		m.Ball(stone, shoulder, 8)
		m.Ball(moss, shoulder.Move(-0.5*s, 2.6, -0.5), 6.6)
		m.Limb(stone, 5, 4.4, shoulder, elbow)
		m.Limb(stone, 5, 7, elbow.Move(0, -1, 1), fist)
		foot := at(8*s, 5, 1).Plus(p.foot(s, 6))
		m.Ball(stone, foot.Mix(at(6*s, 26, 2), 0.65), 6)
		m.Limb(stone, 4.6, 6, foot.Move(0, 7, 0), foot)
	}
}

func spider(m *clay.Model, p pose) {
	shell := &material{Color: hex(0x5A4668), Shine: 0.45, Grain: 0.25}
	thorax, belly := at(0, 10+5*p.strike, 3), at(0, 14+p.breath/2, -11)
	m.Limb(shell, 5.5, 4, thorax, thorax.Move(0, 0, 6))
	m.Ball(shell, belly, 10)
	for i := -1.0; i <= 1; i++ {
		sin, cos := math.Sincos(0.55*i + 0.3)
		m.Ball(drakeWing, belly.Move(0, 8*cos, 8*sin), 2.9)
	}
	for _, s := range sides {
		m.Ball(&material{Color: hex(0xFF4030), Glow: 1}, thorax.Move(1.7*s, 1.8, 9), 1.1)
		m.Limb(bone, 1.2, 0.4, thorax.Move(1.8*s, -1, 9), thorax.Move(1.2*s, -5, 11))
		turn := s
		for leg := range 4 {
			sin, cos := math.Sincos(0.55 + 0.6*float64(leg))
			foot := at(27*s*sin, 0, 3+27*cos).Plus(p.foot(turn, 4))
			turn = -turn
			if leg == 0 {
				foot.Y += 22 * p.strike
			}
			m.Limb(shell, 1.9, 0.7, thorax, thorax.Mix(foot, 0.55).Move(0, 14, 0), foot)
		}
	}
}

func slime(m *clay.Model, jelly *material, p pose) {
	swell := 1 + 0.07*p.breath + 0.45*p.strike
	top := at(0, 10*swell, 2*p.stride+5*p.strike)
	m.Limb(jelly, 11/math.Sqrt(swell), 9.5, at(0, 7, 0), top)
	for i := range 9 {
		sin, cos := math.Sincos(float64(i) * 0.7)
		m.Limb(jelly, 6, 2+1.5*clay.Hash(i, 1), at(6*sin, 4, 6*cos), at(13*sin, 1, 13*cos).Times(1+0.1*p.lift*sin))
	}
	for _, s := range sides {
		m.Ball(bone, top.Move(3.6*s, 3.5, 6.8), 2.6)
		m.Ball(pitch, top.Move(3.7*s, 3.9, 8.5), 1.3)
	}
}
