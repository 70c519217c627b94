package flow_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/sim/simtest"
)

// survey is what tracing every well-known hook of a shard gave.
type survey struct {
	times                  []time.Duration
	calls                  map[string]bool // by place: whether it resolved
	exact, thrown, largest int
	stopped                []string // by a budget
	faults                 []string
}

func hooksOf(t testing.TB, shard *simtest.Shard) (requests []flow.Request) {
	methods, err := shard.Classes.Methods(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range methods {
		if slices.Contains([]string{"OnDoubleClick", "OnDeath", "OnResponse"}, m.Name) {
			requests = append(requests, flow.Request{Class: m.Class, Method: m.Name, Line: m.Line})
		}
	}
	return requests
}

func traceAll(t testing.TB, shard *simtest.Shard) *survey {
	if _, err := shard.Boot(t.Context()); err != nil {
		t.Fatal(err)
	}
	s, tracer := &survey{calls: map[string]bool{}}, newTracer(shard)
	for _, request := range hooksOf(t, shard) {
		start := time.Now()
		result, err := tracer.Trace(t.Context(), request)
		switch name := request.Class + "." + request.Method; {
		case err != nil && strings.Contains(err.Error(), "with a body"): // abstract
		case err != nil:
			s.faults = append(s.faults, fmt.Sprint(name, ": ", err))
		default:
			s.times = append(s.times, time.Since(start))
			s.add(name, result)
		}
	}
	slices.Sort(s.times)
	return s
}

func (s *survey) add(name string, result *flow.Result) {
	if result.Exact {
		s.exact++
	}
	if result.Exception != nil {
		s.thrown++
	}
	for _, note := range result.Notes {
		if strings.HasPrefix(note.Message, "the interpreter failed") {
			s.faults = append(s.faults, fmt.Sprintf("%s: %s:%d: %s", name, note.File, note.Line, note.Message))
		} else if strings.HasPrefix(note.Message, "stopped ") {
			s.stopped = append(s.stopped, name)
		}
	}
	size := 0
	for node := range result.Root.All() {
		// A call that does not resolve counts against us even if it is one into a library.
		size++
		if node.Cut == flow.Unresolved || node.Type == flow.MethodCall && node.Callee != nil && node != result.Root {
			s.calls[fmt.Sprintf("%s:%d: %s %s", node.File, node.Line, node.Label, node.Detail)] = node.Cut != flow.Unresolved
		}
	}
	s.largest = max(s.largest, size)
}

func (s *survey) unresolved() (places []string) {
	for place, isResolved := range s.calls {
		if !isResolved {
			places = append(places, place)
		}
	}
	slices.Sort(places)
	return places
}

func (s *survey) resolvedPercent() float64 {
	return 100 - 100*float64(len(s.unresolved()))/float64(len(s.calls))
}

func TestCorpusHooks(t *testing.T) {
	for _, name := range []string{"servuo", "runuo", "trueuo"} {
		t.Run(name, func(t *testing.T) {
			s := traceAll(t, simtest.Corpus(t, name))
			t.Logf("%d traces, %d exact, %d end in a script's exception, the largest has %d nodes; %.3f%% of %d call sites resolve",
				len(s.times), s.exact, s.thrown, s.largest, s.resolvedPercent(), len(s.calls))
			t.Log("stopped by a budget:", s.stopped)
			for _, fault := range s.faults {
				t.Error(fault)
			}
			for _, place := range s.unresolved() {
				t.Log("unresolved:", place)
			}
			if len(s.times) < 300 || len(s.stopped) > len(s.times)/100 || s.resolvedPercent() < 99 {
				t.Error("too few traces end, or too few calls resolve")
			}
		})
	}
}

// BenchmarkServUOHooks traces each hook once on a shard that has just booted. The median should be under 50 ms.
func BenchmarkServUOHooks(b *testing.B) {
	var s *survey
	for b.Loop() {
		s = traceAll(b, simtest.Corpus(b, "servuo"))
	}
	for unit, percentile := range map[string]int{"median-ms": 50, "p99-ms": 99, "max-ms": 100} {
		b.ReportMetric(s.times[(len(s.times)-1)*percentile/100].Seconds()*1000, unit)
	}
	b.ReportMetric(float64(len(s.times)), "traces")
	b.ReportMetric(float64(len(s.faults)), "faults")
	b.ReportMetric(s.resolvedPercent(), "%resolved")
}
