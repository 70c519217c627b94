package sim

import "time"

// filePollInterval spaces out the polls for data files that nobody watches. A pass over the shard makes thousands of
// runs a second, and a poll looks at every file that the boot read.
const filePollInterval = 250 * time.Millisecond

// filePoll is when a world last compared the files that scripts have read with the disk.
type filePoll struct {
	at      time.Time
	notices int64 // World.fileNotices as it was then
}

// RecheckFiles says that a file which scripts may read has changed. The next run of this world, and of each sibling,
// then compares those files with the disk, however lately it has done so.
func (w *World) RecheckFiles() { w.fileNotices.Add(1) }

func (w *World) haveFilesChanged() bool {
	notices := w.fileNotices.Load()
	if notices == w.lastPoll.notices && time.Since(w.lastPoll.at) < filePollInterval {
		return false
	}
	w.lastPoll = filePoll{time.Now(), notices}
	return w.files.HaveChanged()
}
