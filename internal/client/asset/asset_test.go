package asset

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

func must[T any](value T, err error) T { return clienttest.Must(value, err) }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func libraryOf(content *write.Content) *Library { return New(clienttest.Open(content)) }

func request(kind Kind, id int, change func(*Request)) Request {
	r := NewRequest(kind, id)
	change(&r)
	return r
}

func TestRecords(t *testing.T) {
	content := clienttest.Sample()
	content.Old = true
	files := must(content.Files())
	files["gumpart.mul"] = files["gumpart.mul"][:len(files["gumpart.mul"])-1]
	files["mobtypes.txt"] = append(files["mobtypes.txt"], "9 ANIMAL 2A\n618 EQUIPMENT 0\n"...)
	files["Body.def"], files["art.def"] = []byte("7 {1} 2"), []byte("16385 {16384} 0")
	l := New(clienttest.OpenFiles(files))
	for r, wants := range map[Request][]string{
		NewRequest(Static, 0xF5E): {`"name":"broadsword"`, `"image":{"width":44,"height":44}`, `"flags":4194306,"flagNames":["Weapon","Wearable"]`,
			`"weight":6,"quality":1,"height":0,"hue":0`, `"label":"a broad blade"`, `AddItem(0, 0, 0xF5E);`},
		NewRequest(Static, 1):      {`"shownAs":0`, `"width":30`},
		NewRequest(Static, 0x8000): {`"name":""`, `"image":null`, `"flags":0,"flagNames":[]`, `is not in this client`},
		NewRequest(Land, 33):       {`"name":"water"`, `"flagNames":["Wet"]`, `"image":null`},
		NewRequest(Gump, 69980):    {`"image":null`, `"error":"gumpart.mul: gump 69980 (0x1115C) is damaged`},
		NewRequest(Gump, 60618):    {`"name":"broadsword (female paperdoll)"`},
		NewRequest(Body, 1):        {`"name":"Ogre Lord"`, `"type":"MONSTER"`, `"flags":0`, `"actions":[1],"actionNames":["Stand"]`, `"direction":1`},
		NewRequest(Body, 400):      {`"direction":0`, `"image":{"width":9,"height":7}`},
		NewRequest(Body, 7):        {`"shownAs":1`, `"hue":2`},
		NewRequest(Body, 9):        {`"type":"ANIMAL"`, `"flags":42`, `"actions":[]`, `"image":null`},
		NewRequest(Body, 618):      {`"name":"broadsword"`},
		NewRequest(Multi, 9000):    {`"parts":[{"itemId":0,"x":-2,"y":3,"z":-4,"visible":true},`, `"image":{"width":30,"height":20}`},
		NewRequest(Hue, 2):         {`"name":"ice"`, `"colors":[28672,28673,`},
		NewRequest(Cliloc, 500001): {`"text":""`, `"image":null`},
		NewRequest(Font, 109):      {`"name":"ASCII font 9"`, `"image":{`},
		request(Cliloc, 500000, func(r *Request) { r.Language, r.Text = "deu", "Welt" }): {`"text":"Hallo Welt"`, `"image":{`},
		request(Gump, 100, func(r *Request) { r.Hue = 0x22 }):                            {`AddImage(0, 0, 0x64, 0x21);`},
	} {
		got := string(must(json.Marshal(must(l.Record(r)))))
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %s", got, want)
			}
		}
	}
	for r, want := range map[Request]error{
		NewRequest(Static, 0x10000): client.ErrAbsent,
		NewRequest(Body, 2):         client.ErrAbsent,
		NewRequest(Hue, 0):          client.ErrAbsent,
		NewRequest(Hue, 9):          client.ErrAbsent,
		NewRequest(Cliloc, 1):       client.ErrAbsent,
		NewRequest(Multi, 1):        client.ErrAbsent,
		NewRequest(Font, 110):       client.ErrAbsent,
		NewRequest(Sound, 1):        client.ErrAbsent,
		NewRequest("music", 1):      errs.ErrBadInput,
		request(Body, 1, func(r *Request) { r.Direction = 8 }): errs.ErrBadInput,
	} {
		if _, err := l.Record(r); !errors.Is(err, want) || IsDamaged(err) {
			t.Errorf("%v: got %v, want %v", r, err, want)
		}
	}
}

