package syntax

import "slices"

// Defines reports whether a preprocessor symbol holds in the file's code, given those of the project.
func (f *File) Defines(symbol string, project []string) bool {
	// #define and #undef come before the first token.
	p := newParser(f.Text)
	defer p.release()
	p.defines, p.pauseAtBrace = project, true
	p.kindAt(0)
	if isDefined, isOverridden := p.overrides[symbol]; isOverridden {
		return isDefined
	}
	return slices.Contains(project, symbol)
}
