package asset

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"artificers-scrollwork/internal/client"
)

// FirstASCIIFont is the id of the first font of fonts.mul. The Unicode fonts have their own numbers.
const FirstASCIIFont = 100

const (
	specimenWidth = 420
	lineGap       = 3
	maxSampleText = 2000
	specimenText  = "The quick brown fox jumps over the lazy dog.\n" +
		"ABCDEFGHIJKLMNOPQRSTUVWXYZ\nabcdefghijklmnopqrstuvwxyz\n" +
		"0123456789 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\nÀÄÇÉÑÖÜ àäçéñöüß"
)

// ink is white, which a hue turns into its brightest colour.
const ink = client.Opaque | 0x7FFF

func fontName(id int) string {
	if id >= FirstASCIIFont {
		return fmt.Sprintf("ASCII font %d", id-FirstASCIIFont)
	}
	return fmt.Sprintf("Unicode font %d", id)
}

// letter is a character ready to draw: its picture, where that goes from the pen, and how far the pen moves.
type letter struct {
	picture *client.Image
	offset  image.Point
	advance int
}

// typeface gives the letters of either kind of font. A missing glyph is the zero letter.
type typeface func(r rune) letter

func (l *Library) typeface(id int) (typeface, error) {
	if id < FirstASCIIFont {
		font, err := l.Client.UnicodeFont(id)
		return func(r rune) letter { return unicodeLetter(font, r) }, err
	}
	fonts, err := l.Client.ASCIIFonts()
	if err != nil {
		return nil, err
	}
	if id-FirstASCIIFont >= len(fonts) {
		return nil, absent(Font, id)
	}
	return func(r rune) letter {
		glyph, ok := fonts[id-FirstASCIIFont].Glyph(r)
		if !ok {
			return letter{}
		}
		return letter{glyph, image.Pt(0, -glyph.Height), glyph.Width} // they share a baseline
	}, nil
}

func unicodeLetter(font *client.UnicodeFont, r rune) letter {
	if r == ' ' {
		return letter{advance: client.SpaceAdvance}
	}
	glyph, ok := font.Glyph(r)
	if !ok {
		return letter{}
	}
	picture := client.NewImage(glyph.Width, glyph.Height)
	for i := range picture.Pix {
		if glyph.IsSet(i%glyph.Width, i/glyph.Width) {
			picture.Pix[i] = ink
		}
	}
	return letter{picture, image.Pt(glyph.XOffset, glyph.YOffset), glyph.Advance()}
}

func (l *Library) drawSpecimen(font int, text string) (*client.Image, error) {
	face, err := l.typeface(font)
	if err != nil {
		return nil, err
	}
	return face.draw(cmp.Or(text, specimenText), fontName(font))
}

// drawCliloc draws a text in the font that gumps use.
func (l *Library) drawCliloc(r Request) (*client.Image, error) {
	text, err := l.ClilocText(r.Language, r.ID, r.Text)
	if err != nil {
		return nil, err
	}
	face, err := l.typeface(1)
	if err != nil {
		face, err = l.typeface(0)
		if err != nil {
			return nil, err
		}
	}
	return face.draw(text, fmt.Sprintf("cliloc %d", r.ID))
}

// ClilocText returns a text, with its placeholders filled if there are arguments.
func (l *Library) ClilocText(language string, number int, arguments string) (string, error) {
	table, err := l.Client.Clilocs(language)
	if err != nil {
		return "", err
	}
	text, ok := table.Text(number)
	switch {
	case !ok:
		return "", absent(Cliloc, number)
	case arguments != "":
		return table.Format(number, arguments), nil
	}
	return text, nil
}

// draw draws plain text, wrapped between words.
func (face typeface) draw(text, what string) (*client.Image, error) {
	runes := []rune(text)
	lines := face.wrap(string(runes[:min(len(runes), maxSampleText)]))
	var box image.Rectangle // the union of all lines, each drawn at the same position
	for _, line := range lines {
		for _, letter := range line {
			box = box.Union(letter.picture.Bounds().Add(letter.offset))
		}
	}
	if box.Empty() {
		return nil, fmt.Errorf("a glyph to draw %s with is %w", what, client.ErrAbsent)
	}
	pitch := box.Dy() + lineGap
	canvas, err := newCanvas(image.Rect(0, 0, box.Dx(), len(lines)*pitch-lineGap), what)
	if err != nil {
		return nil, err
	}
	for row, line := range lines {
		for _, letter := range line {
			at := letter.offset.Sub(box.Min)
			canvas.Draw(letter.picture, at.X, at.Y+row*pitch)
		}
	}
	return canvas, nil
}

// wrap returns the visible letters of each line, with offsets that count from the line's start.
func (face typeface) wrap(text string) (lines [][]letter) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, nil)
		pen := 0
		for word := range strings.SplitAfterSeq(paragraph, " ") {
			var letters []letter
			width := 0
			for _, r := range word {
				letters = append(letters, face(r))
				width += letters[len(letters)-1].advance
			}
			if pen > 0 && pen+width > specimenWidth {
				lines = append(lines, nil)
				pen = 0
			}
			for _, letter := range letters {
				if pen > specimenWidth {
					lines = append(lines, nil)
					pen = 0
				}
				letter.offset.X += pen
				pen += letter.advance
				if letter.picture != nil {
					lines[len(lines)-1] = append(lines[len(lines)-1], letter)
				}
			}
		}
	}
	return lines
}
