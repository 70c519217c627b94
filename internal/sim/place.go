package sim

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
)

// placeMember ends the key of the input that says where an item or creature is, such as this.place.
const placeMember = "place"

// place is somewhere to put an object x, as C# statements about it and the player m.
type place struct {
	name, statements string
	isForItemsOnly   bool
}

// onAFacet brings the player into the world, since nothing on the internal map can be seen or reached.
// A facet or a location that is set already stays.
const onAFacet = `var facet = m.Map == null || m.Map == Server.Map.Internal ? Server.Map.Felucca : m.Map;
	m.MoveToWorld(m.X == 0 && m.Y == 0 ? new Server.Point3D(1000, 1000, facet.GetAverageZ(1000, 1000)) : m.Location, facet);`

// places starts with the default. A client sees 24 tiles at most, so 30 is out of every range.
var places = []place{
	{name: "nowhere"},
	{name: "backpack", statements: onAFacet + "m.Backpack.DropItem(x);", isForItemsOnly: true},
	{name: "equipped", statements: onAFacet + "m.AddItem(x);", isForItemsOnly: true},
	{name: "bank", statements: onAFacet + "m.BankBox.DropItem(x);", isForItemsOnly: true},
	{name: "nearby", statements: onAFacet + "x.MoveToWorld(new Server.Point3D(m.X + 1, m.Y, m.Z), m.Map);"},
	{name: "far", statements: onAFacet + "x.MoveToWorld(new Server.Point3D(m.X + 30, m.Y, m.Z), m.Map);"},
}

// placesFor returns the core class of an object that can be placed, and the names of its places.
func (r *Run) placesFor(o *interp.Object) (class string, names []string) {
	if o == r.player.O {
		return "", nil
	}
	class = r.entityClass(o.Type.Symbol)
	for _, each := range places {
		if class == itemClass || class == mobileClass && !each.isForItemsOnly {
			names = append(names, each.name)
		}
	}
	return class, names
}

// applyPlace moves an object to the place that a key is set to.
func (r *Run) applyPlace(o *interp.Object, key string) {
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
	chosen := places[slices.IndexFunc(places, func(each place) bool { return each.name == name })]
	r.add(Input{Key: key, Type: placeMember, Value: name, Kind: EnumInput, Options: names, IsSet: true})
	r.moves = append(r.moves, func() {
		move := r.evaluate(nil, "(System.Action<"+class+", "+mobileClass+">)((x, m) => {"+chosen.statements+"})", nil)
		r.applyInput(key, func() { r.Invoke(move, interp.Ref(o), r.Player()) })
	})
	if r.hasArguments {
		r.placeAll()
	}
}

// placeAll makes the moves that have waited for all the arguments, since a later one may say where the player is.
func (r *Run) placeAll() {
	moves := r.moves
	r.moves, r.hasArguments = nil, true
	for _, move := range moves {
		move()
	}
}

// listPlace offers the place of a parameter, or of this, once any code asks where it is.
func (r *Run) listPlace(o *interp.Object, known *tracked, member string) {
	switch strings.TrimPrefix(strings.TrimPrefix(member, "m"), "_") {
	case "Parent", "Location", "Map":
	default:
		return
	}
	if r.quiet > 0 || depthOf(known.paths[0]) > 0 {
		return
	}
	if _, names := r.placesFor(o); names != nil {
		key := known.paths[0] + "." + placeMember
		r.noteRead(key)
		r.add(Input{Key: key, Type: placeMember, Value: names[0], Kind: EnumInput, Options: names})
	}
}
