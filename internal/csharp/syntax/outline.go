package syntax

import (
	"encoding/binary"
	"math"
)

// An outline is a version byte, the counts of the common nodes, the root namespace and flags. Numbers are
// varints, and a string or list is its length followed by its content. The counts let the reader
// allocate each kind of node once, and its strings share one copy of the data.

// OutlineVersion is the version of the encoding. Raising it invalidates every cached outline.
const OutlineVersion = 3

// The counts that lead an outline.
const (
	countTypeRefs = iota
	countTypeLists
	countUsings
	countTypes
	countKinds
)

// The forms of an attribute's argument.
const (
	otherValue = iota
	literalValue
	namedValue
	typeOfValue
)

// Outline encodes a file's namespaces, usings and types, with their attributes, for ReadOutline. The only members kept
// are stubs of extension methods and of public static methods without parameters. An attribute argument other than a
// literal or typeof becomes a *BadExpr. It has no positions, so an edit inside a body leaves it as it was.
func Outline(f *File) []byte {
	var w outlineWriter
	w.namespace(f.Root)
	w.flags(f.HasUnsureIf)
	out := []byte{OutlineVersion}
	for _, count := range w.counts {
		out = binary.AppendUvarint(out, count)
	}
	return append(out, w.data...)
}

type outlineWriter struct {
	data   []byte
	counts [countKinds]uint64
}

func (w *outlineWriter) number(n uint64) { w.data = binary.AppendUvarint(w.data, n) }

func (w *outlineWriter) flags(flags ...bool) {
	var bits uint64
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	w.number(bits)
}

func (w *outlineWriter) text(s string) {
	w.number(uint64(len(s)))
	w.data = append(w.data, s...)
}

func writeList[T any](w *outlineWriter, items []T, write func(T)) {
	w.number(uint64(len(items)))
	for _, item := range items {
		write(item)
	}
}

func (w *outlineWriter) namespace(ns *Namespace) {
	w.text(ns.Name)
	writeList(w, ns.Usings, w.using)
	writeList(w, ns.Namespaces, w.namespace)
	writeList(w, ns.Types, w.typeDecl)
}

func (w *outlineWriter) using(u *Using) {
	w.counts[countUsings]++
	w.flags(u.Static, u.Global)
	w.text(u.Alias)
	w.typeRef(u.Target)
}

func (w *outlineWriter) typeRef(t *TypeRef) {
	w.counts[countTypeRefs]++
	w.number(uint64(t.Kind))
	w.text(t.Name)
	w.flags(t.Qualifier != nil, t.Alias() != "", t.Args != nil)
	if t.Qualifier != nil {
		w.typeRef(t.Qualifier)
	}
	if t.Alias() != "" {
		w.text(t.Alias())
	}
	if t.Args != nil {
		w.typeRefs(t.Args)
		writeList(w, t.TupleNames(), w.text)
	}
	if t.Kind.hasElem() {
		w.number(uint64(t.Rank))
		w.typeRef(t.Elem)
	}
}

func (k TypeRefKind) hasElem() bool { return k == ArrayType || k == NullableType || k == PointerType }

func (w *outlineWriter) typeRefs(types []*TypeRef) {
	w.counts[countTypeLists] += uint64(len(types))
	writeList(w, types, w.typeRef)
}

func (w *outlineWriter) typeDecl(t *TypeDecl) {
	w.counts[countTypes]++
	w.flags(t.IsRecord, t.HasParams)
	w.number(uint64(t.Kind))
	w.number(uint64(t.Modifiers))
	w.text(t.Name)
	writeList(w, t.Attributes, w.attribute)
	writeList(w, t.TypeParams, w.typeParam)
	w.typeRefs(t.Bases)
	var stubs []*Member
	for _, m := range t.Members {
		if m.Kind == Method && (isExtension(m) || m.Modifiers&(Public|Static) == Public|Static && len(m.Params) == 0) {
			stubs = append(stubs, m)
		}
	}
	writeList(w, stubs, w.stub)
	writeList(w, t.Nested, w.typeDecl)
}

func isExtension(m *Member) bool { return len(m.Params) > 0 && m.Params[0].Modifiers.Has(This) }

func (w *outlineWriter) stub(m *Member) {
	w.number(uint64(m.Modifiers))
	w.text(m.Name)
	w.flags(isExtension(m))
}

func (w *outlineWriter) typeParam(param *TypeParam) {
	w.flags(param.IsClass, param.IsStruct, param.HasNew)
	w.text(param.Name)
	w.number(uint64(param.Variance))
	w.typeRefs(param.Constraints)
}

func (w *outlineWriter) attribute(a *Attribute) {
	w.text(a.Target)
	w.typeRef(a.Type)
	writeList(w, a.Args, func(arg Arg) {
		w.text(arg.Name)
		w.value(arg.Value)
	})
}

func (w *outlineWriter) value(x Expr) {
	switch x := x.(type) {
	case *Literal:
		w.number(literalValue)
		w.number(uint64(x.Kind))
		w.number(x.Int)
		w.number(math.Float64bits(x.Float))
		w.text(x.Text)
		return
	case *TypeOf:
		w.number(typeOfValue)
		w.typeRef(x.Type)
		return
	case *Assign:
		if name, ok := x.Target.(*Name); ok {
			w.number(namedValue)
			w.text(name.Name)
			w.value(x.Value)
			return
		}
	}
	w.number(otherValue)
}
