package metadata

import (
	"fmt"
	"slices"
	"strings"
)

// The element types of a signature (II.23.1.16) that are not in keywordTypes.
const (
	pointerElement         = 0x0F
	byRefElement           = 0x10
	structElement          = 0x11
	classElement           = 0x12
	typeParamElement       = 0x13
	arrayElement           = 0x14
	instanceElement        = 0x15
	functionPointerElement = 0x1B
	objectElement          = 0x1C
	vectorElement          = 0x1D
	methodParamElement     = 0x1E
	requiredModifier       = 0x1F
	optionalModifier       = 0x20
)

var keywordTypes = map[byte]string{
	0x01: "void", 0x02: "bool", 0x03: "char", 0x04: "sbyte", 0x05: "byte", 0x06: "short", 0x07: "ushort",
	0x08: "int", 0x09: "uint", 0x0A: "long", 0x0B: "ulong", 0x0C: "float", 0x0D: "double", 0x0E: "string",
	0x16: "global::System.TypedReference", 0x18: "global::System.IntPtr", 0x19: "global::System.UIntPtr",
}

// generics has the names of the type parameters in scope.
type generics struct{ ofType, ofMethod []string }

// typeReader reads the type of one field, parameter or result. Attributes of that row add what signatures cannot say.
type typeReader struct {
	*reader
	generics
	depth      int
	tupleNames []string // for the tuples still to come, outer ones first
	isDynamic  bool
}

// slot is the type of a field, a parameter or a result.
type slot struct {
	text      string
	isRef     bool
	modifiers []string // the full names of its required modifiers
}

func (s slot) has(modifier string) bool { return slices.Contains(s.modifiers, modifier) }

// readSlot reads a type from a signature. owner is the row that holds its attributes, if there is one.
func (r *reader) readSlot(c *cursor, scope generics, owner token) slot {
	t := &typeReader{reader: r, generics: scope, isDynamic: r.hasAttribute(owner, "Dynamic")}
	if names := r.attribute(owner, compilerServices+"TupleElementNames"); names != nil {
		for range min(names.u32(), uint32(len(*names))) {
			t.tupleNames = append(t.tupleNames, names.serialized())
		}
	}
	return t.slot(c)
}

func (t *typeReader) slot(c *cursor) (s slot) {
	for {
		switch c.peek() {
		case byRefElement:
			c.u8()
			s.isRef = true
		case requiredModifier, optionalModifier:
			isRequired := c.u8() == requiredModifier
			if name := t.fullName(anyType.decode(c.compressed())); isRequired {
				s.modifiers = append(s.modifiers, name)
			}
		default:
			s.text = t.read(c)
			return s
		}
	}
}

func (t *typeReader) read(c *cursor) string {
	t.depth++
	if t.depth > maxDepth {
		fail("a signature nests too deeply")
	}
	text := t.element(c.u8(), c)
	t.depth--
	t.charge(len(text))
	return text
}

func (t *typeReader) element(kind byte, c *cursor) string {
	switch kind {
	case objectElement:
		if t.isDynamic { // of several objects in one type only some may be, and taking all for it refuses no code
			return "dynamic"
		}
		return "object"
	case structElement, classElement:
		return t.named(anyType.decode(c.compressed()))
	case typeParamElement:
		return nth(t.ofType, c.compressed())
	case methodParamElement:
		return nth(t.ofMethod, c.compressed())
	case pointerElement:
		return t.slot(c).text + "*"
	case vectorElement:
		return arrayOf(t.slot(c).text, 1)
	case arrayElement:
		return t.array(c)
	case instanceElement:
		return t.instance(c)
	case functionPointerElement:
		return t.functionPointer(c)
	}
	if keywordTypes[kind] == "" {
		fail("a signature has the unknown element %#x", kind)
	}
	return keywordTypes[kind]
}

func nth(names []string, i uint32) string {
	if i >= uint32(len(names)) {
		fail("a signature names a type parameter that is not there")
	}
	return names[i]
}

// named writes the type that a row of any of the three type tables stands for.
func (t *typeReader) named(row token) string {
	switch {
	case row.table == typeSpecTable:
		return t.read(t.blob(row, typeSpecSignature))
	case t.fullName(row) == "System.Decimal":
		return "decimal"
	}
	return t.qualify(row, nil)
}

