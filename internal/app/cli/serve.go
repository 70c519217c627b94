package cli

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/app/server"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/web"
)

const anyLoopbackPort = "127.0.0.1:0"

func serveCommand(a *app) *cobra.Command {
	var addr string
	var noOpen bool
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the workbench, and print its address",
		Example: "  asw serve --shard ~/ServUO\n  asw serve --addr 127.0.0.1:8080 --no-open",
		Args:    wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.serve(cmd.Context(), addr, func(url string) error {
				if !noOpen {
					a.showWindow(url)
				}
				return nil
			})
		},
	}
	cmd.Flags().StringVar(&addr, "addr", anyLoopbackPort, "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open a window")
	return cmd
}

// serve runs the workbench until ctx ends. ready is given its address.
func (a *app) serve(ctx context.Context, addr string, ready func(url string) error) error {
	host, port, err := net.SplitHostPort(addr)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return errs.BadInputf("--addr %s: write HOST:PORT", addr)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if err != nil {
		return err
	}
	defer listener.Close()

	a.options.Live = true
	bench, err := a.workbench(ctx)
	if err != nil {
		return err
	}
	if _, err := bench.Session(ctx); err != nil {
		if a.options.Shard != "" || a.options.Client != "" {
			return err
		}
		a.warnf("%v; choose another under Config", err)
	}

	token := rand.Text()
	httpServer := &http.Server{
		Handler:           server.New(bench, server.Options{Token: token, Host: host, Page: web.Dist()}),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ErrorLog:          log.New(serverLog{a.stderr}, "asw: ", 0),
		ReadHeaderTimeout: 10 * time.Second,
	}
	defer context.AfterFunc(ctx, func() { _ = httpServer.Close() })()

	url := "http://" + a.reachableAddress(listener) + "/?token=" + token
	fmt.Fprintln(a.stdout, url)
	if err := ready(url); err != nil {
		return err
	}
	if err := httpServer.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// serverLog passes on the HTTP server's log, except for the message that follows each request that the page
// cancels. It comes from huma, which tries to report the failed write with a second status.
type serverLog struct{ out io.Writer }

func (l serverLog) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("superfluous response.WriteHeader")) {
		return len(line), nil
	}
	return l.out.Write(line)
}

func (a *app) reachableAddress(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		a.warnf("other machines can reach the workbench, without encryption; " +
			"whoever has its address can read your files")
	}
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return address.String()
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
