package client

import (
	"fmt"
	"time"

	"artificers-scrollwork/internal/client/uop"
)

const (
	// SoundCount is the number of ids that a sound can have.
	SoundCount = 0xFFFF
	// SampleRate is the number of samples in a second of any sound.
	SampleRate = 22050
	// SoundHeaderSize is the length of what precedes the samples. It starts with the sound's name.
	SoundHeaderSize = 40
)

var soundFiles = archiveFiles{"soundidx.mul", "sound.mul", "soundLegacyMUL.uop", uop.SoundName, patchSounds, 0}

// Sound is a sound effect, in mono.
type Sound struct {
	Name    string // of the file that it was made from
	Samples []int16
}

// Duration returns how long the sound plays.
func (s *Sound) Duration() time.Duration {
	return time.Duration(len(s.Samples)) * time.Second / SampleRate
}

// Sound returns a sound effect. As in the game, an absent id that Sound.def redirects gets the sound that it names.
func (c *Client) Sound(id int) (*Sound, error) {
	name := entryName("sound", id)
	a, err := c.sounds()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	source, ok := c.SoundSource(id)
	if !ok {
		return nil, absent(name)
	}
	return decodeEntry(a, source, name, decodeSound)
}

// SoundSource returns the id whose stored sound is played for id: id itself, unless Sound.def redirects it.
func (c *Client) SoundSource(id int) (source int, ok bool) {
	a, err := c.sounds()
	if err != nil || id < 0 || id >= SoundCount {
		return id, false
	}
	if a.has(id) {
		return id, true
	}
	// The game takes the last id of the group that it has, and -1 silences those before it.
	source = id
	for _, other := range c.redirectsOf("sound.def")[id].group {
		if other == -1 {
			source = id
		} else if a.has(other) {
			source = other
		}
	}
	return source, source != id
}

// SoundName returns a sound's name without reading its samples. It is empty for an absent or damaged sound.
func (c *Client) SoundName(id int) string {
	source, ok := c.SoundSource(id)
	if !ok {
		return ""
	}
	a, _ := c.sounds() // SoundSource has opened it
	header, err := a.readStart(source, SoundHeaderSize)
	if err != nil {
		return ""
	}
	return fixedName(header)
}

func decodeSound(p payload) (*Sound, error) {
	if len(p.data) < SoundHeaderSize {
		return nil, errShortHeader
	}
	data := p.data[SoundHeaderSize:]
	sound := &Sound{Name: fixedName(p.data[:SoundHeaderSize]), Samples: make([]int16, len(data)/2)}
	for i := range sound.Samples {
		sound.Samples[i] = int16(le.Uint16(data[2*i:]))
	}
	return sound, nil
}

func (c *Client) inspectSounds(k *Check) error {
	a, err := c.sounds()
	if err != nil {
		return err
	}
	k.describeArchive(a)
	c.noteFormat(k, soundFiles.data, soundFiles.uop)
	sample(k, idsWhere(SoundCount, a.has), func(id int) error { return errorOf(c.Sound(id)) })
	return nil
}
