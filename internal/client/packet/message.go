package packet

import "encoding/binary"

// Message is speech, a label or a line in the journal. It has either Text or a Cliloc number.
type Message struct {
	Serial                   Serial // of the speaker; all ones for the system
	Graphic, Kind, Hue, Font int
	Name, Text               string
	Cliloc                   int
	Args                     string
	Affix                    string // goes after the cliloc's text, or before it if IsPrefix
	IsPrefix                 bool
}

// Tooltip is the property list of an item or mobile.
type Tooltip struct {
	Serial Serial
	Lines  []TooltipLine
}

// TooltipLine is a cliloc number, and its arguments with tabs between them.
type TooltipLine struct {
	Cliloc int
	Args   string
}

// Prompt asks for a line of text.
type Prompt struct {
	Serial  Serial
	ID      uint32
	IsASCII bool
}

const nameSize = 30

func readSpeaker(r *reader) Message {
	return Message{Serial: r.u32(), Graphic: r.i16(), Kind: r.u8(), Hue: r.u16(), Font: r.u16()}
}

func readASCIIMessage(r *reader) Packet {
	m := readSpeaker(r)
	m.Name = r.ascii(nameSize)
	m.Text = r.asciiToZero()
	return m
}

func readUnicodeMessage(r *reader) Packet {
	m := readSpeaker(r)
	r.skip(4) // the language
	m.Name = r.ascii(nameSize)
	m.Text = r.lastUnicode(binary.BigEndian)
	return m
}

func readLocalizedMessage(r *reader) Packet {
	m := readSpeaker(r)
	m.Cliloc = r.i32()
	m.Name = r.ascii(nameSize)
	m.Args = r.lastUnicode(binary.LittleEndian)
	return m
}

func readAffixMessage(r *reader) Packet {
	m := readSpeaker(r)
	m.Cliloc = r.i32()
	m.IsPrefix = r.u8()&1 != 0
	m.Name = r.ascii(nameSize)
	m.Affix = r.asciiToZero()
	m.Args = r.lastUnicode(binary.BigEndian)
	return m
}

func readTooltip(r *reader) Packet {
	r.skip(2)
	tooltip := Tooltip{Serial: r.u32()}
	r.skip(6) // two zeros and a hash
	for cliloc := r.i32(); cliloc != 0; cliloc = r.i32() {
		args := r.unicode(r.u16()/2, binary.LittleEndian)
		tooltip.Lines = append(tooltip.Lines, TooltipLine{Cliloc: cliloc, Args: args})
	}
	return tooltip
}

func readPrompt(r *reader) Packet { return Prompt{Serial: r.u32(), ID: r.u32()} }

func readASCIIPrompt(r *reader) Packet { return Prompt{Serial: r.u32(), ID: r.u32(), IsASCII: true} }
