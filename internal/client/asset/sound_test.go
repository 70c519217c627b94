package asset

import (
	"errors"
	"testing"
	"testing/fstest"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

func TestASoundAsWAVAndRecord(t *testing.T) {
	for _, isUOP := range []bool{false, true} {
		content := write.Content{
			UOP:    isUOP,
			Sounds: map[int]client.Sound{7: {Name: "drip.wav", Samples: []int16{0x7FFF, -0x8000}}},
			Extra:  map[string][]byte{"Sound.def": []byte("8 {7} 0")},
		}
		folder := fstest.MapFS{}
		for name, data := range clienttest.Must(content.Files()) {
			folder[name] = &fstest.MapFile{Data: data}
		}
		library := New(clienttest.Must(client.OpenFS(folder)))

		const want = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x22\x56\x00\x00\x44\xAC\x00\x00" +
			"\x02\x00\x10\x00data\x04\x00\x00\x00\xFF\x7F\x00\x80"
		if got := string(clienttest.Must(library.WAV(7))); got != want {
			t.Errorf("the WAV file is %q", got)
		}
		record := clienttest.Must(library.Record(NewRequest(Sound, 8)))
		if record.Name != "drip.wav" || *record.ShownAs != 7 || record.CSharp != "from.PlaySound(0x8);" {
			t.Errorf("the record is %+v", record)
		}
		waveform := clienttest.Must(library.Picture(NewRequest(Sound, 7)))
		if waveform.Row(0)[127] == 0 || waveform.Row(127)[255] == 0 {
			t.Error("the waveform does not reach the extremes")
		}
		if _, err := library.WAV(9); !errors.Is(err, client.ErrAbsent) {
			t.Errorf("an absent sound gave %v", err)
		}
	}
}
