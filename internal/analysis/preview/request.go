// Package preview runs a gump class and reports the layout that the server would send.
package preview

import (
	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/sim"
)

// Request names a gump and its inputs.
type Request struct {
	Class   string            `json:"class"` // a full name
	Ctor    int               `json:"ctor,omitempty"`
	Set     map[string]string `json:"set,omitempty"`
	Preset  string            `json:"preset,omitempty" enum:"player,gamemaster,administrator,dead"`
	Replies []Reply           `json:"replies,omitempty"` // sent in order
	Show    string            `json:"show,omitempty" doc:"the ref of the open gump that the result is of; by default the newest"`
	// Other inputs can take away a button that was pressed, and then the player never gets past it.
	OnlyOffered bool `json:"onlyOffered,omitempty" doc:"stop before the first reply for which the player has no button"`
	Stacks      bool `json:"stacks,omitempty" doc:"also find the calls that added each element"`
	// KeepsUses fills in Result.Uses and StartupUses, for a caller that caches the result.
	KeepsUses bool `json:"-"`
}

// Reply is a press of a reply button, with the state of the gump's controls.
type Reply = sim.Reply

// TextEntry is what the player typed into one entry.
type TextEntry = sim.TextEntry

// Message is something that the player is told.
type Message = sim.Message

// OpenGump is a gump on the player's screen.
type OpenGump struct {
	Class    string   `json:"class"`
	Ref      string   `json:"ref" doc:"what a request's show and a reply's to call it"`
	X        int      `json:"x"`
	Y        int      `json:"y"`
	Commands []string `json:"commands"`
	Strings  []string `json:"strings"`
}

// Screen is all that the player could answer. Open and Ref are set only after replies, or if several gumps are open.
type Screen struct {
	Open    []OpenGump   `json:"open,omitempty" doc:"after replies, or if there are several: each open gump, oldest first"`
	Ref     string       `json:"ref,omitempty" doc:"which of them is shown"`
	Waiting *sim.Waiting `json:"waiting,omitempty"`
}

// Result is the gump that the player sees at the end of a request.
type Result struct {
	sim.Report
	Class, File  string // of the requested gump
	Ctor         int
	Constructors []string // signatures, by number
	Shown        string   // the class that Layout belongs to; empty when a reply left no gump open
	Layout       gump.Layout
	Messages     []Message    // from the last reply
	Replied      int          // how many replies were sent
	Origins      *origin.Gump // of Layout, with Stacks
	Screen

	Uses        []model.Key // the code that was run
	StartupUses []model.Key // the code that the boot ran, which many results share

	hadPlayer bool
}
