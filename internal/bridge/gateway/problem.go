package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/link"
	"artificers-scrollwork/internal/bridge/protocol"
)

// Problem is an error as RFC 9457 writes it, with a code for programs.
type Problem struct {
	Title   string `json:"title"`
	Status  int    `json:"status"`
	Detail  string `json:"detail"`
	Code    string `json:"code,omitempty"`
	Setting string `json:"setting,omitempty"` // the Bridge.cfg setting that stood in the way
}

func newProblem(status int, code, detail string) *Problem {
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements huma.ContentTypeFilter.
func (p *Problem) ContentType(string) string { return "application/problem+json" }

func refuse(w http.ResponseWriter, p *Problem) {
	w.Header().Set("Content-Type", p.ContentType(""))
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // the caller may be gone
}

func refuseUnknownRoute(w http.ResponseWriter, r *http.Request) {
	refuse(w, newProblem(http.StatusNotFound, "no_route", "there is no route "+r.Method+" "+r.URL.Path))
}

// refusalStatus lists the shard's refusals that are not 422.
var refusalStatus = map[string]int{
	"not_found":       http.StatusNotFound,
	"ambiguous":       http.StatusConflict,
	"id_reused":       http.StatusConflict,
	"not_owned":       http.StatusConflict,
	"events_disabled": http.StatusConflict,
	"unknown_kind":    http.StatusNotImplemented,
	"failed":          http.StatusBadGateway,
	"malformed":       http.StatusBadGateway,
	"too_large":       http.StatusBadGateway,
	"busy":            http.StatusServiceUnavailable,
}

// httpError gives an error its status. An unexpected one goes to the log, since it may name the host's files.
func (g *Gateway) httpError(ctx context.Context, pattern string, err error) error {
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok {
		status, listed := refusalStatus[refusal.Code]
		if !listed {
			status = http.StatusUnprocessableEntity
		}
		problem := newProblem(status, refusal.Code, refusal.Message)
		problem.Setting = refusal.Setting
		return problem
	}
	switch known := huma.StatusError(nil); {
	case err == nil || errors.As(err, &known):
		return err
	case errors.Is(err, link.ErrAway):
		return newProblem(http.StatusServiceUnavailable, "shard_away", err.Error())
	case errors.Is(err, link.ErrSilent):
		return newProblem(http.StatusGatewayTimeout, "shard_silent", err.Error())
	case errors.Is(err, ErrNoClient), errors.Is(err, ErrClientGone):
		return newProblem(http.StatusServiceUnavailable, "no_client", err.Error())
	case errors.Is(err, ErrNoAtlas):
		return newProblem(http.StatusServiceUnavailable, "no_atlas", err.Error())
	case errors.Is(err, ErrNoWiki):
		return newProblem(http.StatusServiceUnavailable, "no_wiki", err.Error())
	case errors.Is(err, errs.ErrNotFound):
		return newProblem(http.StatusNotFound, "not_found", err.Error())
	case errors.Is(err, errs.ErrBadRequest):
		return newProblem(http.StatusUnprocessableEntity, "bad_request", err.Error())
	case ctx.Err() == nil:
		g.options.Log.Error("a request failed", "route", pattern, "cause", err)
	}
	return newProblem(http.StatusInternalServerError, "internal", "the gateway failed; its log has the cause")
}
