package workbench

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// TestsFolder holds a shard's scenarios, whose names end in ScenarioExtension.
const (
	TestsFolder       = "Tests"
	ScenarioExtension = ".play"
)

// maxScenarios bounds the files of one run.
const maxScenarios = 10_000

// Scenario is a playthrough that is kept as a test.
type Scenario struct {
	File    string   `json:"file" doc:"from the shard's root, if it is inside it"`
	Name    string   `json:"name"`
	Steps   []string `json:"steps" doc:"its lines"`
	Problem string   `json:"problem,omitempty" doc:"why it cannot be read"`
}

// TestResult is how a scenario went.
type TestResult struct {
	File    string     `json:"file"`
	Passed  bool       `json:"passed" doc:"every step was played, and every expect held"`
	Line    int        `json:"line" doc:"of the first step that failed, or 0"`
	Message string     `json:"message" doc:"what was expected and what happened; or why a pass is not exact"`
	Exact   bool       `json:"exact" doc:"if not, the real server may pass or fail where this did not"`
	Notes   []sim.Note `json:"notes"`
	Seconds float64    `json:"seconds"`

	Exception *sim.Exception `json:"exception,omitempty"`
}

func (p *Play) testsFolder() string {
	return cmp.Or(shard.Child(p.shard.Root, TestsFolder), filepath.Join(p.shard.Root, TestsFolder))
}

// Scenarios reads those in the shard's Tests folder, at any depth.
func (p *Play) Scenarios(ctx context.Context) ([]Scenario, error) {
	if _, err := os.Stat(p.testsFolder()); os.IsNotExist(err) {
		return []Scenario{}, nil
	}
	scenarios, _, err := p.findScenarios(ctx, nil)
	return scenarios, err
}

// findScenarios reads the scenarios at some paths, which are absolute or start at the shard's root.
// It also returns the folders that it looked in.
func (p *Play) findScenarios(ctx context.Context, paths []string) (found []Scenario, folders []string, err error) {
	if len(paths) == 0 {
		paths = []string{p.testsFolder()}
	}
	var files []string
	for _, root := range paths {
		if !filepath.IsAbs(root) {
			root = p.shard.Abs(root)
		}
		info, err := os.Stat(root)
		switch {
		case err != nil:
			return nil, nil, errs.NotFoundf("there is no scenario or folder %s", root)
		case !info.IsDir():
			files, folders = append(files, root), append(folders, filepath.Dir(root))
			continue
		}
		// The separator makes a link to a folder count as that folder.
		err = filepath.WalkDir(root+string(filepath.Separator), func(at string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || ctx.Err() != nil:
				return cmp.Or(err, ctx.Err())
			case entry.IsDir():
				folders = append(folders, filepath.Clean(at))
			case strings.EqualFold(filepath.Ext(at), ScenarioExtension) && !strings.HasPrefix(entry.Name(), "."):
				files = append(files, at)
			}
			if len(files) > maxScenarios {
				return errs.BadRequestf("%s holds more than the limit of %d scenarios", root, maxScenarios)
			}
			return nil
		})
		if err != nil {
			return nil, nil, err
		}
	}
	slices.Sort(files)
	found = []Scenario{}
	for _, file := range slices.Compact(files) {
		found = append(found, p.ReadScenario(file))
	}
	return found, folders, nil
}

// ReadScenario reads the scenario in a file, however an editor has encoded it.
func (p *Play) ReadScenario(file string) Scenario {
	scenario := Scenario{File: filepath.ToSlash(file), Steps: []string{}}
	if shard.Contains(p.shard.Root, file) {
		scenario.File = p.shard.Rel(file)
	}
	scenario.Name = strings.TrimSuffix(path.Base(scenario.File), path.Ext(scenario.File))
	text, err := shard.ReadText(file)
	switch {
	case err != nil:
		scenario.Problem = err.Error()
	case strings.Contains(text, "\x00"):
		scenario.Problem = "it is not text, or is UTF-16 without a byte order mark; save it as UTF-8"
	default:
		scenario.Steps = sim.ScenarioLines(text)
	}
	return scenario
}

// Test plays the scenarios at some paths, by default those in the Tests folder. It is an error if there are none.
func (p *Play) Test(ctx context.Context, paths []string) ([]TestResult, error) {
	scenarios, _, err := p.findScenarios(ctx, paths)
	if err != nil {
		return nil, err
	}
	return p.TestAll(ctx, scenarios)
}

// TestAll plays scenarios that have been read. It is an error if there are none.
func (p *Play) TestAll(ctx context.Context, scenarios []Scenario) ([]TestResult, error) {
	if len(scenarios) == 0 {
		return nil, errs.NotFoundf("no scenario was found; their names end in %s", ScenarioExtension)
	}
	results := make([]TestResult, len(scenarios))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(p.Parallelism())
	for i, scenario := range scenarios {
		group.Go(func() (err error) {
			results[i], err = p.test(ctx, scenario)
			return err
		})
	}
	return results, group.Wait()
}

func (p *Play) test(ctx context.Context, scenario Scenario) (TestResult, error) {
	test := TestResult{File: scenario.File, Exact: true, Notes: []sim.Note{}}
	if scenario.Problem != "" {
		test.Message = "the file cannot be read: " + scenario.Problem
		return test, nil
	}
	started := time.Now()
	result, err := p.Run(ctx, sim.PlayRequest{Steps: scenario.Steps})
	if err != nil {
		return test, err
	}
	test.Seconds = time.Since(started).Round(time.Millisecond).Seconds()
	test.Exact, test.Notes = result.Exact, result.Notes
	test.Line, test.Message = result.FirstFailure()
	test.Passed = test.Line == 0
	if !test.Passed && test.Line <= len(result.Steps) {
		test.Exception = result.Steps[test.Line-1].Exception
	}
	if test.Passed && !test.Exact {
		test.Message = "inexact: the real server may do otherwise"
		if len(test.Notes) > 0 {
			test.Message = fmt.Sprintf("%s, because %s", test.Message, test.Notes[0].Message)
		}
	}
	return test, nil
}

// WatchTests is Test, now and after each change to a script, a setting or a scenario, until ctx ends or report fails.
func (p *Play) WatchTests(ctx context.Context, paths []string, report func([]TestResult, error) error) error {
	watcher := p.shard.NewWatcher()
	defer watcher.Close()
	watcher.Follow(p.shard.Root, shard.Child(p.shard.Base, "Config"))
	var last struct {
		snapshot  *index.Snapshot
		scenarios []Scenario
		failure   string
	}
	for changes := (shard.Changes{}); ; {
		indexed, indexErr := p.runs.scripts.update(index.Request{})
		scenarios, folders, err := p.findScenarios(ctx, paths)
		if watcher.Follow(slices.Concat(indexed.Folders, folders)...) {
			continue // the new folders may have changed before they were watched
		}
		err = cmp.Or(indexErr, err)
		hasSettings := slices.ContainsFunc(changes.Files, isConfig)
		isSame := indexed.Snapshot == last.snapshot && reflect.DeepEqual(scenarios, last.scenarios)
		if !isSame || hasSettings || fmt.Sprint(err) != last.failure {
			last.snapshot, last.scenarios, last.failure = indexed.Snapshot, scenarios, fmt.Sprint(err)
			if hasSettings {
				p.runs.noteConfigChange()
			}
			var results []TestResult
			if err == nil {
				results, err = p.TestAll(ctx, scenarios)
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := report(results, err); err != nil {
				return err
			}
		}
		changes, err = watcher.Next(ctx)
		if err != nil {
			return err
		}
	}
}
