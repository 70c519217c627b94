package syntax

import "unicode/utf8"

// NonASCII returns the literals and names that have a character outside ASCII. Comments and inactive code are left out.
func (f *File) NonASCII() []Extent {
	f.nonASCIIOnce.Do(func() {
		if utf8.RuneCountInString(f.Text) == len(f.Text) {
			return
		}
		p := newParser(f.Text)
		defer p.release()
		p.replay(f.inactive)
		for i := 0; p.kindAt(i) != tEOF; i++ {
			token := p.tokens[i]
			if text := f.Text[token.start:token.end]; utf8.RuneCountInString(text) < len(text) {
				f.nonASCII = append(f.nonASCII, Extent{token.start, token.end})
			}
		}
	})
	return f.nonASCII
}
