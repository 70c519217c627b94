package shard

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/shard/msbuild"
)

// AssemblyList names the references of the scripts, for a core that compiles them. It is relative to Base.
const AssemblyList = "Data/Assemblies.cfg"

// Target returns the framework that the scripts are compiled for. Its Identifier is empty if no project says.
func (s *Shard) Target() msbuild.Framework {
	if s.scriptCompiler == nil {
		return s.main.evaluated.Framework
	}
	if s.Runtime == NetCore {
		return cmp.Or(s.projects[0].evaluated.Framework, s.main.evaluated.Framework)
	}
	// CodeDOM compiles against what is installed, whatever the core was built for.
	return msbuild.Framework{Identifier: msbuild.NetFramework, Version: "4.8"}
}

// Dependencies returns all that the shard's projects are compiled against, except each other. It reads AssemblyList.
func (s *Shard) Dependencies() msbuild.Dependencies {
	var all msbuild.Dependencies
	for _, p := range s.projects {
		own := p.evaluated.Dependencies
		switch {
		case p.isTest:
			continue
		case p == s.main && s.scriptCompiler != nil:
			own = s.listedDependencies()
		case p == s.main && projectFile(p.dir) == "":
			own.Cause = "no project file says what the scripts are compiled against"
		case p.Part == CorePart && projectFile(p.dir) == "":
			own.Cause = "no project file says what the core is compiled against"
		}
		all.Assemblies = slices.Concat(all.Assemblies, own.Assemblies, s.outsideProjects(p))
		all.Packages = append(all.Packages, own.Packages...)
		all.Frameworks = append(all.Frameworks, own.Frameworks...)
		all.Generators = append(all.Generators, own.Generators...)
		all.Cause = cmp.Or(all.Cause, own.Cause)
	}
	all.Assemblies = slices.DeleteFunc(all.Assemblies, func(a msbuild.Assembly) bool { return s.builds(a.Name) })
	return all
}

// outsideProjects lists as assemblies the projects that one references, and whose sources are not read.
func (s *Shard) outsideProjects(p *Project) (assemblies []msbuild.Assembly) {
	for _, file := range p.evaluated.References {
		if !s.hasProjectIn(s.onDisk(filepath.Dir(file))) {
			name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
			assemblies = append(assemblies, msbuild.Assembly{Name: name})
		}
	}
	return assemblies
}

// builds reports whether the sources of an assembly are among the shard's.
func (s *Shard) builds(assembly string) bool {
	return slices.ContainsFunc(s.projects, func(p *Project) bool {
		isNamed := strings.EqualFold(p.evaluated.Property("AssemblyName"), assembly)
		return !p.isTest && (isNamed || strings.EqualFold(filepath.Base(p.dir), assembly))
	})
}

// AssemblyListPath returns where AssemblyList is, or would be. It is empty if the core does not read it.
func (s *Shard) AssemblyListPath() string {
	if s.scriptCompiler == nil || !s.scriptCompiler.readsList {
		return ""
	}
	return cmp.Or(resolve(s.Base, AssemblyList), filepath.Join(s.Base, filepath.FromSlash(AssemblyList)))
}

// MayBeReference reports whether a change to a file could change what the shard is compiled against, while its
// projects stay the same.
func MayBeReference(path string) bool {
	isList := strings.EqualFold(filepath.Base(path), filepath.Base(AssemblyList))
	return isList || msbuild.IsAssemblyFile(path)
}

func (s *Shard) listedDependencies() msbuild.Dependencies {
	listed := msbuild.Dependencies{Cause: s.scriptCompiler.cause}
	path := s.AssemblyListPath()
	if path == "" {
		return listed
	}
	text, err := ReadText(path)
	switch {
	case errors.Is(err, fs.ErrNotExist): // the server cannot boot without it, so this is a partial copy
		listed.Cause = AssemblyList + " is missing"
	case err != nil:
		listed.Cause = fmt.Sprintf("%s cannot be read: %v", s.Rel(path), err)
	}
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.Trim(line, "\" \t\x1a")
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		assembly := msbuild.Assembly{Name: msbuild.AssemblyName(line)}
		if strings.ContainsAny(line, `/\`) {
			assembly.HintPath = resolve(s.Base, line)
		}
		listed.Assemblies = append(listed.Assemblies, assembly)
	}
	return listed
}

// addListedProjects adds the projects beside the core that build an assembly of AssemblyList, as Ultima does.
func (s *Shard) addListedProjects() {
	for _, assembly := range s.listedDependencies().Assemblies {
		dir := Child(filepath.Dir(s.Core), assembly.Name)
		if dir != "" && projectFile(dir) != "" && !s.hasProjectIn(dir) && !Contains(dir, s.Scripts) {
			s.addProject(dir, projectFile(dir), ReferencePart)
		}
	}
	s.projectInputs = append(s.projectInputs, s.AssemblyListPath())
}