func TestPictures(t *testing.T) {
	content := clienttest.Sample()
	content.Statics[1], content.Statics[2] = clienttest.Sprite(1, 90, 90, 2000), clienttest.Noise(1, 30, 20)
	content.ItemTiles[2] = client.ItemTile{Flags: client.FlagPartialHue}
	content.Extra = map[string][]byte{"Body.def": []byte("7 {1} 2")}
	l, ogre := libraryOf(content), content.Bodies[1].Actions[1]
	strip := client.NewImage(3*13, 8)
	for i, frame := range ogre[1] {
		strip.Draw(frame.Image, i*13+i, 0) // each frame's centre is one pixel further left
	}
	for r, want := range map[Request]*client.Image{
		NewRequest(Static, 1): content.Statics[1], // too many colours for a palette
		NewRequest(Land, 3):   content.Land[3],
		NewRequest(Body, 7):   ogre[1][0].Hued(&content.Hues[1], false),
		request(Static, 0, func(r *Request) { r.Hue = 1 }):                 content.Statics[0].Hued(&content.Hues[0], false),
		request(Static, 2, func(r *Request) { r.Hue = 1 }):                 content.Statics[2].Hued(&content.Hues[0], true),
		request(Body, 7, func(r *Request) { r.Hue = 1 }):                   ogre[1][0].Hued(&content.Hues[0], false),
		request(Body, 1, func(r *Request) { r.Direction, r.Frame = 7, 1 }): ogre[1][1].Mirrored(),
		request(Body, 1, func(r *Request) { r.Strip = true }):              strip,
		request(Hue, 2, func(r *Request) { r.Fit = 2 }):                    {Width: 2, Height: 1, Pix: []client.Color{0xF000, 0xF010}},
	} {
		equal(t, fmt.Sprint(r), clienttest.FromImage(must(png.Decode(bytes.NewReader(must(l.PNG(r)))))), want)
	}
	wrapped := must(l.Picture(request(Font, 1, func(r *Request) { r.Text = strings.Repeat("AAAAA ", 12) + "\n☃B" })))
	equal(t, "eleven words to a line, and three lines", []int{wrapped.Width, wrapped.Height}, []int{11*38 - 9, 3*10 - 3})
}

func TestMultisAreDrawnBackToFront(t *testing.T) {
	part := func(item, x, z int) client.MultiPart { return client.MultiPart{Item: item, X: x, Z: z, Visible: true} }
	l := libraryOf(&write.Content{
		Statics:   map[int]*client.Image{1: clienttest.Solid(44, 44, 1), 2: clienttest.Solid(44, 44, 2), 3: clienttest.Solid(44, 44, 3)},
		ItemTiles: map[int]client.ItemTile{1: {Flags: client.FlagBackground}},
		Multis: map[int][]client.MultiPart{
			1: {part(3, 1, 0), part(2, 0, 0), part(1, 0, 0), part(3, 0, 20), {Item: 3, X: 50}, part(99, 60, 0)},
			2: {part(1, 30000, 0), part(1, -30000, 0)},
		},
	})
	whole, ground := must(l.Picture(NewRequest(Multi, 1))), must(l.Picture(request(Multi, 1, func(r *Request) { r.Levels = 20 })))
	equal(t, "sizes", []int{whole.Width, whole.Height, ground.Height}, []int{66, 146, 66})
	equal(t, "the item over its floor, and the nearer tile over both",
		[]client.Color{ground.Row(0)[0], ground.Row(30)[30]}, []client.Color{0x8002, 0x8003})
	if _, err := l.Picture(NewRequest(Multi, 2)); !errors.Is(err, errTooLarge) {
		t.Errorf("a multi of 60,000 tiles gives %v", err)
	}
}

