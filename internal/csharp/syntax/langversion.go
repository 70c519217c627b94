package syntax

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/diag"
)

// version is a version of C# times ten: 73 is C# 7.3. Zero allows every feature.
type version uint8

// parseVersion reads a -langversion. "latest", "preview" and the like give zero.
func parseVersion(text string) version {
	if text == "" {
		return 0
	}
	number, err := strconv.ParseFloat(strings.TrimPrefix(strings.ToLower(text), "iso-"), 64)
	if err != nil || !(number >= 1 && number <= 25) {
		return 0
	}
	return version(math.Round(number * 10))
}

func (v version) String() string { return strconv.FormatFloat(float64(v)/10, 'f', -1, 64) }

func (v version) lacks(feature Feature) bool { return v != 0 && v < feature.since }

// versionCodes has Roslyn's code for a missing feature, which depends on the version in force.
var versionCodes = map[version]diag.Code{
	10: 8022, 20: 8023, 30: 8024, 40: 8025, 50: 8026, 60: 8059, 70: 8107, 71: 8302, 72: 8320, 73: 8370,
	80: 8400, 90: 8773, 100: 8936, 110: 9058, 120: 9202, 130: 9260,
}

func (v version) refuse(feature Feature, where Extent) Diagnostic {
	const format = "%s needs C# %s, but this file is compiled as C# %s"
	message := fmt.Sprintf(format, feature.name, feature.since, v)
	return Diagnostic{cmp.Or(feature.code, versionCodes[v]), where.Start, where.End, message}
}

// Allows reports whether the file's version of C# has a feature. An unknown version has them all.
func (f *File) Allows(feature Feature) bool { return !f.version.lacks(feature) }

// Require returns the error for a use of a feature, if the file's version of C# lacks it. It is for the features
// that only binding can find. The parser reports the others.
func (f *File) Require(feature Feature, node Node) (problem diag.Diagnostic, isTooNew bool) {
	if f.Allows(feature) {
		return problem, false
	}
	return f.Diagnostic(f.version.refuse(feature, node.Range())), true
}

// TooNewDeclaration returns the first of f.TooNew that is in a type's declaration, or outside every type.
func (f *File) TooNewDeclaration(decl *TypeDecl) (found Diagnostic, ok bool) {
	for _, d := range f.TooNew {
		holds := func(t *TypeDecl) bool { return t.Start <= d.Offset && d.Offset < t.End }
		isInType := false
		f.Root.EachType(func(t *TypeDecl) { isInType = isInType || holds(t) })
		if !isInType || holds(decl) && !slices.ContainsFunc(decl.Nested, holds) {
			return d, true
		}
	}
	return found, false
}
