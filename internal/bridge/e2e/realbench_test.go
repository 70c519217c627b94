//go:build unix

package e2e

import (
	"fmt"
	"syscall"
	"testing"

	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/protocol"
)

type spread struct{ Median, P99, Max float64 }

// tickTimes are in microseconds. All but Burst, which is wall time, are the core thread's CPU time.
type tickTimes struct {
	Tick, Turn, Burst     spread
	LongestWithCollection float64
}

// BenchmarkRealShard measures the core thread in a world of 200,000 items and 40,000 mobiles. Run it with -benchtime=1x.
func BenchmarkRealShard(b *testing.B) {
	r := installRealShard(b)
	r.appendConfig("EventsEnabled=True", "VitalsSeconds=1", "HouseSeconds=2", "EconomySeconds=2")
	r.boot()
	r.do("seed", object{"items": 200_000, "mobiles": 40_000})
	r.startGateway()
	r.awaitLink()
	player := r.enter("Alice", false).serial
	r.do("heap", nil)
	b.Log("the world holds", r.do("count", nil))

	// Each part's helpers report to the whole benchmark, since the processes that they start outlive the part.
	measure := func(name string, work func(), report func(*testing.B, tickTimes)) {
		ask[tickTimes](r, "times", nil)
		work()
		times := ask[tickTimes](r, "times", nil)
		b.Run(name, func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			report(b, times)
		})
	}
	longestTurn := func(b *testing.B, times tickTimes) {
		b.ReportMetric(times.Turn.Max/1000, "longest-turn-ms")
		b.ReportMetric(times.LongestWithCollection/1000, "longest-with-gc-ms")
	}
	measure("sweeps", func() {
		feed := r.Feed("kinds=economy.supply")
		for range 4 {
			feed.Next()
		}
	}, longestTurn)
	for _, request := range benchmarkRequests(r, player) {
		measure(request.name+"/first", request.send, longestTurn)
		measure(request.name+"/again", func() {
			for range 3 {
				request.send()
			}
		}, longestTurn)
	}

	var perEvent float64
	measure("emit", func() {
		perEvent = ask[struct{ Microseconds float64 }](r, "emit", object{"player": player, "count": 200_000}).Microseconds
	}, func(b *testing.B, _ tickTimes) { b.ReportMetric(perEvent, "µs/event") })

	r.configure("HouseSeconds=3600", "EconomySeconds=3600")
	underLoad := func(name string, meanwhile func()) {
		measure("load/"+name, func() { r.load(player, 90_000, meanwhile) }, func(b *testing.B, times tickTimes) {
			b.ReportMetric(times.Tick.Median, "tick-median-µs")
			b.ReportMetric(times.Tick.P99, "tick-p99-µs")
			b.ReportMetric(times.Burst.Median, "200-events-wall-median-µs")
			b.ReportMetric(times.Burst.P99, "200-events-wall-p99-µs")
		})
	}
	underLoad("connected", func() {})
	underLoad("frozen", func() { r.signalGateway(syscall.SIGSTOP) })
	r.signalGateway(syscall.SIGCONT)
	r.awaitLink()
	underLoad("killed", r.gateway.Kill)
	underLoad("absent", func() {})
}

type benchmarkRequest struct {
	name string
	send func()
}

func benchmarkRequests(r *realShard, player int) []benchmarkRequest {
	get := func(path string) func() { return func() { Call[object](r.Caller, "GET "+path, "") } }
	return []benchmarkRequest{
		{"profile", get(fmt.Sprint("/v1/characters/", player))},
		{"profile-by-name", get("/v1/characters/Seeded%204000")},
		{"roster", get("/v1/accounts/seeded4000")},
		{"online", get("/v1/online")},
		{"all-vendors", func() {
			for page := (protocol.VendorPage{Next: 1}); page.Next != 0; {
				page = Call[protocol.VendorPage](r.Caller, fmt.Sprint("GET /v1/vendors?limit=100&after=", page.Next), "")
			}
		}},
		{"news", func() { Call[object](r.Caller, "POST /v1/news", `{"lines":["Hear ye"],"seconds":1}`) }},
		{"spawn-50-and-despawn", func() {
			r.spawn("bench", `"what":"creature","type":"Orc","count":50,"spread":10`)
			r.owned("bench")
			r.end("bench")
		}},
	}
}
