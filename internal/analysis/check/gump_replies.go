package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
)

// The limits on following the replies to one call of a gump.
const (
	maxPresses = 16
	minPresses = 3
	// Each press lays the gump out again, so a large one gets only as many as draw about this many commands.
	maxCommandsPressed = 400
	maxFailedPresses   = 2 // that were not exact or threw, as most then will
	maxPressesInARow   = 3
	maxPressesPerLine  = 4 // of the buttons that one line adds, as a loop does
)

// followReplies presses a gump's buttons, the nearest first, and checks the layout of each further page.
func (r *layoutRule) followReplies(
	ctx context.Context, first preview.Request, shown *preview.Result, to *gumpResult,
) error {
	if !r.turnsPages(r.Lookup(first.Class)) {
		return nil
	}
	isSeen := map[string]bool{shapeOf(shown): true}
	queue := pressesOn(first, shown)
	presses := min(max(maxCommandsPressed/(len(shown.Layout.Commands)+1), minPresses), maxPresses)
	for i, failed := 0, 0; i < min(len(queue), presses) && failed < maxFailedPresses; i++ {
		request := queue[i]
		next, err := r.Preview(ctx, request)
		if errors.Is(err, errs.ErrBadRequest) {
			continue
		}
		if err != nil {
			return err
		}
		to.dependsOn = append(to.dependsOn, next.Uses...)
		if !next.Exact || next.Exception != nil {
			failed++
			continue
		}
		if next.Shown == "" || next.Replied < len(request.Replies) || isSeen[shapeOf(next)] {
			continue
		}
		isSeen[shapeOf(next)] = true
		findings, _ := r.check(request, next)
		to.findings = append(to.findings, findings...)
		to.dependsOn = append(to.dependsOn, r.Footprint(r.Lookup(next.Shown))...)
		if len(request.Replies) < maxPressesInARow && next.Shown == first.Class {
			queue = append(queue, pressesOn(request, next)...)
		}
	}
	return nil
}

// turnsPages reports whether a gump's code may show it again, as it does for another page.
// That code is its own, and that of its bases up to the one that answers its replies.
func (r *layoutRule) turnsPages(class *symbols.Type) bool {
	isItself := func(sent *symbols.Type) bool { return sent == class || class.DerivesFrom(sent) }
	for t := class; t != nil && t.Origin == symbols.Scripts; t = t.Def.Base() {
		for _, m := range t.Def.Members() {
			if sent, sends := r.senders.SentIn(m); sends && (sent == nil || slices.ContainsFunc(sent, isItself)) {
				return true
			}
		}
		if t.Def.Named(dialect.OnResponse) != nil {
			break
		}
	}
	return false
}

func shapeOf(shown *preview.Result) string {
	return shown.Shown + strings.Join(shown.Layout.Commands, "")
}

// pressesOn returns a request for each button of a page.
func pressesOn(request preview.Request, shown *preview.Result) (requests []preview.Request) {
	perLine, pressed := map[src.Location]int{}, []int{0}
	for _, call := range gump.Resolve(shown.Layout, nil).Calls {
		if call.Action != gump.Reply || slices.Contains(pressed, call.ButtonID) {
			continue
		}
		pressed = append(pressed, call.ButtonID)
		perLine[call.Location]++
		if perLine[call.Location] <= maxPressesPerLine {
			next := request
			next.Replies = append(slices.Clip(request.Replies), preview.Reply{Button: call.ButtonID})
			requests = append(requests, next)
		}
	}
	return requests
}

// buttonsOf returns the replies of a request, and words for the page that they lead to.
func buttonsOf(request preview.Request) (buttons []int, words string) {
	for _, reply := range request.Replies {
		buttons = append(buttons, reply.Button)
	}
	if buttons == nil {
		return nil, ""
	}
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(buttons), "[]"), " ", " and then ")
	return buttons, " (after reply " + list + ")"
}
