package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
)

// Conditional is the part of an asset route's input that says what the caller already has.
type Conditional struct {
	IfNoneMatch string `header:"If-None-Match"`
}

func (c Conditional) has(tag string) bool {
	for held := range strings.SplitSeq(c.IfNoneMatch, ",") {
		if strings.TrimPrefix(strings.TrimSpace(held), "W/") == tag {
			return true
		}
	}
	return false
}

// Number is an id or a hue in a URL, in decimal or as 0x hex.
type Number string

// Schema implements huma.SchemaProvider, so that a route sees only well-formed numbers.
func (Number) Schema(huma.Registry) *huma.Schema {
	schema := &huma.Schema{
		Type:               huma.TypeString,
		Pattern:            "^([0-9]{1,9}|0[xX][0-9a-fA-F]{1,7})$",
		PatternDescription: "a decimal or 0x hex number",
	}
	schema.PrecomputeMessages()
	return schema
}

func (n Number) value() int {
	value, _ := asset.ParseNumber(string(n)) // one that was left out is 0
	return value
}

// assetAnswer is how to make a reply, which is done only if the caller does not have it already.
type assetAnswer struct {
	key  any // everything but the client's files that the reply depends on
	make func() ([]byte, error)
}

func pictureAnswer(library *asset.Library, request asset.Request) assetAnswer {
	return assetAnswer{request, func() ([]byte, error) { return library.PNG(request) }}
}

func jsonAnswer[T any](key any, value func() (T, error)) assetAnswer {
	return assetAnswer{key, func() ([]byte, error) {
		made, err := value()
		if err != nil {
			return nil, err
		}
		return json.Marshal(made)
	}}
}

type assetReply struct {
	Status       int
	ContentType  string `header:"Content-Type"`
	CacheControl string `header:"Cache-Control"`
	ETag         string `header:"ETag"`
	Body         []byte
}

// png stands for a picture where assetRoute wants the type of a reply.
type png struct{}

// assetHandler plans the reply to a request about the client's files.
type assetHandler[In any] = func(context.Context, *asset.Library, *In) (assetAnswer, error)

// assetRoute adds a GET route whose reply is an Out, with an ETag that follows the client's files.
func assetRoute[Out any, In interface{ has(string) bool }](s *assetServer, e endpoint, answer assetHandler[In]) {
	e.Bulk = true
	e.ContentType = "application/json"
	isPicture := reflect.TypeFor[Out]() == reflect.TypeFor[png]()
	if isPicture {
		e.ContentType = "image/png"
	}
	rawRoute(s.Gateway, e, func(ctx context.Context, in *In) (*assetReply, error) {
		library, err := s.library(ctx)
		if err != nil {
			return nil, err
		}
		planned, err := answer(ctx, library, in)
		if err != nil {
			return nil, assetProblem(err)
		}
		key := fnv.New64a()
		fmt.Fprint(key, e.ID, planned.key)
		etag := fmt.Sprintf(`"%s-%x"`, library.Version, key.Sum64())
		reply := &assetReply{Status: http.StatusNotModified, CacheControl: "private, no-cache", ETag: etag}
		if !(*in).has(etag) {
			reply.Status, reply.ContentType = http.StatusOK, e.ContentType
			reply.Body, err = planned.make()
		}
		return reply, assetProblem(err)
	})

	description := s.api.OpenAPI()
	responses := description.Paths[e.operation().Path].Get.Responses
	responses["304"] = &huma.Response{Description: "The ETag in If-None-Match still holds"}
	if !isPicture {
		schema := description.Components.Schemas.Schema(reflect.TypeFor[Out](), true, e.ID)
		responses["200"].Content[e.ContentType].Schema = schema
	}
}

// assetProblem reports an absent entry as 404, and a damaged one as 422.
func assetProblem(err error) error {
	switch {
	case asset.IsDamaged(err):
		return newProblem(http.StatusUnprocessableEntity, "damaged", err.Error())
	case errors.Is(err, client.ErrAbsent):
		return newProblem(http.StatusNotFound, "not_found", err.Error())
	}
	return err
}
