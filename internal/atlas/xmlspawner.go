package atlas

import (
	"math"
	"strings"
)

// commandWords are the entries that XmlSpawner runs instead of spawning. It
// knows them in capitals only, so a class called Item or Potion is still a type.
var commandWords = func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(`
		ARMOR BCAST BROWSER BSOUND CAST COMMAND DAMAGE DESPAWN EFFECT FOREACH GIVE GIVEN GOTO GUMP IF ITEM
		JARMOR JEWELRY JWEAPON LOOT LOOTPACK MEFFECT MULTIADDON MUSIC NECROSCROLL POISON POTION RANDOMITEM
		RESURRECT SARMOR SCROLL SENDASCIIMSG SENDMSG SET SETACCOUNTTAG SETONCARRIED SETONMOB SETONNEARBY
		SETONPARENT SETONPETS SETONSPAWN SETONSPAWNENTRY SETONTHIS SETONTRIGMOB SETVAR SHIELD SOUND SPAWN
		TAKE TAKEBYTYPE TAKEGIVE TAKEN WAITUNTIL WEAPON WHILE`) {
		words[word] = true
	}
	return words
}()

// ParseXMLSpawner reads a file that XmlSpawner saved. The file's name is used only for origins and errors.
func ParseXMLSpawner(file string, data []byte) (*Records, error) {
	out := &Records{}
	err := readXML(file, data, func(r *xmlReader) {
		r.each("Points", func() { out.addSpawner(readSpawnerRow(r)) })
	})
	if err != nil {
		return nil, err
	}
	return out, nil
}

// spawnerRow holds the columns of one <Points> element that the atlas uses, as written.
type spawnerRow struct {
	origin                                  Origin
	name, facet                             string
	x, y, width, height                     string
	centreX, centreY, centreZ               string
	maxCount, minDelay, maxDelay, inSeconds string
	running                                 string
	objects, oldObjects                     string
	objectsLine                             int
}

func readSpawnerRow(r *xmlReader) *spawnerRow {
	row := &spawnerRow{origin: r.origin()}
	row.objectsLine = row.origin.Line
	for r.child() {
		column := row.column(r.name)
		if column == nil {
			r.skip()
			continue
		}
		if column == &row.objects || column == &row.oldObjects && row.objects == "" {
			row.objectsLine = r.origin().Line
		}
		*column = r.text()
	}
	return row
}

// column returns the field for an element's name, in any case, or nil.
func (row *spawnerRow) column(name string) *string {
	var lower [len("DelayInSec")]byte
	if len(name) > len(lower) {
		return nil
	}
	for i := range len(name) {
		lower[i] = name[i] | 0x20
	}
	switch string(lower[:len(name)]) {
	case "name":
		return &row.name
	case "map":
		return &row.facet
	case "x":
		return &row.x
	case "y":
		return &row.y
	case "width":
		return &row.width
	case "height":
		return &row.height
	case "centrex":
		return &row.centreX
	case "centrey":
		return &row.centreY
	case "centrez":
		return &row.centreZ
	case "maxcount":
		return &row.maxCount
	case "mindelay":
		return &row.minDelay
	case "maxdelay":
		return &row.maxDelay
	case "delayinsec":
		return &row.inSeconds
	case "isrunning":
		return &row.running
	case "objects2":
		return &row.objects
	case "objects":
		return &row.oldObjects
	}
	return nil
}

func (r *Records) addSpawner(row *spawnerRow) {
	width, height := max(intOr(row.width, 0), 0), max(intOr(row.height, 0), 0)
	x, hasX := centre(row.centreX, row.x, width)
	y, hasY := centre(row.centreY, row.y, height)
	switch {
	case row.facet == "":
		r.warn(row.origin, "left out the spawner %q: it has no <Map>", row.name)
		return
	case !hasX || !hasY:
		r.warn(row.origin, "left out the spawner %q: its <CentreX> or <CentreY> is not a number", row.name)
		return
	}
	unit := 60.0
	if strings.EqualFold(row.inSeconds, "true") {
		unit = 1
	}
	p := SpawnPoint{
		Origin: row.origin, Name: row.name, Facet: row.facet, X: x, Y: y, Z: intOr(row.centreZ, 0),
		// XmlSpawner draws from X to X+Width, both included.
		Area:     Area{intOr(row.x, x-width/2), intOr(row.y, y-height/2), width + 1, height + 1},
		MinDelay: seconds(row.minDelay, unit), MaxDelay: seconds(row.maxDelay, unit),
		Running: !strings.EqualFold(row.running, "false"),
		Entries: row.entries(), EntriesLine: row.objectsLine,
	}
	limit, total := max(intOr(row.maxCount, math.MaxInt32), 0), 0
	for i := range p.Entries {
		p.Entries[i].MaxCount = min(p.Entries[i].MaxCount, limit)
		total += p.Entries[i].MaxCount
	}
	p.MaxCount = min(total, limit)
	r.Points = append(r.Points, p)
}

// centre reads a centre coordinate, or works it out from the area when there is none.
func centre(written, start string, length int) (int, bool) {
	if written != "" {
		return parseInt(written)
	}
	n, ok := parseInt(start)
	return n + length/2, ok
}

// entries reads "Orc:MX=3:SB=0:OBJ=Troll:MX=1", or the older "Orc=3:Troll=1".
func (row *spawnerRow) entries() []SpawnEntry {
	objects, separator, countMark := row.objects, ":OBJ=", ":MX="
	if objects == "" {
		objects, separator, countMark = row.oldObjects, ":", "="
	}
	list := entryList{entries: []SpawnEntry{}}
	for object := range strings.SplitSeq(objects, separator) {
		spec, settings, _ := strings.Cut(object, countMark)
		count, _, _ := strings.Cut(settings, ":")
		if name := spawnedType(spec); name != "" {
			list.add(name, intOr(count, 1))
		}
	}
	return list.entries
}

// spawnedType returns the type that an entry names, or "" for a command or a name chosen at run time.
func spawnedType(spec string) string {
	spec = strings.TrimSpace(spec)
	// Controls such as "#XY,10,20;" come before the type.
	for strings.HasPrefix(spec, "#") {
		_, spec, _ = strings.Cut(spec, ";")
		spec = strings.TrimSpace(spec)
	}
	spec = strings.TrimPrefix(spec, "*")
	if end := strings.IndexAny(spec, "/,:"); end >= 0 {
		spec = strings.TrimSpace(spec[:end])
	}
	if commandWords[spec] || strings.Contains(spec, "{") {
		return ""
	}
	return spec
}
