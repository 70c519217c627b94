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

// Flips returns the sets of unsure symbols to invert when testing whether a guess matters: each symbol alone, and all
// of them together.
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

// Reparse parses the file again with the given symbols inverted. It returns f if none of them is unsure in f.
func (f *File) Reparse(flipped []string) *File {
	own := f.UnsureSymbols()
	isUnaffected := func(symbol string) bool { return !slices.Contains(own, symbol) }
	flipped = slices.DeleteFunc(slices.Clone(flipped), isUnaffected)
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
	for i, region := range f.Unsure { // inner regions come first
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

// WithText parses another text with the file's path and options.
func (f *File) WithText(text string) *File { return Parse(f.Path, text, f.options) }
