package asset

import (
	"encoding/binary"
	"slices"

	"artificers-scrollwork/internal/client"
)

// WAV returns a sound as a WAV file.
func (l *Library) WAV(id int) ([]byte, error) {
	sound, err := l.Client.Sound(id)
	if err != nil {
		return nil, err
	}
	const (
		pcm, channels = 1, 1
		sampleBytes   = 2
		formatBytes   = 16
		headerBytes   = 44
	)
	le := binary.LittleEndian
	dataBytes := uint32(sampleBytes * len(sound.Samples))
	wav := make([]byte, 0, headerBytes+dataBytes)
	wav = le.AppendUint32(append(wav, "RIFF"...), headerBytes-8+dataBytes)
	wav = le.AppendUint32(append(wav, "WAVEfmt "...), formatBytes)
	wav = le.AppendUint16(le.AppendUint16(wav, pcm), channels)
	wav = le.AppendUint32(le.AppendUint32(wav, client.SampleRate), client.SampleRate*sampleBytes)
	wav = le.AppendUint16(le.AppendUint16(wav, sampleBytes), 8*sampleBytes)
	wav = le.AppendUint32(append(wav, "data"...), dataBytes)
	return binary.Append(wav, le, sound.Samples)
}

// drawWaveform shows a sound: each column spans the lowest and highest sample of its share of the time.
func (l *Library) drawWaveform(id int) (*client.Image, error) {
	const (
		width, height = 256, 128
		gold          = client.Color(0x62A9) | client.Opaque
	)
	sound, err := l.Client.Sound(id)
	if err != nil {
		return nil, err
	}
	rowOf := func(sample int16) int { return (0x7FFF - int(sample)) * height >> 16 }
	picture := client.NewImage(width, height)
	for x := range width {
		top, bottom := height/2, height/2
		count := len(sound.Samples)
		if column := sound.Samples[x*count/width : (x+1)*count/width]; len(column) > 0 {
			top, bottom = rowOf(slices.Max(column)), rowOf(slices.Min(column))
		}
		for y := top; y <= bottom; y++ {
			picture.Row(y)[x] = gold
		}
	}
	return picture, nil
}

func (l *Library) describeSound(record *Record) error {
	sound, err := l.Client.Sound(record.ID)
	if IsDamaged(err) {
		return nil // the waveform fails for the same reason, which the record then gives
	}
	if err != nil {
		return err
	}
	record.Seconds = new(sound.Duration().Seconds())
	if source, _ := l.Client.SoundSource(record.ID); source != record.ID {
		record.ShownAs = &source
	}
	return nil
}
