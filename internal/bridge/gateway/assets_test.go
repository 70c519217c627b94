package gateway_test

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

// scriptFolder returns a shard that is only one source file.
func scriptFolder(t testing.TB, source string) string {
	dir := t.TempDir()
	bridgetest.Must(t, os.WriteFile(filepath.Join(dir, "Script.cs"), []byte(source), 0o600))
	return dir
}

func savedClient(t *testing.T, content *write.Content) string {
	dir := t.TempDir()
	bridgetest.Must(t, clienttest.Save(content, dir))
	return dir
}

func wantPicture(t *testing.T, g *bridgetest.Gateway, path string, want *client.Image) {
	t.Helper()
	response := g.Do("GET "+path, "")
	if response.Status != http.StatusOK || response.Header.Get("Content-Type") != "image/png" {
		t.Fatalf("%s: %d %s", path, response.Status, response.Body)
	}
	if diff := cmp.Diff(want, clienttest.FromImage(clienttest.Must(png.Decode(bytes.NewReader(response.Body))))); diff != "" {
		t.Errorf("%s (-want +got):\n%s", path, diff)
	}
}

func TestAssetRoutes(t *testing.T) {
	content := clienttest.Sample()
	content.Gumps[12], content.Gumps[50618] = clienttest.Solid(2, 1, 0x4210), clienttest.Solid(1, 1, 0x7C00)
	dir := savedClient(t, content)
	g := bridgetest.Start(t, workbench.Options{Shard: scriptFolder(t, "class A {}"), Client: dir}, gateway.Options{})
	var racesAsked atomic.Int32
	g.Connect(protocol.Hello{}, func(kind string, _ []byte) any {
		if kind == "races.request" {
			racesAsked.Add(1)
			return protocol.Races{Races: []protocol.Race{{MaleBody: 666, FemaleBody: 200}}}
		}
		return protocol.Character{Hue: 1, Equipment: []protocol.Equipment{{Item: protocol.Item{ItemID: 0xF5E, Hue: 2}, Layer: 1}}}
	})
	frame := func(body, direction, i int) *client.Image { return content.Bodies[body].Actions[1][direction][i].Image }

	for path, want := range map[string]*client.Image{
		"/v1/art/items/0xEED":       content.Statics[0xEED],
		"/v1/art/items/3821?hue=2":  content.Statics[0xEED].Hued(&content.Hues[1], false),
		"/v1/art/land/3?hue=0x8001": content.Land[3].Hued(&content.Hues[0], true),
		"/v1/art/gumps/69980":       content.Gumps[69980],
		// Only what the shard names is a player: here a UOP body and an animal, and not the human.
		"/v1/bodies/666/picture": frame(666, 0, 0), "/v1/bodies/200/picture": frame(200, 0, 0), "/v1/bodies/400/picture": frame(400, 1, 0),
		"/v1/bodies/1/actions/1/frames/2":             frame(1, 1, 2),
		"/v1/bodies/1/actions/1/frames/2?direction=6": frame(1, 2, 2).Mirrored(),
		"/v1/characters/Tester/paperdoll":             {Width: 2, Height: 1, Pix: []client.Color{client.Opaque | 0x701F, client.Opaque | 0x0410}},
	} {
		wantPicture(t, g, path, want)
	}
	if racesAsked.Load() != 1 {
		t.Errorf("the shard was asked for its races %d times", racesAsked.Load())
	}

	for path, want := range map[string]string{
		"/v1/clilocs/500000":                       `{"number":500000,"text":"Hello ~1_NAME~"}`,
		"/v1/clilocs/500000?language=deu&arg=A,+B": `{"number":500000,"text":"Hallo A, B"}`,
		"/v1/clilocs?numbers=7,8,500001":           `{"500001":"","7":"확인"}`,
		"/v1/clilocs":                              `"1023934":"a broad blade"`,
		"/v1/bodies/1":                             `"actions":[1]`,
		"/v1/bodies/666/actions/1":                 `"direction":0,"width":13,"height":7`,
		"/v1/bodies/666/actions/1/strip":           "PNG",
	} {
		if got := g.Do("GET "+path, ""); got.Status != http.StatusOK || !strings.Contains(string(got.Body), want) {
			t.Errorf("%s: %d %s, want %s", path, got.Status, got.Body, want)
		}
	}
	for _, path := range []string{
		"art/items/1", "art/items/65536", "art/land/0x4000", "bodies/2/picture", "bodies/1/actions/0/frames/0", "bodies/1/actions/1/frames/3",
		"clilocs/8", "clilocs?language=fra",
	} {
		g.Refused("GET /v1/"+path, "", http.StatusNotFound, "not_found")
	}
	g.Refused("GET /v1/clilocs?numbers=1,x", "", http.StatusUnprocessableEntity, "bad_request")
	g.Refused("GET /v1/clilocs?numbers=1"+strings.Repeat(",1", 1000), "", http.StatusUnprocessableEntity, "bad_request")
	if got := g.Do("GET /v1/art/items/sword", ""); got.Status != http.StatusUnprocessableEntity {
		t.Errorf("an id that is no number: %d %s", got.Status, got.Body)
	}
}

