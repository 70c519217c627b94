package host

import (
	"io/fs"
	"strings"

	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/sandbox"
)

// Save is what scripts find in the folder Saves. Its paths are within that folder, which is itself ".".
type Save interface {
	ReadFile(name string) ([]byte, error)
	ReadDir(name string) ([]fs.DirEntry, error)
	Stat(name string) (fs.FileInfo, error)
	// Pseudonym returns what scripts are given in place of a saved network address.
	Pseudonym(address string) string
	// WithPseudonyms does the same for the addresses within a saved text.
	WithPseudonyms(text string) string
}

// PathInSave returns the part of a full path that lies within the folder Saves. It reports false for any other path.
func PathInSave(path string) (string, bool) {
	const folder = sandbox.BaseDirectory + "/" + dialect.SavesFolder
	switch {
	case len(path) < len(folder) || !strings.EqualFold(path[:len(folder)], folder):
		return "", false
	case len(path) == len(folder):
		return ".", true
	}
	return strings.CutPrefix(path[len(folder):], "/")
}

func (h *Host) inSave(path string) (string, bool) {
	name, isInside := PathInSave(path)
	return name, isInside && h.Save != nil
}

func (h *Host) readAddress(args []value) value {
	t := h.thread
	address := t.CallOriginal(args)
	if h.Save == nil || !eval.IsObject(address) {
		return address
	}
	pseudonym := h.Save.Pseudonym(eval.PlainText(h.compiler.Call(t, dialect.ToText, address)))
	return t.Call(address.O.Type.Method("Parse", "String"), t.NewString(pseudonym))
}

func (h *Host) readString(args []value) value {
	read := h.thread.CallOriginal(args)
	if h.Save == nil || !read.IsString() {
		return read
	}
	text := eval.PlainText(read)
	if given := h.Save.WithPseudonyms(text); given != text {
		return h.thread.NewString(given)
	}
	return read
}
