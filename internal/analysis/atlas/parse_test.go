package atlas

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"artificers-scrollwork/internal/base/src"
)

const fullSpawner = `<?xml version="1.0"?>
<!DOCTYPE Spawns [<!ENTITY x "y">]>
<Spawns>
  <Points>
    <Name><![CDATA[Café <1>]]> &amp; &#x41;</Name>
    <!-- <Map>Elsewhere</Map> -->
    <Map> Aster </Map>
    <X>10</X><Y>20</Y><Width>4</Width><Height>6</Height>
    <CentreX>12</CentreX><CentreY>23</CentreY><CentreZ>-5</CentreZ>
    <MaxCount>5</MaxCount><MinDelay>1,5</MinDelay><MaxDelay>10</MaxDelay><DelayInSec>False</DelayInSec>
    <RegionName /><IsRunning>False</IsRunning>
    <Objects2>Orc:MX=3:SB=0:OBJ=orc/hue/5:MX=4:OBJ=Imp:MX=1</Objects2>
  </Points>
</Spawns>`

func declaring(encoding, document string) string {
	return strings.Replace(document, `"1.0"?>`, `"1.0" encoding="`+encoding+`"?>`, 1)
}

func TestDeclaredEncoding(t *testing.T) {
	text := declaring("windows-1250", `<?xml version="1.0"?><R><Facet name="Aster"><region name="Żółta Łąka"/></Facet></R>`)
	tree := fstest.MapFS{"Data/Regions.xml": file(must(charmap.Windows1250.NewEncoder().String(text)))}
	a, _ := derive(tree)
	same(t, "name", a.Regions[0].Name, "Żółta Łąka")
	same(t, "the file as it is shown", must(Source{Root: tree}.Text("Data/Regions.xml")), text)
}

func TestSpawnerReadsAlikeHoweverItIsSaved(t *testing.T) {
	want := []SpawnPoint{{
		Location: src.Location{File: "f", Line: 4}, Name: "Café <1> & A", Facet: "Aster", X: 12, Y: 23, Z: -5, Area: Area{10, 20, 5, 7},
		MaxCount: 5, MinDelay: 90, MaxDelay: 600, Entries: []SpawnEntry{{"Orc", 5}, {"Imp", 1}}, EntriesLine: 12,
	}}
	for name, text := range map[string]string{
		"clean":            fullSpawner,
		"BOM":              "\uFEFF" + fullSpawner,
		"CRLF":             strings.ReplaceAll(fullSpawner, "\n", "\r\n"),
		"lone CR":          strings.ReplaceAll(fullSpawner, "\n", "\r"),
		"UTF-16":           must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fullSpawner)),
		"Windows-1252":     must(charmap.Windows1252.NewEncoder().String(declaring("windows-1252", fullSpawner))),
		"UTF-16, declared": must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(declaring("utf-16", fullSpawner))),
		"other case":       strings.NewReplacer("Points>", "points>", "CentreX>", "CENTREX>").Replace(fullSpawner),
		"no centre":        strings.Replace(fullSpawner, "<CentreX>12</CentreX><CentreY>23</CentreY>", "", 1),
		"old objects":      strings.NewReplacer("Objects2", "Objects", ":MX=", "=", ":SB=0", "", ":OBJ=", ":").Replace(fullSpawner),
	} {
		same(t, name, must(ParseXMLSpawner("f", []byte(text))).Points, want)
	}
}

func TestParseEntry(t *testing.T) {
	for spec, want := range map[string]string{
		"Fairy,{RND,4,8}": "Fairy [{}] false", "alchemist/z/-50": "alchemist [] false", " Orc /name/a,b": "Orc [] false",
		"SWAMPTHING": "SWAMPTHING [] false", "Item,5,a:b/hue/1": "Item [5 a:b] false", "Orc,": "Orc [] false",
		"#XY,1,2 ; #WET ; *Shark,2/hue/1": "Shark [2] false", "Orc,{GET,a/b,Location}": "Orc [] true",
	} {
		use := parseEntry(spec)
		same(t, spec, fmt.Sprint(use.Name, " ", use.Args, use.ArgsUnknown), want)
	}
	for _, spec := range []string{"", "SET/hue/1", "SETONTHIS,x/y/1", "GOTO/2", "#WAIT", "{RNDSTRLIST,Orc,Imp}"} {
		same(t, spec, parseEntry(spec), TypeUse{})
	}
}

func TestMalformedXMLNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "f:1: the file holds no XML element",
		"hello":                       "f:1: text outside the root element",
		"<a>\n<b>1</c></a>":           "f:2: element <b> closed by </c>",
		"<a>\n<b>1</b>\n":             "f:3: the file ends inside <a>",
		"<a><b x=1/></a>":             "f:1: unquoted or missing attribute value in element",
		"<a><!-- </a>":                "f:1: the file ends inside <a>",
		"<a/>\n<a/>":                  "f:2: a second root element, <a>",
		"<a/></b>":                    "f:1: unexpected end element </b>",
		"<a>\n<<<<<<< HEAD\n</a>":     "f:2: expected element name after <",
		"<a>\n<b c='x & y'/></a>":     "f:2: invalid character entity & (no semicolon); write & as &amp;",
		"<a>\n<b c='1' c='2'/></a>":   "f:2: <b> has the attribute c twice",
		"\n<?xml version='1.0'?><a/>": "f:2: nothing may come before <?xml, not even an empty line",
		"<?xml version='1.0' encoding='elvish'?><a/>": `f:1: the declared encoding "elvish" is unknown`,
		"<?xml version='1.0' encoding='utf-16'?><a/>": `f:1: the file declares the encoding "utf-16", but is not saved in it`,
		"<a>\n<b>Caf\xe9</b></a>": `f:2: invalid UTF-8; ` +
			`save the file as UTF-8, or name its encoding in <?xml version="1.0" encoding="..."?>`,
		strings.Repeat("<a>", 1_000_000): "f:1: elements are nested more than 200 deep",
	} {
		_, err := ParseXMLSpawner("f", []byte(text))
		same(t, "error", fmt.Sprint(err), want)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for text, parse := range map[string]func(string, []byte) (*Records, error){
		fullSpawner: ParseXMLSpawner, regionsXML: ParseRegions, locationsXML: ParseLocations, altarsXML: ParseAltars,
		groupsXML: ParseSpawnGroups,
	} {
		for n := range len(text) {
			if _, err := parse("f", []byte(text[:n])); err == nil {
				t.Fatalf("accepted %q", text[:n])
			}
		}
	}
}

func TestBadRecordsAreLeftOutWithAWarning(t *testing.T) {
	got := must(ParseXMLSpawner("f", []byte(spawns(
		point("", 1, 1, "Rat"), strings.Replace(point("Aster", 7, 1, "Rat"), ">7<", ">seven<", 1), point("Aster", 1, 1, "Rat")))))
	same(t, "points", len(got.Points), 1)
	same(t, "warnings", got.Warnings, []string{
		`f:2: left out the spawner "s": it has no <Map>`,
		`f:4: left out the spawner "s": its <CentreX> or <CentreY> is not a number`,
	})
	got = must(ParseXMLSpawner("f", []byte(spawns(strings.Repeat(point("", 1, 1), 500)))))
	same(t, "warnings of a file full of faults", len(got.Warnings), maxFileWarnings+1)
}

func TestLongEntryListsMergeInAnyCase(t *testing.T) {
	var objects []string
	for i := range 100 {
		objects = append(objects, fmt.Sprint("Beast", i), fmt.Sprint("BEAST", i/2))
	}
	entries := must(ParseXMLSpawner("f", []byte(spawns(point("Aster", 1, 1, objects...))))).Points[0].Entries
	same(t, "entries", len(entries), 100)
	same(t, "a merged entry", entries[49], SpawnEntry{"Beast49", 6})
}

func TestLocationsMayHaveTextAfterTheirRoot(t *testing.T) {
	same(t, "landmarks", len(must(ParseLocations("f", []byte(locationsXML+">\n"))).Landmarks), 4)
}

