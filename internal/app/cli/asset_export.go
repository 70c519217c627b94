package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/asset"
)

func assetExportCommand(a *app) *cobra.Command {
	var dir string
	var options asset.ExportOptions
	cmd := &cobra.Command{
		Use: "export -o DIR", Short: "Write art, clilocs and the atlas as static files for a website", Args: wantArgs(),
		Long: "Writes unhued item and land art, a picture of each body, the clilocs and the atlas, with a manifest.\n" +
			"A later run into the same folder writes only what changed.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if dir == "" {
				return errs.BadInputf("name the folder to write with -o")
			}
			session, err := a.session(cmd.Context())
			if err != nil {
				return err
			}
			options.Poses, err = a.bench.Poses(cmd.Context())
			if err != nil {
				return err
			}
			if _, err := session.Assets.Library(); err != nil { // before the slower step below
				return err
			}
			if _, err := a.atlasFor(cmd.Context(), atlas.SpawnFilter{}); err != nil {
				return err
			}
			options.PlayerBodies, err = session.Creatures.PlayerBodies(cmd.Context())
			if err != nil && cmd.Context().Err() == nil {
				a.warnf("no body counts as a player's: %v", err)
			}
			summary, err := session.Assets.Export(cmd.Context(), dir, options)
			if err != nil {
				return err
			}
			for _, problem := range summary.Problems {
				a.warnf("%s", problem)
			}
			return a.print(summary, func(w io.Writer) {
				fmt.Fprintf(w, "%s: %d written, %d unchanged, %d removed\n",
					dir, summary.Written, summary.Unchanged, summary.Removed)
			})
		},
	}
	cmd.Flags().StringVarP(&dir, "output", "o", "", "the `DIR` to write")
	cmd.Flags().BoolVar(&options.Frames, "frames", false,
		"add every frame of every action, in the direction of each body's picture")
	cmd.Flags().BoolVar(&options.Gumps, "gumps", false, "add gump art")
	return cmd
}

func assetDirectionsCommand(a *app) *cobra.Command {
	var wanted asset.Poses
	cmd := &cobra.Command{
		Use:   "directions",
		Short: "Show or set which way creature pictures face in the gateway and in exports",
		Args:  wantArgs(),
		Long: "Direction 0 looks at the viewer, 1 is the three-quarter view, " +
			"and each step to 7 turns further clockwise.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			bench, err := a.workbench(cmd.Context())
			if err != nil {
				return err
			}
			saved, err := bench.Poses(cmd.Context())
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("player") {
				wanted.Player = saved.Player
			}
			if !cmd.Flags().Changed("creature") {
				wanted.Creature = saved.Creature
			}
			if wanted != saved {
				if err := bench.SetPoses(cmd.Context(), wanted); err != nil {
					return err
				}
			}
			return a.print(wanted, func(w io.Writer) {
				fmt.Fprintf(w, "player\t%d\ncreature\t%d\n", wanted.Player, wanted.Creature)
			})
		},
	}
	cmd.Flags().Var((*number)(&wanted.Player), "player", "save the direction of player bodies (at first 0)")
	cmd.Flags().Var((*number)(&wanted.Creature), "creature", "save the direction of all other bodies (at first 1)")
	return cmd
}
