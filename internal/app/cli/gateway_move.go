package cli

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/journal"
)

func gatewayMoveCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "move FOLDER",
		Short: "Give the gateway to the shard in another folder",
		Long: "Give the gateway to the shard in another folder, with its tokens and events. " +
			"A running gateway drops the shard that it had.\n" +
			"FOLDER is where the server runs, as the refusal names it.",
		Args: wantArgs("the folder in which the shard runs"),
		RunE: func(cmd *cobra.Command, args []string) error {
			move := func(j *journal.Journal) error { return a.moveGateway(cmd.Context(), j, args[0]) }
			return a.withJournal(cmd.Context(), move)
		},
	}
}

func (a *app) moveGateway(ctx context.Context, j *journal.Journal, folder string) error {
	// A shard in a container has a path that does not exist here, so only a relative one must.
	if !isFolder(folder) && !filepath.IsAbs(folder) {
		return errs.BadInputf("%s is not a folder", folder)
	}
	to, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	from, err := j.ShardFolder(ctx)
	if err != nil {
		return err
	}
	if err := j.SetShardFolder(ctx, to); err != nil {
		return err
	}
	if !isFolder(to) {
		fmt.Fprintf(a.stderr, "warning: %s is not a folder here, which is right only for a shard in a container\n", to)
	}
	return a.print(map[string]string{"from": from, "to": to, "data": a.bench.DataDir}, func(w io.Writer) {
		fmt.Fprintf(w, "The gateway with the data folder %s belongs to the shard in %s.\n", a.bench.DataDir, to)
		fmt.Fprintln(w, "It reads its secret, port and atlas from its own --shard, so restart it if that changes too.")
	})
}
