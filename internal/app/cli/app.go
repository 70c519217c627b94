package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard"
)

// app is what the commands of one run share.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	options        workbench.Options
	json           bool

	started bool // the command line was accepted
	bench   *workbench.Workbench
	opened  *workbench.Session
}

// workbench opens the data folder, for a command that may need no shard.
func (a *app) workbench(ctx context.Context) (*workbench.Workbench, error) {
	if a.bench != nil {
		return a.bench, nil
	}
	var err error
	a.bench, err = a.openWorkbench(ctx, a.options)
	return a.bench, err
}

func (a *app) openWorkbench(ctx context.Context, options workbench.Options) (*workbench.Workbench, error) {
	options.Defines = shard.SplitDefines(strings.Join(options.Defines, ";"))
	options.Observe = newProgressPrinter(a.stderr, options.Live).observe
	return workbench.Open(ctx, options)
}

// session opens the shard and the client folder. Questions about scripts bring the index up to date by themselves.
func (a *app) session(ctx context.Context) (*workbench.Session, error) {
	isFirst := a.opened == nil
	session, err := a.quietSession(ctx)
	// Shell completion never sets a.started, so it prints no warning.
	if err == nil && isFirst && a.started && session.ShardFrom == workbench.FromDemo {
		a.warnf("no shard was chosen or found here, so this is the demo; choose yours with --shard DIR")
	}
	return session, err
}

// quietSession is session without its warning, for a command that is about the client or that refuses the demo.
func (a *app) quietSession(ctx context.Context) (*workbench.Session, error) {
	bench, err := a.workbench(ctx)
	if err != nil {
		return nil, err
	}
	isFirst := a.opened == nil
	a.opened, err = bench.Session(ctx)
	if err == nil && isFirst && a.started && a.opened.Client.Problem != "" {
		a.warnf("%s", a.opened.Client.Problem)
	}
	return a.opened, err
}

func (a *app) close() error {
	if a.bench == nil {
		return nil
	}
	return a.bench.Close()
}

// print writes a result: value with --json, and otherwise what text writes, with tab-separated columns aligned.
func (a *app) print(value any, text func(w io.Writer)) error {
	if a.json {
		return a.printJSON(value)
	}
	out := bufio.NewWriter(a.stdout)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	cells := &escapingWriter{out: table} // before the table, which would measure and act on control characters
	text(cells)
	if err := errors.Join(cells.Flush(), table.Flush()); err != nil {
		return err
	}
	return out.Flush()
}

// printJSON writes value as one line of JSON.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// warnf writes one line to standard error.
func (a *app) warnf(format string, args ...any) {
	fmt.Fprintf(a.stderr, "asw: "+format+"\n", args...)
}

// printSection writes a title and one indented line for each item, or nothing when there are none.
func printSection[T any](w io.Writer, title string, items []T, line func(i int, item T) string) {
	if len(items) > 0 {
		fmt.Fprintf(w, "\n%s\n", title)
	}
	for i, item := range items {
		fmt.Fprintf(w, "  %s\n", line(i, item))
	}
}
