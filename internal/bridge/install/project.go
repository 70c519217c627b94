package install

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// projectPath returns the scripts' project file, or "" for a shard that compiles whatever is in the folder.
func (t *tree) projectPath() string {
	if file := child(t.shard.Scripts, "Scripts.csproj"); exists(file) {
		return file
	}
	entries, _ := os.ReadDir(t.shard.Scripts) // an unreadable folder fails at the first write
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.EqualFold(filepath.Ext(e.Name()), ".csproj") })
	if len(entries) != 1 {
		return ""
	}
	return filepath.Join(t.shard.Scripts, entries[0].Name())
}

// includes gives the paths by which the project names the plugin's files, sorted.
func (t *tree) includes(files map[string]string) []string {
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		paths = append(paths, strings.ReplaceAll(relative(t.shard.Scripts, t.pluginPath(name)), "/", `\`))
	}
	return paths
}

// planProject makes sure that a plain "dotnet build -c Release" compiles the plugin, into the assembly that the shard loads.
func (t *tree) planProject(plan *Plan, m *manifest, installed map[string]string) error {
	file := t.projectPath()
	if file == "" {
		return nil
	}
	wanted := t.includes(m.Files)
	retired := slices.DeleteFunc(t.includes(installed), func(include string) bool { return slices.Contains(wanted, include) })
	reason := "list the plugin's files"
	return editFile(plan, file, &reason, func(text string) (string, error) {
		text, edits, err := freeFromPlatform(text)
		if len(edits) > 0 {
			reason = "set OutputPath and DefineConstants for a build that names no platform"
			m.Conditions = append(slices.Clone(m.Conditions), edits...)
		}
		if err == nil {
			text, err = list(text, wanted)
		}
		if err == nil {
			text, err = unlist(text, retired)
		}
		return text, err
	})
}

func (t *tree) unplanProject(plan *Plan, m *manifest) error {
	file := t.projectPath()
	if file == "" {
		return nil
	}
	return editFile(plan, file, new("undo the installer's edits"), func(text string) (string, error) {
		text, err := unlist(text, t.includes(m.Files))
		if err != nil {
			return "", err
		}
		return restoreConditions(text, m.Conditions)
	})
}

// compiles reports whether the project's items take in a file.
func (p *project) compiles(include string) bool {
	taken := p.sdk && p.defaultItems
	for _, item := range p.items {
		taken = (taken || globMatch(item.include, include) && !globMatch(item.exclude, include)) && !globMatch(item.remove, include)
	}
	return taken
}

var globParts = strings.NewReplacer(`\*\*\\`, `(.*\\)?`, `\*\*`, `.*`, `\*`, `[^\\]*`, `\?`, `[^\\]`)

func globMatch(patterns, include string) bool {
	for pattern := range strings.SplitSeq(patterns, ";") {
		pattern = strings.TrimPrefix(strings.ReplaceAll(strings.TrimSpace(pattern), "/", `\`), `.\`)
		if strings.EqualFold(pattern, include) {
			return true
		}
		if strings.ContainsAny(pattern, "*?") {
			if matched, _ := regexp.MatchString("(?i)^"+globParts.Replace(regexp.QuoteMeta(pattern))+"$", include); matched {
				return true
			}
		}
	}
	return false
}

// list adds a Compile item for each file that the project would leave out, after its last unconditional one.
func list(text string, includes []string) (string, error) {
	p, err := parseProject(text)
	if err != nil {
		return "", err
	}
	includes = slices.DeleteFunc(slices.Clone(includes), p.compiles)
	if len(includes) == 0 {
		return text, nil
	}
	if len(p.items) == 0 {
		return "", errors.New("it compiles no files by default and lists none, so there is no place to add the plugin's")
	}
	last := p.items[len(p.items)-1]
	var lines strings.Builder
	for _, include := range includes {
		fmt.Fprintf(&lines, `%s<Compile Include="%s" />`, newLineLike(text, last.start), include)
	}
	return text[:last.end] + lines.String() + text[last.end:], nil
}

// unlist removes the Compile items of these files, wherever an editor has since moved them.
func unlist(text string, includes []string) (string, error) {
	p, err := parseProject(text)
	if err != nil {
		return "", err
	}
	for _, item := range slices.Backward(p.items) {
		if !strings.ContainsAny(item.include, "*?;") && slices.ContainsFunc(includes, func(include string) bool { return globMatch(item.include, include) }) {
			text = cut(text, item.start, item.end)
		}
	}
	return text, nil
}

// conditionEdit is a PropertyGroup's start tag, as it was and as the installer left it.
type conditionEdit struct {
	Was string `json:"was"`
	Now string `json:"now"`
	Nth int    `json:"nth"` // among the groups that start with Now, from 0
}

var (
	configurationAndPlatform = regexp.MustCompile(`(?i)'\$\(Configuration\)\|\$\(Platform\)'(\s*==\s*)'(\w+)\|([\w ]+)'`)
	configurationAlone       = regexp.MustCompile(`(?i)^\s*'\$\(Configuration\)'\s*==\s*'(\w+)'\s*$`)
	buildProperties          = []string{"outputpath", "defineconstants"}
)

// target gives the configuration and platform that a group's condition asks for, in lower case.
func (g propertyGroup) target() (configuration, platform string) {
	if match := configurationAlone.FindStringSubmatch(g.condition); match != nil {
		return strings.ToLower(match[1]), ""
	}
	if match := configurationAndPlatform.FindStringSubmatch(g.condition); match != nil && match[0] == strings.TrimSpace(g.condition) {
		return strings.ToLower(match[2]), strings.ToLower(match[3])
	}
	return "", ""
}

// strandedGroup finds a group whose output path or symbols are lost to a build that names no platform.
// Where there is one for each of several platforms, it takes x64's.
func (p *project) strandedGroup() (stranded propertyGroup, found bool) {
	reached := map[[2]string]bool{}
	for _, group := range p.groups {
		if configuration, platform := group.target(); platform == "" || platform == p.defaultPlatform {
			for _, property := range group.properties {
				reached[[2]string{configuration, property}] = true
			}
		}
	}
	for _, group := range p.groups {
		configuration, platform := group.target()
		lost := slices.ContainsFunc(buildProperties, func(property string) bool {
			return slices.Contains(group.properties, property) && !reached[[2]string{configuration, property}]
		})
		if p.sdk && platform != "" && lost && (!found || platform == "x64") {
			stranded, found = group, true
		}
	}
	return stranded, found
}

// freeFromPlatform conditions each stranded group on its configuration alone.
func freeFromPlatform(text string) (string, []conditionEdit, error) {
	var edits []conditionEdit
	for {
		p, err := parseProject(text)
		if err != nil {
			return "", nil, err
		}
		group, found := p.strandedGroup()
		if !found {
			return text, edits, nil
		}
		edit := conditionEdit{Was: text[group.start:group.end]}
		edit.Now = configurationAndPlatform.ReplaceAllString(edit.Was, `'$$(Configuration)'${1}'${2}'`)
		if edit.Now == edit.Was {
			return "", nil, fmt.Errorf("make %s depend on $(Configuration) alone, and install again", edit.Was)
		}
		edit.Nth = len(slices.DeleteFunc(p.groupsStarting(text, edit.Now), func(g propertyGroup) bool { return g.start > group.start }))
		text, edits = text[:group.start]+edit.Now+text[group.end:], append(edits, edit)
	}
}

func (p *project) groupsStarting(text, tag string) []propertyGroup {
	return slices.DeleteFunc(slices.Clone(p.groups), func(g propertyGroup) bool { return text[g.start:g.end] != tag })
}

// restoreConditions undoes the edits, passing over any that the operator has since changed.
func restoreConditions(text string, edits []conditionEdit) (string, error) {
	for _, edit := range slices.Backward(edits) {
		p, err := parseProject(text)
		if err != nil {
			return "", err
		}
		if groups := p.groupsStarting(text, edit.Now); edit.Nth >= 0 && edit.Nth < len(groups) {
			text = text[:groups[edit.Nth].start] + edit.Was + text[groups[edit.Nth].end:]
		}
	}
	return text, nil
}
