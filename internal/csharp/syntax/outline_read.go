package syntax

import (
	"fmt"
	"math"

	"artificers-scrollwork/internal/base/src"
)

// ReadOutline decodes the result of Outline. The file has no Text, and its nodes have no extents.
func ReadOutline(path string, data []byte) (*File, error) {
	if len(data) == 0 || data[0] != OutlineVersion {
		return nil, fmt.Errorf("the outline of %s is not of version %d", path, OutlineVersion)
	}
	r := outlineReader{data: string(data), at: 1}
	r.typeRefs.chunk = make([]TypeRef, 0, r.count())
	r.typeLists = make([]*TypeRef, r.count())
	r.usings.chunk = make([]Using, 0, r.count())
	r.types.chunk = make([]TypeDecl, 0, r.count())
	root := r.namespace()
	hasUnsureIf := r.number() != 0
	if r.damaged || r.at != len(r.data) {
		return nil, fmt.Errorf("the outline of %s is damaged", path)
	}
	return &File{File: src.File{Path: path}, Root: root, HasUnsureIf: hasUnsureIf}, nil
}

// outlineReader decodes an outline. After an error every read returns zero, which ends every list.
type outlineReader struct {
	data      string
	at, depth int
	damaged   bool

	typeRefs  slab[TypeRef]
	typeLists []*TypeRef
	usings    slab[Using]
	types     slab[TypeDecl]
}

func (r *outlineReader) fail() { r.damaged, r.at = true, len(r.data) }

func (r *outlineReader) number() (n uint64) {
	for shift := 0; r.at < len(r.data); shift += 7 {
		c := r.data[r.at]
		r.at++
		n |= uint64(c&0x7F) << shift
		if c < 0x80 {
			return n
		}
	}
	r.fail()
	return 0
}

// count reads a length, and checks it against the remaining data: each item takes at least one byte.
func (r *outlineReader) count() int {
	n := r.number()
	if n > uint64(len(r.data)-r.at) {
		r.fail()
		return 0
	}
	return int(n)
}

func (r *outlineReader) flags() (first, second, third bool) {
	bits := r.number()
	return bits&1 != 0, bits&2 != 0, bits&4 != 0
}

func (r *outlineReader) text() string {
	n := r.count()
	r.at += n
	return r.data[r.at-n : r.at]
}

func (r *outlineReader) enter() {
	r.depth++
	if r.depth > 4*MaxDepth {
		r.fail()
	}
}

func readList[T any](r *outlineReader, read func() T) []T {
	n := r.count()
	if n == 0 {
		return nil
	}
	r.enter()
	items := make([]T, 0, min(n, largestChunk))
	for ; n > 0 && !r.damaged; n-- {
		items = append(items, read())
	}
	r.depth--
	return items
}

func (r *outlineReader) namespace() *Namespace {
	return &Namespace{
		Name: r.text(), Usings: readList(r, r.using),
		Namespaces: readList(r, r.namespace), Types: readList(r, r.typeDecl),
	}
}

func (r *outlineReader) using() *Using {
	static, global, _ := r.flags()
	return r.usings.add(Using{Static: static, Global: global, Alias: r.text(), Target: r.typeRef()})
}

func (r *outlineReader) typeRef() *TypeRef {
	r.enter()
	t := r.typeRefs.add(TypeRef{Kind: TypeRefKind(r.number()), Name: r.text()})
	hasQualifier, hasAlias, hasArgs := r.flags()
	if hasQualifier {
		t.Qualifier = r.typeRef()
	}
	if hasAlias {
		t.rare = &rareTypeParts{alias: r.text()}
	}
	if hasArgs {
		t.Args = r.typeList()
		if names := readList(r, r.text); names != nil {
			t.rare = &rareTypeParts{alias: t.Alias(), tupleNames: names}
		}
	}
	if t.Kind.hasElem() {
		t.Rank, t.Elem = uint8(r.number()), r.typeRef()
	}
	r.depth--
	return t
}

func (r *outlineReader) typeList() []*TypeRef {
	n := r.count()
	if n > len(r.typeLists) {
		r.fail()
	}
	if n == 0 || r.damaged {
		return nil
	}
	list := r.typeLists[:n:n]
	r.typeLists = r.typeLists[n:]
	for i := range list {
		list[i] = r.typeRef()
	}
	return list
}

func (r *outlineReader) typeDecl() *TypeDecl {
	isRecord, hasParams, _ := r.flags()
	return r.types.add(TypeDecl{
		IsRecord: isRecord, HasParams: hasParams,
		Kind: TypeKind(r.number()), Modifiers: Modifiers(r.number()), Name: r.text(),
		Attributes: readList(r, r.attribute), TypeParams: readList(r, r.typeParam), Bases: r.typeList(),
		Members: readList(r, r.stub), Nested: readList(r, r.typeDecl),
	})
}

func (r *outlineReader) stub() *Member {
	m := &Member{Kind: Method, Modifiers: Modifiers(r.number()), Name: r.text()}
	if extension, _, _ := r.flags(); extension {
		m.Params = []*Param{{Modifiers: This}}
	}
	return m
}

func (r *outlineReader) typeParam() *TypeParam {
	isClass, isStruct, hasNew := r.flags()
	return &TypeParam{
		IsClass: isClass, IsStruct: isStruct, HasNew: hasNew,
		Name: r.text(), Variance: Modifiers(r.number()), Constraints: r.typeList(),
	}
}

func (r *outlineReader) attribute() *Attribute {
	return &Attribute{Target: r.text(), Type: r.typeRef(), Args: readList(r, r.arg)}
}

func (r *outlineReader) arg() Arg { return Arg{Name: r.text(), Value: r.value()} }

func (r *outlineReader) value() Expr {
	switch r.number() {
	case literalValue:
		return &Literal{
			Kind: LiteralKind(r.number()), Int: r.number(), Float: math.Float64frombits(r.number()), Text: r.text(),
		}
	case typeOfValue:
		return &TypeOf{Type: r.typeRef()}
	case namedValue:
		r.enter()
		defer func() { r.depth-- }()
		return &Assign{Target: &Name{Name: r.text()}, Value: r.value()}
	}
	return &BadExpr{}
}
