package server

import (
	"context"
	"errors"
	"image"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
)

// SpriteRequest says how something in a playthrough looks.
type SpriteRequest struct {
	Kind     string     `json:"kind" enum:"item,mobile,paperdoll,gump,land"`
	Art      int        `json:"art" doc:"the item id, body, gump or land tile"`
	Hue      int        `json:"hue,omitempty"`
	Amount   int        `json:"amount,omitempty"`
	Facing   int        `json:"facing,omitempty" minimum:"0" maximum:"7"`
	IsFemale bool       `json:"isFemale,omitempty"`
	Worn     []WornItem `json:"worn,omitempty"`
}

// WornItem is an item on a mobile.
type WornItem struct {
	Layer int `json:"layer"`
	Art   int `json:"art"`
	Hue   int `json:"hue"`
}

// Sprite is a picture without its transparent margins.
type Sprite struct {
	PNG    []byte `json:"png,omitempty" doc:"absent when there is no client, or its art is missing or damaged"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Left   int    `json:"left" doc:"with top, the margins that were cut off"`
	Top    int    `json:"top"`
	FootX  int    `json:"footX" doc:"with footY, the pixel that lies on the middle of its tile"`
	FootY  int    `json:"footY"`
}

// drawSprite does not fail for missing art: the page then draws an outline.
func drawSprite(_ context.Context, session *workbench.Session, in *jsonBody[SpriteRequest]) (Sprite, error) {
	files, err := session.Client.Current()
	if files == nil {
		return Sprite{}, err
	}
	library, err := session.Assets.Library()
	if err != nil {
		return Sprite{}, err
	}
	sprite, err := in.Body.draw(library)
	switch {
	case errors.Is(err, client.ErrAbsent) || asset.IsDamaged(err):
		return Sprite{}, nil
	case err != nil || len(sprite.Pix) == 0:
		return Sprite{}, err
	}
	return Sprite{
		PNG: asset.EncodePNG(sprite.Image), Width: sprite.Width, Height: sprite.Height,
		Left: sprite.Offset.X, Top: sprite.Offset.Y, FootX: sprite.Foot.X, FootY: sprite.Foot.Y,
	}, nil
}

func (r *SpriteRequest) draw(library *asset.Library) (asset.Sprite, error) {
	var picture *client.Image
	var err error
	switch r.Kind {
	case "item":
		return library.ItemSprite(r.Art, r.Hue, r.Amount)
	case "mobile":
		return library.MobileSprite(r.outfit(), client.Facing(r.Facing))
	case "paperdoll":
		picture, err = library.Paperdoll(r.outfit())
	default:
		picture, err = library.Picture(asset.NewRequest(asset.Kind(r.Kind), r.Art))
	}
	if err != nil {
		return asset.Sprite{}, err
	}
	return asset.Trim(picture, image.Point{}), nil
}

func (r *SpriteRequest) outfit() asset.Outfit {
	outfit := asset.Outfit{Body: r.Art, Hue: r.Hue, Female: r.IsFemale, Worn: map[asset.Layer]asset.Worn{}}
	for _, item := range r.Worn {
		outfit.Worn[asset.Layer(item.Layer)] = asset.Worn{ItemID: item.Art, Hue: item.Hue}
	}
	return outfit
}
