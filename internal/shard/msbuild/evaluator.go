package msbuild

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// evaluator makes MSBuild's passes over one project: properties and imports in order, and then items.
type evaluator struct {
	options    Options
	path, dir  string            // of the project
	globals    map[string]string // properties that no file can set, by lower-case name
	properties map[string]value  // by lower-case name
	unread     string            // why a property that was never set may have a value

	file string // the file that is being evaluated
	line int

	imported map[string]bool
	inputs   map[string]bool
	groups   []itemGroup
	targets  []itemGroup // Target elements

	centralVersions map[string]string // of packages, by lower-case name

	isWebSDK                                bool
	isSDK, hasCommonProps, hasCommonTargets bool
	usesSolution                            bool // it has read a property such as SolutionDir
	depth, expanded                         int
}

func newEvaluator(path string, options Options, globals map[string]string) *evaluator {
	e := &evaluator{
		options: options, path: path, dir: filepath.Dir(path), file: path, line: 1, globals: globals,
		properties: map[string]value{},
		imported:   map[string]bool{matchKey(path): true},
		inputs:     map[string]bool{path: true},

		centralVersions: map[string]string{},
	}
	e.set("OS", "Unix")
	if runtime.GOOS == "windows" {
		e.set("OS", "Windows_NT")
	}
	return e
}

func (e *evaluator) fileDir() string { return filepath.Dir(e.file) }

