package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
)

// handler answers a request about the current session. In is a huma input struct.
type handler[In, Out any] func(ctx context.Context, session *workbench.Session, in *In) (Out, error)

// jsonBody is a response that is only a JSON body.
type jsonBody[T any] struct{ Body T }

// route adds a JSON route. pattern is like "GET /api/classes/{name}".
func route[In, Out any](s *Server, pattern, id, summary string, handle handler[In, Out]) {
	huma.Register(s.api, operation(pattern, id, summary), func(ctx context.Context, in *In) (*jsonBody[Out], error) {
		out, err := call(ctx, s, in, handle)
		return &jsonBody[Out]{out}, err
	})
}

// benchRoute adds a JSON route that needs no session.
func benchRoute[In, Out any](s *Server, pattern, id, summary string, handle func(context.Context, *In) (Out, error)) {
	huma.Register(s.api, operation(pattern, id, summary), func(ctx context.Context, in *In) (*jsonBody[Out], error) {
		out, err := handle(ctx, in)
		return &jsonBody[Out]{out}, httpError(err)
	})
}

// rawBody is a response that is not JSON.
type rawBody struct {
	ContentType  string `header:"Content-Type"`
	CacheControl string `header:"Cache-Control"`
	Body         []byte
}

// rawRoute adds a route that answers with bytes of one content type, such as a picture.
func rawRoute[In any](s *Server, pattern, id, summary, contentType string, handle handler[In, []byte]) {
	op := operation(pattern, id, summary)
	content := map[string]*huma.MediaType{contentType: {}}
	op.Responses = map[string]*huma.Response{"200": {Description: "OK", Content: content}}
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*rawBody, error) {
		data, err := call(ctx, s, in, handle)
		return &rawBody{ContentType: contentType, CacheControl: "no-cache", Body: data}, err
	})
}

func operation(pattern, id, summary string) huma.Operation {
	method, path, _ := strings.Cut(pattern, " ")
	return huma.Operation{
		Method: method, Path: path, OperationID: id, Summary: summary, MaxBodyBytes: requestLimit(pattern),
		BodyReadTimeout: time.Minute,
	}
}

// call runs a handler on the current session. A panic fails only this request. If the session was
// replaced meanwhile, or its index was damaged and has been rebuilt, the handler runs once more.
func call[In, Out any](ctx context.Context, s *Server, in *In, handle handler[In, Out]) (out Out, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
		err = httpError(err)
	}()
	for range 2 {
		var session *workbench.Session
		session, err = s.bench.Session(ctx)
		if err != nil {
			return out, huma.Error409Conflict(err.Error())
		}
		out, err = handle(ctx, session, in)
		replaced := session.Context().Err() != nil
		if err == nil || !replaced && !s.bench.Repair(session, err) {
			break
		}
	}
	return out, err
}

// httpError gives an error its status. The message is kept, since the only client is the user's own page.
func httpError(err error) error {
	status := http.StatusInternalServerError
	switch known := huma.StatusError(nil); {
	case err == nil || errors.As(err, &known):
		return err
	case errors.Is(err, errs.ErrNotFound):
		status = http.StatusNotFound
	case errors.Is(err, errs.ErrBadRequest):
		status = http.StatusBadRequest
	}
	return huma.NewError(status, err.Error())
}
