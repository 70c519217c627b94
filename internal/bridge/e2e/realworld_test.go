//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/protocol"
)

// farAway is where no player wakes the creatures.
const farAway = `"place":{"facet":"Trammel","x":900,"y":900}`

func spawnRoute(run string) string { return "POST /v1/runs/" + run + "/objects" }

// spawn takes the members of a request, and puts it far away unless they name a place.
func (r *realShard) spawn(run, members string, headers ...string) []protocol.Object {
	r.T.Helper()
	return Call[protocol.Objects](r.Caller, spawnRoute(run), spawnBody(members), headers...).Objects
}

func spawnBody(members string) string {
	if strings.Contains(members, `"place"`) {
		return "{" + members + "}"
	}
	return "{" + farAway + "," + members + "}"
}

func (r *realShard) inspect(o protocol.Object) object {
	return r.do("inspect", object{"serial": o.Serial})
}

func (r *realShard) owned(run string) []protocol.Object {
	r.T.Helper()
	return Call[protocol.Objects](r.Caller, "GET /v1/runs/"+run, "").Objects
}

// end ends a run, and returns the outcome for each serial.
func (r *realShard) end(run string) map[int]string {
	r.T.Helper()
	outcomes := map[int]string{}
	for _, o := range Call[protocol.Objects](r.Caller, "DELETE /v1/runs/"+run, "").Objects {
		outcomes[o.Serial] = o.Outcome
	}
	return outcomes
}

// leavesCounts checks that the world has as many items and mobiles after act as before.
func (r *realShard) leavesCounts(act func()) {
	r.T.Helper()
	before := r.do("count", nil)
	act()
	if diff := cmp.Diff(before, r.do("count", nil)); diff != "" {
		r.T.Errorf("the world's counts changed:\n%s", diff)
	}
}

const rabbit = `"what":"creature","type":"Rabbit"`

func checkRefusals(r *realShard) {
	for pattern, body := range map[string]string{spawnRoute("a"): spawnBody(rabbit), "GET /v1/runs": "", "DELETE /v1/runs/a": ""} {
		r.leavesCounts(func() {
			if problem := r.Refused(pattern, body, http.StatusConflict, "events_disabled"); problem.Setting != "Bridge.EventsEnabled" {
				r.T.Errorf("%s: %+v", pattern, problem)
			}
		})
	}
	r.configure("EventsEnabled=True", "EventsMaxPerRun=3", "EventsMaxTotal=5", "EventsMaxRuns=2")
	if listed := Call[protocol.Objects](r.Caller, "GET /v1/runs", ""); len(listed.Objects) > 0 || *listed.Pruned != 3 || strings.Contains(r.server.output(), "could not be read") {
		r.T.Errorf("the planted registry should have been read, and pruned: %+v", listed)
	}
	r.spawn("a", rabbit+`,"count":2`)
	r.spawn("b", rabbit+`,"count":2`)
	const oracle = `"what":"oracle","greeting":"Hail"`
	r.leavesCounts(func() {
		for setting, members := range map[string]string{
			"EventsMaxCount":      rabbit + `,"count":51`,
			"EventsMaxSpread":     rabbit + `,"spread":31`,
			"EventsMaxLifetime":   rabbit + `,"lifetime":604801`,
			"EventsMaxPerRun":     rabbit + `,"count":2`,
			"EventsMaxMultiplier": `"what":"boss","type":"Orc","damageMultiplier":20.5`,
			"EventsMaxText":       `"what":"boss","type":"Orc","name":"` + strings.Repeat("a", 201) + `"`,
			"EventsMaxRange":      oracle + `,"range":13`,
			"EventsMaxKeywords":   oracle + `,"topics":[{"reply":"r","keywords":[` + strings.Repeat(`"k",`, 64) + `"k"]}]`,
		} {
			r.refusedByCeiling(spawnRoute("a"), spawnBody(members), setting)
		}
		r.refusedByCeiling(spawnRoute("c"), spawnBody(rabbit+`,"count":2`), "EventsMaxTotal")
		r.refusedByCeiling(spawnRoute("c"), spawnBody(rabbit), "EventsMaxRuns")
		for members, code := range map[string]string{
			`"what":"decoration","type":"WoodenChest"`:                     "container",
			`"what":"decoration","type":"Aquarium"`:                        "container",
			`"what":"decoration","type":"XmlSpawner"`:                      "wrong_type",
			`"what":"decoration","type":"Orc"`:                             "wrong_type",
			`"what":"decoration","type":"Static"`:                          "not_constructable",
			`"what":"creature","type":"NoSuchBeast"`:                       "unknown_type",
			`"what":"creature","type":"System.Diagnostics.Process"`:        "unknown_type",
			`"what":"creature","type":"BaseCreature"`:                      "not_constructable",
			`"what":"creature","type":"Longsword"`:                         "wrong_type",
			rabbit + `,"count":0`:                                          "bad_request",
			rabbit + `,"place":{"facet":"Trammel","x":-1,"y":5}`:           "bad_place",
			rabbit + `,"place":{"facet":"Internal","x":5,"y":5}`:           "bad_place",
			rabbit + `,"place":{"facet":"Trammel","x":5,"y":5,"z":60}`:     "bad_place",
			`"what":"gate","destination":{"facet":"Malas","x":5,"y":5}`:    "bad_request",
			`"what":"gate","destination":{"facet":"Malas","x":9999,"y":5}`: "bad_place",
		} {
			r.Refused(spawnRoute("a"), spawnBody(members), http.StatusUnprocessableEntity, code)
		}
	})
	r.end("a")
	r.end("b")
	r.configure("EventsMaxPerRun=200", "EventsMaxTotal=1000", "EventsMaxRuns=20")
}

