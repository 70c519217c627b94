package shard

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/shard/msbuild"
)

// defaultSymbols are ServUO's symbols, used for a folder that has no project file.
var defaultSymbols = msbuild.Symbols{}.With("TRACE", "NEWTIMERS", "ServUO")

// maxProjectDepth limits the search for projects below a scripts folder that has no project file.
const maxProjectDepth = 2

// Project is a set of sources that are compiled together.
type Project struct {
	Part        Part
	Symbols     msbuild.Symbols
	CodePage    CodePage // of files that are not Unicode
	LangVersion string   // the compiler's -langversion; empty when it is not known
	IsChecked   bool     // integer overflow throws
	Usings      []string // what follows "global using" in the directives that the build adds

	dir            string
	evaluated      *msbuild.Project // empty for a folder with no project file
	takesEveryFile bool
	isTest         bool
}

// ProjectOf returns the project that compiles the file at a path relative to the root, or nil if the server does not
// compile it. If that is only a guess, the string says why.
func (s *Shard) ProjectOf(path string) (*Project, string) {
	path = s.Abs(path)
	var nearest *Project
	for _, each := range s.projects {
		if isBelow(each.dir, path) && (nearest == nil || len(each.dir) > len(nearest.dir)) {
			nearest = each
		}
	}
	switch {
	case nearest == nil:
	case nearest.isTest:
		return nil, ""
	case nearest.takesEveryFile:
		return nearest, ""
	default:
		if isCompiled, cause := nearest.evaluated.Compiles(path); isCompiled {
			return nearest, cause
		}
	}
	for _, each := range s.projects {
		if isCompiled, cause := each.evaluated.Compiles(path); isCompiled && !each.isTest && !each.takesEveryFile {
			return each, cause
		}
	}
	return nil, ""
}

// isBelow is a quicker Contains, for clean paths.
func isBelow(dir, path string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, string(filepath.Separator)))
	return ok && rest != "" && rest[0] == filepath.Separator
}

// MainProjects returns the scripts' project, and the core's if there is one. If the scripts have several projects, the
// main one is the first library that references the core.
func (s *Shard) MainProjects() []*Project {
	isOther := func(p *Project) bool { return p != s.main && p.Part != CorePart }
	return slices.DeleteFunc(slices.Clone(s.projects), isOther)
}

// MainFolder returns the folder of the scripts' main project, which is where a new script belongs.
func (s *Shard) MainFolder() string { return s.main.dir }

// ProjectsWithOtherUsings lists the projects of the scripts whose implicit usings are not those of the main one.
func (s *Shard) ProjectsWithOtherUsings() []*Project {
	return slices.DeleteFunc(slices.Clone(s.projects), func(p *Project) bool {
		return p.Part != ScriptsPart || p.isTest || slices.Equal(p.Usings, s.main.Usings)
	})
}

// Fingerprint returns a text that changes whenever the projects change which sources are compiled, or how.
func (s *Shard) Fingerprint() string {
	var text strings.Builder
	for _, p := range s.projects {
		fmt.Fprintln(&text, s.Rel(p.dir), p.Part, p.Symbols, p.CodePage, p.LangVersion, p.IsChecked, p.Usings)
		fmt.Fprintln(&text, p.isTest, p.evaluated.Framework, p.evaluated.Dependencies)
		if !p.takesEveryFile {
			fmt.Fprintln(&text, p.evaluated.DescribeSources())
		}
	}
	return text.String()
}

// ProjectChanged evaluates the projects again, and reports whether they have changed since Find.
func (s *Shard) ProjectChanged() bool {
	now := Shard{Root: s.Root, Base: s.Base, Scripts: s.Scripts, Core: s.Core, options: s.options}
	now.readProjects()
	return now.Fingerprint() != s.Fingerprint() || !slices.Equal(now.projectInputs, s.projectInputs)
}