// arrayOf puts the new brackets first among the element's own, as C# writes the outermost array first.
func arrayOf(element string, rank int) string {
	inner := strings.TrimRight(element, "[,]")
	return inner + "[" + strings.Repeat(",", rank-1) + "]" + element[len(inner):]
}

func (t *typeReader) array(c *cursor) string {
	const maxRank = 32
	element, rank := t.slot(c).text, c.compressed()
	if rank == 0 || rank > maxRank {
		fail("an array has %d dimensions", rank)
	}
	for range 2 { // its sizes and its lower bounds
		for range c.compressed() {
			c.compressed()
		}
	}
	return arrayOf(element, int(rank))
}

func (t *typeReader) instance(c *cursor) string {
	c.u8() // class or struct
	definition, count := anyType.decode(c.compressed()), c.compressed()
	if definition.table == typeSpecTable {
		fail("a generic type has no name")
	}
	var names []string
	isTuple := strings.HasPrefix(t.fullName(definition), "System.ValueTuple`")
	if isTuple && count <= uint32(len(t.tupleNames)) {
		names, t.tupleNames = t.tupleNames[:count], t.tupleNames[count:]
	}
	var args []string
	for range count {
		args = append(args, t.slot(c).text)
	}
	// A tuple of eight holds the rest in its last argument, and its names are not followed that far.
	if len(names) < 2 || len(names) > 7 {
		return t.qualify(definition, args)
	}
	for i, name := range names {
		if isName(name) {
			args[i] += " " + escape(name)
		}
	}
	return "(" + strings.Join(args, ", ") + ")"
}

func (t *typeReader) functionPointer(c *cursor) string {
	count, _ := readCallHeader(c)
	result := t.slot(c).text
	var types []string
	for range count {
		types = append(types, t.slot(c).text)
	}
	return "delegate*" + angled(append(types, result))
}

// readCallHeader reads what precedes the result in a method's or property's signature.
func readCallHeader(c *cursor) (params uint32, isVararg bool) {
	const conventionMask, vararg, generic = 0x0F, 0x05, 0x10
	flags := c.u8()
	if flags&generic != 0 {
		c.compressed()
	}
	return c.compressed(), flags&conventionMask == vararg
}

// signature is a method's result and parameters.
type signature struct {
	result   string
	params   []string
	isInit   bool // it is an init accessor
	isVararg bool
}

func (r *reader) readSignature(method token, scope generics) signature {
	rows := map[uint32]token{}
	for row := range r.owned(method, methodParams) {
		rows[r.number(row, paramPosition)] = row
	}
	c := r.blob(method, methodSignature)
	count, isVararg := readCallHeader(c)
	result := r.readSlot(c, scope, rows[0])
	s := signature{result: result.text, isVararg: isVararg, isInit: result.has(compilerServices + "IsExternalInit")}
	switch {
	case result.has(inModifier):
		s.result = "ref readonly " + s.result
	case result.isRef:
		s.result = "ref " + s.result
	}
	for i := range count {
		row := rows[i+1]
		s.params = append(s.params, r.param(row, fmt.Sprint("arg", i), r.readSlot(c, scope, row)))
	}
	return s
}

const inModifier = "System.Runtime.InteropServices.InAttribute"

// param writes a parameter. A method need not have a row for each.
func (r *reader) param(row token, name string, of slot) string {
	const in, out, optional = 0x01, 0x02, 0x10
	var flags uint32
	if row.row != 0 {
		flags = r.number(row, paramFlags)
		if written := r.text(row, paramName); isName(written) {
			name = escape(written)
		}
	}
	mode := ""
	switch {
	case r.attribute(row, "System.ParamArray") != nil || r.hasAttribute(row, "ParamCollection"):
		mode = "params "
	case !of.isRef:
	case flags&(in|out) == out:
		mode = "out "
	case r.hasAttribute(row, "RequiresLocation"):
		mode = "ref readonly "
	case r.hasAttribute(row, "IsReadOnly") || of.has(inModifier):
		mode = "in "
	default:
		mode = "ref "
	}
	text := mode + of.text + " " + name
	if flags&optional != 0 {
		text += " = " + r.defaultValue(row, of.text)
	}
	return text
}
