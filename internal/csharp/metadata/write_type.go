package metadata

import (
	"slices"
	"strings"
)

// The flags of a type (II.23.1.15).
const (
	visibilityMask = 0x07
	publicType     = 0x01
	interfaceFlag  = 0x20
	abstractType   = 0x80
	sealedType     = 0x100
)

// typeAccess has the visibilities that another assembly can see. To it, protected internal is protected.
var typeAccess = map[uint32]string{publicType: "public", 2: "public", 4: "protected", 7: "protected"}

// writer writes the declarations of one namespace.
type writer struct {
	*reader
	headersOnly bool

	out    strings.Builder
	indent int
}

// line writes the words that are not empty, with spaces between them.
func (w *writer) line(words ...string) {
	text := strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
	w.charge(len(text))
	w.out.WriteString(strings.Repeat("\t", w.indent) + text + "\n")
}

func (w *writer) namespace(name string, types []token) string {
	if name != "" {
		w.line("namespace", escapeDotted(name), "{")
	}
	for _, row := range types {
		w.declareType(row, 0)
	}
	if name != "" {
		w.line("}")
	}
	return w.out.String()
}

// definition is a type whose declaration is being written.
type definition struct {
	token
	kind, name string
	flags      uint32
	scope      generics
}

// declareType writes a type. A nested one repeats the type parameters of those around it, which it inherits.
func (w *writer) declareType(row token, inherited int) {
	if w.indent > maxDepth {
		fail("its types nest too deeply")
	}
	name, _ := splitArity(w.text(row, typeName))
	d := &definition{token: row, name: escape(name), flags: w.number(row, typeFlags)}
	access := typeAccess[d.flags&visibilityMask]
	if access == "" || !isName(name) {
		return
	}
	d.kind, d.scope = w.kindOf(d), generics{ofType: w.typeParamNames(row)}
	params, constraints := w.typeParamList(row, inherited, d.scope)
	access = w.attributesOf(row) + access
	switch d.kind {
	case "delegate":
		invoke := w.invokeSignature(d)
		w.line(access, "delegate", invoke.result, d.name+params+parenthesized(invoke.params)+constraints+";")
		return
	case "enum":
		w.declareEnum(d, access)
		return
	}
	w.line(access, w.typeModifiers(d), d.kind, d.name+params+w.baseList(d)+constraints, "{")
	w.indent++
	w.declareMembers(d)
	for _, nesting := range w.nested[row] {
		w.declareType(w.link(nesting, nestingInner), len(d.scope.ofType))
	}
	w.indent--
	w.line("}")
}

func (r *reader) kindOf(d *definition) string {
	base := r.fullName(r.link(d.token, typeBase))
	switch {
	case d.flags&interfaceFlag != 0:
		return "interface"
	case base == "System.Enum":
		return "enum"
	case base == "System.ValueType" && r.fullName(d.token) != "System.Enum":
		return "struct"
	case base == "System.MulticastDelegate":
		return "delegate"
	}
	return "class"
}

var classModifiers = map[uint32]string{
	abstractType: "abstract", sealedType: "sealed", abstractType | sealedType: "static",
}

func (r *reader) typeModifiers(d *definition) string {
	if d.kind == "class" {
		return classModifiers[d.flags&(abstractType|sealedType)]
	}
	var modifiers []string
	if r.hasAttribute(d.token, "IsReadOnly") {
		modifiers = append(modifiers, "readonly")
	}
	if r.hasAttribute(d.token, "IsByRefLike") {
		modifiers = append(modifiers, "ref")
	}
	return strings.Join(modifiers, " ")
}

func (r *reader) typeText(row token, scope generics) string {
	return (&typeReader{reader: r, generics: scope}).named(row)
}

func (r *reader) baseList(d *definition) string {
	var bases []string
	base := r.link(d.token, typeBase)
	if d.kind == "class" && base.row != 0 && r.fullName(base) != "System.Object" {
		bases = append(bases, r.typeText(base, d.scope))
	}
	for _, row := range r.interfaces[d.token] {
		if implemented := r.link(row, interfaceType); !r.isHidden(implemented) {
			bases = append(bases, r.typeText(implemented, d.scope))
		}
	}
	if bases == nil {
		return ""
	}
	return " : " + strings.Join(bases, ", ")
}

// isHidden reports whether a type, or the definition of a generic one, is internal to this assembly.
func (r *reader) isHidden(t token) bool {
	if t.table == typeSpecTable {
		c := r.blob(t, typeSpecSignature)
		if c.u8() == instanceElement {
			t = anyType.decode(c.from(1).compressed())
		}
	}
	return t.table == typeDefTable && typeAccess[r.number(t, typeFlags)&visibilityMask] == ""
}

func (r *reader) typeParamNames(owner token) (names []string) {
	for _, row := range r.typeParams[owner] {
		names = append(names, escape(r.text(row, typeParamName)))
	}
	return names
}

// typeParamList writes the type parameters after the first few, and their where clauses.
func (r *reader) typeParamList(owner token, skip int, scope generics) (params, constraints string) {
	const varianceMask = 0x03
	var names []string
	rows := r.typeParams[owner]
	for _, row := range rows[min(skip, len(rows)):] {
		name := escape(r.text(row, typeParamName))
		variance := [...]string{"", "out ", "in ", ""}[r.number(row, typeParamFlags)&varianceMask]
		names = append(names, variance+name)
		if bounds := r.boundsOf(row, scope); bounds != nil {
			constraints += " where " + name + " : " + strings.Join(bounds, ", ")
		}
	}
	return angled(names), constraints
}

func (r *reader) boundsOf(param token, scope generics) (bounds []string) {
	const isClass, isStruct, hasNew = 0x04, 0x08, 0x10
	flags := r.number(param, typeParamFlags)
	if flags&isStruct != 0 {
		bounds = append(bounds, "struct")
	} else if flags&isClass != 0 {
		bounds = append(bounds, "class")
	}
	for _, row := range r.constraints[param] {
		bound := r.link(row, constraintType)
		var text string
		if bound.table == typeSpecTable { // unmanaged is ValueType with a modifier
			text = r.readSlot(r.blob(bound, typeSpecSignature), scope, token{}).text
		} else {
			text = r.typeText(bound, scope)
		}
		if flags&isStruct == 0 || text != "global::System.ValueType" {
			bounds = append(bounds, text)
		}
	}
	if flags&(hasNew|isStruct) == hasNew {
		bounds = append(bounds, "new()")
	}
	return bounds
}

func (r *reader) invokeSignature(d *definition) signature {
	for row := range r.owned(d.token, typeMethods) {
		if r.text(row, methodName) == "Invoke" {
			return r.readSignature(row, d.scope)
		}
	}
	return signature{result: unwritable}
}

func (w *writer) declareEnum(d *definition, access string) {
	underlying, members := "int", []string(nil)
	for row := range w.owned(d.token, typeFields) {
		name := w.text(row, fieldName)
		if w.number(row, fieldFlags)&staticMember == 0 {
			underlying = w.fieldType(row, d.scope).text
		} else if value, _ := w.constant(row); value != "" && isName(name) && !w.headersOnly {
			members = append(members, w.attributesOf(row)+escape(name)+" = "+value+",")
		}
	}
	w.line(access, "enum", d.name, ":", underlying, "{")
	w.indent++
	for _, member := range members {
		w.line(member)
	}
	w.indent--
	w.line("}")
}

func parenthesized(params []string) string { return "(" + strings.Join(params, ", ") + ")" }
