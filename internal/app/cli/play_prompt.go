package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/sim"
)

const (
	historyFile = "play-history.txt"
	maxHistory  = 500
	promptHelp  = `At this prompt also:
  undo        takes back the last step
  steps       lists the steps so far
  save FILE   writes them as a new scenario
  quit
Tab completes. A script that you save is played from the next step on.`
)

var errQuit = errors.New("the user has quit")

// prompt is a playthrough that grows by a line at a time.
type prompt struct {
	*app
	steps []string
	notes []sim.Note // that have been shown
}

func (a *app) playAtPrompt(ctx context.Context) (err error) {
	p := &prompt{app: a}
	if input, isFile := a.stdin.(*os.File); isFile && term.IsTerminal(int(input.Fd())) && isTerminal(a.stdout) {
		err = p.converse(ctx, input)
	} else {
		err = a.readLines(ctx, func(line string, problem error) error {
			if problem != nil {
				return problem
			}
			fmt.Fprintln(a.stdout, line)
			return p.obey(ctx, line)
		})
	}
	if errors.Is(err, errQuit) || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (p *prompt) converse(ctx context.Context, input *os.File) error {
	if _, err := p.opened.Play.Run(ctx, sim.PlayRequest{WithScene: true}); err != nil {
		return err
	}
	fmt.Fprintln(p.stdout, "You are Tester, with an empty backpack. Type a step, or help.")
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{input, unescaped(p.stdout)}, "> ")
	editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed := p.complete(ctx, editor, line[:cursor])
		return completed + line[cursor:], len(completed), true
	}
	history := filepath.Join(p.bench.DataDir, historyFile)
	earlier, _ := shard.ReadText(history) // there is none at first
	typed := sim.ScenarioLines(earlier)
	for _, line := range typed {
		editor.History.Add(line)
	}
	for {
		line, err := readLine(input, editor)
		if err != nil {
			return err
		}
		if line != "" {
			typed = append(typed[max(len(typed)-maxHistory, 0):], line)
			_ = atomicfile.Write(history, []byte(strings.Join(typed, "\n")+"\n"), 0o600) // the prompt works without it
		}
		if err := p.obey(ctx, line); err != nil {
			return err
		}
	}
}

// readLine keeps the terminal raw only while the user types, so that Ctrl+C interrupts a step.
func readLine(input *os.File, editor *term.Terminal) (string, error) {
	fd := int(input.Fd())
	cooked, err := term.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	if width, height, err := term.GetSize(int(os.Stdout.Fd())); err == nil && width > 0 {
		_ = editor.SetSize(width, height) // a failed write shows in ReadLine
	}
	line, err := editor.ReadLine()
	return strings.TrimSpace(line), errors.Join(err, term.Restore(fd, cooked))
}

// complete extends a line as far as its completions agree. If that is no further, it lists them.
func (p *prompt) complete(ctx context.Context, out io.Writer, line string) string {
	lines, err := p.opened.Play.Complete(ctx, p.steps, line)
	if err != nil || len(lines) == 0 {
		return line
	}
	if len(lines) == 1 && !strings.Contains(lines[0], " ") {
		return lines[0] + " " // after a verb
	}
	common := lines[0]
	for _, other := range lines {
		for !strings.HasPrefix(other, common) {
			common = common[:len(common)-1]
		}
	}
	if len(lines) == 1 || len(common) > len(line) && len(lines) < sim.MaxCompletions {
		return strings.ToValidUTF8(common, "")
	}
	start := strings.LastIndexAny(line, " .(") + 1
	for i := range lines {
		lines[i] = lines[i][start:]
	}
	fmt.Fprintln(out, strings.Join(lines, "  "))
	return line
}

func (p *prompt) obey(ctx context.Context, line string) error {
	switch command, argument, _ := strings.Cut(line, " "); command {
	case "":
	case "quit", "exit":
		return errQuit
	case "help", "?":
		fmt.Fprintf(p.stdout, "The steps:\n  %s\n%s\n", strings.Join(sim.StepUsages(), "\n  "), promptHelp)
	case "steps":
		for i, step := range p.steps {
			fmt.Fprintf(p.stdout, "%3d  %s\n", i+1, step)
		}
	case "undo":
		if last := len(p.steps) - 1; last >= 0 {
			fmt.Fprintf(p.stdout, "  undid: %s\n", p.steps[last])
			p.steps = p.steps[:last]
		}
	case "save":
		if err := p.save(strings.Trim(argument, `" `)); err != nil {
			p.warnf("%v", err)
		}
	default:
		return p.play(ctx, line)
	}
	return nil
}

func (p *prompt) save(file string) error {
	if file == "" {
		return errors.New("save needs the name of a file")
	}
	if filepath.Ext(file) == "" {
		file += workbench.ScenarioExtension
	}
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already; choose another name", file)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	if err := atomicfile.Write(file, []byte(strings.Join(p.steps, "\n")+"\n"), 0o666); err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "  wrote %s\n", file)
	return nil
}

// play adds a step, unless it cannot be played.
func (p *prompt) play(ctx context.Context, line string) error {
	if _, err := p.opened.Scripts.Reindex(false); err != nil {
		return err
	}
	steps := append(slices.Clip(p.steps), line)
	result, err := p.opened.Play.Run(ctx, sim.PlayRequest{Steps: steps, WithScene: true})
	if err != nil {
		return err
	}
	switch played := len(result.Steps); {
	case played == len(steps):
		p.steps = steps
		printStep(p.stdout, result.Steps[played-1])
	case result.Error == "":
		p.warnf("the playthrough ended at step %d, %s; undo takes steps back", played, steps[played-1])
	case played == len(p.steps):
		p.warnf("line %d: %s", played+1, result.Error)
	default:
		const message = "step %d, %s, can no longer be played: %s; undo takes steps back"
		p.warnf(message, played+1, steps[played], result.Error)
	}
	for _, note := range result.Notes {
		if !slices.Contains(p.notes, note) {
			fmt.Fprintf(p.stdout, "  %s: %s\n", verdict(sim.Report{Exact: result.Exact}), describeNote(note))
		}
	}
	p.notes = result.Notes
	return nil
}
