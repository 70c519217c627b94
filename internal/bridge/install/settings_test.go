package install

import (
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const secretLine = "Secret=0123456789abcdef\n"

func TestDoctorNamesWhatTheShardWouldRefuse(t *testing.T) {
	f := copyFixture(t, "x64")
	f.install(Options{})
	for _, c := range []struct{ lines, status, message string }{
		{"Port=7790 # moved", Error, `line 2: Bridge.Port must be a whole number from 1 to 65535, not "7790 # moved"; a comment needs`},
		{"\r\nEnabled=no", Error, "line 3: Bridge.Enabled must be True or False"},
		{"enabled = FALSE", Error, "Enabled=False"},
		{"QueueLines=50,000", Error, "Bridge.QueueLines"},
		{"// a note", Error, "line 2 is neither"},
		{"@ =5", Error, "stop at boot"},
		{"Secret=", Error, "Secret must have"},
		{"Bridge.Port=7790", Warning, `no setting "Bridge.Port"`},
		{"Port=x\nport = 07790\n@Port=1\n# Port=2", OK, "127.0.0.1:7790"},
	} {
		f.write(configFile, secretLine+c.lines)
		f.expectCheck("config", c.status, c.message)
	}

	f.write(configFile, secretLine+"Enabled=no")
	if plan, err := f.plan(Options{}); err != nil || len(plan.Changes) > 0 || !strings.Contains(fmt.Sprint(plan.Warnings), "Bridge.Enabled") {
		t.Errorf("install should only warn: %+v, %v", plan, err)
	}
	must(t, os.Rename(filepath.Join(f.dir, configFile), filepath.Join(f.dir, "Config", "bridge.cfg")))
	if !exists(filepath.Join(f.dir, configFile)) {
		f.expectCheck("config", Error, "letter case")
	}
}

// configSamples has every setting that the plugin reads at each edge of any range, and one file in many encodings.
func configSamples(t *testing.T) []string {
	samples := []string{
		"", "Secret=short", "Secret=short\nEnabled=False", "Secret=ééééééééé", "Secret=😀😀😀😀😀😀😀😀", "@" + secretLine,
		secretLine + "Secret=", secretLine + "@Secret=", secretLine + "Port=1\nPort=", "\u00a0 sEcReT\t= 0123456789 = abcdef # all of it \u3000",
	}
	values := strings.Fields(`0 1 99 100 101 3600 3601 65535 65536 86400 86401 1048575 1048576 5000000 5000001 536870912 536870913
		2147483647 2147483648 0100 +100 -1 1_00 1,000 100.0 0x64 １００ 100#note tRUE false no`)
	for _, name := range regexp.MustCompile(`Read(?:Flag|Int|Ceiling)\("(\w+)"`).FindAllSubmatch(sources()["Game/BridgeSettings.cs"], -1) {
		for _, value := range values {
			samples = append(samples, fmt.Sprintf("%s%s=%s", secretLine, name[1], value))
		}
	}
	for _, codec := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		encoded, err := codec.NewEncoder().String("Secret=a café of sixteen letters\rPort=7790\r\n")
		must(t, err)
		samples = append(samples, encoded)
	}
	return samples
}

func TestConfigIsReadAsThePluginReadsIt(t *testing.T) {
	if _, err := exec.LookPath("mcs"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs Mono")
	}
	f := fixture{t: t, dir: t.TempDir()}
	host := filepath.Join(f.dir, "host.exe")
	_, err := runCommand(t.Context(), "mcs", "-out:"+host, "-recurse:../../../plugin/Bridge/*.cs",
		"-recurse:../e2e/testdata/declarations/*.cs", "testdata/settingshost/SettingsHost.cs")
	must(t, err)
	samples, command := configSamples(t), []string{"mono", host}
	for i, sample := range samples {
		f.write(fmt.Sprint(i, "/", configFile), sample)
		command = append(command, filepath.Join(f.dir, fmt.Sprint(i)))
	}
	output, err := runCommand(t.Context(), command...)
	must(t, err)
	verdicts := anyLineEnd.Split(output, -1)
	if len(verdicts) != len(samples) {
		t.Fatalf("the plugin judged %d of %d files", len(verdicts), len(samples))
	}
	for i, sample := range samples {
		config, got := parseConfig([]byte(sample)), "off"
		if err := config.refusal(); err != nil {
			got = regexp.MustCompile(`^line \d+: |, not .*`).ReplaceAllString(err.Error(), "")
		} else if config.hasSecret() && !config.switchedOff() {
			got = config.LinkAddress() + " " + base64.StdEncoding.EncodeToString([]byte(config.get("Secret").value))
		}
		if got != verdicts[i] {
			t.Errorf("%q: settings.go gives %q, and the plugin %q", sample, got, verdicts[i])
		}
	}
}

func FuzzConfig(f *testing.F) {
	f.Add([]byte(secretLine + "@Port=1\r\nEnabled=no # x\r=\n"))
	f.Add([]byte("\xFF\xFEP\x00=\x001\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		config := parseConfig(data)
		config.ignored()
		if port := strings.TrimLeft(config.get("Port").value, "0"); config.refusal() == nil && !strings.HasSuffix(config.LinkAddress(), port) {
			t.Errorf("Port=%s passes, but the address is %s", port, config.LinkAddress())
		}
	})
}
