//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/install"
	"artificers-scrollwork/internal/bridge/protocol"
)

// TestRealShard builds once and goes through everything, since a build and a boot take most of the time.
func TestRealShard(t *testing.T) {
	r := installRealShard(t)
	r.appendConfig("VitalsSeconds=1", "HouseSeconds=1", "EconomySeconds=2")
	plantFirstFormatSave(r)
	r.boot()
	r.startGateway()
	r.awaitLink()
	var alice, admin *gameClient
	var news protocol.News

	r.step("hello and doctor", func() { checkHello(r) })
	r.step("login and profile", func() { alice = checkLogin(r) })
	r.step("account link", func() { checkAccountLink(r, alice) })
	r.step("town crier", func() { news = checkNews(r) })
	r.step("events of play", func() { checkPlay(r, alice) })
	r.step("speech", func() { checkSpeech(r, alice) })
	r.step("staff commands", func() { admin = checkStaff(r) })
	r.step("what the public sees", func() { checkPublicView(r, alice, admin) })
	r.step("accounts that are e-mail addresses", func() { checkEmailAccounts(r) })
	r.step("a copy in another folder", func() { checkCopy(r, admin) })
	r.step("world: refusals", func() { checkRefusals(r) })
	r.step("world: each kind, and taking it away", func() { checkKinds(r) })
	r.step("world: what players did to it", func() { checkClaims(r, alice) })
	r.step("world: gate and oracle", func() { checkGateAndOracle(r, alice) })
	r.step("logout", func() {
		feed := r.Feed("")
		Must(t, admin.Close())
		expect(t, feed.Await("player.logout"), `{"player":{"name":"Warden","staff":true}}`)
	})
	r.step("nothing private was emitted", func() { checkPrivacy(r) })
	r.step("gateway killed, absent and frozen", func() { checkOutages(r, alice) })
	r.step("save and restart", func() { checkRestart(r, news) })
	r.step("crash without a save", func() { checkCrash(r) })
	r.step("stop and kill while the gateway is away", func() { checkStopsInAnOutage(r) })
	r.step("switched off and on", func() { checkSwitchingOff(r) })
	r.step("a hung shard is replaced", func() { checkHang(r) })
}

// plantFirstFormatSave leaves a registry without its world, in the format that every later plugin must read.
// Its serials are given to other objects as the shard boots.
func plantFirstFormatSave(r *realShard) {
	save, err := os.ReadFile("testdata/save-v1.json")
	Must(r.T, err)
	Must(r.T, os.CopyFS(r.shard, fstest.MapFS{"Saves/Bridge/Bridge.json": {Data: save}}))
}

func checkHello(r *realShard) {
	expect(r.T, r.Do("GET /v1/status", ""), `{"connected":true,"hello":{"protocol":2,"shard":"My Shard","expansion":"EJ","eventsEnabled":false}}`)
	if hello := r.status().Hello; len(hello.ClientFolders) == 0 || hello.Version == "" {
		r.T.Errorf("hello: %+v", hello)
	}
	verdicts := object{}
	for _, check := range Decode[[]install.Check](r.T, []byte(r.asw("bridge", "doctor", "--json"))) {
		verdicts[check.Name] = check.Status
	}
	expect(r.T, verdicts, `{"files":"ok","project":"ok","assembly":"ok","vendor-sale":"ok","gateway":"ok","owner":"ok","shard":"ok","protocol":"ok","ping":"ok","fastwalk":"warning"}`)
	expect(r.T, r.Do("GET /v1/races", ""), `{"races":[{"name":"Human","maleBody":400,"femaleGhostBody":403},{"name":"Elf"},{"name":"Gargoyle","maleBody":666}]}`)
}

func checkLogin(r *realShard) *gameClient {
	t, feed := r.T, r.Feed("")
	alice := r.enter("Alice", false)
	who := fmt.Sprintf(`{"serial":%d,"name":"Alice","body":400}`, alice.serial)
	expect(t, feed.Await("player.created"), `{"player":`+who+`}`)
	expect(t, feed.Await("player.login"), `{"player":`+who+`}`)
	expect(t, feed.Await("sweep.vitals"), `{"online":1,"players":[{"name":"Alice","alive":true}]}`)
	expect(t, r.Do("GET /v1/online", ""), `{"players":[`+who+`]}`)
	for _, id := range []any{alice.serial, fmt.Sprintf("0x%X", alice.serial), "aLiCe"} {
		expect(t, r.Do(fmt.Sprint("GET /v1/characters/", id), ""),
			`{"name":"Alice","race":"Human","online":true,"skills":[{"name":"Swordsmanship","base":50,"cap":100}],"equipment":[{"type":"Backpack","itemId":3701,"layerName":"Backpack"}]}`)
	}
	r.Refused("GET /v1/characters/Nobody", "", http.StatusNotFound, "not_found")
	expect(t, r.Do("GET /v1/accounts/aliceacct", ""), `{"accessLevel":"Player","websiteUserId":null,"characters":[`+who+`]}`)
	r.do("move", object{"player": alice.serial, "x": 1200, "y": 1200})
	return alice
}

