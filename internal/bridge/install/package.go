package install

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/base/version"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/plugin"
)

const packagedConfig = "Config/Bridge.cfg"

// PackageManifest describes a source tarball.
type PackageManifest struct {
	Component string            `json:"component"`
	Version   string            `json:"version"`
	Commit    string            `json:"commit"`
	Protocol  int               `json:"protocol"`
	ServUO    []string          `json:"servuo"` // the branches that the plugin is tested on
	Files     map[string]string `json:"files"`  // SHA-256 by path in the shard
}

// Package writes the plugin as a tarball, with manifest.json and SHA256SUMS beside it, and returns the three paths.
// One build of asw always writes the same bytes.
func Package(dir string) ([]string, error) {
	files := map[string][]byte{packagedConfig: normalize([]byte(plugin.Config))}
	for name, data := range sources() {
		files["Scripts/Custom/Bridge/"+name] = data
	}
	described := PackageManifest{
		Component: "asw-bridge", Version: version.String(), Commit: commit(), Protocol: protocol.Version,
		ServUO: []string{"pub57", "master"}, Files: sums(files),
	}
	manifest, _ := json.MarshalIndent(described, "", "  ") // plain data cannot fail
	manifest = append(manifest, '\n')
	files["manifest.json"] = manifest

	name := described.Component + "-" + described.Version
	archive, err := tarball(name, files)
	if err != nil {
		return nil, err
	}
	checksums := fmt.Appendf(nil, "%s  %s.tar.gz\n%s  manifest.json\n", exactSum(archive), name, exactSum(manifest))
	paths := []string{
		filepath.Join(dir, name+".tar.gz"), filepath.Join(dir, "manifest.json"), filepath.Join(dir, "SHA256SUMS"),
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	for i, content := range [][]byte{archive, manifest, checksums} {
		if err := atomicfile.Write(paths[i], content, 0o644); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

func tarball(folder string, files map[string][]byte) ([]byte, error) {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipped)
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) // not 1970, which Windows' zip and FAT cannot hold
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &tar.Header{Name: folder + "/" + name, Mode: 0o644, Size: int64(len(files[name])), ModTime: fixed}
		if name == packagedConfig {
			header.Mode = 0o600 // the operator will put the secret in it
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), zipped.Close())
	return out.Bytes(), err
}

func commit() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value
			}
		}
	}
	return "unknown"
}