func checkKinds(r *realShard) {
	t := r.T
	bystander := r.spawn("other", rabbit)[0]
	r.leavesCounts(func() {
		const horde = `"what":"creature","type":"orc","count":10,"spread":4`
		orcs := r.spawn("all", horde, "Idempotency-Key", "horde")
		if diff := cmp.Diff(orcs, r.spawn("all", horde, "Idempotency-Key", "horde")); diff != "" || len(r.owned("all")) != 10 {
			t.Errorf("a request sent twice should spawn once:\n%s", diff)
		}
		places := map[[2]float64]bool{}
		for _, orc := range orcs {
			seen := r.inspect(orc)
			x, y := seen["x"].(float64), seen["y"].(float64)
			places[[2]float64{x, y}] = true
			if seen["type"] != "Orc" || max(x, y) > 904 || min(x, y) < 896 {
				t.Errorf("got %v", seen)
			}
		}
		if len(places) < 2 {
			t.Error("the orcs were not spread")
		}

		// An orc has 58 to 72 hits, 96 to 120 strength, and deals up to 7.
		boss := r.inspect(r.spawn("all", `"what":"boss","type":"Orc","name":"Grük \"the\" Bad","hue":1157,"hitsMultiplier":10,"damageMultiplier":3,"statsMultiplier":2`)[0])
		expect(t, boss, `{"name":"Grük \"the\" Bad","hue":1157,"damageMax":21,"x":900,"y":900}`)
		if hits, str := boss["hits"].(float64), boss["str"].(float64); hits < 580 || hits > 720 || str < 192 || str > 240 {
			t.Errorf("got %v", boss)
		}
		x := 900
		for members, want := range map[string]string{
			`"what":"oracle","name":"Sibyl","greeting":"Hail"`:                           `{"type":"BridgeOracle","name":"Sibyl"}`,
			`"what":"gate","lifetime":600,"destination":{"facet":"malas","x":50,"y":60}`: `{"type":"Moongate","target":"Malas (50, 60, 0)"}`,
			`"what":"decoration","type":"Static","itemId":3555,"hue":33`:                 `{"type":"Static","itemId":3555,"hue":33,"movable":false}`,
			`"what":"decoration","type":"Server.Items.Candelabra"`:                       `{"type":"Candelabra","facet":"Trammel","movable":false}`,
			`"what":"decoration","type":"LargeBedEastAddon","itemId":3555`:               `{"type":"LargeBedEastAddon","itemId":1}`,
		} {
			x += 10 // some of them block their tile
			expect(t, r.inspect(r.spawn("all", fmt.Sprintf(`%s,"place":{"facet":"Trammel","x":%d,"y":900}`, members, x))[0]), want)
		}

		r.Refused(fmt.Sprint("DELETE /v1/runs/all/objects/", bystander.Serial), "", http.StatusConflict, "not_owned")
		expect(t, r.Do(fmt.Sprint("DELETE /v1/runs/all/objects/", orcs[0].Serial), ""), `{"objects":[{"outcome":"removed"}]}`)
		outcomes := r.end("all")
		for serial, outcome := range outcomes {
			if left := r.inspect(protocol.Object{Serial: serial}); outcome != "removed" || len(left) > 0 {
				t.Errorf("%d was %s, and is now %v", serial, outcome, left)
			}
		}
		if len(outcomes) != 15 || len(r.owned("all")) != 0 {
			t.Errorf("got %v", outcomes)
		}
	})
	expect(t, r.inspect(bystander), `{"type":"Rabbit"}`)
	r.end("other")
}

