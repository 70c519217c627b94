package conformance

import "testing"

func BenchmarkLibrary(b *testing.B) {
	program := load(b, "testdata/support/Workloads.cs")
	workloads := program.Universe.Lookup("Workloads")
	thread := program.NewThread(&host{})
	for _, name := range []string{"List", "Dictionary", "Text", "Linq", "Time"} {
		work := program.Type(workloads).Method(name)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mark := thread.Begin(true)
				outcome := thread.Do(b.Context(), budget, func() { thread.Call(work) })
				if outcome.IsStopped || outcome.Exception != nil {
					b.Fatalf("%+v", outcome)
				}
				thread.Rollback(mark)
			}
		})
	}
}
