package install

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/plugin"
)

// configOrigin says how much of Bridge.cfg is the installer's. It is empty when the operator made all of it.
type configOrigin string

const (
	configCreated     configOrigin = "created"
	configSecretAdded configOrigin = "secret"
)

// audience is who, besides its owner and the administrators, may read or change a file.
type audience int

const (
	ownerOnly audience = iota
	ownersGroup
	everyone
)

// ConfigPath returns where a shard's Bridge.cfg is, or would be.
func ConfigPath(s *shard.Shard) string { return child(filepath.Dir(s.Scripts), "Config", "Bridge.cfg") }

func newSecretLine() string { return "Secret=" + rand.Text() + rand.Text() }

func (t *tree) planConfig(plan *Plan, m *manifest) error {
	name := t.rel(t.config)
	if !exists(t.config) {
		m.Config = configCreated
		template := string(normalize([]byte(plugin.Config)))
		content := strings.Replace(template, "\nSecret=\n", "\n"+newSecretLine()+"\n", 1)
		plan.Changes = append(plan.Changes, Change{
			Path: name, Action: "create", Reason: "the settings, with a new secret",
			after: []byte(content), private: true,
		})
		return nil
	}
	config, err := ReadConfig(t.config)
	if err != nil {
		return err
	}
	if fault := t.configError(config); fault != nil {
		plan.Warnings = append(plan.Warnings, fmt.Sprintf("%s: %v", name, fault))
	}
	const narrowed = " becomes private to its owner, so the shard and the gateway must run as that user"
	switch readers := audienceOf(t.config); {
	case !config.hasSecret():
		m.Config = cmp.Or(m.Config, configSecretAdded)
		// The last line of a name counts, for the server and the plugin alike.
		addSecret := func(text string) (string, error) { return text + lineEnd(text) + newSecretLine(), nil }
		if err := editFile(plan, t.config, new("a new secret"), addSecret); err != nil {
			return err
		}
		plan.Changes[len(plan.Changes)-1].private = true
		if readers != ownerOnly {
			plan.Warnings = append(plan.Warnings, name+narrowed)
		}
	case readers == everyone:
		plan.Changes = append(plan.Changes, Change{
			Path: name, Action: "update", Reason: "only its owner may read the secret",
			private: true, keepContent: true,
		})
		const exposed = ". Every user of this machine could read its secret; " +
			"for a new one, delete the Secret line and install again"
		plan.Warnings = append(plan.Warnings, name+narrowed+exposed)
	}
	return nil
}

var addedSecret = regexp.MustCompile(`(\r\n|\r|\n)Secret=[A-Z2-7]{52}`)

func (t *tree) planConfigRemoval(plan *Plan, m *manifest) (err error) {
	planned := len(plan.Changes)
	switch {
	case m.Config == configCreated:
		err = plan.write(t.config, nil, "the settings")
	case m.Config == configSecretAdded && exists(t.config):
		removeSecret := func(text string) (string, error) { return addedSecret.ReplaceAllString(text, ""), nil }
		err = editFile(plan, t.config, new("the secret"), removeSecret)
	}
	if len(plan.Changes) > planned && (m.Config == configCreated || audienceOf(t.config) == ownerOnly) {
		plan.Changes[planned].private = true // for when a later failure puts the secret back
	}
	return err
}

// configError says why the shard would not take the file, apart from its secret.
func (t *tree) configError(config Config) error {
	if !exists(t.abs("Config/Bridge.cfg")) {
		return errors.New("the plugin will not find it, since letter case counts here; rename it to Config/Bridge.cfg")
	}
	return cmp.Or(config.malformed, config.refusal())
}

func (t *tree) checkConfig() Check {
	name := t.rel(t.config)
	config, err := ReadConfig(t.config)
	if !exists(t.config) {
		return finding("config", Error, "%s is missing; run asw bridge install", name)
	} else if err != nil {
		return finding("config", Error, "%v", err)
	}
	fault := t.configError(config)
	unknown, hasUnknown := config.ignored()
	switch {
	case fault != nil:
		return finding("config", Error, "%s: %v", name, fault)
	case !config.hasSecret():
		return finding("config", Error,
			"%s: Secret must have at least %d characters; run asw bridge install", name, shortestSecret)
	case config.switchedOff():
		return finding("config", Error, "%s has Enabled=False", name)
	case hasUnknown:
		return finding("config", Warning,
			"%s: line %d: the plugin has no setting %.40q, and ignores it", name, unknown.line, unknown.name)
	}
	return finding("config", OK, "%s has a secret; the plugin dials %s", name, config.LinkAddress())
}

func (t *tree) checkSecret() Check {
	name := t.rel(t.config)
	switch {
	case !exists(t.config):
		return finding("secret", Warning, "there is no %s to hold one", name)
	case audienceOf(t.config) == everyone:
		return finding("secret", Error,
			"every user of this machine has access to %s, and so can pose as either end; run asw bridge install", name)
	case audienceOf(t.config) == ownersGroup:
		return finding("secret", Warning,
			"the group of %s has access to it; unless the shard or the gateway needs that, chmod 600 it", name)
	case ownerName(t.config) != ownerName(filepath.Dir(t.config)):
		return finding("secret", Warning,
			"only %s can read %s, but its folder belongs to %s; a shard that cannot read it stops at boot",
			ownerName(t.config), name, ownerName(filepath.Dir(t.config)))
	}
	return finding("secret", OK, "%s is private to its owner", name)
}
