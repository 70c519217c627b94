package syntax

import (
	"regexp"
	"slices"
)

var (
	conditionLine = regexp.MustCompile(`#\s*(?:el)?if\b([^\r\n/]*)`)
	symbolName    = regexp.MustCompile(`[\pL_][\pL\d_]*`)
)

// UnsureSymbols lists the symbols in the file's directives that may or may not be defined.
func (f *File) UnsureSymbols() (symbols []string) {
	for _, line := range conditionLine.FindAllStringSubmatch(f.Text, -1) {
		for _, symbol := range symbolName.FindAllString(line[1], -1) {
			if symbol != "true" && symbol != "false" && f.UnsureOf(symbol) != "" {
				symbols = append(symbols, symbol)
			}
		}
	}
	return symbols
}

// Flips lists the ways in which a guess at some symbols is tried for wrong: each symbol alone, and all together.
func Flips(symbols []string) (flips [][]string) {
	const mostAlone = 16
	symbols = slices.Compact(slices.Sorted(slices.Values(symbols)))
	for _, symbol := range symbols[:min(len(symbols), mostAlone)] {
		flips = append(flips, []string{symbol})
	}
	if len(symbols) > 1 {
		flips = append(flips, symbols)
	}
	return flips
}

// Reread parses the file as it is if the guess at some symbols is wrong. It returns the file itself
// when none of them is unsure in it.
func (f *File) Reread(flipped []string) *File {
	own := f.UnsureSymbols()
	flipped = slices.DeleteFunc(slices.Clone(flipped), func(symbol string) bool { return !slices.Contains(own, symbol) })
	if len(flipped) == 0 {
		return f
	}
	options := f.options
	options.Defines = slices.DeleteFunc(slices.Concat(options.Defines, flipped), func(symbol string) bool {
		return slices.Contains(flipped, symbol) && slices.Contains(f.options.Defines, symbol)
	})
	return Parse(f.Path, f.Text, options)
}

// UnsureAt returns the innermost unsure region around an offset, or nil.
func (f *File) UnsureAt(offset int32) *UnsureRegion {
	for i, region := range f.Unsure { // a region is listed when it ends
		if region.Start <= offset && offset < region.End {
			return &f.Unsure[i]
		}
	}
	return nil
}

// IsInactive reports whether a directive has switched off the text at an offset.
func (f *File) IsInactive(offset int32) bool {
	return slices.ContainsFunc(f.inactive, func(s Extent) bool { return s.Start <= offset && offset < s.End })
}
