package sim

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"strings"
	"time"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/interp"
)

// defaultTime is the clock of the boot, and of every run that does not set one.
var defaultTime = time.Date(2025, time.June, 18, 12, 0, 0, 0, time.UTC)

// Dice makes a run's random draws.
type Dice interface {
	// Draw returns a number from 0 to n - 1, and Fraction one in [0, 1).
	Draw(n int64) int64
	Fraction() float64
}

type seededDice struct{ *rand.Rand }

// Seeded returns dice whose draws depend only on the seed.
func Seeded(seed uint64) Dice { return seededDice{rand.New(rand.NewPCG(seed, seed))} } //nolint:gosec // repeatable on purpose

func (d seededDice) Draw(n int64) int64 { return d.Int64N(n) }
func (d seededDice) Fraction() float64  { return d.Float64() }

// pinnedDraws is how many draws stay pinned. Some code draws until it gets a different number.
const pinnedDraws = 4000

type pinnedDice struct {
	fraction float64
	draws    int
	seeded   Dice
}

// Pinned returns dice that make every draw at one fraction of its range: 0 is lowest and 1 highest.
func Pinned(fraction float64) Dice {
	return &pinnedDice{fraction: min(fraction, 1-0x1p-53), seeded: Seeded(1)}
}

func (d *pinnedDice) Draw(n int64) int64 { return min(int64(d.Fraction()*float64(n)), n-1) }

func (d *pinnedDice) Fraction() float64 {
	d.draws++
	if d.draws > pinnedDraws {
		return d.seeded.Fraction()
	}
	return d.fraction
}

// variant is the inputs that a boot depends on. The zero value has none set.
type variant struct {
	key         string
	pins        map[static]*pin
	hidesClient bool
}

// machine is one booted heap, and the host of the code that runs on it.
type machine struct {
	*interp.Thread
	world   *World
	variant variant
	run     *Run // nil while booting
	dice    Dice
	now     time.Time

	booting      *booting
	searchesCore bool // for start-up methods and types, as well as the scripts
	readAtBoot   map[static]bool
	failures     []failure
	booted       Coverage
	startupDraws int  // by the start-up method in progress
	hasUOPMultis bool // the core chose MultiCollection.uop
}

func newMachine(w *World, wanted variant) *machine {
	m := &machine{world: w, variant: wanted, dice: Seeded(1), now: defaultTime, readAtBoot: map[static]bool{}}
	m.Thread = w.program.NewThread(m)
	m.Watcher = m
	return m
}

func machineOf(t *interp.Thread) *machine { return t.RawHost().(*machine) }

// client returns the game files that scripts see, or nil, and reports that they were wanted.
func (m *machine) client() *client.Client {
	if m.run != nil {
		m.run.listClient()
	}
	return m.shownClient()
}

// shownClient is client without the report.
func (m *machine) shownClient() *client.Client {
	if m.variant.hidesClient {
		return nil
	}
	return m.world.config.Client
}

// Now returns the run's clock, which stands still.
func (m *machine) Now() time.Time {
	// Every stand-in notes when it was made, which is no reason to offer the clock.
	if m.run != nil && m.run.quiet == 0 {
		m.run.listSetting(clockKey, "System.DateTime", m.now.Format(time.RFC3339))
	}
	return m.now
}

func (m *machine) roll() Dice {
	if m.run != nil {
		m.run.listSetting(randomKey, "random", "1")
	} else if m.startupDraws++; m.startupDraws > scatterDraws && m.Allocated() > scatterBytes || m.startupDraws > searchDraws {
		m.Stop("it fills the world at random, so it was not run to its end")
	}
	return m.dice
}

// Draw returns a random number below n, or 0 if there is none.
func (m *machine) Draw(n int64) int64 {
	if n <= 1 {
		return 0
	}
	return m.roll().Draw(n)
}

// DrawFraction returns a random number in [0, 1).
func (m *machine) DrawFraction() float64 { return m.roll().Fraction() }

// BaseDirectory returns where scripts believe the shard to be.
func (m *machine) BaseDirectory() string { return baseDirectory }

// ReadFile reads a file inside the shard's folder, or one of the client's that the core is given.
func (m *machine) ReadFile(path string) ([]byte, error) {
	if m.OpenStream(path) != nil {
		return m.shownClient().ReadFile(strings.TrimPrefix(path, clientDirectory))
	}
	return m.world.files.read(path)
}

// ReadDir lists a folder inside the shard's folder.
func (m *machine) ReadDir(path string) ([]fs.DirEntry, error) { return m.world.files.list(path) }

// Stat describes a file inside the shard's folder, or one of the client's that the core is given.
func (m *machine) Stat(path string) (fs.FileInfo, error) {
	if info, err := m.statDataFile(path); !errors.Is(err, fs.ErrNotExist) {
		return info, err
	}
	return m.world.files.stat(path)
}

// Print drops console output, but for what may explain a failed start-up method.
func (m *machine) Print(text string) {
	if m.run == nil && m.booting != nil {
		m.booting.hear(text)
	}
}

// Read is told of the reads that may be inputs.
func (m *machine) Read(_ *interp.Thread, o *interp.Object, read *interp.Read, v interp.Value) interp.Value {
	switch {
	case m.run == nil:
		key := staticOf(read)
		m.readAtBoot[key] = true
		if pinned := m.variant.pins[key]; pinned != nil {
			return pinned.get(m, v)
		}
		return v
	case o == nil:
		return m.run.readStatic(read, v)
	}
	return m.run.readMember(o, read, v)
}
