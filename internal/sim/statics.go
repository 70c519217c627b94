package sim

import (
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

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

// pin is a static that a run has set. During the boot every read gives its value, whatever start-up assigns.
// The run then stores it, so that a script which changes the static sees its own change.
type pin struct {
	key       string
	source    *interp.Func
	value     value
	isStarted bool
	isReady   bool
	isStored  bool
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
		wanted.hidesClient = r.world.config.Client != nil
		if wanted.hidesClient {
			wanted.key = "no client;"
		}
	} else if text != "" && text != withClient {
		return wanted, errs.BadInputf("client must be %s or %s, not %q", withClient, withoutClient, text)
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
		r.pins[place] = (&pin{key: key, source: source})
		if r.readAtBoot[place] || r.variant.pins[place] != nil {
			wanted.pins[place], r.used[key] = &pin{key: key, source: source}, true
			wanted.key += ref.FullName() + "=" + text + ";"
		}
	}
	return wanted, nil
}

// storeStatics assigns the statics that are set, before the run's first script.
func (r *Run) storeStatics() {
	places := slices.SortedFunc(maps.Keys(r.pins), func(a, b static) int { return strings.Compare(r.pins[a].key, r.pins[b].key) })
	for _, place := range places {
		pinned := r.pins[place]
		if place.holder == nil {
			r.warnOfGetter(pinned.key, place.computed)
			continue
		}
		statics := r.Statics(r.Type(place.holder))
		r.applyInput(pinned.key, func() {
			v := pinned.get(r.machine, statics.Fields[place.slot])
			r.Write(statics)[place.slot] = v
		})
		pinned.isStored = true
	}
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
	return errs.BadInputf("%s=%s is not a value of type %s: %v", key, text, t, cause)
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
		key = pinned.key
		r.used[key] = true
		if !pinned.isStored {
			v = pinned.get(r.machine, v)
		}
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
	if r.quiet > 0 || r.options.SkipStatics || from.Member == nil || member.Modifiers.Has(syntax.Readonly) && member.Owner.IsWithin(r.Class) {
		return false
	}
	isReadByGetter := from.Parent != nil && from.IsStatic() && member.Modifiers.Has(syntax.Public)
	isSetting := read.Holder != nil || from.Origin() == symbols.Scripts || isReadByGetter && member.Type().Kind == symbols.Enum
	return isSetting && (from.Origin() == symbols.Scripts || isReadByGetter) && member.Owner.Origin > symbols.Reference && isSimple(read.Type)
}
