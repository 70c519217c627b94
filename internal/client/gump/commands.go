package gump

// field is an argument of a layout command.
type field uint8

const (
	fieldX field = iota
	fieldY
	fieldW
	fieldH
	fieldGumpID
	fieldItemID
	fieldHue
	fieldSourceX
	fieldSourceY
	fieldItemX
	fieldItemY
	fieldCliloc
	fieldColor
	fieldScrollbar
	fieldNormalID
	fieldPressedID
	fieldButtonID
	fieldToPage
	fieldSwitchID
	fieldGroup
	fieldEntryID
	fieldLimit
	fieldBackground
	fieldChecked
	fieldText
	fieldAction
	fieldArgs
)

type fieldSet uint32

func (s fieldSet) has(f field) bool { return s&(1<<f) != 0 }

func (s *fieldSet) add(f field) { *s |= 1 << f }

// fieldInfo locates a field in a DrawCall. name is set if the JSON must show the field even when it is zero.
type fieldInfo struct {
	name   string
	number func(*DrawCall) *int
	flag   func(*DrawCall) *bool
}

var fields = [...]fieldInfo{
	fieldX:          {number: func(c *DrawCall) *int { return &c.X }},
	fieldY:          {number: func(c *DrawCall) *int { return &c.Y }},
	fieldW:          {name: "w", number: func(c *DrawCall) *int { return &c.W }},
	fieldH:          {name: "h", number: func(c *DrawCall) *int { return &c.H }},
	fieldGumpID:     {name: "gumpId", number: func(c *DrawCall) *int { return &c.GumpID }},
	fieldItemID:     {name: "itemId", number: func(c *DrawCall) *int { return &c.ItemID }},
	fieldHue:        {name: "hue", number: func(c *DrawCall) *int { return &c.Hue }},
	fieldSourceX:    {name: "sourceX", number: func(c *DrawCall) *int { return &c.SourceX }},
	fieldSourceY:    {name: "sourceY", number: func(c *DrawCall) *int { return &c.SourceY }},
	fieldItemX:      {name: "itemX", number: func(c *DrawCall) *int { return &c.ItemX }},
	fieldItemY:      {name: "itemY", number: func(c *DrawCall) *int { return &c.ItemY }},
	fieldCliloc:     {name: "cliloc", number: func(c *DrawCall) *int { return &c.Cliloc }},
	fieldColor:      {name: "color", number: func(c *DrawCall) *int { return &c.Color }},
	fieldScrollbar:  {name: "scrollbar", number: func(c *DrawCall) *int { return &c.Scrollbar }},
	fieldNormalID:   {name: "normalId", number: func(c *DrawCall) *int { return &c.NormalID }},
	fieldPressedID:  {name: "pressedId", number: func(c *DrawCall) *int { return &c.PressedID }},
	fieldButtonID:   {name: "buttonId", number: func(c *DrawCall) *int { return &c.ButtonID }},
	fieldToPage:     {name: "toPage", number: func(c *DrawCall) *int { return &c.ToPage }},
	fieldSwitchID:   {name: "switchId", number: func(c *DrawCall) *int { return &c.SwitchID }},
	fieldGroup:      {name: "group", number: func(c *DrawCall) *int { return &c.Group }},
	fieldEntryID:    {name: "entryId", number: func(c *DrawCall) *int { return &c.EntryID }},
	fieldLimit:      {name: "limit", number: func(c *DrawCall) *int { return &c.Limit }},
	fieldBackground: {name: "background", flag: func(c *DrawCall) *bool { return &c.Background }},
	fieldChecked:    {name: "checked", flag: func(c *DrawCall) *bool { return &c.Checked }},
	fieldText:       {name: "text"},
	fieldAction:     {},
	fieldArgs:       {},
}

// zero returns the JSON of the field's value in c if that is its zero value, and otherwise "".
func (f fieldInfo) zero(c *DrawCall) string {
	switch {
	case f.number != nil && *f.number(c) == 0:
		return "0"
	case f.flag != nil && !*f.flag(c):
		return "false"
	case f.number == nil && f.flag == nil && c.Text == "":
		return `""`
	}
	return ""
}

// signature lists a drawing command's arguments after x and y. The last `optional` of them may be left out.
type signature struct {
	draws    Type
	args     []field
	optional int
}

var (
	imageSignature  = signature{Image, []field{fieldGumpID, fieldHue}, 1}
	spriteSignature = signature{SpriteImage, spriteArgs, 1}
	itemSignature   = signature{Item, []field{fieldItemID, fieldHue}, 1}
	switchArgs      = []field{fieldNormalID, fieldPressedID, fieldChecked, fieldSwitchID}
	spriteArgs      = []field{fieldGumpID, fieldSourceX, fieldSourceY, fieldW, fieldH, fieldHue}
	buttonArgs      = []field{
		fieldNormalID, fieldPressedID, fieldAction, fieldToPage, fieldButtonID,
		fieldItemID, fieldHue, fieldItemX, fieldItemY,
	}
	entryArgs     = []field{fieldW, fieldH, fieldHue, fieldEntryID, fieldText, fieldLimit}
	localizedArgs = []field{fieldW, fieldH, fieldCliloc, fieldBackground, fieldScrollbar, fieldColor}
	tokenArgs     = []field{fieldW, fieldH, fieldBackground, fieldScrollbar, fieldColor, fieldCliloc, fieldArgs}
)

var signatures = map[string]signature{
	"resizepic":        {Background, []field{fieldGumpID, fieldW, fieldH}, 0},
	"gumppic":          imageSignature,
	"gumppichued":      imageSignature,
	"gumppicphued":     imageSignature,
	"gumppictiled":     {TiledImage, []field{fieldW, fieldH, fieldGumpID}, 0},
	"picinpic":         spriteSignature,
	"picinpichued":     spriteSignature,
	"picinpicphued":    spriteSignature,
	"tilepic":          itemSignature,
	"tilepichue":       itemSignature,
	"tilepicasgumppic": imageSignature,
	"checkertrans":     {AlphaRegion, []field{fieldW, fieldH}, 0},
	"button":           {Button, buttonArgs[:5], 3},
	"buttontileart":    {Button, buttonArgs, 0},
	"checkbox":         {Checkbox, switchArgs, 0},
	"radio":            {Radio, switchArgs, 0},
	"text":             {Label, []field{fieldHue, fieldText}, 0},
	"croppedtext":      {Label, []field{fieldW, fieldH, fieldHue, fieldText}, 0},
	"textentry":        {TextEntry, entryArgs[:5], 0},
	"textentrylimited": {TextEntry, entryArgs, 0},
	"htmlgump":         {HTML, []field{fieldW, fieldH, fieldText, fieldBackground, fieldScrollbar}, 0},
	"xmfhtmlgump":      {HTML, localizedArgs[:5], 0},
	"xmfhtmlgumpcolor": {HTML, localizedArgs, 0},
	"xmfhtmltok":       {HTML, tokenArgs, 1},
}
