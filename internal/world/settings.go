package world

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// The keys of the inputs that are no variable of the scripts'.
const (
	randomKey = "random"
	clockKey  = "clock"
	clientKey = "client"

	withClient, withoutClient = "folder", "none"
)

func (r *Run) setting(key string) (string, bool) {
	text, isSet := r.options.Set[key]
	r.used[key] = true
	if strings.TrimSpace(text) == standInText {
		return "", false
	}
	return strings.Trim(strings.TrimSpace(text), `"`), isSet
}

func (r *Run) readSettings() (err error) {
	r.dice, r.now = r.options.Dice, defaultTime
	if text, isSet := r.setting(randomKey); r.dice == nil {
		seed, seedErr := strconv.ParseInt(text, 10, 64)
		if hex, isHex := strings.CutPrefix(strings.ToLower(text), "0x"); isHex {
			seed, seedErr = strconv.ParseInt(hex, 16, 64)
		}
		switch {
		case !isSet:
			r.dice = Seeded(1)
		case text == "low" || text == "high":
			r.dice = Pinned(float64(interp.Bool(text == "high").N))
		case seedErr == nil:
			r.dice = Seeded(uint64(seed))
		default:
			return BadRequestf("random must be low, high or a whole number, not %q", text)
		}
	}
	text, isSet := r.setting(clockKey)
	if !isSet {
		return nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, "2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly} {
		if r.now, err = time.Parse(layout, text); err == nil {
			r.now = r.now.UTC()
			return nil
		}
	}
	return BadRequestf("clock must be a UTC time such as %s, not %q", defaultTime.Format(time.RFC3339), text)
}

func (r *Run) listSetting(key, typeName, fallback string) {
	r.noteRead(key)
	if !r.isListed[key] {
		text, isSet := r.setting(key)
		if !isSet {
			text = fallback
		}
		r.add(Input{Key: key, Type: typeName, Value: text, Kind: OtherInput, IsSet: isSet})
	}
}

func (r *Run) listClient() {
	r.noteRead(clientKey)
	if r.isListed[clientKey] {
		return
	}
	input := Input{Key: clientKey, Type: "tile data", Value: withoutClient, Kind: EnumInput, Options: []string{withoutClient}}
	if _, input.IsSet = r.setting(clientKey); r.world.config.Client != nil {
		if input.Options = append(input.Options, withClient); !r.variant.hidesClient {
			input.Value = withClient
		}
	}
	r.add(input)
}

// static names a static by its storage, so that a field and the property that returns it are one.
type static struct {
	holder   *symbols.Type
	slot     int
	computed *symbols.Member
}

func staticOf(read *interp.Read) static {
	if read.Holder == nil {
		return static{computed: read.Member}
	}
	return static{holder: read.Holder.Symbol, slot: read.Slot}
}

// pin is a static that a run has set. Every read gives its value, whatever is assigned to it.
type pin struct {
	key       string
	source    *interp.Func
	value     value
	isStarted bool
	isReady   bool
}

func (p *pin) get(m *machine, current value) value {
	if !p.isStarted {
		p.isStarted = true
		p.value, p.isReady = m.Call(p.source), true
	}
	if !p.isReady {
		return current // the value's own expression reads the static
	}
	return p.value
}

// pinStatics reads the keys that name statics. It returns the variant for those that start-up read.
func (r *Run) pinStatics() (variant, error) {
	wanted := variant{pins: map[static]*pin{}}
	if text, _ := r.setting(clientKey); text == withoutClient || text == "null" {
		if wanted.hidesClient = r.world.config.Client != nil; wanted.hidesClient {
			wanted.key = "no client;"
		}
	} else if text != "" && text != withClient {
		return wanted, BadRequestf("client must be %s or %s, not %q", withClient, withoutClient, text)
	}
	for _, key := range slices.Sorted(maps.Keys(r.options.Set)) {
		ref, isStatic := r.staticNamed(key)
		if !isStatic {
			continue
		}
		text := r.options.Set[key]
		if strings.TrimSpace(text) == standInText { // a static's stand-in is its value after boot
			r.used[key] = true
			continue
		}
		source, err := r.world.compileInput(r.scope(), text, ref.Result())
		if err != nil {
			return wanted, badValue(key, text, ref.Result(), err)
		}
		place := static{computed: ref.Member}
		if holder, slot := r.storage(r.Type(ref.In), ref.Name); holder != nil {
			place = static{holder: holder.Symbol, slot: slot}
		}
		if r.pins[place] = (&pin{key: key, source: source}); r.readAtBoot[place] || r.variant.pins[place] != nil {
			wanted.pins[place], r.used[key] = &pin{key: key, source: source}, true
			wanted.key += ref.FullName() + "=" + text + ";"
		}
	}
	return wanted, nil
}

// pinsGetter reports whether this run, unlike the others on its heap, sets a static that a getter computes.
func (r *Run) pinsGetter() bool {
	for place := range r.pins {
		if place.computed != nil && r.variant.pins[place] == nil {
			return true
		}
	}
	return false
}

func badValue(key, text string, t *symbols.Type, cause error) error {
	return BadRequestf("%s=%s is not a value of type %s: %v", key, text, t, cause)
}

// staticNamed finds the static field or property that a key such as Core.Expansion names.
func (r *Run) staticNamed(key string) (symbols.Ref, bool) {
	dot := strings.LastIndexByte(key, '.')
	if dot <= 0 {
		return symbols.Ref{}, false
	}
	className, name := key[:dot], key[dot+1:]
	classes := []*symbols.Type{r.Universe.Lookup(className)}
	if written, diagnostics := syntax.ParseType(className); len(diagnostics) == 0 {
		classes = append(classes, r.scope().Resolve(written))
	}
	if className[0] < 'a' {
		for _, each := range r.world.typeNames().short[strings.ToLower(className)] {
			classes = append(classes, each.class)
		}
	}
	for _, class := range classes {
		if class == nil || class.IsOpen {
			continue
		}
		ref, isFound := class.Inherited(name)
		if isFound && ref.Modifiers.Has(syntax.Static) && (ref.Kind == symbols.Field || ref.Kind == symbols.Property) {
			return ref, true
		}
	}
	return symbols.Ref{}, false
}

func (r *Run) readStatic(read *interp.Read, v value) value {
	owner := read.Member.Owner
	if owner.Name == "TileData" && owner.Origin != symbols.Scripts {
		r.listClient()
		return v
	}
	var key string
	if pinned := r.pins[staticOf(read)]; pinned != nil {
		key, v = pinned.key, pinned.get(r.machine, v)
		r.used[key] = true
	} else if !r.isWorthListing(read) {
		return v
	} else {
		key = owner.Name + "." + read.Member.Name
	}
	if r.quiet == 0 && !r.IsInitializing() {
		r.list(key, read.Type, v, "")
	}
	return v
}

// isWorthListing picks the statics that are settings: simple, changeable, and read by a script
// or by another static's getter.
func (r *Run) isWorthListing(read *interp.Read) bool {
	from, member := read.From, read.Member
	if r.quiet > 0 || r.options.IsBlind || from.Member == nil || member.Modifiers.Has(syntax.Readonly) && member.Owner.IsWithin(r.Class) {
		return false
	}
	isReadByGetter := from.Parent != nil && from.IsStatic() && member.Modifiers.Has(syntax.Public)
	isSetting := read.Holder != nil || from.Origin() == symbols.Scripts || isReadByGetter && member.Type().Kind == symbols.Enum
	return isSetting && (from.Origin() == symbols.Scripts || isReadByGetter) && member.Owner.Origin > symbols.Reference && isSimple(read.Type)
}
