package main

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

//go:embed testdata/Plain.cs
var plainSource string

// plainKinds are the methods of Plain.cs that are measured.
var plainKinds = []string{"Calls", "Arrays", "Objects", "Dictionaries", "Strings"}

// runPlain interprets one method of Plain.cs and prints its result. It is the whole work of a child process.
func runPlain(method string) error {
	debug.SetGCPercent(800) // about the headroom that asw gives a small heap
	file := syntax.Parse("Plain.cs", plainSource, syntax.Options{})
	source := &symbols.Source{Path: file.Path, Origin: symbols.Scripts, Outline: file}
	program := interp.NewProgram(model.New(append(bcl.Sources(), source), nil).NewView(), bcl.Natives())
	f := program.Type(program.Universe.Lookup("Plain")).Method(method)
	if f == nil {
		return fmt.Errorf("there is no method %s", method)
	}
	thread := program.NewThread(nil)
	thread.Begin(true)
	budget := interp.Budget{Steps: math.MaxInt64, Bytes: math.MaxInt64, Time: time.Hour}
	outcome := thread.Do(context.Background(), budget, func() { fmt.Println(thread.Call(f).N) })
	if notes, isInexact := thread.TakeNotes(); isInexact || outcome.Exception != nil {
		return fmt.Errorf("%s did not run exactly: %v", method, notes)
	}
	return nil
}

// plainRun is the least processor time of some runs, and what they printed.
type plainRun struct {
	cpu    time.Duration
	output string
}

// racePlain runs one method in each runtime, in turns.
func (b *bench) racePlain(method string, runtimes ...[]string) ([]plainRun, error) {
	best := make([]plainRun, len(runtimes))
	for range b.runs {
		for i, command := range runtimes {
			cmd := exec.Command(command[0], append(command[1:], method)...)
			cmd.Stderr = os.Stderr
			output, err := cmd.Output()
			if err != nil {
				return nil, fmt.Errorf("%s: %w", cmd, err)
			}
			cpu := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			best[i] = plainRun{min(cpu, cmp.Or(best[i].cpu, cpu)), strings.TrimSpace(string(output))}
		}
	}
	return best, nil
}

// measurePlain compares the interpreter with Mono's, by processor time less that of starting.
func (b *bench) measurePlain() error {
	if _, err := exec.LookPath("mcs"); err != nil {
		sample{}.print("plain C#", "skipped: Mono is not installed")
		return nil
	}
	source, assembly := filepath.Join(b.scratch, "Plain.cs"), filepath.Join(b.scratch, "Plain.exe")
	self, err := os.Executable()
	if err := cmp.Or(err, os.WriteFile(source, []byte(plainSource), 0o666)); err != nil {
		return err
	}
	if _, err := measure("mcs", "-optimize+", "-out:"+assembly, source); err != nil {
		return err
	}
	ours, monos := []string{self, "-interpret"}, []string{"mono", "--interp", assembly}
	start, err := b.racePlain("Nothing", ours, monos)
	if err != nil {
		return err
	}
	product := 1.0
	for _, kind := range plainKinds {
		runs, err := b.racePlain(kind, ours, monos)
		if err != nil {
			return err
		}
		if runs[0].output != runs[1].output {
			return fmt.Errorf("%s gives %s, and %s under Mono", kind, runs[0].output, runs[1].output)
		}
		own, baseline := runs[0].cpu-start[0].cpu, runs[1].cpu-start[1].cpu
		product *= ratio(baseline, own)
		remark := fmt.Sprintf("%.1f times as fast as `mono --interp` (%d ms)",
			ratio(baseline, own), baseline.Milliseconds())
		sample{cpu: own}.print("plain C#: "+strings.ToLower(kind), remark)
	}
	mean := math.Pow(product, 1/float64(len(plainKinds)))
	sample{}.print("plain C#", fmt.Sprintf("%.1f times as fast in the geometric mean", mean))
	return nil
}
