//go:build unix

package install

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (f fixture) expectMode(name string, want fs.FileMode) {
	f.t.Helper()
	info, err := os.Stat(filepath.Join(f.dir, name))
	must(f.t, err)
	if info.Mode().Perm() != want {
		f.t.Errorf("%s has mode %o, want %o", name, info.Mode().Perm(), want)
	}
}

func TestOnlyItsOwnerCanReadTheSecret(t *testing.T) {
	for _, c := range []struct {
		content       string
		before, after fs.FileMode
		verdict       string
	}{
		{"", 0, 0o600, OK},
		{"Port=7790\n", 0o644, 0o600, OK},
		{"Port=7790\n", 0o660, 0o600, OK},
		{secretLine, 0o644, 0o600, OK},
		{secretLine, 0o640, 0o640, Warning}, // for a shard and a gateway under two users
	} {
		f := copyFixture(t, "x64")
		if c.content != "" {
			f.write(configFile, c.content)
			must(t, os.Chmod(filepath.Join(f.dir, configFile), c.before))
		}
		f.install(Options{})
		f.expectMode(configFile, c.after)
		f.expectCheck("secret", c.verdict, "")
		if c.content == secretLine && f.read(configFile) != secretLine {
			t.Error("the operator's secret was changed")
		}
		must(t, os.Chmod(filepath.Join(f.dir, configFile), 0o644))
		f.expectCheck("secret", Error, "every user")

		f.uninstall()
		backups := fixture{t: t, dir: f.backups}
		for name := range backups.snapshot() {
			if strings.HasSuffix(name, configFile) {
				backups.expectMode(name, 0o600)
			}
		}
	}
}

func TestFailedUninstallPutsTheSecretBackPrivately(t *testing.T) {
	f := copyFixture(t, "x64")
	f.install(Options{})
	plan, err := Uninstall(f.shard(), false)
	must(t, err)
	must(t, os.Remove(filepath.Join(f.dir, pluginDir, "installed.json")))
	_, err = plan.Apply(f.backups)
	expectError(t, err, "left as it was")
	f.expectMode(configFile, 0o600)
}

func TestConfigMadeUnderSudoGoesToTheShardsUser(t *testing.T) {
	f := copyFixture(t, "x64")
	f.write(configFile, "Port=7790\n")
	folder := filepath.Join(f.dir, "Config")
	_ = os.Chown(folder, 54321, 54321) // only root can; for another user the owners are the same from the start
	f.install(Options{})
	if got := ownerName(filepath.Join(f.dir, configFile)); got != ownerName(folder) {
		t.Errorf("the file belongs to %s, and its folder to %s", got, ownerName(folder))
	}
}

// testdata/released-v1 has what the first release wrote into the x64 shard, without and with a Bridge.cfg of the operator's.
func TestFirstReleasesInstallationIsUpgradedAndRemoved(t *testing.T) {
	for name, own := range map[string]string{"created": "", "extended": "Port=7790\r\nSpeech=True"} {
		f, released := copyFixture(t, "x64"), fixture{t: t, dir: filepath.Join("testdata", "released-v1", name)}
		if own != "" {
			f.write(configFile, own)
		}
		before := f.snapshot()
		for _, file := range []string{configFile, projectFile, pluginDir + "installed.json"} {
			f.write(file, released.read(filepath.Base(file)))
		}
		must(t, os.Chmod(filepath.Join(f.dir, configFile), 0o644))
		f.install(Options{})
		f.expectMode(configFile, 0o600)
		f.expectCheck("config", OK, "has a secret")
		if f.read(configFile) != released.read("Bridge.cfg") {
			t.Errorf("%s: Bridge.cfg was changed", name)
		}
		f.uninstall()
		f.expectTree(before)
	}
}
