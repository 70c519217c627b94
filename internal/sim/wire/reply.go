package wire

import (
	"slices"

	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/packet"
)

// TextEntry is what the player typed into one entry.
type TextEntry = packet.TextEntry

// Reply is a press of a reply button. The switches and texts that it does not name go as the gump set them.
type Reply struct {
	Button   int
	Switches []int // the player turns these on
	Texts    []TextEntry
	Exact    bool // every switch that is not named is off
}

// Reply answers one of the open gumps, and closes it.
func (c *Client) Reply(open Event, reply Reply) {
	answered := open.Packet.(packet.Gump)
	controls := gump.Resolve(answered.Layout, nil).Calls
	c.closeGump(answered)
	c.send(answered.Reply(reply.Button, reply.switches(controls), reply.texts(controls)))
}

// switches lists what is on, in the order of the layout. Turning a radio button on turns off the rest of its group.
func (r Reply) switches(controls []gump.DrawCall) []int {
	if r.Exact {
		return r.Switches
	}
	pickedGroups := map[int]bool{}
	for _, control := range controls {
		if control.Type == gump.Radio && slices.Contains(r.Switches, control.SwitchID) {
			pickedGroups[control.Group] = true
		}
	}
	var on []int
	for _, control := range controls {
		isSwitch := control.Type == gump.Checkbox || control.Type == gump.Radio
		staysOn := control.Checked && (control.Type != gump.Radio || !pickedGroups[control.Group])
		if isSwitch && (staysOn || slices.Contains(r.Switches, control.SwitchID)) {
			on = append(on, control.SwitchID)
		}
	}
	for _, id := range r.Switches {
		if !slices.Contains(on, id) {
			on = append(on, id) // the gump has no such switch, and the server decides what that means
		}
	}
	return on
}

// texts lists every text field, in the order of the layout.
func (r Reply) texts(controls []gump.DrawCall) []TextEntry {
	var texts []TextEntry
	for _, control := range controls {
		if control.Type == gump.TextEntry {
			texts = append(texts, TextEntry{ID: control.EntryID, Text: control.Text})
		}
	}
	// A gump may give several fields one id. Texts with that id fill them in turn.
	isTyped := map[int]bool{}
	for _, typed := range r.Texts {
		at := 0
		for at < len(texts) && (texts[at].ID != typed.ID || isTyped[at]) {
			at++
		}
		if at == len(texts) {
			texts = append(texts, typed)
		}
		texts[at] = typed
		isTyped[at] = true
	}
	return texts
}
