package server

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestPlayRoutes(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{
		"Bell.cs": `class Bell : Server.Item { public Bell() : base(1) { Name = "a bell"; }
			public override void OnDoubleClick(Server.Mobile from) { from.SendGump(new Note()); from.PlaySound(7); } }
			class Note : Server.Gumps.Gump { public Note() : base(5, 6) { AddLabel(0, 0, 0, "Ding"); } }`,
		"Tests/old.play": "\uFEFFwait 1s\r\nwait 2s\r\n",
		"other.play":     "wait 1s",
	})
	s := serverOn(t, root)
	const ring = `"steps":["give bell = new Bell()","use bell"]`
	for _, test := range []struct {
		request string
		status  int
		want    string
	}{
		{`POST /api/play {` + ring + `}`, 200, `"x":5,"y":6,"commands":["text 0 0 0 0"],"strings":["Ding"]`},
		{`POST /api/play {` + ring + `}`, 200, `"sounds":{},"syntaxErrors":[]`},
		{`POST /api/play {"steps":["use nothing"]}`, 200, `"error":"`},
		{`POST /api/play {"steps":["give Bell","equip Bell"]}`, 200, `"step":"equip Bell"`},
		{`POST /api/play/details {` + ring + `,"ref":"bell"}`, 200, `"name":"a bell"`},
		{`POST /api/play/details {"steps":[],"ref":"bell"}`, 200, `{}`},
		{`POST /api/play/completions {` + ring + `,"line":"use be"}`, 200, `"use bell"`},
		{`POST /api/play/trace {` + ring + `}`, 200, `OnDoubleClick`},
		{`POST /api/play/sprite {"kind":"item","art":1}`, 200, `{"width":0`},
		{`POST /api/scenarios {` + ring + `,"name":"bells/ring"}`, 200, `"file":"Tests/bells/ring.play"`},
		{`POST /api/scenarios {"steps":["expect false"],"name":"bells/ring"}`, 200, `{}`},
		{`POST /api/scenarios/test?file=Tests/bells/ring.play`, 200, `"passed":true`},
		{`POST /api/scenarios/test?file=other.play`, 404, `no scenario`},
		{`POST /api/scenarios {` + ring + `,"name":"old","overwrite":true}`, 200, `"file":"Tests/old.play"`},
		{`POST /api/scenarios {` + ring + `,"name":"old","overwrite":true}`, 200, `"file":"Tests/old.play"`},
		{`POST /api/scenarios {` + ring + `,"name":"../other"}`, 400, `cannot be a file's name`},
		{`POST /api/scenarios {` + ring + `,"name":"nul"}`, 400, `cannot be a file's name`},
		{`POST /api/scenarios {` + ring + `,"name":""}`, 400, `cannot be a file's name`},
		{`GET /api/scenarios`, 200, `"name":"old",` + ring},
	} {
		got := answerTo(s, test.request, "Authorization: Bearer "+ownToken, "Content-Type: application/json")
		if got.Code != test.status || !strings.Contains(got.Body.String(), test.want) {
			t.Errorf("%s: %d %.900s", test.request, got.Code, got.Body)
		}
	}
	replaced, err := os.ReadFile(filepath.Join(root, "Tests", "old.play"))
	if string(replaced) != "\uFEFFgive bell = new Bell()\r\nuse bell\r\n" {
		t.Errorf("the replaced scenario is %q (%v)", replaced, err)
	}
}
