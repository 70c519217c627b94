package cli

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/search"
)

func searchCommand(a *app) *cobra.Command {
	var isRegex bool
	var limit int
	cmd := &cobra.Command{
		Use:     "search TEXT",
		Short:   "Find the lines of the scripts and the core that hold some text, ignoring case",
		Example: "  asw search \"new BankBox\"\n  asw search --regex \"AddItem\\(\\d+, \\d+, 0x1F4C\" --limit 20",
		Args:    wantArgs("the text to look for"),
		RunE: func(cmd *cobra.Command, args []string) error {
			query, err := search.NewQuery(args[0], isRegex)
			if err != nil {
				return errs.BadInputf("%w", err)
			}
			session, err := a.session(cmd.Context())
			if err != nil {
				return err
			}
			out := bufio.NewWriter(a.stdout)
			all := []search.Match{}
			found := 0
			more, err := session.Search.Run(cmd.Context(), query, limit, func(matches []search.Match) error {
				found += len(matches)
				if a.json {
					all = append(all, matches...)
					return nil
				}
				for _, match := range matches {
					fmt.Fprintf(out, "%s:%d:%s\n", match.File, match.Line, match.Text)
				}
				return out.Flush()
			})
			if more {
				a.warnf("stopped after %d lines; --limit 0 shows them all", limit)
			} else if found == 0 && err == nil && !a.json {
				a.warnf("nothing matches %q", args[0])
			}
			if err != nil || !a.json {
				return err
			}
			return a.printJSON(all)
		},
	}
	cmd.Flags().BoolVar(&isRegex, "regex", false, "read TEXT as a regular expression (RE2 syntax)")
	cmd.Flags().Var((*number)(&limit), "limit", "stop after this many lines; 0 means all")
	return cmd
}
