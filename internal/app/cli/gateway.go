package cli

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/app/gatewaysource"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/install"
)

type gatewayFlags struct {
	gateway.Options
	link, http       string
	certificate, key string
	behindProxy      bool
	retentionDays    float64
}

func gatewayCommand(a *app) *cobra.Command {
	var f gatewayFlags
	cmd := &cobra.Command{
		Use:   "gateway",
		Short: "Serve a running shard to its website, and print the address",
		Example: "  asw gateway --shard ~/ServUO\n  asw gateway token add website --scope read,write\n" +
			"  asw gateway --http :7789 --tls-cert cert.pem --tls-key key.pem --origin https://example.org",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.check(); err != nil {
				return err
			}
			serve := func(ctx context.Context) error { return a.serveGateway(ctx, f) }
			return install.RunAsService(cmd.Context(), serve)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.link, "link", "",
		"wait for the shard on this loopback `HOST:PORT` (default: the Port in Bridge.cfg, else 127.0.0.1:7788)")
	flags.StringVar(&f.http, "http", gateway.DefaultAddress,
		"serve the website on `HOST:PORT`; port 0 picks a free one")
	flags.StringVar(&f.certificate, "tls-cert", "", "serve HTTPS with this PEM certificate `FILE`")
	flags.StringVar(&f.key, "tls-key", "", "the certificate's PEM key `FILE`")
	flags.BoolVar(&f.behindProxy, "behind-proxy", false,
		"listen beyond loopback without a certificate, because a proxy provides TLS")
	flags.StringSliceVar(&f.Origins, "origin", nil, "let browsers call from this `ORIGIN` (repeatable)")
	flags.Float64Var(&f.retentionDays, "retention", gateway.DefaultRetention.Hours()/24,
		"keep events for this many `DAYS`")
	flags.DurationVar(&f.Timeout, "timeout", gateway.DefaultTimeout,
		"answer 504 when the shard is silent for this long")
	flags.IntVar(&f.Rate, "rate", gateway.DefaultRate,
		"allow each token `N` requests a second, and 100 times as many for pictures")
	return cmd
}

func (f *gatewayFlags) check() error {
	const centuryInDays, mostRequests = 36500, 1_000_000
	switch {
	case (f.certificate == "") != (f.key == ""):
		return errs.BadInputf("--tls-cert and --tls-key go together")
	case !(f.retentionDays > 0 && f.retentionDays <= centuryInDays):
		return errs.BadInputf("--retention must be above 0 and at most %d days", centuryInDays)
	case f.Timeout <= 0:
		return errs.BadInputf("--timeout must be above 0")
	case f.Rate < 1 || f.Rate > mostRequests:
		return errs.BadInputf("--rate must be from 1 to %d", mostRequests)
	}
	f.Retention = time.Duration(f.retentionDays * float64(24*time.Hour))
	for i, origin := range f.Origins {
		f.Origins[i] = strings.ToLower(strings.TrimSuffix(origin, "/"))
		parsed, err := url.Parse(f.Origins[i])
		if err != nil || parsed.Host == "" || f.Origins[i] != parsed.Scheme+"://"+parsed.Host {
			return errs.BadInputf("--origin %s: write it as https://HOST or https://HOST:PORT", origin)
		}
	}
	return nil
}

func (a *app) serveGateway(ctx context.Context, f gatewayFlags) error {
	keepHeapSmall()
	session, err := a.session(ctx)
	if err != nil {
		return err
	}
	configPath := install.ConfigPath(session.Shard)
	if f.link == "" {
		config, _ := install.ReadConfig(configPath) // its absence is reported below
		f.link = config.LinkAddress()
	}
	website, address, err := f.listenForWebsite(ctx)
	if err != nil {
		return err
	}
	defer website.Close()
	link, err := listenFor(ctx, "link", f.link, "the shard dials 127.0.0.1, so the link stays on loopback")
	if err != nil {
		return err
	}
	defer link.Close()

	f.Secret = func() (string, error) { return install.ReadSecret(configPath) }
	f.Folder = session.Shard.Base
	f.Log = slog.New(slog.NewTextHandler(a.stderr, nil))
	g, err := gateway.Open(ctx, a.bench.DataDir, gatewaysource.New(a.bench), f.Options)
	if err != nil {
		return err
	}
	if err := gateway.RememberURL(ctx, a.bench.Settings, address); err != nil {
		return errors.Join(err, g.Close())
	}
	fmt.Fprintln(a.stdout, address)
	f.Log.Info("waiting for the shard", "link", link.Addr().String())
	if _, err := f.Secret(); err != nil {
		f.Log.Warn("no shard can connect until asw bridge install has been run for this --shard", "cause", err)
	}
	return errors.Join(g.Serve(ctx, link, website), g.Close())
}

func (f *gatewayFlags) listenForWebsite(ctx context.Context) (listener net.Listener, url string, err error) {
	var secure *tls.Config
	scheme := "http"
	whyLoopback := "tokens would cross the network in the clear; " +
		"give --tls-cert and --tls-key, or --behind-proxy if a proxy provides TLS"
	if f.certificate != "" {
		certificate, err := tls.LoadX509KeyPair(f.certificate, f.key)
		if err != nil {
			return nil, "", fmt.Errorf("load %s and %s: %w", f.certificate, f.key, err)
		}
		scheme = "https"
		secure = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	}
	if secure != nil || f.behindProxy {
		whyLoopback = ""
	}
	listener, err = listenFor(ctx, "http", f.http, whyLoopback)
	if err != nil {
		return nil, "", err
	}
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	if secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	return listener, scheme + "://" + address.String(), nil
}

// listenFor opens the address in a flag. Unless whyLoopback is empty, it refuses one that other machines could reach.
func listenFor(ctx context.Context, flag, hostPort, whyLoopback string) (net.Listener, error) {
	address, err := net.ResolveTCPAddr("tcp", hostPort)
	if err != nil {
		return nil, errs.BadInputf("--%s %s: write HOST:PORT", flag, hostPort)
	}
	if whyLoopback != "" && !address.IP.IsLoopback() {
		return nil, errs.BadInputf("--%s %s: %s", flag, hostPort, whyLoopback)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address.String())
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", flag, err)
	}
	return listener, nil
}
