package web_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"artificers-scrollwork/internal/app/browsertest"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/protocol"
)

// worldCommand is a placement or removal as the shard gets it.
type worldCommand struct {
	protocol.Spawn
	Kind, ID, Run string
	Serials       []int
}

// liveWorld is a shard that, like the plugin, carries out each command id once.
type liveWorld struct {
	t       *testing.T
	gateway *bridgetest.Gateway
	page    *browsertest.Page

	mu       sync.Mutex
	shard    *bridgetest.Shard
	owned    []protocol.Object
	replies  map[string]protocol.Objects
	done     []worldCommand
	dropLink bool // after the next command, before its reply
}

func openLiveWorld(t *testing.T) *liveWorld {
	data := t.TempDir()
	w := &liveWorld{t: t, owned: []protocol.Object{}, replies: map[string]protocol.Objects{}}
	w.gateway = bridgetest.Start(t, workbench.Options{Data: data}, gateway.Options{})
	w.page = browsertest.Open(t, "--data", data)
	w.connect()
	w.page.Go("/live/events")
	w.page.Type("[name=url]", w.gateway.URL)
	w.page.Click("button", "Connect")
	w.page.Type("[name=type]", "Orc")
	w.page.Type("[name=x]", "10")
	w.page.Type("[name=y]", "20")
	w.page.Type("[name=run]", "raid")
	return w
}

func (w *liveWorld) connect() {
	shard := w.gateway.Connect(protocol.Hello{EventsEnabled: true}, w.answer)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.shard = shard
}

func (w *liveWorld) answer(kind string, line []byte) any {
	w.mu.Lock()
	defer w.mu.Unlock()
	if kind == "online.request" {
		return protocol.Online{Players: []protocol.Who{}}
	}
	if kind != "world.spawn" && kind != "world.despawn" {
		return protocol.Objects{Objects: slices.Clone(w.owned)}
	}
	command := bridgetest.Decode[worldCommand](w.t, line)
	if _, repeated := w.replies[command.ID]; !repeated {
		w.replies[command.ID] = w.execute(command)
		w.done = append(w.done, command)
	}
	if w.dropLink {
		w.dropLink = false
		_ = w.shard.Close()
	}
	return w.replies[command.ID]
}

func (w *liveWorld) execute(command worldCommand) (reply protocol.Objects) {
	if command.Kind == "world.spawn" {
		serial := len(w.done) + 1
		placed := protocol.Object{Run: command.Run, Serial: serial, Type: command.Type, Body: 225, State: "present"}
		w.owned = append(w.owned, placed)
		return protocol.Objects{Objects: []protocol.Object{placed}}
	}
	w.owned = slices.DeleteFunc(w.owned, func(object protocol.Object) bool {
		isListed := command.Serials == nil || slices.Contains(command.Serials, object.Serial)
		chosen := object.Run == command.Run && isListed
		if chosen {
			object.Outcome = "removed"
			reply.Objects = append(reply.Objects, object)
		}
		return chosen
	})
	return reply
}

func (w *liveWorld) dropLinkAfterNextCommand() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.dropLink = true
}

func (w *liveWorld) place() { w.page.Click("button", "Place in the world") }

// expectDone waits until the page is idle, checks how many commands have been carried out, and returns the last.
func (w *liveWorld) expectDone(count int) (last worldCommand) {
	w.t.Helper()
	w.page.Wait(".live-submit button:enabled", "")
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.done) != count {
		w.t.Fatalf("want %d commands, and the shard carried out %+v", count, w.done)
	}
	if count > 0 {
		last = w.done[count-1]
	}
	return last
}

