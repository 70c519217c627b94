package radar

import (
	"context"
	"errors"
	"image/color"
	"testing"

	"artificers-scrollwork/internal/client"
)

const grass, roof, cellar = client.Color(0x03E0), client.Color(0x7C00), client.Color(0x001F)

// meadow is 40 blocks square, with a house at tile (266, 4) and a damaged block at (0, 1).
type meadow struct{}

func (meadow) Land(x, y int) (block client.LandBlock, err error) {
	switch {
	case x >= 40 || y >= 40:
		err = client.ErrAbsent
	case x == 0 && y == 1:
		err = errors.New("damaged")
	}
	return block, err
}

func (meadow) Statics(x, y int) ([]client.StaticTile, error) {
	if x != 33 || y != 0 {
		return nil, nil
	}
	return []client.StaticTile{{ID: 0, X: 2, Y: 4, Z: 20}, {ID: 1, X: 2, Y: 4, Z: 5}, {ID: 1, X: 3, Y: 4, Z: -10}}, nil
}

func TestDraw(t *testing.T) {
	colors := make(client.RadarColors, client.LandCount+2)
	colors[0], colors[client.LandCount], colors[client.LandCount+1] = grass, roof, cellar
	for _, c := range []struct {
		why                 string
		level, column, x, y int
		want                color.NRGBA
	}{
		{"bare ground", 0, 0, 0, 0, grass.NRGBA()},
		{"the highest item", 0, 1, 10, 4, roof.NRGBA()},
		{"an item under the ground", 0, 1, 11, 4, grass.NRGBA()},
		{"half the scale", 1, 0, 133, 2, roof.NRGBA()},
		{"a damaged block", 0, 0, 0, 8, color.NRGBA{}},
		{"the block after it", 0, 0, 0, 16, grass.NRGBA()},
		{"the last ground, from afar", 5, 0, 9, 9, grass.NRGBA()},
		{"off the map", 5, 0, 10, 9, color.NRGBA{}},
	} {
		tile, err := Draw(t.Context(), meadow{}, colors, c.level, c.column, 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := tile.NRGBAAt(c.x, c.y); got != c.want {
			t.Errorf("%s: got %v, want %v", c.why, got, c.want)
		}
	}
}

func TestDrawStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Draw(ctx, meadow{}, nil, 0, 0, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
