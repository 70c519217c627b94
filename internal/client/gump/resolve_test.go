package gump_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
)

// oneText has only cliloc 7, and shows what it is asked to fill in.
type oneText struct{}

func (oneText) Text(number int) (string, bool)   { return "seven ~1_X~", number == 7 }
func (oneText) Format(_ int, args string) string { return "seven(" + args + ")" }

func resolve(commands string, clilocs gump.Clilocs) *gump.Drawing {
	return gump.Resolve(gump.Layout{Commands: strings.Split(commands, ";"), Strings: []string{"Hail", ""}}, clilocs)
}

func decode(t *testing.T, text []byte) (fields map[string]any) {
	t.Helper()
	if err := json.Unmarshal(text, &fields); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return fields
}

// commandCases give the JSON of the first draw call, less the fields that all have.
var commandCases = map[string]string{
	"resizepic 1 2 9200 40 30":                 `"type":"background","gumpId":9200,"w":40,"h":30`,
	"RESIZEPIC 1,2, 0x23F0\t40  30":            `"type":"background","gumpId":9200,"w":40,"h":30`,
	"gumppic 1 2 0":                            `"type":"image","gumpId":0,"hue":0`,
	"gumppic 1 2 5 hue=-1":                     `"type":"image","gumpId":5,"hue":-1`,
	"gumppic 1 2 5 hue=9 class=VirtueGumpItem": `"type":"image","gumpId":5,"hue":9`,
	"gumppic 1 2 5 class=VirtueGumpItem":       `"type":"image","gumpId":5,"hue":0`,
	"gumppicphued 1 2 5 9":                     `"type":"image","gumpId":5,"hue":32777`,
	"gumppictiled 1 2 40 30 5":                 `"type":"tiled_image","gumpId":5,"w":40,"h":30`,
	"picinpic 1 2 5 6 0 8 9":                   `"type":"sprite_image","gumpId":5,"sourceX":6,"sourceY":0,"w":8,"h":9,"hue":0`,
	"tilepic 1 2 5":                            `"type":"item","itemId":5,"hue":0`,
	"tilepichue 1 2 5 33":                      `"type":"item","itemId":5,"hue":33`,
	"checkertrans 1 2 40 30":                   `"type":"alpha_region","w":40,"h":30`,
	"button 1 2 5 6 1 0 0":                     `"type":"button","normalId":5,"pressedId":6,"action":"reply","toPage":0,"buttonId":0`,
	"button 1 2 5 6 0 3 9":                     `"type":"button","normalId":5,"pressedId":6,"action":"page","toPage":3,"buttonId":9`,
	"buttontileart 1 2 5 6 1 0 9 77 33 4 8": `"type":"button","normalId":5,"pressedId":6,"action":"reply",` +
		`"toPage":0,"buttonId":9,"itemId":77,"hue":33,"itemX":4,"itemY":8`,
	"checkbox 1 2 5 6 0 9":                 `"type":"checkbox","normalId":5,"pressedId":6,"checked":false,"switchId":9`,
	"radio 1 2 5 6 1 0":                    `"type":"radio","normalId":5,"pressedId":6,"checked":true,"switchId":0,"group":0`,
	"text 1 2 0 0":                         `"type":"label","hue":0,"text":"Hail"`,
	"text 1 2 33 9":                        `"type":"label","hue":33,"text":""`,
	"croppedtext 1 2 40 30 33 0":           `"type":"label","w":40,"h":30,"hue":33,"text":"Hail","cropped":true`,
	"textentry 1 2 40 30 33 0 1":           `"type":"text_entry","w":40,"h":30,"hue":33,"entryId":0,"text":"","limit":255`,
	"textentrylimited 1 2 40 30 33 4 0 12": `"type":"text_entry","w":40,"h":30,"hue":33,"entryId":4,"text":"Hail","limit":12`,
	"htmlgump 1 2 40 30 0 1 1":             `"type":"html","w":40,"h":30,"text":"Hail","background":true,"scrollbar":1`,
	"htmlgump 1 2 40 30 9 1 1":             `"type":"html","w":40,"h":30,"text":"","background":false,"scrollbar":0`,
	"xmfhtmlgump 1 2 40 30 7 0 0":          `"type":"html","w":40,"h":30,"cliloc":7,"text":"seven ~1_X~","background":false,"scrollbar":0`,
	"xmfhtmlgumpcolor 1 2 40 30 8 0 1 31": `"type":"html","w":40,"h":30,"cliloc":8,"text":"Missing cliloc #8",` +
		`"background":false,"scrollbar":1,"color":31`,
	"xmfhtmltok 1 2 40 30 1 0 31 7 @a, b@c@": `"type":"html","w":40,"h":30,"cliloc":7,"args":"a, b\tc",` +
		`"text":"seven(a, b\tc)","background":true,"scrollbar":0,"color":31`,
	"xmfhtmltok 1 2 40 30 1 0 31 7 @@":      `"type":"html","w":40,"h":30,"cliloc":7,"text":"seven()","background":true,"scrollbar":0,"color":31`,
	"tilepic 1 2 5;tooltip 7;tooltip 7 @x@": `"type":"item","itemId":5,"hue":0,"tooltip":"seven ~1_X~\nseven(x)"`,
	"tilepic 1 2 5;itemproperty 1073741825": `"type":"item","itemId":5,"hue":0,"itemProperty":1073741825`,
}

