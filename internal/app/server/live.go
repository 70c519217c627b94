package server

import (
	"context"
	"errors"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/protocol"
)

const (
	liveKey       = "live.gateway"
	liveTokenName = "Live tab"
	liveProxyPath = "/api/live/gateway"
)

// LiveConnection is the Live tab's view of its gateway. The token never reaches the page.
type LiveConnection struct {
	URL     string          `json:"url" doc:"Of the chosen gateway, or else a suggestion"`
	Chosen  bool            `json:"chosen"`
	Problem string          `json:"problem,omitempty" doc:"Why the chosen gateway cannot be asked"`
	Status  *gateway.Status `json:"status,omitempty"`
}

type liveChoice struct {
	Body struct {
		URL   string `json:"url"`
		Token string `json:"token" doc:"Empty makes one, for a gateway that shares the workbench's data folder"`
	}
}

func (s *Server) getLive(ctx context.Context, _ *workbench.Session, _ *struct{}) (LiveConnection, error) {
	return s.liveConnection(ctx)
}

func (s *Server) connectLive(ctx context.Context, _ *workbench.Session, in *liveChoice) (LiveConnection, error) {
	if err := s.chooseGateway(ctx, strings.TrimSpace(in.Body.URL), strings.TrimSpace(in.Body.Token)); err != nil {
		return LiveConnection{}, err
	}
	return s.liveConnection(ctx)
}

func (s *Server) disconnectLive(ctx context.Context, _ *workbench.Session, _ *struct{}) (LiveConnection, error) {
	err := store.Set(ctx, s.bench.Settings, liveKey, gateway.Client{})
	err = errors.Join(err, s.withTokens(ctx, revokeLiveToken))
	if err != nil {
		return LiveConnection{}, err
	}
	return s.liveConnection(ctx)
}

// describeProxied gives the page the types of one of the gateway's routes. The gateway's own description has them all.
func (s *Server) describeProxied(pattern, id string, request, response any) {
	content := func(body any) map[string]*huma.MediaType {
		schema := s.api.OpenAPI().Components.Schemas.Schema(reflect.TypeOf(body), true, "")
		return map[string]*huma.MediaType{"application/json": {Schema: schema}}
	}
	op := operation(pattern, id, "Passed on to the chosen gateway")
	op.Responses = map[string]*huma.Response{"200": {Description: "OK", Content: content(response)}}
	if request != nil {
		op.RequestBody = &huma.RequestBody{Content: content(request)}
	}
	for _, part := range strings.Split(pattern, "{")[1:] {
		name, _, _ := strings.Cut(part, "}")
		param := &huma.Param{Name: name, In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}
		op.Parameters = append(op.Parameters, param)
	}
	s.api.OpenAPI().AddOperation(&op)
}

func (s *Server) chosenGateway(ctx context.Context) (chosen gateway.Client, err error) {
	err = store.Get(ctx, s.bench.Settings, liveKey, &chosen)
	return chosen, err
}

func (s *Server) liveConnection(ctx context.Context) (LiveConnection, error) {
	chosen, err := s.chosenGateway(ctx)
	if err != nil {
		return LiveConnection{}, err
	}
	live := LiveConnection{URL: chosen.URL, Chosen: chosen.URL != ""}
	if !live.Chosen {
		live.URL, err = gateway.LocalURL(ctx, s.bench.Settings)
	} else if err := chosen.Get(ctx, "/v1/status", &live.Status); err != nil {
		live.Problem = explainGateway(err)
		live.Status = nil
	}
	return live, err
}

func explainGateway(err error) string {
	if problem, ok := errors.AsType[*gateway.Problem](err); ok && problem.Status == http.StatusUnauthorized {
		return "the gateway does not know the token; " +
			"make one on its host with: asw gateway token add NAME --scope read,staff,world"
	}
	return err.Error()
}

// chooseGateway saves a gateway once it has answered.
func (s *Server) chooseGateway(ctx context.Context, address, token string) error {
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		const example = "http://" + gateway.DefaultAddress
		return errs.BadRequestf("%q is not a gateway's address; it looks like %s", address, example)
	}
	ip, _ := netip.ParseAddr(parsed.Hostname()) // a name gives an address that is not loopback
	local := ip.IsLoopback() || strings.EqualFold(parsed.Hostname(), "localhost")
	switch {
	case !local && parsed.Scheme == "http":
		return errs.BadRequestf("the token would cross the network in the clear; " +
			"use https, or a tunnel to this machine")
	case !local && token == "":
		return errs.BadRequestf("a gateway on another machine needs a token")
	}

	baseURL := parsed.Scheme + "://" + parsed.Host + strings.TrimRight(parsed.EscapedPath(), "/")
	chosen := gateway.Client{URL: baseURL, Token: token}
	if token == "" {
		if err := chosen.Get(ctx, "/healthz", new(gateway.Health)); err != nil {
			return errs.BadRequestf("%w", err)
		}
		err := s.withTokens(ctx, func(ctx context.Context, tokens *journal.Journal) (err error) {
			if err := revokeLiveToken(ctx, tokens); err != nil {
				return err
			}
			chosen.Token, err = tokens.AddToken(ctx, liveTokenName, protocol.Scopes)
			return err
		})
		if err != nil {
			return err
		}
	}
	if err := chosen.Get(ctx, "/v1/status", new(gateway.Status)); err != nil {
		return errs.BadRequestf("%s", explainGateway(err))
	}
	return store.Set(ctx, s.bench.Settings, liveKey, chosen)
}

func (s *Server) withTokens(ctx context.Context, job func(context.Context, *journal.Journal) error) error {
	tokens, err := journal.Open(ctx, s.bench.DataDir)
	if err != nil {
		return err
	}
	return errors.Join(job(ctx, tokens), tokens.Close())
}

func revokeLiveToken(ctx context.Context, tokens *journal.Journal) error {
	if err := tokens.RevokeToken(ctx, liveTokenName); !errors.Is(err, journal.ErrNoToken) {
		return err
	}
	return nil
}

// proxyToGateway passes on a request or WebSocket with the gateway's token in place of the workbench's.
func (s *Server) proxyToGateway(w http.ResponseWriter, r *http.Request) {
	chosen, err := s.chosenGateway(r.Context())
	target, _ := url.Parse(chosen.URL) // it was checked when it was saved
	if err != nil || chosen.URL == "" {
		refuse(w, http.StatusConflict, "No gateway has been chosen.")
		return
	}
	http.StripPrefix(liveProxyPath, &httputil.ReverseProxy{
		Rewrite: func(proxied *httputil.ProxyRequest) { redirect(proxied, target, chosen.Token) },
		// The gateway may be another machine: it must not serve HTML or set cookies in the workbench's origin.
		ModifyResponse: func(response *http.Response) error {
			response.Header.Del("Set-Cookie")
			response.Header.Set("Content-Type", "application/json")
			return nil
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			refuse(w, http.StatusBadGateway, "No gateway answers at "+chosen.URL+".")
		},
	}).ServeHTTP(w, r)
}
