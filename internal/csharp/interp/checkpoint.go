package interp

import "slices"

// Checkpoints nest within a run. Each starts a new epoch, so an object is copied again when it is next written,
// and the log between two checkpoints undoes just what lay between them.

// Mark returns a checkpoint of the run in progress. It must not be called inside Do.
func (t *Thread) Mark() Checkpoint {
	t.epoch = t.newEpoch()
	t.copies = nil
	return Checkpoint{lastID: t.lastID, logged: len(t.log), initialized: len(t.initialized)}
}

// Return undoes everything since a checkpoint, which stays valid. Later ones do not.
func (t *Thread) Return(to Checkpoint) {
	t.undo(to)
	clear(t.log[to.logged:])
	t.log, t.initialized = t.log[:to.logged], t.initialized[:to.initialized]
	t.Mark()
}

// Forget frees what only one checkpoint needs. It is given the one before, and all those after, which it updates.
func (t *Thread) Forget(before, forgotten Checkpoint, later []*Checkpoint) {
	type copied struct {
		object   *Object
		place    int32
		isPacked bool // its page has another length
	}
	end := later[0].logged
	isCopied := make(map[copied]bool, end-before.logged)
	kept := before.logged
	for i := before.logged; i < end; i++ {
		entry := t.log[i]
		part := copied{entry.object, entry.place, entry.place >= 0 && entry.bytes != ""}
		if isCopied[copied{object: entry.object, place: -1}] || isCopied[part] {
			continue
		}
		isCopied[part] = true
		if i >= forgotten.logged {
			entry.fields = slices.Clone(entry.fields) // it would keep all its neighbours alive
		}
		t.log[kept] = entry
		kept++
	}
	t.log = slices.Delete(t.log, kept, end)
	for _, each := range later {
		each.logged -= end - kept
	}
}
