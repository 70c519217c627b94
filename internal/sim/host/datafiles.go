package host

import (
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"time"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
)

// Forks read the same client files to different results, so the core's own code opens and reads them.
// The host steps in only where that code uses pointers or native libraries.

// clientDirectory is the client's folder as the core sees it.
const clientDirectory = "/client/"

// coreDataFile matches the client's files that a core is given: tile data, multis and maps.
var coreDataFile = regexp.MustCompile(`(?i)^((tiledata|verdata|multi)\.mul|multi\.idx|multicollection\.uop|` +
	`(map|staidx|statics|mapdifl?|stadif[li]?)\d+\.mul|map\d+legacymul\.uop)$`)

// fontFile matches the client's fonts, which scripts are given too, to measure texts.
var fontFile = regexp.MustCompile(`(?i)^(fonts|unifont\d*)\.mul$`)

// findDataFile gives the core the path of a file that it may read. Any other file that the client has
// looks absent, unlike on the server, so asking for one makes the result inexact.
func (h *Host) findDataFile(args []value) value {
	asker := h.thread.Caller(1).Func
	if asker != nil && asker.Member != nil && asker.Name == h.thread.Callee().Name {
		asker = h.thread.Caller(2).Func // the overload that formats the name
	}
	name := args[0].Text()
	isScript := asker != nil && asker.Origin() == symbols.Scripts
	if isScript {
		h.useClient()
	}
	switch {
	case h.client == nil || !args[0].IsUnknown() && !h.client.Has(name):
	case !isScript && coreDataFile.MatchString(name), fontFile.MatchString(name):
		return h.thread.NewString(clientDirectory + name)
	default:
		h.thread.MarkInexact("the client's " + name + " is not shown to scripts")
	}
	return value{}
}

// openDataFile opens a path that findDataFile gave. Any other path is fs.ErrNotExist.
func (h *Host) openDataFile(path string) (*io.SectionReader, error) {
	name, isClients := strings.CutPrefix(path, clientDirectory)
	if !isClients || h.client == nil || !coreDataFile.MatchString(name) && !fontFile.MatchString(name) {
		return nil, fs.ErrNotExist
	}
	file, err := h.client.OpenFile(name)
	if errors.Is(err, client.ErrAbsent) {
		err = fs.ErrNotExist
	}
	return file, err
}

// OpenStream lets a FileStream read one of the client's files without loading all of it.
func (h *Host) OpenStream(path string) *io.SectionReader {
	file, _ := h.openDataFile(path) // Stat has the cause, and is asked next
	return file
}

// readDataFile reads a part of a client's file, and returns less only where the file ends.
func (h *Host) readDataFile(file *io.SectionReader, offset, length int64) []byte {
	length = max(min(length, file.Size()-offset), 0)
	h.thread.Charge(length)
	data := make([]byte, length)
	if n, err := file.ReadAt(data, offset); n < len(data) {
		h.thread.MarkInexact("a file of the client could not be read: " + err.Error())
	}
	return data
}

// statDataFile is Stat for a path that findDataFile gave.
func (h *Host) statDataFile(path string) (fs.FileInfo, error) {
	if _, err := h.openDataFile(path); err != nil {
		return nil, err
	}
	return h.client.Stat(strings.TrimPrefix(path, clientDirectory))
}

// dataFileBudget is that of a member of the core that reads a large file.
var dataFileBudget = interp.Budget{Steps: 50_000_000, Bytes: 512 << 20, Time: 20 * time.Second}

// readUnmetered runs such a member under its own budget, so that the code which needed it first is not charged.
// It reports whether the member ran to its end.
func (h *Host) readUnmetered(work func()) bool {
	member := h.thread.Callee().FullName()
	outcome := h.thread.DoNested(dataFileBudget, work)
	if thrown := outcome.Exception; thrown != nil {
		described := eval.Describe(h.thread, thrown)
		message := member + " threw " + described.Type + " on its data file: " + described.Message
		h.thread.MarkInexactAt(eval.ThrowSite(thrown), message)
	}
	return outcome.Exception == nil && !outcome.IsStopped
}
