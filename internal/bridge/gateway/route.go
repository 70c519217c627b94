package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"path"
	"reflect"
	"runtime/debug"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/link"
	"artificers-scrollwork/internal/bridge/protocol"
)

// MaxBody is the size of the largest request body.
const MaxBody = 64 << 10

const (
	securityScheme = "bearer"
	endpointKey    = "endpoint"

	// anyScope marks a route that every valid token may call.
	anyScope protocol.Scope = "any"
)

// endpoint describes a route.
type endpoint struct {
	Pattern     string // such as "GET /v1/characters/{id}"
	ID, Summary string
	Scope       protocol.Scope // a route without one is refused to everybody
	Bulk        bool           // one page needs hundreds, as with pictures, so it has a rate limit of its own
	ContentType string         // of an answer that is not JSON
}

func (e endpoint) operation() huma.Operation {
	method, urlPath, _ := strings.Cut(e.Pattern, " ")
	op := huma.Operation{
		Method: method, Path: urlPath, OperationID: e.ID, Summary: e.Summary, MaxBodyBytes: MaxBody + 1,
		Description: fmt.Sprintf("Needs a token with %s scope.", e.Scope),
		Security:    []map[string][]string{{securityScheme: {string(e.Scope)}}},
		Metadata:    map[string]any{endpointKey: e},
	}
	if e.Scope == anyScope {
		op.Security[0][securityScheme] = []string{}
	}
	if e.ContentType != "" {
		op.Responses = map[string]*huma.Response{"200": {Description: "OK", Content: map[string]*huma.MediaType{e.ContentType: {}}}}
	}
	return op
}

// jsonBody is a response that is only a JSON body.
type jsonBody[T any] struct{ Body T }

// route adds a route that answers with JSON. In is a huma input struct.
func route[In, Out any](g *Gateway, e endpoint, handle func(context.Context, *In) (Out, error)) {
	rawRoute(g, e, func(ctx context.Context, in *In) (*jsonBody[Out], error) {
		out, err := handle(ctx, in)
		return &jsonBody[Out]{out}, err
	})
}

// rawRoute adds a route whose Out is a huma output struct, with its own status, headers and body.
func rawRoute[In, Out any](g *Gateway, e endpoint, handle func(context.Context, *In) (*Out, error)) {
	huma.Register(g.api, e.operation(), func(ctx context.Context, in *In) (out *Out, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("%v\n%s", cause, debug.Stack())
			}
			err = g.httpError(ctx, e.Pattern, err)
		}()
		return handle(ctx, in)
	})
}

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
	case errors.Is(err, errs.ErrNotFound):
		return newProblem(http.StatusNotFound, "not_found", err.Error())
	case errors.Is(err, errs.ErrBadRequest):
		return newProblem(http.StatusUnprocessableEntity, "bad_request", err.Error())
	case ctx.Err() == nil:
		g.options.Log.Error("a request failed", "route", pattern, "cause", err)
	}
	return newProblem(http.StatusInternalServerError, "internal", "the gateway failed; its log has the cause")
}

// schemaName puts the package before the name of a type from outside the bridge, since several have a Place or a Status.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name, pkg := huma.DefaultSchemaNamer(t, hint), path.Base(t.PkgPath())
	if !strings.Contains(t.PkgPath(), "/internal/") || strings.Contains(t.PkgPath(), "/bridge/") {
		return name
	}
	return strings.ToUpper(pkg[:1]) + pkg[1:] + name
}
