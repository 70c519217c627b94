package main

import (
	"strings"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestAMistakeForOneSystemIsFound(t *testing.T) {
	dir := t.TempDir()
	shardtest.Write(t, dir, shardtest.Files{
		"go.mod":          "module example\n\ngo 1.26\n",
		"name.go":         "package example\n\nfunc Name() string { return name }\n",
		"name_darwin.go":  "package example\n\nconst name = \"Mac\"\n",
		"name_windows.go": "package example\n\nconst name = 11\n",
	})
	if problems, err := check(dir, "darwin/arm64"); err != nil || problems != nil {
		t.Errorf("darwin: %q, %v", problems, err)
	}
	problems, err := check(dir, "windows/amd64")
	if err != nil || len(problems) != 1 || !strings.Contains(problems[0], "name.go:3") {
		t.Errorf("windows: %q, %v", problems, err)
	}
}