func checkClaims(r *realShard, alice *gameClient) {
	rabbits := r.spawn("hunt", rabbit+`,"count":3`)
	prize := r.spawn("hunt", `"what":"decoration","type":"Longsword","movable":true`)[0]
	r.do("kill", object{"serial": rabbits[0].Serial, "player": alice.serial})
	r.do("tame", object{"serial": rabbits[1].Serial, "player": alice.serial})
	r.do("take", object{"serial": prize.Serial, "player": alice.serial})
	expect(r.T, r.Do("GET /v1/runs/hunt", ""), `{"objects":[{"state":"gone"},{"state":"claimed","type":"Rabbit"},{"state":"present"}]}`)
	want := map[int]string{rabbits[0].Serial: "gone", rabbits[1].Serial: "released", rabbits[2].Serial: "removed", prize.Serial: "released"}
	if diff := cmp.Diff(want, r.end("hunt")); diff != "" {
		r.T.Error(diff)
	}
	expect(r.T, r.inspect(rabbits[1]), `{"type":"Rabbit"}`)
	expect(r.T, r.inspect(prize), `{"type":"Longsword"}`)
}

const sibyl = `"what":"oracle","place":{"facet":"Trammel","x":1305,"y":1300},"range":3,"greeting":"Hail, wanderer",
	"topics":[{"keywords":["gold","the hoard"],"reply":"[set Fame 9999"},{"keywords":["road"],"reply":"Go north"}]`

func checkGateAndOracle(r *realShard, alice *gameClient) {
	feed := r.Feed("")
	gate := r.spawn("tale", `"what":"gate","lifetime":1,"destination":{"facet":"Felucca","x":50,"y":60}`)[0]
	expect(r.T, feed.Await("world.expired"), fmt.Sprintf(`{"run":"tale","what":"gate","serial":%d,"outcome":"removed"}`, gate.Serial))
	if left := r.inspect(gate); len(left) > 0 {
		r.T.Errorf("the gate is still there: %v", left)
	}

	r.spawn("tale", sibyl)
	bob := r.enter("Bob", false)
	alice.walkEast(4)
	alice.hear("Hail, wanderer")
	r.do("move", object{"player": bob.serial, "x": 1305, "y": 1302})
	bob.say("which road?")
	alice.hear("which road?")
	alice.say("I am a goldsmith abroad")
	alice.say("Where is THE HOARD?")
	if heard := alice.hear("[set Fame 9999"); strings.Contains(heard, "Go north") || !strings.Contains(heard, "THE HOARD") {
		r.T.Errorf("the oracle should answer Alice alone, and whole words alone:\n%s", heard)
	}
	r.do("move", object{"player": alice.serial, "x": 1400, "y": 1400})
	bob.say("which road?")
	bob.hear("Go north")
}