// name returns a path in the form used in messages.
func (o Options) name(path string) string {
	if rel, err := filepath.Rel(o.Root, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

// causef formats a reason why something is not known, prefixed with the current file and line.
func (e *evaluator) causef(format string, args ...any) string {
	return fmt.Sprintf("%s:%d: %s", e.options.name(e.file), e.line, fmt.Sprintf(format, args...))
}

func (e *evaluator) property(name string) value {
	key := strings.ToLower(name)
	if text, isFixed := e.fixedProperty(key); isFixed {
		return value{text: text}
	}
	if v, isSet := e.properties[key]; isSet {
		return v
	}
	e.usesSolution = e.usesSolution || strings.HasPrefix(key, "solution")
	if strings.HasPrefix(key, "msbuild") || strings.HasPrefix(key, "netcoresdk") || key == "visualstudioversion" {
		return guess("", e.causef("$(%s) depends on the tools that build the shard", excerpt(name)))
	}
	return guess("", e.unread)
}

func (e *evaluator) fixedProperty(key string) (string, bool) {
	stem := func(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
	switch key {
	case "msbuildprojectfullpath":
		return e.path, true
	case "msbuildprojectdirectory":
		return e.dir, true
	case "msbuildprojectfile":
		return filepath.Base(e.path), true
	case "msbuildprojectname":
		return stem(e.path), true
	case "msbuildprojectextension":
		return filepath.Ext(e.path), true
	case "msbuildthisfilefullpath":
		return e.file, true
	case "msbuildthisfiledirectory":
		return e.fileDir() + string(filepath.Separator), true
	case "msbuildthisfile":
		return filepath.Base(e.file), true
	case "msbuildthisfilename":
		return stem(e.file), true
	case "msbuildtoolsversion":
		return "Current", true
	case "msbuildbinpath", "msbuildtoolspath",
		"msbuildextensionspath", "msbuildextensionspath32", "msbuildextensionspath64":
		return toolsetDir, true
	}
	text, isGlobal := e.globals[key]
	return text, isGlobal
}

func (e *evaluator) set(name, text string) { e.assign(name, value{text: text}, always) }

func (e *evaluator) setDefault(name, text string) {
	old := e.property(name)
	e.assign(name, value{text: text}, truth{old.text == "", old.cause()})
}

func (e *evaluator) assign(name string, v value, when truth) {
	old := e.property(name)
	switch {
	case when.isFalse():
		return
	case e.expanded > maxExpanded:
		v = guess("", e.causef("the properties are too large to evaluate"))
	case when.cause != "" && when.holds:
		v = v.or(old, when.cause)
	case when.cause != "":
		v = old.or(v, when.cause)
	}
	e.expanded += len(old.text) + len(old.unsure)
	e.properties[strings.ToLower(name)] = v
}

// markAllUnsure makes every property unsure, because a file that could have set any of them was not read.
func (e *evaluator) markAllUnsure(cause string) {
	e.unread = cmp.Or(e.unread, cause)
	for key, v := range e.properties {
		e.expanded += len(v.text) + 1
		if e.expanded > maxExpanded {
			clear(e.properties)
			return
		}
		e.properties[key] = guess(v.text, cmp.Or(v.openCause, cause))
	}
}

// readRoot reads the Project element of the current file, between the files of its SDKs.
func (e *evaluator) readRoot(root *Element, reached truth) {
	sdks := splitList(root.Attribute("Sdk"))
	for _, child := range root.Children {
		if child.Name == "Sdk" {
			sdks = append(sdks, child.Attribute("Name"))
		}
	}
	for _, sdk := range sdks {
		e.readSDKProps(sdk)
	}
	e.readChildren(root, reached)
	if len(sdks) > 0 {
		e.readSDKTargets()
	}
}

func (e *evaluator) readChildren(parent *Element, reached truth) {
	for _, child := range parent.Children {
		switch child.Name {
		case "PropertyGroup":
			e.readProperties(child, reached)
		case "ItemGroup":
			e.groups = append(e.groups, itemGroup{child, e.file, reached})
		case "Target":
			e.targets = append(e.targets, itemGroup{child, e.file, reached})
		case "Choose":
			e.choose(child, reached)
		case "Import":
			e.readImport(child, reached.and(e.holds(child)))
		case "ImportGroup":
			e.readChildren(child, reached.and(e.holds(child)))
		}
	}
}

func (e *evaluator) readProperties(group *Element, reached truth) {
	reached = reached.and(e.holds(group))
	if reached.isFalse() {
		return
	}
	for _, property := range group.Children {
		if holds := reached.and(e.holds(property)); !holds.isFalse() {
			e.assign(property.Name, e.expand(property.Text), holds)
		}
	}
}

// choose reads the first When whose condition holds, or else the Otherwise.
func (e *evaluator) choose(choice *Element, reached truth) {
	for _, branch := range choice.Children {
		holds := e.holds(branch)
		if taken := reached.and(holds); !taken.isFalse() {
			e.readChildren(branch, taken)
		}
		reached = reached.and(holds.not())
	}
}

func (e *evaluator) readImport(element *Element, reached truth) {
	if reached.isFalse() {
		return
	}
	list := e.expand(element.Attribute("Project"))
	if sdk := element.Attribute("Sdk"); sdk != "" {
		if list.is("Sdk.props") {
			e.readSDKProps(sdk)
		} else {
			e.readSDKTargets()
		}
		return
	}
	for _, written := range splitList(list.text) {
		if isToolsetFile(written) {
			e.readToolsetFile(written)
			continue
		}
		e.line = element.Line
		files, ok := e.matchingFiles(absolute(e.fileDir(), written))
		if !ok {
			notFound := e.causef("the import %s was not found", excerpt(element.Attribute("Project")))
			e.markAllUnsure(cmp.Or(list.cause(), notFound))
		}
		for _, file := range files {
			e.importFile(file, reached)
		}
	}
	if cause := list.cause(); cause != "" {
		e.markAllUnsure(cause)
	}
}

// maxImports bounds the files that one project reads.
const maxImports = 200

// importFile reads a file, unless it has been read already.
func (e *evaluator) importFile(path string, reached truth) {
	if path == "" || e.imported[matchKey(path)] {
		return
	}
	if len(e.imported) > maxImports {
		e.markAllUnsure(e.causef("there are more than %d imports", maxImports))
		return
	}
	e.imported[matchKey(path)] = true
	e.inputs[path] = true
	outer := e.file
	e.file = path
	root, err := e.options.load(path, false)
	e.readFile(root, err, reached)
	e.file = outer
}

// readFile reads as much of the current file as could be loaded.
func (e *evaluator) readFile(root *Element, err error, reached truth) {
	if root != nil {
		e.readRoot(root, reached)
	}
	if err != nil {
		e.markAllUnsure(fmt.Sprintf("%s: %v", e.options.name(e.file), err))
	}
}

// readTarget applies a target's changes to the symbols and sources as unsure, since targets are not run.
func (e *evaluator) readTarget(p *Project, target itemGroup) {
	e.file = target.file
	reached := target.reached.and(e.holds(target.element))
	reached = reached.and(truth{cause: e.causef("the target %s is not run", excerpt(target.element.Attribute("Name")))})
	if reached.isFalse() {
		return
	}
	for _, child := range target.element.Children {
		if child.Name == "PropertyGroup" {
			e.readProperties(child, reached)
		}
		for _, inner := range child.Children {
			p.Dependencies.addUnbuilt(inner, target.element.Attribute("Name"), reached.cause)
			if name := inner.Attribute("PropertyName"); name != "" && inner.Name == "Output" {
				e.assign(name, guess(e.property(name).text, reached.cause), always)
			}
		}
		removes := func(item *Element) bool { return item.Is("Compile") && item.Attribute("Remove") != "" }
		if child.Name == "ItemGroup" && slices.ContainsFunc(child.Children, removes) {
			e.readItems(p, itemGroup{child, target.file, reached})
		}
	}
}
