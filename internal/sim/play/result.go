package play

import (
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/sim/eval"
)

// Request is a whole playthrough.
type Request struct {
	Steps []string // one line each; a blank line or a comment is a step that does nothing
	// WithScene also asks for the scene after the last step, and for what each step changed.
	WithScene bool
}

// Result is what a playthrough did. Later results share its steps, so they must not be changed.
type Result struct {
	Steps []Step      `json:"steps" doc:"those that were played; a crash or a budget ends the list with its step"`
	Exact bool        `json:"exact"`
	Notes []eval.Note `json:"notes"`
	Error string      `json:"error,omitempty" doc:"why the step after the last one listed cannot be played"`
	Scene *Scene      `json:"scene,omitempty"`
}

// Step is what one step did.
type Step struct {
	Step      string          `json:"step"`
	Events    []Event         `json:"events"`
	Value     *string         `json:"value" doc:"of show"`
	Exception *eval.Exception `json:"exception" doc:"the server would have crashed"`
	Failure   string          `json:"failure,omitempty" doc:"of an expect that does not hold: what happened instead"`
	IsStopped bool            `json:"isStopped,omitempty" doc:"it passed its budget; a note says which"`
	Time      float64         `json:"time" doc:"seconds since the playthrough began, when the step ended"`
	Changes   []Change        `json:"changes,omitempty"`
	HasTrace  bool            `json:"hasTrace,omitempty" doc:"it ran a script; only given with a scene"`
}

// The types of event.
const (
	MessageEvent      = "message"
	GumpEvent         = "gump"
	CloseGumpEvent    = "closeGump"
	TargetEvent       = "target"
	CancelTargetEvent = "cancelTarget"
	PromptEvent       = "prompt"
	SoundEvent        = "sound"
	ContainerEvent    = "container"
	MenuEvent         = "menu"
	TooltipEvent      = "tooltip"
	QuestionEvent     = "question"
	ShopEvent         = "shop"
	PaperdollEvent    = "paperdoll"
	RefusedEvent      = "refused"
)

// Event is something that the player was sent. Its type decides which fields it has.
type Event struct {
	Type string `json:"type" enum:"message,gump,closeGump,target,cancelTarget,prompt,sound,container,menu,tooltip,question,shop,paperdoll,refused"`
	File string `json:"file,omitempty" doc:"with line, the script that sent it"`
	Line int    `json:"line,omitempty"`

	Text     string   `json:"text,omitempty"`
	Cliloc   int      `json:"cliloc,omitempty"`
	Args     string   `json:"args,omitempty"`
	Affix    string   `json:"affix,omitempty"`
	Hue      int      `json:"hue,omitempty"`
	Speaker  string   `json:"speaker,omitempty"`
	Class    string   `json:"class,omitempty"`
	Commands []string `json:"commands,omitempty"`
	Strings  []string `json:"strings,omitempty"`
	ID       *int     `json:"id,omitempty" doc:"of a sound"`
	GumpID   int      `json:"gumpId,omitempty" doc:"of a container"`
	Entries  []Entry  `json:"entries,omitempty" doc:"of a menu or question"`
	Lines    []Line   `json:"lines,omitempty" doc:"of a tooltip"`
	Offers   []Offer  `json:"offers,omitempty" doc:"of a shop"`

	Expect string `json:"expect,omitempty" doc:"the step that expects this event"`
}

// Entry is a choice in a context menu or a question. Steps number them from 0.
type Entry struct {
	Cliloc  int    `json:"cliloc"`
	Enabled bool   `json:"enabled"`
	Text    string `json:"text,omitempty"`
	Art     int    `json:"art,omitempty"`
}

// Line is a line of a tooltip. It has a text only given a client.
type Line struct {
	Cliloc int    `json:"cliloc"`
	Args   string `json:"args"`
	Text   string `json:"text,omitempty"`
}

// Offer is a line of a vendor's list.
type Offer struct {
	Ref    string `json:"ref" doc:"what buy or sell calls it"`
	Name   string `json:"name"`
	Art    int    `json:"art"`
	Hue    int    `json:"hue"`
	Amount int    `json:"amount"`
	Price  int    `json:"price"`
}

// Change is a stat of the player's that a step changed, or the amount that the player has of a class of item.
type Change struct {
	Kind   string  `json:"kind" enum:"item,stat,skill"`
	Name   string  `json:"name" doc:"the item's class, or the stat or skill"`
	From   float64 `json:"from"`
	To     float64 `json:"to"`
	Art    int     `json:"art,omitempty"`
	Hue    int     `json:"hue,omitempty"`
	Expect string  `json:"expect" doc:"the step that expects the new value"`
}

