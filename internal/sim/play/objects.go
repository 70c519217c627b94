package play

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

const (
	sightRange = 18
	reachRange = 3 // within which a client keeps a container open
	// maxListed bounds the objects of one container, or on the ground, and maxDepth the nesting of containers.
	maxListed = 1000
	maxDepth  = 16
)

// refText matches a name, a serial, or a class with the place of one of its objects.
var refText = regexp.MustCompile(`^(?:(` + identifier + `)(?:#(\d{1,6}))?|0[xX][0-9a-fA-F]{1,8})$`)

func (s *Stage) isMobile(o *interp.Object) bool { return o.Type.Is(s.thread.Type(s.mobile)) }

func (s *Stage) isEntity(v value) bool {
	return eval.IsObject(v) && v.O.Type != nil && (s.isMobile(v.O) || v.O.Type.Is(s.thread.Type(s.item)))
}

// read reads a member of an item or mobile, as the core declares it.
func (s *Stage) read(o *interp.Object, member string) value {
	if s.isMobile(o) {
		return eval.GetAs(s.thread, o, s.mobile, member)
	}
	return eval.GetAs(s.thread, o, s.item, member)
}

func (s *Stage) number(o *interp.Object, member string) int { return s.read(o, member).Int() }

func (s *Stage) serialOf(o *interp.Object) packet.Serial { return s.wire.SerialOf(interp.Ref(o)) }

func (s *Stage) pointOf(o *interp.Object) packet.Point {
	return packet.Point{X: s.number(o, "X"), Y: s.number(o, "Y"), Z: s.number(o, "Z")}
}

func (s *Stage) artOf(o *interp.Object) int {
	if s.isMobile(o) {
		return s.number(o, "Body")
	}
	return s.number(o, "ItemID")
}

// entity returns the item or mobile with a serial, or nil.
func (s *Stage) entity(serial packet.Serial) *interp.Object {
	if found := s.call(dialect.FindEntity, interp.Int(int32(serial))); s.isEntity(found) {
		return found.O
	}
	return nil
}

func (s *Stage) entities(list value) (found []*interp.Object) {
	for _, each := range eval.ListItems(s.thread, list) {
		if s.isEntity(each) {
			found = append(found, each.O)
		}
	}
	return found
}

// contents returns what a container holds, or what a mobile has on its layers.
func (s *Stage) contents(o *interp.Object) []*interp.Object { return s.entities(s.read(o, "Items")) }

// worn returns a mobile's dress, without its backpack, bank or a vendor's stock.
func (s *Stage) worn(mobile *interp.Object) []*interp.Object {
	return slices.DeleteFunc(s.contents(mobile), func(item *interp.Object) bool {
		layer := s.number(item, "Layer")
		return layer == dialect.BackpackLayer || layer >= dialect.FirstShopLayer
	})
}

// within returns what a container holds at any depth, the shallowest first.
func (s *Stage) within(container *interp.Object) (all []*interp.Object) {
	level := []*interp.Object{container}
	for depth := 0; depth < maxDepth && len(level) > 0; depth++ {
		start := len(all)
		for _, each := range level {
			all = append(all, s.contents(each)...)
		}
		level = all[start:]
	}
	return all
}

func (s *Stage) backpack() *interp.Object {
	if pack := s.read(s.me().mobile.O, "Backpack"); eval.IsObject(pack) {
		return pack.O
	}
	return nil
}

// carried returns all that the player has in the backpack or wears.
func (s *Stage) carried() (all []*interp.Object) {
	if pack := s.backpack(); pack != nil {
		all = s.within(pack)
	}
	return append(all, s.worn(s.me().mobile.O)...)
}

func (s *Stage) distanceTo(o *interp.Object) int {
	from, to := s.pointOf(s.me().mobile.O), s.pointOf(o)
	return max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y)
}

// nearby returns what the player sees on the ground, nearest first.
func (s *Stage) nearby() []*interp.Object {
	found := s.entities(s.call(dialect.FindNearby, s.me().mobile, interp.Int(sightRange)))
	distances := make(map[*interp.Object]int, len(found))
	for _, each := range found {
		distances[each] = s.distanceTo(each)
	}
	slices.SortStableFunc(found, func(a, b *interp.Object) int { return cmp.Compare(distances[a], distances[b]) })
	return found[:min(len(found), maxListed)]
}

