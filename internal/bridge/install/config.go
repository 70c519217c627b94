package install

import (
	"crypto/rand"
	"fmt"
	"net"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/plugin"
)

const (
	defaultPort    = 7788
	shortestSecret = 16
)

// configOrigin says how much of Bridge.cfg is the installer's. It is empty when the operator made all of it.
type configOrigin string

const (
	configCreated     configOrigin = "created"
	configSecretAdded configOrigin = "secret"
)

// ConfigPath returns where a shard's Bridge.cfg is, or would be.
func ConfigPath(s *shard.Shard) string { return child(filepath.Dir(s.Scripts), "Config", "Bridge.cfg") }

// Config is the settings of a Bridge.cfg, by their names in lower case. Those left at their default are absent.
type Config map[string]string

// ReadConfig reads a Bridge.cfg as the plugin does.
func ReadConfig(file string) (Config, error) {
	text, err := shard.ReadText(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return parseConfig(text), nil
}

func parseConfig(text string) Config {
	config := Config{}
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\r' || r == '\n' }) {
		name, value, ok := strings.Cut(strings.TrimSpace(line), "=")
		if ok && name != "" && name[0] != '#' && name[0] != '@' {
			config[strings.ToLower(strings.TrimSpace(name))] = strings.TrimSpace(value)
		}
	}
	return config
}

// LinkAddress is where the plugin dials.
func (c Config) LinkAddress() string {
	port, err := strconv.ParseUint(c["port"], 10, 16)
	if err != nil || port == 0 {
		port = defaultPort
	}
	return net.JoinHostPort("127.0.0.1", strconv.FormatUint(port, 10))
}

// ReadSecret returns the secret in a Bridge.cfg, or why it has no usable one.
func ReadSecret(file string) (string, error) {
	config, err := ReadConfig(file)
	if err == nil && len(config["secret"]) < shortestSecret {
		err = fmt.Errorf("%s: Secret must have at least %d characters", file, shortestSecret)
	}
	return config["secret"], err
}

func newSecretLine() string { return "Secret=" + rand.Text() + rand.Text() }

func (t *tree) planConfig(plan *Plan, m *manifest) error {
	if !exists(t.config) {
		m.Config = configCreated
		content := strings.Replace(string(normalize([]byte(plugin.Config))), "\nSecret=\n", "\n"+newSecretLine()+"\n", 1)
		plan.Changes = append(plan.Changes, Change{Path: t.rel(t.config), Action: "create", Reason: "the settings, with a new secret", after: []byte(content), private: true})
		return nil
	}
	if _, err := ReadSecret(t.config); err == nil {
		return nil
	}
	if m.Config == "" {
		m.Config = configSecretAdded
	}
	// The last line of a name counts, for the server and the plugin alike.
	return editFile(plan, t.config, new("a new secret"), func(text string) (string, error) { return text + lineEnd(text) + newSecretLine(), nil })
}

var addedSecret = regexp.MustCompile(`(\r\n|\r|\n)Secret=[A-Z2-7]{52}`)

func (t *tree) unplanConfig(plan *Plan, m *manifest) error {
	switch {
	case m.Config == configCreated:
		return plan.write(t.config, nil, "the settings")
	case m.Config == configSecretAdded && exists(t.config):
		return editFile(plan, t.config, new("the secret"), func(text string) (string, error) { return addedSecret.ReplaceAllString(text, ""), nil })
	}
	return nil
}
