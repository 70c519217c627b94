// Package assemblies finds what a shard is compiled against: the assemblies of its version of .NET, its DLLs and its
// NuGet packages. It says what it could not find, so that nothing which may depend on that is reported as an error.
// It never downloads or writes anything.
package assemblies

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/reference"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/msbuild"
)

// Set is a shard's references at one moment. It never changes, and is safe from any goroutine.
type Set struct {
	Sources []*symbols.Source
	Gaps    symbols.Gaps
	Notes   []string // what is missing, and why; each is a clause for the user

	stamps map[string]stamp // of the files and folders that were read or looked for
}

// IsCurrent reports whether loading the set again would give the same.
func (s *Set) IsCurrent() bool {
	for path, seen := range s.stamps {
		if stampOf(path) != seen {
			return false
		}
	}
	return true
}

// Fingerprint returns a text that changes whenever the references do.
func (s *Set) Fingerprint() string {
	var text strings.Builder
	for _, path := range slices.Sorted(maps.Keys(s.stamps)) {
		if seen := s.stamps[path]; seen.exists {
			fmt.Fprintln(&text, path, seen)
		}
	}
	return text.String()
}

// resolver is the state of one Load.
type resolver struct {
	*Set
	cache  *Cache
	shard  *shard.Shard
	target msbuild.Framework
	table  *reference.Framework

	added        map[string]bool // assemblies, by lower-case name
	seenPackages map[string]bool
	notFound     []string
	generators   []string
}

// Load finds the references of a shard.
func (c *Cache) Load(s *shard.Shard) *Set {
	r := &resolver{
		Set: &Set{stamps: map[string]stamp{}}, cache: c, shard: s, target: s.Target(),
		added: map[string]bool{}, seenPackages: map[string]bool{},
	}
	r.exists(s.AssemblyListPath())
	wanted := s.Dependencies()
	r.addFramework(wanted.Cause != "")
	for _, assembly := range wanted.Assemblies {
		r.addAssembly(assembly)
	}
	r.addPackages(wanted.Packages)
	for _, name := range wanted.Frameworks {
		if !strings.EqualFold(name, "Microsoft.NETCore.App") {
			r.addNotFound(name)
		}
	}
	r.generators = append(r.generators, wanted.Generators...)
	r.finish(wanted.Cause)
	return r.Set
}

// alwaysReferenced are assemblies of .NET Framework that some of the tools which build a shard add by themselves.
var alwaysReferenced = []string{
	"mscorlib", "System", "System.Core", "System.Xml", "System.Xml.Linq", "System.IO.Compression", "Microsoft.CSharp",
}

// addFramework chooses a table. It adds all of it if any part may be referenced, as every part of current .NET is.
func (r *resolver) addFramework(isAnyReferenced bool) {
	r.table = reference.Net
	if r.target.Identifier == "" || r.target.Identifier == msbuild.NetFramework {
		r.table = reference.NetFramework
	}
	names := alwaysReferenced
	if r.table == reference.Net || isAnyReferenced || r.target.Identifier == "" {
		names = r.table.Names()
	}
	for _, name := range names {
		r.addFromTable(name)
	}
	r.Sources = append(r.Sources, reference.CompilerTypes())
	order, _ := msbuild.CompareVersions(r.target.Version, r.table.Version)
	switch {
	case r.target.Identifier == "":
		r.Gaps.IsOtherVersion = true
		r.target = msbuild.Framework{Identifier: msbuild.NetFramework, Version: r.table.Version}
		r.Notes = append(r.Notes, "the shard's version of .NET is not known")
	case order == 0, order > 0 && r.table == reference.NetFramework: // 4.8.1 added nothing
	default:
		r.Gaps.IsOtherVersion = true
		r.Gaps.IsNewerVersion = order > 0
		name := strings.Replace(strings.TrimSuffix(r.target.Identifier, "App"), ".NET", ".NET ", 1)
		note := fmt.Sprintf("the shard targets %s %s, and asw knows %s", name, r.target.Version, r.table.Version)
		r.Notes = append(r.Notes, note)
	}
}

func (r *resolver) addFromTable(name string) bool {
	sources, isKnown := r.table.Assembly(name)
	if key := strings.ToLower(name); isKnown && !r.added[key] {
		r.added[key] = true
		r.Sources = append(r.Sources, sources...)
	}
	return isKnown
}

