package inputs

import (
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
)

// tracked is an object that was reached from a parameter.
type tracked struct {
	paths     []string         // the first is the one that is listed
	overrides map[string]value // computed members that were set, and that no assignment could make read so
	unfilled  []bool           // by slot: fields that no constructor set, and that nothing has read
}

func depthOf(key string) int { return strings.Count(key, ".") + strings.Count(key, "[") }

// track makes the members of an object inputs under a key, and assigns those that are set.
func (r *Resolver) track(key string, of *interp.Type, v value) {
	if of.IsValue() || !eval.IsObject(v) {
		return
	}
	if class := v.O.Type.Symbol; class.Kind != symbols.Class || class.Origin == symbols.Library {
		return
	}
	known := r.trackedOf(v.O)
	isOptional := len(known.paths) > 0 || depthOf(key) >= maxPathDepth
	if slices.Contains(known.paths, key) || isOptional && !r.setsWithin(key) {
		return
	}
	known.paths = append(known.paths, key)
	r.thread.Watch(v.O)
	if !r.setsWithin(key) {
		return
	}
	defer r.mute()()
	for _, each := range slices.Sorted(maps.Keys(r.config.Set)) {
		if rest, isWithin := strings.CutPrefix(each, key+"."); isWithin {
			name := rest[:strings.IndexAny(rest+".", ".[")]
			r.applyMember(v.O, known, key+"."+name, name, name == rest)
		}
	}
}

func (r *Resolver) trackedOf(o *interp.Object) *tracked {
	if r.tracked[o] == nil {
		r.tracked[o] = &tracked{overrides: map[string]value{}}
	}
	return r.tracked[o]
}

func (r *Resolver) setsWithin(key string) bool {
	for each := range r.config.Set {
		if len(each) > len(key) && strings.HasPrefix(each, key) && (each[len(key)] == '.' || each[len(key)] == '[') {
			return true
		}
	}
	return false
}

func (r *Resolver) readMember(o *interp.Object, read *interp.Read, v value) value {
	known := r.tracked[o]
	if known == nil || len(known.paths) == 0 {
		return v
	}
	name := read.Member.Name
	if read.Index != nil {
		name = "[" + formatValue(read.Index, read.At) + "]"
	}
	if override, isOverridden := known.overrides[name]; isOverridden {
		v = override
	}
	isUnfilled := read.Holder != nil && read.Slot < len(known.unfilled) && known.unfilled[read.Slot]
	isSubject := known.paths[0] == ThisKey || known.paths[0] == savedKey
	isScriptRead := read.From.Origin() == symbols.Scripts && (!read.IsOwn || isSubject)
	isInput := isScriptRead && r.muted == 0 && !r.thread.IsInitializing()
	r.listPlace(o, known, name)
	if !isUnfilled && !isInput {
		// The core may be the first to reach something that is set, as CheckSkill reaches from.Skills[Magery].
		if read.Index != nil && len(r.config.Set) > 0 {
			if key := r.memberKey(known, name); r.setsWithin(key) {
				r.track(key, read.Type, v)
			}
		}
		return v
	}
	key := r.memberKey(known, name)
	if isUnfilled {
		known.unfilled[read.Slot] = false
		if v == (value{}) {
			v = r.Input(key, read.Type)
			r.thread.Write(o)[read.Slot] = v
		}
	}
	if isInput {
		if read.Index == nil {
			r.list(key, read.Type, v, "")
			r.listLength(key, read.Type, v)
		}
		r.track(key, read.Type, v)
	}
	return v
}

// memberKey names a member under the path by which it was set, or else under its object's first.
func (r *Resolver) memberKey(known *tracked, name string) string {
	if name[0] != '[' {
		name = "." + name
	}
	for _, path := range known.paths[1:] {
		if _, isSet := r.config.Set[path+name]; isSet || r.setsWithin(path+name) {
			return path + name
		}
	}
	return known.paths[0] + name
}
