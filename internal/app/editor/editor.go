// Package editor opens a line of a file in one of the user's code editors.
package editor

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// Editor is a program that can show a line of a file.
type Editor struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Installed bool   `json:"installed"`

	commands  []string // looked for on PATH
	installs  []string // patterns of where installers put it, with environment variables
	arguments func(path, line string) []string

	// locate asks the editor's own installer where it is. It may be nil.
	locate func() string
	// showRunning is for an editor whose command line cannot move an open window to a line. It may be nil.
	showRunning func(path string, line int) (bool, error)
}

var known = []Editor{
	{
		ID: "vscode", Name: "VS Code", commands: []string{"code", "code-insiders", "codium"},
		installs: []string{
			"${LOCALAPPDATA}/Programs/Microsoft VS Code/Code.exe",
			"${ProgramFiles}/Microsoft VS Code/Code.exe",
			"/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code",
		},
		arguments: func(path, line string) []string { return []string{"--goto", path + ":" + line} },
	},
	{
		ID: "visualstudio", Name: "Visual Studio", commands: []string{"devenv"},
		installs: []string{
			"${ProgramFiles}/Microsoft Visual Studio/*/*/Common7/IDE/devenv.exe",
			"${ProgramFiles(x86)}/Microsoft Visual Studio/*/*/Common7/IDE/devenv.exe",
			"${ProgramFiles(x86)}/Microsoft Visual Studio */Common7/IDE/devenv.exe",
		},
		arguments: func(path, line string) []string { return []string{"/Edit", path, "/Command", "Edit.GoTo " + line} },
		locate:    locateVisualStudio, showRunning: showInVisualStudio,
	},
	{
		ID: "rider", Name: "Rider", commands: []string{"rider64", "rider", "rider.sh"},
		installs: []string{
			"${LOCALAPPDATA}/Programs/Rider*/bin/rider64.exe",
			"${ProgramFiles}/JetBrains/JetBrains Rider*/bin/rider64.exe",
			"${HOME}/Applications/Rider.app/Contents/MacOS/rider",
			"/Applications/Rider.app/Contents/MacOS/rider",
			"${HOME}/.local/share/JetBrains/Toolbox/scripts/rider",
		},
		arguments: func(path, line string) []string { return []string{"--line", line, path} },
	},
}

// All lists the editors that Open knows, and whether each is installed.
func All() []Editor {
	all := slices.Clone(known)
	for i := range all {
		all[i].Installed = all[i].program() != ""
	}
	return all
}

// Open starts the editor with this id on a line of a file, and does not wait for it. The path must be absolute.
func Open(id, path string, line int) error {
	index := slices.IndexFunc(known, func(e Editor) bool { return e.ID == id })
	if index < 0 {
		return fmt.Errorf("there is no editor named %q", id)
	}
	return known[index].open(path, max(line, 1))
}

func (e Editor) open(path string, line int) error {
	if e.showRunning != nil {
		isRunning, err := e.showRunning(path, line)
		if err != nil {
			return fmt.Errorf("%s is running, but did not open the file: %w", e.Name, err)
		}
		if isRunning {
			return nil
		}
	}
	program := e.program()
	if program == "" {
		return fmt.Errorf("%s was not found: install it, or put %s on PATH", e.Name, e.commands[0])
	}
	command := exec.Command(program, e.arguments(path, strconv.Itoa(line))...)
	if err := command.Start(); err != nil {
		return fmt.Errorf("starting %s: %w", e.Name, err)
	}
	go func() { _ = command.Wait() }() // only reaps the process
	return nil
}

// program returns the editor's executable, or "" when it is not installed.
func (e Editor) program() string {
	for _, command := range e.commands {
		if runtime.GOOS == "windows" {
			command += ".exe" // never a batch file, which would read a script's file name as commands
		}
		if path, err := exec.LookPath(command); err == nil {
			return path
		}
	}
	if e.locate != nil {
		if path := e.locate(); path != "" {
			return path
		}
	}
	var found []string
	for _, pattern := range e.installs {
		matches, _ := filepath.Glob(filepath.FromSlash(os.ExpandEnv(pattern)))
		found = append(found, matches...)
	}
	if len(found) == 0 {
		return ""
	}
	return slices.MaxFunc(found, func(a, b string) int { return slices.Compare(versionOf(a), versionOf(b)) })
}

var installedVersion = regexp.MustCompile(`(?:Visual Studio|Rider)[ /\\](\d+(?:\.\d+)*)`)

// versionOf reads the version in an install's path.
func versionOf(path string) (numbers []int) {
	if match := installedVersion.FindStringSubmatch(path); match != nil {
		for part := range strings.SplitSeq(cmp.Or(visualStudioVersions[match[1]], match[1]), ".") {
			number, _ := strconv.Atoi(part)
			numbers = append(numbers, number)
		}
	}
	return numbers
}
