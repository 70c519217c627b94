package write

import (
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/uop"
)

func (c *Content) addSounds(out files) {
	entries := map[int]Entry{}
	for id, sound := range c.Sounds {
		data := make([]byte, client.SoundHeaderSize)
		copy(data[:len(data)-1], sound.Name)
		for _, sample := range sound.Samples {
			data = append16(data, int(sample))
		}
		entries[id] = Entry{Data: data}
	}
	switch {
	case len(entries) == 0:
	case c.UOP:
		out["soundLegacyMUL.uop"] = UOP(named(entries, uop.SoundName), uop.Stored)
	default:
		out["soundidx.mul"], out["sound.mul"] = MUL(entries, 0)
	}
}
