package atlas

import (
	"cmp"
	"slices"
)

// defaultPriority is the server's, for a top-level region that states none.
const defaultPriority = 50

// ParseRegions reads a Regions.xml. Parents come before their children. A region is left out if neither it nor an
// ancestor has a name.
func ParseRegions(file string, data []byte) (*Records, error) {
	out := &Records{}
	err := readXML(file, data, func(r *xmlReader) {
		r.each("Facet", func() {
			facet := Region{Facet: r.attr("name"), Priority: defaultPriority}
			if facet.Facet == "" {
				out.warn(r.location(), "left out a <Facet> with no name")
				r.skip()
				return
			}
			out.Facets = append(out.Facets, facet.Facet)
			for r.child() {
				r.each("region", func() { out.readRegion(r, facet) })
			}
		})
	})
	if err != nil {
		return nil, err
	}
	out.Regions = slices.DeleteFunc(out.Regions, func(r Region) bool { return r.Name == "" })
	return out, nil
}

func (r *Records) readRegion(x *xmlReader, parent Region) {
	name := x.attr("name")
	region := Region{
		Location: x.location(), Name: cmp.Or(name, parent.Name), Unnamed: name == "", Facet: parent.Facet,
		Type: x.attr("type"), Priority: intOr(x.attr("priority"), parent.Priority), Areas: []Area{},
	}
	slot := len(r.Regions)
	r.Regions = append(r.Regions, region)
	var spawns []regionSpawn
	hasSpawning := false // the server reads only the first
	for x.child() {
		if x.is("spawning") && !hasSpawning {
			spawns = r.readSpawning(x)
			hasSpawning = true
			continue
		}
		if x.is("region") {
			r.readRegion(x, region)
			continue
		}
		if x.is("rect") {
			if area, ok := readArea(x); ok {
				region.Areas = append(region.Areas, area)
			} else {
				const needs = "x, y, width and height, or x1, y1, x2 and y2"
				r.warn(x.location(), "left out a <rect> of %q: it needs %s", region.Name, needs)
			}
		}
		x.skip()
	}
	r.Regions[slot] = region
	r.addRegionSpawns(region, spawns)
}

func readArea(r *xmlReader) (Area, bool) {
	if n, ok := intAttrs(r, "x", "y", "width", "height"); ok {
		return Area{n[0], n[1], n[2], n[3]}, true
	}
	n, ok := intAttrs(r, "x1", "y1", "x2", "y2")
	return Area{n[0], n[1], n[2] - n[0], n[3] - n[1]}, ok
}

// intAttrs reads attributes as numbers, and reports whether all of them are.
func intAttrs(r *xmlReader, names ...string) (values []int, all bool) {
	all = true
	for _, name := range names {
		n, ok := parseInt(r.attr(name))
		values = append(values, n)
		all = all && ok
	}
	return values, all
}

// ParseLocations reads a file of Data/Locations. Each outermost <parent> names a facet, in the file's own spelling.
func ParseLocations(file string, data []byte) (*Records, error) {
	out := &Records{}
	err := readXML(file, data, func(r *xmlReader) {
		r.ignoreTail = true // the server stops at the root's end tag, and some forks have stray text after it
		r.each("parent", func() {
			if facet := r.attr("name"); facet != "" {
				out.readLandmarks(r, facet, "")
				return
			}
			out.warn(r.location(), "left out a <parent> with no name: the outermost one names the facet")
			r.skip()
		})
	})
	if err != nil {
		return nil, err
	}
	return out, nil
}

func (r *Records) readLandmarks(x *xmlReader, facet, group string) {
	for x.child() {
		name := cmp.Or(x.attr("name"), group)
		if x.is("parent") {
			r.readLandmarks(x, facet, name)
			continue
		}
		if x.is("child") {
			if n, ok := intAttrs(x, "x", "y"); ok && name != "" {
				r.Landmarks = append(r.Landmarks, Landmark{
					Location: x.location(), Name: name, Group: group, Facet: facet,
					X: n[0], Y: n[1], Z: intOr(x.attr("z"), 0),
				})
			} else {
				r.warn(x.location(), "left out the landmark %q: it needs a name, and numbers for x and y", name)
			}
		}
		x.skip()
	}
}

// ParseAltars reads a ChampionSpawns.xml.
func ParseAltars(file string, data []byte) (*Records, error) {
	out := &Records{}
	err := readXML(file, data, func(r *xmlReader) {
		r.each("spawn", func() { out.readAltar(r) })
	})
	if err != nil {
		return nil, err
	}
	return out, nil
}

func (r *Records) readAltar(x *xmlReader) {
	altar := Altar{Location: x.location(), Name: x.attr("name"), Group: x.attr("group"), Type: x.attr("type")}
	for x.child() {
		if n, ok := intAttrs(x, "x", "y"); ok && x.is("location") {
			altar.Facet, altar.X, altar.Y = x.attr("map"), n[0], n[1]
			altar.Z, altar.Radius = intOr(x.attr("z"), 0), intOr(x.attr("radius"), 0)
		}
		x.skip()
	}
	if altar.Facet == "" {
		r.warn(altar.Location, "left out the altar %q: it needs a <location> with x, y and map", altar.Name)
		return
	}
	r.Altars = append(r.Altars, altar)
}
