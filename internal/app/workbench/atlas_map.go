package workbench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/lru"
	"artificers-scrollwork/internal/client/radar"
)

// radarCacheBytes holds every zoomed-out tile of a full set of maps. Those are the slow ones to draw.
const radarCacheBytes = 32 << 20

var (
	atlasMaps  Slot[[]atlas.MapDefinition]
	radarTiles = lru.New[radarTileKey, []byte](radarCacheBytes)
)

type radarTileKey struct {
	version            string
	level, column, row int
}

// AtlasFacet is a facet, with what its map is drawn on.
type AtlasFacet struct {
	atlas.FacetSummary
	Radar   string `json:"radar" doc:"Changes with the radar tiles; empty when there are none"`
	NoRadar string `json:"noRadar" doc:"Why there are no radar tiles"`
}

// facetGround is the client's map of one facet.
type facetGround struct {
	*client.Map
	colors  client.RadarColors
	version string
}

// AtlasFacets lists the atlas's facets. One that has ground in the client takes that ground's size.
func (s *Session) AtlasFacets(ctx context.Context) ([]AtlasFacet, error) {
	a, err := s.Atlas(ctx)
	if err != nil {
		return nil, err
	}
	facets := []AtlasFacet{}
	for _, summary := range a.FacetSummaries() {
		facet := AtlasFacet{FacetSummary: summary}
		if ground, err := s.facetGround(summary.Name); err != nil {
			facet.NoRadar = err.Error()
		} else {
			facet.Radar, facet.Width, facet.Height = ground.version, ground.Width, ground.Height
		}
		facets = append(facets, facet)
	}
	return facets, nil
}

// facetGround opens the map file that the shard's scripts register for a facet.
func (s *Session) facetGround(facet string) (*facetGround, error) {
	c, err := s.Client()
	if err != nil {
		return nil, err
	}
	if c == nil {
		return nil, errors.New("no client folder is chosen")
	}
	definitions, err := atlasMaps.Get(s, atlas.SourceOf(s.Shard).Maps)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(definitions, func(d atlas.MapDefinition) bool { return strings.EqualFold(d.Name, facet) })
	if i < 0 {
		return nil, fmt.Errorf("no RegisterMap call in the scripts names %s", facet)
	}
	definition := definitions[i]
	ground, err := c.Map(definition.FileIndex)
	if err != nil {
		return nil, err
	}
	if definition.Width > 0 && definition.Height > 0 {
		ground = ground.WithSize(definition.Width, definition.Height)
	}
	colors, err := c.RadarColors()
	if err != nil {
		return nil, err
	}
	version := fmt.Sprintf("%s-%d-%dx%d", c.Fingerprint(), definition.FileIndex, ground.Width, ground.Height)
	return &facetGround{ground, colors, version}, nil
}

// RadarTile returns a tile of a facet's ground as a PNG; see radar.Draw. Blocks that cannot be read are left blank.
func (s *Session) RadarTile(ctx context.Context, facet string, level, column, row int) ([]byte, error) {
	ground, err := s.facetGround(facet)
	if err != nil {
		return nil, errs.NotFoundf("%w", err)
	}
	key := radarTileKey{s.ClientDir + ground.version, level, column, row}
	if data, ok := radarTiles.Get(key); ok {
		return data, nil
	}
	tile, err := radar.Draw(ctx, ground, ground.colors, level, column, row)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, tile); err != nil {
		return nil, err
	}
	radarTiles.Put(key, data.Bytes(), data.Cap())
	return data.Bytes(), nil
}
