package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/workbench"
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
	options := a.options
	options.Defines = shard.SplitDefines(strings.Join(options.Defines, ";"))
	options.Observe = newProgressPrinter(a.stderr, options.Live).observe
	var err error
	a.bench, err = workbench.Open(ctx, options)
	return a.bench, err
}

// session opens the shard and the client folder. Questions about scripts bring the index up to date by themselves.
func (a *app) session(ctx context.Context) (*workbench.Session, error) {
	bench, err := a.workbench(ctx)
	if err != nil {
		return nil, err
	}
	a.opened, err = bench.Session(ctx)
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
	text(table)
	if err := table.Flush(); err != nil {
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

// parseNumber reads a decimal or 0x hexadecimal number. A leading zero does not mean octal.
func parseNumber(text string) (int, error) {
	digits, base := text, 10
	if hex, ok := strings.CutPrefix(strings.ToLower(text), "0x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseInt(digits, base, 32)
	if err != nil {
		return 0, usageErrorf("%q is not a number; write it in decimal or as 0x hex", text)
	}
	return int(n), nil
}

// number is a flag that takes a number of 0 or more, as parseNumber reads it: flags.Var((*number)(&n), ...).
type number int

func (n *number) String() string { return strconv.Itoa(int(*n)) }
func (n *number) Type() string   { return "N" }

func (n *number) Set(text string) error {
	value, err := parseNumber(text)
	if err == nil && value < 0 {
		return usageErrorf("%d is negative", value)
	}
	*n = number(value)
	return err
}

// parseInputs reads the values of a repeated --set KEY=VALUE flag.
func parseInputs(pairs []string) (map[string]string, error) {
	inputs := map[string]string{}
	for _, pair := range pairs {
		key, value, ok := strings.Cut(pair, "=")
		if key = strings.TrimSpace(key); !ok || key == "" {
			return nil, usageErrorf("--set %s: write KEY=VALUE", pair)
		}
		inputs[key] = value
	}
	return inputs, nil
}
