package clienttest

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// The sizes of a current client.
const (
	FullLandCount   = 5000
	FullStaticCount = 61000
	FullBodyCount   = 1150
	FullClilocCount = 110000
)

// Sprite returns a seeded picture that compresses about as well as game art: an oval of grainy shading.
func Sprite(seed, width, height, colours int) *client.Image {
	m := client.NewImage(width, height)
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	for i := range m.Pix {
		x, y := 2*float64(i%width)/float64(width)-1, 2*float64(i/width)/float64(height)-1
		if x*x+y*y < 1 {
			shade := (int((x+y+2)*float64(colours)/4) + random.IntN(colours/4)) % colours
			m.Pix[i] = client.Color(1+(seed+shade*37)%0x7FFF) | client.Opaque
		}
	}
	return m
}

// Texts returns as many clilocs as a current client has. As there, about half are empty.
func Texts() map[int]string {
	words := strings.Fields(`you the a cannot must of your item magic sword dragon ~1_NAME~ gold house guild target
		is not that here`)
	texts := map[int]string{}
	random := rand.New(rand.NewPCG(2, 3))
	for i := range FullClilocCount {
		sentence := make([]string, i%2*random.IntN(32))
		for w := range sentence {
			sentence[w] = words[random.IntN(len(words))]
		}
		texts[1000000+i] = strings.Join(sentence, " ")
	}
	return texts
}

// FullSize writes a client with the counts and picture sizes of a current one, and returns its folder.
// Its index lists every action of every body. They share their frames, in a sparse file of 2 GB.
func FullSize(tb testing.TB) string {
	const variety = 500
	content := &write.Content{
		UOP: true, Land: map[int]*client.Image{}, Statics: map[int]*client.Image{}, Gumps: map[int]*client.Image{},
		ItemTiles: map[int]client.ItemTile{}, Hues: make([]client.Hue, 3000),
		Clilocs:      map[string]map[int]string{"enu": Texts()},
		UnicodeFonts: Sample().UnicodeFonts, Extra: fullAnimations(),
	}
	for id := range FullStaticCount {
		content.ItemTiles[id] = client.ItemTile{Name: fmt.Sprintf("item %d", id)}
		content.Statics[id] = content.Statics[id%variety]
		if id < variety {
			content.Statics[id] = Sprite(id, 30+id%40, 30+id%100, 100+id%4*80)
			content.Land[id] = land(id)
		}
		if id < FullLandCount {
			content.Land[id], content.Gumps[id] = content.Land[id%variety], content.Statics[id]
		}
	}
	dir := tb.TempDir()
	if err := Save(content, dir); err != nil {
		tb.Fatal(err)
	}
	if err := os.Truncate(filepath.Join(dir, "anim.mul"), 2e9); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func fullAnimations() map[string][]byte {
	var action write.Action
	for i := range 6 {
		action[0] = append(action[0], client.Frame{Image: Sprite(i, 60, 80, 200), CenterX: 30})
	}
	one := write.Content{Bodies: map[int]write.Body{0: {Actions: map[int]write.Action{0: action}}}}
	files := Must(one.Files())
	record := binary.LittleEndian.AppendUint32(make([]byte, 4), uint32(len(files["anim.mul"])))
	record = append(record, 0, 0, 0, 0)
	files["anim.idx"] = slices.Repeat(record, client.PeopleGroup.FirstRecord(FullBodyCount))
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return !strings.HasPrefix(name, "anim.") })
	return files
}

// ReportPeakMemory samples the memory that the process holds, from now until the returned function
// is called, which reports the most as "peak-MB".
func ReportPeakMemory(b *testing.B) (report func()) {
	runtime.GC() // pools let go of their contents only at the second collection
	debug.FreeOSMemory()
	stop, peak := make(chan struct{}), make(chan uint64)
	go func() {
		samples := []metrics.Sample{
			{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"},
		}
		var most uint64
		for {
			metrics.Read(samples)
			most = max(most, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-stop:
				peak <- most
				return
			case <-time.After(2 * time.Millisecond):
			}
		}
	}()
	return func() {
		close(stop)
		b.ReportMetric(float64(<-peak)/1e6, "peak-MB")
	}
}
