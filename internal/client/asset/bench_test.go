package asset

import (
	"fmt"
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
)

// BenchmarkThumbnails decodes and encodes a screen of 200 statics that are in no cache, on one core.
func BenchmarkThumbnails(b *testing.B) {
	l, id := New(must(client.Open(clienttest.FullSize(b)))), 0
	must(l.PNG(NewRequest(Land, 0)))
	for b.Loop() {
		for range 200 {
			id = (id + 1) % clienttest.FullStaticCount
			must(l.PNG(request(Static, id, func(r *Request) { r.Fit = 112 })))
		}
	}
}

func BenchmarkIndex(b *testing.B) {
	index := Index{Library: New(must(client.Open(clienttest.FullSize(b)))), DB: openIndex(b)}
	refresh := func() { must(0, index.Refresh(b.Context(), func(int, int) {})) }
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			index.Version += "+"
			refresh()
		}
	})
	b.Run("search", func(b *testing.B) {
		for refresh(); b.Loop(); {
			must(index.Search(b.Context(), Query{Text: "item 123", Limit: 20}))
		}
	})
}

func BenchmarkExport(b *testing.B) {
	source := clienttest.FullSize(b)
	for _, frames := range []bool{false, true} {
		var dir string
		export := func(b *testing.B) ExportSummary {
			return must(New(must(client.Open(source))).Export(b.Context(), dir, ExportOptions{Frames: frames, Poses: DefaultPoses}))
		}
		b.Run(fmt.Sprintf("frames=%t", frames), func(b *testing.B) {
			b.Run("first", func(run *testing.B) {
				defer clienttest.ReportPeakMemory(run)()
				for run.Loop() {
					dir = b.TempDir()
					run.ReportMetric(float64(export(run).Written), "files")
				}
			})
			b.Run("again", func(run *testing.B) {
				if dir == "" {
					dir = b.TempDir()
					export(run)
				}
				for run.Loop() {
					if written := export(run).Written; written > 0 {
						run.Fatalf("%d files were written again", written)
					}
				}
			})
		})
	}
}
