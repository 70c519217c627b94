package cli

import (
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/sim"
)

// maxTestNotes is how many of a test's notes its text shows.
const maxTestNotes = 5

type testFlags struct {
	format          string
	watch, isStrict bool
}

func testCommand(a *app) *cobra.Command {
	f := testFlags{format: "text"}
	cmd := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Play the shard's scenarios, and check what they expect",
		Long: "Plays every .play file under the paths, by default in the shard's Tests folder.\n" +
			"A scenario fails at an expect that does not hold, a crash, or a step that cannot be played.\n" +
			"One that holds but is not exact is reported as inexact, and as skipped in JUnit's format.",
		Example: "  asw test\n  asw test Tests/prize.play --watch\n  asw test --format junit > tests.xml",
		RunE: func(cmd *cobra.Command, args []string) error {
			letHeapGrow()
			if _, err := a.scripts(cmd.Context()); err != nil {
				return err
			}
			paths := absoluteWhereFound(args)
			if f.watch {
				return a.watchTests(cmd, paths, f)
			}
			results, err := a.opened.Play.Test(cmd.Context(), paths)
			if err != nil {
				return err
			}
			if err := a.printTests(results, f); err != nil {
				return err
			}
			if slices.ContainsFunc(results, func(result workbench.TestResult) bool { return !result.Passed }) {
				return errReported
			}
			return nil
		},
	}
	addChoiceFlag(cmd, &f.format, "format", "how to print the results", "text", "junit")
	cmd.Flags().BoolVar(&f.watch, "watch", false, "play them again whenever a script or scenario is saved")
	cmd.Flags().BoolVar(&f.isStrict, "strict", false, "count a run that is not exact as a failure")
	return cmd
}

// absoluteWhereFound leaves as it is a path that is not in the current folder, to be read from the shard's root.
func absoluteWhereFound(paths []string) []string {
	paths = slices.Clone(paths)
	for i, path := range paths {
		absolute, _ := filepath.Abs(path)
		if _, err := os.Stat(absolute); err == nil {
			paths[i] = absolute
		}
	}
	return paths
}

func (a *app) watchTests(cmd *cobra.Command, paths []string, f testFlags) error {
	err := a.opened.Play.WatchTests(cmd.Context(), paths, func(results []workbench.TestResult, failure error) error {
		if failure != nil {
			a.warnf("%v", failure)
		} else if err := a.printTests(results, f); err != nil {
			return err
		}
		a.warnf("%s: waiting for a save; Ctrl+C ends", time.Now().Format(time.TimeOnly))
		return nil
	})
	if cmd.Context().Err() != nil {
		return nil // that is how a watch ends
	}
	return err
}

// printTests first makes failures of the inexact results, if the flags say so.
func (a *app) printTests(results []workbench.TestResult, f testFlags) error {
	for i := range results {
		results[i].Passed = results[i].Passed && (results[i].Exact || !f.isStrict)
	}
	if f.format == "junit" {
		return writeJUnit(a.stdout, results)
	}
	return a.print(results, func(w io.Writer) {
		counts := map[string]int{}
		for _, result := range results {
			counts[outcomeOf(result)]++
			fmt.Fprintf(w, "%-7s  %s\n%s", outcomeOf(result), placeOf(result), detailsOf(result, "  "))
		}
		fmt.Fprintf(w, "\n%d passed, %d inexact, %d failed\n", counts[passed], counts[inexact], counts[failed])
	})
}

// The outcomes of a test, as its text shows them.
const (
	passed  = "ok"
	inexact = "inexact"
	failed  = "FAIL"
)

func outcomeOf(result workbench.TestResult) string {
	switch {
	case !result.Passed:
		return failed
	case !result.Exact:
		return inexact
	}
	return passed
}

func placeOf(result workbench.TestResult) string {
	if result.Line == 0 {
		return result.File
	}
	return fmt.Sprintf("%s:%d", result.File, result.Line)
}

// detailsOf returns the lines that explain a result which is no plain pass.
func detailsOf(result workbench.TestResult, indent string) string {
	var details strings.Builder
	if !result.Passed {
		fmt.Fprintf(&details, "%s%s\n", indent, result.Message)
	}
	if result.Exception != nil {
		for _, frame := range result.Exception.Stack {
			fmt.Fprintf(&details, "%s  at %s  %s:%d\n", indent, frame.Method, frame.File, frame.Line)
		}
	}
	if !result.Exact {
		for _, note := range result.Notes[:min(len(result.Notes), maxTestNotes)] {
			fmt.Fprintf(&details, "%snot exact: %s\n", indent, describeNote(note))
		}
	}
	return details.String()
}

func describeNote(note sim.Note) string {
	if note.File == "" {
		return note.Message
	}
	return fmt.Sprintf("%s:%d: %s", note.File, note.Line, note.Message)
}

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string       `xml:"name,attr"`
	Class   string       `xml:"classname,attr"`
	File    string       `xml:"file,attr"`
	Line    int          `xml:"line,attr,omitempty"`
	Time    string       `xml:"time,attr"`
	Failure *junitDetail `xml:"failure"`
	Skipped *junitDetail `xml:"skipped"`
}

type junitDetail struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func writeJUnit(w io.Writer, results []workbench.TestResult) error {
	suite := junitSuite{Name: "asw test", Tests: len(results)}
	for _, result := range results {
		test := junitCase{
			Name: result.File, Class: "scenarios", File: result.File, Line: result.Line,
			Time: fmt.Sprintf("%.3f", result.Seconds),
		}
		detail := &junitDetail{Message: result.Message, Text: placeOf(result) + "\n" + detailsOf(result, "")}
		switch outcomeOf(result) {
		case failed:
			test.Failure = detail
			suite.Failures++
		case inexact:
			test.Skipped = detail
			suite.Skipped++
		}
		suite.Cases = append(suite.Cases, test)
	}
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   junitSuite
	}{Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}
