// Package radar draws a facet in the client's radar colours, as square tiles for a map that pans and zooms.
package radar

import (
	"context"
	"errors"
	"image"

	"artificers-scrollwork/internal/client"
)

// TileSize is the width and height of a tile, in pixels.
const TileSize = 256

// Ground is the source of a facet's land and statics. *client.Map implements it.
type Ground interface {
	Land(blockX, blockY int) (client.LandBlock, error)
	Statics(blockX, blockY int) ([]client.StaticTile, error)
}

// Draw returns the tile at a column and row. Each pixel stands for 2^level game
// tiles each way, and takes the colour of the highest thing on the first of them.
// Ground that is off the map or damaged is left transparent. It fails only when ctx ends.
func Draw(ctx context.Context, ground Ground, colors client.RadarColors, level, column, row int) (*image.NRGBA, error) {
	tile := image.NewNRGBA(image.Rect(0, 0, TileSize, TileSize))
	step, span := 1<<level, TileSize<<level
	stride := max(step, client.BlockSize)
	// Go column by column, because that is the order of the blocks in the files.
	for x := 0; x < span; x += stride {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for y := 0; y < span; y += stride {
			block, err := blockColors(ground, colors, (column*span+x)/client.BlockSize, (row*span+y)/client.BlockSize)
			if errors.Is(err, client.ErrAbsent) {
				break
			}
			if err != nil {
				continue
			}
			for dy := 0; dy < client.BlockSize; dy += step {
				for dx := 0; dx < client.BlockSize; dx += step {
					pixel := block[dy*client.BlockSize+dx].NRGBA()
					pixel.A = 0xFF // black is a colour here
					tile.SetNRGBA((x+dx)>>level, (y+dy)>>level, pixel)
				}
			}
		}
	}
	return tile, nil
}

// colorBlock has a colour for each tile of a map block, by rows.
type colorBlock [client.BlockSize * client.BlockSize]client.Color

func blockColors(ground Ground, colors client.RadarColors, blockX, blockY int) (block colorBlock, err error) {
	land, err := ground.Land(blockX, blockY)
	if err != nil {
		return block, err
	}
	for i, cell := range land {
		block[i] = colors.Land(int(cell.ID))
	}
	statics, _ := ground.Statics(blockX, blockY) // bare ground is better than a hole
	for _, item := range statics {
		// The land's own height keeps track of the highest thing so far.
		if i := int(item.Y)*client.BlockSize + int(item.X); item.Z >= land[i].Z {
			block[i] = colors.Item(int(item.ID))
			land[i].Z = item.Z
		}
	}
	return block, nil
}
