package asset

import (
	"errors"
	"fmt"
	"math"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
)

// Record is everything that the client says about one asset. Which fields are set depends on its kind.
type Record struct {
	Kind    Kind   `json:"kind" enum:"static,land,gump,body,multi,hue,font,texture,sound,cliloc"`
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Image   *Size  `json:"image" required:"false" doc:"null when there is no picture"`
	Note    string `json:"note,omitempty" doc:"why the picture or the tile data is absent"`
	Error   string `json:"error,omitempty" doc:"why the picture is damaged"`
	HueNote string `json:"hueNote,omitempty" doc:"why the hue that was asked for changes nothing"`
	CSharp  string `json:"csharp" doc:"a line of C# that uses it"`
	// ShownAs is set when a .def file gives this id the picture or sound of another.
	ShownAs *int `json:"shownAs,omitempty"`

	Flags     *uint64  `json:"flags,omitempty" doc:"of a tile or a body"`
	FlagNames []string `json:"flagNames,omitzero"`
	Texture   *int     `json:"texture,omitempty" doc:"of a land tile"`

	Weight         *int   `json:"weight,omitempty"`
	Quality        *int   `json:"quality,omitempty" doc:"the layer of a wearable"`
	Height         *int   `json:"height,omitempty"`
	Hue            *int   `json:"hue,omitempty" doc:"an item's tile data field, or the hue that Body.def gives a body"`
	Quantity       *int   `json:"quantity,omitempty"`
	Value          *int   `json:"value,omitempty"`
	StackingOffset *int   `json:"stackingOffset,omitempty"`
	Misc           *int   `json:"misc,omitempty"`
	Unknown2       *int   `json:"unknown2,omitempty"`
	Unknown3       *int   `json:"unknown3,omitempty"`
	AnimationID    *int   `json:"animationId,omitempty" doc:"the body that shows an item when it is worn"`
	Cliloc         *int   `json:"cliloc,omitempty" doc:"the text that names an item"`
	Label          string `json:"label,omitempty" doc:"that text"`

	Type        client.BodyType `json:"type,omitempty"`
	File        string          `json:"file,omitempty" doc:"where a body's frames are"`
	Actions     []int           `json:"actions,omitzero"`
	ActionNames []string        `json:"actionNames,omitzero" doc:"one for each of actions"`
	Animation   *Animation      `json:"animation,omitempty"`

	Parts  []Part  `json:"parts,omitzero"`
	Extent *Extent `json:"extent,omitempty"`

	Colors []int `json:"colors,omitzero" doc:"a hue's 32 stored 5-5-5 values"`

	Seconds *float64 `json:"seconds,omitempty" doc:"how long a sound plays"`

	Text *string `json:"text,omitempty" doc:"of a cliloc"`
}

// Size is that of a picture, in pixels.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Part is one item of a multi.
type Part struct {
	ItemID  int  `json:"itemId"`
	X       int  `json:"x"`
	Y       int  `json:"y"`
	Z       int  `json:"z"`
	Visible bool `json:"visible"`
}

// Record describes an asset. Every id that a tile or gump can have has a record, with or without a
// picture. A picture that is absent or damaged is explained in the record, and is no error.
func (l *Library) Record(r Request) (*Record, error) {
	if r.Hue < 0 || r.Hue > math.MaxUint16 {
		return nil, invalidRequestf("hue %d is not from 0 to 65535 (0xFFFF)", r.Hue)
	}
	record := &Record{Kind: r.Kind, ID: r.ID, Name: l.Name(r.Kind, r.ID), HueNote: l.hueNote(r), CSharp: cSharp(r)}
	if err := l.describe(record, r); err != nil {
		return nil, err
	}
	picture, err := l.Picture(r)
	switch {
	case err == nil:
		record.Image = &Size{picture.Width, picture.Height}
	case errors.Is(err, errs.ErrBadInput):
		return nil, err
	case r.Kind == Cliloc: // the text is useful even without a font to draw it in
	case errors.Is(err, client.ErrAbsent):
		record.Note = err.Error()
	default:
		record.Error = err.Error()
	}
	return record, nil
}

func (l *Library) hueNote(r Request) string {
	number := r.Hue & client.HueMask
	if r.Kind == Hue || number == 0 {
		return ""
	}
	hues, err := l.Client.Hues()
	switch {
	case err != nil:
		return fmt.Sprintf("hue %d changes nothing: %v", number, err)
	case hues.Get(number) == nil:
		return fmt.Sprintf("hue %d changes nothing: this client's last hue is %d", number, hues.Len())
	}
	return ""
}

func (l *Library) describe(record *Record, r Request) error {
	if art, ok := artKinds[r.Kind]; ok {
		if r.ID < 0 || r.ID >= art.Count() {
			return fmt.Errorf("%w: the last %s id is %d", absent(r.Kind, r.ID), r.Kind, art.Count()-1)
		}
		if source, _ := l.Client.ArtSource(art, r.ID); source != r.ID {
			record.ShownAs = &source
		}
	}
	var err error
	switch r.Kind {
	case Static, Land:
		l.describeTile(record)
	case Body:
		err = l.describeBody(record, r)
	case Multi:
		err = l.describeMulti(record)
	case Hue:
		err = l.describeHue(record)
	case Sound:
		err = l.describeSound(record)
	case Font:
		_, err = l.typeface(r.ID)
	case Cliloc:
		record.Text = new(string)
		*record.Text, err = l.ClilocText(r.Language, r.ID, r.Text)
	default:
		err = r.Kind.check()
	}
	return err
}

