package gateway_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/workbench"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/client/clienttest"
)

// expand writes out the mobiles of a test. Warden is marked as staff, and Bram only listed.
var expand = strings.NewReplacer(
	"ALICE", `"serial":7,"name":"Alice","body":401`,
	"HIDING", `"serial":7,"name":"Alice","body":401,"hidden":true`,
	"WARDEN", `"serial":8,"name":"Warden","body":400,"staff":true`,
	"BRAM", `"serial":9,"name":"Bram","body":400`,
	"ORC", `"serial":9,"name":"Ugluk","body":17,"type":"Orc"`,
	"MAXIMA", `"hitsMax":95,"manaMax":40,"stamMax":75,"alive":true`,
).Replace

func listStaff(shard *Shard, serials ...int) {
	shard.Send(protocol.KindStaff, 0, map[string][]int{"serials": serials})
	shard.Emit("server.save", nil)
	shard.Settle()
}

func content(t *testing.T, event []byte) map[string]any {
	members := Decode[map[string]any](t, event)
	for _, name := range []string{"n", "boot", "seq", "time", "kind"} {
		delete(members, name)
	}
	return members
}

func TestEventsWithoutTheStaffScope(t *testing.T) {
	const same, nothing = "same", ""
	cases := []struct{ kind, sent, public string }{
		{"player.login", `"player":{ALICE}`, same},
		{"player.login", `"player":{WARDEN}`, nothing},
		{"player.logout", `"player":{BRAM}`, nothing},
		{"player.logout", `"player":{"serial":7,"name":"\"staff\":true,\"serial\":9","body":401}`, same},
		{"player.death", `"player":{ALICE},"killer":{WARDEN}`, `"player":{ALICE},"killer":null`},
		{"player.death", `"player":{ALICE},"killer":{BRAM}`, `"player":{ALICE},"killer":null`},
		{"player.death", `"player":{ALICE},"killer":{ORC}`, same},
		{"player.death", `"player":{WARDEN},"killer":{ALICE}`, nothing},
		{"player.murdered", `"player":{ALICE},"murderer":{WARDEN}`, nothing},
		{"player.skill", `"player":{HIDING},"base":87.3`, `"player":{ALICE},"base":87.3`},
		{"player.quest", `"player":{HIDING}`, nothing},
		{"creature.killed", `"player":{HIDING},"creature":{ORC}`, nothing},
		{"creature.killed", `"player":{ALICE},"creature":{ORC},"pet":null`, same},
		{"vendor.trade", `"player":{HIDING},"vendor":{ORC}`, nothing},
		{"vendor.sale", `"buyer":{HIDING},"owner":{BRAM},"price":9`, `"buyer":null,"owner":null,"price":9`},
		{"vendor.sale", `"buyer":{WARDEN},"owner":{ALICE}`, nothing},
		{"house.decay", `"owner":{WARDEN},"place":{"x":1}`, `"owner":null,"place":{"x":1}`},
		{"link.requested", `"player":{WARDEN},"account":"w@example.org"`, nothing},
		{"link.requested", `"player":{ALICE},"account":"a@example.org"`, same},
		{"server.hello", `"shard":"S","fastWalkDetection":false`, `"shard":"S"`},
		{
			"sweep.vitals", `"online":103,"staffOnline":2,"players":[{HIDING,"hits":1,"mana":2,"stam":3,MAXIMA},{WARDEN},{BRAM}]`,
			`"online":101,"players":[{ALICE,MAXIMA}]`,
		},
		{"sweep.vitals", `"online":1,"staffOnline":1,"players":[{WARDEN}]`, nothing},
		{"server.save", `"items":1`, same},
	}
	g := startGateway(t, gateway.Options{})
	shard := g.Connect(protocol.Hello{}, nil)
	listStaff(shard, 9)
	site := g.With(protocol.ScopeRead, protocol.ScopeWrite, protocol.ScopeWorld)
	live, staffLive := site.Feed(""), g.Feed("")
	var whole, public []map[string]any
	for _, c := range cases {
		sent := json.RawMessage("{" + expand(c.sent) + "}")
		shard.Emit(c.kind, sent)
		whole = append(whole, content(t, sent))
		if c.public == same {
			public = append(public, content(t, sent))
		} else if c.public != nothing {
			public = append(public, content(t, []byte("{"+expand(c.public)+"}")))
		}
	}
	shard.Settle()

	check := func(name string, want []map[string]any, next func() []byte) {
		for _, event := range want {
			if diff := cmp.Diff(event, content(t, next())); diff != "" {
				t.Fatalf("%s:\n%s", name, diff)
			}
		}
	}
	replayed, since := site.Feed("since=2"), int64(2)
	check("live", public, func() []byte { return live.Next().JSON })
	check("replayed", public, func() []byte { return replayed.Next().JSON })
	check("with the staff scope", whole, func() []byte { return staffLive.Next().JSON })
	check("one to a page", public, func() []byte {
		page := Call[gateway.History](site, fmt.Sprint("GET /v1/events?limit=1&since=", since), "")
		since = page.Next
		return page.Events[0]
	})
}

