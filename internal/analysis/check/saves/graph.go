package saves

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// op is one write or read. The writes form a graph.
type op struct {
	encoding dialect.Encoding
	site     syntax.Node // nil in a method that is inherited
	frame    *frame
	name     string // of the type, for messages
	label    string // the member that is written or read into, if it is plain
	hint     string // any name that the value goes by, in lower case
	step     string

	callee *symbols.Member // of a helper

	value       value // of a write
	isSerial    bool  // the write is of an object's number
	isList      bool  // the op is a part of a whole list that one call writes or reads
	isDiscarded bool  // the read only skips
	isTemporary bool  // the read is not stored as it is, so it may yet be converted

	order int
	next  []*op
	exit  *op // of an enterWire
}

func (o *op) span() src.Span {
	return o.frame.fn.Part.Span(o.site)
}

// isData reports whether the op moves bytes.
func (o *op) isData() bool { return o.name != "" && o.encoding != syncMark }

func (o *op) isElement() bool { return o.isList && o.encoding != dialect.IntEncoding }

// member is the label without those of the objects that lead to it.
func (o *op) member() string {
	if o.frame == nil || o.frame.label == "" {
		return o.label
	}
	return strings.TrimPrefix(strings.TrimPrefix(o.label, o.frame.label), ".")
}

type opKey struct {
	site
	encoding dialect.Encoding
	part     int
	value    value
}

// opTable gives each op one identity, however often its code is run.
type opTable struct {
	byKey map[opKey]*op
	all   []*op
}

func (t *opTable) intern(o op, part int) *op {
	key := opKey{site{o.site, o.frame}, o.encoding, part, o.value}
	if t.byKey[key] == nil {
		if t.byKey == nil {
			t.byKey = map[opKey]*op{}
		}
		o.order = len(t.all)
		t.byKey[key], t.all = &o, append(t.all, &o)
	}
	return t.byKey[key]
}

// callOf returns the call of the helper that an op is in, or nil.
func (t *opTable) callOf(o *op) *op {
	i := slices.IndexFunc(t.all, func(call *op) bool {
		return (call.encoding == helperEntry || call.encoding == opaqueCall) && call.site == o.frame.site && call.frame == o.frame.parent
	})
	if i < 0 {
		return nil
	}
	return t.all[i]
}

// graph is the writing side of a run.
type graph struct{ opTable }

func (g *graph) transfer(f flow, o op, part int) (out flow) {
	for _, p := range f {
		o.value = (value{})
		if o.isData() && p.value.known {
			o.value = p.value
		}
		write := g.intern(o, part)
		if !slices.Contains(p.at.next, write) {
			p.at.next = append(p.at.next, write)
		}
		p.at = write
		out = out.merge(p)
	}
	return out
}

func (g *graph) helper(f flow, o op, follow func(flow) flow) flow {
	if len(f) == 0 {
		return nil
	}
	o.encoding = opaqueCall
	if follow == nil {
		return g.transfer(f, o, 0).yielding(value{})
	}
	o.encoding = helperEntry
	f = g.transfer(f, o, 0)
	enter := f[0].at
	o.encoding = helperExit
	enter.exit = g.intern(o, 0)
	return g.transfer(follow(f), o, 0)
}

// following lists the writes that may come next, looking through the bounds of helpers and also listing those.
func following(at *op) []*op {
	found := slices.Clone(at.next)
	for i := 0; i < len(found); i++ {
		if w := found[i]; w.encoding == helperEntry || w.encoding == helperExit {
			for _, next := range w.next {
				if !slices.Contains(found, next) {
					found = append(found, next)
				}
			}
		}
	}
	return found
}

// finishing returns the writes after which the method can end, as it cannot on the way to a throw.
func (g *graph) finishing() map[*op]bool {
	found := map[*op]bool{}
	for size := -1; size != len(found); {
		size = len(found)
		for _, w := range slices.Backward(g.all) {
			if w.encoding == methodEnd || slices.ContainsFunc(w.next, func(next *op) bool { return found[next] }) {
				found[w] = true
			}
		}
	}
	return found
}
