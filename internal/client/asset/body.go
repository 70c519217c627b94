package asset

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"artificers-scrollwork/internal/client"
)

// The directions in which bodies are shown by default. Files hold directions 0 to 4; 5 to 7 mirror 3 to 1.
const (
	HeadOn       = 0
	ThreeQuarter = 1
	Directions   = 8
)

// Animation is one action of a body in one direction.
type Animation struct {
	Action    int `json:"action"`
	Direction int `json:"direction"`
	// Width and Height are those of a cell that holds every frame, in which the body stands on (GroundX, GroundY).
	Width   int         `json:"width"`
	Height  int         `json:"height"`
	GroundX int         `json:"groundX"`
	GroundY int         `json:"groundY"`
	Frames  []FrameArea `json:"frames"`

	pictures []client.Frame
}

// FrameArea is where a frame's own picture lies in its animation's cell. An empty frame has no width.
type FrameArea struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Animation decodes the action and direction that a request names. An unset action is the body's stand;
// an unset direction is head-on for people and three-quarter for the rest, or else the first that exists.
func (l *Library) Animation(r Request) (*Animation, error) { return l.animation(r, client.AllFrames) }

func (l *Library) animation(r Request, limit int) (*Animation, error) {
	if r.Direction < Unset || r.Direction >= Directions {
		return nil, invalidRequestf("direction %d is not from 0 to 7", r.Direction)
	}
	body, err := l.Client.Body(r.ID)
	if err != nil {
		return nil, err
	}
	a := &Animation{Action: r.Action}
	if r.Action == Unset {
		a.Action = body.StandAction()
	}
	directions := []int{r.Direction}
	if r.Direction == Unset {
		directions = []int{ThreeQuarter, HeadOn, 2, 3, 4}
		if body.Type == client.Human || body.Type == client.Equipment {
			slices.Sort(directions)
		}
	}
	for _, direction := range directions {
		a.Direction = direction
		facing := (client.FacingViewer + client.Facing(a.Direction)) % Directions
		a.pictures, err = l.Client.Frames(r.ID, a.Action, facing, limit)
		if !errors.Is(err, client.ErrAbsent) {
			break
		}
	}
	if errors.Is(err, client.ErrAbsent) {
		name := fmt.Sprintf("body %d, action %d, direction %d", r.ID, a.Action, directions[0])
		return nil, fmt.Errorf("%s is %w", name, client.ErrAbsent)
	}
	if err != nil {
		return nil, err
	}
	a.layOut()
	return a, nil
}

func (a *Animation) layOut() {
	var cell image.Rectangle
	for _, frame := range a.pictures {
		cell = cell.Union(frame.Placement())
	}
	a.Width, a.Height = cell.Dx(), cell.Dy()
	a.GroundX, a.GroundY = -cell.Min.X, -cell.Min.Y
	a.Frames = make([]FrameArea, len(a.pictures))
	for i, frame := range a.pictures {
		if at := frame.Placement().Sub(cell.Min); !at.Empty() {
			a.Frames[i] = FrameArea{at.Min.X, at.Min.Y, at.Dx(), at.Dy()}
		}
	}
}

func (l *Library) drawBody(r Request) (*client.Image, error) {
	limit := min(r.Frame, client.AllFrames) + 1
	if r.Strip {
		limit = client.AllFrames
	}
	a, err := l.animation(r, limit)
	switch {
	case err != nil:
		return nil, err
	case r.Strip && a.Width > 0:
		return a.strip(r.ID)
	case r.Strip || r.Frame < 0 || r.Frame >= len(a.Frames) || a.Frames[r.Frame].Width == 0:
		name := fmt.Sprintf("frame %d of body %d, action %d, direction %d", r.Frame, r.ID, a.Action, a.Direction)
		return nil, fmt.Errorf("%s is %w", name, client.ErrAbsent)
	}
	return a.pictures[r.Frame].Image, nil
}

func (a *Animation) strip(body int) (*client.Image, error) {
	area := image.Rect(0, 0, a.Width*len(a.Frames), a.Height)
	strip, err := newCanvas(area, fmt.Sprintf("the frames of body %d", body))
	if err != nil {
		return nil, err
	}
	for i, at := range a.Frames {
		strip.Draw(a.pictures[i].Image, i*a.Width+at.X, at.Y)
	}
	return strip, nil
}
