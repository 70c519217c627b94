package assemblies

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/msbuild"
)

// maxPackages bounds the packages that are followed through their dependencies.
const maxPackages = 500

// addPackages adds packages, and then those that they depend on. As in NuGet, the nearest reference to one wins.
func (r *resolver) addPackages(direct []msbuild.Package) {
	queue := slices.Clone(direct)
	for i := 0; i < len(queue); i++ {
		wanted := queue[i]
		if key := strings.ToLower(wanted.Name); !r.seenPackages[key] {
			r.seenPackages[key] = true
			queue = append(queue, r.addPackage(wanted, i >= len(direct))...)
		}
	}
}

// addPackage returns the packages that one depends on.
func (r *resolver) addPackage(wanted msbuild.Package, takesLater bool) []msbuild.Package {
	if r.addFromFramework(wanted.Name) {
		return nil
	}
	if len(r.seenPackages) > maxPackages || strings.ContainsAny(wanted.Name, `/\:`) {
		r.addNotFound(wanted.Name)
		return nil
	}
	if dir := r.findPackage(wanted, takesLater); dir != "" {
		return r.addInstalled(wanted.Name, dir)
	}
	if isNamedAsGenerator(wanted.Name) {
		r.generators = append(r.generators, wanted.Name)
	}
	path := r.besideServer(wanted.Name + ".dll")
	if path == "" {
		r.addNotFound(wanted.Name)
		return nil
	}
	// A build copies there all that the package depends on, and the framework has the rest.
	var dependencies []msbuild.Package
	for _, name := range r.addDLL(path) {
		if r.besideServer(name+".dll") != "" || !isMicrosofts(name) && name != "netstandard" {
			dependencies = append(dependencies, msbuild.Package{Name: name})
		}
	}
	return dependencies
}

func isNamedAsGenerator(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "generator") || strings.Contains(name, "sourcegen")
}

// findPackage returns the folder of an installed package, or "".
func (r *resolver) findPackage(wanted msbuild.Package, takesLater bool) string {
	// A range such as [1.2, 2.0) asks for its lower end.
	version, _, _ := strings.Cut(strings.Trim(wanted.Version, "[]() "), ",")
	if version == "" {
		return ""
	}
	own := filepath.Join(r.shard.Root, "packages")
	if dir := shard.Child(own, wanted.Name+"."+version); r.exists(own) && dir != "" {
		return dir
	}
	for _, store := range []string{own, globalPackages()} {
		parent := filepath.Join(store, strings.ToLower(wanted.Name))
		if store == "" || !r.exists(parent) {
			continue
		}
		if found := chooseVersion(entriesOf(parent), version, takesLater); found != "" {
			return filepath.Join(parent, found)
		}
	}
	return ""
}

// globalPackages returns NuGet's cache folder, or "".
func globalPackages() string {
	home, err := os.UserHomeDir()
	if set := os.Getenv("NUGET_PACKAGES"); set != "" || err != nil {
		return set
	}
	return filepath.Join(home, ".nuget", "packages")
}

// chooseVersion returns the wanted version, or if a later one will do the first of those, or "".
func chooseVersion(installed []string, wanted string, takesLater bool) (best string) {
	for _, version := range installed {
		order, areVersions := msbuild.CompareVersions(version, wanted)
		if strings.EqualFold(version, wanted) || areVersions && order == 0 {
			return version
		}
		orderToBest, _ := msbuild.CompareVersions(version, best)
		if takesLater && areVersions && order > 0 && (best == "" || orderToBest < 0) {
			best = version
		}
	}
	return best
}

func entriesOf(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // what cannot be listed has nothing to give
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// addInstalled adds the assemblies in a package's folder, and returns the packages that it depends on.
func (r *resolver) addInstalled(name, dir string) []msbuild.Package {
	r.exists(dir)
	onlyWarns := isMicrosofts(name) || strings.Contains(strings.ToLower(name), "analyzer")
	if shard.Child(dir, "analyzers") != "" && !onlyWarns || shard.Child(dir, "contentFiles") != "" {
		r.generators = append(r.generators, name)
	}
	assets := cmp.Or(r.nearestFolder(shard.Child(dir, "ref")), r.nearestFolder(shard.Child(dir, "lib")))
	for _, file := range entriesOf(assets) {
		if strings.EqualFold(filepath.Ext(file), ".dll") {
			r.addDLL(filepath.Join(assets, file))
		}
	}
	text, err := shard.ReadText(shard.Child(dir, name+".nuspec"))
	var manifest *msbuild.Element
	if err == nil {
		manifest, err = msbuild.ParseXML(text)
	}
	// Its build files may reference or generate anything.
	usesBuildFiles := assets == "" && shard.Child(dir, "build") != ""
	if err != nil || usesBuildFiles || assets == "" && shard.Child(dir, "lib") != "" {
		r.Gaps.Missing = append(r.Gaps.Missing, name)
		r.Notes = append(r.Notes, "only a part of the package "+name+" could be read")
	}
	if err != nil {
		return nil
	}
	return r.readManifest(child(child(manifest, "package"), "metadata"))
}

// nearestFolder chooses among the folders of dir, each of which is named after a framework. It may return "".
func (r *resolver) nearestFolder(dir string) string {
	names := entriesOf(dir)
	if i := r.target.Nearest(names); i >= 0 {
		return filepath.Join(dir, names[i])
	}
	return ""
}

// readManifest adds the framework assemblies that a package asks for, and returns the packages.
func (r *resolver) readManifest(metadata *msbuild.Element) (packages []msbuild.Package) {
	for _, each := range child(metadata, "frameworkAssemblies").Children {
		r.addFromTable(each.Attribute("assemblyName"))
	}
	listed := child(metadata, "dependencies").Children
	var frameworks []string
	for _, group := range listed {
		frameworks = append(frameworks, group.Attribute("targetFramework"))
	}
	i := r.target.Nearest(frameworks)
	if i < 0 {
		i = slices.Index(frameworks, "")
	}
	if i >= 0 && listed[i].Is("group") {
		listed = listed[i].Children
	}
	for _, each := range listed {
		if each.Is("dependency") {
			packages = append(packages, msbuild.Package{Name: each.Attribute("id"), Version: each.Attribute("version")})
		}
	}
	return packages
}

// child returns an element's first child of a name, or an empty element.
func child(parent *msbuild.Element, name string) *msbuild.Element {
	for _, each := range parent.Children {
		if each.Is(name) {
			return each
		}
	}
	return &msbuild.Element{}
}
