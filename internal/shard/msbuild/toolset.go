package msbuild

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// This file stands in for the files that come with MSBuild and the .NET SDK, as far as they decide what is compiled.

// toolsetDir is the value of the properties that say where MSBuild is installed.
const toolsetDir = "(msbuild)"

func isToolsetFile(file string) bool { return strings.HasPrefix(strings.TrimSpace(file), toolsetDir) }

func (e *evaluator) readToolsetFile(file string) {
	switch path.Base(matchKey(strings.ReplaceAll(file, `\`, "/"))) {
	case "microsoft.common.props":
		e.readCommonProps()
	case "microsoft.csharp.targets", "microsoft.common.targets":
		e.readCommonTargets()
	}
}

// importDirectoryFile imports the nearest Directory.Build.props or Directory.Build.targets.
func (e *evaluator) importDirectoryFile(kind string) {
	if e.property("ImportDirectoryBuild" + kind).is("false") {
		return
	}
	if named := e.property("DirectoryBuild" + kind + "Path").text; named != "" {
		e.importFile(e.locate(absolute(e.dir, named)), always)
		return
	}
	e.importFile(e.fileAbove(e.dir, "Directory.Build."+strings.ToLower(kind)), always)
}

func (e *evaluator) readCommonProps() {
	if !e.hasCommonProps {
		e.hasCommonProps = true
		e.importDirectoryFile("Props")
	}
}

func (e *evaluator) readCommonTargets() {
	if e.hasCommonTargets {
		return
	}
	e.hasCommonTargets = true
	e.readCommonProps()
	e.set("Language", "C#")
	e.importFile(e.probe(e.path+".user"), always)
	e.setDefault("Platform", "AnyCPU")
	e.setDefault("ConfigurationName", "Release")
	e.setDefault("PlatformName", e.property("Platform").text)
	e.setDefault("ProjectName", e.property("MSBuildProjectName").text)
	e.set("ProjectDir", e.dir+string(filepath.Separator))
	e.importDirectoryFile("Targets")
}

func (e *evaluator) readSDKProps(sdk string) {
	if !e.isSDK {
		e.isSDK = true
		e.set("UsingMicrosoftNETSdk", "true")
		e.readCommonProps()
		e.importFile(e.fileAbove(e.dir, "Directory.Packages.props"), always)
		e.setDefault("Platform", "AnyCPU")
		e.setDefault("OutputType", "Library")
		e.setDefault("AssemblyName", e.property("MSBuildProjectName").text)
		e.setDefault("RootNamespace", strings.ReplaceAll(e.property("MSBuildProjectName").text, " ", "_"))
		e.setDefault("Optimize", "true")
		e.setDefault("DebugType", "portable")
		e.addSymbols(value{text: "TRACE"})
		e.groups = append(e.groups, itemGroup{})
	}
	name, _, _ := strings.Cut(strings.ToLower(sdk), "/")
	switch {
	case name == "microsoft.net.sdk.web":
		e.isWebSDK = true
	case name == "mstest.sdk":
		e.set("IsTestProject", "true")
	case !strings.HasPrefix(name, "microsoft.net.sdk"):
		e.markAllUnsure(e.causef("the SDK %s is not read", excerpt(sdk)))
	}
}

func (e *evaluator) addSymbols(list value) {
	if old := e.property("DefineConstants"); old.text != "" || old.cause() != "" {
		list = old.plus(list)
	}
	e.assign("DefineConstants", list, always)
}

func (e *evaluator) readSDKTargets() {
	if f := parseFramework(e.property("TargetFramework").text); f.Identifier != "" {
		cause := e.property("TargetFramework").cause()
		e.assign("TargetFrameworkIdentifier", guess(f.Identifier, cause), always)
		e.assign("TargetFrameworkVersion", guess("v"+f.Version, cause), always)
		if old := e.property("LangVersion"); old.text == "" {
			e.assign("LangVersion", guess(f.langVersion(), cmp.Or(cause, old.cause())), always)
		}
	}
	// The SDK adds its symbols after Directory.Build.targets, which cannot take them away.
	e.readCommonTargets()
	e.addSymbols(value{text: "RELEASE"})
	if !e.property("DisableImplicitFrameworkDefines").is("true") {
		e.addSymbols(e.frameworkSymbols())
	}
	if e.property("DisableDiagnosticTracing").is("true") {
		list := e.property("DefineConstants")
		isTrace := func(symbol string) bool { return symbol == "TRACE" }
		list.text = strings.Join(slices.DeleteFunc(SplitSymbols(list.text), isTrace), ";")
		e.assign("DefineConstants", list, always)
	}
}

func (e *evaluator) frameworkSymbols() value {
	name, f := e.property("TargetFramework"), e.framework()
	if f.Identifier == "" && strings.TrimSpace(name.text) != "" {
		unknown := e.options.name(e.path) + ": the target framework " + excerpt(name.text) + " is not known"
		return guess("", cmp.Or(name.cause(), unknown))
	}
	return guess(strings.Join(f.symbols(), ";"), name.cause())
}

func (e *evaluator) framework() Framework {
	if f := parseFramework(e.property("TargetFramework").text); e.isSDK && f.Identifier != "" {
		return f
	}
	version := strings.TrimLeft(strings.TrimSpace(e.property("TargetFrameworkVersion").text), "vV")
	if version == "" {
		return Framework{}
	}
	return Framework{Identifier: cmp.Or(e.property("TargetFrameworkIdentifier").text, NetFramework), Version: version}
}

// addDefaultItems adds the SDK's default items, which come after Directory.Build.props and before the project's own.
func (e *evaluator) addDefaultItems(p *Project) {
	if implicit := e.property("ImplicitUsings"); implicit.is("enable") || implicit.is("true") {
		p.Usings = append(p.Usings, e.implicitUsings()...)
	}
	for _, name := range []string{"EnableDefaultItems", "EnableDefaultCompileItems"} {
		if setting := e.property(name); strings.TrimSpace(setting.text) != "" && !setting.is("true") {
			return
		}
	}
	everything := compileRule{adds: true}
	everything.named.add(filepath.Join(e.dir, "**", "*.cs"))
	excluded := []string{"**/.*/**"}
	for _, name := range []string{
		"DefaultItemExcludes", "DefaultExcludesInProjectFolder", "DefaultItemExcludesInProjectFolder",
	} {
		excluded = append(excluded, e.property(name).text)
	}
	outputDirs := map[string]string{"BaseOutputPath": "bin", "BaseIntermediateOutputPath": "obj", "OutputPath": ""}
	for name, usual := range outputDirs {
		// Shards build into the folder above the project, and that excludes nothing.
		if dir := absolute(e.dir, cmp.Or(e.property(name).text, usual)); dir != e.dir && isWithin(e.dir, dir) {
			excluded = append(excluded, dir+"/**")
		}
	}
	slices.Sort(excluded)
	for _, each := range e.paths(strings.Join(excluded, ";")) {
		everything.except.add(each)
	}
	p.rules = append(p.rules, everything)
	p.HasSources = true
}

// solutionProperties returns what a build of the nearest solution gives its projects, or nil if there is none.
func (o Options) solutionProperties(project string) map[string]string {
	for dir := filepath.Dir(project); isWithin(o.Root, dir); dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir) // what cannot be listed holds none
		for _, entry := range entries {
			if ext := filepath.Ext(entry.Name()); strings.EqualFold(ext, ".sln") || strings.EqualFold(ext, ".slnx") {
				return map[string]string{
					"solutiondir": dir + string(filepath.Separator), "solutionpath": filepath.Join(dir, entry.Name()),
					"solutionfilename": entry.Name(), "solutionname": strings.TrimSuffix(entry.Name(), ext),
				}
			}
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return nil
}
