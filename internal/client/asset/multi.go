package asset

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"artificers-scrollwork/internal/client"
)

// maxMultiWork bounds the pixels of all parts of one multi together.
const maxMultiWork = 128 << 20

type placedPart struct {
	art         *client.Image
	at          image.Point
	row, height int // the order of drawing: far to near, then low to high
}

// isDrawn follows the game: hidden parts stand for things that the server adds, but a hidden first
// part, such as a boat's mast, is drawn as the multi's own item unless it is a placeholder.
func isDrawn(index int, part client.MultiPart) bool {
	const lastPlaceholder = 2
	return part.Visible || index == 0 && part.Item > lastPlaceholder
}

// drawMulti assembles a multi. A part whose art is absent or damaged is left out.
func (l *Library) drawMulti(id, levels int) (*client.Image, error) {
	parts, err := l.Client.Multi(id)
	if err != nil {
		return nil, err
	}
	var placed []placedPart
	var area image.Rectangle
	floor := extentOf(parts).MinZ
	work := 0
	for i, part := range parts {
		if !isDrawn(i, part) || levels > 0 && part.Z-floor >= levels {
			continue
		}
		art, err := l.Client.Static(part.Item)
		if err != nil {
			continue
		}
		work += len(art.Pix)
		if work > maxMultiWork {
			return nil, fmt.Errorf("the parts of multi %d are %w of %d pixels in all", id, errTooLarge, maxMultiWork)
		}
		p := l.place(part, art)
		placed = append(placed, p)
		area = area.Union(art.Bounds().Add(p.at))
	}
	if len(placed) == 0 {
		return nil, fmt.Errorf("the art of the parts of multi %d is %w", id, client.ErrAbsent)
	}
	canvas, err := newCanvas(area, fmt.Sprintf("multi %d", id))
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(placed, func(a, b placedPart) int { return cmp.Or(a.row-b.row, a.height-b.height) })
	for _, p := range placed {
		canvas.Draw(p.art, p.at.X-area.Min.X, p.at.Y-area.Min.Y)
	}
	return canvas, nil
}

func (l *Library) place(part client.MultiPart, art *client.Image) placedPart {
	const halfTile, pixelsPerZ = client.LandSize / 2, 4
	p := placedPart{art: art, row: part.X + part.Y, height: part.Z}
	p.at = image.Pt((part.X-part.Y)*halfTile-art.Width/2, p.row*halfTile-part.Z*pixelsPerZ-art.Height)
	// On one tile at one height, a floor goes under what stands on it.
	tiles, _ := l.Client.TileData()
	if tiles.Item(part.Item).Flags.Has(client.FlagBackground) {
		p.height--
	}
	if tiles.Item(part.Item).Height > 0 {
		p.height++
	}
	return p
}

// Extent is the box that a multi's parts lie in, in tiles and units of height.
type Extent struct {
	MinX int `json:"minX"`
	MinY int `json:"minY"`
	MinZ int `json:"minZ"`
	MaxX int `json:"maxX"`
	MaxY int `json:"maxY"`
	MaxZ int `json:"maxZ"`
}

func extentOf(parts []client.MultiPart) (e Extent) {
	for i, p := range parts {
		if i == 0 {
			e = Extent{p.X, p.Y, p.Z, p.X, p.Y, p.Z}
		}
		e.MinX, e.MinY, e.MinZ = min(e.MinX, p.X), min(e.MinY, p.Y), min(e.MinZ, p.Z)
		e.MaxX, e.MaxY, e.MaxZ = max(e.MaxX, p.X), max(e.MaxY, p.Y), max(e.MaxZ, p.Z)
	}
	return e
}
