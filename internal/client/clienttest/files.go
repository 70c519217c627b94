package clienttest

import (
	"os"
	"path/filepath"
	"testing/fstest"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/write"
)

// Open returns a client that reads the content from memory.
func Open(content *write.Content) *client.Client { return OpenFiles(Must(content.Files())) }

// OpenFiles returns a client that reads encoded files from memory.
func OpenFiles(files map[string][]byte) *client.Client {
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return Must(client.OpenFS(folder))
}

// Save writes the content's files into dir, which it creates.
func Save(content *write.Content, dir string) error {
	files, err := content.Files()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
