package journal

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// latestFile holds the newest event's number apart from the database, so that restoring an older database shows.
// Its name does not start with the database's, which a backup may copy by pattern.
const latestFile = "gateway.latest"

func (j *Journal) latestPath() string { return filepath.Join(filepath.Dir(j.Path()), latestFile) }

// NotedLatest returns the highest number that Append has given out in this data folder, or 0 if that is unknown.
func (j *Journal) NotedLatest() int64 {
	text, _ := os.ReadFile(j.latestPath()) // it is absent until the first event
	n, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 54)
	if err != nil {
		return 0
	}
	return n
}

// noteLatest overwrites the number in place, so that a kill leaves the old one or the new.
// A failure is ignored: the events are stored, and the shard remembers the number too.
func (j *Journal) noteLatest(n int64) {
	file, err := os.OpenFile(j.latestPath(), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return
	}
	_, _ = fmt.Fprintf(file, "%019d\n", n)
	_ = file.Close()
}
