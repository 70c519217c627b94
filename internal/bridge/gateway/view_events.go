package gateway

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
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

var hiddenMark = regexp.MustCompile(`,"hidden":true|"hidden":true,`)

// event returns an event's JSON as the token sees it, or nil if it may not know of the event.
func (v view) event(event protocol.Event) []byte {
	if v.all {
		return event.JSON
	}
	var compact bytes.Buffer
	if json.Compact(&compact, event.JSON) != nil {
		return nil
	}
	event.JSON = compact.Bytes()
	if !v.mayChange(event) {
		return event.JSON
	}
	var object members
	if json.Unmarshal(event.JSON, &object) != nil {
		return nil
	}
	switch event.Kind {
	case protocol.KindHello:
		delete(object, "fastWalkDetection")
	case kindVitals:
		if !v.trimVitals(object) {
			return nil
		}
	default:
		return v.trimMobiles(event, object)
	}
	return encode(object)
}

// trimMobiles edits the text. Encoding it again would change the order of its members and its escapes,
// and so show which events had something taken out.
func (v view) trimMobiles(event protocol.Event, object members) []byte {
	public := event.JSON
	for name, value := range object {
		var who protocol.Who
		if value[0] != '{' || json.Unmarshal(value, &who) != nil {
			continue
		}
		isAboutStaff := v.hides(who) && !slices.Contains(bystanderMembers, name)
		locatesHidden := who.Hidden && slices.Contains(locatingKinds, event.Kind)
		switch {
		case isAboutStaff, locatesHidden:
			return nil
		case v.hides(who), who.Hidden && name == "buyer": // anyone can look up where the vendor stands
			public = bytes.ReplaceAll(public, fmt.Appendf(nil, "%q:%s", name, value), fmt.Appendf(nil, "%q:null", name))
		}
	}
	return hiddenMark.ReplaceAll(public, nil)
}

// mayChange is a quick test of the text, so that most events need no decoding. The JSON must be compact.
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
	object["online"] = encode(sweep.Online - sweep.StaffOnline)
	object["players"] = encode(shown)
	return len(shown) > 0 || len(sweep.Players) == 0
}

// encode is for values that came from JSON, and so cannot fail.
func encode(value any) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}
