package render_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/app/demo/art"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
)

func TestRegions(t *testing.T) {
	r := render.New(tinyClient())
	d := r.Resolve(layout("gumppic -2 0 1 hue=3;page 1;button 5 6 4 2 1 0 9;tooltip 7 @Ann@;button 0 0 99 2 0 2 0;"+
		bar+";page 2;tilepic 90 0 1", "a<br>a"))
	if got := [4]int{d.Left, d.Top, d.Width, d.Height}; got != [4]int{-2, 0, 95, 20} {
		t.Errorf("the frame of all pages is %v", got)
	}
	want := []render.Region{
		{Call: 0, W: 2, H: 2, Name: "image 0x1, hue 3"},
		{Call: 1, X: 7, Y: 6, W: 3, H: 1, Name: "button 0x4, reply 9", Tooltip: "Ann"},
		{Call: 2, X: 2, W: 21, H: 20, Name: "button 0x63, page 2", Missing: true},
		{Call: 3, X: 2, W: 20, H: 6, Name: "html", MaxScroll: 34},
	}
	if diff := cmp.Diff(want, r.Regions(d, 0)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func withoutClient(commands string, state render.State, texts ...string) *image.RGBA {
	r := render.New(nil)
	return r.Draw(r.Resolve(layout(commands, texts...)), state).Image
}

func TestPlaceholdersNameTheirArt(t *testing.T) {
	for _, command := range []string{
		"resizepic 0 0 ID 200 100", "gumppic 0 0 ID", "gumppictiled 0 0 200 20 ID", "picinpic 0 0 ID 0 0 60 60", "tilepic 0 0 ID",
		"button 0 0 ID 1 1 0 1", "buttontileart 0 0 1 1 1 0 1 ID 0 4 4", "checkbox 0 0 ID 1 0 1", "radio 0 0 ID 1 0 1",
	} {
		one := withoutClient(strings.Replace(command, "ID", "17", 1), render.State{})
		other := withoutClient(strings.Replace(command, "ID", "18", 1), render.State{})
		if one.RGBAAt(0, 0).A == 0 || bytes.Equal(one.Pix, other.Pix) {
			t.Errorf("%s has no placeholder, or looks the same for two ids", command)
		}
	}
}

func TestPlaceholdersShowState(t *testing.T) {
	const entries = "textentry 0 0 50 20 0 1 0;textentry 0 20 50 20 0 2 0"
	for commands, state := range map[string]render.State{
		"checkbox 0 0 1 2 0 1": {Checked: map[int]bool{0: true}},
		"button 0 0 1 2 1 0 1": {Pressed: new(0)},
		entries:                {Focus: new(1)},
	} {
		if bytes.Equal(withoutClient(commands, render.State{}, "a").Pix, withoutClient(commands, state, "a").Pix) {
			t.Errorf("%s does not show %+v", commands, state)
		}
	}
}

func TestBlackTextIsReadableOnPlaceholders(t *testing.T) {
	for _, command := range []string{"text 0 0 0 0", "croppedtext 0 0 90 20 0 0", "htmlgump 0 0 90 40 0 1 0", "textentry 0 0 90 20 0 1 0"} {
		for _, text := range []string{"Hail", "Привет"} {
			bright, pixels := 0, withoutClient("resizepic 0 0 1 100 50;"+command, render.State{Focus: new(-1)}, text).Pix
			for pixel := range slices.Chunk(pixels, 4) {
				if pixel[1] > 200 {
					bright++
				}
			}
			if bright < 50 {
				t.Errorf("%s shows %q in %d bright pixels", command, text, bright)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	r := render.New(tinyClient())
	for limit, l := range map[string]gump.Layout{
		"3072 pixels on each axis": layout("gumppictiled -2000000000 0 2147483647 2 1;htmlgump 0 0 2147483647 2 0 1 1", "a"),
		"20000 elements":           {Commands: slices.Repeat([]string{"gumppic 0 0 2"}, render.MaxElements+1)},
		"65535 bytes":              layout("text 0 0 0 0", strings.Repeat("\t", 100_000)),
		"268 million pixels":       {Commands: slices.Repeat([]string{"text 0 0 0 0"}, 1000), Strings: []string{strings.Repeat("\t", 60_000)}},
	} {
		p := r.Draw(r.Resolve(l), render.State{})
		if !strings.Contains(p.CutBy, limit) || p.Image.Rect.Dx() > render.MaxCoordinate-render.MinCoordinate {
			t.Errorf("%s: cut by %q, size %v", limit, p.CutBy, p.Image.Rect.Size())
		}
	}
}

func TestAnEmptyGumpIsAValidPNG(t *testing.T) {
	r := render.New(nil)
	var out bytes.Buffer
	if err := r.Draw(r.Resolve(gump.Layout{}), render.State{}).WritePNG(&out); err != nil {
		t.Fatal(err)
	}
	if _, err := png.Decode(&out); err != nil {
		t.Error(err)
	}
}

// recordings are layouts that a real server sent.
func recordings(tb testing.TB) (layouts []gump.Layout) {
	tb.Helper()
	if os.Getenv("ASW_CORPUS") == "" {
		tb.Skip("ASW_CORPUS is not set")
	}
	packed, err := os.ReadFile(filepath.FromSlash("../../../../../shared/servuo/gumps.jsonl.gz"))
	if err != nil {
		tb.Skip(err)
	}
	text, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		tb.Fatal(err)
	}
	for lines := json.NewDecoder(text); lines.More(); {
		var l gump.Layout
		if err := lines.Decode(&l); err != nil {
			tb.Fatal(err)
		}
		layouts = append(layouts, l)
	}
	return layouts
}

func TestEveryRecordedCommandIsUnderstood(t *testing.T) {
	r := render.New(nil)
	silent := strings.Fields("page group tooltip itemproperty noclose nomove nodispose noresize echandleinput")
	for _, l := range recordings(t) {
		drawing := slices.DeleteFunc(slices.Clone(l.Commands), func(c string) bool { return slices.Contains(silent, strings.Fields(c)[0]) })
		d := r.Resolve(l)
		if len(d.Calls) != len(drawing) || r.Draw(d, render.State{}).CutBy != "" {
			t.Errorf("%d of %d commands draw, or the picture is cut, in %q", len(d.Calls), len(drawing), l.Commands)
		}
	}
}

func FuzzDraw(f *testing.F) {
	for _, c := range artCases {
		f.Add(c.commands, "")
	}
	for _, c := range textCases {
		f.Add(c.commands, c.text)
	}
	f.Fuzz(func(t *testing.T, commands, text string) {
		for _, r := range []*render.Renderer{render.New(tinyClient()), render.New(nil)} {
			d := r.Resolve(layout(commands, text))
			d.Width, d.Height = min(d.Width, 200), min(d.Height, 200)
			r.Draw(d, render.State{Scroll: map[int]int{0: 5}})
			for _, region := range r.Regions(d, 1) {
				if region.X < 0 || region.Y < 0 || region.W <= 0 || region.H <= 0 {
					t.Errorf("%+v is not in the picture", region)
				}
			}
		}
	})
}

func FuzzMarkup(f *testing.F) {
	for _, c := range textCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, markup string) {
		if text := render.PlainText(markup); strings.Contains(text, "<") {
			t.Errorf("%q still has a tag", text)
		}
	})
}

// BenchmarkDraw resolves and draws a window of 520 x 440 with 50 elements, as a craft menu has.
func BenchmarkDraw(b *testing.B) {
	l := layout("resizepic 0 0 5054 520 440;gumppictiled 10 10 500 420 2624;checkertrans 10 10 500 420;htmlgump 20 300 480 120 1 1 1",
		"An item in a list", strings.Repeat("Some <b>words</b> to <basefont color=red>wrap</basefont>. ", 30))
	for range 12 {
		l.Commands = append(l.Commands,
			"button 20 40 4005 4007 1 0 1", "text 60 40 1152 0", "tilepichue 200 40 5912 33", "htmlgump 260 40 200 20 0 0 0")
	}
	demo := render.New(clienttest.Open(art.Client()))
	for _, c := range []struct {
		name     string
		renderer *render.Renderer
		encode   bool
	}{{"art", demo, false}, {"placeholders", render.New(nil), false}, {"art+png", demo, true}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				p := c.renderer.Draw(c.renderer.Resolve(l), render.State{})
				if c.encode {
					if err := p.WritePNG(io.Discard); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
