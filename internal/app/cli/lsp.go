package cli

import (
	"io"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/app/lsp"
)

// standardStreams is the connection to the editor that started the program.
type standardStreams struct {
	io.Reader
	io.Writer
}

func (standardStreams) Close() error { return nil }

func lspCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "lsp",
		Short:   "Run a language server for your editor, on standard input and output",
		Example: "  asw lsp --shard ~/ServUO",
		Args:    wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			a.options.Live = true
			bench, err := a.workbench(cmd.Context())
			if err != nil {
				return err
			}
			return lsp.Serve(cmd.Context(), bench, standardStreams{a.stdin, unescaped(a.stdout)}, lsp.Options{})
		},
	}
}