func TestPremium(t *testing.T) {
	numbers := FacetNumbers{0: {"Aster", "BelMoor"}, 1: {"Aster"}, 2: {"Cinder"}}
	got := must(ParsePremium("f", []byte(premiumMap), numbers))
	same(t, "first point", got.Points[0], SpawnPoint{
		Location: src.Location{File: "f", Line: 2}, Facet: "Aster", X: 10, Y: 20, Z: -5, Area: Area{6, 16, 9, 9},
		MaxCount: 5, MinDelay: 45, MaxDelay: 7200,
		Running: true, Entries: []SpawnEntry{{"Wolf", 5}, {"Bear", 3}, {"Chest", 2}}, EntriesLine: 2,
	})
	var rest []string
	for _, p := range got.Points[1:] {
		rest = append(rest, fmt.Sprint(p.Entries[0].Creature, " ", p.Facet, " ", p.MinDelay))
	}
	same(t, "other points", rest, []string{"Crab Aster 300", "Crab BelMoor 300", "Eel Cinder 60"})

	got = must(ParsePremium("f", []byte("*|Rat|1|2\n"+premiumMap), FacetNumbers{1: {"Aster"}, 2: {"Aster"}}))
	same(t, "warnings", got.Warnings, []string{
		"f:1: left out a spawner: it has 4 of its 22 fields", "f:5: left out a spawner: the loader script knows no facet 0",
	})
	_, err := ParsePremium("f", []byte(premiumMap[:len(premiumMap)-9]), numbers)
	same(t, "a cut file", fmt.Sprint(err), "f:7: the file ends inside a spawner line")
}

func TestFacetNumbers(t *testing.T) {
	definitions := []byte(definitionsText)
	same(t, "a switch", ParseFacetNumbers([]byte(loaderScriptText), definitions),
		FacetNumbers{0: {"Aster", "BelMoor"}, 1: {"Aster"}, 2: {"Cinder"}, 3: {"Cinder"}})
	want := FacetNumbers{1: {"Aster"}, 2: {"BelMoor"}}
	for _, script := range []string{
		`var m = n switch { 1 => Map.Aster, 2 => Server.Map.BelMoor, _ => Map.Internal };`,
		`if (n == 1) m = Map.Aster; else if (n == 2) m = Map.Parse("BelMoor"); else m = Map.Internal;`,
		`switch (n) { case 1: return Map.Aster; case 2: return Map.BelMoor; } return Map.Internal;`,
		`switch (n) { case 1: { Log("Map.Old"); m = Map.Aster; break; } case 2: m = Map.BelMoor; break; }`,
	} {
		same(t, script, ParseFacetNumbers([]byte(script)), want)
	}
	core := []byte(`class Map { public static Map First { get { return m_Maps[0]; } } public static Map Far => m_Maps[32]; }`)
	same(t, "renamed facets", ParseFacetNumbers([]byte(`case 1: Make(Map.First); break; case 2: Make(Map.Far); break;`), definitions, core),
		FacetNumbers{1: {"Aster"}, 2: {"Cinder"}})
	same(t, "definitions", ParseMapDefinitions(definitions), []MapDefinition{{"Aster", 0, 0, 512, 256}, {"Cinder", 32, 3, 1024, 2048}})
}

// fuzzParser checks that whatever a parser accepts can be built, asked and exported.
func fuzzParser(f *testing.F, seed string, parse func(string, []byte) (*Records, error)) {
	f.Add([]byte(seed))
	f.Fuzz(func(t *testing.T, data []byte) {
		records, err := parse("f", data)
		if err != nil {
			return
		}
		a, _ := Build(records)
		c := a.Counts()
		same(t, "placed points", c.Placed.Region+c.Placed.Landmark+c.Placed.Wilderness, c.Points)
		same(t, "facets", len(a.FacetSummaries()), len(a.Facets))
		for _, format := range []string{FormatCSV, FormatGeoJSON} {
			if err := a.Export(&strings.Builder{}, format, SpawnFilter{}); err != nil {
				t.Error(err)
			}
		}
	})
}

func FuzzXMLSpawner(f *testing.F)  { fuzzParser(f, fullSpawner, ParseXMLSpawner) }
func FuzzRegions(f *testing.F)     { fuzzParser(f, spawningXML, ParseRegions) }
func FuzzSpawnGroups(f *testing.F) { fuzzParser(f, groupsXML, ParseSpawnGroups) }
func FuzzLocations(f *testing.F)   { fuzzParser(f, locationsXML, ParseLocations) }
func FuzzAltars(f *testing.F)      { fuzzParser(f, altarsXML, ParseAltars) }

func FuzzPremium(f *testing.F) {
	fuzzParser(f, premiumMap, func(file string, data []byte) (*Records, error) { return ParsePremium(file, data, nil) })
}

func FuzzScripts(f *testing.F) {
	f.Add([]byte(loaderScriptText + definitionsText))
	f.Fuzz(func(t *testing.T, data []byte) {
		for number, facets := range ParseFacetNumbers(data, data) {
			if len(facets) == 0 || facets[0] == "" {
				t.Errorf("number %d stands for %q", number, facets)
			}
		}
	})
}
