//go:build linux

package editor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheNewestInstallIsChosen(t *testing.T) {
	root := t.TempDir()
	t.Setenv("PATH", root)
	t.Setenv("ProgramFiles", filepath.Join(root, "64"))
	t.Setenv("ProgramFiles(x86)", filepath.Join(root, "86"))
	install := func(path, text string) string {
		path = filepath.Join(root, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(text), 0o700)); err != nil {
			t.Fatal(err)
		}
		return path
	}
	visualStudio, rider := known[1], known[2]
	for _, folder := range []string{"86/Microsoft Visual Studio 14.0", "86/Microsoft Visual Studio/2019/Pro", "64/Microsoft Visual Studio/2022/Pro", "64/Microsoft Visual Studio/18/Community"} {
		if newest := install(folder+"/Common7/IDE/devenv.exe", ""); visualStudio.program() != newest {
			t.Errorf("chose %s over %s", visualStudio.program(), newest)
		}
	}
	for _, version := range []string{"2024.3", "2024.10"} {
		if newest := install("64/JetBrains/JetBrains Rider "+version+"/bin/rider64.exe", ""); rider.program() != newest {
			t.Errorf("chose %s over %s", rider.program(), newest)
		}
	}
	install("86/Microsoft Visual Studio/Installer/vswhere.exe", "#!/bin/sh\nprintf 'D:/VS/devenv.exe\\r\\n'")
	if got := visualStudio.program(); got != "D:/VS/devenv.exe" {
		t.Errorf("chose %s over the installer's answer", got)
	}
}

func TestARunningEditorIsSteeredAndNotStartedAgain(t *testing.T) {
	var failure error
	shownAt := 0
	e := Editor{Name: "Studio", commands: []string{"not-installed"}, showRunning: func(_ string, line int) (bool, error) {
		shownAt = line
		return true, failure
	}}
	if err := e.open("/a.cs", 12); err != nil || shownAt != 12 {
		t.Errorf("line %d, %v", shownAt, err)
	}
	failure = errors.New("a dialog is open")
	if err := e.open("/a.cs", 12); err == nil || !strings.Contains(err.Error(), "Studio is running, but did not open the file: a dialog") {
		t.Errorf("got %v", err)
	}
}
