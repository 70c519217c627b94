package atlas

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/shard/dialect"
)

// Two facts about facets live only in C#: which number of a Premium spawner
// file means which facet, and which client file holds a facet's map. Both
// are tables of literals, which this file reads without running anything.

// stringLiteral matches a regular C# string.
const stringLiteral = `"(?:\\.|[^"\\\n])*"`

var (
	// Strings are matched too, so that "//" inside one starts no comment.
	commentOrString = regexp.MustCompile(`@"(?:[^"]|"")*"|` + stringLiteral + `|'(?:\\.|[^'\\\n])'` +
		`|//[^\n]*|(?s:/\*.*?\*/)`)
	registerMap = regexp.MustCompile(`\b` + dialect.RegisterMap + `\s*\(` + strings.Repeat(`\s*(\w+)\s*,`, 5) +
		`[^,;]*,\s*"([^"]+)"`)
	mapProperty = regexp.MustCompile(`\bstatic\s+Map\s+(\w+)\s*` +
		`(?:=>|\{\s*get\s*(?:=>|\{\s*return))\s*\w+\s*\[\s*(\w+)\s*\]`)
	loaderToken = regexp.MustCompile(`\bcase\s+(?P<case>\d+)\s*:` +
		`|` + stringLiteral + // so that nothing inside a string is taken for code
		`|\b(?P<arm>\d+)\s*=>` +
		`|\bif\s*\(\s*\w+\s*==\s*(?P<if>\d+)\s*\)` +
		`|(?:\b` + regexp.QuoteMeta(dialect.Map) + `|[^.\w]Map)\.(?:Maps\s*\[\s*(?P<index>\w+)\s*\]` +
		`|Parse\s*\(\s*"(?P<parsed>[^"]+)"|(?P<name>\w+)(?P<call>\s*[(\[])?)` +
		`|\b(?P<end>(?:break|default|else|switch|static|void)\b|_\s*=>)|(?P<brace>[{}])`)
)

func withoutComments(script []byte) string {
	return commentOrString.ReplaceAllStringFunc(decode(script), func(s string) string {
		if s[0] == '/' {
			return " "
		}
		return s
	})
}

// MapDefinition is one facet as the shard registers it.
type MapDefinition struct {
	Name  string `json:"name"`
	Index int    `json:"index"`
	// FileIndex is the N of the client's mapN.mul.
	FileIndex int `json:"fileIndex"`
	Width     int `json:"width"`
	Height    int `json:"height"`
}

// ParseMapDefinitions reads the RegisterMap calls of a script. The last call for an index wins.
func ParseMapDefinitions(script []byte) []MapDefinition {
	var maps []MapDefinition
	for _, m := range registerMap.FindAllStringSubmatch(withoutComments(script), -1) {
		d := MapDefinition{
			Name: m[6], Index: intOr(m[1], -1), FileIndex: intOr(m[3], -1),
			Width: intOr(m[4], 0), Height: intOr(m[5], 0),
		}
		if d.Index >= 0 {
			maps = append(slices.DeleteFunc(maps, func(old MapDefinition) bool { return old.Index == d.Index }), d)
		}
	}
	return maps
}

// ParseFacetNumbers reads the Premium loader's choice of facet for each number,
// written as a switch or a chain of ifs. The other scripts say what
// Map.Maps[4] is called, and what Map.Name stands for on a shard that renames its facets.
func ParseFacetNumbers(loader []byte, others ...[]byte) FacetNumbers {
	names := readMapNames(others)
	best, table := FacetNumbers{}, FacetNumbers{}
	var numbers []int // the labels of the branch being read
	var hasBody bool
	depth := 0 // of braces, from the branch's label
	for _, m := range loaderToken.FindAllStringSubmatch(withoutComments(loader), -1) {
		group := func(name string) string { return m[loaderToken.SubexpIndex(name)] }
		if n, ok := parseInt(group("case") + group("arm") + group("if")); ok {
			if hasBody || group("case") == "" {
				numbers = nil
			}
			numbers = append(numbers, n)
			hasBody, depth = false, 0
			continue
		}
		switch group("brace") {
		case "{":
			depth++
		case "}":
			depth--
			if depth < 0 || depth == 0 && hasBody {
				numbers = nil
			}
		}
		if end := group("end"); end != "" {
			numbers = nil
			if end == "switch" || end == "static" || end == "void" {
				table = FacetNumbers{}
			}
			continue
		}
		facet := names.resolve(group("index"), group("parsed")+group("name"))
		if facet == "" || group("call") != "" {
			continue
		}
		hasBody = true
		for _, n := range numbers {
			if !slices.Contains(table[n], facet) {
				table[n] = append(table[n], facet)
			}
		}
		if len(table) >= len(best) {
			best = table
		}
	}
	return best
}

// mapNames turns a script's ways of naming a map into the name that it is registered under.
type mapNames struct {
	byIndex    map[int]string
	byProperty map[string]int
}

func readMapNames(scripts [][]byte) mapNames {
	names := mapNames{map[int]string{}, map[string]int{}}
	for _, script := range scripts {
		for _, m := range mapProperty.FindAllStringSubmatch(withoutComments(script), -1) {
			index := intOr(m[2], -1)
			names.byProperty[m[1]] = index
			names.byIndex[index] = cmp.Or(names.byIndex[index], m[1])
		}
		for _, d := range ParseMapDefinitions(script) {
			names.byIndex[d.Index] = d.Name
		}
	}
	return names
}

func (n mapNames) resolve(index, name string) string {
	if i, ok := parseInt(index); ok {
		return cmp.Or(n.byIndex[i], "Map "+index)
	}
	if i, ok := n.byProperty[name]; ok {
		return n.byIndex[i]
	}
	return name
}
