package msbuild

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// Dependencies is what a project is compiled against, besides the projects that it references.
// An item whose condition cannot be evaluated is listed.
type Dependencies struct {
	Assemblies []Assembly
	Packages   []Package
	Frameworks []string // shared frameworks besides the base one, such as Microsoft.AspNetCore.App
	Generators []string // the analyzers and targets that the project itself lists, and that may add sources
	Cause      string   // why there may be more
}

// Assembly is a reference to a compiled assembly.
type Assembly struct {
	Name     string // without version or extension
	Version  string // if the project gives one
	HintPath string // absolute, and corrected in letter case if the file exists; empty if the project gives none
}

// Package is a reference to a NuGet package.
type Package struct{ Name, Version string }

// AssemblyName returns the simple name in a path, or in a full name such as "Zip, Version=1.0".
func AssemblyName(written string) string {
	name, _, _ := strings.Cut(written, ",")
	name = strings.TrimSpace(name[strings.LastIndexAny(name, `/\`)+1:])
	if IsAssemblyFile(name) {
		return name[:len(name)-len(".dll")]
	}
	return name
}

func versionIn(fullName string) string {
	_, rest, _ := strings.Cut(fullName, "Version=")
	version, _, _ := strings.Cut(rest, ",")
	return strings.TrimSpace(version)
}

// VersionOf returns the version in which an assembly or a package is referenced, or "".
func (d Dependencies) VersionOf(name string) string {
	for _, each := range d.Packages {
		if strings.EqualFold(each.Name, name) {
			return each.Version
		}
	}
	for _, each := range d.Assemblies {
		if strings.EqualFold(each.Name, name) {
			return each.Version
		}
	}
	return ""
}

// IsAssemblyFile reports whether a file's name is that of a compiled assembly.
func IsAssemblyFile(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".dll") || strings.EqualFold(filepath.Ext(name), ".exe")
}

// included returns the entries of an item's Include.
func (e *evaluator) included(p *Project, item *Element) []string {
	list := e.expand(item.Attribute("Include"))
	p.Dependencies.Cause = cmp.Or(p.Dependencies.Cause, list.cause())
	return splitList(list.text)
}

// names reports whether an attribute of an item lists a name.
func (e *evaluator) names(item *Element, attribute, name string) bool {
	isName := func(entry string) bool { return strings.EqualFold(entry, name) }
	return slices.ContainsFunc(splitList(e.expand(item.Attribute(attribute)).text), isName)
}

// readDependency reads an item if it is one of those that add to a project's dependencies.
func (e *evaluator) readDependency(p *Project, item *Element) {
	d := &p.Dependencies
	switch {
	case item.Is("Reference"):
		e.readAssembly(p, item)
	case item.Is("PackageReference"), item.Is("GlobalPackageReference"):
		e.readPackage(p, item)
	case item.Is("FrameworkReference"):
		d.Frameworks = append(d.Frameworks, e.included(p, item)...)
	case item.Is("Analyzer"):
		for _, path := range e.included(p, item) {
			d.Generators = append(d.Generators, AssemblyName(path))
		}
	case item.Is("COMReference"):
		for _, name := range e.included(p, item) {
			d.Assemblies = append(d.Assemblies, Assembly{Name: name})
		}
	case item.Is("PackageVersion"):
		for _, name := range e.included(p, item) {
			e.centralVersions[strings.ToLower(name)] = e.metadata(item, "Version").text
		}
	}
}

func (e *evaluator) readAssembly(p *Project, item *Element) {
	d := &p.Dependencies
	d.Assemblies = slices.DeleteFunc(d.Assemblies, func(a Assembly) bool { return e.names(item, "Remove", a.Name) })
	for _, written := range e.included(p, item) {
		hint := strings.TrimSpace(unescape(e.metadata(item, "HintPath").text))
		if hint == "" && IsAssemblyFile(written) {
			hint = written
		}
		if hint == "" {
			d.Assemblies = append(d.Assemblies, Assembly{Name: AssemblyName(written)})
			continue
		}
		hint = absolute(e.dir, hint)
		files, _ := e.matchingFiles(hint)
		if len(files) == 0 && e.mayLookAt(hint) {
			files = []string{hint}
		} else if len(files) == 0 {
			d.Assemblies = append(d.Assemblies, Assembly{Name: AssemblyName(written)})
		}
		for _, file := range files {
			name := AssemblyName(written)
			if hasWildcard(written) {
				name = AssemblyName(file)
			}
			d.Assemblies = append(d.Assemblies, Assembly{Name: name, Version: versionIn(written), HintPath: file})
		}
	}
}

func (e *evaluator) readPackage(p *Project, item *Element) {
	d := &p.Dependencies
	version := strings.TrimSpace(cmp.Or(e.metadata(item, "VersionOverride").text, e.metadata(item, "Version").text))
	d.Packages = slices.DeleteFunc(d.Packages, func(each Package) bool { return e.names(item, "Remove", each.Name) })
	for i, each := range d.Packages {
		if e.names(item, "Update", each.Name) {
			d.Packages[i].Version = cmp.Or(version, each.Version)
		}
	}
	for _, name := range e.included(p, item) {
		p.IsTest = p.IsTest || strings.EqualFold(name, "Microsoft.NET.Test.Sdk")
		d.Packages = append(d.Packages, Package{name, version})
	}
}

// readProjectReference lists a project that cannot be found as an assembly, which may have been built elsewhere.
func (e *evaluator) readProjectReference(p *Project, item *Element) {
	var removed fileSet
	for _, path := range e.paths(e.expand(item.Attribute("Remove")).text) {
		removed.add(path)
	}
	p.References = slices.DeleteFunc(p.References, func(path string) bool { return removed.has(matchKey(path)) })
	d := &p.Dependencies
	for _, written := range e.included(p, item) {
		path := absolute(e.dir, written)
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		if e.metadata(item, "OutputItemType").is("Analyzer") {
			d.Generators = append(d.Generators, name)
		}
		if e.metadata(item, "ReferenceOutputAssembly").is("false") { // an analyzer, or only the order of the build
			continue
		}
		found, exists := e.matchingFiles(path)
		p.References = append(p.References, found...)
		if !exists {
			d.Assemblies = append(d.Assemblies, Assembly{Name: name})
		}
	}
}

// frameworkAssemblies are what the SDK references in a project for .NET Framework.
var frameworkAssemblies = []string{
	"System", "System.Core", "System.Data", "System.Drawing", "System.IO.Compression.FileSystem", "System.Numerics",
	"System.Runtime.Serialization", "System.Xml", "System.Xml.Linq",
}

// addImplicitDependencies adds what the SDK references by itself, once all items have been read.
func (e *evaluator) addImplicitDependencies(p *Project) {
	d := &p.Dependencies
	d.Cause = cmp.Or(d.Cause, e.unread)
	for i, each := range d.Packages {
		d.Packages[i].Version = cmp.Or(each.Version, e.centralVersions[strings.ToLower(each.Name)])
	}
	if !e.isSDK {
		return
	}
	usesForms, usesWPF := e.property("UseWindowsForms").is("true"), e.property("UseWPF").is("true")
	isFramework := p.Framework.Identifier == NetFramework
	if usesWPF || usesForms && !isFramework {
		d.Frameworks = append(d.Frameworks, "Microsoft.WindowsDesktop.App")
	}
	if e.isWebSDK {
		d.Frameworks = append(d.Frameworks, "Microsoft.AspNetCore.App")
	}
	if !isFramework {
		return
	}
	for _, name := range frameworkAssemblies {
		d.Assemblies = append(d.Assemblies, Assembly{Name: name})
	}
	if usesForms {
		d.Assemblies = append(d.Assemblies, Assembly{Name: "System.Windows.Forms"})
	}
}

// implicitUsings lists the namespaces that the SDK imports into every file when ImplicitUsings is on.
// Of the many that the web SDK adds it has one, which is enough to show that any name may be imported.
func (e *evaluator) implicitUsings() []string {
	usings := []string{
		"System", "System.Collections.Generic", "System.IO", "System.Linq",
		"System.Threading", "System.Threading.Tasks",
	}
	if e.framework().Identifier != NetFramework {
		usings = append(usings, "System.Net.Http")
	}
	if e.property("UseWindowsForms").is("true") {
		usings = append(usings, "System.Drawing", "System.Windows.Forms")
	}
	if e.isWebSDK {
		usings = append(usings, "Microsoft.AspNetCore.Builder")
	}
	return usings
}

// addUnbuilt notes an item that a target adds to the compilation, since targets are not run.
func (d *Dependencies) addUnbuilt(item *Element, target, cause string) {
	switch {
	case item.Attribute("Include") == "":
	case item.Is("Compile"):
		d.Generators = append(d.Generators, "the target "+excerpt(target))
	case item.Is("Reference"), item.Is("ReferencePath"):
		d.Cause = cmp.Or(d.Cause, cause)
	}
}
