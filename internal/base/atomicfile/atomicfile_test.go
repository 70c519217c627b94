//go:build unix

package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestFailureKeepsTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "atlas.json")
	must(t, Write(path, []byte("old"), 0o666))
	full := errors.New("disk full")
	err := Stream(path, 0o666, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return full
	})
	if !errors.Is(err, full) || !strings.Contains(err.Error(), path) {
		t.Errorf("error %v should name the file and the cause", err)
	}
	data, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	if string(data) != "old" || len(entries) != 1 {
		t.Errorf("the file holds %q, among %d files", data, len(entries))
	}
}

func TestLinkAndModeStay(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	must(t, Write(target, []byte("old"), 0o600))
	must(t, os.Symlink(target, link))
	must(t, Write(link, []byte("new"), 0o666))
	data, _ := os.ReadFile(target)
	info, _ := os.Stat(target)
	if string(data) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the target holds %q with mode %v", data, info.Mode())
	}
}

func TestErrorsNameTheFileOnce(t *testing.T) {
	dir := t.TempDir()
	missing := filepath.Join(dir, "no", "file")
	for path, cause := range map[string]string{dir: "is a directory", missing: "no such file or directory"} {
		if err := Write(path, nil, 0o666); err == nil || err.Error() != "write "+path+": "+cause {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestPipeIsWrittenDirectly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	read := make(chan []byte)
	go func() {
		data, _ := os.ReadFile(path)
		read <- data
	}()
	must(t, Write(path, []byte("text"), 0o666))
	if data := <-read; string(data) != "text" {
		t.Errorf("the reader got %q", data)
	}
}
