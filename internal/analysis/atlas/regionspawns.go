package atlas

import (
	"cmp"
	"regexp"
	"slices"
)

// The server's delays for a region's spawn that states none, in seconds.
const (
	defaultRegionMinDelay = 2 * 60
	defaultRegionMaxDelay = 5 * 60
)

// spawnDefinition is what an element of <spawning> or <spawnGroup> makes: a type, or any type of a group.
type spawnDefinition struct {
	creature, group string
}

// regionSpawn is an entry of a region's <spawning>. Its point has no entries until the groups are known.
type regionSpawn struct {
	spawnDefinition
	point   SpawnPoint
	hasHome bool
}

// spawnGroup is a <spawnGroup> of SpawnDefinitions.xml.
type spawnGroup struct {
	name    string
	members []spawnDefinition
	uses    []TypeUse // they matter only if a region spawns the group
}

// readDefinition reads the attributes of the current element, and does not consume it.
func (r *Records) readDefinition(x *xmlReader) (d spawnDefinition, ok bool) {
	switch {
	case x.is("object") && x.attr("type") != "":
		d.creature = x.attr("type")
		r.Uses = append(r.Uses, TypeUse{Location: x.location(), Name: d.creature, Loader: RegionSpawner})
	case x.is("group") && x.attr("name") != "":
		d.group = x.attr("name")
	case x.is("treasureChest"):
		d.creature = "BaseTreasureChest"
	default:
		const allowed = "an <object> with a type, a <group> with a name, or a <treasureChest>"
		r.warn(x.location(), "left out <%s>: a spawn is %s", x.name(), allowed)
		return d, false
	}
	return d, true
}

// readSpawning consumes a region's <spawning>.
func (r *Records) readSpawning(x *xmlReader) (spawns []regionSpawn) {
	for x.child() {
		definition, isDefined := r.readDefinition(x)
		numbers, hasNumbers := intAttrs(x, "id", "amount")
		spawn := regionSpawn{spawnDefinition: definition, point: SpawnPoint{
			Location: x.location(), EntriesLine: x.location().Line, MaxCount: max(numbers[1], 0), Running: true,
			MinDelay: xmlDuration(x.attr("minSpawnTime"), defaultRegionMinDelay),
			MaxDelay: xmlDuration(x.attr("maxSpawnTime"), defaultRegionMaxDelay),
		}}
		for x.child() {
			if home, ok := intAttrs(x, "x", "y"); ok && x.is("home") {
				p := &spawn.point
				spawn.hasHome = true
				p.X, p.Y, p.Z = home[0], home[1], intOr(x.attr("z"), 0)
				p.Area = around(p.X, p.Y, max(intOr(x.attr("range"), 0), 0))
			}
			x.skip()
		}
		if isDefined && hasNumbers {
			spawns = append(spawns, spawn)
		} else if isDefined {
			r.warn(spawn.point.Location, "left out a region's spawn: it needs numbers for id and amount")
		}
	}
	return spawns
}

// addRegionSpawns positions a region's spawns. One with no home is shown at the centre of the largest rectangle.
func (r *Records) addRegionSpawns(region Region, spawns []regionSpawn) {
	if len(spawns) == 0 {
		return
	}
	if len(region.Areas) == 0 {
		r.warn(region.Location, "left out the spawns of the region %q: it has no <rect>", region.Name)
		return
	}
	largest := slices.MaxFunc(region.Areas, func(a, b Area) int { return cmp.Compare(a.size(), b.size()) })
	whole := largest
	for _, area := range region.Areas {
		whole = whole.union(area)
	}
	for _, spawn := range spawns {
		p := &spawn.point
		p.Name, p.Facet = region.Name, region.Facet
		if !spawn.hasHome {
			p.X, p.Y = largest.X+largest.Width/2, largest.Y+largest.Height/2
			p.Area = whole
		}
		r.regionSpawns = append(r.regionSpawns, spawn)
	}
}

var durationPattern = regexp.MustCompile(
	`^P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?$`)

// xmlDuration reads a duration such as PT1M30S, in seconds.
func xmlDuration(text string, fallback int) (total int) {
	parts := durationPattern.FindStringSubmatch(text)
	if parts == nil {
		return fallback
	}
	const day = 24 * 3600
	for i, unit := range []float64{365 * day, 30 * day, day, 3600, 60, 1} {
		total += seconds(parts[i+1], unit)
	}
	return total
}

// ParseSpawnGroups reads a SpawnDefinitions.xml, whose groups the regions' spawns may name.
func ParseSpawnGroups(file string, data []byte) (*Records, error) {
	out := &Records{}
	err := readXML(file, data, func(r *xmlReader) {
		r.each("spawnGroup", func() {
			group := spawnGroup{name: r.attr("name")}
			for r.child() {
				if member, ok := out.readDefinition(r); ok && intOr(r.attr("weight"), 1) > 0 {
					group.members = append(group.members, member)
				}
				r.skip()
			}
			group.uses, out.Uses = out.Uses, nil
			out.groups = append(out.groups, group)
		})
	})
	if err != nil {
		return nil, err
	}
	return out, nil
}

// maxGroupTypes bounds the types of one group, since groups that hold groups multiply.
const maxGroupTypes = 500

// groupTypes lists the types of each group. A group may include earlier groups. If two have the same name, the first
// wins.
func groupTypes(files []*Records) map[string][]string {
	types := map[string][]string{}
	for _, f := range files {
		for _, group := range f.groups {
			if _, isKnown := types[group.name]; isKnown {
				continue
			}
			var names []string
			for _, member := range group.members {
				names = append(names, member.types(types)...)
				if len(names) > maxGroupTypes {
					names = slices.Compact(slices.Sorted(slices.Values(names)))
					names = names[:min(len(names), maxGroupTypes)]
				}
			}
			types[group.name] = names
		}
	}
	return types
}

// groupUses lists the mentions of types in the groups that some region spawns.
func groupUses(files []*Records) (uses []TypeUse) {
	spawned := map[string]bool{}
	var groups []spawnGroup
	for _, f := range files {
		groups = append(groups, f.groups...)
		for _, spawn := range f.regionSpawns {
			spawned[spawn.group] = true
		}
	}
	for _, group := range slices.Backward(groups) { // a group holds only earlier ones
		if group.name == "" || !spawned[group.name] {
			continue
		}
		uses = append(uses, group.uses...)
		for _, member := range group.members {
			spawned[member.group] = true
		}
	}
	return uses
}

func (d spawnDefinition) types(groups map[string][]string) []string {
	if d.group != "" {
		return groups[d.group]
	}
	return []string{d.creature}
}

// regionPoints returns a file's region spawns as points. Any type of a group may fill the whole amount.
func (r *Records) regionPoints(groups map[string][]string) (points []SpawnPoint) {
	for _, spawn := range r.regionSpawns {
		var list entryList
		for _, name := range spawn.types(groups) {
			i := list.add(name, 0)
			list.entries[i].MaxCount = spawn.point.MaxCount
		}
		if len(list.entries) == 0 {
			const format = "left out a region's spawn: SpawnDefinitions.xml has no types in a group %q"
			r.warn(spawn.point.Location, format, spawn.group)
			continue
		}
		spawn.point.Entries = list.entries
		points = append(points, spawn.point)
	}
	return points
}
