package install

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"

	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/journal"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/shard"
)

// CheckLink examines the running gateway and shard, with a token that exists only while it does so.
func CheckLink(ctx context.Context, s *shard.Shard, gatewayURL string, tokens *journal.Journal) ([]Check, error) {
	name := "doctor " + rand.Text()[:8]
	bearer, err := tokens.AddToken(ctx, name, []protocol.Scope{protocol.ScopeRead, protocol.ScopeStaff})
	if err != nil {
		return nil, err
	}
	checks, hello := probe(ctx, gateway.Client{URL: gatewayURL, Token: bearer}, s.Base)
	if hello != nil && hello.FastWalkDetection != nil && *hello.FastWalkDetection || hello == nil && fastWalkInSource(s) {
		checks = append(checks, finding("fastwalk", OK, "fast-walk detection is on"))
	} else {
		checks = append(checks, finding("fastwalk", Warning, "fast-walk detection is off, as ServUO ships, so cheat.fastwalk is never sent; see Scripts/Misc/Fastwalk.cs"))
	}
	return checks, tokens.RevokeToken(context.WithoutCancel(ctx), name)
}

func probe(ctx context.Context, client gateway.Client, folder string) ([]Check, *protocol.Hello) {
	var status gateway.Status
	err := client.Get(ctx, "/v1/status", &status)
	if problem, ok := errors.AsType[*gateway.Problem](err); ok && problem.Status == http.StatusUnauthorized {
		return []Check{finding("gateway", Error, "%s is up, but uses another data folder; give doctor the gateway's --data", client.URL)}, nil
	} else if err != nil {
		return []Check{finding("gateway", Error, "%v; start it with asw gateway", err)}, nil
	}
	checks := []Check{finding("gateway", OK, "up at %s", client.URL)}
	if status.Protocol != protocol.Version {
		return append(checks, finding("protocol", Error, "the gateway speaks %d and this asw %d; run asw bridge install, then restart the shard and the gateway",
			status.Protocol, protocol.Version)), nil
	}
	checks = append(checks, checkOwner(status, folder))
	if !status.Connected || status.Hello == nil {
		if status.Problem == "" {
			status.Problem = "it has not dialled; restart it, and look for lines that start with Bridge: on its console"
		}
		return append(checks, finding("shard", Error, "not connected: %s", status.Problem)), nil
	}
	hello := status.Hello
	connected := fmt.Sprintf("%q is connected", hello.Shard)
	if status.Problem != "" && (status.Refused == nil || status.Problem != status.Refused.Message) {
		connected += "; earlier, " + status.Problem
	}
	checks = append(checks, finding("shard", OK, "%s", connected), finding("protocol", OK, "both ends speak %d", protocol.Version))
	var ping gateway.Ping
	if err := client.Get(ctx, "/v1/ping", &ping); err != nil {
		return append(checks, finding("ping", Error, "%v", err)), hello
	}
	return append(checks, finding("ping", OK, "%.1f ms to the core thread and back; %d events waiting, %d dropped", ping.Milliseconds, ping.QueuedLines, ping.Dropped)), hello
}
