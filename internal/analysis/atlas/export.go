package atlas

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// Export formats.
const (
	FormatCSV     = "csv"
	FormatGeoJSON = "geojson"
	FormatJSON    = "json"
)

// ContentType returns the media type of an export format.
func ContentType(format string) string {
	switch format {
	case FormatCSV:
		return "text/csv; charset=utf-8"
	case FormatGeoJSON:
		return "application/geo+json"
	}
	return "application/json"
}

// Export writes the part of the atlas that a filter selects.
func (a *Atlas) Export(w io.Writer, format string, f SpawnFilter) error {
	switch format {
	case FormatCSV:
		return a.writeCSV(w, f)
	case FormatGeoJSON:
		return json.NewEncoder(w).Encode(a.geoJSON(f))
	case FormatJSON:
		return json.NewEncoder(w).Encode(a.Select(f))
	}
	return fmt.Errorf("unknown export format %q: use %s, %s or %s", format, FormatCSV, FormatGeoJSON, FormatJSON)
}

// writeCSV writes a row for each creature of each point.
func (a *Atlas) writeCSV(w io.Writer, f SpawnFilter) error {
	// Without a byte order mark, Excel reads UTF-8 as the machine's code page.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	// The writer remembers its first error, for Error to return.
	const header = "creature facet place placeKind x y z maxCount minDelay maxDelay running spawner file line"
	_ = out.Write(strings.Fields(header))
	number := strconv.Itoa
	a.eachEntry(f, func(p *SpawnPoint, e SpawnEntry) {
		_ = out.Write([]string{
			textCell(e.Creature), textCell(p.Facet), textCell(p.Place), string(p.PlaceKind),
			number(p.X), number(p.Y), number(p.Z), number(e.MaxCount), number(p.MinDelay), number(p.MaxDelay),
			strconv.FormatBool(p.Running), textCell(p.Name), textCell(p.File), number(p.Line),
		})
	})
	out.Flush()
	return out.Error()
}

// textCell prefixes an apostrophe to text that a spreadsheet would run as a formula.
func textCell(text string) string {
	trimmed := strings.TrimLeftFunc(text, unicode.IsSpace)
	if strings.IndexAny(text, "\t\r\n") == 0 || strings.IndexAny(trimmed, "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}

type featureCollection struct {
	Type     string    `json:"type"`
	Features []feature `json:"features"`
}

type feature struct {
	Type       string   `json:"type"`
	Geometry   geometry `json:"geometry"`
	Properties any      `json:"properties"`
}

type geometry struct {
	Type        string `json:"type"`
	Coordinates any    `json:"coordinates"`
}

// featureKind is the property that says which kind of record a feature is.
type featureKind struct {
	Kind string `json:"kind"`
}

// geoJSON gives positions in game tiles, as [x, y].
func (a *Atlas) geoJSON(f SpawnFilter) featureCollection {
	part := a.Select(f)
	out := featureCollection{"FeatureCollection", []feature{}}
	add := func(g geometry, properties any) {
		out.Features = append(out.Features, feature{"Feature", g, properties})
	}
	for _, p := range part.Points {
		add(geometry{"Point", [2]int{p.X, p.Y}}, struct {
			featureKind
			SpawnPoint
		}{featureKind{"spawn"}, p})
	}
	for _, p := range part.RegionSpawns {
		add(geometry{"Point", [2]int{p.X, p.Y}}, struct {
			featureKind
			SpawnPoint
		}{featureKind{"regionSpawn"}, p})
	}
	if f.Creature != "" {
		return out
	}
	for _, r := range part.Regions {
		add(outline(r.Areas), struct {
			featureKind
			Region
		}{featureKind{"region"}, r})
	}
	for _, l := range part.Landmarks {
		add(geometry{"Point", [2]int{l.X, l.Y}}, struct {
			featureKind
			Landmark
		}{featureKind{"landmark"}, l})
	}
	for _, t := range part.Altars {
		add(geometry{"Point", [2]int{t.X, t.Y}}, struct {
			featureKind
			Altar
		}{featureKind{"altar"}, t})
	}
	return out
}

func outline(areas []Area) geometry {
	polygons := [][][][2]int{}
	for _, a := range areas {
		right, bottom := a.X+a.Width, a.Y+a.Height
		polygons = append(polygons, [][][2]int{{{a.X, a.Y}, {right, a.Y}, {right, bottom}, {a.X, bottom}, {a.X, a.Y}}})
	}
	return geometry{"MultiPolygon", polygons}
}