func TestLiveSendsOnlyWhatIsShown(t *testing.T) {
	t.Parallel()
	w := openLiveWorld(t)
	page := w.page
	refused := func(message string) {
		t.Helper()
		w.place()
		page.Wait(".notice[role=alert]", message)
	}

	for _, field := range []string{"type", "count", "x", "run"} {
		page.Focus("[name="+field+"]", "")
		page.Press(kb.Enter)
	}
	for _, bad := range [][3]string{
		{"run", " ", "Run needs a name"},
		{"run", "..", "Run must have more"},
		{"run", strings.Repeat("n", 65), "Run must have at most 64"},
		{"count", "2.5", "Count must be a whole number of 1"},
		{"count", "9999999999", "Count must be a whole number from"},
		{"count", "0", "of 1 or more"},
	} {
		page.Type("[name="+bad[0]+"]", bad[1])
		refused(bad[2])
		page.WaitFor(fmt.Sprintf("document.activeElement.name === %q", bad[0]))
	}
	page.Type("[name=count]", "1")
	page.Type("[name=run]", "raid")

	page.Type("[name=x]", "60000")
	page.Wait("[data-picks] [role=alert]", "X must be")
	refused("Pick a place")
	page.Type("[name=x]", "10")
	page.Hover(".leaflet-container", "")
	corner := browsertest.Eval[[]float64](page, `(box => [box.right - 3, box.top + 3])
		(document.querySelector('.leaflet-container').getBoundingClientRect())`)
	page.Do(chromedp.MouseClickXY(corner[0], corner[1]))
	page.Wait("[data-picks] [role=alert]", "off the map")
	page.Wait(".live-submit", "10, 20")
	page.Screenshot("live-off-the-map")

	other := browsertest.Eval[string](page, `[...document.querySelector('select[aria-label=Facet]').options]
		.find(o => !o.selected).text`)
	page.Select("select[aria-label=Facet]", other)
	page.WaitGone(".live-submit", "10, 20")
	refused("Pick a place")
	w.expectDone(0)

	page.Type("[name=x]", "3")
	page.Type("[name=y]", "4")
	page.Click(".segmented button", "Boss")
	page.Type("[name=name]", "Gruk")
	page.Type("[name=hue]", "0x485")
	page.Click(".segmented button", "Oracle")
	refused("Greeting must be filled in")
	page.Type("[name=greeting]", "Hail")
	w.place()
	place := protocol.Place{Facet: other, X: 3, Y: 4}
	if got := w.expectDone(1); got.Name != "" || got.Hue != nil || got.Place != place {
		t.Errorf("the oracle was sent as %+v", got)
	}
	page.Click(".segmented button", "Boss")
	w.place()
	if got := w.expectDone(2); got.Name != "Gruk" || *got.Hue != 0x485 {
		t.Errorf("the boss was sent as %+v", got)
	}
}

func TestLiveActionsAreIdempotent(t *testing.T) {
	t.Parallel()
	w := openLiveWorld(t)
	page := w.page

	// These are two single clicks, so only the Live tab's own guard can drop the second.
	browsertest.Eval[bool](page, `(button => (button.click(), button.click(), true))
		(document.querySelector('.live-submit button'))`)
	page.Wait("[role=status]", "Placed 1 object")
	w.expectDone(1)
	page.Type("[name=run]", "siege")
	w.place()
	w.expectDone(2)
	page.ClickAgain()
	w.expectDone(2)

	page.Click("button", "End run")
	page.Wait("dialog", "End raid?")
	page.Screenshot("live-end-run")
	page.CheckAccessibility()
	page.Press(kb.Enter) // the focus is on the button that keeps it
	page.WaitGone("dialog", "")
	w.expectDone(2)
	page.DoubleClick("button", "End run")
	page.DoubleClick("dialog button", "End the run")
	page.Wait(".notice", "raid: 1 removed")
	w.expectDone(3)

	page.AllowConsoleError("status of 503")
	w.dropLinkAfterNextCommand()
	w.place()
	page.Wait(".state-title", "The shard is away")
	page.Wait("[role=alert]", "for siege may have run")
	page.Screenshot("live-unanswered")
	w.connect()
	w.place()
	page.WaitGone("[role=alert]", "may have run")
	page.Wait("[role=status]", "Placed 1 object")
	w.expectDone(4)

	// The same draft is a new action once the first has been answered. Its key survives a reload.
	w.dropLinkAfterNextCommand()
	w.place()
	page.Wait(".state-title", "The shard is away")
	page.Reload()
	w.connect()
	page.Click("button", "Send again")
	page.Wait("[role=status]", "Placed 1 object")
	w.expectDone(5)

	w.dropLinkAfterNextCommand()
	page.Click("button", "Remove Orc")
	page.Wait("[role=alert]", "Removing Orc from siege may have run")
	w.connect()
	page.Click("button", "Send again")
	page.Wait(".notice", "siege: 1 removed")
	w.expectDone(6)
}
