package install

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/bridge/protocol"
)

func TestPackage(t *testing.T) {
	first, second := fixture{t: t, dir: t.TempDir()}, fixture{t: t, dir: t.TempDir()}
	paths, err := Package(first.dir)
	must(t, err)
	_, err = Package(second.dir)
	must(t, err)
	second.expectTree(first.snapshot())

	for line := range strings.Lines(first.read("SHA256SUMS")) {
		if digest, name, _ := strings.Cut(strings.TrimSpace(line), "  "); digest != exactSum([]byte(first.read(name))) {
			t.Errorf("the sum of %s is wrong", name)
		}
	}
	var described PackageManifest
	must(t, json.Unmarshal([]byte(first.read("manifest.json")), &described))
	if described.Protocol != protocol.Version || described.Files[configFile] == "" || described.Files[pluginDir+"Game/Bridge.cs"] == "" {
		t.Errorf("got %+v", described)
	}

	unzipped, err := gzip.NewReader(strings.NewReader(first.read(filepath.Base(paths[0]))))
	must(t, err)
	packed := map[string]string{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		must(t, err)
		data, _ := io.ReadAll(archive)
		_, name, _ := strings.Cut(header.Name, "/")
		packed[name] = exactSum(data)
		if name == configFile && (parseConfig(data).get("Secret").value != "" || header.Mode != 0o600) {
			t.Errorf("Bridge.cfg must be private and without a secret; it has mode %o:\n%s", header.Mode, data)
		}
	}
	described.Files["manifest.json"] = exactSum([]byte(first.read("manifest.json")))
	if diff := cmp.Diff(described.Files, packed); diff != "" {
		t.Error(diff)
	}
}
