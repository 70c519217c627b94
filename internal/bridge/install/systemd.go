package install

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/base/atomicfile"
)

const unitName = ServiceName + ".service"

// systemd manages the unit through systemctl. The service library is not used here: it fixes the restart delay
// at two minutes, cannot replace a unit, and drops what systemctl says when it fails.
type systemd struct {
	service    Service
	executable string
	folder     string // of unit files
	run        func(ctx context.Context, command ...string) (output string, err error)
}

// runCommand puts what a failed command said into its error.
func runCommand(ctx context.Context, command ...string) (string, error) {
	output, err := exec.CommandContext(ctx, command[0], command[1:]...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = errors.New(strings.TrimSpace(string(exit.Stderr)))
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", strings.Join(command, " "), err)
	}
	return strings.TrimSpace(string(output)), err
}

func (m systemd) path() string { return filepath.Join(m.folder, unitName) }

// unit returns the text that the unit file should have, where it had old.
func (m systemd) unit(old string) string {
	// Variables are expanded in the arguments, but not in the program's path.
	words := []string{quoteWord(m.executable)}
	for _, argument := range m.service.arguments() {
		words = append(words, quoteWord(strings.ReplaceAll(argument, "$", "$$")))
	}
	words = append(words, m.service.otherFlags(commandWords(old))...)
	return fmt.Sprintf(`[Unit]
Description=%s
After=network.target
StartLimitIntervalSec=0

[Service]
ExecStart=%s
User=%s
Restart=always
RestartSec=%.0f
EnvironmentFile=-/etc/sysconfig/%s

[Install]
WantedBy=multi-user.target
`, serviceDescription, strings.Join(words, " "), ownerName(m.service.Data), restartDelay.Seconds(), ServiceName)
}

var (
	execStart = regexp.MustCompile(`(?m)^[ \t]*ExecStart[ \t]*=(.*)$`)
	unitWord  = regexp.MustCompile(`(?:"(?:[^"\\]|\\.)*"|'[^']*'|\S)+`)
)

// commandWords splits a unit's command line, and leaves each word as it is written.
func commandWords(unit string) []string {
	line := execStart.FindStringSubmatch(strings.ReplaceAll(unit, "\\\n", " "))
	if line == nil {
		return nil
	}
	return unitWord.FindAllString(line[1], -1)
}

func quoteWord(word string) string { return strconv.Quote(strings.ReplaceAll(word, "%", "%%")) }

func unquoteWord(word string) string {
	plain, err := strconv.Unquote(word)
	if err != nil {
		plain = strings.NewReplacer(`"`, "", `'`, "").Replace(word)
	}
	return strings.NewReplacer("%%", "%", "$$", "$").Replace(plain)
}

func (m systemd) inspect(ctx context.Context) (serviceState, error) {
	unit, err := os.ReadFile(m.path())
	if errors.Is(err, fs.ErrNotExist) {
		return serviceState{}, nil
	} else if err != nil {
		return serviceState{}, err
	}
	// These two fail whenever the answer is no, so only the lack of an answer is an error.
	active, err := m.run(ctx, "systemctl", "is-active", unitName)
	if active == "" && err != nil {
		return serviceState{}, err
	}
	enabled, _ := m.run(ctx, "systemctl", "is-enabled", unitName)

	state := serviceState{installed: true, running: active == "active"}
	state.outdated = enabled != "enabled" || string(unit) != m.unit(string(unit))
	for _, word := range commandWords(string(unit)) {
		state.command = append(state.command, unquoteWord(word))
	}
	// An upgrade replaces the program's file, while the process goes on running the old one.
	property, _ := m.run(ctx, "systemctl", "show", "--property=MainPID", unitName)
	program := filepath.Join("/proc", strings.TrimPrefix(property, "MainPID="), "exe")
	if _, err := os.Stat(program); err == nil {
		state.oldProgram = !sameFile(program, m.executable)
	}
	return state, nil
}

func (m systemd) define(ctx context.Context, backups string) (note string, err error) {
	old, _ := os.ReadFile(m.path()) // inspect has read it, if it is there
	unit := m.unit(string(old))
	if len(old) > 0 && string(old) != unit {
		backup, err := newBackupFolder(backups)
		if err == nil {
			err = writePrivate(filepath.Join(backup, unitName), old)
		}
		if err != nil {
			return "", err
		}
		const format = "%s is replaced, and the old one is in %s; settings of your own belong in: systemctl edit %s"
		note = fmt.Sprintf(format, m.path(), backup, ServiceName)
	}
	if err := atomicfile.Write(m.path(), []byte(unit), 0o644); err != nil {
		return "", err
	}
	if _, err := m.run(ctx, "systemctl", "daemon-reload"); err != nil {
		return note, err
	}
	_, err = m.run(ctx, "systemctl", "enable", unitName)
	return note, err
}

func (m systemd) restart(ctx context.Context) error {
	_, _ = m.run(ctx, "systemctl", "reset-failed", unitName) // fails for a unit that is not loaded
	_, err := m.run(ctx, "systemctl", "restart", unitName)
	return err
}

func (m systemd) remove(ctx context.Context) error {
	for _, verb := range []string{"stop", "disable"} {
		if _, err := m.run(ctx, "systemctl", verb, unitName); err != nil {
			return err
		}
	}
	if err := os.Remove(m.path()); err != nil {
		return err
	}
	_, err := m.run(ctx, "systemctl", "daemon-reload")
	return err
}

func (m systemd) whyDown(ctx context.Context) string {
	log, _ := m.run(ctx, "journalctl", "--unit="+unitName, "--lines=6", "--output=cat", "--no-pager")
	if log == "" {
		return "see: systemctl status " + ServiceName
	}
	return "its log ends:\n" + log
}
