package edit_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/edit"
	"artificers-scrollwork/internal/shard/shardtest"
)

func open(t *testing.T, codePage shard.CodePage, files shardtest.Files) *shard.Shard {
	t.Helper()
	s, err := shard.Find(shardtest.New(t, files), shard.Options{CodePage: codePage})
	shardtest.Must(t, err)
	return s
}

// replacing returns the changes that replace the first "old" in each file.
func replacing(t *testing.T, s *shard.Shard, with string, paths ...string) []edit.FileChange {
	t.Helper()
	var edits []src.Edit
	for _, path := range paths {
		text, err := s.Read(path)
		shardtest.Must(t, err)
		edits = append(edits, replaceOld(&src.File{Path: path, Text: text}, with))
	}
	changes, err := edit.Changes(edits)
	shardtest.Must(t, err)
	return changes
}

func replaceOld(file *src.File, with string) src.Edit {
	start := int32(strings.Index(file.Text, "old"))
	return src.Edit{Span: src.Span{File: file, Start: start, End: start + 3}, New: with}
}

func wantBytes(t *testing.T, s *shard.Shard, path, want string) {
	t.Helper()
	if got, _ := os.ReadFile(s.Abs(path)); string(got) != want {
		t.Errorf("%s has %q, want %q", path, got, want)
	}
}

func TestOnlyTheEditedBytesChange(t *testing.T) {
	for name, c := range map[string]struct {
		codePage            shard.CodePage
		before, with, after string
	}{
		"UTF-8":           {0, "é old\nb", "ü\n", "é ü\n\nb"},
		"mark and CRLF":   {0, "\xEF\xBB\xBFold\r\nb\n", "a\nü", "\xEF\xBB\xBFa\r\nü\r\nb\n"},
		"CR":              {0, "a\rold", "b\nc", "a\rb\rc"},
		"invalid UTF-8":   {0, "\xEF\xBB\xBF\xE9\xFF old \xC3", "é", "\xEF\xBB\xBF\xE9\xFF é \xC3"},
		"UTF-16LE":        {0, "\xFF\xFE\xE9\x00o\x00l\x00d\x00\r\x00\n\x00", "\n", "\xFF\xFE\xE9\x00\r\x00\n\x00\r\x00\n\x00"},
		"lone surrogate":  {0, "\xFE\xFF\xD8\x00\x00 \x00o\x00l\x00d", "😀", "\xFE\xFF\xD8\x00\x00 \xD8\x3D\xDE\x00"},
		"UTF-32":          {0, "\x00\x00\xFE\xFF\x00\x00\x00o\x00\x00\x00l\x00\x00\x00d", "x", "\x00\x00\xFE\xFF\x00\x00\x00x"},
		"1252, undefined": {0, "\xE9\x81\x8D! old \x9D", "ü", "\xE9\x81\x8D! \xFC \x9D"},
		"1251":            {1251, "\xCF\xF0 old", "Я", "\xCF\xF0 \xDF"},
		"Shift JIS":       {932, "\x95\x5C\xED\x40 old", "表", "\x95\x5C\xED\x40 \x95\x5C"},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, c.codePage, shardtest.Files{"A.cs": c.before})
			written, err := edit.Write(s, replacing(t, s, c.with, "A.cs"))
			shardtest.Must(t, err)
			wantBytes(t, s, "A.cs", c.after)
			shardtest.Must(t, written.Undo())
			wantBytes(t, s, "A.cs", c.before)
		})
	}
}

