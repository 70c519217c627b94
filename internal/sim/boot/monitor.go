package boot

import (
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/sim/sandbox"
)

const (
	// A method past both of these is scattering things over the world, and is stopped. One such
	// can cost ten times the rest of the boot, and the real server's result is different every time.
	scatterDraws = 500
	scatterBytes = 4 << 20
	// searchDraws stops a method that searches the map at random for ground that an absent client does not have.
	searchDraws = 40_000

	// How many of a method's last console texts are kept, and how long each may be.
	maxPrinted       = 4
	maxPrintedLength = 200
)

// monitor is the host.Observer of the start-up method in progress.
type monitor struct {
	thread  *interp.Thread
	draws   int
	printed []string

	isLoading  bool          // the work is that of reading a save, which may draw for each of its objects
	isShared   bool          // the work is that of several methods, so much of it is no sign of scattering
	scattering []interp.Site // the calls in progress, if the method was stopped for it
}

func (m *monitor) OnClock(time.Time) {}

func (m *monitor) OnClient() {}

func (m *monitor) OnRandom() {
	if m.isLoading {
		return
	}
	m.draws++
	if !m.isShared && m.draws > scatterDraws && m.thread.Allocated() > scatterBytes || m.draws > searchDraws {
		m.scattering = m.thread.Calls()
		m.thread.Stop("it fills the world at random, so it was not run to its end")
	}
}

// OnPrint keeps the end of the console output, which is where a core names the file that it cannot load.
func (m *monitor) OnPrint(text string) {
	text = strings.TrimSpace(text)
	if text != "" && len(text) <= maxPrintedLength && !slices.Contains(m.printed, text) {
		m.printed = append(m.printed[max(len(m.printed)-maxPrinted+1, 0):], text)
	}
}

// output returns what was kept of the console output, with paths relative to the shard's folder.
func (m *monitor) output() string {
	return strings.ReplaceAll(strings.Join(m.printed, " "), sandbox.BaseDirectory+"/", "")
}
