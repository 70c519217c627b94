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
	checks = append(checks, checkFastWalk(s, hello))
	return checks, tokens.RevokeToken(context.WithoutCancel(ctx), name)
}

// checkFastWalk trusts the running shard, and reads the scripts only if there is no hello.
func checkFastWalk(s *shard.Shard, hello *protocol.Hello) Check {
	isReported := hello != nil && hello.FastWalkDetection != nil && *hello.FastWalkDetection
	if isReported || hello == nil && fastWalkInSource(s) {
		return finding("fastwalk", OK, "fast-walk detection is on")
	}
	return finding("fastwalk", Warning,
		"fast-walk detection is off, as ServUO ships, so cheat.fastwalk is never sent; see Scripts/Misc/Fastwalk.cs")
}

func probe(ctx context.Context, client gateway.Client, folder string) ([]Check, *protocol.Hello) {
	var status gateway.Status
	err := client.Get(ctx, "/v1/status", &status)
	if problem, ok := errors.AsType[*gateway.Problem](err); ok && problem.Status == http.StatusUnauthorized {
		const format = "%s is up, but uses another data folder; give doctor the gateway's --data"
		return []Check{finding("gateway", Error, format, client.URL)}, nil
	} else if err != nil {
		return []Check{finding("gateway", Error, "%v; start it with asw gateway", err)}, nil
	}
	checks := []Check{finding("gateway", OK, "up at %s", client.URL)}
	if status.Protocol != protocol.Version {
		const format = "the gateway speaks %d and this asw %d; " +
			"run asw bridge install, then restart the shard and the gateway"
		return append(checks, finding("protocol", Error, format, status.Protocol, protocol.Version)), nil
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
	checks = append(checks, finding("shard", OK, "%s", connected))
	checks = append(checks, finding("protocol", OK, "both ends speak %d", protocol.Version))
	var ping gateway.Ping
	if err := client.Get(ctx, "/v1/ping", &ping); err != nil {
		return append(checks, finding("ping", Error, "%v", err)), hello
	}
	const format = "%.1f ms to the core thread and back; %d events waiting, %d dropped"
	return append(checks, finding("ping", OK, format, ping.Milliseconds, ping.QueuedLines, ping.Dropped)), hello
}
