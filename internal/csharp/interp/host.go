package interp

import (
	"io/fs"
	"time"
)

// Host is the world outside the interpreter, as the library sees it.
type Host interface {
	// Now returns the time in UTC, which is also the local time.
	Now() time.Time
	// Draw returns a random number from 0 to n - 1, and DrawFraction one in [0, 1).
	Draw(n int64) int64
	DrawFraction() float64
	// BaseDirectory is the current folder as scripts see it, with forward slashes.
	BaseDirectory() string
	// The file methods take a path as a script wrote it. What they may not read does not exist.
	ReadFile(path string) ([]byte, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	Stat(path string) (fs.FileInfo, error)
	// Print takes console output.
	Print(text string)
}

// Host returns the world outside. A static initialiser that uses its clock or random draws is not cached.
func (t *Thread) Host() Host { return trackedHost{t.host, t} }

// RawHost returns the host itself, for its optional methods.
func (t *Thread) RawHost() Host { return t.host }

type trackedHost struct {
	Host
	t *Thread
}

func (h trackedHost) Now() time.Time {
	h.t.MarkVarying()
	return h.Host.Now()
}

func (h trackedHost) Draw(n int64) int64 {
	h.t.MarkVarying()
	return h.Host.Draw(n)
}

func (h trackedHost) DrawFraction() float64 {
	h.t.MarkVarying()
	return h.Host.DrawFraction()
}

// MarkVarying records that the running code read something that may differ in another run, so it is not cached.
func (t *Thread) MarkVarying() { t.variations++ }
