package install

import (
	"cmp"
	"path/filepath"
	"strings"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/msbuild"
)

// project is a project file that is being edited.
type project struct {
	file, text string
	items      []*msbuild.Element // its own unconditional Compile items
	groups     []*msbuild.Element // its own PropertyGroups
}

func parseProject(file, text string) (*project, error) {
	root, err := msbuild.Parse(text)
	if err != nil {
		return nil, err
	}
	p := &project{file: file, text: text}
	for _, group := range root.Children {
		if group.Name == "PropertyGroup" {
			p.groups = append(p.groups, group)
		}
		for _, item := range group.Children {
			condition := cmp.Or(group.Attribute("Condition"), item.Attribute("Condition"))
			if group.Name == "ItemGroup" && item.Is("Compile") && condition == "" {
				p.items = append(p.items, item)
			}
		}
	}
	return p, nil
}

// evaluate evaluates the edited text, with its imports as they are on disk.
func (p *project) evaluate() *msbuild.Project {
	read := func(path string) (string, error) {
		if path == p.file {
			return p.text, nil
		}
		return shard.ReadText(path)
	}
	return msbuild.Evaluate(p.file, msbuild.Options{Root: filepath.Dir(p.file), Read: read})
}

// path resolves the Include of one file.
func (p *project) path(include string) string {
	return filepath.Join(filepath.Dir(p.file), strings.ReplaceAll(strings.TrimSpace(include), `\`, "/"))
}

// leftOut returns those of the files that the project is sure not to compile.
func (p *project) leftOut(includes []string) []string {
	evaluated := p.evaluate()
	var missing []string
	for _, include := range includes {
		if isCompiled, _ := evaluated.Compiles(p.path(include)); !isCompiled {
			missing = append(missing, include)
		}
	}
	return missing
}

func (p *project) startTag(e *msbuild.Element) string { return p.text[e.Start:e.TagEnd] }
