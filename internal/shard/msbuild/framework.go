package msbuild

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The identifiers of target frameworks.
const (
	NetFramework = ".NETFramework"
	NetCore      = ".NETCoreApp" // also .NET 5 and later
	NetStandard  = ".NETStandard"
)

// Framework is a target framework. Its fields are empty when it is not known.
type Framework struct {
	Identifier string
	Version    string // such as 4.7.2
	Platform   string // such as windows
}

var moniker = regexp.MustCompile(`^(netcoreapp|netstandard|net)(\d{1,2}\.\d|\d{2,3})(?:-([a-z]+)[\d.]*)?$`)

// parseFramework reads a name such as net48 or net8.0-windows.
func parseFramework(name string) Framework {
	match := moniker.FindStringSubmatch(strings.ToLower(strings.TrimSpace(name)))
	if match == nil {
		return Framework{}
	}
	f := Framework{Identifier: NetCore, Version: match[2], Platform: match[3]}
	if !strings.Contains(f.Version, ".") {
		f.Version = strings.Join(strings.Split(f.Version, ""), ".")
	}
	if match[1] == "netstandard" {
		f.Identifier = NetStandard
	} else if match[1] == "net" && !f.isAtLeast("5.0") {
		f.Identifier = NetFramework
	}
	return f
}

// parseVersion reads up to four numbers with dots between them. Those that are missing are 0.
func parseVersion(text string) (version [4]int, ok bool) {
	parts := strings.Split(strings.TrimLeft(strings.TrimSpace(text), "vV"), ".")
	for i, part := range parts {
		n, err := strconv.ParseUint(part, 10, 31)
		if err != nil || i >= len(version) {
			return version, false
		}
		version[i] = int(n)
	}
	return version, true
}

// CompareVersions orders two versions of up to four numbers, and reports whether both are such.
func CompareVersions(left, right string) (order int, areVersions bool) {
	a, isLeftVersion := parseVersion(left)
	b, isRightVersion := parseVersion(right)
	return slices.Compare(a[:], b[:]), isLeftVersion && isRightVersion
}

func (f Framework) isAtLeast(version string) bool {
	order, ok := CompareVersions(f.Version, version)
	return ok && order >= 0
}

// canUse reports whether a project for f can reference a library for other. It cannot tell for .NET Standard.
func (f Framework) canUse(other Framework) (holds, isKnown bool) {
	mayBeCompatible := other.Identifier == NetStandard && f.Identifier != NetStandard
	isKnown = f.Identifier != "" && other.Identifier != "" && !mayBeCompatible
	hasPlatform := other.Platform == "" || other.Platform == f.Platform
	return f.Identifier == other.Identifier && f.isAtLeast(other.Version) && hasPlatform, isKnown
}

// releases lists the versions that have an _OR_GREATER symbol, except the yearly ones since .NET 5.
var releases = map[string]string{
	NetFramework: "2.0 3.0 3.5 4.0 4.5 4.5.1 4.5.2 4.6 4.6.1 4.6.2 4.7 4.7.1 4.7.2 4.8 4.8.1",
	NetCore:      "1.0 1.1 2.0 2.1 2.2 3.0 3.1",
	NetStandard:  "1.0 1.1 1.2 1.3 1.4 1.5 1.6 2.0 2.1",
}

// symbols lists what the SDK defines for a framework.
func (f Framework) symbols() []string {
	if f.Identifier == "" {
		return nil
	}
	family := strings.ToUpper(strings.TrimPrefix(f.Identifier, "."))
	named := func(version string) string {
		if f.Identifier == NetFramework {
			return "NET" + strings.ReplaceAll(version, ".", "")
		}
		return family + strings.ReplaceAll(version, ".", "_")
	}
	symbols := []string{family}
	for version := range strings.FieldsSeq(releases[f.Identifier]) {
		if f.isAtLeast(version) {
			symbols = append(symbols, named(version)+"_OR_GREATER")
		}
	}
	if f.Identifier != NetCore || !f.isAtLeast("5.0") {
		return append(symbols, named(f.Version))
	}
	symbols = append(symbols, "NET", "NET"+strings.ReplaceAll(f.Version, ".", "_"))
	for major := 5; major < 100 && f.isAtLeast(strconv.Itoa(major)); major++ {
		symbols = append(symbols, "NET"+strconv.Itoa(major)+"_0_OR_GREATER")
	}
	if f.Platform != "" {
		symbols = append(symbols, strings.ToUpper(f.Platform))
	}
	return symbols
}

// langVersion returns the version of C# that the SDK chooses for a framework.
func (f Framework) langVersion() string {
	version, _ := parseVersion(f.Version) // parseFramework has checked it
	switch {
	case f.Identifier == NetCore && f.isAtLeast("5.0"):
		return strconv.Itoa(version[0]+4) + ".0"
	case f.Identifier == NetCore && f.isAtLeast("3.0"), f.Identifier == NetStandard && f.isAtLeast("2.1"):
		return "8.0"
	}
	return "7.3"
}

// lastStandard returns the newest .NET Standard whose libraries a project for f can reference.
func (f Framework) lastStandard() Framework {
	switch {
	case f.Identifier == NetStandard:
		return f
	case f.Identifier == NetCore && f.isAtLeast("3.0"):
		return Framework{Identifier: NetStandard, Version: "2.1"}
	}
	return Framework{Identifier: NetStandard, Version: "2.0"}
}

// Nearest chooses among the frameworks that a package is built for, as NuGet does: the newest of f's own family that f
// can use, or else the newest .NET Standard. Names are those of a package's folders, or of its .nuspec file.
// It returns -1 if there is none.
func (f Framework) Nearest(names []string) int {
	for _, target := range []Framework{f, f.lastStandard()} {
		best, bestVersion := -1, "0"
		for i, name := range names {
			other := parseFramework(shortName(name))
			if canUse, _ := target.canUse(other); canUse && other.isAtLeast(bestVersion) {
				best, bestVersion = i, other.Version
			}
		}
		if best >= 0 {
			return best
		}
	}
	return -1
}

// shortName turns .NETFramework4.6.2 into net462, and .NETStandard2.0 into netstandard2.0.
func shortName(name string) string {
	if version, isFramework := strings.CutPrefix(name, NetFramework); isFramework {
		return "net" + strings.ReplaceAll(version, ".", "")
	}
	return strings.TrimPrefix(name, ".")
}
