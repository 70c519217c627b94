package shard

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// await waits until the watcher reports a file, or a rescan for "". It times out before the periodic rescan.
func await(t *testing.T, w *Watcher, file string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), rescanPeriod-time.Second)
	defer cancel()
	for {
		changes, err := w.Next(ctx)
		if err != nil {
			t.Fatalf("no word of %q", file)
		}
		if slices.Contains(changes.Files, "Logs/today.log") {
			t.Error("a folder that is not followed was reported")
		}
		if slices.Contains(changes.Files, file) || file == "" && changes.Rescan {
			return
		}
	}
}

func TestWatcherReportsSavesAndFolders(t *testing.T) {
	for _, way := range []string{"system", "polling"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			root, err := Folder(t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			s := &Shard{Root: root}
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			write := func(path, text string) {
				t.Helper()
				must(os.MkdirAll(filepath.Dir(s.Abs(path)), 0o750))
				must(os.WriteFile(s.Abs(path), []byte(text), 0o600))
			}
			for _, path := range []string{"Scripts/Old/Deep/A.cs", "Config/Shop.cfg", "Logs/today.log"} {
				write(path, "1")
			}
			w := s.NewWatcher()
			if way == "polling" {
				must(w.Close())
				w.system = nil
			}
			defer w.Close()
			w.Follow(s.Abs("Scripts"), s.Abs("Scripts/Old"), s.Abs("Scripts/Old/Deep"), s.Abs("Config"))

			write("Logs/today.log", "22")
			write("Scripts/Old/Deep/A.cs", "22")
			await(t, w, "Scripts/Old/Deep/A.cs")
			write("Config/Shop.cfg", "22")
			await(t, w, "Config/Shop.cfg")

			must(os.Rename(s.Abs("Scripts/Old"), s.Abs("Scripts/New"))) // Windows refuses this while a folder below is held
			await(t, w, "")
			if !w.Follow(s.Abs("Scripts/New"), s.Abs("Scripts/New/Deep")) || w.Follow(s.Abs("Scripts"), s.Abs("Gone")) {
				t.Error("only the new folders are new")
			}
			must(os.Remove(s.Abs("Scripts/New/Deep/A.cs")))
			await(t, w, "Scripts/New/Deep/A.cs")
		})
	}
}

func TestWatcherThatFallsBehindRescans(t *testing.T) {
	w := &Watcher{shard: &Shard{}, events: make(chan event, 2)}
	for range 3 {
		deliver(w.events, event{path: "unfollowed"})
	}
	await(t, w, "")
}
