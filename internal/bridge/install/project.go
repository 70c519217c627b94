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

	"artificers-scrollwork/internal/shard/msbuild"
)

// projectPath returns the scripts' project file, or "" for a shard that compiles whatever is in the folder.
func (t *tree) projectPath() string {
	if file := child(t.shard.Scripts, "Scripts.csproj"); exists(file) {
		return file
	}
	entries, _ := os.ReadDir(t.shard.Scripts) // an unreadable folder fails at the first write
	isOther := func(entry os.DirEntry) bool { return !strings.EqualFold(filepath.Ext(entry.Name()), ".csproj") }
	entries = slices.DeleteFunc(entries, isOther)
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

// planProject makes sure that a plain "dotnet build -c Release" compiles the plugin,
// into the assembly that the shard loads.
func (t *tree) planProject(plan *Plan, m *manifest, installed map[string]string) error {
	file := t.projectPath()
	if file == "" {
		return nil
	}
	wanted := t.includes(m.Files)
	isWanted := func(include string) bool { return slices.Contains(wanted, include) }
	retired := slices.DeleteFunc(t.includes(installed), isWanted)
	reason := "list the plugin's files"
	return editFile(plan, file, &reason, func(text string) (string, error) {
		text, edits, err := dropPlatformConditions(file, text)
		if len(edits) > 0 {
			reason = "set OutputPath and DefineConstants for a build that names no platform"
			m.Conditions = append(slices.Clone(m.Conditions), edits...)
		}
		if err == nil {
			text, err = addCompileItems(file, text, wanted)
		}
		if err == nil {
			text, err = removeCompileItems(file, text, retired)
		}
		return text, err
	})
}

func (t *tree) planProjectRemoval(plan *Plan, m *manifest) error {
	file := t.projectPath()
	if file == "" {
		return nil
	}
	return editFile(plan, file, new("undo the installer's edits"), func(text string) (string, error) {
		text, err := removeCompileItems(file, text, t.includes(m.Files))
		if err != nil {
			return "", err
		}
		return restoreConditions(file, text, m.Conditions)
	})
}

// addCompileItems adds a Compile item for each file that the project would leave out, after its last unconditional one.
func addCompileItems(file, text string, includes []string) (string, error) {
	p, err := parseProject(file, text)
	if err != nil {
		return "", err
	}
	// A file that may be compiled already is not listed, since the SDK refuses one that is listed twice.
	includes = p.leftOut(includes)
	if len(includes) == 0 {
		return text, nil
	}
	if len(p.items) == 0 {
		return "", errors.New("it would not compile the plugin's files and lists none itself, " +
			"so there is no place to add them")
	}
	last := p.items[len(p.items)-1]
	var lines strings.Builder
	for _, include := range includes {
		fmt.Fprintf(&lines, `%s<Compile Include="%s" />`, newLineLike(text, last.Start), include)
	}
	p.text = text[:last.End] + lines.String() + text[last.End:]
	if removed := p.leftOut(includes); len(removed) > 0 {
		const format = "a Compile Remove in it, or in a file that it imports, leaves out %s; " +
			"change that, and install again"
		return "", fmt.Errorf(format, removed[0])
	}
	return p.text, nil
}

// removeCompileItems removes the Compile items of these files, wherever an editor has since moved them.
func removeCompileItems(file, text string, includes []string) (string, error) {
	p, err := parseProject(file, text)
	if err != nil {
		return "", err
	}
	unwanted := map[string]bool{}
	for _, include := range includes {
		unwanted[strings.ToLower(p.path(include))] = true
	}
	for _, item := range slices.Backward(p.items) {
		if unwanted[strings.ToLower(p.path(item.Attribute("Include")))] {
			text = cut(text, item.Start, item.End)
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
	configurationAndPlatform = regexp.MustCompile(
		`(?i)'\$\(Configuration\)\|\$\(Platform\)'(\s*==\s*)'(\w+)\|([\w ]+)'`)
	configurationAlone = regexp.MustCompile(`(?i)^\s*'\$\(Configuration\)'\s*==\s*'(\w+)'\s*$`)
	buildProperties    = []string{"outputpath", "defineconstants"}
)

// target gives the configuration and platform that a group's condition asks for, in lower case.
func target(group *msbuild.Element) (configuration, platform string) {
	condition := group.Attribute("Condition")
	if match := configurationAlone.FindStringSubmatch(condition); match != nil {
		return strings.ToLower(match[1]), ""
	}
	match := configurationAndPlatform.FindStringSubmatch(condition)
	if match != nil && match[0] == strings.TrimSpace(condition) {
		return strings.ToLower(match[2]), strings.ToLower(match[3])
	}
	return "", ""
}

// platformOnlyGroup finds a group whose output path or symbols are lost to a build that names no platform.
// Where there is one for each of several platforms, it takes x64's.
func (p *project) platformOnlyGroup() (found *msbuild.Element) {
	evaluated := p.evaluate()
	if !evaluated.IsSDK {
		return nil
	}
	reached := map[[2]string]bool{}
	for _, group := range p.groups {
		configuration, platform := target(group)
		if platform == "" || strings.EqualFold(platform, evaluated.Property("Platform")) {
			for _, property := range group.Children {
				reached[[2]string{configuration, strings.ToLower(property.Name)}] = true
			}
		}
	}
	for _, group := range p.groups {
		configuration, platform := target(group)
		lost := slices.ContainsFunc(group.Children, func(property *msbuild.Element) bool {
			name := strings.ToLower(property.Name)
			return slices.Contains(buildProperties, name) && !reached[[2]string{configuration, name}]
		})
		if platform != "" && lost && (found == nil || platform == "x64") {
			found = group
		}
	}
	return found
}

// dropPlatformConditions conditions each platform-only group on its configuration alone.
func dropPlatformConditions(file, text string) (string, []conditionEdit, error) {
	var edits []conditionEdit
	for {
		p, err := parseProject(file, text)
		if err != nil {
			return "", nil, err
		}
		group := p.platformOnlyGroup()
		if group == nil {
			return text, edits, nil
		}
		edit := conditionEdit{Was: p.startTag(group)}
		edit.Now = configurationAndPlatform.ReplaceAllString(edit.Was, `'$$(Configuration)'${1}'${2}'`)
		if edit.Now == edit.Was {
			return "", nil, fmt.Errorf("make %s depend on $(Configuration) alone, and install again", edit.Was)
		}
		isLater := func(other *msbuild.Element) bool { return other.Start > group.Start }
		edit.Nth = len(slices.DeleteFunc(p.groupsStarting(edit.Now), isLater))
		text = text[:group.Start] + edit.Now + text[group.TagEnd:]
		edits = append(edits, edit)
	}
}

func (p *project) groupsStarting(tag string) []*msbuild.Element {
	return slices.DeleteFunc(slices.Clone(p.groups), func(g *msbuild.Element) bool { return p.startTag(g) != tag })
}

// restoreConditions undoes the edits, passing over any that the operator has since changed.
func restoreConditions(file, text string, edits []conditionEdit) (string, error) {
	for _, edit := range slices.Backward(edits) {
		p, err := parseProject(file, text)
		if err != nil {
			return "", err
		}
		if groups := p.groupsStarting(edit.Now); edit.Nth >= 0 && edit.Nth < len(groups) {
			text = text[:groups[edit.Nth].Start] + edit.Was + text[groups[edit.Nth].TagEnd:]
		}
	}
	return text, nil
}
