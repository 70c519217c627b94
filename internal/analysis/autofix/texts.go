package autofix

import (
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/index"
)

// Texts turns the fixes of a snapshot's findings back into edits of its files.
type Texts struct {
	Scripts *index.Snapshot
	files   map[string]*src.File
}

// Edits returns a fix's edits. It reports false if they do not fit the snapshot's text.
func (t *Texts) Edits(fix src.TextFix) (edits []src.Edit, ok bool) {
	if t.files == nil {
		t.files = map[string]*src.File{}
	}
	for _, each := range fix.Edits {
		file := t.Scripts.File(each.File)
		if file == nil {
			return nil, false
		}
		if t.files[each.File] == nil {
			t.files[each.File] = &src.File{Path: each.File, Text: file.Text()}
		}
		edit := each.In(t.files[each.File])
		if edit.Text() != each.Old || file.IsMisread() {
			return nil, false
		}
		edits = append(edits, edit)
	}
	return edits, len(edits) > 0
}
