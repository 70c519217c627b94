package preview

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// answer sends each reply in turn.
func answer(r *sim.Run, request Request, result *Result) error {
	for i, reply := range request.Replies {
		if reply.Step == "" {
			to, isOpen := pick(r.OpenGumps(), reply.To)
			if request.OnlyOffered && (!isOpen || !offers(to.Layout, reply.Button)) {
				break
			}
			if len(r.OpenGumps()) == 0 && r.Waiting() == nil {
				return errs.BadInputf("reply %d has no gump to answer: the one before it sent none", i+1)
			}
		}
		isComplete, err := r.Reply(reply)
		if err != nil && request.OnlyOffered {
			break
		}
		if err != nil {
			return errs.BadInputf("reply %d: %v", i+1, err)
		}
		result.Replied = i + 1
		result.Messages = append([]Message{}, r.Sent().Messages...)
		if !isComplete {
			break
		}
	}
	return nil
}

// pick finds an open gump by its ref. With no ref, or one that is not open, it returns the newest.
func pick(open []sim.Gump, ref string) (picked sim.Gump, isFound bool) {
	for _, picked = range open {
		if strings.EqualFold(picked.Ref, dialect.ShortName(ref)) {
			return picked, true
		}
	}
	return picked, ref == "" && len(open) > 0
}

// show describes the player's screen, and returns the gump that the result is of.
func show(r *sim.Run, opened sim.Gump, request Request, result *Result) sim.Gump {
	open := r.OpenGumps()
	result.Waiting = r.Waiting()
	if result.Replied == 0 && len(open) < 2 {
		return opened
	}
	at := slices.IndexFunc(open, func(each sim.Gump) bool { return each.Object.IsSameObject(opened.Object) })
	shown, isFound := pick(open, request.Show)
	if result.Replied == 0 && at >= 0 && (request.Show == "" || !isFound) {
		shown = open[at]
	}
	result.Ref, result.Shown = shown.Ref, ""
	for _, each := range open {
		listed := OpenGump{Class: dialect.Gump, Ref: each.Ref, X: each.Layout.X, Y: each.Layout.Y}
		listed.Commands = append([]string{}, each.Layout.Commands...)
		listed.Strings = append([]string{}, each.Layout.Strings...)
		if class := each.Object.Class(); class != nil {
			listed.Class = class.FullName()
		}
		if each.Ref == shown.Ref {
			result.Shown = listed.Class
		}
		result.Open = append(result.Open, listed)
	}
	return shown
}

func offers(layout gump.Layout, button int) bool {
	return slices.Contains(gump.Resolve(layout, nil).Replies(), button)
}