// Scene is what the player has before them after the last step.
type Scene struct {
	Player     Player      `json:"player"`
	Players    []string    `json:"players" doc:"the names that as takes"`
	Names      []string    `json:"names" doc:"all that steps have named"`
	Gumps      []OpenGump  `json:"gumps" doc:"oldest first"`
	Cursor     *Cursor     `json:"cursor,omitempty"`
	HasPrompt  bool        `json:"hasPrompt"`
	Menu       *Menu       `json:"menu,omitempty" doc:"answered by: menu REF N"`
	Question   *Menu       `json:"question,omitempty" doc:"answered by: choose N, or choose none"`
	Shop       *Shop       `json:"shop,omitempty"`
	Containers []Container `json:"containers" doc:"the backpack, and then those that were opened and are still in reach"`
	Nearby     []Object    `json:"nearby" doc:"on the ground within 18 tiles, nearest first"`
	Timers     []Timer     `json:"timers" doc:"soonest first"`
}

// Object is an item or a mobile.
type Object struct {
	Ref      string   `json:"ref" doc:"what a step calls it, at this point of the playthrough"`
	Serial   uint32   `json:"serial"`
	Class    string   `json:"class"`
	Name     string   `json:"name"`
	IsMobile bool     `json:"isMobile"`
	Art      int      `json:"art" doc:"the item id or body"`
	Hue      int      `json:"hue"`
	Amount   int      `json:"amount"`
	X        int      `json:"x" doc:"in the world, or within its container"`
	Y        int      `json:"y"`
	Z        int      `json:"z"`
	Layer    int      `json:"layer,omitempty"`
	Facing   int      `json:"facing,omitempty"`
	Hits     int      `json:"hits,omitempty"`
	HitsMax  int      `json:"hitsMax,omitempty"`
	IsFemale bool     `json:"isFemale,omitempty"`
	Worn     []Object `json:"worn,omitempty"`
}

// Player is the me of the next step.
type Player struct {
	Object
	Facet       string   `json:"facet"`
	Access      string   `json:"access"`
	Accesses    []string `json:"accesses" doc:"the shard's access levels"`
	IsConnected bool     `json:"isConnected"`
	Stats       []Number `json:"stats"`
	Skills      []Number `json:"skills"`
}

// Number is a stat or a skill of the player's.
type Number struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Code  string  `json:"code" doc:"the C# that reads it"`
	// IsFixed is true of one that the shard computes, such as HitsMax.
	IsFixed bool `json:"isFixed,omitempty"`
}

// OpenGump is a gump on the player's screen.
type OpenGump struct {
	Class  string      `json:"class"`
	Ref    string      `json:"ref" doc:"what follows 'to' in a reply; empty for the newest, which needs none"`
	Serial uint32      `json:"serial"`
	Layout gump.Layout `json:"-"`
}

// Cursor is a target cursor that waits.
type Cursor struct {
	AllowsGround bool `json:"allowsGround"`
	IsHarmful    bool `json:"isHarmful"`
}

// Menu is a context menu or a question that waits.
type Menu struct {
	Ref     string  `json:"ref,omitempty" doc:"whose context menu it is"`
	Text    string  `json:"text,omitempty" doc:"the question"`
	Entries []Entry `json:"entries"`
}

// Shop is a vendor's list that waits.
type Shop struct {
	Verb   string  `json:"verb" enum:"buy,sell"`
	Offers []Offer `json:"offers"`
}

// Container is an open container.
type Container struct {
	Object
	GumpID int      `json:"gumpId"`
	Items  []Object `json:"items"`
}

// Timer is a timer that is running.
type Timer struct {
	Name        string  `json:"name" doc:"the method that it will call"`
	Due         float64 `json:"due" doc:"seconds from now"`
	Interval    float64 `json:"interval" doc:"seconds; 0 if it has none"`
	FromStartup bool    `json:"fromStartup" doc:"it was running before the first step"`
	src.Location
}

// Details are an object's tooltip and its [props.
type Details struct {
	Object     Object      `json:"object"`
	Tooltip    []Line      `json:"tooltip"`
	Properties []Property  `json:"properties" doc:"by name"`
	Exact      bool        `json:"exact"`
	Notes      []eval.Note `json:"notes"`
}

// Property is a line of [props. A step changes it with: set REF.NAME = CODE.
type Property struct {
	Name     string   `json:"name"`
	Type     string   `json:"type"`
	Kind     string   `json:"kind" enum:"number,bool,text,enum,other"`
	Text     string   `json:"text" doc:"its value, or the exception that reading it throws"`
	Code     string   `json:"code,omitempty" doc:"its value as C#, where there is a literal"`
	Options  []string `json:"options,omitempty" doc:"of an enum, as C#"`
	CanWrite bool     `json:"canWrite"`
}

// FirstFailure returns the number, from 1, of the first step that failed or could not be played, and what went wrong.
// The number is 0 if there is none.
func (r *Result) FirstFailure() (line int, message string) {
	for i, step := range r.Steps {
		text := shortened(strings.TrimSpace(step.Step))
		switch {
		case step.Exception != nil:
			return i + 1, text + ": the server would crash with " + step.Exception.Summary()
		case step.IsStopped && len(r.Notes) > 0:
			return i + 1, text + ": " + r.Notes[len(r.Notes)-1].Message
		case step.IsStopped:
			return i + 1, text + ": it was stopped"
		case step.Failure != "":
			return i + 1, text + ": but " + step.Failure
		}
	}
	if r.Error != "" {
		return len(r.Steps) + 1, r.Error
	}
	return 0, ""
}
