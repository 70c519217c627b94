//go:build unix

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/protocol"
)

// benchmarkGateway starts a gateway process with a stand-in shard on its link.
func benchmarkGateway(b *testing.B) (*site, *Shard) {
	s, port := newLinkSite(b)
	s.startGateway()
	shard, err := Dial(b, fmt.Sprint("127.0.0.1:", port), Secret, "boot", protocol.Hello{Protocol: protocol.Version, Folder: s.shard}, nil)
	Must(b, err)
	return s, shard
}

// reportUsage ends the gateway, and reports its peak memory and its CPU time for each event.
func (s *site) reportUsage(b *testing.B, events int) {
	// Not the rusage's peak, which a child inherits from this process.
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.gateway.Process.Pid)) // only Linux has it
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil {
		kilobytes, _ := strconv.ParseFloat(string(peak[1]), 64)
		b.ReportMetric(kilobytes/1024, "peak-MB")
	}
	s.gateway.Kill()
	state := s.gateway.ProcessState
	b.ReportMetric(float64((state.UserTime()+state.SystemTime()).Microseconds())/float64(events), "cpu-µs/event")
	b.ReportMetric(0, "ns/op")
}

func typicalEvent() object {
	return object{"player": protocol.Who{Serial: 123456, Name: "Alice of Yew", Body: 401}, "skill": "Swordsmanship", "gained": 0.1, "base": 87.3}
}

// BenchmarkGatewayStore times events from the shard's socket to their acknowledgement, which follows the commit.
func BenchmarkGatewayStore(b *testing.B) {
	const events = 200_000
	s, shard := benchmarkGateway(b)
	for b.Loop() {
		shard.EmitMany(events, "player.skill", typicalEvent())
		shard.Settle()
	}
	b.ReportMetric(float64(b.N*events)/b.Elapsed().Seconds(), "events/s")
	s.reportUsage(b, b.N*events)
}

// BenchmarkGatewayFeed times events from the shard's socket to each of 500 readers, at 200 events a second.
func BenchmarkGatewayFeed(b *testing.B) {
	const readers, perSecond, events = 500, 200, 2000
	s, shard := benchmarkGateway(b)
	feeds := make([]Feed, readers)
	for i := range feeds {
		feeds[i] = s.Feed("kinds=player.skill")
	}
	delays, start := make([][]time.Duration, readers), time.Now()
	for b.Loop() {
		var reading sync.WaitGroup
		for i, feed := range feeds {
			reading.Go(func() {
				for range events {
					_, data, err := feed.Read(context.Background())
					if err != nil {
						b.Error(err)
						return
					}
					_, rest, _ := bytes.Cut(data, []byte(`"sent":"`))
					digits, _, _ := bytes.Cut(rest, []byte(`"`))
					sent, _ := strconv.ParseInt(string(digits), 10, 64)
					delays[i] = append(delays[i], time.Since(start)-time.Duration(sent))
				}
			})
		}
		event, began := typicalEvent(), time.Now()
		for i := range events {
			time.Sleep(time.Until(began.Add(time.Duration(i) * time.Second / perSecond)))
			event["sent"] = strconv.FormatInt(int64(time.Since(start)), 10)
			shard.Emit("player.skill", event)
		}
		reading.Wait()
	}
	all := slices.Concat(delays...)
	slices.Sort(all)
	b.ReportMetric(all[len(all)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
	s.reportUsage(b, b.N*events)
}
