package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/protocol"
)

// withJournal opens the gateway's database for one job.
func (a *app) withJournal(ctx context.Context, job func(*journal.Journal) error) error {
	bench, err := a.workbench(ctx)
	if err != nil {
		return err
	}
	opened, err := journal.Open(ctx, bench.DataDir)
	if err != nil {
		return err
	}
	return errors.Join(job(opened), opened.Close())
}

func tokenCommand() *cobra.Command {
	return &cobra.Command{Use: "token", Short: "Make, list and revoke the gateway's bearer tokens"}
}

func tokenAddCommand(a *app) *cobra.Command {
	var names []string
	cmd := &cobra.Command{
		Use:   "add NAME --scope SCOPE",
		Short: "Make a token and print it, once",
		Long: "Make a token and print it, once. Only its hash is stored. No scope implies another:\n\n" +
			"  read   public data, pictures and the atlas\n" +
			"  staff  staff characters, accounts and audit\n" +
			"  write  linking and news\n" +
			"  world  world events",
		Args: wantArgs("a name for the token"),
		RunE: func(cmd *cobra.Command, args []string) error {
			scopes, err := protocol.ParseScopes(names)
			if err != nil {
				return errs.BadInputf("%w", err)
			} else if len(scopes) == 0 {
				return errs.BadInputf("give --scope one or more of %v", protocol.Scopes)
			}
			return a.withJournal(cmd.Context(), func(j *journal.Journal) error {
				bearer, err := j.AddToken(cmd.Context(), args[0], scopes)
				if err != nil {
					return err
				}
				result := map[string]any{"name": args[0], "scopes": scopes, "token": bearer}
				return a.print(result, func(w io.Writer) { fmt.Fprintln(w, bearer) })
			})
		},
	}
	cmd.Flags().StringSliceVar(&names, "scope", nil,
		"a `SCOPE`: read, staff, write or world (repeatable, or separated by commas)")
	return cmd
}

func tokenListCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the tokens' names and scopes", Args: wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withJournal(cmd.Context(), func(j *journal.Journal) error {
				tokens, err := j.Tokens(cmd.Context())
				if err != nil {
					return err
				}
				return a.print(tokens, func(w io.Writer) {
					for _, token := range tokens {
						scopes := strings.Trim(fmt.Sprint(token.Scopes), "[]")
						fmt.Fprintf(w, "%s\t%s\t%s\n", token.Name, scopes, token.Created.Format(time.DateOnly))
					}
				})
			})
		},
	}
}

func tokenRevokeCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use: "revoke NAME", Short: "End a token, also in a running gateway", Args: wantArgs("a token's name"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.withJournal(cmd.Context(), func(j *journal.Journal) error {
				if err := j.RevokeToken(cmd.Context(), args[0]); err != nil {
					return err
				}
				result := map[string]string{"revoked": args[0]}
				return a.print(result, func(w io.Writer) { fmt.Fprintln(w, "Revoked", args[0]) })
			})
		},
	}
}
