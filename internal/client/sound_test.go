package client

import (
	"testing"
	"time"
)

var soundFixture = padded("drip.wav\x00junk", SoundHeaderSize) + u16(1, -2, 0x7FFF) + "\x07"

func TestSoundsInBothContainers(t *testing.T) {
	const def = "5 {9, 2} 0\n6 {2, -1} 0\n7 {9} 0\n2 {3} 0\n"
	for form, folder := range map[string]files{
		"MUL": files{"Sound.def": def}.pair("soundidx.mul", "sound.mul",
			entry{id: 2, data: soundFixture}, entry{id: 3, data: "short"}),
		"UOP": {"Sound.def": def, "soundLegacyMUL.uop": container(
			"build/soundlegacymul/00000002.dat", soundFixture, "build/soundlegacymul/00000003.dat", "short")},
	} {
		t.Run(form, func(t *testing.T) {
			c := folder.open()
			want := &Sound{Name: "drip.wav", Samples: []int16{1, -2, 0x7FFF}}
			equal(t, "a stored sound", must(c.Sound(2)), want)
			equal(t, "a redirected sound", must(c.Sound(5)), want)
			equal(t, "its name", c.SoundName(5), "drip.wav")
			for _, id := range []int{-1, 0, 6, 7, SoundCount} {
				wantAbsent(t, "a sound", errorOf(c.Sound(id)))
				equal(t, "an absent sound's name", c.SoundName(id), "")
			}
			wantDamage(t, errorOf(c.Sound(3)), "sound 3 (0x0003)", "ends inside its header")
			equal(t, "a damaged sound's name", c.SoundName(3), "")
			var check Check
			equal(t, "the inspection's error", c.inspectSounds(&check), nil)
			equal(t, "the verdict", [2]string{check.Format, string(check.Status)}, [2]string{form, "warning"})
		})
	}
	equal(t, "duration", (&Sound{Samples: make([]int16, SampleRate/2)}).Duration(), time.Second/2)
}

func FuzzSound(f *testing.F) {
	f.Add(u32(0, int64(len(soundFixture)), 0), soundFixture, "1 {0} 0")
	f.Add("", container("build/soundlegacymul/00000000.dat", soundFixture), "1 {0, -1}")
	f.Fuzz(func(t *testing.T, index, data, def string) {
		for _, folder := range []files{{"soundidx.mul": index, "sound.mul": data}, {"soundLegacyMUL.uop": data}} {
			folder["sound.def"] = def
			c := folder.open()
			for id := range 3 {
				name := c.SoundName(id)
				if sound, err := c.Sound(id); err == nil && sound.Name != name {
					t.Fatalf("sound %d is listed as %q and read as %q", id, name, sound.Name)
				}
			}
		}
	})
}