// IsProjectInput reports whether a change to the file at a path relative to the root could change the projects.
func (s *Shard) IsProjectInput(path string) bool {
	path = s.Abs(path)
	isInput := func(input string) bool { return strings.EqualFold(input, path) }
	isUsual := slices.Contains([]string{".csproj", ".props", ".targets"}, strings.ToLower(filepath.Ext(path)))
	return isUsual || slices.ContainsFunc(s.projectInputs, isInput)
}

// ProjectFolders lists the folders to watch for changes to the projects' inputs. A folder outside the root is listed
// only if an input exists in it.
func (s *Shard) ProjectFolders() []string {
	var folders []string
	for _, input := range s.projectInputs {
		if dir := filepath.Dir(input); Contains(s.Root, dir) || s.onDisk(input) != "" {
			folders = append(folders, s.onDisk(dir))
		}
	}
	return slices.Compact(folders)
}

// readProjects evaluates the projects of the core, the scripts, and what those reference.
func (s *Shard) readProjects() {
	compiler := findScriptCompiler(s.Core)
	s.compilesScripts = compiler.mayCompile()
	var core *Project
	if s.Core != "" {
		core = s.addProject(s.Core, projectFile(s.Core), CorePart)
		s.projectInputs = append(s.projectInputs, compiler.path)
		s.addReferences()
	}
	s.main = s.addProject(s.Scripts, projectFile(s.Scripts), ScriptsPart)
	if core != nil && projectFile(s.Core) == "" {
		core.Symbols, core.CodePage = s.main.Symbols, s.main.CodePage
	}
	if s.compilesScripts && compiler.configure(s.main, core, s.Rel(compiler.path)) {
		s.main.Symbols = s.main.Symbols.With(s.options.Defines...)
		s.Runtime = cmp.Or(core.runtime(), s.main.runtime(), NetFramework)
		s.scriptCompiler = compiler.describe()
		s.addListedProjects()
	} else {
		s.addNestedProjects()
		s.Runtime = s.main.runtime()
	}
	s.addReferences()
	s.Defines = s.main.Symbols.Defined
	s.projectInputs = slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(s.projectInputs, isEmpty))))
}

func isEmpty(text string) bool { return text == "" }

func (p *Project) runtime() Runtime {
	switch p.evaluated.Framework.Identifier {
	case msbuild.NetFramework:
		return NetFramework
	case msbuild.NetCore:
		return NetCore
	}
	return UnknownRuntime
}

// addProject adds the project of a folder. If file is empty, the project compiles the whole folder.
func (s *Shard) addProject(dir, file string, part Part) *Project {
	p := &Project{Part: part, Symbols: defaultSymbols, dir: dir, evaluated: &msbuild.Project{}}
	if file != "" {
		p.evaluated = s.evaluate(file)
		p.Symbols, p.LangVersion, p.Usings = p.evaluated.Symbols, p.evaluated.LangVersion, p.evaluated.Usings
		p.IsChecked = strings.EqualFold(p.evaluated.Property("CheckForOverflowUnderflow"), "true")
		s.projectInputs = append(s.projectInputs, p.evaluated.Inputs...)
	}
	if p.evaluated.Err != nil && len(p.Symbols.Defined) == 0 {
		p.Symbols = p.Symbols.WithAssumed(defaultSymbols.Defined, p.Symbols.OpenCause)
	}
	p.Symbols = p.Symbols.With(s.options.Defines...)
	declared, _ := ParseCodePage(p.evaluated.Property("CodePage")) // an unknown code page is ignored
	p.CodePage = cmp.Or(declared, s.options.CodePage)
	// Shards with old-style projects compile whole folders, and keep the list of files only for the editor.
	listsForEditor := !p.evaluated.IsSDK && (s.compilesScripts || s.Core == "")
	p.takesEveryFile = listsForEditor || !p.evaluated.HasSources || p.evaluated.Err != nil
	s.projects = append(s.projects, p)
	return p
}

