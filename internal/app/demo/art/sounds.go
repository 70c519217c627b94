package art

import (
	"math"

	"artificers-scrollwork/internal/app/demo/clay"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// signal gives a sound's level, from -1 to 1, at a time in seconds.
type signal func(t float64) float64

func addSounds(c *write.Content) {
	c.Sounds = map[int]client.Sound{
		0x32: record("coins.wav", 0.6, notes(0.05, 2637, 3136, 2794, 3520)),
		0x42: record("drop.wav", 0.2, thud(150)),
		0x48: record("leather.wav", 0.2, thud(110)),
		0x55: record("page turn.wav", 0.4, func(t float64) float64 {
			return hiss(t, 5000) * math.Pow(math.Sin(math.Pi*t/0.4), 4)
		}),
		0x57:  record("cloth.wav", 0.2, func(t float64) float64 { return hiss(t, 2000) * math.Exp(-18*t) }),
		0x5C:  record("fizzle.wav", 0.5, func(t float64) float64 { return hiss(t, 9000-8000*t) * math.Exp(-6*t) }),
		0x1EA: record("blessing.wav", 1, notes(0.07, 659, 831, 988, 1319)),
		0x1FC: record("recall.wav", 1, notes(0.09, 392, 523, 659, 784, 1047)),
		0x23E: record("dye splash.wav", 0.5, bubbles(14, 500)),
		0x249: record("charter sealed.wav", 0.9, notes(0.16, 523, 784)),
		0x2D6: record("drink.wav", 0.7, bubbles(5, 170)),
	}
}

// record samples a signal, and fades its end so that it stops without a click.
func record(name string, seconds float64, level signal) client.Sound {
	const loudness, fade = 0.6 * math.MaxInt16, 0.03
	sound := client.Sound{Name: name, Samples: make([]int16, int(seconds*client.SampleRate))}
	for i := range sound.Samples {
		t := float64(i) / client.SampleRate
		sound.Samples[i] = int16(loudness * math.Tanh(level(t)) * min(1, (seconds-t)/fade))
	}
	return sound
}

func tone(t, hertz float64) float64 { return math.Sin(2 * math.Pi * hertz * t) }

// hiss is noise with nothing much above a frequency.
func hiss(t, hertz float64) float64 { return 2*clay.Noise(t*hertz, 0, 1<<16) - 1 }

func thud(hertz float64) signal {
	return func(t float64) float64 { return (tone(t, hertz*(1-t)) + 0.4*hiss(t, 1500)) * math.Exp(-28*t) }
}

// notes strikes one bell after another.
func notes(gap float64, pitches ...float64) signal {
	return func(t float64) (level float64) {
		for i, hertz := range pitches {
			if since := t - float64(i)*gap; since > 0 {
				level += (0.6*tone(since, hertz) + 0.2*tone(since, 2*hertz)) * math.Exp(-6*since)
			}
		}
		return level
	}
}

// bubbles repeats a short rising tone, at a slightly different pitch each time.
func bubbles(perSecond, hertz float64) signal {
	return func(t float64) float64 {
		number, part := math.Modf(t * perSecond)
		pitch := hertz * (1 + 0.5*clay.Hash(int(number), 1) + part)
		return tone(part/perSecond, pitch) * math.Exp(-6*part-2*t)
	}
}
