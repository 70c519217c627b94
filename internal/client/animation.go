package client

import (
	"errors"
	"fmt"
	"image"
	"slices"
)

const (
	paletteSize    = 2 * 256
	endOfFrame     = 0x7FFF7FFF
	frameTableSize = 16
	// maxFrames and maxAnimationPixels bound one direction of one action.
	maxFrames          = 1024
	maxAnimationPixels = 16 << 20
	// minEquipmentFrames is the least number of frames that the game assumes for each direction of UOP equipment.
	minEquipmentFrames = 10
)

var errTooManyFrames = fmt.Errorf("it has more than %d frames", maxFrames)

// Facing is a direction as the server counts them: 0 is north, and on clockwise to 7.
type Facing int

// FacingViewer is the direction in which a mobile looks out of the screen: south-east.
const FacingViewer Facing = 3

// stored returns the direction in the file that shows a facing, and whether it must be mirrored.
func (f Facing) stored() (direction int, mirrored bool) {
	if f < FacingViewer {
		return int(FacingViewer - f), true
	}
	return int(f - FacingViewer), false
}

// Frame is one picture of an animation. It may be empty, with a size of 0 x 0.
type Frame struct {
	*Image
	// The mobile stands on the pixel (CenterX, CenterY + Height) of the picture.
	CenterX, CenterY int
}

// Placement returns the frame's rectangle when the mobile stands on (0, 0).
func (f Frame) Placement() image.Rectangle {
	return f.Bounds().Sub(image.Pt(f.CenterX, f.CenterY+f.Height))
}

// AllFrames is the limit that asks for every frame.
const AllFrames = maxFrames

// Frames decodes the first limit frames of a body's action, unhued and mirrored as the facing needs.
func (c *Client) Frames(body, action int, facing Facing, limit int) ([]Frame, error) {
	b, err := c.Body(body)
	if err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s, action %d, direction %d", entryName("body", body), action, facing)
	if facing < 0 || facing > 7 || !slices.Contains(b.Actions, action) {
		return nil, absent(name)
	}
	direction, mirrored := facing.stored()
	var frames []Frame
	if b.pair != nil {
		frames, err = decodeEntry(b.pair, b.record(action, direction), name, func(p payload) ([]Frame, error) {
			return decodeMULFrames(p.data, limit)
		})
	} else {
		frames, err = c.uopFrames(b, action, direction, limit, name)
	}
	if err != nil {
		return nil, err
	}
	if len(frames) == 0 {
		return nil, absent(name)
	}
	for i := 0; mirrored && i < len(frames); i++ {
		frames[i].Image = frames[i].Mirrored()
		frames[i].CenterX = frames[i].Width - frames[i].CenterX
	}
	return frames, nil
}

func (c *Client) uopFrames(b *Body, action, direction, limit int, name string) (frames []Frame, err error) {
	container, entry := c.findUOPAction(b.ShownAs, action)
	data, err := container.reader.Read(entry)
	if err == nil {
		frames, err = decodeUOPFrames(data, direction, limit, b.Type == Equipment)
	}
	if err != nil {
		return nil, entryError(container.file.name, name, err)
	}
	return frames, nil
}

// frameDecoder decodes the frames of one animation within its budget of pixels.
type frameDecoder struct {
	palette [256]Color
	pixels  int
}

func decodeMULFrames(data []byte, limit int) ([]Frame, error) {
	if len(data) < paletteSize+4 {
		return nil, errShortHeader
	}
	var d frameDecoder
	data = readOpaque(d.palette[:], data)
	count := signed32(data)
	if count < 0 || 4+4*count > len(data) {
		return nil, fmt.Errorf("it claims %d frames in %d bytes", count, len(data))
	}
	if count > maxFrames {
		return nil, errTooManyFrames
	}
	frames := make([]Frame, max(min(count, limit), 0))
	for i := range frames {
		offset := signed32(data[4+4*i:])
		if offset < 4+4*count || offset > len(data) {
			return nil, fmt.Errorf("frame %d lies outside the entry", i)
		}
		var err error
		frames[i], err = d.frame(data[offset:])
		if err != nil {
			return nil, fmt.Errorf("frame %d: %w", i, err)
		}
	}
	return frames, nil
}

// uopFrameOffsets returns where each frame of all five directions starts, with 0 for a gap in their numbers.
func uopFrameOffsets(data []byte) ([]int, error) {
	if len(data) < 40 {
		return nil, errShortHeader
	}
	count, table := signed32(data[32:]), signed32(data[36:])
	if count < 0 || table < 40 || table > len(data) || count > (len(data)-table)/frameTableSize {
		return nil, fmt.Errorf("its table of %d frames lies outside the entry", count)
	}
	var offsets []int
	for i := range count {
		record := table + i*frameTableSize
		number, offset := int(le.Uint16(data[record+2:])), signed32(data[record+12:])
		if number > maxFrames*StoredDirections {
			return nil, errTooManyFrames
		}
		if number < 1 || offset <= 0 || offset > len(data)-record-paletteSize {
			return nil, fmt.Errorf("frame %d lies outside the entry", number)
		}
		offsets = append(offsets, make([]int, max(number-len(offsets), 0))...)
		offsets[number-1] = record + offset
	}
	return offsets, nil
}

func decodeUOPFrames(data []byte, direction, limit int, equipment bool) ([]Frame, error) {
	offsets, err := uopFrameOffsets(data)
	if err != nil {
		return nil, err
	}
	count := (len(offsets) + StoredDirections/2) / StoredDirections
	if equipment {
		count = max(count, minEquipmentFrames)
	}
	var d frameDecoder
	frames := make([]Frame, max(min(count, limit), 0))
	for i := range frames {
		number := direction*count + i
		if number >= len(offsets) || offsets[number] == 0 {
			frames[i].Image = &Image{}
			continue
		}
		stored := data[offsets[number]:]
		for index := range d.palette {
			d.palette[index] = pixel(le.Uint16(stored[2*index:]))
		}
		frames[i], err = d.frame(stored[paletteSize:])
		if err != nil {
			return nil, fmt.Errorf("frame %d: %w", i, err)
		}
	}
	return frames, nil
}

func (d *frameDecoder) frame(data []byte) (Frame, error) {
	if len(data) < 8 {
		return Frame{}, errShortHeader
	}
	picture, err := newCheckedImage(signed16(data[4:]), signed16(data[6:]))
	if errors.Is(err, ErrAbsent) {
		return Frame{Image: &Image{}}, nil
	} else if err != nil {
		return Frame{}, err
	}
	d.pixels += len(picture.Pix)
	if d.pixels > maxAnimationPixels {
		return Frame{}, fmt.Errorf("the frames have more than %d pixels in all", maxAnimationPixels)
	}
	f := Frame{Image: picture, CenterX: signed16(data), CenterY: signed16(data[2:])}
	for data = data[8:]; len(data) >= 4; {
		header := le.Uint32(data)
		if header == endOfFrame {
			return f, nil
		}
		// The shifts sign-extend the two 10-bit coordinates.
		x := int(int32(header)>>22) + f.CenterX
		y := int(int32(header<<10)>>22) + f.CenterY + f.Height
		length := int(header & 0xFFF)
		data = data[4:]
		if length > len(data) {
			break
		}
		if x < 0 || y < 0 || y >= f.Height || x+length > f.Width {
			return Frame{}, errors.New("a run of pixels lies outside the picture")
		}
		run := f.Row(y)[x : x+length]
		for i, index := range data[:length] {
			run[i] = d.palette[index]
		}
		data = data[length:]
	}
	return Frame{}, errors.New("its pixels run past the end of the entry")
}
