package preview_test

import (
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

func TestUltimaMeasuresTheClientsPictures(t *testing.T) {
	s := shardOf(t, `} namespace Ultima { using System.Drawing;
		public static class Gumps { public static extern Bitmap GetGump(int index, out bool patched); }
		public static class Art {
			public static extern Bitmap GetStatic(int index, bool checkmaxid = true);
			public static extern void Measure(Bitmap bmp, out int xMin, out int yMin, out int xMax, out int yMax);
		} } namespace Tests {`,
		"var image = Ultima.Gumps.GetGump(n, out _); Ultima.Art.Measure(Ultima.Art.GetStatic(n), out int x, out int y, out int right, out int bottom);",
		`$"{image?.Width}x{image?.Height} {x},{y} to {right},{bottom}"`)
	const absent = "x 0,0 to -1,-1"
	expect(t, s, set{"n": "5"}, absent)

	item := client.NewImage(6, 5)
	item.Pix[1*6+4], item.Pix[3*6+2] = client.Opaque|1, client.Opaque|1
	s.UseClient(clienttest.Open(&write.Content{
		Gumps: map[int]*client.Image{5: clienttest.Solid(30, 20, client.Opaque|1)}, Statics: map[int]*client.Image{5: item},
	}))
	expect(t, s, set{"n": "5"}, "30x20 2,1 to 4,3")
	expect(t, s, set{"n": "6"}, absent)
}
