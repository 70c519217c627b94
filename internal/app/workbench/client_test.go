package workbench

import (
	"os"
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestClientFormatIsKeptForItsFolder(t *testing.T) {
	shard := shardtest.New(t, shardtest.Files{"Scripts/A.cs": ""})
	data := t.TempDir()
	first, second := t.TempDir(), t.TempDir()
	shardtest.Must(t, os.CopyFS(data, os.DirFS(filepath.Join("testdata", "format1"))))
	formatAfter := func(dir string, choice client.Format) client.Format {
		bench, err := Open(t.Context(), Options{Shard: shard, Client: dir, Data: data})
		shardtest.Must(t, err)
		defer bench.Close()
		session, err := bench.Session(t.Context())
		shardtest.Must(t, err)
		if choice != "" {
			shardtest.Must(t, session.Client.SetFormat(t.Context(), choice))
		}
		c, err := session.Client.Current()
		shardtest.Must(t, err)
		return c.Format()
	}
	for i, step := range []struct {
		dir          string
		choice, want client.Format
	}{
		{first, "", client.AutoFormat}, {first, client.MULFormat, client.MULFormat},
		{first, "", client.MULFormat}, {second, "", client.AutoFormat},
	} {
		if got := formatAfter(step.dir, step.choice); got != step.want {
			t.Errorf("step %d gives %q, want %q", i, got, step.want)
		}
	}
}

func TestAClientThatGoesAwayIsMissedUntilItComesBack(t *testing.T) {
	dir := shardtest.New(t, shardtest.Files{"hues.mul": string(make([]byte, 708))})
	root := shardtest.New(t, shardtest.Files{"Scripts/A.cs": ""})
	session := sessionOf(t, openBench(t, Options{Shard: root, Client: dir}))
	follower, err := session.Client.open()
	shardtest.Must(t, err)
	first, _ := session.Client.Current()

	away := filepath.Join(t.TempDir(), "away")
	shardtest.Must(t, os.Rename(dir, away))
	if _, err := first.Hues(); err == nil {
		t.Fatal("a file that is gone was read")
	}
	follower.Expire()
	if c, err := session.Client.Current(); c != nil || err != nil || session.Client.Gone() == nil {
		t.Errorf("while it is away: client %v, error %v, cause %v", c, err, session.Client.Gone())
	}

	shardtest.Must(t, os.Rename(away, dir))
	follower.Expire()
	c, _ := session.Client.Current()
	if _, err := c.Hues(); err != nil || session.Client.Gone() != nil {
		t.Errorf("once it is back: %v, %v", err, session.Client.Gone())
	}
}
