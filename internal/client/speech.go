package client

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
)

// maxKeywords is the most keywords that a server accepts with one line of speech.
const maxKeywords = 50

// Speech has the phrases by which a client recognises keywords. In a phrase, * stands for any text.
type Speech []phrase

type phrase struct {
	keyword int
	pattern string
}

// commonSpeech stands in for speech.mul: the English phrases of banks, vendors, guards, stables, pets and houses.
var commonSpeech = Speech{
	{0x00, "*withdraw*"}, {0x01, "*balance*"}, {0x02, "*bank*"}, {0x03, "*check*"}, {0x04, "*join*"},
	{0x05, "*resign*"}, {0x07, "*guards*"}, {0x08, "*stable*"}, {0x09, "*claim*"},
	{0x23, "*i wish to lock this down*"}, {0x24, "*i wish to release this*"}, {0x25, "*i wish to secure this*"},
	{0x26, "*i wish to unsecure this*"}, {0x32, "*i must consider my sins*"}, {0x33, "*remove thyself*"},
	{0x34, "*i ban thee*"}, {0x3C, "*vendor buy*"}, {0x6C, "*train*"}, {0x9E, "*time*"}, {0x14D, "*vendor sell*"},
	{0x155, "*come"}, {0x15A, "*follow"}, {0x15C, "*guard"}, {0x15D, "*kill"}, {0x15E, "*attack"}, {0x161, "*stop"},
	{0x163, "*follow me"}, {0x164, "all come"}, {0x165, "all follow"}, {0x166, "all guard"}, {0x167, "all stop"},
	{0x168, "all kill"}, {0x169, "all attack"}, {0x16B, "all guard me"}, {0x16C, "all follow me"},
	{0x16D, "*release"}, {0x16E, "*transfer"}, {0x16F, "*stay"}, {0x170, "all stay"},
	{0x171, "*buy*"}, {0x177, "*sell*"},
}

// Speech reads speech.mul. Without that file, or a client, it returns the most common phrases.
func (c *Client) Speech() Speech {
	if c == nil {
		return commonSpeech
	}
	data, err := c.ReadFile("speech.mul")
	if err != nil {
		return commonSpeech
	}
	return parseSpeech(data)
}

// parseSpeech reads records of a keyword, a length and that many bytes of UTF-8, up to the first that is cut short.
func parseSpeech(data []byte) (speech Speech) {
	const header = 4
	for len(data) >= header {
		end := header + int(binary.BigEndian.Uint16(data[2:]))
		if end > len(data) {
			break
		}
		pattern := strings.ToLower(strings.TrimRight(string(data[header:end]), "\x00"))
		speech = append(speech, phrase{int(binary.BigEndian.Uint16(data)), pattern})
		data = data[end:]
	}
	return speech
}

// Keywords returns those of a line of speech, in order.
func (s Speech) Keywords(text string) (keywords []int) {
	text = strings.ToLower(strings.TrimSpace(text))
	for _, each := range s {
		if each.matches(text) {
			keywords = append(keywords, each.keyword)
		}
	}
	slices.Sort(keywords)
	keywords = slices.Compact(keywords)
	return keywords[:min(len(keywords), maxKeywords)]
}

// matches reports whether a text has a part of the phrase as whole words, and at each end where that has no star.
func (p phrase) matches(text string) bool {
	for part := range strings.SplitSeq(p.pattern, "*") {
		startsWell := strings.HasPrefix(p.pattern, "*") || strings.HasPrefix(text, part)
		endsWell := strings.HasSuffix(p.pattern, "*") || strings.HasSuffix(text, part)
		if part != "" && startsWell && endsWell && strings.Contains(spaced(text), spaced(part)) {
			return true
		}
	}
	return false
}

// spaced leaves only the words of a text, with a space on each side of each.
func spaced(text string) string {
	return " " + strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), " ") + " "
}
