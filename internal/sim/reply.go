package sim

import (
	"artificers-scrollwork/internal/sim/play"
	"artificers-scrollwork/internal/sim/wire"
)

// Reply is a press of a reply button, with the state of the gump's controls, or else a step of a playthrough.
type Reply struct {
	Button   int         `json:"button"`
	Switches []int       `json:"switches,omitempty" doc:"exactly these are on; if absent, those that the gump set"`
	Texts    []TextEntry `json:"texts,omitempty" doc:"the rest go as the gump set them"`
	To       string      `json:"to,omitempty" doc:"the ref of the open gump that it answers; by default the newest"`
	Step     string      `json:"step,omitempty" doc:"in place of a button, a step such as: target me"`
}

func (reply Reply) action() play.Action {
	if reply.Step != "" {
		return play.Parse(reply.Step)
	}
	pressed := wire.Reply{Button: reply.Button, Switches: reply.Switches, Texts: reply.Texts}
	pressed.Exact = reply.Switches != nil
	return play.Action{Verb: "reply", Ref: reply.To, Reply: pressed}
}

// Waiting is something other than a gump that waits for the player's answer.
type Waiting struct {
	Kind         string   `json:"kind" enum:"target,prompt,question"`
	AllowsGround bool     `json:"allowsGround,omitempty"`
	Text         string   `json:"text,omitempty" doc:"of a question"`
	Answers      []string `json:"answers,omitempty"`
}

// Reply answers as the player, and lets a moment pass. Sent then gives what the answer caused.
// The error says why the player cannot answer so.
func (r *Run) Reply(reply Reply) (isComplete bool, err error) {
	isComplete = r.attempt(func() {
		client := r.inputs.Connect()
		if r.visit == nil {
			r.host.TakeStarted() // only the timers that replies start will tick
			r.wire.HoldsQueues = true
			config := play.Config{Thread: r.thread, Host: r.host, Wire: r.wire, Compiler: r.compiler}
			r.visit = play.NewVisit(config, client)
		}
		client.Take()
		err = r.visit.Play(reply.action())
		if !client.IsConnected() {
			client.Screen = wire.Screen{}
			r.thread.Note("the server closed the connection, as it may for a reply that the gump does not offer")
		}
	})
	return isComplete, err
}

// OpenGumps returns the gumps on the player's screen, oldest first.
func (r *Run) OpenGumps() (open []Gump) {
	if client := r.inputs.Client(); client != nil {
		for i, ref := range play.GumpRefs(client.Gumps) {
			open = append(open, gumpOf(client.Gumps[i]))
			open[i].Ref = ref
		}
	}
	return open
}

// Waiting returns the cursor, prompt or question that the player has, or nil.
func (r *Run) Waiting() *Waiting {
	switch client := r.inputs.Client(); {
	case client == nil:
	case client.Cursor != nil:
		return &Waiting{Kind: play.TargetEvent, AllowsGround: client.Cursor.AllowsGround}
	case client.Prompt != nil:
		return &Waiting{Kind: play.PromptEvent}
	case client.OldMenu != nil:
		question := &Waiting{Kind: play.QuestionEvent, Text: client.OldMenu.Question}
		for _, entry := range client.OldMenu.Entries {
			question.Answers = append(question.Answers, entry.Text)
		}
		return question
	}
	return nil
}
