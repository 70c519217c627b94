package gateway

import (
	"context"
	"fmt"
	"path"
	"reflect"
	"runtime/debug"
	"strings"

	"github.com/danielgtaylor/huma/v2"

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
	Bulk        bool           // it has a higher rate limit, since one web page may need hundreds of pictures
	ContentType string         // of an answer that is not JSON
}

// needs returns a function that describes routes which need a scope.
func needs(scope protocol.Scope) func(pattern, id, summary string) endpoint {
	return func(pattern, id, summary string) endpoint {
		return endpoint{Pattern: pattern, ID: id, Summary: summary, Scope: scope}
	}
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
		content := map[string]*huma.MediaType{e.ContentType: {}}
		op.Responses = map[string]*huma.Response{"200": {Description: "OK", Content: content}}
	}
	return op
}

// jsonBody is a response that is only a JSON body.
type jsonBody[T any] struct{ Body T }

// handler answers a request. In is a huma input struct.
type handler[In, Out any] = func(context.Context, *In) (Out, error)

// route adds a route that answers with JSON.
func route[In, Out any](g *Gateway, e endpoint, handle handler[In, Out]) {
	rawRoute(g, e, func(ctx context.Context, in *In) (*jsonBody[Out], error) {
		out, err := handle(ctx, in)
		return &jsonBody[Out]{out}, err
	})
}

// rawRoute adds a route whose Out is a huma output struct, with its own status, headers and body.
func rawRoute[In, Out any](g *Gateway, e endpoint, handle handler[In, *Out]) {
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

// schemaName puts the package before the name of a type from outside the bridge,
// since several packages have a Place or a Status.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name := huma.DefaultSchemaNamer(t, hint)
	pkg := path.Base(t.PkgPath())
	if !strings.Contains(t.PkgPath(), "/internal/") || strings.Contains(t.PkgPath(), "/bridge/") {
		return name
	}
	return strings.ToUpper(pkg[:1]) + pkg[1:] + name
}
