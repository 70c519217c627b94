package install

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/plugin"
)

const manifestFormat = 1

// manifest records what was installed. It lives in the plugin's folder, so that it travels with the tree.
type manifest struct {
	Format     int               `json:"format"` // 0 when nothing is installed
	Version    string            `json:"version"`
	Protocol   int               `json:"protocol"`
	Files      map[string]string `json:"files"`                // SHA-256 by path within the plugin's folder
	Folders    []string          `json:"folders,omitempty"`    // that did not exist before
	Config     configOrigin      `json:"config,omitempty"`     // what was done to Bridge.cfg
	Conditions []conditionEdit   `json:"conditions,omitempty"` // changed in the project file
	Hook       string            `json:"hook,omitempty"`       // the file with the vendor.sale hook
	Service    bool              `json:"service,omitempty"`
}

func (t *tree) manifestPath() string { return t.pluginPath("installed.json") }

func (t *tree) readManifest() (*manifest, error) {
	m := &manifest{}
	data, err := os.ReadFile(t.manifestPath())
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil
	} else if err != nil {
		return nil, err
	}
	err = json.Unmarshal([]byte(shard.Decode(data)), m)
	switch {
	case m.Format > manifestFormat:
		return nil, fmt.Errorf("%s was written by a newer asw; use that one", t.manifestPath())
	case err == nil && m.Format < 1:
		err = errors.New("it has no format number")
	case err == nil:
		err = m.checkPaths()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w; restore it, or delete it and install again", t.manifestPath(), err)
	}
	return m, nil
}

// checkPaths keeps a manifest that came with a downloaded shard from reaching outside it.
func (m *manifest) checkPaths() error {
	for _, name := range slices.Concat(slices.Collect(maps.Keys(m.Files)), m.Folders, []string{m.Hook}) {
		if name != "" && !filepath.IsLocal(filepath.FromSlash(name)) {
			return fmt.Errorf("%q is outside the shard", name)
		}
	}
	return nil
}

func (m *manifest) encode() []byte {
	data, _ := json.MarshalIndent(m, "", "  ") // plain data cannot fail
	return append(data, '\n')
}

// sources gives the plugin's files by their path within its folder.
var sources = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{}
	// Embedded files are always readable.
	_ = fs.WalkDir(plugin.Sources(), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			data, _ := fs.ReadFile(plugin.Sources(), name)
			files[name] = normalize(data)
		}
		return nil
	})
	return files
})

// normalize removes differences of encoding and line ends, which git or an editor may add to an unedited file.
func normalize(data []byte) []byte {
	return bytes.ReplaceAll([]byte(shard.Decode(data)), []byte("\r\n"), []byte("\n"))
}

func sum(data []byte) string { return exactSum(normalize(data)) }

func exactSum(data []byte) string {
	digest := sha256.Sum256(data)
	return hex.EncodeToString(digest[:])
}

func sums(files map[string][]byte) map[string]string {
	all := map[string]string{}
	for name, data := range files {
		all[name] = exactSum(data)
	}
	return all
}
