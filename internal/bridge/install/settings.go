package install

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/unicode"

	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/shard"
)

// This file reads Bridge.cfg as plugin/Bridge/Game/BridgeSettings.cs does. A test compares the two.

const (
	defaultPort    = 7788
	shortestSecret = 16
	maxConfigSize  = 1 << 20
	day            = 24 * 60 * 60
)

var flagSettings = []string{"Enabled", "Speech", "EventsEnabled"}

var numberSettings = []struct {
	name     string
	min, max uint64
}{
	{"Port", 1, 65535},
	{"QueueLines", 100, 5_000_000},
	{"QueueBytes", protocol.MaxLine, 512 << 20},
	{"VitalsSeconds", 1, day},
	{"HouseSeconds", 1, day},
	{"EconomySeconds", 1, day},
	{"LinkCodeSeconds", 1, 3600},
	{"LinkCodeGuesses", 1, 100},
	{"CrierMaxLines", 0, math.MaxInt32},
	{"CrierMaxLength", 0, math.MaxInt32},
	{"CrierMaxSeconds", 0, math.MaxInt32},
	{"CrierMaxEntries", 0, math.MaxInt32},
	{"EventsMaxCount", 0, math.MaxInt32},
	{"EventsMaxSpread", 0, math.MaxInt32},
	{"EventsMaxPerRun", 0, math.MaxInt32},
	{"EventsMaxRuns", 0, math.MaxInt32},
	{"EventsMaxTotal", 0, math.MaxInt32},
	{"EventsMaxLifetime", 0, math.MaxInt32},
	{"EventsMaxMultiplier", 0, math.MaxInt32},
	{"EventsMaxKeywords", 0, math.MaxInt32},
	{"EventsMaxRange", 0, math.MaxInt32},
	{"EventsMaxText", 0, math.MaxInt32},
}

// Config is the content of a Bridge.cfg.
type Config struct {
	settings  map[string]setting // by name in lower case; those left at their default are absent
	malformed error              // the first line that the server itself cannot load
}

type setting struct {
	name, value string
	line        int
}

// ReadConfig reads a Bridge.cfg. Its error is for a file that cannot be read, not for a bad value in it.
func ReadConfig(file string) (Config, error) {
	info, err := os.Stat(file)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxConfigSize) {
		return Config{}, fmt.Errorf("%s: not a regular file of at most %d MB", file, maxConfigSize>>20)
	}
	data, err := os.ReadFile(file)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return Config{}, fmt.Errorf("%s: %w", file, failed.Err)
	}
	return parseConfig(data), err
}

// decodeLikeDotNet reads UTF-8 unless a byte order mark says otherwise. Guessing better than the plugin
// would give the two ends different secrets.
func decodeLikeDotNet(data []byte) string {
	for _, mark := range []string{"\xFF\xFE", "\xFE\xFF", "\x00\x00\xFE\xFF"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			return shard.Decode(data)
		}
	}
	text, _ := unicode.UTF8BOM.NewDecoder().Bytes(data) // it replaces what is invalid
	return string(text)
}

var anyLineEnd = regexp.MustCompile(`\r\n|\r|\n`)

func parseConfig(data []byte) Config {
	config := Config{settings: map[string]setting{}}
	text := decodeLikeDotNet(data)
	if strings.Contains(text, "\x00") {
		config.malformed = errors.New("it holds zero bytes, as UTF-16 without a byte order mark does; save it as UTF-8")
	}
	for i, line := range anyLineEnd.Split(text, -1) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		name, value, found := strings.Cut(line, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		// ServUO's Config class loads every .cfg file at boot, although the plugin does not use it.
		if config.malformed == nil && (!found || strings.TrimLeft(name, "@") == "") {
			const format = "line %d is neither Name=value nor a # comment, " +
				"so the shard will stop at boot to ask about it"
			config.malformed = fmt.Errorf(format, i+1)
		}
		switch {
		case !found || name == "" || line[0] == '@':
		case value == "":
			delete(config.settings, strings.ToLower(name))
		default:
			config.settings[strings.ToLower(name)] = setting{name, value, i + 1}
		}
	}
	return config
}

func (c Config) get(name string) setting { return c.settings[strings.ToLower(name)] }

func (c Config) hasSecret() bool {
	return len(utf16.Encode([]rune(c.get("Secret").value))) >= shortestSecret
}

func (c Config) switchedOff() bool { return strings.ToLower(c.get("Enabled").value) == "false" }

// refusal says why the plugin would refuse the file, apart from its secret. The plugin then stays switched off.
func (c Config) refusal() error {
	for _, name := range flagSettings {
		s := c.get(name)
		if value := strings.ToLower(s.value); value != "" && value != "true" && value != "false" {
			return s.mustBe(name, "True or False")
		}
	}
	for _, rule := range numberSettings {
		s := c.get(rule.name)
		number, err := strconv.ParseUint(s.value, 10, 64)
		if s.value != "" && (err != nil || number < rule.min || number > rule.max) {
			return s.mustBe(rule.name, fmt.Sprintf("a whole number from %d to %d", rule.min, rule.max))
		}
	}
	return nil
}

func (s setting) mustBe(name, what string) error {
	hint := ""
	if strings.Contains(s.value, "#") {
		hint = "; a comment needs a line of its own"
	}
	return fmt.Errorf("line %d: Bridge.%s must be %s, not %.40q%s", s.line, name, what, s.value, hint)
}

// ignored returns the first setting that the plugin does not know, which is most likely misspelt.
func (c Config) ignored() (first setting, found bool) {
	known := map[string]bool{"secret": true}
	for _, name := range flagSettings {
		known[strings.ToLower(name)] = true
	}
	for _, rule := range numberSettings {
		known[strings.ToLower(rule.name)] = true
	}
	for name, s := range c.settings {
		if !known[name] && (!found || s.line < first.line) {
			first, found = s, true
		}
	}
	return first, found
}

// LinkAddress is where the plugin dials.
func (c Config) LinkAddress() string {
	port, err := strconv.ParseUint(c.get("Port").value, 10, 16)
	if err != nil || port == 0 {
		port = defaultPort
	}
	return net.JoinHostPort("127.0.0.1", strconv.FormatUint(port, 10))
}

// ReadSecret returns the secret in a Bridge.cfg, or why it has no usable one. Other faults in the file do not
// count, since a running shard keeps its settings when a reload fails.
func ReadSecret(file string) (string, error) {
	config, err := ReadConfig(file)
	if err == nil && !config.hasSecret() {
		err = fmt.Errorf("%s: Secret must have at least %d characters", file, shortestSecret)
	}
	return config.get("Secret").value, err
}
