package server

import (
	"net/http"
	"strings"
	"testing"

	"artificers-scrollwork/internal/sim/simtest"
)

const gateKey = `using System.Net; using Server;
public class GateKey : Item {
	[CommandProperty(AccessLevel.GameMaster)] public string Password { get; set; }
	[CommandProperty(AccessLevel.GameMaster)] public string LastUsedFrom { get; set; }
	[CommandProperty(AccessLevel.GameMaster)] public int Turns { get; set; }
	public GateKey() { }
	public GateKey(Serial serial) : base(serial) { }
	public override void Serialize(GenericWriter w) {
		base.Serialize(w); w.Write(Password); w.Write(LastUsedFrom); w.Write(Turns);
	}
	public override void Deserialize(GenericReader r) {
		base.Deserialize(r); Password = r.ReadString(); LastUsedFrom = r.ReadString(); Turns = r.ReadInt();
	}
}`

func TestSaveRoutesShowNoSecret(t *testing.T) {
	shard := simtest.New(t, map[string]string{"Scripts/GateKey.cs": gateKey})
	shard.WriteSave("give gold = new Gold(77)",
		`give key = new GateKey { Password = "5F-4D-CC", LastUsedFrom = "203.0.113.9", Turns = 4321 }`)
	s := serverOn(t, shard.Dir)
	get := func(path string) (int, string) {
		answer := answerTo(s, "GET "+path, "Authorization: Bearer "+ownToken)
		return answer.Code, answer.Body.String()
	}
	_, found := get("/api/save/objects?q=gatekey")
	_, serial, _ := strings.Cut(found, `"serial":`)
	serial, _, _ = strings.Cut(serial, ",")
	for path, want := range map[string]string{
		"/api/saves":                        `"path":"Saves"`,
		"/api/save":                         `"class":"GateKey","count":1`,
		"/api/save/objects?q=tester":        `"total":4`,
		"/api/save/objects?q=203.0.113":     `"total":0`,
		"/api/save/object?serial=" + serial: `"text":"4321"`,
		"/api/save/gold":                    `"coins":77`,
		"/api/save/changes?older=Saves":     `"added":0,"removed":0,"changed":0`,
	} {
		status, body := get(path)
		if status != http.StatusOK || !strings.Contains(body, want) {
			t.Errorf("%s: %d %s", path, status, body)
		}
		if strings.Contains(body, `s":null`) {
			t.Errorf("%s has a list that is null: %s", path, body)
		}
		if strings.Contains(body, "5F-4D") || strings.Contains(body, "203.0.113") {
			t.Errorf("%s shows a secret: %s", path, body)
		}
	}
	for _, path := range []string{"/api/save?save=Scripts", "/api/save?save=Absent", "/api/save/object?serial=99"} {
		if status, body := get(path); status != http.StatusBadRequest && status != http.StatusNotFound {
			t.Errorf("%s: %d %s", path, status, body)
		}
	}
}
