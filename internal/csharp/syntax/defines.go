package syntax

import "slices"

// Defines reports whether a preprocessor symbol is defined in the file, given the project's symbols.
func (f *File) Defines(symbol string, project []string) bool {
	// #define and #undef come before the first token.
	p := newParser(f.Text)
	defer p.release()
	p.defines = project
	p.pauseAtBrace = true
	p.kindAt(0)
	if isDefined, isOverridden := p.overrides[symbol]; isOverridden {
		return isDefined
	}
	return slices.Contains(project, symbol)
}
