package gateway

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"artificers-scrollwork/internal/bridge/link"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/client/asset"
)

// ask sends the shard a command, and returns its result as the caller may see it.
// While the shard is away it fails at once, with link.ErrAway.
func ask[Result any](ctx context.Context, g *Gateway, command link.Command) (Result, error) {
	ctx, cancel := context.WithTimeout(ctx, g.options.Timeout)
	defer cancel()
	var result Result
	err := g.link.Ask(ctx, command, &result)
	if err == nil {
		err = g.hub.viewOf(callerOf(ctx)).redact(&result)
	}
	return result, err
}

// commandInput is the input of a route that is one command to the shard.
type commandInput interface {
	// fields returns the content of the command: a value that marshals to an object, or nil.
	fields() any
}

// command makes a handler that sends the shard one command of a kind.
func command[In commandInput, Result any](g *Gateway, kind string) handler[In, Result] {
	return func(ctx context.Context, in *In) (Result, error) {
		request := link.Command{Kind: kind, Fields: (*in).fields()}
		if idempotent, ok := any(in).(interface{ commandID(token string) string }); ok {
			request.ID = idempotent.commandID(callerOf(ctx).Name)
		}
		return ask[Result](ctx, g, request)
	}
}

// Idempotent is the input of every route that changes something.
type Idempotent struct {
	Key string `header:"Idempotency-Key" maxLength:"200" doc:"Send the same key again to get the first answer, without a second effect"`
}

// commandID keeps one token's keys apart from another's.
func (in *Idempotent) commandID(token string) string {
	if in.Key == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(token + "\n" + in.Key))
	return hex.EncodeToString(sum[:16])
}

func (g *Gateway) races(ctx context.Context, _ *noInput) (protocol.Races, error) {
	return ask[protocol.Races](ctx, g, link.Command{Kind: "races.request"})
}

type characterInput struct {
	ID string `path:"id" maxLength:"100" doc:"A serial, in decimal or 0x hex, or a name"`
}

func (g *Gateway) character(ctx context.Context, in *characterInput) (protocol.Character, error) {
	fields := map[string]any{"name": in.ID}
	if serial, err := asset.ParseNumber(in.ID); err == nil {
		fields = map[string]any{"serial": serial}
	}
	if !g.hub.viewOf(callerOf(ctx)).all {
		fields["withoutStaff"] = true
	}
	return ask[protocol.Character](ctx, g, link.Command{Kind: "char.request", Fields: fields})
}

type noInput struct{}

func (noInput) fields() any { return nil }

type accountInput struct {
	Account string `path:"account" json:"account" maxLength:"100"`
}

func (in accountInput) fields() any { return in }

type pageInput struct {
	After int32 `query:"after" json:"after" minimum:"0" doc:"The next of the page before"`
	Limit int   `query:"limit" json:"limit" minimum:"1" maximum:"100" default:"20" doc:"Vendors; a page may hold fewer if they are well stocked"`
}

func (in pageInput) fields() any { return in }

type linkInput struct {
	Idempotent
	Body protocol.LinkRequest
}

func (in linkInput) fields() any { return in.Body }

type newsInput struct {
	Idempotent
	Body protocol.NewsRequest
}

func (in newsInput) fields() any { return in.Body }

type removeNewsInput struct {
	Idempotent
	NewsID string `path:"newsId" maxLength:"100"`
}

func (in removeNewsInput) fields() any { return map[string]string{"newsId": in.NewsID} }

// InRun is the input of every route about one run.
type InRun struct {
	Run string `path:"run" json:"run" maxLength:"64" doc:"A name of your choosing"`
}

func (in InRun) fields() any { return in }

type spawnInput struct {
	Idempotent
	InRun
	Body protocol.Spawn
}

func (in spawnInput) fields() any {
	return struct {
		InRun
		protocol.Spawn
	}{in.InRun, in.Body}
}

type endRunInput struct {
	Idempotent
	InRun
}

type despawnInput struct {
	Idempotent
	InRun
	Serial int32 `path:"serial"`
}

func (in despawnInput) fields() any {
	return map[string]any{"run": in.Run, "serials": []int32{in.Serial}}
}