// facades are packages and assemblies that only forward to a part of .NET Framework 4.8.
var facades = map[string]string{
	"netstandard": "mscorlib", "netstandard.library": "mscorlib", "system.runtime": "mscorlib",
	"system.valuetuple": "mscorlib", "microsoft.netframework.referenceassemblies": "mscorlib",
	"system.drawing.common": "System.Drawing", "system.configuration.configurationmanager": "System.Configuration",
}

// addFromFramework adds an assembly or a package if the framework has it, and reports whether it does.
func (r *resolver) addFromFramework(name string) bool {
	if target := facades[strings.ToLower(name)]; target != "" && r.table == reference.NetFramework {
		name = target
	}
	return r.addFromTable(name)
}

// addAssembly looks in the framework, then where the project says, and then beside the server's program.
func (r *resolver) addAssembly(wanted msbuild.Assembly) {
	if r.added[strings.ToLower(wanted.Name)] || r.addFromFramework(wanted.Name) {
		return
	}
	path := wanted.HintPath
	if !r.exists(path) {
		path = cmp.Or(r.besideServer(wanted.Name+".dll"), r.besideServer(wanted.Name+".exe"))
	}
	if path == "" {
		r.addNotFound(wanted.Name)
	} else {
		r.addDLL(path)
	}
	r.added[strings.ToLower(wanted.Name)] = true
	r.Gaps.MayExtendShard = r.Gaps.MayExtendShard || r.lacks(wanted.Name) && !isMicrosofts(wanted.Name)
}

func (r *resolver) besideServer(name string) string {
	path := cmp.Or(shard.Child(r.shard.Base, name), filepath.Join(r.shard.Base, name))
	if !r.exists(path) {
		return ""
	}
	return path
}

// addDLL returns the names of the assemblies that the file references.
func (r *resolver) addDLL(path string) []string {
	r.exists(path)
	read := r.cache.read(path, r.stamps[path])
	if read.err != nil {
		r.Gaps.Missing = append(r.Gaps.Missing, msbuild.AssemblyName(path))
		r.Notes = append(r.Notes, fmt.Sprintf("%s cannot be read: %v", r.shard.Rel(path), read.err))
		return nil
	}
	if key := strings.ToLower(read.name); !r.added[key] && !r.addFromFramework(read.name) {
		r.added[key] = true
		r.Sources = append(r.Sources, read.sources...)
	}
	return read.references
}

func (r *resolver) addNotFound(name string) {
	if !r.lacks(name) {
		r.Gaps.Missing = append(r.Gaps.Missing, name)
		r.notFound = append(r.notFound, name)
	}
}

func (r *resolver) lacks(name string) bool { return slices.Contains(r.Gaps.Missing, name) }

func isMicrosofts(name string) bool {
	return strings.HasPrefix(name, "System.") || strings.HasPrefix(name, "Microsoft.")
}

// finish sums up the gaps. cause says why the shard may have references that are not known even by name.
func (r *resolver) finish(cause string) {
	if len(r.notFound) > 0 {
		r.Notes = append(r.Notes, "these references were not found: "+strings.Join(r.notFound, ", "))
	}
	if len(r.generators) > 0 {
		slices.Sort(r.generators)
		r.Gaps.IsGenerated = true
		r.Notes = append(r.Notes, "source may be generated by "+strings.Join(slices.Compact(r.generators), ", "))
	}
	if cause != "" {
		r.Gaps.HasUnlisted = true
		r.Notes = append(r.Notes, cause)
	}
	// Microsoft's packages bring parts of current .NET to older versions.
	if r.Gaps.IsOtherVersion && r.shard.Target().Identifier != msbuild.NetFramework ||
		r.table == reference.NetFramework && slices.ContainsFunc(r.Gaps.Missing, isBackport) {
		r.Gaps.Possible = reference.Net
		if r.table == reference.Net {
			r.Gaps.Possible = reference.NetFramework
		}
	}
}

func isBackport(name string) bool {
	_, isInCurrentNet := reference.Net.Assembly(name)
	return isInCurrentNet || strings.HasPrefix(name, "Microsoft.Bcl.")
}
