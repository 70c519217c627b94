package cli

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/app/demo"
	"artificers-scrollwork/internal/base/errs"
)

func demoCommand(a *app) *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:     "demo --out DIR",
		Short:   "Write a small shard, and a client with generated art, to try things on",
		Example: "  asw demo --out demo\n  asw --shard demo/shard --client demo/client",
		Args:    wantArgs(),
		RunE: func(*cobra.Command, []string) error {
			if out == "" {
				return errs.BadInputf("say where to write the demo, with --out DIR")
			}
			if err := demo.Write(out); err != nil {
				return fmt.Errorf("write the demo: %w", err)
			}
			written := struct {
				Shard  string `json:"shard"`
				Client string `json:"client"`
			}{filepath.Join(out, "shard"), filepath.Join(out, "client")}
			return a.print(written, func(w io.Writer) {
				fmt.Fprintln(w, "Wrote the demo. Open it with:")
				fmt.Fprintf(w, "  asw --shard \"%s\" --client \"%s\"\n", written.Shard, written.Client)
			})
		},
	}
	cmd.Flags().StringVarP(&out, "out", "o", "", "write shard and client into `DIR`")
	_ = cmd.MarkFlagDirname("out") // fails only for an unknown flag
	return cmd
}
