package client

import (
	"fmt"
	"strings"
)

// TileFlags are the properties of a land tile or an item.
type TileFlags uint64

// The flags, lowest bit first.
const (
	FlagBackground TileFlags = 1 << iota
	FlagWeapon
	FlagTransparent
	FlagTranslucent
	FlagWall
	FlagDamaging
	FlagImpassable
	FlagWet
	_
	FlagSurface
	FlagBridge
	FlagGeneric
	FlagWindow
	FlagNoShoot
	FlagArticleA
	FlagArticleAn
	FlagInternal
	FlagFoliage
	FlagPartialHue
	FlagNoHouse
	FlagMap
	FlagContainer
	FlagWearable
	FlagLightSource
	FlagAnimation
	FlagNoDiagonal
	_
	FlagArmor
	FlagRoof
	FlagDoor
	FlagStairBack
	FlagStairRight
)

var flagNames = [64]string{
	"Background", "Weapon", "Transparent", "Translucent", "Wall", "Damaging", "Impassable", "Wet",
	"", "Surface", "Bridge", "Generic", "Window", "NoShoot", "ArticleA", "ArticleAn",
	"Internal", "Foliage", "PartialHue", "NoHouse", "Map", "Container", "Wearable", "LightSource",
	"Animation", "NoDiagonal", "", "Armor", "Roof", "Door", "StairBack", "StairRight",
	"AlphaBlend", "UseNewArt", "ArtUsed", "", "NoShadow", "PixelBleed", "PlayAnimOnce", "",
	"MultiMovable",
}

// Has reports whether every bit of flag is set.
func (f TileFlags) Has(flag TileFlags) bool { return f&flag == flag }

// Names returns the names of the set bits, lowest first. A bit without a name is called like "Bit8".
func (f TileFlags) Names() []string {
	names := []string{}
	for bit, name := range flagNames {
		if f>>bit&1 == 0 {
			continue
		}
		if name == "" {
			name = fmt.Sprintf("Bit%d", bit)
		}
		names = append(names, name)
	}
	return names
}

// FlagNames returns the name of every known flag, lowest bit first.
func FlagNames() []string {
	var names []string
	for _, name := range flagNames {
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

// ParseFlag finds a flag by a name that Names gives, in any letter case.
func ParseFlag(name string) (TileFlags, bool) {
	for bit := range flagNames {
		if flag := TileFlags(1) << bit; strings.EqualFold(flag.Names()[0], name) {
			return flag, true
		}
	}
	return 0, false
}
