package inputs

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
)

// placeMember ends the key of the input that says where an item or creature is, such as this.place.
const placeMember = "place"

// placesFor returns the core class of an object that can be placed, and the names of its places.
func (r *Resolver) placesFor(o *interp.Object) (class string, names []string) {
	if o == r.player.O {
		return "", nil
	}
	class = r.entityClass(o.Type.Symbol)
	for _, each := range dialect.Places {
		if class == dialect.Item || class == dialect.Mobile && !each.IsForItemsOnly {
			names = append(names, each.Name)
		}
	}
	return class, names
}

// applyPlace moves an object to the place that a key is set to.
func (r *Resolver) applyPlace(o *interp.Object, key string) {
	class, names := r.placesFor(o)
	if class == "" {
		return
	}
	name, isSet := r.setting(key)
	if !isSet {
		return
	}
	name = strings.ToLower(name)
	if !slices.Contains(names, name) {
		r.reject(errs.BadInputf("%s must be one of %s, not %q", key, strings.Join(names, ", "), name))
	}
	isChosen := func(each dialect.Place) bool { return each.Name == name }
	chosen := dialect.Places[slices.IndexFunc(dialect.Places, isChosen)]
	r.add(Input{Key: key, Type: placeMember, Value: name, Kind: EnumInput, Options: names, IsSet: true})
	r.moves = append(r.moves, func() {
		move := r.config.Compiler.Eval(r.thread, chosen.MoveCode(class))
		r.applyInput(key, func() { r.thread.Invoke(move, interp.Ref(o), r.Player()) })
	})
	if r.hasArguments {
		r.placeAll()
	}
}

// placeAll makes the moves that have waited for all the arguments, since a later one may say where the player is.
func (r *Resolver) placeAll() {
	moves := r.moves
	r.moves, r.hasArguments = nil, true
	for _, move := range moves {
		move()
	}
}

// listPlace offers the place of a parameter, or of this, once any code asks where it is.
func (r *Resolver) listPlace(o *interp.Object, known *tracked, member string) {
	if !slices.Contains(dialect.PlaceMembers, strings.TrimPrefix(strings.TrimPrefix(member, "m"), "_")) {
		return
	}
	if r.muted > 0 || depthOf(known.paths[0]) > 0 {
		return
	}
	if _, names := r.placesFor(o); names != nil {
		key := known.paths[0] + "." + placeMember
		r.noteRead(key)
		r.add(Input{Key: key, Type: placeMember, Value: names[0], Kind: EnumInput, Options: names})
	}
}
