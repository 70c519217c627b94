package gump

import (
	"encoding/json"
	"fmt"
	"image"

	"artificers-scrollwork/internal/base/src"
)

// Type says what a draw call draws.
type Type string

// The types of draw call.
const (
	Background  Type = "background"
	Image       Type = "image"
	TiledImage  Type = "tiled_image"
	SpriteImage Type = "sprite_image"
	Item        Type = "item"
	AlphaRegion Type = "alpha_region"
	Label       Type = "label"
	HTML        Type = "html"
	Button      Type = "button"
	Checkbox    Type = "checkbox"
	Radio       Type = "radio"
	TextEntry   Type = "text_entry"
)

// Action says what a button does.
type Action string

// The actions of a button.
const (
	TurnPage Action = "page"  // shows ToPage and sends nothing
	Reply    Action = "reply" // sends ButtonID and closes the gump
)

// DrawCall is one element of a gump. Its JSON has the fields that apply to its command, also when they are zero.
type DrawCall struct {
	Type         Type `json:"type" enum:"background,image,tiled_image,sprite_image,item,alpha_region,label,html,button,checkbox,radio,text_entry"`
	Page         int  `json:"page"`
	X            int  `json:"x"`
	Y            int  `json:"y"`
	src.Location      // of the script's call
	Command      int  `json:"command"` // an index into the layout's commands

	W       int `json:"w,omitempty"`
	H       int `json:"h,omitempty"`
	GumpID  int `json:"gumpId,omitempty"`
	ItemID  int `json:"itemId,omitempty"`
	Hue     int `json:"hue,omitempty"` // as the script gave it
	SourceX int `json:"sourceX,omitempty"`
	SourceY int `json:"sourceY,omitempty"`
	ItemX   int `json:"itemX,omitempty"` // where a button's item lies within it
	ItemY   int `json:"itemY,omitempty"`

	Text       string `json:"text,omitempty"`
	Cropped    bool   `json:"cropped,omitempty"`
	Cliloc     int    `json:"cliloc,omitempty"`
	Args       string `json:"args,omitempty"`
	Color      int    `json:"color,omitempty"`
	Background bool   `json:"background,omitempty"`
	Scrollbar  int    `json:"scrollbar,omitempty"` // 1 is a bar and 2 a flag

	NormalID  int    `json:"normalId,omitempty"`  // also the unchecked image
	PressedID int    `json:"pressedId,omitempty"` // also the checked image
	Action    Action `json:"action,omitempty" enum:"page,reply"`
	ButtonID  int    `json:"buttonId,omitempty"`
	ToPage    int    `json:"toPage,omitempty"`
	SwitchID  int    `json:"switchId,omitempty"`
	Checked   bool   `json:"checked,omitempty"`
	Group     int    `json:"group,omitempty"` // radios with one value exclude each other
	EntryID   int    `json:"entryId,omitempty"`
	Limit     int    `json:"limit,omitempty"`

	Tooltip      string `json:"tooltip,omitempty"`      // markup; one line for each tooltip command
	ItemProperty int    `json:"itemProperty,omitempty"` // the serial whose properties are the tooltip

	given fieldSet
}

// Rect is the rectangle that the command gave. It is empty for elements that take the size of their art or text.
func (c *DrawCall) Rect() image.Rectangle {
	return image.Rectangle{Min: image.Pt(c.X, c.Y), Max: image.Pt(c.X+max(c.W, 0), c.Y+max(c.H, 0))}
}

// HasItem reports whether the element shows item art.
func (c *DrawCall) HasItem() bool { return c.given.has(fieldItemID) }

// ShownOn reports whether the element is visible while page is the active one.
func (c *DrawCall) ShownOn(page int) bool { return c.Page == 0 || c.Page == page }

// MarshalJSON adds back the fields that apply but that omitempty drops, such as the reply of a close button.
func (c DrawCall) MarshalJSON() ([]byte, error) {
	type plain DrawCall
	out, err := json.Marshal(plain(c))
	if err != nil {
		return nil, err
	}
	out = out[:len(out)-1]
	for f, info := range fields {
		if info.name != "" && c.given.has(field(f)) {
			if zero := info.zero(&c); zero != "" {
				out = fmt.Appendf(out, `,%q:%s`, info.name, zero)
			}
		}
	}
	return append(out, '}'), nil
}
