package server

import (
	"context"
	"errors"

	"github.com/danielgtaylor/huma/v2"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
)

// ClientSummary is what the asset browsers need to know of the client as a whole.
type ClientSummary struct {
	Version   string   `json:"version" doc:"changes with the client's files"`
	Languages []string `json:"languages"`
	FlagNames []string `json:"flagNames"`
	Hues      []string `json:"hues" doc:"a colour of each hue, from hue 1, as #RRGGBB"`
	ClientFormat
}

// ClientFormat is the choice between a client folder's MUL and UOP files.
type ClientFormat struct {
	Format client.Format `json:"format" enum:"auto,mul,uop" doc:"which files are read where there are both; auto is UOP only beside MainMisc.uop"`
}

type assetInput struct {
	Kind      string `path:"kind" enum:"static,land,gump,body,multi,hue,font,texture,sound,cliloc"`
	ID        int    `path:"id" minimum:"0"`
	Hue       int    `query:"hue" minimum:"0" maximum:"65535"`
	Fit       int    `query:"fit" minimum:"0" doc:"shrinks a picture with a longer side"`
	Action    int    `query:"action" minimum:"-1" default:"-1"`
	Direction int    `query:"direction" minimum:"-1" maximum:"7" default:"-1" doc:"0 looks at the viewer; each step turns clockwise"`
	Frame     int    `query:"frame" minimum:"0"`
	Strip     bool   `query:"strip" doc:"every frame side by side"`
	Levels    int    `query:"levels" minimum:"0" doc:"cuts a multi off this far above its lowest part"`
	Language  string `query:"language"`
	Text      string `query:"text" maxLength:"2000" doc:"a font's sample, or a cliloc's tab-separated arguments"`
}

func (in *assetInput) request() asset.Request {
	return asset.Request{
		Kind: asset.Kind(in.Kind), ID: in.ID, Hue: in.Hue, Fit: in.Fit, Action: in.Action, Direction: in.Direction,
		Frame: in.Frame, Strip: in.Strip, Levels: in.Levels, Language: in.Language, Text: in.Text,
	}
}

type assetSearchInput struct {
	Text     string       `query:"q" doc:"words of a name, or an id in decimal or 0x hex"`
	Kinds    []asset.Kind `query:"kind,explode"`
	Flags    []string     `query:"flag,explode"`
	Types    []string     `query:"type,explode" doc:"of bodies"`
	WithArt  bool         `query:"withArt"`
	Language string       `query:"language"`
	Limit    int          `query:"limit" minimum:"0" doc:"0 means all"`
}

func getClient(_ context.Context, session *workbench.Session, _ *struct{}) (ClientSummary, error) {
	library, err := session.Assets.Library()
	if err != nil {
		return ClientSummary{}, assetError(err)
	}
	return ClientSummary{
		Version:      library.Version,
		Languages:    library.Client.Languages(),
		FlagNames:    client.FlagNames(),
		Hues:         library.Swatches(),
		ClientFormat: ClientFormat{library.Client.Format()},
	}, nil
}

type clientFormatInput = jsonBody[ClientFormat]

func putClientFormat(ctx context.Context, session *workbench.Session, in *clientFormatInput) (ClientFormat, error) {
	return in.Body, session.Client.SetFormat(ctx, in.Body.Format)
}

func validateClient(_ context.Context, session *workbench.Session, _ *struct{}) ([]client.Check, error) {
	library, err := session.Assets.Library()
	if err != nil {
		return nil, assetError(err)
	}
	return library.Client.Validate(), nil
}

func searchAssets(ctx context.Context, session *workbench.Session, in *assetSearchInput) (asset.Matches, error) {
	if session.Client.Dir == "" || session.Client.Gone() != nil {
		return asset.Matches{Entries: []asset.Entry{}}, nil
	}
	matches, err := session.Assets.Search(ctx, asset.Query(*in))
	return matches, assetError(err)
}

func getAsset(ctx context.Context, session *workbench.Session, in *assetInput) (*asset.Record, error) {
	record, err := session.Assets.Record(ctx, in.request())
	return record, assetError(err)
}

func getAssetPicture(_ context.Context, session *workbench.Session, in *assetInput) ([]byte, error) {
	library, err := session.Assets.Library()
	if err != nil {
		return nil, assetError(err)
	}
	png, err := library.PNG(in.request())
	return png, assetError(err)
}

func getSound(_ context.Context, session *workbench.Session, in *struct {
	ID int `path:"id" minimum:"0"`
}) ([]byte, error) {
	library, err := session.Assets.Library()
	if err != nil {
		return nil, assetError(err)
	}
	wav, err := library.WAV(in.ID)
	return wav, assetError(err)
}

// assetError reports an absent entry as 404, and a damaged one as 422.
func assetError(err error) error {
	switch {
	case asset.IsDamaged(err):
		return huma.Error422UnprocessableEntity(err.Error())
	case errors.Is(err, client.ErrAbsent):
		return huma.Error404NotFound(err.Error())
	}
	return err
}
