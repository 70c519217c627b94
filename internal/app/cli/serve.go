package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/app/host"
	"artificers-scrollwork/internal/app/server"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/web"
)

const (
	loopback        = "127.0.0.1"
	anyLoopbackPort = loopback + ":0"
)

func serveCommand(a *app) *cobra.Command {
	var addr string
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the workbench, and print its address",
		Long: "Always starts a new workbench, which shares an editor's session if there is one.\n" +
			"The first line of output is the address to open.",
		Example: "  asw serve --shard ~/ServUO\n  asw serve --addr 127.0.0.1:8080 --no-open",
		Args:    wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			own, err := a.listen(cmd.Context(), addr)
			if err != nil {
				return err
			}
			defer own.Close()
			holder := own.Find(cmd.Context())
			if holder != nil && !holder.IsEditor {
				holder = nil // two servers stay apart, so that each can be given other folders
			}
			return a.serve(cmd.Context(), own, holder, func() {
				if !noOpen {
					a.showWindow(own.Address)
				}
			})
		},
	}
	cmd.Flags().StringVar(&addr, "addr", anyLoopbackPort, "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open a window")
	return cmd
}

func (a *app) listen(ctx context.Context, addr string) (*host.Host, error) {
	name, port, err := net.SplitHostPort(addr)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return nil, errs.BadInputf("--addr %s: write HOST:PORT", addr)
	}
	a.options.Live = true
	bench, err := a.workbench(ctx)
	if err != nil {
		return nil, err
	}
	options := host.Options{Name: cmp.Or(name, loopback), Port: port, Page: web.Dist(), Log: a.stderr}
	return host.Listen(ctx, bench, options)
}

// serve runs the workbench until ctx ends: on holder's session while that runs, and otherwise on its own.
func (a *app) serve(ctx context.Context, own *host.Host, holder *host.Listing, ready func()) error {
	if holder != nil {
		a.warnf("an editor has this shard open, so the workbench shows its unsaved files too")
	} else if _, err := a.bench.Session(ctx); err != nil {
		if a.options.Shard != "" || a.options.Client != "" {
			return err
		}
		a.warnf("%v; choose another under Config", err)
	}
	if own.IsPublic {
		a.warnf("other machines can reach the workbench, without encryption; " +
			"whoever has its address can read your files")
	}
	fmt.Fprintln(a.stdout, own.Address)
	ready()
	return own.Serve(ctx, holder)
}

func openAPICommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:    "openapi",
		Short:  "Print the description of the workbench's HTTP API",
		Hidden: true,
		Args:   wantArgs(),
		RunE: func(*cobra.Command, []string) error {
			encoder := json.NewEncoder(a.stdout)
			encoder.SetIndent("", "  ")
			return encoder.Encode(server.OpenAPI())
		},
	}
}
