package syntax

import (
	"cmp"
	"slices"
)

// DeclarationHash changes when a token outside the bodies of methods, constructors and accessors
// changes. It is the same in every process. It needs the file's Text, which an outline lacks.
func DeclarationHash(f *File) uint64 {
	var bodies []Extent
	f.Root.EachType(func(t *TypeDecl) {
		for _, m := range t.Members {
			m.EachBody(func(b Body) {
				if b != m.Init && b != m.Chain {
					bodies = append(bodies, b.Extent)
				}
			})
		}
	})
	slices.SortFunc(bodies, func(a, b Extent) int { return cmp.Compare(a.Start, b.Start) })
	end := int32(min(len(f.Text), MaxFileSize))
	bodies = append(bodies, Extent{end, end})

	// FNV-1a, written out because hash/fnv would copy each token to the heap.
	const offsetBasis, prime, separator = 14695981039346656037, 1099511628211, 0xFF
	hash := uint64(offsetBasis)
	p := newParser("")
	defer p.release()
	p.replay(f.inactive)
	for _, body := range bodies {
		p.text = f.Text[:body.Start]
		p.tokens = p.tokens[:0]
		p.lex()
		for _, t := range p.tokens {
			for _, c := range []byte(p.text[t.start:t.end]) {
				hash = (hash ^ uint64(c)) * prime
			}
			hash = (hash ^ separator) * prime
		}
		p.pos = int(body.End)
	}
	return hash
}