func checkAccountLink(r *realShard, alice *gameClient) {
	feed := r.Feed("")
	newCode := func() string {
		alice.say("[link")
		code := regexp.MustCompile(`code is (\w+)`).FindStringSubmatch(alice.hear("link code"))[1]
		if requested := feed.Await("link.requested"); strings.Contains(string(requested.JSON), code) {
			r.T.Errorf("the code was emitted: %s", requested.JSON)
		}
		return code
	}
	body := func(code string) string {
		return fmt.Sprintf(`{"account":"aliceacct","code":%q,"websiteUserId":"u42"}`, code)
	}
	refused := func(code string) { r.Refused("POST /v1/links", body(code), http.StatusUnprocessableEntity, "bad_code") }

	spent := newCode()
	for range 5 {
		refused("WRONG")
	}
	refused(spent)

	code := newCode()
	refused("WRONG")
	expect(r.T, r.Do("POST /v1/links", body(strings.ToLower(code))), `{"account":"aliceacct","player":{"name":"Alice"}}`)
	alice.hear("now linked")
	refused(code)
	expect(r.T, r.Do("GET /v1/accounts/aliceacct", ""), `{"websiteUserId":"u42"}`)

	r.configure("LinkCodeSeconds=1")
	stale := newCode()
	time.Sleep(1100 * time.Millisecond)
	refused(stale)
}

func checkNews(r *realShard) protocol.News {
	const body = `{"lines":["Hear ye, \"Žóë\"!"],"seconds":3600}`
	kept := Call[protocol.News](r.Caller, "POST /v1/news", body, "Idempotency-Key", "news")
	Call[protocol.News](r.Caller, "POST /v1/news", body, "Idempotency-Key", "news")
	other := Call[protocol.News](r.Caller, "POST /v1/news", body)
	expect(r.T, r.do("news", nil), `{"entries":2}`)
	expect(r.T, r.Do("DELETE /v1/news/"+other.NewsID, ""), `{"lines":["Hear ye, \"Žóë\"!"]}`)
	r.Refused("DELETE /v1/news/"+other.NewsID, "", http.StatusNotFound, "not_found")

	r.configure("CrierMaxEntries=1")
	for setting, body := range map[string]string{
		"CrierMaxLines":   `{"lines":["a","a","a","a","a","a","a"],"seconds":1}`,
		"CrierMaxLength":  `{"lines":["` + strings.Repeat("a", 201) + `"],"seconds":1}`,
		"CrierMaxSeconds": `{"lines":["a"],"seconds":604801}`,
		"CrierMaxEntries": body,
	} {
		r.refusedByCeiling("POST /v1/news", body, setting)
	}
	expect(r.T, r.do("news", nil), `{"entries":1}`)
	return kept
}

func (r *realShard) refusedByCeiling(pattern, body, setting string) {
	r.T.Helper()
	problem := r.Refused(pattern, body, http.StatusUnprocessableEntity, "ceiling")
	if problem.Setting != "Bridge."+setting || !strings.Contains(problem.Detail, setting) {
		r.T.Errorf("%s should be named: %+v", setting, problem)
	}
}

// awaitEach waits for an event that holds each of wanted, in any order.
func awaitEach(t testing.TB, feed Feed, wanted ...string) {
	t.Helper()
	for deadline := time.Now().Add(Patience); len(wanted) > 0; {
		if time.Now().After(deadline) {
			t.Fatalf("these never came: %v", wanted)
		}
		event := Decode[any](t, feed.Next().JSON)
		wanted = slices.DeleteFunc(wanted, func(want string) bool { return containsJSON(event, Decode[any](t, []byte(want))) })
	}
}

func checkPlay(r *realShard, alice *gameClient) {
	feed := r.Feed("")
	r.do("play", object{"player": alice.serial})
	r.do("shop", object{"player": alice.serial})
	awaitEach(r.T, feed,
		`{"kind":"player.fame","old":0,"new":1234}`,
		`{"kind":"player.karma","new":-321}`,
		`{"kind":"player.skill","skill":"Camping","player":{"name":"Alice"}}`,
		`{"kind":"gold.change","account":"aliceacct","old":0,"new":5000}`,
		`{"kind":"vendor.trade","side":"buy","unitPrice":6,"vendor":{"type":"Baker"},"item":{"type":"BreadLoaf"}}`,
		`{"kind":"player.quest","quest":"Orders"}`,
		`{"kind":"cheat.fastwalk","account":"aliceacct","place":{"facet":"Trammel","x":1200}}`,
		`{"kind":"player.murdered","player":{"name":"Alice"},"murderer":{"type":"Baker"}}`,
		`{"kind":"creature.killed","player":{"name":"Alice"},"creature":{"type":"Orc"}}`,
		`{"kind":"player.death","killer":{"type":"Baker"}}`,
		`{"kind":"vendor.sale","buyer":{"name":"Alice"},"owner":{"name":"Shopkeeper"},"item":{"type":"Longsword"},"price":999}`,
		`{"kind":"economy.supply","accounts":1}`,
	)
	expect(r.T, r.Do("GET /v1/vendors", ""), `{"next":null,"vendors":[{"owner":{"name":"Shopkeeper"},"items":[{"type":"Longsword","price":999}]}]}`)
	feed.Await("economy.supply") // by now the house has been seen once
	r.do("decay", nil)
	awaitEach(r.T, feed, `{"kind":"house.decay","new":"Greatly","owner":{"name":"Shopkeeper"}}`)
	r.do("move", object{"player": alice.serial, "x": 1300, "y": 1300})
}

