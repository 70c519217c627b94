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

	Amendments []gump.Amendment `json:"amendments,omitempty" doc:"values to try in place of the layout's"`
	Hidden     []int            `json:"hidden,omitempty" doc:"elements to leave out; the picture keeps its size"`
}

// GumpPicture is one page of a gump, and where its elements lie.
type GumpPicture struct {
	Left      int             `json:"left" doc:"from the gump's origin"`
	Top       int             `json:"top"`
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
	layout := gump.Layout{Commands: request.Commands, Strings: request.Strings}
	drawing := renderer.Resolve(layout, request.Amendments...)
	drawing.Hide(request.Hidden)
	picture := renderer.Draw(drawing, render.State{
		Page: request.Page, Checked: request.Checked, Texts: request.Texts,
		Scroll: request.Scroll, Pressed: request.Pressed, Focus: request.Focus,
	})
	var png bytes.Buffer
	err = picture.WritePNG(&png)
	regions := renderer.Regions(drawing, request.Page)
	return GumpPicture{drawing.Left, drawing.Top, png.Bytes(), regions, picture.CutBy != ""}, err
}
