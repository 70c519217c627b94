package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/crash"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
)

func crashCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "crash FILE",
		Short: "Read a crash log: link its frames to the source, and name what can have caused it",
		Long: "Reads the server's crash log, or its world-load error, from .NET or Mono and in any language.\n" +
			"With - for the file, it reads standard input.",
		Example: "  asw crash \"Crash 3-7-2026-21-40-5.log\"\n  tail -n 200 console.log | asw crash -",
		Args:    wantArgs("a crash log"),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, log, err := a.readLog(args[0])
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if _, err := a.scripts(cmd.Context()); err != nil {
				return err
			}
			report, err := a.opened.Browse.Crash(cmd.Context(), log)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return a.print(report, func(w io.Writer) { printCrash(w, report) })
		},
	}
}

func (a *app) readLog(path string) (name string, log []byte, err error) {
	if path != "-" {
		log, err = shard.ReadBytes(path)
		return path, log, err
	}
	log, err = io.ReadAll(io.LimitReader(a.stdin, crash.MaxLogSize+1))
	if len(log) > crash.MaxLogSize {
		err = fmt.Errorf("larger than the limit of %d MB", crash.MaxLogSize>>20)
	}
	return "the input", log, err
}

func printCrash(w io.Writer, report *crash.Report) {
	describe := func(e crash.Exception) string { return strings.TrimSuffix(e.Type+": "+e.Message, ": ") }
	if report.Exception != nil {
		fmt.Fprintln(w, describe(*report.Exception))
	}
	for _, outer := range report.WrappedIn {
		fmt.Fprintln(w, "  within", describe(outer))
	}
	if object := report.Object; object != nil {
		printFailedObject(w, object)
	}
	printSection(w, "Suspects", report.Suspects, func(_ int, suspect crash.Suspect) string {
		return fmt.Sprintf("%s  %s\n    %s", suspect.Expression, placeText(suspect.Location), suspect.Reason)
	})
	printSection(w, "Frames", report.Frames, func(_ int, frame crash.Frame) string { return frameText(frame) })
	printSection(w, "Notes", report.Notes, func(_ int, note string) string { return note })
	printSection(w, "Next", nextCommands(report), func(_ int, command string) string { return command })
}

func printFailedObject(w io.Writer, object *crash.Object) {
	name := object.Class
	if object.Serial != 0 {
		name += fmt.Sprintf(" 0x%08X", object.Serial)
	}
	fmt.Fprintln(w, strings.TrimSpace("The world could not load "+name+"  "+placeText(object.Location)))
	if object.Advice != "" {
		fmt.Fprintln(w, " ", object.Advice)
	}
}

func placeText(at src.Location) string {
	if at.File == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d", at.File, at.Line)
}

func frameText(frame crash.Frame) string {
	text := frame.Method
	if frame.Within != "" {
		text += ", in " + frame.Within
	}
	if frame.File != "" {
		text += "  " + placeText(frame.Location)
	}
	if frame.Placed == "method" {
		text += " (where it starts)"
	}
	return text
}

func nextCommands(report *crash.Report) (commands []string) {
	if report.Object != nil {
		return []string{"asw save check"}
	}
	if top := slices.IndexFunc(report.Frames, func(frame crash.Frame) bool { return frame.Trace != nil }); top >= 0 {
		entry := report.Frames[top].Trace
		commands = append(commands, fmt.Sprintf("asw trace %s.%s --line %d", entry.Class, entry.Method, entry.Line))
	}
	return commands
}
