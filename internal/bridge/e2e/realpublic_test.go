//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"strings"

	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/protocol"
)

func (r *realShard) callerWith(scopes string) Caller {
	caller := r.Caller
	caller.Token = strings.TrimSpace(r.asw("gateway", "token", "add", strings.ReplaceAll(scopes, ",", " "), "--scope", scopes))
	return caller
}

func checkPublicView(r *realShard, alice, admin *gameClient) {
	t, site := r.T, r.callerWith("read,write")
	shows := func(caller Caller, pattern, text string) bool {
		return strings.Contains(string(caller.Do(pattern, "").Body), text)
	}
	const history = "GET /v1/events?since=0&limit=1000"
	dora := r.enter("Dora", false)
	Eventually(t, "her login is public", func() bool { return shows(site, history, "Dora") })
	r.do("promote", object{"player": dora.serial})
	Eventually(t, "her promotion hides it", func() bool { return !shows(site, history, "Dora") })

	feed := site.Feed("")
	vitals := feed.Await("sweep.vitals")
	expect(t, vitals, `{"online":1,"staffOnline":null,"players":[{"name":"Alice","hits":null}]}`)
	for _, name := range []string{"Warden", "Dora"} {
		for _, pattern := range []string{"GET /v1/online", history} {
			if shows(site, pattern, name) || !shows(r.Caller, pattern, name) || strings.Contains(string(vitals.JSON), name) {
				t.Errorf("%s should show %s to the staff scope alone", pattern, name)
			}
		}
	}
	nobody := site.Refused("GET /v1/characters/Nobody", "", http.StatusNotFound, "not_found")
	for _, id := range []any{"Warden", admin.serial, dora.serial} {
		if got := site.Refused(fmt.Sprint("GET /v1/characters/", id), "", http.StatusNotFound, "not_found"); got != nobody {
			t.Errorf("%v can be told from nobody: %+v", id, got)
		}
	}
	r.do("rename", object{"player": dora.serial, "name": "Alice"})
	r.Refused("GET /v1/characters/Alice", "", http.StatusConflict, "ambiguous")
	expect(t, site.Do("GET /v1/characters/Alice", ""), fmt.Sprintf(`{"serial":%d,"stats":{"hits":null}}`, alice.serial))
	Must(t, dora.Close())

	hunter, staffFeed := r.enter("Edda", false), r.Feed("")
	r.do("hide", object{"player": hunter.serial})
	r.do("hunt", object{"player": hunter.serial})
	expect(t, staffFeed.Await("creature.killed"), `{"player":{"name":"Edda","hidden":true}}`)
	if shows(site, history+"&kinds=creature.killed", "Edda") || shows(site, "GET /v1/online", "hidden") {
		t.Error("a hidden player was given away")
	}
	r.do("kill", object{"serial": hunter.serial, "player": admin.serial})
	expect(t, staffFeed.Await("player.death"), `{"killer":{"name":"Warden"}}`)
	expect(t, feed.Await("player.death"), `{"player":{"name":"Edda"},"killer":null}`)
	Must(t, hunter.Close())
	for name := ""; name != "Edda"; {
		name = Decode[struct{ Player protocol.Who }](t, staffFeed.Await("player.logout").JSON).Player.Name
	}
}

func checkEmailAccounts(r *realShard) {
	feed := r.Feed("kinds=gold.change")
	for _, account := range []string{"ann@example.com", "bob@example.com"} {
		r.do("account", object{"name": account, "password": password})
		r.do("deposit", object{"name": account, "gold": 10})
		want := fmt.Sprintf(`{"account":%q}`, account)
		expect(r.T, feed.Next(), want)
		expect(r.T, r.Do("GET /v1/accounts/"+account, ""), want)
	}
	if history := r.callerWith("read").Do("GET /v1/events?since=0&limit=1000", "").Body; strings.Contains(string(history), "example.com") {
		r.T.Error("the read scope was shown an account")
	}
}
