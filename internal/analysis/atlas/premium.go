package atlas

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// The fields of a Premium spawner line:
// *|six lists of types|x|y|z|facet|min delay|max delay|walking range|home range|id|six counts.
const (
	premiumLists     = 6
	premiumFirstList = 1
	premiumX         = 7
	premiumY         = 8
	premiumZ         = 9
	premiumFacet     = 10
	premiumMinDelay  = 11
	premiumMaxDelay  = 12
	premiumHomeRange = 14
	premiumCounts    = 16
	premiumFields    = premiumCounts + premiumLists
)

// FacetNumbers says which facets each number of a Premium spawner file stands for.
type FacetNumbers map[int][]string

// isPremium distinguishes a spawn file from a list of map markers, which also has the extension .map.
func isPremium(data []byte) bool {
	for line := range strings.Lines(decode(data)) {
		if strings.HasPrefix(strings.TrimSpace(line), "*|") {
			return true
		}
	}
	return false
}

// ParsePremium reads a .map file of the Premium spawner. With no facet numbers
// at all, facets are called "Map 1", "Map 2" and so on; otherwise a line with
// an unknown number is left out, as the server leaves it.
func ParsePremium(file string, data []byte, facets FacetNumbers) (*Records, error) {
	p := premiumParser{facets: facets, at: src.Location{File: file}}
	for line := range strings.Lines(decode(data)) {
		p.at.Line++
		ended := strings.HasSuffix(line, "\n")
		line = strings.TrimSpace(line)
		kind, _, piped := strings.Cut(line, "|")
		switch {
		case !piped:
			p.directive(line)
		case kind == "*":
			fields := strings.SplitN(line, "|", premiumFields+1)
			if len(fields) < premiumFields && !ended {
				// The format has no end mark, so this is the only sign of a file cut off in copying.
				return nil, &SyntaxError{p.at, "the file ends inside a spawner line"}
			}
			p.spawner(fields)
		case strings.EqualFold(kind, "r"):
			p.out.warn(p.at, "left out a reagent spawner: its types are chosen by the loader script")
		}
	}
	return &p.out, nil
}

type premiumParser struct {
	out    Records
	facets FacetNumbers
	at     src.Location
	// What the override lines have set for the lines after them.
	facet, minDelay, maxDelay string
}

func (p *premiumParser) directive(line string) {
	word, value, _ := strings.Cut(line, " ")
	if value == "-1" {
		value = ""
	}
	switch strings.ToLower(word) {
	case "overridemap":
		p.facet = value
	case "overridemintime":
		p.minDelay = value
	case "overridemaxtime":
		p.maxDelay = value
	}
}

func (p *premiumParser) spawner(fields []string) {
	if len(fields) < premiumFields {
		p.out.warn(p.at, "left out a spawner: it has %d of its %d fields", len(fields), premiumFields)
		return
	}
	if p.facet != "" {
		fields[premiumFacet] = p.facet
	}
	x, hasX := parseInt(fields[premiumX])
	y, hasY := parseInt(fields[premiumY])
	number, hasFacet := parseInt(fields[premiumFacet])
	if !hasX || !hasY || !hasFacet {
		p.out.warn(p.at, "left out a spawner: its x, y or facet is not a number")
		return
	}
	p.recordUses(fields[premiumFirstList : premiumFirstList+premiumLists])
	facets := p.facets[number]
	switch {
	case len(p.facets) == 0:
		facets = []string{fmt.Sprintf("Map %d", number)}
	case len(facets) == 0:
		p.out.warn(p.at, "left out a spawner: the loader script knows no facet %d", number)
	}
	for _, facet := range facets {
		point := SpawnPoint{
			Location: p.at, Facet: facet, X: x, Y: y, Z: intOr(fields[premiumZ], 0),
			Area:     around(x, y, max(intOr(fields[premiumHomeRange], 0), 0)),
			MinDelay: premiumDelay(fields[premiumMinDelay], p.minDelay),
			MaxDelay: premiumDelay(fields[premiumMaxDelay], p.maxDelay),
			Running:  true, EntriesLine: p.at.Line,
		}
		point.Entries, point.MaxCount = premiumEntries(fields)
		p.out.Points = append(p.out.Points, point)
	}
}

// recordUses records each type with its arguments. They follow it as in the [add command, up to the word "set".
func (p *premiumParser) recordUses(lists []string) {
	for _, list := range lists {
		for spec := range strings.SplitSeq(list, ":") {
			words := strings.Fields(strings.Clone(spec))
			if len(words) == 0 {
				continue
			}
			args := words[1:]
			isSet := func(word string) bool { return strings.EqualFold(word, "set") }
			if set := slices.IndexFunc(args, isSet); set >= 0 {
				args = args[:set]
			}
			use := TypeUse{Location: p.at, Name: words[0], Loader: PremiumSpawner, Args: args}
			use.ArgsUnknown = strings.Contains(strings.Join(args, " "), `"`) // quotes join words
			p.out.Uses = append(p.out.Uses, use)
		}
	}
}

// premiumEntries reads the six lists. Each list fills its own count from any of its types, so repeating a type in a
// list makes it more likely, but does not raise its maximum.
func premiumEntries(fields []string) (entries []SpawnEntry, total int) {
	list := entryList{entries: []SpawnEntry{}}
	var lastList []int // for each entry, the list that last counted it, from 1
	for n := range premiumLists {
		count := max(intOr(fields[premiumCounts+n], 0), 0)
		used := false
		for spec := range strings.SplitSeq(fields[premiumFirstList+n], ":") {
			// Constructor arguments follow the type after a space.
			name, _, _ := strings.Cut(strings.TrimSpace(spec), " ")
			if name == "" {
				continue
			}
			i := list.add(name, 0)
			if i == len(lastList) {
				lastList = append(lastList, 0)
			}
			if lastList[i] != n+1 {
				lastList[i] = n + 1
				used = true
				list.entries[i].MaxCount += count
			}
		}
		if used {
			total += count
		}
	}
	return list.entries, total
}

// premiumDelay reads "45s", "5m", "2h" or a bare number of minutes. An override replaces the number and keeps the unit.
func premiumDelay(text, override string) int {
	text = strings.TrimSpace(text)
	unit := 60.0
	switch {
	case strings.HasSuffix(text, "s"):
		unit = 1
	case strings.HasSuffix(text, "h"):
		unit = 3600
	}
	if override != "" {
		text = override
	}
	return seconds(strings.TrimRight(text, "smh"), unit)
}
