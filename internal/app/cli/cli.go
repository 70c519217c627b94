// Package cli is the command line: flags, progress and printing.
// Every command is listed in commands.go, and each feature has a file that builds its own.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/version"
	"artificers-scrollwork/internal/shard"
)

// The exit statuses.
const (
	exitOK     = 0
	exitFailed = 1
	exitUsage  = 2 // the command line was refused, or the error is an errs.ErrBadInput
)

// errReported ends a command with status 1 and no further message, as for findings that are already printed.
var errReported = errors.New("already reported")

// Main runs the process's command line and returns its exit status.
func Main() int {
	paceCollector()
	cobra.MousetrapHelpText = "" // a double-click in Explorer opens the workbench
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl+C ends the process at once
	return Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}

// Run runs one command line and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out, errOut := &escapingWriter{out: stdout}, &escapingWriter{out: stderr}
	defer errOut.Flush()
	stderr = errOut
	a := &app{stdin: stdin, stdout: out, stderr: stderr}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...))
	cmd, err := root.ExecuteContextC(ctx)
	err = errors.Join(err, out.Flush(), a.close())
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errReported):
		return exitFailed
	case !a.started || errors.Is(err, errs.ErrBadInput):
		fmt.Fprintf(stderr, "asw: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitUsage
	case ctx.Err() != nil:
		fmt.Fprintln(stderr, "asw: interrupted")
	default:
		fmt.Fprintf(stderr, "asw: %v\n", err)
	}
	return exitFailed
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "asw",
		Short: "A workbench for Ultima Online shard scripts",
		Long: "Artificer's Scrollwork reads a shard's C# and the game client's files, and shows the result\n" +
			"with no compiler, server or game running. With no command, it opens the workbench\n" +
			"in an Edge or Chrome window, or else in the default browser, and runs until Ctrl+C.\n" +
			"If one is running with the same flags, it shows that one.",
		Example: `  asw
  asw --shard C:\ServUO
  asw gump ResurrectGump -o resurrect.png
  asw search "SendGump(" --limit 20`,
		Version: version.String(),
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.launch(cmd.Context()) },

		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if cmd.HasSubCommands() { // the flag may be that of a command that is misspelt
			return cmp.Or(wantCommand(cmd, cmd.Flags().Args()), err)
		}
		return err
	})
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	flags := root.PersistentFlags()
	flags.StringVar(&a.options.Shard, "shard", "", "the shard's root, its Scripts folder, or any `DIR` of C# files")
	flags.StringVar(&a.options.Client, "client", "", "the game client's `DIR`")
	flags.StringVar(&a.options.Data, "data", "",
		"the `DIR` for settings and indexes (default: the per-user data folder)")
	flags.StringArrayVar(&a.options.Defines, "define", nil, "add a preprocessor `SYMBOL` (repeatable)")
	flags.Func("codepage",
		"the code page `NUMBER` of sources that are not Unicode, unless their project names one (default 1252)",
		func(text string) (err error) {
			a.options.CodePage, err = shard.ParseCodePage(text)
			return err
		})
	flags.BoolVar(&a.json, "json", false, "print results as JSON")
	for _, name := range []string{"shard", "client", "data"} {
		_ = root.MarkPersistentFlagDirname(name) // fails only for an unknown flag
	}
	root.AddCommand(a.commands()...)
	root.InitDefaultHelpFlag() // until it knows these two, cobra takes the word after one for its value
	root.InitDefaultVersionFlag()
	root.InitDefaultCompletionCmd()
	a.prepare(root)
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = func(_ *cobra.Command, args []string) error {
			topic, rest, _ := root.Find(args) // it fails only for a root that does not check its arguments
			return wantCommand(topic, rest)
		}
	}
	return root
}

func commandNames(group *cobra.Command) (names []string) {
	for _, sub := range group.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return names
}

// prepare gives every command the same handling of mistakes. An error before RunE starts is wrong usage,
// a group of commands wants one of them, and a command that fails on a damaged index runs again on a rebuilt one.
func (a *app) prepare(cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		a.prepare(sub)
	}
	if cmd.HasSubCommands() {
		cmd.Args = wantCommand
	}
	run := cmd.RunE
	if run == nil {
		run = func(cmd *cobra.Command, _ []string) error {
			return errs.BadInputf("%s needs a command: %s", cmd.CommandPath(), strings.Join(commandNames(cmd), ", "))
		}
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// An unset variable in a shell script must not make the command run on some other shard.
		if a.options.Shard == "" && cmd.Flags().Changed("shard") {
			return errs.BadInputf("--shard is empty; give a folder, or leave the flag out")
		}
		a.started = true
		err := run(cmd, args)
		if a.bench != nil && a.bench.Repair(a.opened, err) {
			a.warnf("the index was damaged, and is being rebuilt")
			err = run(cmd, args)
		}
		return err
	}
}
