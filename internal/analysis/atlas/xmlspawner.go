package atlas

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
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

// ParseXMLSpawner reads a file that XmlSpawner saved. The file's name is used only for locations and errors.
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
	location                                src.Location
	name, id, facet                         string
	x, y, width, height                     string
	centreX, centreY, centreZ               string
	maxCount, minDelay, maxDelay, inSeconds string
	running                                 string
	objects, oldObjects                     string
	objectsLine                             int
}

func readSpawnerRow(r *xmlReader) *spawnerRow {
	row := &spawnerRow{location: r.location()}
	row.objectsLine = row.location.Line
	for r.child() {
		column := row.column(r.name())
		if column == nil {
			r.skip()
			continue
		}
		if column == &row.objects || column == &row.oldObjects && row.objects == "" {
			row.objectsLine = r.location().Line
		}
		*column = r.text()
	}
	return row
}

// column returns the field for an element's name, in any case, or nil.
func (row *spawnerRow) column(name string) *string {
	switch strings.ToLower(name) {
	case "uniqueid":
		return &row.id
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
	entries := r.readEntries(row)
	width, height := max(intOr(row.width, 0), 0), max(intOr(row.height, 0), 0)
	x, hasX := centre(row.centreX, row.x, width)
	y, hasY := centre(row.centreY, row.y, height)
	switch {
	case row.facet == "":
		r.warn(row.location, "left out the spawner %q: it has no <Map>", row.name)
		return
	case !hasX || !hasY:
		r.warn(row.location, "left out the spawner %q: its <CentreX> or <CentreY> is not a number", row.name)
		return
	}
	unit := 60.0
	if strings.EqualFold(row.inSeconds, "true") {
		unit = 1
	}
	p := SpawnPoint{
		Location: row.location, Name: row.name, Facet: row.facet, X: x, Y: y, Z: intOr(row.centreZ, 0),
		// XmlSpawner draws from X to X+Width, both included.
		Area:     Area{intOr(row.x, x-width/2), intOr(row.y, y-height/2), width + 1, height + 1},
		MinDelay: seconds(row.minDelay, unit), MaxDelay: seconds(row.maxDelay, unit),
		Running: strings.EqualFold(row.running, "true"),
		Entries: entries, EntriesLine: row.objectsLine, UniqueID: parseGUID(row.id),
	}
	if reason := row.rejectReason(x, y); reason != "" {
		r.warn(row.location, "the spawner %q spawns nothing: XmlSpawner does not load it, since %s", row.name, reason)
		p.Running, p.UniqueID = false, ""
	} else if !p.Running && !strings.EqualFold(row.running, "false") {
		const format = "the spawner %q is loaded switched off: its <IsRunning> is neither True nor False"
		r.warn(row.location, format, row.name)
	}
	limit := max(intOr(row.maxCount, 1), 0)
	total := 0
	for i := range p.Entries {
		p.Entries[i].MaxCount = min(p.Entries[i].MaxCount, limit)
		total += p.Entries[i].MaxCount
	}
	p.MaxCount = min(total, limit)
	r.Points = append(r.Points, p)
}

// rejectReason says why XmlSpawner would refuse to load a row with this centre, or returns "".
func (row *spawnerRow) rejectReason(x, y int) string {
	_, hasZ := parseInt(row.centreZ)
	switch {
	case row.centreX == "" || row.centreY == "" || !hasZ:
		return "it needs numbers in <CentreX>, <CentreY> and <CentreZ>"
	case x < 0 || y < 0 || strings.EqualFold(row.facet, "Internal"):
		return "it is not on a map"
	}
	return ""
}

const dashedGUID = `[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`

var guidPattern = regexp.MustCompile(
	`^(?:[0-9a-f]{32}|` + dashedGUID + `|\{` + dashedGUID + `\}|\(` + dashedGUID + `\))$`)

// parseGUID returns a GUID's digits in lower case, or "" for any other text.
func parseGUID(text string) string {
	text = strings.ToLower(text)
	if !guidPattern.MatchString(text) {
		return ""
	}
	return strings.ReplaceAll(strings.Trim(text, "{}()"), "-", "")
}

// centre reads a centre coordinate, or works it out from the area when there is none.
func centre(written, start string, length int) (int, bool) {
	if written != "" {
		return parseInt(written)
	}
	n, ok := parseInt(start)
	return n + length/2, ok
}

// readEntries reads "Orc:MX=3:SB=0:OBJ=Troll:MX=1", or the older "Orc=3:Troll=1".
func (r *Records) readEntries(row *spawnerRow) []SpawnEntry {
	objects, separator, countMark := row.objects, ":OBJ=", ":MX="
	if objects == "" {
		objects, separator, countMark = row.oldObjects, ":", "="
	}
	list := entryList{entries: []SpawnEntry{}}
	for object := range strings.SplitSeq(objects, separator) {
		spec, settings, hasCount := strings.Cut(object, countMark)
		use := parseEntry(spec)
		if use.Name == "" {
			continue
		}
		use.Location = src.Location{File: row.location.File, Line: row.objectsLine}
		r.Uses = append(r.Uses, use)
		written, _, _ := strings.Cut(settings, ":")
		count := intOr(written, 1)
		if !hasCount {
			r.warn(use.Location, "no %s spawns here: XmlSpawner drops an entry that has no %q", use.Name, countMark)
			count = 0
		}
		list.add(use.Name, count)
	}
	return list.entries
}

var substitution = regexp.MustCompile(`\{[^}]*\}`)

// plainKeywords are the substitutions whose value holds no comma, and so is one argument.
var plainKeywords = []string{"RND", "RNDBOOL", "RNDLIST", "RNDSTRLIST", "INC", "MUL"}

// anyText stands for a substitution that may give any number of arguments.
const anyText = "{?}"

func placeholder(braces string) string {
	keyword, _, _ := strings.Cut(strings.Trim(braces, "{ }"), ",")
	if slices.Contains(plainKeywords, keyword) {
		return ComputedArgument
	}
	return anyText
}

// parseEntry reads "Type,argument,argument/property/value".
// The name is empty for a command, and for a type that is chosen at run time.
func parseEntry(spec string) (use TypeUse) {
	spec = strings.TrimSpace(spec)
	if strings.Contains(spec, "{") {
		spec = substitution.ReplaceAllStringFunc(spec, placeholder)
	}
	// Controls such as "#XY,10,20;" come before the type.
	for strings.HasPrefix(spec, "#") {
		_, spec, _ = strings.Cut(spec, ";")
		spec = strings.TrimSpace(spec)
	}
	spec, _, _ = strings.Cut(strings.TrimLeft(spec, "*"), "/")
	name, args, _ := strings.Cut(strings.TrimSpace(spec), ",")
	name, _, _ = strings.Cut(name, ":")
	name = strings.TrimSpace(name)
	if commandWords[name] || strings.Contains(name, "{") {
		return use
	}
	use.Name = name
	use.ArgsUnknown = strings.Contains(args, anyText)
	if args != "" && !use.ArgsUnknown {
		const mostArgs = 15
		use.Args = strings.SplitN(strings.TrimSpace(args), ",", mostArgs)
	}
	return use
}
