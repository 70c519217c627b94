package workbench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestEachMissingFolderCanBeReplacedAlone(t *testing.T) {
	newShard := func() string { return shardtest.New(t, shardtest.Files{"A.cs": "class A {}"}) }
	old, fresh := Config{Shard: newShard(), Client: newShard()}, Config{Shard: newShard(), Client: newShard()}
	choices := []Config{{fresh.Shard, old.Client}, {"", old.Client}, {old.Shard, fresh.Client}, {old.Shard, ""}}
	for _, choice := range choices {
		shardtest.Write(t, old.Shard, shardtest.Files{"A.cs": "class A {}"})
		shardtest.Must(t, os.MkdirAll(old.Client, 0o750))
		w := openBench(t, Options{})
		shardtest.Must(t, w.Configure(t.Context(), old))
		shardtest.Must(t, os.RemoveAll(old.Shard))
		shardtest.Must(t, os.RemoveAll(old.Client))

		shardtest.Must(t, w.Configure(t.Context(), choice))
		if saved, _, _ := w.Config(t.Context()); saved != choice {
			t.Errorf("saved %v, want %v", saved, choice)
		}
		s, err := w.Session(t.Context())
		if choice.Shard == old.Shard {
			if err == nil || !strings.Contains(err.Error(), old.Shard) {
				t.Errorf("the missing shard should be named: %v", err)
			}
		} else if err != nil || s.Client.Dir != "" || !strings.Contains(s.Client.Problem, old.Client) {
			t.Errorf("%v should open with no client, and name the missing one: %v", choice, err)
		}
	}
}

func TestASaveThatCannotBeIndexedIsAnErrorUntilItIs(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"A.cs": "class A {}"})
	var told int
	s := sessionOf(t, openBench(t, Options{Shard: root, Observe: func(event Event) {
		if change, ok := event.(Change); ok && change.Topic == TopicScripts {
			told++
		}
	}}))
	_, err := s.Scripts.Snapshot(t.Context())
	shardtest.Must(t, err)
	_, err = s.index.Exec("CREATE TRIGGER full BEFORE INSERT ON files BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
	shardtest.Must(t, err)
	shardtest.Must(t, os.WriteFile(filepath.Join(root, "A.cs"), []byte("class Saved {}"), 0o600))
	_, _ = s.Scripts.Reindex(false)
	_, _, err = s.Scripts.Class(t.Context(), "A")
	if err == nil || !strings.Contains(err.Error(), "disk is full") || told != 1 {
		t.Errorf("the old text still answers, or nobody was told (%d): %v", told, err)
	}
	_, err = s.index.Exec("DROP TRIGGER full")
	shardtest.Must(t, err)
	_, _ = s.Scripts.Reindex(false)
	if _, _, err := s.Scripts.Class(t.Context(), "Saved"); err != nil || told != 2 {
		t.Errorf("no recovery, or nobody was told (%d): %v", told, err)
	}
}

func TestAShardThatIsRenamedWhileOpenStopsAnswering(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"Shard/Scripts/A.cs": "class A {}"})
	w := openBench(t, Options{Shard: filepath.Join(root, "Shard"), Live: true})
	_, err := sessionOf(t, w).Scripts.Snapshot(t.Context())
	shardtest.Must(t, err)
	events, stop := w.Subscribe()
	defer stop()
	shardtest.Write(t, root, shardtest.Files{"Shard/Scripts/A.cs": "class Watched {}"})
	awaitClasses(t, w, events, "Watched")
	shardtest.Must(t, os.Rename(filepath.Join(root, "Shard"), filepath.Join(root, "Moved")))
	awaitClasses(t, w, events, "")
}
