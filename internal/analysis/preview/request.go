// Package preview runs a gump class and reports the layout that the server would send.
package preview

import (
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/sim"
)

// Request names a gump and its inputs.
type Request struct {
	Class   string            `json:"class"` // a full name
	Ctor    int               `json:"ctor,omitempty"`
	Set     map[string]string `json:"set,omitempty"`
	Preset  string            `json:"preset,omitempty" enum:"player,gamemaster,administrator,dead"`
	Replies []Reply           `json:"replies,omitempty"` // pressed in order, each on the gump that the last one sent
	// Other inputs can take away a button that was pressed, and then the player never gets past it.
	OnlyOffered bool `json:"onlyOffered,omitempty" doc:"stop before the first reply for which the player has no button"`
}

// Reply is a press of a reply button, with the state of the gump's controls.
type Reply = sim.Reply

// TextEntry is what the player typed into one entry.
type TextEntry = sim.TextEntry

// Message is something that the player is told.
type Message = sim.Message

// Result is the gump that the player sees at the end of a request.
type Result struct {
	sim.Report
	Class, File  string // of the requested gump
	Ctor         int
	Constructors []string // signatures, by number
	Shown        string   // the class that Layout belongs to; empty when a reply sent no gump
	Layout       gump.Layout
	Messages     []Message // from the last reply
	Replied      int       // how many replies were sent

	hadPlayer bool
}
