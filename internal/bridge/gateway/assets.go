package gateway

import (
	"context"
	"maps"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/client/asset"
)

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

func getCliloc(_ context.Context, lib *asset.Library, in *clilocInput) (assetAnswer, error) {
	number := in.Number.value()
	arguments := strings.Join(in.Arguments, "\t")
	return jsonAnswer([]any{number, in.Language, arguments}, func() (Cliloc, error) {
		text, err := lib.ClilocText(in.Language, number, arguments)
		return Cliloc{number, text}, err
	}), nil
}

func listClilocs(_ context.Context, lib *asset.Library, in *clilocsInput) (assetAnswer, error) {
	return jsonAnswer([]string{in.Language, in.Numbers}, func() (Clilocs, error) { return clilocBatch(lib, in) }), nil
}

func clilocBatch(library *asset.Library, in *clilocsInput) (Clilocs, error) {
	table, err := library.Client.Clilocs(in.Language)
	if err != nil || in.Numbers == "" {
		return maps.Collect(table.All()), err
	}
	if strings.Count(in.Numbers, ",") >= maxClilocBatch {
		const format = "a batch has at most %d numbers; leave them out to get the whole table"
		return nil, errs.BadRequestf(format, maxClilocBatch)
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

func art(kind asset.Kind) assetHandler[ArtInput] {
	return func(_ context.Context, lib *asset.Library, in *ArtInput) (assetAnswer, error) {
		request := asset.NewRequest(kind, in.ID.value())
		request.Hue = in.Hue.value()
		return pictureAnswer(lib, request), nil
	}
}

func (s *assetServer) paperdoll(ctx context.Context, lib *asset.Library, in *paperdollInput) (assetAnswer, error) {
	character, err := s.character(ctx, &characterInput{ID: in.ID})
	outfit := outfitOf(character)
	return assetAnswer{outfit, func() ([]byte, error) {
		figure, err := lib.Paperdoll(outfit)
		if err != nil {
			return nil, err
		}
		return asset.EncodePNG(figure), nil
	}}, err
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

func (s *assetServer) bodyRequest(ctx context.Context, in *ArtInput) (asset.Request, error) {
	request, err := s.portrait(ctx, in.ID.value())
	request.Hue = in.Hue.value()
	return request, err
}

func (s *assetServer) actionRequest(ctx context.Context, in *ActionInput) (asset.Request, error) {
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

func (s *assetServer) creaturePicture(ctx context.Context, lib *asset.Library, in *creatureInput) (assetAnswer, error) {
	body, hue, err := s.source.CreatureLook(ctx, in.Name)
	if err != nil {
		return assetAnswer{}, err
	}
	request, err := s.portrait(ctx, body)
	request.Hue = hue
	if in.Hue != "" {
		request.Hue = in.Hue.value()
	}
	return pictureAnswer(lib, request), err
}

func (s *assetServer) body(ctx context.Context, lib *asset.Library, in *ArtInput) (assetAnswer, error) {
	request, err := s.bodyRequest(ctx, in)
	return jsonAnswer(request, func() (*asset.Record, error) { return lib.Record(request) }), err
}

func (s *assetServer) bodyPicture(ctx context.Context, lib *asset.Library, in *ArtInput) (assetAnswer, error) {
	request, err := s.bodyRequest(ctx, in)
	return pictureAnswer(lib, request), err
}

func (s *assetServer) animation(ctx context.Context, lib *asset.Library, in *ActionInput) (assetAnswer, error) {
	request, err := s.actionRequest(ctx, in)
	return jsonAnswer(request, func() (*asset.Animation, error) { return lib.Animation(request) }), err
}

func (s *assetServer) animationStrip(ctx context.Context, lib *asset.Library, in *ActionInput) (assetAnswer, error) {
	request, err := s.actionRequest(ctx, in)
	request.Strip = true
	return pictureAnswer(lib, request), err
}

func (s *assetServer) animationFrame(ctx context.Context, lib *asset.Library, in *frameInput) (assetAnswer, error) {
	request, err := s.actionRequest(ctx, &in.ActionInput)
	request.Frame = in.Frame
	return pictureAnswer(lib, request), err
}