// evaluate evaluates a project for its default platform, or for another one if the default is not configured, as in
// ServUO 57.4.
func (s *Shard) evaluate(file string) *msbuild.Project {
	options := msbuild.Options{Read: ReadText, Root: s.Root, SkipSourceList: s.compilesScripts || s.Core == ""}
	p := msbuild.Evaluate(file, options)
	platformList := strings.ReplaceAll(p.Property("Platforms"), " ", "")
	platforms := strings.FieldsFunc(platformList, func(r rune) bool { return r == ';' })
	if !p.IsSDK && p.Property("OutputPath") == "" && p.Property("DefineConstants") == "" {
		platforms = []string{"AnyCPU", "x64", "x86"}
	}
	isDefault := func(platform string) bool { return strings.EqualFold(platform, p.Property("Platform")) }
	if p.IsSDK && slices.ContainsFunc(platforms, isDefault) {
		return p
	}
	for _, platform := range platforms[:min(len(platforms), 3)] {
		options.Platform = platform
		if other := msbuild.Evaluate(file, options); other.Property("DefineConstants") != "" {
			return other
		}
	}
	return p
}

// addReferences adds what the server's projects reference, as long as it lies under the root.
func (s *Shard) addReferences() {
	for i := 0; i < len(s.projects); i++ {
		if s.projects[i].isTest {
			continue
		}
		for _, file := range s.projects[i].evaluated.References {
			dir := s.onDisk(filepath.Dir(file))
			if dir != "" && Contains(s.Root, dir) && !Contains(dir, s.Scripts) && !s.hasProjectIn(dir) {
				s.addProject(dir, filepath.Join(dir, filepath.Base(file)), ReferencePart)
			}
		}
	}
}

func (s *Shard) hasProjectIn(dir string) bool {
	return slices.ContainsFunc(s.projects, func(p *Project) bool { return p.dir == dir })
}

// addNestedProjects adds the projects below a scripts folder that has none itself, as in X-RunUO and ModernUO.
func (s *Shard) addNestedProjects() {
	if projectFile(s.Scripts) != "" {
		return
	}
	loose := s.main
	for level, depth := []string{s.Scripts}, 0; depth < maxProjectDepth; depth++ {
		var next []string
		for _, parent := range level {
			for _, dir := range subfolders(parent) {
				if file := projectFile(dir); file == "" {
					next = append(next, dir)
				} else if !s.hasProjectIn(dir) {
					p := s.addProject(dir, file, ScriptsPart)
					p.isTest = p.evaluated.IsTest
					if s.main == loose && s.extendsCore(p) {
						s.main = p
					}
				}
			}
		}
		level = next
	}
}

func (s *Shard) extendsCore(p *Project) bool {
	isCore := func(file string) bool { return strings.EqualFold(filepath.Dir(file), s.Core) }
	isLibrary := strings.EqualFold(p.evaluated.Property("OutputType"), "Library")
	return !p.isTest && isLibrary && (s.Core == "" || slices.ContainsFunc(p.evaluated.References, isCore))
}

func isProjectFile(entry fs.DirEntry) bool {
	return strings.EqualFold(filepath.Ext(entry.Name()), ".csproj") && !entry.IsDir() && !isMetadataFile(entry.Name())
}

// projectFile returns the .csproj that is named after its folder, else the folder's first .csproj, else "".
func projectFile(dir string) string {
	entries, _ := os.ReadDir(dir) // the listing reports a folder that cannot be read
	found := ""
	for _, entry := range entries {
		if isProjectFile(entry) && (found == "" || strings.EqualFold(entry.Name(), filepath.Base(dir)+".csproj")) {
			found = filepath.Join(dir, entry.Name())
		}
	}
	return found
}

// SplitDefines splits a list of preprocessor symbols at semicolons, commas and spaces.
func SplitDefines(list string) []string { return msbuild.SplitSymbols(list) }
