package client_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

// TestAgainstServUOsReader has an independent reader decode our files, and compares every pixel with
// ours. ASW_ULTIMA_READER names that reader; docs/reference/client-files.md says what it is made of.
func TestAgainstServUOsReader(t *testing.T) {
	reader := os.Getenv("ASW_ULTIMA_READER")
	if reader == "" {
		t.Skip("ASW_ULTIMA_READER is not set")
	}
	for _, uop := range []bool{false, true} {
		content := clienttest.Sample()
		content.UOP = uop
		for id := 1; id <= 40; id++ {
			content.Statics[id], content.Gumps[id] = clienttest.Sprite(id, 4*id, 200-3*id, 400), clienttest.Noise(id, 7*id, id)
		}
		content.Gumps[41] = &client.Image{Width: 2, Height: 1, Pix: []client.Color{client.Opaque | 0x4210, client.Opaque | 0x4211}}
		delete(content.Gumps, 69980) // beyond that reader's table
		dir := t.TempDir()
		clienttest.Must(0, clienttest.Save(content, dir))

		requests, wants := comparisons(content, clienttest.Open(content))
		command := exec.CommandContext(t.Context(), "mono", reader, dir)
		command.Stdin, command.Stderr = strings.NewReader(strings.Join(requests, "\n")), os.Stderr
		answers := strings.Split(string(clienttest.Must(command.Output())), "\n")
		for i, want := range wants {
			if got := strings.TrimSpace(answers[i]); got != want {
				t.Errorf("%s (UOP %t):\ntheirs %.120s\nours   %.120s", requests[i], uop, got, want)
			}
		}
		t.Logf("compared %d answers (UOP %t)", len(wants), uop)
	}
}

func dump(m *client.Image) string {
	return fmt.Sprintf("%d %d %s", m.Width, m.Height, strings.NewReplacer("[", "", "]", "", " ", "").Replace(fmt.Sprintf("%04X", m.Pix)))
}

// comparisons returns requests for the other reader, and what ours decodes for each.
func comparisons(content *write.Content, c *client.Client) (requests, wants []string) {
	add := func(want string, request ...any) {
		requests, wants = append(requests, strings.TrimSpace(fmt.Sprintln(request...))), append(wants, want)
	}
	for kind, pictures := range []map[int]*client.Image{content.Land, content.Statics, content.Gumps, content.Textures} {
		for id := range pictures {
			if kind := client.ArtKind(kind); kind != client.GumpArt || !content.UOP { // it reads gumps safely only from MUL
				add(dump(clienttest.Must(c.Art(kind, id))), kind, id)
			}
		}
	}
	if content.UOP {
		return requests, wants
	}
	for partial := range 2 {
		add(dump(clienttest.Must(c.Hues()).Apply(clienttest.Must(c.Gump(41)), 2, partial == 1)), "hued", 41, 2, partial)
	}
	for code, glyph := range clienttest.Must(c.ASCIIFonts())[9].Glyphs {
		if glyph.Width > 0 {
			add(dump(glyph), "ascii", 9, code+client.FirstASCIICode)
		}
	}
	for r := range content.UnicodeFonts[1] {
		glyph, _ := clienttest.Must(c.UnicodeFont(1)).Glyph(r)
		inked := client.NewImage(glyph.Width, glyph.Height)
		for i := range inked.Pix {
			if glyph.IsSet(i%glyph.Width, i/glyph.Width) {
				inked.Pix[i] = client.Opaque
			}
		}
		add(fmt.Sprint(glyph.XOffset, glyph.YOffset, " "+dump(inked)), "unicode", 1, int(r))
	}
	for id, body := range content.Bodies {
		for direction := 0; direction < 8 && !body.UOP; direction++ {
			var frames []string
			for _, f := range clienttest.Must(c.Frames(id, 1, (client.FacingViewer+client.Facing(direction))%8, client.AllFrames)) {
				frames = append(frames, fmt.Sprint(f.CenterX, f.CenterY, " "+dump(f.Image)))
			}
			add(strings.Join(frames, ";"), "frames", id, 1, direction)
		}
	}
	return requests, wants
}
