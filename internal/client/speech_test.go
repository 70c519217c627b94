package client

import (
	"slices"
	"testing"
)

const speechFixture = "\x00\x02\x00\x06*Bank*" + "\x01\x64\x00\x08all come" + "\x01\x55\x00\x05*come" +
	"\x00\x09\x00\x20cut"

func TestSpeechKeywords(t *testing.T) {
	for text, want := range map[string][]int{
		"BANK, please": {2}, "banker": nil, "all come": {0x155, 0x164}, "Rex come": {0x155},
		"come here": nil, "cut": nil,
	} {
		if got := parseSpeech([]byte(speechFixture)).Keywords(text); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", text, got, want)
		}
	}
}

func FuzzSpeech(f *testing.F) {
	f.Add([]byte(speechFixture), "bank")
	f.Fuzz(func(t *testing.T, data []byte, text string) {
		if got := parseSpeech(data).Keywords(text); len(got) > maxKeywords {
			t.Errorf("%d keywords", len(got))
		}
	})
}
