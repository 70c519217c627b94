package asset

import (
	"image"
	"slices"
	"strings"

	"artificers-scrollwork/internal/client"
)

// Sprite is a picture of something in the game, without its transparent margins.
type Sprite struct {
	*client.Image
	// Offset is where the picture lies in the whole art, by whose corner a container or a gump places it.
	Offset image.Point
	// Foot is the pixel of the picture that lies on the middle of a tile.
	Foot image.Point
}

// Trim makes a sprite of art that stands on a pixel. The sprite of blank art is empty.
func Trim(art *client.Image, foot image.Point) Sprite {
	var used image.Rectangle
	for i, pixel := range art.Pix {
		if pixel != 0 {
			x, y := i%art.Width, i/art.Width
			used = used.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	trimmed := client.NewImage(used.Dx(), used.Dy())
	trimmed.Draw(art, -used.Min.X, -used.Min.Y)
	return Sprite{Image: trimmed, Offset: used.Min, Foot: foot.Sub(used.Min)}
}

// corpseArt is the item id of a corpse, whose amount is the body that died.
const corpseArt = 0x2006

// coinArts are each followed by the art of a few coins, and of a heap.
var coinArts = []int{0xEEA, 0xEED, 0xEF0}

// ItemSprite draws an item as the game does.
func (l *Library) ItemSprite(id, hue, amount int) (Sprite, error) {
	const fewCoins = 5
	switch {
	case id == corpseArt:
		if corpse, ok := l.corpseSprite(amount, hue); ok {
			return corpse, nil
		}
	case slices.Contains(coinArts, id) && amount > fewCoins:
		id += 2
	case slices.Contains(coinArts, id) && amount > 1:
		id++
	}
	request := NewRequest(Static, id)
	request.Hue = hue
	art, err := l.Picture(request)
	if err != nil {
		return Sprite{}, err
	}
	return Trim(art, image.Pt(art.Width/2, art.Height-client.LandSize/2)), nil
}

// corpseSprite is the last frame of a body's death, if the client has that.
func (l *Library) corpseSprite(id, hue int) (Sprite, bool) {
	body, err := l.Client.Body(id)
	if err != nil {
		return Sprite{}, false
	}
	dying := slices.IndexFunc(body.Actions, func(action int) bool {
		return strings.HasPrefix(body.ActionName(action), "Die")
	})
	if dying < 0 {
		return Sprite{}, false
	}
	frames, err := l.Client.Frames(id, body.Actions[dying], client.FacingViewer+1, client.AllFrames)
	if err != nil {
		return Sprite{}, false
	}
	return stack([]client.Frame{l.hueFrame(frames[len(frames)-1], body, hue, false)}), true
}

// MobileSprite draws a mobile as it stands. A person wears those of its items that the client has animations of.
func (l *Library) MobileSprite(o Outfit, facing client.Facing) (Sprite, error) {
	body, err := l.Client.Body(o.Body)
	if err != nil {
		return Sprite{}, err
	}
	action := body.StandAction()
	frames, err := l.Client.Frames(o.Body, action, facing, 1)
	if err != nil {
		return Sprite{}, err
	}
	parts := []client.Frame{l.hueFrame(frames[0], body, o.Hue, false)}
	if body.Type != client.Human {
		return stack(parts), nil
	}
	tiles, _ := l.Client.TileData()
	for _, layer := range o.order(tiles) {
		worn := o.Worn[layer]
		tile := tiles.Item(worn.ItemID)
		if worn.ItemID == 0 || tile.Animation == 0 || layer == Backpack || o.covers(layer) {
			continue
		}
		garment, err := l.Client.Body(int(tile.Animation))
		if err != nil {
			continue
		}
		frames, err := l.Client.Frames(int(tile.Animation), action, facing, 1)
		if err == nil {
			parts = append(parts, l.hueFrame(frames[0], garment, worn.Hue, tile.Flags.Has(client.FlagPartialHue)))
		}
	}
	return stack(parts), nil
}

func (l *Library) hueFrame(frame client.Frame, body *client.Body, hue int, partial bool) client.Frame {
	if hue == 0 {
		hue = body.Hue
	}
	hues, _ := l.Client.Hues()
	frame.Image = hues.Apply(frame.Image, hue, partial)
	return frame
}

// stack draws frames over each other, on one ground point.
func stack(frames []client.Frame) Sprite {
	var area image.Rectangle
	for _, frame := range frames {
		area = area.Union(frame.Placement())
	}
	canvas, err := newCanvas(area, "a mobile")
	if err != nil {
		return Sprite{Image: client.NewImage(0, 0)}
	}
	for _, frame := range frames {
		at := frame.Placement().Min.Sub(area.Min)
		canvas.Draw(frame.Image, at.X, at.Y)
	}
	return Trim(canvas, area.Min.Mul(-1))
}