func TestOneFileThatCannotBeEditedStopsThemAll(t *testing.T) {
	for _, c := range []struct {
		text, want string
		meanwhile  func(path string) error
	}{
		{"\xE9 old", `Windows 1252, has no 'Я' (U+042F)`, nil},
		{"old\x00", "cannot be edited safely", nil},
		{"old", "read-only", func(path string) error { return os.Chmod(path, 0o444) }},
		{"old", "has changed since", func(path string) error { return os.WriteFile(path, []byte("old "), 0o600) }},
		{"old", "B.cs: ", os.Remove},
	} {
		s := open(t, 0, shardtest.Files{"A.cs": "old", "B.cs": c.text})
		changes := replacing(t, s, "Я", "A.cs", "B.cs")
		if c.meanwhile != nil {
			shardtest.Must(t, c.meanwhile(s.Abs("B.cs")))
		}
		if edit.Check(s, changes[0]) != nil || edit.Check(s, changes[1]) == nil {
			t.Errorf("%s: Check does not tell the files apart", c.want)
		}
		_, err := edit.Write(s, changes)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "B.cs") {
			t.Errorf("got %v, want %s", err, c.want)
		}
		wantBytes(t, s, "A.cs", "old")
	}
}

func TestAFailureHalfWayPutsTheEarlierFilesBack(t *testing.T) {
	s := open(t, 0, shardtest.Files{"A.cs": "old"})
	if err := os.Symlink("A.cs", s.Abs("B.cs")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	if _, err := edit.Write(s, replacing(t, s, "new", "A.cs", "B.cs")); !errors.Is(err, edit.ErrChanged) {
		t.Errorf("got %v", err)
	}
	wantBytes(t, s, "A.cs", "old")
}

func TestUndoKeepsSomeoneElsesChange(t *testing.T) {
	s := open(t, 0, shardtest.Files{"A.cs": "old", "B.cs": "old"})
	written, err := edit.Write(s, replacing(t, s, "new", "A.cs", "B.cs"))
	shardtest.Must(t, err)
	shardtest.Write(t, s.Root, shardtest.Files{"B.cs": "new, and more"})
	if err := written.Undo(); !errors.Is(err, edit.ErrChanged) {
		t.Errorf("got %v", err)
	}
	wantBytes(t, s, "A.cs", "new")
	wantBytes(t, s, "B.cs", "new, and more")
}

func TestChangesFollowOneAnotherAndReadAsOneDiff(t *testing.T) {
	s := open(t, 0, shardtest.Files{"A.cs": "old\r\n\xE9\r\nold\r\n"})
	first := replacing(t, s, "one", "A.cs")
	second, err := edit.Changes([]src.Edit{replaceOld(&src.File{Path: "A.cs", Text: first[0].After}, "two")})
	shardtest.Must(t, err)
	both := edit.Then(first, second)
	if got, want := edit.Diff(both), "--- a/A.cs\n+++ b/A.cs\n@@ -1,3 +1,3 @@\n-old\n+one\n é\n-old\n+two\n"; got != want {
		t.Errorf("the diff is %q", got)
	}
	_, err = edit.Write(s, both)
	shardtest.Must(t, err)
	wantBytes(t, s, "A.cs", "one\r\n\xE9\r\ntwo\r\n")
}

func TestANewFileNeverReplacesOneAndIsUndoneWithItsFolders(t *testing.T) {
	s := open(t, 0, shardtest.Files{"A.cs": "old"})
	for _, path := range []string{"A.cs", "A.cs/B.play", "Saves/B.play", "../B.play"} {
		if _, err := edit.Write(s, []edit.FileChange{edit.NewFile(path, "new")}); err == nil {
			t.Errorf("%s was written", path)
		}
	}
	written, err := edit.Write(s, []edit.FileChange{edit.NewFile("Tests/Shop/B.play", "new")})
	shardtest.Must(t, err)
	wantBytes(t, s, "Tests/Shop/B.play", "new")

	shardtest.Must(t, os.WriteFile(s.Abs("Tests/Shop/B.play"), []byte("mine"), 0o666))
	if err := written.Undo(); !errors.Is(err, edit.ErrChanged) {
		t.Errorf("undoing a file that was edited gives %v", err)
	}
	shardtest.Must(t, os.WriteFile(s.Abs("Tests/Shop/B.play"), []byte("new"), 0o666))
	shardtest.Must(t, written.Undo())
	if _, err := os.Stat(s.Abs("Tests")); err == nil {
		t.Error("the folder is left")
	}
}
