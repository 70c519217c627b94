package check

import (
	"testing"
	"testing/fstest"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
	"artificers-scrollwork/internal/shard/shardtest"
)

// testClient has one or two ids of each kind.
func testClient(t testing.TB) *client.Client {
	square := client.NewImage(20, 20)
	for i := range square.Pix {
		square.Pix[i] = clienttest.RGB(200, 200, 200)
	}
	frames := []client.Frame{{Image: square}}
	content := write.Content{
		Statics: map[int]*client.Image{0x0EED: square},
		Gumps:   map[int]*client.Image{0x0FA5: square},
		Hues:    make([]client.Hue, 8),
		Bodies:  map[int]write.Body{400: {Actions: map[int]write.Action{4: {frames, frames, frames, frames, frames}}}},
		Clilocs: map[string]map[int]string{"enu": {1000001: "Hail", 1000002: "~1_WHO~ pays ~2_GOLD~"}},
	}
	files, err := content.Files()
	shardtest.Must(t, err)
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	c, err := client.OpenFS(folder)
	shardtest.Must(t, err)
	return c
}
