// Package demo holds a small original shard, and a client for it whose art is generated.
package demo

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"artificers-scrollwork/internal/app/demo/art"
)

//go:embed shard
var shardFiles embed.FS

// files returns the demo's files by their slash-separated paths. They never vary, so they are generated once.
var files = sync.OnceValues(func() (map[string][]byte, error) {
	encoded, err := art.Client().Files()
	if err != nil {
		return nil, err
	}
	all := map[string][]byte{}
	for name, data := range encoded {
		all["client/"+name] = data
	}
	return all, fs.WalkDir(shardFiles, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[path], err = shardFiles.ReadFile(path)
		}
		return err
	})
})

// Write puts the demo into dir/shard and dir/client. It never replaces a file. If one exists with other contents, it
// may be the user's work, so Write writes nothing and returns an error that wraps fs.ErrExist.
func Write(dir string) error {
	all, err := files()
	if err != nil {
		return err
	}
	var absent []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if there, err := os.ReadFile(path); err != nil {
			absent = append(absent, name)
		} else if !bytes.Equal(there, all[name]) {
			return fmt.Errorf("%s: %w and is not the demo's; choose another folder", path, fs.ErrExist)
		}
	}
	for _, name := range absent {
		if err := create(filepath.Join(dir, filepath.FromSlash(name)), all[name]); err != nil {
			return err
		}
	}
	return nil
}

func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