func checkSpeech(r *realShard, alice *gameClient) {
	feed := r.Feed("kinds=player.speech")
	alice.say("not for the website")
	alice.hear("not for the website")
	r.configure("Speech=True")
	const name, speech = "Žóë \"the\"\n<b>日本</b>", `"Ça va?" \ <script>日本語 😀`
	r.do("rename", object{"player": alice.serial, "name": name})
	alice.say("[password " + password + " " + password) // switched off, so the game takes it for speech
	alice.say(speech)
	want, _ := json.Marshal(object{"text": speech, "player": object{"name": name}})
	expect(r.T, feed.Next(), string(want))
	r.do("rename", object{"player": alice.serial, "name": "Alice"})
	alice.say("write to alice@example.org")
	expect(r.T, feed.Next(), `{"text":"write to [redacted]"}`)
}

func checkStaff(r *realShard) *gameClient {
	admin, feed := r.enter("Warden", true), r.Feed("")
	admin.say("[bridge status")
	admin.hear("Bridge: connected")
	admin.say("[bridge ping")
	admin.hear("The gateway answered")
	admin.say("[link")
	admin.hear("door") // the stock command is still there for staff
	admin.say("[link website")
	admin.hear("link code")
	admin.say("[self set Fame 77")
	admin.say("[self set PlainPassword " + password)
	admin.say("[bc I saw 192.0.2.7")
	awaitEach(r.T, feed,
		`{"kind":"audit.command","account":"wardenacct","command":"bridge","arguments":["ping"]}`,
		`{"kind":"audit.set","actor":{"name":"Warden"},"target":{"name":"Warden"},"property":"Fame","old":"0","new":"77"}`,
		`{"kind":"audit.command","command":"self","arguments":["PlainPassword","[redacted]"]}`,
		`{"kind":"audit.command","command":"bc","arguments":["saw","[redacted]"]}`,
	)
	r.appendConfig("VitalsSeconds=soon")
	admin.say("[bridge reload")
	admin.hear("Bridge.VitalsSeconds must be")
	r.appendConfig("VitalsSeconds=1")
	admin.say("[bridge reload")
	admin.hear("Bridge.cfg reloaded")
	feed.Await(protocol.KindHello)
	r.awaitLink()
	return admin
}

func checkPrivacy(r *realShard) {
	history := r.Do("GET /v1/events?since=0&limit=1000", "").Body
	everything := string(history) + string(r.Do("GET /v1/accounts/aliceacct", "").Body)
	for _, private := range []string{password, "127.0.0.1", "192.0.2.7", "@example.org"} {
		if strings.Contains(everything, private) {
			r.T.Errorf("%q was emitted", private)
		}
	}
}

// load has the game emit events at 20,000 a second, and waits until it has.
func (r *realShard) load(player, count int, meanwhile func()) {
	r.T.Helper()
	r.do("load", object{"player": player, "count": count})
	meanwhile()
	Eventually(r.T, "the game has emitted its load", func() bool { return !r.queue().Loading })
}

func checkOutages(r *realShard, alice *gameClient) {
	const queueLines, queueBytes, overflow = 50_000, 8 << 20, 90_000
	heap := func() int64 { return ask[queueState](r, "heap", nil).Bytes }
	before, random := heap(), rand.New(rand.NewPCG(3, 4))
	stillBounded := func(when string) {
		alice.say("still here, " + when)
		alice.hear("still here, " + when)
		if state, grown := r.queue(), heap()-before; state.Lines > queueLines || state.Bytes > queueBytes || grown > queueBytes {
			r.T.Errorf("%s: the queue is %+v, and the heap grew by %d", when, state, grown)
		}
	}
	for range 4 {
		r.load(alice.serial, 6000, func() {
			time.Sleep(time.Duration(random.IntN(300)) * time.Millisecond)
			r.gateway.Kill()
		})
		r.startGateway()
		r.awaitLink()
	}
	if missed := r.audit(r.status().Boot, r.queue().Emitted-1); missed != 0 {
		r.T.Errorf("%d events were lost although the queue never filled", missed)
	}

	r.gateway.Kill()
	r.load(alice.serial, overflow, func() {})
	stillBounded("absent")
	r.startGateway()
	r.awaitLink()

	r.signalGateway(syscall.SIGSTOP)
	r.load(alice.serial, overflow, func() {})
	stillBounded("frozen")
	r.signalGateway(syscall.SIGCONT)
	state := r.queue()
	r.awaitLink()
	if missed := r.audit(r.status().Boot, state.Emitted); missed < overflow-queueLines || missed > r.queue().Dropped {
		r.T.Errorf("%d events are in gaps, and the queue is %+v", missed, state)
	}
}
