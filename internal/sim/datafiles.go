package sim

import (
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strings"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Forks read the same client files to different results, so the core's own code opens and reads them.
// The host steps in only where that code uses pointers or native libraries.

// clientDirectory is where the core believes the client to be.
const clientDirectory = "/client/"

// coreDataFile matches the client's files that a core is given: tile data, multis and maps.
var coreDataFile = regexp.MustCompile(`(?i)^((tiledata|verdata|multi)\.mul|multi\.idx|multicollection\.uop|` +
	`(map|staidx|statics|mapdifl?|stadif[li]?)\d+\.mul|map\d+legacymul\.uop)$`)

// findDataFile gives the core the files that it can read here. Code that asks for any other file
// which the client has then goes another way than on the server.
func findDataFile(m *machine, args []value) value {
	asker := m.Caller(1).Func
	if asker != nil && asker.Member != nil && asker.Name == "FindDataFile" {
		asker = m.Caller(2).Func // the overload that formats the name
	}
	isScript, name := asker != nil && asker.Origin() == symbols.Scripts, args[0].Text()
	files := m.shownClient()
	if isScript {
		files = m.client()
	}
	switch {
	case files == nil || !args[0].IsUnknown() && !files.Has(name):
	case !isScript && coreDataFile.MatchString(name):
		return m.NewString(clientDirectory + name)
	default:
		m.MarkInexact("the client's " + name + " is not shown to scripts")
	}
	return value{}
}

// openDataFile opens a path that findDataFile gave. Any other path is fs.ErrNotExist.
func (m *machine) openDataFile(path string) (*io.SectionReader, error) {
	name, isClients := strings.CutPrefix(path, clientDirectory)
	files := m.shownClient()
	if !isClients || files == nil || !coreDataFile.MatchString(name) {
		return nil, fs.ErrNotExist
	}
	file, err := files.OpenFile(name)
	if errors.Is(err, client.ErrAbsent) {
		err = fs.ErrNotExist
	}
	return file, err
}

// OpenStream lets a FileStream read one of the client's files without loading all of it.
func (m *machine) OpenStream(path string) *io.SectionReader {
	file, _ := m.openDataFile(path) // Stat has the cause, and is asked next
	return file
}

// readDataFile reads a part of a client's file, and returns less only where the file ends.
func (m *machine) readDataFile(file *io.SectionReader, offset, length int64) []byte {
	length = max(min(length, file.Size()-offset), 0)
	m.Charge(length)
	data := make([]byte, length)
	if n, err := file.ReadAt(data, offset); n < len(data) {
		m.MarkInexact("a file of the client could not be read: " + err.Error())
	}
	return data
}

// statDataFile is Stat for a path that findDataFile gave.
func (m *machine) statDataFile(path string) (fs.FileInfo, error) {
	if _, err := m.openDataFile(path); err != nil {
		return nil, err
	}
	return m.shownClient().Stat(strings.TrimPrefix(path, clientDirectory))
}

// readApart runs a member of the core that reads a large file, without charging whoever needed it first.
// It reports whether the member ran to its end.
func (m *machine) readApart(work func()) bool {
	member := m.Callee().FullName()
	outcome := m.DoNested(startupBudget, work)
	if thrown := outcome.Exception; thrown != nil {
		described := m.describe(thrown)
		m.MarkInexactAt(firstSite(thrown), member+" threw "+described.Type+" on its data file: "+described.Message)
	}
	return outcome.Exception == nil && !outcome.IsStopped
}
