package saves

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// op is one write or read, or a marker that moves no bytes. The writes form a graph.
type op struct {
	encoding dialect.Encoding
	site     syntax.Node // nil in a method that is inherited
	frame    *frame
	name     string          // of the value's type, for messages
	label    string          // the path of the member that is written or read into, if it is just a member
	varName  string          // any name that the value goes by, normalised
	mark     string          // of a syncMark: the flag and its outcome
	callee   *symbols.Member // of a call to a helper

	value       value // of a write
	isSerial    bool  // the write is of an object's serial
	isList      bool  // the op is a part of a whole list that one call writes or reads
	isDiscarded bool  // the result of the read is not used
	isTemporary bool  // the read is not stored in a member as it is, so it may yet be converted

	order int   // its index in its opTable
	next  []*op // the writes that may follow
	exit  *op   // of a helperEntry
}

func (o *op) span() src.Span {
	return o.frame.fn.Part.Span(o.site)
}

func (o *op) fileAndLine() string {
	at := o.span().Location()
	return fmt.Sprintf("%s:%d", filepath.Base(at.File), at.Line)
}

func isOpaque(o *op) bool { return o.encoding == opaqueCall }

func isHelperCall(o *op) bool { return o.encoding == helperEntry || isOpaque(o) }

// isData reports whether the op moves bytes.
func (o *op) isData() bool { return o.name != "" && o.encoding != syncMark }

func (o *op) isElement() bool { return o.isList && o.encoding != dialect.IntEncoding }

// member returns the last part of the label: "Size" of "m_Lid.Size".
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

// opTable interns ops, so that each has one identity however often its code is run.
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
		t.byKey[key] = &o
		t.all = append(t.all, &o)
	}
	return t.byKey[key]
}

// callOf returns the call of the helper that an op is in, or nil.
func (t *opTable) callOf(o *op) *op {
	i := slices.IndexFunc(t.all, func(call *op) bool {
		return isHelperCall(call) && call.site == o.frame.site && call.frame == o.frame.parent
	})
	if i < 0 {
		return nil
	}
	return t.all[i]
}

// graph is the stream of the run of Serialize. It records the writes, and which may follow which.
type graph struct{ opTable }

func (g *graph) apply(f pathSet, o op, part int) (out pathSet) {
	for _, p := range f {
		o.value = value{}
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

func (g *graph) helper(f pathSet, o op, follow func(pathSet) pathSet) pathSet {
	if len(f) == 0 {
		return nil
	}
	o.encoding = opaqueCall
	if follow == nil {
		return g.apply(f, o, 0).withValue(value{})
	}
	o.encoding = helperEntry
	f = g.apply(f, o, 0)
	enter := f[0].at
	o.encoding = helperExit
	enter.exit = g.intern(o, 0)
	return g.apply(follow(f), o, 0)
}

// successors lists the writes that may come next. It lists a helper's entry or exit, and also what follows that.
func successors(at *op) []*op {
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

// writesThatFinish returns the writes from which the end of the method can be reached. The others lead to a throw.
func (g *graph) writesThatFinish() map[*op]bool {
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
