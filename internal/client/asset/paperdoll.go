package asset

import (
	"errors"
	"image"
	"slices"

	"artificers-scrollwork/internal/client"
)

// Layer is where on a body something is worn, numbered as the server does.
type Layer int

// The layers that a paperdoll shows.
const (
	OneHanded Layer = iota + 1
	TwoHanded
	Shoes
	Pants
	Shirt
	Helm
	Gloves
	Ring
	Talisman
	Neck
	Hair
	Waist
	InnerTorso
	Bracelet
	Face
	FacialHair
	MiddleTorso
	Earrings
	Arms
	Cloak
	Backpack
	OuterTorso
	OuterLegs
	InnerLegs
)

// Worn is an item on a layer.
type Worn struct{ ItemID, Hue int }

// Outfit is a character as its paperdoll shows it.
type Outfit struct {
	Body, Hue int
	Female    bool
	Worn      map[Layer]Worn
}

// The tables below are built into the game, which reads them from no file.
var (
	dressingOrder = []Layer{
		Cloak, Shirt, Pants, Shoes, InnerLegs, Arms, InnerTorso, MiddleTorso, Ring, Bracelet, Face, Gloves, OuterLegs,
		OuterTorso, Waist, Neck, Hair, FacialHair, Earrings, Helm, OneHanded, TwoHanded, Talisman, Backpack,
	}
	// bareFigures gives the gump of each body that is not drawn as the human of its sex.
	bareFigures = map[int]int{
		0x191: 0xD, 0x193: 0xD, 0x25D: 0xE, 0x25E: 0xF,
		0x29A: 0x29A, 0x2B6: 0x29A, 0x29B: 0x299, 0x2B7: 0x299, 0x4E5: 0xC835,
	}

	plateArms  = []int{0x1410, 0x1417}
	plateLegs  = []int{0x1411}
	epaulettes = []int{0x9985, 0x9986}
	hoods      = []int{0x204E, 0x204F, 0x2683, 0x2684, 0x2685, 0x2686, 0x2687, 0x2FB9, 0x3173, 0x4B9D, 0x7816}
)

const (
	maleFigure   = 0xC
	femaleFigure = 0xD
)

func (o Outfit) wears(layer Layer, items []int) bool {
	return slices.Contains(items, o.Worn[layer].ItemID)
}

// covers reports whether another item hides a layer that would otherwise stick out from under it.
func (o Outfit) covers(layer Layer) bool {
	switch layer {
	case Shoes:
		return o.Worn[InnerLegs].ItemID != 0 || o.wears(Pants, plateLegs)
	case Pants:
		return o.Worn[InnerLegs].ItemID != 0
	case InnerTorso, Arms:
		return o.Worn[OuterTorso].ItemID != 0 && !o.wears(OuterTorso, epaulettes)
	case Helm, Hair:
		return o.wears(OuterTorso, hoods)
	}
	return false
}

// order returns the layers from back to front.
func (o Outfit) order(tiles *client.TileData) []Layer {
	order := slices.Clone(dressingOrder)
	if o.wears(Arms, plateArms) {
		arms := slices.Index(order, Arms)
		order[arms], order[arms+1] = InnerTorso, Arms
	}
	isQuiver := tiles.Item(o.Worn[Cloak].ItemID).Flags.Has(client.FlagContainer)
	if isQuiver {
		order = slices.Insert(order[1:], slices.Index(order, OuterTorso), Cloak)
	}
	return order
}

// Paperdoll draws a character's figure with its equipment, without the window around it.
// An item that has no paperdoll art is left out; damaged art is an error.
func (l *Library) Paperdoll(o Outfit) (*client.Image, error) {
	figure, ok := bareFigures[o.Body]
	if !ok {
		figure = maleFigure
		if o.Female {
			figure = femaleFigure
		}
	}
	bare, err := l.Client.Gump(figure)
	if err != nil {
		return nil, err
	}
	hues, _ := l.Client.Hues()
	tiles, _ := l.Client.TileData()
	pictures := []*client.Image{hues.Apply(bare, o.Hue, true)}
	area := bare.Bounds()
	for _, layer := range o.order(tiles) {
		worn := o.Worn[layer]
		tile := tiles.Item(worn.ItemID)
		gump, ok := l.Client.PaperdollArt(o.Body, int(tile.Animation), o.Female)
		if worn.ItemID == 0 || !ok || o.covers(layer) {
			continue
		}
		art, err := l.Client.Gump(gump)
		if errors.Is(err, client.ErrAbsent) {
			continue
		} else if err != nil {
			return nil, err
		}
		pictures = append(pictures, hues.Apply(art, worn.Hue&client.HueMask, tile.Flags.Has(client.FlagPartialHue)))
		area = area.Union(art.Bounds())
	}
	return overlay(area, pictures), nil
}

func overlay(area image.Rectangle, pictures []*client.Image) *client.Image {
	canvas := client.NewImage(area.Dx(), area.Dy())
	for _, picture := range pictures {
		canvas.Draw(picture, 0, 0)
	}
	return canvas
}