func TestPaperdoll(t *testing.T) {
	const shirt, robe, hood, quiver, cloak, hair, tunic, sleeves, plate, bare = 1, 2, 0x2684, 4, 5, 6, 7, 8, 0x1410, 9
	content := &write.Content{
		Gumps: map[int]*client.Image{
			12: clienttest.Solid(1, 1, 12), 13: clienttest.Solid(1, 1, 13), 14: clienttest.Solid(1, 1, 14),
			60001: clienttest.Solid(1, 1, 61),
		},
		ItemTiles: map[int]client.ItemTile{quiver: {Flags: client.FlagContainer, Animation: quiver}, bare: {Animation: 999}},
	}
	for _, item := range []int{shirt, robe, hood, quiver, cloak, hair, tunic, sleeves, plate} {
		content.Gumps[50000+item%100] = clienttest.Solid(1, 1, client.Color(item))
		content.ItemTiles[item] = client.ItemTile{Flags: content.ItemTiles[item].Flags, Animation: uint16(item % 100)}
	}
	l := libraryOf(content)
	type wear = map[Layer]Worn
	for want, outfit := range map[client.Color]Outfit{
		12: {Body: 400, Worn: wear{Ring: {ItemID: bare}}}, 13: {Female: true}, 14: {Body: 605},
		61:     {Female: true, Worn: wear{Shirt: {ItemID: shirt}}},
		shirt:  {Worn: wear{Shirt: {ItemID: shirt}, Cloak: {ItemID: cloak}}},
		quiver: {Worn: wear{OuterTorso: {ItemID: robe}, Cloak: {ItemID: quiver}}},
		hair:   {Female: true, Worn: wear{OuterTorso: {ItemID: robe}, Hair: {ItemID: hair}}},
		hood:   {Worn: wear{OuterTorso: {ItemID: hood}, Hair: {ItemID: hair}}},
		tunic:  {Worn: wear{InnerTorso: {ItemID: tunic}, Arms: {ItemID: sleeves}}},
		plate:  {Worn: wear{InnerTorso: {ItemID: tunic}, Arms: {ItemID: plate}}},
	} {
		equal(t, fmt.Sprint("the top of ", outfit), must(l.Paperdoll(outfit)).Pix[0], want|client.Opaque)
	}
}

func openIndex(tb testing.TB) *store.DB {
	db := must(store.Open(tb.Context(), filepath.Join(tb.TempDir(), "index.db"), store.Index))
	tb.Cleanup(func() { db.Close() })
	return db
}

func TestSearch(t *testing.T) {
	content := clienttest.Sample()
	index := Index{libraryOf(content), openIndex(t), map[int][]string{400: {"brigand captain", "Brigand"}, 200: {"brigand horse"}, 9: {"brigand"}}}
	rebuilt := func() (did bool) {
		must(0, index.Refresh(t.Context(), func(int, int) {
			if !did { // reading the client must not keep other writers out
				must(0, store.Set(t.Context(), index.DB, "other", 1))
			}
			did = true
		}))
		return did
	}
	find := func(q Query) (found []string) {
		for _, e := range must(index.Search(t.Context(), q)).Entries {
			found = append(found, fmt.Sprint(e.Kind, " ", e.ID))
		}
		return found
	}
	equal(t, "built, then kept", []bool{rebuilt(), rebuilt()}, []bool{true, false})
	for want, q := range map[string]Query{
		"static 3935,static 3934":    {Text: "SWORD"},
		"static 3934":                {Text: "sword", Flags: []string{"wearable", "Weapon"}},
		"static 3934,cliloc 1023934": {Text: "blade broad"},
		"static 3821":                {Text: " 0xeed "},
		"land 3,hue 3":               {Text: "3", Kinds: []Kind{Land, Hue}},
		"static 0,static 3821":       {Kinds: []Kind{Static}, WithArt: true, Limit: 2},
		"body 5,body 200":            {Types: []string{"animal"}},
		"body 9,body 400,body 200":   {Text: "brigand"},
		"body 1":                     {Text: "ogre lord"},
		"cliloc 500000":              {Text: "hallo", Language: "deu"},
		"cliloc 500001":              {Text: "500001"},
		"":                           {Text: "%' OR 1 --"},
	} {
		equal(t, fmt.Sprint(q), strings.Join(find(q), ","), want)
	}
	for _, plural := range []string{"coin of", "coins of"} {
		equal(t, plural, find(Query{Text: plural}), []string{"static 3821"})
	}
	for _, q := range []Query{{Flags: []string{"Shiny"}}, {Kinds: []Kind{"music"}}, {Text: strings.Repeat("a ", 33)}} {
		if _, err := index.Search(t.Context(), q); !errors.Is(err, errs.ErrBadInput) {
			t.Errorf("%v gives %v", q, err)
		}
	}

	content.Statics[7], content.ItemTiles[0xF5F] = content.Statics[0], client.ItemTile{Name: "axe"}
	index.Library = libraryOf(content)
	equal(t, "rebuilt for other files", rebuilt(), true)
	equal(t, "after the patch", find(Query{Text: "sword"}), []string{"static 3934"})
}
