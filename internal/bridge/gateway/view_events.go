package gateway

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"artificers-scrollwork/internal/bridge/protocol"
)

const kindVitals = "sweep.vitals"

// bystanderMembers name a mobile that an event is not about. Staff there become null, as they also do when there
// is nobody. Staff in any other member hide the whole event.
var bystanderMembers = []string{"killer", "owner"}

// locatingKinds tell where their player is, by the creature, vendor or quest giver that they name.
var locatingKinds = []string{"creature.killed", "vendor.trade", "player.quest"}

type members = map[string]json.RawMessage

var null = json.RawMessage("null")

// event returns an event's JSON as the token sees it, or nil if it may not know of the event.
func (v view) event(event protocol.Event) []byte {
	if v.all || !v.mayChange(event) {
		return event.JSON
	}
	var object members
	if json.Unmarshal(event.JSON, &object) != nil {
		return nil
	}
	delete(object, "fastWalkDetection")
	if event.Kind == kindVitals && !v.trimVitals(object) {
		return nil
	}
	for name, value := range object {
		var who protocol.Who
		if value[0] != '{' || json.Unmarshal(value, &who) != nil {
			continue
		}
		switch {
		case v.hides(who) && slices.Contains(bystanderMembers, name):
			object[name] = null
		case v.hides(who), who.Hidden && slices.Contains(locatingKinds, event.Kind):
			return nil
		case who.Hidden && name == "buyer": // anyone can look up where the vendor stands
			object[name] = null
		case who.Hidden:
			object[name] = encode(v.mobile(&who))
		}
	}
	return encode(object)
}

// mayChange spares most events the decoding. It relies on the plugin's JSON, which has no spaces.
func (v view) mayChange(event protocol.Event) bool {
	if event.Kind == kindVitals || event.Kind == protocol.KindHello ||
		bytes.Contains(event.JSON, []byte(`"staff":`)) || bytes.Contains(event.JSON, []byte(`"hidden":`)) {
		return true
	}
	for part := range bytes.SplitSeq(event.JSON, []byte(`"serial":`)) {
		digits := part[:len(part)-len(bytes.TrimLeft(part, "0123456789"))]
		serial, err := strconv.Atoi(string(digits))
		if err == nil && v.listsAsStaff(serial) {
			return true
		}
	}
	return false
}

// trimVitals takes out staff, also from the count, and everyone's current hits, mana and stamina.
// It returns false if only staff were in the message, which would not have been sent without them.
func (v view) trimVitals(object members) bool {
	var sweep struct {
		Online, StaffOnline int
		Players             []struct {
			protocol.Who
			HitsMax int  `json:"hitsMax"`
			ManaMax int  `json:"manaMax"`
			StamMax int  `json:"stamMax"`
			Alive   bool `json:"alive"`
		}
	}
	if json.Unmarshal(encode(object), &sweep) != nil {
		return false
	}
	var shown []any
	for _, player := range sweep.Players {
		if !v.hides(player.Who) {
			player.Hidden = false
			shown = append(shown, player)
		}
	}
	delete(object, "staffOnline")
	object["online"], object["players"] = encode(sweep.Online-sweep.StaffOnline), encode(shown)
	return len(shown) > 0 || len(sweep.Players) == 0
}

// encode is for values that came from JSON, and so cannot fail.
func encode(value any) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}