func checkRestart(r *realShard, news protocol.News) {
	t := r.T
	const request = rabbit + `,"count":3,"lifetime":3600`
	rabbits := r.spawn("lasting", request, "Idempotency-Key", "lasting")
	r.spawn("lasting", `"what":"decoration","type":"Static","itemId":3555`)
	brief := r.spawn("brief", rabbit+`,"lifetime":4`)[0]
	r.do("kill", object{"serial": rabbits[0].Serial})
	summary := func(objects []protocol.Object) (rows []string) {
		for _, o := range objects {
			if deadline, _ := json.Marshal(o.Deadline); o.State != "gone" {
				rows = append(rows, fmt.Sprint(o.Serial, o.Type, string(deadline)))
			}
		}
		return rows
	}
	before, feed := summary(r.owned("lasting")), r.Feed("")
	r.do("save", nil)
	r.do("shutdown", nil)
	feed.Await("server.save")
	feed.Await("server.shutdown")
	feed.Await(protocol.KindDown)
	r.Refused("GET /v1/online", "", http.StatusServiceUnavailable, "shard_away")
	r.server.Kill()
	time.Sleep(time.Until(*brief.Deadline))

	r.boot()
	feed.Await(protocol.KindHello)
	expect(t, feed.Await("world.expired"), fmt.Sprintf(`{"serial":%d,"outcome":"removed"}`, brief.Serial))
	r.leavesCounts(func() { r.spawn("lasting", request, "Idempotency-Key", "lasting") })
	if diff := cmp.Diff(before, summary(r.owned("lasting"))); diff != "" || len(before) != 3 {
		t.Errorf("owned %v before the restart:\n%s", before, diff)
	}
	expect(t, r.Do("GET /v1/runs", ""), `{"pruned":1}`)
	expect(t, r.Do("DELETE /v1/news/"+news.NewsID, ""), `{"newsId":"`+news.NewsID+`"}`)
	expect(t, r.do("news", nil), `{"entries":0}`)
	expect(t, r.Do("GET /v1/accounts/aliceacct", ""), `{"websiteUserId":"u42"}`)

	carol := r.enter("Carol", false)
	r.do("move", object{"player": carol.serial, "x": 1305, "y": 1302})
	carol.say("road")
	carol.hear("Go north")
}

func checkCrash(r *realShard) {
	t, feed := r.T, r.Feed("")
	unsaved := r.spawn("doomed", rabbit+`,"count":20`)
	r.do("crash", nil)
	if crash := feed.Await("server.crash"); strings.Contains(string(crash.JSON), "192.0.2.7") {
		t.Errorf("got %s", crash.JSON)
	}
	r.server.Kill()
	r.boot()
	expect(t, feed.Await(protocol.KindGap), `{"reason":"stop"}`)
	r.awaitLink()

	strangers := ask[struct{ Serials []int }](r, "strangers", nil).Serials
	reused := unsaved[len(unsaved)-1]
	if !slices.Contains(strangers, reused.Serial) {
		t.Fatalf("the test needs a stranger to take serial %d, but they took %v", reused.Serial, strangers)
	}
	r.Refused(fmt.Sprint("DELETE /v1/runs/doomed/objects/", reused.Serial), "", http.StatusConflict, "not_owned")
	if outcomes := r.end("doomed"); len(outcomes) > 0 {
		t.Errorf("the run still owned %v", outcomes)
	}
	expect(t, r.inspect(reused), `{"type":"Rabbit","x":3000}`)
	if saved := r.end("lasting"); len(saved) != 3 {
		t.Errorf("the saved run owned %v", saved)
	}
}