// openContainers returns the backpack, and the containers that were opened and are still in reach.
func (s *Stage) openContainers() (open []*interp.Object) {
	if pack := s.backpack(); pack != nil {
		open = append(open, pack)
	}
	player := s.me().mobile.O
	for _, each := range s.me().opened {
		root := each
		if holder := s.read(each, "RootParent"); s.isEntity(holder) {
			root = holder.O
		}
		isNear := s.read(root, "Map") == s.read(player, "Map") && s.distanceTo(root) <= reachRange
		if isNear && !s.read(each, "Deleted").Bool() && !slices.Contains(open, each) {
			open = append(open, each)
		}
	}
	return open
}

// inSight lists each object that the player has or sees, in the order in which a class's objects are numbered.
func (s *Stage) inSight() []*interp.Object {
	all := s.carried()
	open := s.openContainers()
	for _, container := range open {
		all = append(all, s.contents(container)...)
	}
	nearby := s.nearby()
	all = slices.Concat(all, open, nearby)
	for _, each := range nearby {
		if s.isMobile(each) {
			all = append(all, s.worn(each)...)
		}
	}
	isListed := make(map[*interp.Object]bool, len(all))
	return slices.DeleteFunc(all, func(each *interp.Object) bool {
		wasListed := isListed[each]
		isListed[each] = true
		return wasListed
	})
}

// numbered tells apart the things that have one name: Gold, Gold#2, and so on.
func numbered(names []string) []string {
	counts := map[string]int{}
	return mapped(names, func(name string) string {
		counts[name]++
		if counts[name] == 1 {
			return name
		}
		return name + "#" + strconv.Itoa(counts[name])
	})
}

// indexOfRef finds one of the results of numbered, or returns -1. Case counts only to tell two apart.
func indexOfRef(refs []string, ref string) int {
	ref = strings.TrimSuffix(ref, "#1")
	if at := slices.Index(refs, ref); at >= 0 {
		return at
	}
	return slices.IndexFunc(refs, func(each string) bool { return strings.EqualFold(each, ref) })
}

func className(o *interp.Object) string { return o.Type.Symbol.Name }

// resolve returns the item or mobile that a step refers to: by a name, a serial, its class, or C# without spaces.
func (s *Stage) resolve(ref string) (*interp.Object, error) {
	v, isNamed := s.named(ref)
	switch {
	case isNamed:
	case !refText.MatchString(ref):
		if err := readExpression(&Action{}, &words{ref}); err != nil {
			return nil, err
		}
		var err error
		if v, err = s.evaluate(ref); err != nil {
			return nil, err
		}
	case ref[0] == '0':
		serial, _ := parseNumber(ref)
		v.O = s.entity(packet.Serial(serial))
	default:
		return s.resolveClass(ref)
	}
	switch {
	case v.IsNull():
		return nil, errors.New(shortened(ref) + " is null, or does not exist")
	case !s.isEntity(v):
		return nil, errors.New(shortened(ref) + " is neither an item nor a mobile")
	}
	return v.O, nil
}

func (s *Stage) resolveClass(ref string) (*interp.Object, error) {
	objects := s.inSight()
	refs := numbered(mapped(objects, className))
	if at := indexOfRef(refs, ref); at >= 0 {
		return objects[at], nil
	}
	hint := suggestion(ref, append(s.allNames(), refs...))
	if class, _, _ := strings.Cut(ref, "#"); dialect.IsEntity(s.classNamed(class)) {
		return nil, fmt.Errorf("the player has and sees no %s%s", ref, hint)
	}
	if hint == "" {
		hint = "; the names so far are " + strings.Join(s.allNames(), ", ")
	}
	return nil, fmt.Errorf("nothing is named %s%s", shortened(ref), hint)
}

// resolveMobile is resolve for a step that needs a mobile.
func (s *Stage) resolveMobile(ref string) (*interp.Object, error) {
	found, err := s.resolve(ref)
	if err == nil && !s.isMobile(found) {
		return nil, fmt.Errorf("%s is an item, and this step needs a mobile", ref)
	}
	return found, err
}
