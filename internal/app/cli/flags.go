package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/sim"
)

// presets are the values of --preset.
var presets = []string{"player", "gamemaster", "administrator", "dead"}

// wantArgs accepts exactly the described arguments, and names the first that is missing.
func wantArgs(descriptions ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(descriptions) {
			return errs.BadInputf("%s needs %s", cmd.CommandPath(), descriptions[len(args)])
		}
		extra := args[len(descriptions):]
		switch {
		case len(extra) == 0:
			return nil
		case isFolder(extra[0]):
			return errs.BadInputf("unexpected argument %q; a shard's folder goes after --shard", extra[0])
		}
		return errs.BadInputf("unexpected argument %q; put quotes around text with spaces", extra[0])
	}
}

// wantCommand refuses the arguments of a command that has others under it, and offers the nearest of those.
func wantCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || isFolder(args[0]) {
		return wantArgs()(cmd, args)
	}
	cmd.SuggestionsMinimumDistance = 2
	hint := didYouMean(cmd.SuggestionsFor(args[0]))
	return errs.BadInputf("unknown command %q for %q%s", args[0], cmd.CommandPath(), hint)
}

func didYouMean(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "; did you mean " + strings.Join(names, ", ") + "?"
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// className lets a script's file stand for the class of the same name, since that is what a shell completes.
func className(typed string) string {
	if !shard.IsSource(typed) {
		return typed
	}
	return strings.TrimSuffix(typed[strings.LastIndexAny(typed, `/\`)+1:], filepath.Ext(typed))
}

// addChoiceFlag adds a flag that takes one of a few words, which the shell can complete.
func addChoiceFlag(cmd *cobra.Command, value *string, name, usage string, options ...string) {
	cmd.Flags().Var(&choice{value, options}, name, usage+": "+strings.Join(options, ", "))
	completeFlag(cmd, name, options)
}

// completeFlag has the shell complete a flag's value from a list of words.
func completeFlag(cmd *cobra.Command, name string, words []string) {
	complete := cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc(name, complete) // fails only for an unknown flag
}

type choice struct {
	value   *string
	options []string
}

func (c *choice) String() string { return *c.value }
func (c *choice) Type() string   { return "string" }

func (c *choice) Set(text string) error {
	text = strings.ToLower(text)
	if !slices.Contains(c.options, text) {
		return fmt.Errorf("choose one of %s", strings.Join(c.options, ", "))
	}
	*c.value = text
	return nil
}

// parseNumber reads a decimal or 0x hexadecimal number. A leading zero does not mean octal.
func parseNumber(text string) (int, error) {
	digits, base := text, 10
	if hex, ok := strings.CutPrefix(strings.ToLower(text), "0x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseInt(digits, base, 32)
	if err != nil {
		return 0, errs.BadInputf("%q is not a number; write it in decimal or as 0x hex", text)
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
		return errs.BadInputf("%d is negative", value)
	}
	*n = number(value)
	return err
}

// checkPictureName refuses "-" and any extension but .png, since pictures are written only as PNG files.
func checkPictureName(name string) error {
	if extension := filepath.Ext(name); name == "-" || extension != "" && !strings.EqualFold(extension, ".png") {
		return errs.BadInputf("-o %s: pictures are written as PNG, so end the name in .png", name)
	}
	return nil
}

// parseInputs reads the values of a repeated --set KEY=VALUE flag.
func parseInputs(pairs []string) (map[string]string, error) {
	inputs := map[string]string{}
	for _, pair := range pairs {
		key, value, ok := strings.Cut(pair, "=")
		key = strings.TrimSpace(key)
		if !ok || key == "" {
			return nil, errs.BadInputf("--set %s: write KEY=VALUE", pair)
		}
		inputs[key] = value
	}
	return inputs, nil
}

// warnOfUnreadInputs catches a misspelt key, which would otherwise change nothing in silence.
func (a *app) warnOfUnreadInputs(set map[string]string, report sim.Report) {
	var unread []string
	for key := range set {
		isListed := slices.ContainsFunc(report.Inputs, func(input sim.Input) bool { return input.Key == key })
		if !report.Applied[key] && !isListed {
			unread = append(unread, key)
		}
	}
	slices.Sort(unread)
	if len(unread) > 0 {
		a.warnf("the run did not read %s", strings.Join(unread, ", "))
	}
}
