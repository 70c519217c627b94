//go:build linux && !race

package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing/object"

	"artificers-scrollwork/internal/shard/shardtest"
)

// TestTheGuides follows each guide from top to bottom in an empty folder.
// docs/contributing/manual.md says what it does with each kind of block.
func TestTheGuides(t *testing.T) {
	for _, guide := range readManual(t) {
		if !strings.HasPrefix(guide.path, "docs/guide/") {
			continue
		}
		t.Run(filepath.Base(guide.path), func(t *testing.T) {
			t.Parallel()
			r := &reader{t: t, dir: t.TempDir()}
			for _, each := range guide.blocks {
				r.follow(each)
			}
			if r.output == "" {
				t.Error("the guide ran no command")
			}
		})
	}
}

// reader does what a guide says.
type reader struct {
	t      *testing.T
	dir    string
	output string // of the last command
}

func (r *reader) follow(b block) {
	r.t.Log(b.place)
	switch {
	case b.has("not-run"):
	case b.language == "sh":
		status, err := strconv.Atoi(cmp.Or(b.marks["exit"], "0"))
		shardtest.Must(r.t, err)
		for _, line := range b.lines {
			r.run(r.dir, line, status)
		}
	case b.language == "yaml":
		r.runWorkflow(b.lines)
	case b.language == "diff":
		r.patch(b.marks["file"], b.lines)
	case b.has("file"):
		shardtest.Write(r.t, r.dir, shardtest.Files{b.marks["file"]: strings.Join(b.lines, "\n") + "\n"})
	case b.has("output"):
		r.expect(b.lines)
	default:
		r.t.Fatal("nothing checks this block")
	}
}

func (r *reader) run(dir, line string, status int) {
	switch words := shellWords(line); words[0] {
	case "asw":
		cmd := program(r.dir, words[1:]...)
		cmd.Dir = dir
		r.output = finish(r.t, cmd, status)
	case "copy":
		into := strings.ReplaceAll(words[2], `\`, "/")
		shardtest.Write(r.t, r.dir, shardtest.Files{into + "/" + words[1]: r.read(words[1])})
	default:
		r.t.Fatalf("cannot run %q", line)
	}
}

func (r *reader) read(file string) string {
	text, err := os.ReadFile(filepath.Join(r.dir, file))
	shardtest.Must(r.t, err)
	return string(text)
}

// runWorkflow runs a workflow's asw steps in the demo shard, as a repository whose commit has the tag "live".
func (r *reader) runWorkflow(lines []string) {
	dir := filepath.Join(r.dir, "demo", "shard")
	repo, err := git.PlainInit(dir, false)
	shardtest.Must(r.t, err)
	checkout, err := repo.Worktree()
	shardtest.Must(r.t, err)
	shardtest.Must(r.t, checkout.AddWithOptions(&git.AddOptions{All: true}))
	commit, err := checkout.Commit("Open the shard", &git.CommitOptions{Author: &object.Signature{Name: "Test"}})
	shardtest.Must(r.t, err)
	_, err = repo.CreateTag("live", commit, nil)
	shardtest.Must(r.t, err)
	r.output = ""
	for _, line := range lines {
		if _, args, found := strings.Cut(line, "run: asw "); found {
			r.run(dir, "asw "+args, 0)
		}
	}
}

// patch applies a diff whose hunks have no headers, and are divided by a line of three dots.
func (r *reader) patch(file string, lines []string) {
	text := r.read(file)
	for hunk := range strings.SplitSeq(strings.Join(lines, "\n"), "\n...\n") {
		var before, after string
		for line := range strings.SplitSeq(hunk, "\n") {
			if line[0] != '+' {
				before += line[1:] + "\n"
			}
			if line[0] != '-' {
				after += line[1:] + "\n"
			}
		}
		if count := strings.Count(text, before); count != 1 {
			r.t.Fatalf("%s has this %d times:\n%s", file, count, before)
		}
		text = strings.Replace(text, before, after, 1)
	}
	shardtest.Write(r.t, r.dir, shardtest.Files{file: text})
}

// expect looks for lines in the last command's output, in their order. Three dots stand for any text.
func (r *reader) expect(lines []string) {
	shown := strings.Join(lines, "\n")
	pattern := strings.NewReplacer("\n\\.\\.\\.\n", "\n.*", `\.\.\.`, `[^\n]*`).Replace(regexp.QuoteMeta(shown))
	if !regexp.MustCompile("(?s)" + pattern).MatchString(r.output) {
		r.t.Fatalf("the guide shows\n%s\n\nbut the output is\n%s", shown, r.output)
	}
}
