package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/app/lsp/lsptest"
	"artificers-scrollwork/internal/shard"
)

// typist is an editor that has the player's class open.
type typist struct {
	*lsptest.Client
	ctx       context.Context
	process   *os.Process
	uri, text string
}

// withTypist starts the language server, and calls use once the file has its first diagnostics.
func (b *bench) withTypist(path string, use func(*typist) error) error {
	text, err := shard.ReadText(path)
	if err != nil {
		return err
	}
	command := b.command("lsp")
	cmd := exec.Command(command[0], command[1:]...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		return err
	}
	defer func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}()
	t := &typist{ctx: context.Background(), process: cmd.Process, uri: lsptest.URI(path), text: text}
	t.Client, err = lsptest.Start(t.ctx, struct {
		io.Reader
		io.WriteCloser
	}{out, in}, nil)
	if err == nil {
		err = t.Open(t.ctx, t.uri, text)
	}
	if err == nil {
		_, err = t.Diagnostics(t.ctx, t.uri, nil)
	}
	if err != nil {
		return err
	}
	return use(t)
}

func (b *bench) findFile(name string) (found string, err error) {
	err = filepath.WalkDir(b.shard, func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.Name() == name {
			found, err = path, filepath.SkipAll
		}
		return err
	})
	if found == "" {
		return "", cmp.Or(err, errors.New("the shard has no "+name))
	}
	return filepath.EvalSymlinks(found)
}

func (b *bench) measureLSP() error {
	path, err := b.findFile("PlayerMobile.cs")
	if err != nil {
		return err
	}
	err = row("`asw lsp`, from its start to the first diagnostics", b.runs, func() (taken sample, err error) {
		start := time.Now()
		err = b.withTypist(path, func(*typist) error {
			taken.wall = time.Since(start)
			return nil
		})
		return taken, err
	})
	if err != nil {
		return err
	}
	return b.withTypist(path, func(t *typist) error {
		t.rest()
		return cmp.Or(t.measureTyping(b.runs), t.measureReferences(b.runs), t.measureEdits(b.edits))
	})
}

// rest waits until the server's memory has stood still, which it does once the background work is done.
func (t *typist) rest() {
	for before, still := int64(0), 0; still < 5; still++ {
		time.Sleep(time.Second)
		if now := residentMemory(t.process); now != before {
			before, still = now, 0
		}
	}
}

// statementStart matches a call on a line of its own, before which a statement can be typed.
var statementStart = regexp.MustCompile(`[;{]\r?\n\s+(Send\w+\()`)

const typedStatement = "Backpack.Items.Clear(); "

// typeAt types a statement letter by letter, with a call of after for each, and then deletes it.
func (t *typist) typeAt(offset int, after func(lsptest.Position) error) error {
	start := lsptest.PositionIn(t.text, offset)
	at := start
	for _, letter := range typedStatement {
		err := t.Edit(t.ctx, t.uri, lsptest.TextEdit{Range: lsptest.Range{Start: at, End: at}, NewText: string(letter)})
		at.Character++
		if err := cmp.Or(err, after(at)); err != nil {
			return err
		}
	}
	return t.Edit(t.ctx, t.uri, lsptest.TextEdit{Range: lsptest.Range{Start: start, End: at}})
}

func (t *typist) awaitDiagnostics() error {
	_, err := t.Diagnostics(t.ctx, t.uri, nil)
	return err
}

// stopwatch gathers the times of one kind of request.
type stopwatch []time.Duration

func (s *stopwatch) time(work func() error) error {
	taken, err := timed(work)
	*s = append(*s, taken.wall)
	return err
}

func (s *stopwatch) print(name string) {
	slices.Sort(*s)
	at := func(percent int) time.Duration { return (*s)[len(*s)*percent/100] }
	remark := fmt.Sprintf("95th percentile of %d; the median is %d ms", len(*s), at(50).Milliseconds())
	sample{wall: at(95)}.print(name, remark)
}

func (t *typist) measureTyping(runs int) error {
	places := statementStart.FindAllStringSubmatchIndex(t.text, -1)
	if len(places) == 0 {
		return errors.New("PlayerMobile.cs has no place to type in")
	}
	var diagnostics, completions, hovers stopwatch
	ask := func(watch *stopwatch, method string, at lsptest.Position) error {
		return watch.time(func() error { return t.Ask(t.ctx, method, lsptest.At(t.uri, at), nil) })
	}
	const keystroke = 120 * time.Millisecond
	for run := range runs {
		offset := places[run*len(places)/runs][2]
		err := cmp.Or(
			t.typeAt(offset, func(lsptest.Position) error {
				defer time.Sleep(keystroke)
				return diagnostics.time(t.awaitDiagnostics)
			}),
			t.typeAt(offset, func(at lsptest.Position) error {
				defer time.Sleep(keystroke)
				return ask(&completions, "textDocument/completion", at)
			}),
		)
		if err != nil {
			return err
		}
	}
	time.Sleep(time.Second)
	words := regexp.MustCompile(`\w+`).FindAllStringIndex(t.text, -1)
	for i, count := 0, 50*runs; i < count; i++ {
		at := lsptest.PositionIn(t.text, words[i*len(words)/count][0])
		if err := ask(&hovers, "textDocument/hover", at); err != nil {
			return err
		}
	}
	diagnostics.print("a keystroke in `PlayerMobile.cs`, to its diagnostics")
	hovers.print("a hover there")
	completions.print("a keystroke there, to its completions")
	return nil
}

func (t *typist) measureReferences(runs int) error {
	offset := strings.Index(t.text, `SendMessage("`)
	if offset < 0 {
		return errors.New("PlayerMobile.cs sends no message")
	}
	params := lsptest.At(t.uri, lsptest.PositionIn(t.text, offset))
	params["context"] = lsptest.Object{"includeDeclaration": false}
	var found []lsptest.Location
	find := func() (sample, error) {
		return timed(func() error { return t.Ask(t.ctx, "textDocument/references", params, &found) })
	}
	first, err := find()
	first.print("references of `Mobile.SendMessage`, the first time", fmt.Sprint(len(found), " found"))
	return cmp.Or(err, row("the same again", runs, find))
}

// measureEdits pauses after each statement, so that the slower rules run too.
func (t *typist) measureEdits(count int) error {
	places := statementStart.FindAllStringSubmatchIndex(t.text, -1)
	var peaks [2]int64 // of each half
	for done := 0; done < count; done += len(typedStatement) + 1 {
		err := t.typeAt(places[done%len(places)][2], func(at lsptest.Position) error {
			return cmp.Or(t.Ask(t.ctx, "textDocument/completion", lsptest.At(t.uri, at), nil), t.awaitDiagnostics())
		})
		if err != nil {
			return err
		}
		time.Sleep(400 * time.Millisecond)
		peaks[2*done/count] = max(peaks[2*done/count], residentMemory(t.process))
	}
	remark := fmt.Sprintf("the most in the second half; %d MB in the first", peaks[0]>>20)
	sample{memory: peaks[1]}.print(fmt.Sprintf("`asw lsp` over %d edits", count), remark)
	return nil
}
