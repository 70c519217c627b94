package gateway_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/app/workbench"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

func TestAtlasRoutes(t *testing.T) {
	shard := t.TempDir()
	spawnFile := func(facet string) string { return filepath.Join(shard, "Spawns", facet+".xml") }
	Must(t, os.Mkdir(filepath.Join(shard, "Spawns"), 0o700))
	for _, facet := range []string{"Aster", "BelMoor"} {
		Must(t, os.WriteFile(spawnFile(facet), []byte("<Spawns><Points><Map>"+facet+
			"</Map><CentreX>5</CentreX><CentreY>6</CentreY><CentreZ>0</CentreZ><MaxCount>9</MaxCount><IsRunning>True</IsRunning><Objects2>Rat:MX=2</Objects2></Points></Spawns>"), 0o600))
	}
	Must(t, os.WriteFile(spawnFile("cut"), []byte("<Spawns>"), 0o600))
	g := Start(t, workbench.Options{Shard: shard}, gateway.Options{})
	public, staff := g.With(protocol.ScopeRead), g.With(protocol.ScopeRead, protocol.ScopeStaff)

	public.Refused("GET /v1/atlas/spawns", "", http.StatusServiceUnavailable, "no_atlas")
	Must(t, os.Remove(spawnFile("cut")))
	rows := Call[[]atlas.SpawnRow](public, "GET /v1/atlas/spawns?creature=rat&facet=bel+moor", "")
	if want := []atlas.SpawnRow{{Creature: "Rat", Facet: "BelMoor", Place: "Wilderness", Points: 1, MaxCount: 2}}; !slices.Equal(rows, want) {
		t.Errorf("got %v, want %v", rows, want)
	}
	public.Refused("GET /v1/atlas/creatures?facet=Dune", "", http.StatusNotFound, "not_found")

	expect := func(caller Caller, pattern string, status atlas.Status, showsFiles bool, facets int) {
		t.Helper()
		report := Call[atlas.Report](caller, pattern, "")
		served := Call[[]atlas.FacetSummary](public, "GET /v1/atlas/facets", "")
		if report.Status != status || (report.Held != nil || len(report.Warnings) > 0) != showsFiles || len(served) != facets {
			t.Errorf("%s: got %+v, and %d facets are served", pattern, report, len(served))
		}
	}
	Must(t, os.WriteFile(spawnFile("BelMoor"), []byte("<Spawns>"), 0o600))
	expect(public, "GET /v1/atlas/status", atlas.Unavailable, false, 2)
	expect(staff, "GET /v1/atlas/status", atlas.Unavailable, true, 2)
	Must(t, os.Remove(spawnFile("BelMoor")))
	expect(public, "GET /v1/atlas/status", atlas.Pending, false, 2)
	expect(staff, "POST /v1/atlas/reject", atlas.Rejected, true, 2)
	expect(staff, "POST /v1/atlas/approve", atlas.Applied, false, 1)
	expect(staff, "POST /v1/atlas/refresh", atlas.Unchanged, false, 1)
}
