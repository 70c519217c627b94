package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/version"
	"artificers-scrollwork/internal/shard"
)

type checkOptions struct {
	rules                           []string
	format, baseline, writeBaseline string
	noBaseline, skipped             bool
}

func checkCommand(a *app) *cobra.Command {
	options := checkOptions{format: "text"}
	var help strings.Builder
	var names []string
	for _, rule := range check.Rules {
		fmt.Fprintf(&help, "\n  %-15s %s", rule.Name, rule.Summary)
		names = append(names, rule.Name)
	}
	cmd := &cobra.Command{
		Use:   "check [PATH]...",
		Short: "Find the mistakes that the compiler accepts",
		Long: "Find the mistakes that the compiler accepts, in the whole shard or in the given files and folders.\n" +
			"The exit status is 1 if there is an error. A comment \"// asw:ignore RULE\" silences a finding.\n\n" +
			"Rules:" + help.String(),
		Example: `  asw check
  asw check --rule serialization Scripts/Custom
  asw check --format sarif > asw.sarif
  asw check --write-baseline ` + check.BaselineName,
		RunE: func(cmd *cobra.Command, paths []string) error {
			for i, rule := range options.rules {
				options.rules[i] = strings.ToLower(strings.TrimSpace(rule))
				if check.RuleIndex(options.rules[i]) < 0 {
					return errs.BadInputf("there is no rule %q; choose from %s", rule, strings.Join(names, ", "))
				}
			}
			return a.check(cmd.Context(), options, paths)
		},
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&options.rules, "rule", nil, "run only the rule of this `NAME`; may be repeated")
	completeFlag(cmd, "rule", names)
	addChoiceFlag(cmd, &options.format, "format", "how findings are written", "text", "json", "sarif")
	flags.BoolVar(&options.skipped, "skipped", false,
		"also list what the rules could not judge, as entries of level skipped")
	flags.StringVar(&options.baseline, "baseline", "",
		"leave out the findings in this `FILE` (default "+check.BaselineName+" in the shard's root)")
	flags.BoolVar(&options.noBaseline, "no-baseline", false, "show the findings of the baseline too")
	flags.StringVar(&options.writeBaseline, "write-baseline", "",
		"write every finding to this `FILE` as a baseline, and succeed")
	cmd.MarkFlagsMutuallyExclusive("baseline", "no-baseline", "write-baseline")
	return cmd
}

func (a *app) check(ctx context.Context, options checkOptions, paths []string) error {
	session, err := a.session(ctx)
	if err != nil {
		return err
	}
	baseline, err := options.readBaseline(session)
	if err != nil {
		return err
	}
	scope := check.Scope{Rules: options.rules}
	scope.Paths, err = pathsInShard(session.Shard, paths)
	if err != nil {
		return err
	}
	result, err := session.Checks.Run(ctx, scope)
	if err != nil {
		return err
	}
	if !options.skipped || options.writeBaseline != "" {
		for _, skip := range result.SkipSummary() {
			a.warnf("%s", skip)
		}
	}
	if options.writeBaseline != "" {
		if err := check.WriteBaseline(options.writeBaseline, result.Findings); err != nil {
			return err
		}
		a.warnf("wrote %s to %s", check.Plural(len(result.Findings), "finding"), options.writeBaseline)
		return nil
	}
	result = baseline.Apply(*result)
	err = a.printFindings(result, options, session.Shard)
	if err == nil && result.Count(check.Error) > 0 {
		return errReported
	}
	return err
}

func (o checkOptions) readBaseline(session *workbench.Session) (*check.Baseline, error) {
	switch {
	case o.writeBaseline != "":
		return nil, check.CanWriteBaseline(o.writeBaseline) // before the check, which takes a while
	case o.noBaseline:
		return nil, nil
	case o.baseline != "":
		return check.ReadBaseline(o.baseline)
	}
	return session.Checks.Baseline()
}

// pathsInShard takes each path from the current folder if it lies in the shard, and else from the shard's root.
func pathsInShard(s *shard.Shard, paths []string) (relative []string, err error) {
	for _, path := range paths {
		found := ""
		for _, candidate := range []string{path, s.Abs(strings.ReplaceAll(path, `\`, "/"))} {
			absolute, _ := filepath.Abs(candidate) // an empty result is not found below
			if _, err := os.Stat(absolute); err == nil && found == "" && filepath.IsLocal(s.Rel(absolute)) {
				found = s.Rel(absolute)
			}
		}
		if found == "" {
			return nil, fmt.Errorf("%s is not a file or folder of the shard in %s", path, s.Root)
		}
		relative = append(relative, found)
	}
	return relative, nil
}

func (a *app) printFindings(result *check.Result, options checkOptions, s *shard.Shard) error {
	entries, skipped := result.Findings, result.SkipSummary()
	if options.skipped {
		entries, skipped = result.WithSkipped(), result.Skipped
	}
	if options.format == "sarif" {
		return a.printJSON(check.SARIF(result.Findings, skipped, s, version.String()))
	}
	a.json = a.json || options.format == "json"
	return a.print(entries, func(w io.Writer) {
		for _, f := range entries {
			if f.File != "" {
				fmt.Fprintf(w, "%s:%d: ", f.File, f.Line)
			}
			fmt.Fprintf(w, "%s: %s [%s]\n", f.Level, f.Message, f.Rule)
		}
		errorCount := check.Plural(result.Count(check.Error), "error")
		warningCount := check.Plural(result.Count(check.Warning), "warning")
		fmt.Fprintf(w, "%s, %s", errorCount, warningCount)
		if result.Silenced > 0 {
			fmt.Fprintf(w, ", %d silenced by comments", result.Silenced)
		}
		if result.Baselined > 0 {
			fmt.Fprintf(w, ", %d in the baseline", result.Baselined)
		}
		if options.skipped {
			fmt.Fprintf(w, ", %d skipped", len(result.Skipped))
		}
		fmt.Fprintln(w)
	})
}
