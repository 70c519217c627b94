package syntax

import (
	"regexp"
	"slices"
)

// UnsureRegion is source that the real compiler may treat differently, such as a whole #if ... #endif whose symbol may
// or may not be defined.
type UnsureRegion struct {
	Extent
	Cause string
}

// unsureCause says why the value of a directive's condition is not known, or returns "". It tries every combination of
// the unsure symbols, because the known ones may decide the condition alone.
func (p *preprocessor) unsureCause(text string) string {
	const mostTried = 6
	var unsure []string
	valueWith := func(flipped int) bool {
		c := condition{rest: text, isDefined: func(symbol string) bool {
			_, isOverridden := p.overrides[symbol]
			isCandidate := !isOverridden && len(unsure) <= mostTried && !slices.Contains(unsure, symbol)
			if isCandidate && p.unsureOf(symbol) != "" {
				unsure = append(unsure, symbol)
			}
			at := slices.Index(unsure, symbol)
			return p.isDefined(symbol) != (at >= 0 && flipped>>at&1 == 1)
		}}
		return c.or()
	}
	guess := valueWith(0)
	for flipped := 1; flipped < 1<<len(unsure); flipped++ {
		if len(unsure) > mostTried || valueWith(flipped) != guess {
			return unsureMessage(unsure[0], p.unsureOf(unsure[0]))
		}
	}
	return ""
}

func unsureMessage(symbol, cause string) string {
	return "it is not known whether " + symbol + " is defined: " + cause
}

// UnsureOf says why it is not known whether the file's project defines a symbol, or returns "".
func (f *File) UnsureOf(symbol string) string {
	if f.options.Unsure == nil || f.options.Unsure(symbol) == "" {
		return ""
	}
	return unsureMessage(symbol, f.options.Unsure(symbol))
}

// ProjectSymbols returns the symbols of the file's project, or fallback if it was parsed without a project.
func (f *File) ProjectSymbols(fallback []string) []string {
	if f.options.Unsure == nil {
		return fallback
	}
	return f.options.Defines
}

// fileWide matches code that can change the meaning of the rest of the file.
var fileWide = regexp.MustCompile(`\b(using\s+[\pL_]|define\b|undef\b|partial\b)`)

// UnsureAbout returns the first unsure region that could change what a type declares, or nil. A region inside a
// member's body affects only that body, and one inside another type only that type.
func (f *File) UnsureAbout(decl *TypeDecl) *UnsureRegion {
	for i, region := range f.Unsure {
		surrounds := func(s Extent) bool { return s.Start < region.Start && region.End < s.End }
		var holder *TypeDecl
		f.Root.EachType(func(each *TypeDecl) {
			if surrounds(each.Extent) {
				holder = each
			}
		})
		isInCode := false
		for _, member := range decl.Members {
			member.EachBody(func(body Body) { isInCode = isInCode || surrounds(body.Extent) })
		}
		overlaps := region.Start < decl.End && decl.Start < region.End && !surrounds(decl.Extent)
		isFileWide := holder == nil && fileWide.MatchString(f.Text[region.Start:region.End])
		if overlaps || holder == decl && !isInCode || isFileWide {
			return &f.Unsure[i]
		}
	}
	return nil
}
