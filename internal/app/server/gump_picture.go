package server

import (
	"bytes"
	"context"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
)

func init() { addRoutes(gumpPictureRoutes) }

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

func gumpPictureRoutes(s *Server) {
	route(s, "POST /api/gump/picture", "drawGump", "Draw one page of a layout",
		func(_ context.Context, session *workbench.Session, in *jsonBody[PictureRequest]) (GumpPicture, error) {
			files, err := session.Client()
			if err != nil {
				return GumpPicture{}, err
			}
			asked, renderer := in.Body, render.New(files)
			drawing := renderer.Resolve(gump.Layout{Commands: asked.Commands, Strings: asked.Strings})
			picture := renderer.Draw(drawing, render.State{
				Page: asked.Page, Checked: asked.Checked, Texts: asked.Texts,
				Scroll: asked.Scroll, Pressed: asked.Pressed, Focus: asked.Focus,
			})
			var png bytes.Buffer
			err = picture.WritePNG(&png)
			return GumpPicture{PNG: png.Bytes(), Regions: renderer.Regions(drawing, asked.Page), Truncated: picture.CutBy != ""}, err
		})
}