func TestAssetETagsFollowTheClientAndTheSetting(t *testing.T) {
	content := clienttest.Sample()
	folders := workbench.Options{Shard: scriptFolder(t, "class A {}"), Client: savedClient(t, content), Data: t.TempDir()}
	g := bridgetest.Start(t, folders, gateway.Options{})
	awaitChange := func(path string, change func()) {
		tag := g.Do("GET "+path, "").Header.Get("ETag")
		if got := g.Do("GET "+path, "", "If-None-Match", `"other", W/`+tag); got.Status != http.StatusNotModified || got.Header.Get("ETag") != tag {
			t.Fatalf("with its own ETag %s: %d", tag, got.Status)
		}
		change()
		bridgetest.Eventually(t, "a new ETag", func() bool { return g.Do("GET "+path, "", "If-None-Match", tag).Status == http.StatusOK })
	}

	awaitChange("/v1/bodies/1/picture", func() {
		bench := clienttest.Must(workbench.Open(t.Context(), folders))
		defer bench.Close()
		bridgetest.Must(t, bench.SetPoses(t.Context(), asset.Poses{Creature: 4}))
	})
	wantPicture(t, g, "/v1/bodies/1/picture", content.Bodies[1].Actions[1][4][0].Image)

	awaitChange("/v1/art/items/0", func() {
		art := filepath.Join(folders.Client, "art.mul")
		bridgetest.Must(t, os.Truncate(art, clienttest.Must(os.Stat(art)).Size()-1))
	})
	wantPicture(t, g, "/v1/art/items/0", content.Statics[0])
	if problem := g.Refused("GET /v1/art/items/0xF5E", "", http.StatusUnprocessableEntity, "damaged"); !strings.Contains(problem.Detail, "art.mul: static 3934") {
		t.Errorf("the damage is reported as %q", problem.Detail)
	}
}

func TestAssetsComeFromTheClientThatTheShardNames(t *testing.T) {
	content := clienttest.Sample()
	folders := []string{t.TempDir(), savedClient(t, content)} // made first, as Windows removes no file that the gateway has open
	g := bridgetest.Start(t, workbench.Options{Shard: scriptFolder(t, "class A {}")}, gateway.Options{})
	g.Connect(protocol.Hello{ClientFolders: folders}, nil)
	wantPicture(t, g, "/v1/art/items/0", content.Statics[0])
}

func TestCreaturesAndRacesComeFromTheScripts(t *testing.T) {
	const scripts = `using System.Collections.Generic;
		namespace Server {
			public class Race {
				public static List<Race> AllRaces = new List<Race>();
				public int MaleBody = 1, FemaleBody = 2, MaleGhostBody = 3, FemaleGhostBody = 600 + 66;
				public static void Configure() { AllRaces.Add(new Race()); }
			}
			public class Mobile { public int Body { get; set; } public int Hue { get; set; } }
			public class Stag : Mobile { public Stag() { Body = 100 * 2; Hue = 2; } }
			public class Shade : Mobile { public Shade() { Body = 666; } }
			public class Pet : Mobile { public Pet(int body) { Body = body; } }
			public class Blank : Mobile { }
		}
		namespace Other { public class Stag { } }`
	content := clienttest.Sample()
	g := bridgetest.Start(t, workbench.Options{Shard: scriptFolder(t, scripts), Client: savedClient(t, content)}, gateway.Options{})
	stag := content.Bodies[200].Actions[1][asset.ThreeQuarter][0]
	wantPicture(t, g, "/v1/creatures/stag/picture", stag.Hued(&content.Hues[1], false))
	wantPicture(t, g, "/v1/creatures/Server.Stag/picture?hue=0", stag.Image)
	wantPicture(t, g, "/v1/creatures/Shade/picture", content.Bodies[666].Actions[1][asset.HeadOn][0].Image)
	for _, name := range []string{"Pet", "Blank", "Race", "Nobody"} {
		g.Refused("GET /v1/creatures/"+name+"/picture", "", http.StatusNotFound, "not_found")
	}
}

// BenchmarkCachedPictures fetches 1,000 different pictures over loopback. The callers share the machine with the gateway.
func BenchmarkCachedPictures(b *testing.B) {
	const pictures = 1000
	g := bridgetest.Start(b, workbench.Options{Shard: scriptFolder(b, "class A {}"), Client: clienttest.FullSize(b)}, gateway.Options{Rate: 10000})
	caller := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}
	defer caller.CloseIdleConnections()
	var next atomic.Int64
	fetch := func() {
		request := clienttest.Must(http.NewRequest(http.MethodGet, fmt.Sprintf("%s/v1/art/items/%d?hue=33", g.URL, next.Add(1)%pictures), nil))
		request.Header.Set("Authorization", "Bearer "+g.Token)
		response, err := caller.Do(request)
		if err != nil {
			b.Error(err)
			return
		}
		defer response.Body.Close()
		if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode != http.StatusOK {
			b.Error(response.Status, err)
		}
	}
	for range pictures {
		fetch()
	}
	b.SetParallelism(3)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			fetch()
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "pictures/s")
}
