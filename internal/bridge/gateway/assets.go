package gateway

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/client/asset"
)

func init() {
	addRoutes(func(g *Gateway) {
		source := &assetSource{Gateway: g}
		source.clilocRoutes()
		source.artRoutes()
		source.bodyRoutes()
	})
}

// maxClilocBatch is how many clilocs one request may name.
const maxClilocBatch = 1000

// Cliloc is one localized text.
type Cliloc struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// Clilocs is texts by number. A number that the client lacks is left out.
type Clilocs map[int]string

type clilocInput struct {
	Conditional
	Number    Number   `path:"number"`
	Language  string   `query:"language" default:"enu"`
	Arguments []string `query:"arg,explode" doc:"Fills the placeholders, in order"`
}

type clilocsInput struct {
	Conditional
	Numbers  string `query:"numbers" doc:"Divided by commas. Without it, the whole table is sent"`
	Language string `query:"language" default:"enu"`
}

func (s *assetSource) clilocRoutes() {
	assetRoute[Cliloc](s, "/v1/clilocs/{number}", "getCliloc", "One localized text",
		func(_ context.Context, library *asset.Library, in *clilocInput) (assetAnswer, error) {
			number, arguments := in.Number.value(), strings.Join(in.Arguments, "\t")
			return jsonAnswer([]any{number, in.Language, arguments}, func() (Cliloc, error) {
				text, err := library.ClilocText(in.Language, number, arguments)
				return Cliloc{number, text}, err
			}), nil
		})
	assetRoute[Clilocs](s, "/v1/clilocs", "listClilocs", "A batch of localized texts, or the whole table",
		func(_ context.Context, library *asset.Library, in *clilocsInput) (assetAnswer, error) {
			return jsonAnswer([]string{in.Language, in.Numbers}, func() (Clilocs, error) { return clilocBatch(library, in) }), nil
		})
}

func clilocBatch(library *asset.Library, in *clilocsInput) (Clilocs, error) {
	table, err := library.Client.Clilocs(in.Language)
	if err != nil || in.Numbers == "" {
		return maps.Collect(table.All()), err
	}
	if strings.Count(in.Numbers, ",") >= maxClilocBatch {
		return nil, errs.BadRequestf("a batch has at most %d numbers; leave them out to get the whole table", maxClilocBatch)
	}
	texts := Clilocs{}
	for field := range strings.SplitSeq(in.Numbers, ",") {
		number, err := asset.ParseNumber(strings.TrimSpace(field))
		if err != nil {
			return nil, err
		}
		if text, ok := table.Text(number); ok {
			texts[number] = text
		}
	}
	return texts, nil
}

// ArtInput names a picture and its hue.
type ArtInput struct {
	Conditional
	ID  Number `path:"id"`
	Hue Number `query:"hue" doc:"As scripts write it. With 0x8000 added, only greys change"`
}

type paperdollInput struct {
	Conditional
	ID string `path:"id" doc:"A serial, or a name"`
}

func (s *assetSource) artRoutes() {
	for folder, kind := range map[string]asset.Kind{"items": asset.Static, "land": asset.Land, "gumps": asset.Gump} {
		assetRoute[png](s, "/v1/art/"+folder+"/{id}", "getArt"+strings.ToUpper(folder[:1])+folder[1:], fmt.Sprintf("The picture of a %s id", kind),
			func(_ context.Context, library *asset.Library, in *ArtInput) (assetAnswer, error) {
				request := asset.NewRequest(kind, in.ID.value())
				request.Hue = in.Hue.value()
				return pictureAnswer(library, request), nil
			})
	}
	assetRoute[png](s, "/v1/characters/{id}/paperdoll", "getPaperdoll", "A character's figure with its equipment",
		func(ctx context.Context, library *asset.Library, in *paperdollInput) (assetAnswer, error) {
			character, err := s.character(ctx, in.ID)
			outfit := outfitOf(character)
			return assetAnswer{outfit, func() ([]byte, error) {
				figure, err := library.Paperdoll(outfit)
				if err != nil {
					return nil, err
				}
				return asset.EncodePNG(figure), nil
			}}, err
		})
}

