//go:build linux

package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/app/editor"
)

// emptyMachine hides the editors that are really installed, and returns the folder that stands for every place.
func emptyMachine(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	for _, name := range []string{"PATH", "HOME", "LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)"} {
		t.Setenv(name, root)
	}
	return root
}

func TestOpenPassesTheFileAndLine(t *testing.T) {
	const file = "/shard/My Scripts/a & b.cs"
	for _, test := range []struct{ id, program, want string }{
		{"vscode", "code", "--goto|" + file + ":12|"},
		{"rider", "rider", "--line|12|" + file + "|"},
		{"visualstudio", "Microsoft Visual Studio/2022/Community/Common7/IDE/devenv.exe", "/Edit|" + file + "|/Command|Edit.GoTo 12|"},
	} {
		t.Run(test.id, func(t *testing.T) {
			program := filepath.Join(emptyMachine(t), test.program)
			if err := os.MkdirAll(filepath.Dir(program), 0o750); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(program, []byte("#!/bin/sh\nprintf '%s|' \"$@\" > \"$0.args\"\n"), 0o700); err != nil {
				t.Fatal(err)
			}
			for _, e := range editor.All() {
				if e.Installed != (e.ID == test.id) {
					t.Errorf("%s: installed is %v", e.ID, e.Installed)
				}
			}
			if err := editor.Open(test.id, file, 12); err != nil {
				t.Fatal(err)
			}
			for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(5 * time.Millisecond) {
				got, _ := os.ReadFile(program + ".args")
				if string(got) == test.want {
					return
				}
				if time.Now().After(deadline) {
					t.Fatalf("the editor got %q, want %q", got, test.want)
				}
			}
		})
	}
}

func TestOpenSaysWhatIsMissing(t *testing.T) {
	emptyMachine(t)
	for id, want := range map[string]string{"rider": "Rider was not found", "ed": `no editor named "ed"`} {
		if err := editor.Open(id, "/a.cs", 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", id, err, want)
		}
	}
}
