package dialect

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
)

// This file has the calls by which a script adds an element to a gump. Fields have the names of a draw call's JSON.

// The classes and members that code for a gump's buttons names.
const (
	GumpButtonType = "Server.Gumps.GumpButtonType"
	RelayInfo      = "Server.Gumps.RelayInfo"
	ButtonID       = "ButtonID"
	OnResponse     = "OnResponse"

	gumpEntry = "Server.Gumps.GumpEntry"
)

// IsGumpMachinery reports whether a class is Gump itself or one of its entries, which every gump goes through.
func IsGumpMachinery(t *symbols.Type) bool { return t.FullName() == Gump || Is(t, gumpEntry) }

// StubNewGumpEntry has the constructors of the entries that draw. Not every core writes one for their base class.
var StubNewGumpEntry = entryConstructors(
	"AlphaRegion", "Background", "Button", "Check", "Html", "HtmlLocalized", "Image", "ImageTileButton",
	"ImageTiled", "Item", "Label", "LabelCropped", "Radio", "SpriteImage", "TextEntry", "TextEntryLimited",
)

func entryConstructors(kinds ...string) (stub Stub) {
	for _, kind := range kinds {
		stub = append(stub, Gump+kind+"..ctor")
	}
	return stub
}

// entryParams has the names of the parameter that takes a field, in lower case, where that is not the field's own.
var entryParams = map[string]string{
	"w": "width w", "h": "height h", "cliloc": "number cliloc", "action": "type", "toPage": "param page",
	"normalId": "normalid inactiveid", "pressedId": "pressedid activeid", "checked": "initialstate",
	"text": "text initialtext textid initialtextid", "limit": "size limit", "itemX": "width", "itemY": "height",
}

// spriteParams are named the other way round than they are sent.
var spriteParams = map[string]string{"sourceX": "width", "sourceY": "height", "w": "sx", "h": "sy"}

// TakesField reports whether a parameter of an Add method, or of an entry's constructor, gives an element's field.
func TakesField(param, elementType, field string) bool {
	names, isRenamed := spriteParams[field]
	if !isRenamed || elementType != "sprite_image" {
		names, isRenamed = entryParams[field]
	}
	if !isRenamed {
		return strings.EqualFold(param, field)
	}
	return slices.Contains(strings.Fields(names), strings.ToLower(param))
}

// AddCall is a method of Gump that adds one kind of element.
type AddCall struct {
	Kind, Method string
	Fields       []string // in the order of the parameters
	Optional     string   // the field that a shorter overload leaves out
}

func addCall(kind, method, fields, optional string) AddCall {
	return AddCall{kind, method, strings.Fields(fields), optional}
}

const buttonFields = "x y normalId pressedId buttonId action toPage"

// AddCalls lists a call for each kind of element.
var AddCalls = []AddCall{
	addCall("background", "AddBackground", "x y w h gumpId", ""),
	addCall("image", "AddImage", "x y gumpId hue", "hue"),
	addCall("tiled_image", "AddImageTiled", "x y w h gumpId", ""),
	addCall("sprite_image", "AddSpriteImage", "x y gumpId sourceX sourceY w h", ""),
	addCall("item", "AddItem", "x y itemId hue", "hue"),
	addCall("alpha_region", "AddAlphaRegion", "x y w h", ""),
	addCall("label", "AddLabel", "x y hue text", ""),
	addCall("cropped_label", "AddLabelCropped", "x y w h hue text", ""),
	addCall("html", "AddHtml", "x y w h text background scrollbar", ""),
	addCall("localized_html", "AddHtmlLocalized", "x y w h cliloc color background scrollbar", "color"),
	addCall("button", "AddButton", buttonFields, ""),
	addCall("item_button", "AddImageTiledButton", buttonFields+" itemId hue itemX itemY", ""),
	addCall("checkbox", "AddCheck", "x y normalId pressedId checked switchId", ""),
	addCall("radio", "AddRadio", "x y normalId pressedId checked switchId", ""),
	addCall("text_entry", "AddTextEntry", "x y w h hue entryId text limit", "limit"),
	addCall("tooltip", "AddTooltip", "cliloc", ""),
	addCall("page", "AddPage", "page", ""),
}

// IsAttachment reports whether a method of this name adds to the element before it, as a tooltip does.
func IsAttachment(method string) bool { return method == "AddTooltip" || method == "AddItemProperty" }
