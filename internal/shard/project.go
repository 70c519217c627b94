package shard

import (
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var defaultDefines = []string{"TRACE", "NEWTIMERS", "ServUO"}

// project is what a .csproj file says about its release build.
type project struct {
	defines    []string
	references []string // folders
	runtime    Runtime
}

// element is any element of a project file.
type element struct {
	XMLName   xml.Name
	Condition string    `xml:"Condition,attr"`
	Include   string    `xml:"Include,attr"`
	Text      string    `xml:",chardata"`
	Children  []element `xml:",any"`
}

// readProject reads the project in a scripts folder, following its references as long as they stay under root.
func readProject(scripts, root string) project {
	result := project{defines: defaultDefines}
	queue := []string{projectFile(scripts)}
	for i := 0; i < len(queue); i++ {
		text, _ := ReadText(queue[i]) // with no project, the defaults hold
		groups := decodeProject(text)
		if defines, ok := releaseDefines(groups); ok && i == 0 {
			result.defines = defines
		}
		if i == 0 {
			result.runtime = releaseRuntime(groups)
		}
		for _, referenced := range references(filepath.Dir(queue[i]), groups) {
			if dir := filepath.Dir(referenced); Contains(root, dir) && !slices.Contains(result.references, dir) {
				result.references = append(result.references, dir)
				queue = append(queue, referenced)
			}
		}
	}
	return result
}

func projectFile(dir string) string {
	if path := Child(dir, filepath.Base(dir)+".csproj"); path != "" {
		return path
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), ".csproj") {
			return filepath.Join(dir, entry.Name())
		}
	}
	return ""
}

// decodeProject returns the groups of a project file: as many as could be read, if it is damaged.
func decodeProject(text string) []element {
	// An old project lists every source. Decoding ServUO's 6,000 would cost each command 25 ms.
	var kept strings.Builder
	for piece := range strings.SplitAfterSeq(text, "</ItemGroup>") {
		if before, items, ok := strings.Cut(piece, "<ItemGroup>"); ok && !strings.Contains(items, "<ProjectReference") {
			piece = before
		}
		kept.WriteString(piece)
	}
	decoder := xml.NewDecoder(strings.NewReader(kept.String()))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var root element
	_ = decoder.Decode(&root)
	return root.Children
}

func references(dir string, groups []element) []string {
	var found []string
	for _, group := range groups {
		for _, item := range group.Children {
			if item.XMLName.Local != "ProjectReference" {
				continue
			}
			if referenced := resolve(dir, item.Include); referenced != "" {
				found = append(found, referenced)
			}
		}
	}
	return found
}

// resolve follows a relative Windows path from dir, ignoring letter case. It returns "" when nothing is there.
func resolve(dir, path string) string {
	for _, name := range strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' }) {
		if name == "." || name == ".." {
			dir = filepath.Join(dir, name)
		} else if dir = Child(dir, name); dir == "" {
			break
		}
	}
	return dir
}

// releaseDefines evaluates DefineConstants for the first platform whose release build sets it.
func releaseDefines(groups []element) ([]string, bool) {
	for _, platform := range []string{"AnyCPU", "x64", "x86"} {
		values := properties{"configuration": "Release", "platform": platform}
		values.evaluate(groups)
		if list, ok := values["defineconstants"]; ok {
			return SplitDefines(list), true
		}
	}
	return nil, false
}

func releaseRuntime(groups []element) Runtime {
	values := properties{"configuration": "Release", "platform": "AnyCPU"}
	values.evaluate(groups)
	switch target := values["targetframework"]; {
	case strings.HasPrefix(target, "net") && strings.Contains(target, ".") && !strings.HasPrefix(target, "netstandard"):
		return NetCore
	case strings.HasPrefix(target, "net4"), values["targetframeworkversion"] != "":
		return NetFramework
	}
	return UnknownRuntime
}

// SplitDefines splits a list of preprocessor symbols at semicolons, commas and spaces.
func SplitDefines(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ';' || r == ',' || r <= ' ' })
}

// properties are MSBuild's variables, by lower-case name.
type properties map[string]string

// maxPropertySize stops a property that repeats itself from doubling without end.
const maxPropertySize = 4096

var (
	variable   = regexp.MustCompile(`\$\((\w+)\)`)
	comparison = regexp.MustCompile(`^[\s(]*'([^']*)'\s*([=!]=)\s*'([^']*)'[\s)]*$`)
	or         = regexp.MustCompile(`(?i)\sor\s`)
	and        = regexp.MustCompile(`(?i)\sand\s`)
)

func (p properties) evaluate(groups []element) {
	for _, group := range groups {
		if group.XMLName.Local != "PropertyGroup" || !p.holds(group.Condition) {
			continue
		}
		for _, property := range group.Children {
			name := strings.ToLower(property.XMLName.Local)
			if name == "configuration" || name == "platform" || !p.holds(property.Condition) {
				continue
			}
			if value := p.expand(property.Text); len(value) <= maxPropertySize {
				p[name] = value
			}
		}
	}
}

func (p properties) expand(text string) string {
	return variable.ReplaceAllStringFunc(text[:min(len(text), maxPropertySize)], func(match string) string {
		return p[strings.ToLower(match[2:len(match)-1])]
	})
}

// holds evaluates comparisons joined by And and Or. Any other condition is false.
func (p properties) holds(condition string) bool {
	if strings.TrimSpace(condition) == "" {
		return true
	}
	fails := func(term string) bool {
		parts := comparison.FindStringSubmatch(term)
		return parts == nil || strings.EqualFold(p.expand(parts[1]), p.expand(parts[3])) != (parts[2] == "==")
	}
	return slices.ContainsFunc(or.Split(condition, -1), func(terms string) bool {
		return !slices.ContainsFunc(and.Split(terms, -1), fails)
	})
}
