package shard

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestConfiguredClient(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"Scripts/A.cs": "", "Files/UO/TileData.mul": ""})
	client := filepath.Join(root, "Files", "UO")
	s, err := Find(root, Options{})
	shardtest.Must(t, err)
	for _, c := range []struct{ text, dir, problem string }{
		{"#CustomPath=" + client, "", "<nil>"},
		{"@CustomPath=" + client, "", "<nil>"},
		{"CustomPath=" + client + "\n  @ CustomPath=" + client, "", "<nil>"},
		{"CustomPath=Old\nCustomPath=" + client, client, "<nil>"},
		{"\uFEFF# Comment\r\nCustomPath = " + client, client, "<nil>"},
		{"Other=1\rcustompath=\".\\files\\uo\\\"\rA=b", client, "<nil>"},
		{`CustomPath=C:\Not Here`, "", `is C:\Not Here, and there is no such folder`},
		{"CustomPath=Files", filepath.Dir(client), "is Files, which has no tiledata.mul"},
	} {
		shardtest.Write(t, root, shardtest.Files{"config/datapath.cfg": c.text})
		if dir, err := s.ConfiguredClient(); dir != c.dir || !strings.HasSuffix(fmt.Sprint(err), c.problem) {
			t.Errorf("%q gives %q and %v, want %q and %s", c.text, dir, err, c.dir, c.problem)
		}
	}
}

func TestRegisteredClients(t *testing.T) {
	classic, legacy, old := t.TempDir(), t.TempDir(), t.TempDir()
	registry := map[[2]string][]string{
		{`SOFTWARE\Origin Worlds Online\Ultima Online\1.0`, "ExePath"}:                        {filepath.Join(old, "client.exe")},
		{`SOFTWARE\Wow6432Node\EA Games\Ultima Online: Mondain's Legacy`, "Install Dir"}:      {legacy + string(filepath.Separator), ""},
		{`SOFTWARE\Wow6432Node\Electronic Arts\EA Games\Ultima Online Classic`, "InstallDir"}: {classic},
	}
	got := registeredClients(func(key, value string) []string { return registry[[2]string{key, value}] })
	if want := []string{classic, legacy, old}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
