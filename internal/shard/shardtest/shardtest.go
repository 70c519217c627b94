// Package shardtest makes shards for tests.
package shardtest

import (
	"os"
	"path/filepath"
	"testing"
)

// Files maps slash-separated paths to contents.
type Files map[string]string

// New writes files into a new folder, whose name has a space and an accent as users' folders do.
func New(t testing.TB, files Files) string {
	t.Helper()
	parent, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Join(parent, "my shärd")
	if err := os.Mkdir(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	Write(t, dir, files)
	return dir
}

// Write adds or replaces files under dir.
func Write(t testing.TB, dir string, files Files) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// Corpus returns the folder of a real shard, and skips the test when ASW_CORPUS names no corpus.
func Corpus(t testing.TB, name string) string {
	t.Helper()
	corpus := os.Getenv("ASW_CORPUS")
	if corpus == "" {
		t.Skip("ASW_CORPUS is not set")
	}
	return filepath.Join(corpus, name)
}

// Must fails the test if err is not nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
