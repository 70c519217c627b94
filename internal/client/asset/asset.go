// Package asset shows a client's contents to people: records, finished pictures, a searchable index,
// and an export as static files. The command line, the page and the gateway all go through it.
//
// Errors are those of package client, and errs.ErrBadInput for a question that makes no sense.
package asset

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/lru"
)

// decoderVersion must be raised whenever the same files would give a different picture, record or index. Raising it
// invalidates ETags, exports and indexes.
const decoderVersion = 3

// pngCacheBytes bounds the encoded pictures that a Library keeps.
const pngCacheBytes = 32 << 20

// invalidRequestf reports a malformed request, as opposed to an absent or damaged asset.
func invalidRequestf(format string, args ...any) error {
	return errs.BadInputf("invalid request: "+format, args...)
}

// errTooLarge matches the error for a picture that would exceed a limit. No real client has such a picture.
var errTooLarge = errors.New("over the limit")

// IsDamaged reports whether err blames the client's files: an entry is corrupt, or too large to be real.
func IsDamaged(err error) bool {
	return errors.As(err, new(*client.DamageError)) || errors.Is(err, errTooLarge)
}

// Kind is a family of assets with its own ids.
type Kind string

// The kinds.
const (
	Static  Kind = "static"
	Land    Kind = "land"
	Gump    Kind = "gump"
	Body    Kind = "body"
	Multi   Kind = "multi"
	Hue     Kind = "hue"
	Font    Kind = "font"
	Texture Kind = "texture"
	Sound   Kind = "sound"
	Cliloc  Kind = "cliloc"
)

// Kinds lists every kind, in the order in which a search shows them.
var Kinds = []Kind{Static, Body, Land, Gump, Multi, Hue, Font, Texture, Sound, Cliloc}

var artKinds = map[Kind]client.ArtKind{
	Static: client.StaticArt, Land: client.LandArt, Gump: client.GumpArt, Texture: client.TextureArt,
}

func (k Kind) check() error {
	if !slices.Contains(Kinds, k) {
		return invalidRequestf("%q is not a kind of asset; the kinds are %v", k, Kinds)
	}
	return nil
}

func absent(kind Kind, id int) error { return fmt.Errorf("%s %d is %w", kind, id, client.ErrAbsent) }

// ParseNumber reads an id or a hue, in decimal or as 0x hex.
func ParseNumber(text string) (int, error) {
	digits, base := text, 10
	if hex, ok := strings.CutPrefix(strings.ToLower(text), "0x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseUint(digits, base, 31)
	if err != nil {
		return 0, invalidRequestf("%q is not a decimal or 0x hex number", text)
	}
	return int(n), nil
}

// Library answers questions about one state of a client's files. It is safe for concurrent use.
type Library struct {
	Client *client.Client
	// Version changes with the client's files and with our decoders.
	Version string

	pngs      *lru.Cache[Request, []byte]
	equipment func() map[int]string
	indexing  sync.Mutex // so that requests which come together read the client once
}

// New returns the library of a client.
func New(c *client.Client) *Library {
	l := &Library{
		Client:  c,
		Version: fmt.Sprintf("%d-%s", decoderVersion, c.Fingerprint()),
		pngs:    lru.New[Request, []byte](pngCacheBytes),
	}
	l.equipment = sync.OnceValue(l.nameEquipment)
	return l
}

// LibraryCache keeps the Library of the most recent client, so that its caches last until the client is replaced. The
// zero value is ready to use.
type LibraryCache struct {
	mu      sync.Mutex
	library *Library
}

// Get returns the library of a client.
func (s *LibraryCache) Get(c *client.Client) *Library {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.library == nil || s.library.Client != c {
		s.library = New(c)
	}
	return s.library
}

// nameEquipment names each animation id after the first wearable item that uses it.
func (l *Library) nameEquipment() map[int]string {
	names := map[int]string{}
	if tiles, err := l.Client.TileData(); err == nil {
		for _, tile := range slices.Backward(tiles.Items) {
			if tile.Flags.Has(client.FlagWearable) && tile.Animation != 0 && tile.Name != "" {
				names[int(tile.Animation)] = tile.SingularName()
			}
		}
	}
	return names
}

// Name returns what the client calls an asset, or "". A gump has a name only if it shows equipment.
func (l *Library) Name(kind Kind, id int) string {
	tiles, _ := l.Client.TileData()
	switch kind {
	case Static:
		return tiles.Item(id).Name
	case Land:
		return tiles.Land(id).Name
	case Body:
		if mob, _ := l.Client.MobType(id); mob.Type == client.Equipment && l.Client.BodyName(id) == "" {
			return l.equipment()[id]
		}
		return l.Client.BodyName(id)
	case Gump:
		if name := l.equipment()[id-client.FemalePaperdollArt]; name != "" {
			return name + " (female paperdoll)"
		}
		if name := l.equipment()[id-client.MalePaperdollArt]; name != "" {
			return name + " (male paperdoll)"
		}
	case Hue:
		if hues, _ := l.Client.Hues(); hues.Record(id-1) != nil {
			return hues.Record(id - 1).Name
		}
	case Font:
		return fontName(id)
	case Sound:
		return l.Client.SoundName(id)
	}
	return ""
}
