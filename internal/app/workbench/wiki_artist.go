package workbench

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"

	"artificers-scrollwork/internal/analysis/wiki"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
	"artificers-scrollwork/internal/client/radar"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// maxMapPixels is the longest side of a facet's picture.
const maxMapPixels = 2048

// artist draws a wiki's pictures from the client's files. What is absent or damaged gets none.
type artist struct {
	in      inputs
	runs    *Runs
	radar   *Radar
	library *asset.Library
}

func (a *artist) Version() string {
	maps, _ := a.radar.mapDefinitions() // without them, no map is drawn
	return fmt.Sprint(a.library.Version, maps)
}

func encodeSprite(sprite asset.Sprite, err error) []byte {
	if err != nil || sprite.Image == nil || sprite.Width == 0 {
		return nil
	}
	return asset.EncodePNG(sprite.Image)
}

func (a *artist) Item(art, hue int) []byte { return encodeSprite(a.library.ItemSprite(art, hue, 1)) }

func (a *artist) Mobile(ctx context.Context, entry *wiki.Entry) []byte {
	outfit, facing := asset.Outfit{Body: entry.Art, Hue: entry.Hue}, client.FacingViewer+1
	if body, err := a.library.Client.Body(entry.Art); err == nil && body.Type == client.Human {
		facing = client.FacingViewer
		a.dress(ctx, entry.Class, &outfit)
	}
	return encodeSprite(a.library.MobileSprite(outfit, facing))
}

// dress makes one of a class, to see what it wears. If that fails, the outfit stays as it is.
func (a *artist) dress(ctx context.Context, class string, outfit *asset.Outfit) {
	options := sim.Options{Class: class, Dice: sim.SeededDice(1), SkipStatics: true}
	_, _ = a.runs.at(a.in).Run(ctx, options, func(r *sim.Run) error {
		made, _ := r.Ask(dialect.NewObject, r.Class)
		look, _ := r.Ask(dialect.Dress, made)
		if look.IsNothing() {
			return nil
		}
		*outfit = asset.Outfit{
			Body: look.At(0).Int(), Hue: look.At(1).Int(), Female: look.At(2).Bool(),
			Worn: map[asset.Layer]asset.Worn{},
		}
		for _, worn := range look.At(3).Rows() {
			outfit.Worn[asset.Layer(worn.At(0).Int())] = asset.Worn{ItemID: worn.At(1).Int(), Hue: worn.At(2).Int()}
		}
		return nil
	})
}

func (a *artist) Ground(facet string) (width, height int, drawMap func(context.Context) []byte) {
	ground, err := a.radar.ground(facet)
	if err != nil {
		return 0, 0, nil
	}
	return ground.Width, ground.Height, ground.drawWhole
}

func (g *facetGround) drawWhole(ctx context.Context) []byte {
	level := 0
	for max(g.Width, g.Height)>>level > maxMapPixels {
		level++
	}
	whole := image.NewNRGBA(image.Rect(0, 0, max(g.Width>>level, 1), max(g.Height>>level, 1)))
	for x := 0; x < whole.Rect.Dx(); x += radar.TileSize {
		for y := 0; y < whole.Rect.Dy(); y += radar.TileSize {
			tile, err := radar.Draw(ctx, g, g.colors, level, x/radar.TileSize, y/radar.TileSize)
			if err != nil {
				return nil
			}
			draw.Draw(whole, tile.Rect.Add(image.Pt(x, y)), tile, image.Point{}, draw.Src)
		}
	}
	var data bytes.Buffer
	_ = png.Encode(&data, whole) // a buffer takes any image that is not empty
	return data.Bytes()
}
