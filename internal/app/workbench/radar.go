package workbench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/lru"
	"artificers-scrollwork/internal/client/radar"
)

// radarCacheBytes holds every zoomed-out tile of a full set of maps. Those are the slow ones to draw.
const radarCacheBytes = 32 << 20

// Radar draws the ground under the atlas, from the client's maps.
type Radar struct {
	atlas  *Atlas
	client *GameClient
	tiles  *lru.Cache[radarTileKey, []byte]

	mu   sync.Mutex
	maps []atlas.MapDefinition // nil until they are read
}

func newRadar(a *Atlas, gameClient *GameClient) *Radar {
	return &Radar{atlas: a, client: gameClient, tiles: lru.New[radarTileKey, []byte](radarCacheBytes)}
}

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

// Facets lists the atlas's facets. One that has ground in the client takes that ground's size.
func (r *Radar) Facets(ctx context.Context) ([]AtlasFacet, error) {
	a, _, err := r.atlas.Updater.Current(ctx)
	if err != nil {
		return nil, err
	}
	facets := []AtlasFacet{}
	for _, summary := range a.FacetSummaries() {
		facet := AtlasFacet{FacetSummary: summary}
		ground, err := r.ground(summary.Name)
		if err != nil {
			facet.NoRadar = err.Error()
		} else {
			facet.Radar = ground.version
			facet.Width, facet.Height = ground.Width, ground.Height
		}
		facets = append(facets, facet)
	}
	return facets, nil
}

// mapDefinitions lists the maps that the scripts register. A failure is not remembered.
func (r *Radar) mapDefinitions() ([]atlas.MapDefinition, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.maps == nil {
		maps, err := atlas.SourceOf(r.atlas.shard).Maps()
		if err != nil {
			return nil, err
		}
		r.maps = orEmpty(maps)
	}
	return r.maps, nil
}

func (r *Radar) forgetMaps() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.maps = nil
}

// ground opens the map file that the shard's scripts register for a facet.
func (r *Radar) ground(facet string) (*facetGround, error) {
	c, err := r.client.Current()
	if err != nil {
		return nil, err
	}
	if c == nil {
		return nil, errors.New("no client folder is chosen")
	}
	definitions, err := r.mapDefinitions()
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

// Tile returns a tile of a facet's ground as a PNG; see radar.Draw. Blocks that cannot be read are left blank.
func (r *Radar) Tile(ctx context.Context, facet string, level, column, row int) ([]byte, error) {
	ground, err := r.ground(facet)
	if err != nil {
		return nil, errs.NotFoundf("%w", err)
	}
	key := radarTileKey{ground.version, level, column, row}
	if data, ok := r.tiles.Get(key); ok {
		return data, nil
	}
	tile, err := radar.Draw(ctx, ground, ground.colors, level, column, row)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&data, tile); err != nil {
		return nil, err
	}
	r.tiles.Put(key, data.Bytes(), data.Cap())
	return data.Bytes(), nil
}
