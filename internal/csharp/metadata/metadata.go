// Package metadata reads a compiled .NET assembly, and writes what it offers to other assemblies as C# declarations.
// The rest of the front end then treats a DLL like any other source. No code in the assembly is read or run.
//
// The format is ECMA-335, partition II: https://ecma-international.org/publications-and-standards/standards/ecma-335/
package metadata

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// The reader's limits. An assembly past one of them is refused.
const (
	MaxFileSize = 256 << 20 // bytes

	maxWork  = 256 << 20 // bytes of names, signatures and output
	maxDepth = 64        // of nested types, and of types within a signature
)

// ErrNative means that a file is a Windows program or library, but not a .NET one.
var ErrNative = errors.New("it is native code, and not a .NET assembly")

// Assembly is the public surface of an assembly.
type Assembly struct {
	Name       string
	References []string    // the names of the assemblies that it uses
	Namespaces []Namespace // sorted by name
}

// Namespace is the C# that declares an assembly's types in one namespace.
type Namespace struct {
	Name string
	// Text has every public and protected member, without bodies.
	Text string
	// Headers has the same types in the same order, with only their extension methods. It serves as an outline.
	Headers string
}

// formatError is what the reader panics with when it meets damage. Read turns it into its result.
type formatError string

func fail(format string, args ...any) { panic(formatError(fmt.Sprintf(format, args...))) }

// Read reads the bytes of a .dll or .exe file.
func Read(data []byte) (assembly *Assembly, err error) {
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", MaxFileSize>>20)
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case formatError:
			assembly, err = nil, fmt.Errorf("it is not a readable .NET assembly: %s", cause)
		default:
			panic(cause)
		}
	}()
	root := findMetadata(data)
	if root == nil {
		return nil, ErrNative
	}
	return newReader(readTables(root)).assembly(), nil
}

// reader follows the links between the tables of one assembly.
type reader struct {
	*tables

	// Each map leads from a row to the rows of another table that name it as their owner.
	attributes, constants, typeParams, constraints map[token][]token
	interfaces, nested, properties, events         map[token][]token
	accessors                                      map[token][]token
	enclosing                                      map[token]token
}

func newReader(t *tables) *reader {
	r := &reader{
		tables:      t,
		attributes:  t.groupBy(attributeTable, attributeParent),
		constants:   t.groupBy(constantTable, constantParent),
		typeParams:  t.groupBy(typeParamTable, typeParamOwner),
		constraints: t.groupBy(constraintTable, constraintOwner),
		interfaces:  t.groupBy(interfaceTable, interfaceClass),
		nested:      t.groupBy(nestingTable, nestingOuter),
		properties:  t.groupBy(propertyMapTable, mapParent),
		events:      t.groupBy(eventMapTable, mapParent),
		accessors:   t.groupBy(semanticsTable, semanticsOwner),
		enclosing:   map[token]token{},
	}
	for row := range t.all(nestingTable) {
		r.enclosing[t.link(row, nestingInner)] = t.link(row, nestingOuter)
	}
	return r
}

func (r *reader) assembly() *Assembly {
	found := &Assembly{}
	for row := range r.all(assemblyTable) {
		found.Name = r.text(row, assemblyName)
	}
	for row := range r.all(assemblyRefTable) {
		found.References = append(found.References, r.text(row, assemblyRefName))
	}
	types := map[string][]token{}
	for row := range r.all(typeDefTable) {
		namespace := r.text(row, typeNamespace)
		if r.number(row, typeFlags)&visibilityMask == publicType && (namespace == "" || isDottedName(namespace)) {
			types[namespace] = append(types[namespace], row)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		found.Namespaces = append(found.Namespaces, Namespace{
			Name:    name,
			Text:    (&writer{reader: r}).namespace(name, types[name]),
			Headers: (&writer{reader: r, headersOnly: true}).namespace(name, types[name]),
		})
	}
	return found
}
