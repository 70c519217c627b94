package client_test

import (
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

func BenchmarkLoadClilocs(b *testing.B) {
	for _, form := range []string{"plain", "compressed"} {
		b.Run(form, func(b *testing.B) {
			dir := b.TempDir()
			content := write.Content{Compressed: form == "compressed", Clilocs: map[string]map[int]string{"enu": clienttest.Texts()}}
			clienttest.Must(0, clienttest.Save(&content, dir))
			for b.Loop() {
				c := clienttest.Must(client.Open(dir))
				if table := clienttest.Must(c.Clilocs("")); table.Len() != clienttest.FullClilocCount {
					b.Fatalf("%d texts", table.Len())
				}
				_ = c.Close()
			}
		})
	}
}

// BenchmarkOpenFullSize opens a client and makes it load every index and table.
func BenchmarkOpenFullSize(b *testing.B) {
	dir := clienttest.FullSize(b)
	defer clienttest.ReportPeakMemory(b)()
	for b.Loop() {
		c := clienttest.Must(client.Open(dir))
		clienttest.Must(c.Static(1))
		clienttest.Must(c.Gump(1))
		clienttest.Must(c.TileData())
		clienttest.Must(c.Hues())
		clienttest.Must(c.Clilocs(""))
		for body := range clienttest.FullBodyCount {
			clienttest.Must(c.Body(body))
		}
		_ = c.Close()
	}
}