func outfitOf(c protocol.Character) asset.Outfit {
	worn := map[asset.Layer]asset.Worn{asset.Hair: asset.Worn(c.Hair), asset.FacialHair: asset.Worn(c.FacialHair)}
	for _, item := range c.Equipment {
		worn[asset.Layer(item.Layer)] = asset.Worn{ItemID: item.ItemID, Hue: item.Hue}
	}
	return asset.Outfit{Body: c.Body, Hue: c.Hue, Female: c.Female, Worn: worn}
}

// ActionInput names one action of a body.
type ActionInput struct {
	ArtInput
	Action    int `path:"action" minimum:"0"`
	Direction int `query:"direction" minimum:"-1" maximum:"7" default:"-1" doc:"-1 is the direction of the body's picture"`
}

type frameInput struct {
	ActionInput
	Frame int `path:"frame" minimum:"0"`
}

func (s *assetSource) bodyRequest(ctx context.Context, in *ArtInput) (asset.Request, error) {
	request, err := s.portrait(ctx, in.ID.value())
	request.Hue = in.Hue.value()
	return request, err
}

func (s *assetSource) actionRequest(ctx context.Context, in *ActionInput) (asset.Request, error) {
	request, err := s.bodyRequest(ctx, &in.ArtInput)
	request.Action = in.Action
	if in.Direction != asset.Unset {
		request.Direction = in.Direction
	}
	return request, err
}

type creatureInput struct {
	Conditional
	Name string `path:"name" doc:"The class name, in any letter case"`
	Hue  Number `query:"hue" doc:"In place of the creature's own"`
}

func (s *assetSource) creaturePicture(ctx context.Context, library *asset.Library, in *creatureInput) (assetAnswer, error) {
	session, err := s.session(ctx)
	if err != nil {
		return assetAnswer{}, err
	}
	look, err := session.CreatureLook(session.Context(), in.Name) // the first boots the scripts, which must not be cut short
	if err != nil {
		return assetAnswer{}, err
	}
	request, err := s.portrait(ctx, look.Body)
	request.Hue = look.Hue
	if in.Hue != "" {
		request.Hue = in.Hue.value()
	}
	return pictureAnswer(library, request), err
}

func (s *assetSource) bodyRoutes() {
	assetRoute[png](s, "/v1/creatures/{name}/picture", "getCreaturePicture", "A creature, standing, in its own hue", s.creaturePicture)
	assetRoute[asset.Record](s, "/v1/bodies/{id}", "getBody", "A body's type and actions",
		func(ctx context.Context, library *asset.Library, in *ArtInput) (assetAnswer, error) {
			request, err := s.bodyRequest(ctx, in)
			return jsonAnswer(request, func() (*asset.Record, error) { return library.Record(request) }), err
		})
	assetRoute[png](s, "/v1/bodies/{id}/picture", "getBodyPicture", "A body, standing",
		func(ctx context.Context, library *asset.Library, in *ArtInput) (assetAnswer, error) {
			request, err := s.bodyRequest(ctx, in)
			return pictureAnswer(library, request), err
		})
	assetRoute[asset.Animation](s, "/v1/bodies/{id}/actions/{action}", "getAnimation", "The size and place of each frame of an action",
		func(ctx context.Context, library *asset.Library, in *ActionInput) (assetAnswer, error) {
			request, err := s.actionRequest(ctx, in)
			return jsonAnswer(request, func() (*asset.Animation, error) { return library.Animation(request) }), err
		})
	assetRoute[png](s, "/v1/bodies/{id}/actions/{action}/strip", "getAnimationStrip", "Every frame of an action, side by side in equal cells",
		func(ctx context.Context, library *asset.Library, in *ActionInput) (assetAnswer, error) {
			request, err := s.actionRequest(ctx, in)
			request.Strip = true
			return pictureAnswer(library, request), err
		})
	assetRoute[png](s, "/v1/bodies/{id}/actions/{action}/frames/{frame}", "getAnimationFrame", "One frame of an action",
		func(ctx context.Context, library *asset.Library, in *frameInput) (assetAnswer, error) {
			request, err := s.actionRequest(ctx, &in.ActionInput)
			request.Frame = in.Frame
			return pictureAnswer(library, request), err
		})
}