func field[T uint8 | uint16](value T) *int { return new(int(value)) }

func (l *Library) describeTile(record *Record) {
	tiles, err := l.Client.TileData()
	if err != nil {
		record.Note = err.Error()
	}
	if record.Kind == Land {
		tile := tiles.Land(record.ID)
		record.Flags, record.FlagNames = new(uint64(tile.Flags)), tile.Flags.Names()
		record.Texture = field(tile.Texture)
		return
	}
	tile := tiles.Item(record.ID)
	record.Flags, record.FlagNames = new(uint64(tile.Flags)), tile.Flags.Names()
	record.Weight, record.Quality, record.Height = field(tile.Weight), field(tile.Quality), field(tile.Height)
	record.Hue, record.Quantity, record.Value = field(tile.Hue), field(tile.Quantity), field(tile.Value)
	record.StackingOffset, record.AnimationID = field(tile.StackingOffset), field(tile.Animation)
	record.Misc, record.Unknown2, record.Unknown3 = field(tile.Misc), field(tile.Unknown2), field(tile.Unknown3)
	record.Cliloc = new(client.ItemCliloc(record.ID))
	record.Label, _ = l.ClilocText("", *record.Cliloc, "") // many items have none
}

func (l *Library) describeBody(record *Record, r Request) error {
	mob, declared := l.Client.MobType(r.ID)
	record.Actions, record.ActionNames = []int{}, []string{}
	body, err := l.Client.Body(r.ID)
	if err != nil && !declared {
		return err
	}
	if !declared {
		mob = client.MobType{Type: body.Type, Flags: body.Flags}
	}
	record.Type, record.Flags = mob.Type, new(uint64(mob.Flags))
	if body == nil {
		return nil // the picture fails for the same reason, which the record then gives
	}
	record.File, record.Actions, record.Hue = body.File, body.Actions, new(body.Hue)
	if body.ShownAs != body.ID {
		record.ShownAs = new(body.ShownAs)
	}
	for _, action := range body.Actions {
		record.ActionNames = append(record.ActionNames, body.ActionName(action))
	}
	record.Animation, err = l.Animation(r)
	if err != nil && !errors.Is(err, client.ErrAbsent) {
		record.Error = err.Error()
	}
	return nil
}

func (l *Library) describeMulti(record *Record) error {
	parts, err := l.Client.Multi(record.ID)
	record.Parts = make([]Part, len(parts))
	record.Extent = new(extentOf(parts))
	for i, p := range parts {
		record.Parts[i] = Part{p.Item, p.X, p.Y, p.Z, p.Visible}
	}
	return err
}

func (l *Library) describeHue(record *Record) error {
	hue, err := l.hue(record.ID)
	if err != nil {
		return err
	}
	record.Name = hue.Name
	for _, colour := range hue.Colors {
		record.Colors = append(record.Colors, int(colour))
	}
	return nil
}

// cSharp returns the line that a script would use an asset with, in the hue that was asked for.
func cSharp(r Request) string {
	const (
		sendASCII = `from.Send(new AsciiMessage(Serial.MinusOne, -1, MessageType.Regular, 0x3B2, %d, ` +
			`"System", "Text"));`
		sendUnicode = `from.Send(new UnicodeMessage(Serial.MinusOne, -1, MessageType.Regular, 0x3B2, %d, ` +
			`"ENU", "System", "Text"));`
	)
	switch {
	case r.Kind == Static && r.Hue != 0:
		return fmt.Sprintf("AddItem(0, 0, 0x%X, 0x%X);", r.ID, r.Hue)
	case r.Kind == Static:
		return fmt.Sprintf("AddItem(0, 0, 0x%X);", r.ID)
	case r.Kind == Gump && r.Hue != 0: // AddImage counts hues from 0
		return fmt.Sprintf("AddImage(0, 0, 0x%X, 0x%X);", r.ID, r.Hue-1)
	case r.Kind == Gump:
		return fmt.Sprintf("AddImage(0, 0, 0x%X);", r.ID)
	case r.Kind == Body && r.Hue != 0:
		return fmt.Sprintf("Body = 0x%X; Hue = 0x%X;", r.ID, r.Hue)
	case r.Kind == Font && r.ID >= FirstASCIIFont:
		return fmt.Sprintf(sendASCII, r.ID-FirstASCIIFont)
	case r.Kind == Font:
		return fmt.Sprintf(sendUnicode, r.ID)
	case r.Kind == Texture:
		return fmt.Sprintf("0x%X", r.ID) // scripts have no use for one
	}
	return fmt.Sprintf(map[Kind]string{
		Body:   "Body = 0x%X;",
		Land:   "TileData.LandTable[0x%X]",
		Multi:  "MultiData.GetComponents(0x%X)",
		Sound:  "from.PlaySound(0x%X);",
		Hue:    "Hue = 0x%X;",
		Cliloc: "AddHtmlLocalized(0, 0, 200, 20, %d, false, false);",
	}[r.Kind], r.ID)
}