// The order of members, spaces and escapes must not tell a filtered event from an ordinary one.
func TestFilteredEventReadsLikeAnOrdinaryOne(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	shard := g.Connect(protocol.Hello{}, nil)
	listStaff(shard, 9)
	feed, seq := g.With(protocol.ScopeRead).Feed(""), 1
	const zoe = `"serial":7,"name":"Zo\u00eb <3","body":401`
	for _, members := range []string{
		`"player":{` + zoe + `},"killer":null`,
		`"player":{` + zoe + `},"killer":{WARDEN}`,
		`"player":{` + zoe + `,"hidden":true},"killer":null`,
		`"player": {"hidden": true, ` + zoe + `}, "killer": {"serial": 9, "name": "Bram"}`,
	} {
		seq++
		envelope := fmt.Sprintf(`"boot":%q,"seq":%d,"time":"2026-05-01T18:02:11.250Z","kind":"player.death"`, shard.Boot, seq)
		_, err := fmt.Fprintf(shard, "{%s,%s}\n", envelope, expand(members))
		Must(t, err)
		want := fmt.Sprintf(`{"n":%d,%s,"player":{%s},"killer":null}`, seq+1, envelope, zoe)
		if got := string(feed.Next().JSON); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestPromotionHidesWhatACharacterDidBefore(t *testing.T) {
	folders := workbench.Options{Data: t.TempDir()}
	g := Start(t, folders, gateway.Options{})
	shard, site := g.Connect(protocol.Hello{}, nil), g.With(protocol.ScopeRead)
	shard.EmitMany(2, "player.login", json.RawMessage(expand(`{"player":{ALICE}}`)))
	shard.EmitMany(600, "player.fame", json.RawMessage(expand(`{"player":{BRAM}}`)))
	listStaff(shard, 9)
	g.Stop()

	g = Start(t, folders, gateway.Options{})
	site.URL = g.URL
	wantEvents(site, "since=0&kinds=player.*,server.save", "player.login", "player.login", "server.save")
	if newest := Call[struct{ Events []Event }](site, "GET /v1/events?kinds=player.*&limit=2", "").Events; len(newest) != 2 || newest[1].N != 3 {
		t.Errorf("hidden events should take no room in a page: %+v", newest)
	}
}

func TestAnswersWithoutTheStaffScope(t *testing.T) {
	g := startGateway(t, gateway.Options{})
	shard := g.Connect(protocol.Hello{FastWalkDetection: new(false)}, func(kind string, line []byte) any {
		command := Decode[struct {
			Serial       int
			WithoutStaff bool
		}](t, line)
		if kind == "char.request" && command.Serial == 0 && !command.WithoutStaff {
			return &protocol.Refusal{Code: "ambiguous"}
		}
		character := map[int]string{0: "ALICE", 7: "HIDING", 8: "WARDEN", 9: "BRAM"}[command.Serial]
		return json.RawMessage(expand(map[string]string{
			"online.request": `{"players":[{WARDEN},{HIDING},{BRAM}]}`,
			"char.request":   `{` + character + `,"stats":{"hits":1,"mana":0,"stam":3,MAXIMA}}`,
			"link.confirm":   `{"account":"w@example.org","player":{WARDEN}}`,
			"vendor.snapshot": `{"vendors":[{"owner":{WARDEN},"place":{"facet":"Trammel"}},{"owner":{BRAM}},` +
				`{"owner":{HIDING},"unlisted":true,"place":{"facet":"Malas"}}]}`,
		}[kind]))
	})
	listStaff(shard, 9)
	site := g.With(protocol.ScopeRead, protocol.ScopeWrite)
	for _, c := range []struct {
		pattern, body     string
		public, staffOnly []string
	}{
		{"GET /v1/online", "", []string{"Alice"}, []string{"Warden", "Bram", "hidden"}},
		{"GET /v1/characters/7", "", []string{"Alice", "hitsMax"}, []string{"hidden", `"hits"`, `"mana":0`, `"stam"`}},
		{"GET /v1/vendors", "", []string{"Alice", "Trammel"}, []string{"Warden", "Bram", "hidden", "Malas"}},
		{"POST /v1/links", `{"account":"w","code":"c","websiteUserId":"u"}`, []string{"w@example.org"}, []string{"Warden"}},
		{"GET /v1/status", "", []string{"hello"}, []string{"fastWalkDetection"}},
	} {
		public, whole := string(Call[json.RawMessage](site, c.pattern, c.body)), string(Call[json.RawMessage](g.Caller, c.pattern, c.body))
		for _, part := range slices.Concat(c.public, c.staffOnly) {
			if strings.Contains(public, part) != slices.Contains(c.public, part) || !strings.Contains(whole, part) {
				t.Errorf("%s, looking for %s:\npublic %s staff %s", c.pattern, part, public, whole)
			}
		}
	}
	for _, staff := range []string{"GET /v1/characters/8", "GET /v1/characters/9"} {
		site.Refused(staff, "", http.StatusNotFound, "not_found")
		Call[protocol.Character](g.Caller, staff, "")
	}
	Call[protocol.Character](site, "GET /v1/characters/Namesake", "")
}

func TestPaperdollOfStaffNeedsTheStaffScope(t *testing.T) {
	g := Start(t, workbench.Options{Shard: scriptFolder(t, "class A {}"), Client: savedClient(t, clienttest.Sample())}, gateway.Options{})
	g.Connect(protocol.Hello{}, func(string, []byte) any { return json.RawMessage(expand(`{WARDEN}`)) })
	g.With(protocol.ScopeRead).Refused("GET /v1/characters/8/paperdoll", "", http.StatusNotFound, "not_found")
}

// testdata/v1 was written by the first release. In it Warden logs in as a player, and is then promoted.
// Bram is staff too, which only the shard knows.
func TestFirstFormatOpensWholeAndHidesItsStaff(t *testing.T) {
	folders := workbench.Options{Data: t.TempDir()}
	Must(t, os.CopyFS(folders.Data, os.DirFS("testdata/v1")))
	g := Start(t, folders, gateway.Options{Retention: 100 * 365 * 24 * time.Hour})
	site := Caller{T: t, URL: g.URL, Token: "asw_5YU56JHLKIG5UFT2QZBUGS32QL"}
	staff := Caller{T: t, URL: g.URL, Token: "asw_EXW6K6P7QNGXJBDMYBRS6JTWKX"}
	wantEvents(staff, "since=0", "server.hello", "player.login", "player.login", "player.death", "player.logout", "player.login", "gold.change", "bridge.down")
	wantEvents(site, "since=0", "server.hello", "player.login", "player.death", "player.login", "bridge.down")

	listStaff(g.Connect(protocol.Hello{}, nil), 8, 9)
	wantEvents(site, "since=0", "server.hello", "player.login", "player.death", "bridge.down", "stop", "server.hello", "server.save")
	if body := string(site.Do("GET /v1/events", "").Body); strings.Contains(body, "Warden") || strings.Contains(body, "fastWalk") {
		t.Errorf("got %s", body)
	}
}