func TestDrawCallJSON(t *testing.T) {
	for commands, fields := range commandCases {
		got, err := json.Marshal(resolve(commands, oneText{}).Calls[0])
		if err != nil {
			t.Fatal(err)
		}
		want := `{"page":0,"x":1,"y":2,"file":"","line":0,"command":0,` + fields + "}"
		if diff := cmp.Diff(decode(t, []byte(want)), decode(t, got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", commands, diff)
		}
	}
}

func TestCommandsThatDrawNothing(t *testing.T) {
	d := resolve("tooltip 7;;noclose;nodispose;noresize;echandleinput;sparkle 1 2 3;resizepic 1 2 3;page;tooltip", nil)
	if len(d.Calls) != 0 || d.Closable || d.Disposable || !d.Movable {
		t.Errorf("got %+v", d)
	}
}

func TestPagesGroupsAndOrigins(t *testing.T) {
	const radio = "radio 0 0 1 2 0 1"
	layout := gump.Layout{Commands: []string{radio, "page 3", radio, "group 5", radio, "page 1", "group 5", radio, "page 3", "page 0", radio}}
	for i := range layout.Commands {
		layout.Origins = append(layout.Origins, src.Location{File: "A.cs", Line: 10 + i})
	}
	d := gump.Resolve(layout, nil)
	var got [][3]int
	for _, c := range d.Calls {
		got = append(got, [3]int{c.Page, c.Group, c.Line})
	}
	if want := [][3]int{{0, 0, 10}, {3, 0, 12}, {3, 1, 14}, {1, 2, 17}, {0, 2, 20}}; !slices.Equal(got, want) {
		t.Errorf("page, group and line = %v, want %v", got, want)
	}
	if !slices.Equal(d.Pages, []int{1, 3}) {
		t.Errorf("pages = %v", d.Pages)
	}
}

func TestLocalizedTextWithoutAClient(t *testing.T) {
	if got := resolve("xmfhtmltok 1 2 40 30 0 0 0 7 @Ann\t5@", nil).Calls[0].Text; got != "#7: Ann, 5" {
		t.Errorf("text = %q", got)
	}
}

func FuzzResolve(f *testing.F) {
	for commands := range commandCases {
		f.Add(commands)
	}
	f.Fuzz(func(t *testing.T, commands string) {
		if _, err := json.Marshal(resolve(commands, oneText{})); err != nil {
			t.Fatal(err)
		}
	})
}
