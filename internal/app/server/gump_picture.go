package server

import (
	"bytes"
	"context"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
)

// PictureRequest is a layout, and what the player has done to it. Elements are named by their draw call's index.
// It carries the whole layout so that turning a page or typing runs no script.
type PictureRequest struct {
	Commands []string       `json:"commands"`
	Strings  []string       `json:"strings"`
	Page     int            `json:"page,omitempty"`
	Checked  map[int]bool   `json:"checked,omitempty"`
	Texts    map[int]string `json:"texts,omitempty"`
	Scroll   map[int]int    `json:"scroll,omitempty" doc:"pixels"`
	Pressed  *int           `json:"pressed,omitempty"`
	Focus    *int           `json:"focus,omitempty"`
}

// GumpPicture is one page of a gump, and where its elements lie.
type GumpPicture struct {
	PNG       []byte          `json:"png"`
	Regions   []render.Region `json:"regions"`
	Truncated bool            `json:"truncated" doc:"a limit cut something off"`
}

func drawGump(_ context.Context, session *workbench.Session, in *jsonBody[PictureRequest]) (GumpPicture, error) {
	files, err := session.Client.Current()
	if err != nil {
		return GumpPicture{}, err
	}
	request := in.Body
	renderer := render.New(files)
	drawing := renderer.Resolve(gump.Layout{Commands: request.Commands, Strings: request.Strings})
	picture := renderer.Draw(drawing, render.State{
		Page: request.Page, Checked: request.Checked, Texts: request.Texts,
		Scroll: request.Scroll, Pressed: request.Pressed, Focus: request.Focus,
	})
	var png bytes.Buffer
	err = picture.WritePNG(&png)
	regions := renderer.Regions(drawing, request.Page)
	return GumpPicture{PNG: png.Bytes(), Regions: regions, Truncated: picture.CutBy != ""}, err
}
