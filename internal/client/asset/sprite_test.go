package asset

import (
	"errors"
	"image"
	"testing"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/clienttest"
	"artificers-scrollwork/internal/client/write"
)

func TestItemSprites(t *testing.T) {
	margined := client.NewImage(44, 50)
	margined.Draw(clienttest.Solid(6, 4, 1), 10, 30)
	frame := func(width int) client.Frame { return client.Frame{Image: clienttest.Solid(width, 2, 1)} }
	l := libraryOf(&write.Content{
		Statics: map[int]*client.Image{
			0xEED: margined, 0xEEE: clienttest.Solid(7, 1, 1), 0xEEF: clienttest.Solid(8, 1, 1),
			corpseArt: clienttest.Solid(9, 1, 1),
		},
		Bodies: map[int]write.Body{1: {Actions: map[int]write.Action{2: {nil, {frame(3), frame(12)}}}}},
	})
	coin := must(l.ItemSprite(0xEED, 0, 1))
	equal(t, "size, offset and foot",
		[]image.Point{coin.Bounds().Size(), coin.Offset, coin.Foot}, []image.Point{{6, 4}, {10, 30}, {12, -2}})
	for _, test := range []struct {
		what              string
		id, amount, width int
	}{
		{"a few coins", 0xEED, 5, 7}, {"a heap", 0xEED, 6, 8},
		{"the last frame of a death", corpseArt, 1, 12}, {"the corpse of an absent body", corpseArt, 2, 9},
	} {
		equal(t, test.what, must(l.ItemSprite(test.id, 0, test.amount)).Width, test.width)
	}
	if _, err := l.ItemSprite(5, 0, 1); !errors.Is(err, client.ErrAbsent) {
		t.Errorf("absent art gave %v", err)
	}
}

func TestAPersonWearsWhatHasAnAnimation(t *testing.T) {
	standing := func(width, height int, color client.Color) write.Body {
		frame := client.Frame{Image: clienttest.Solid(width, height, color), CenterX: width / 2}
		return write.Body{Actions: map[int]write.Action{4: {{frame}}}}
	}
	l := libraryOf(&write.Content{
		Bodies:    map[int]write.Body{400: standing(4, 20, 1), 469: standing(8, 10, 2)},
		ItemTiles: map[int]client.ItemTile{1: {Animation: 469}, 2: {Animation: 470}},
	})
	outfit := Outfit{Body: 400, Worn: map[Layer]Worn{OuterTorso: {ItemID: 1}, Helm: {ItemID: 2}}}
	sprite := must(l.MobileSprite(outfit, client.FacingViewer))
	equal(t, "size and foot", []image.Point{sprite.Bounds().Size(), sprite.Foot}, []image.Point{{8, 20}, {4, 20}})
	equal(t, "head and robe", []client.Color{sprite.Row(0)[4], sprite.Row(19)[4]},
		[]client.Color{1 | client.Opaque, 2 | client.Opaque})
}
