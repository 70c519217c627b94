package dialect

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// This file has what is needed to write saving code, as opposed to reading it.

// TypeAlias is the attribute that gives a class the names under which older saves have it.
const TypeAlias = "Server.TypeAliasAttribute"

// The methods of a stream that take and give a class's version.
const (
	WriteValue  = "Write"
	ReadVersion = "ReadInt"
)

// LoadingConstructor returns the constructor by which a save makes an object of a class, or nil.
func LoadingConstructor(t *symbols.Type) *symbols.Member {
	for _, ctor := range t.Constructors() {
		// XmlSpawner's attachments have a serial of their own.
		if params := ctor.Params(); len(params) == 1 && (IsSerial(params[0].Type) || params[0].Type.Name == "ASerial") {
			return ctor
		}
	}
	return nil
}

// IsSavedByName reports whether a save may hold objects of exactly this class, under its full name.
func IsSavedByName(t *symbols.Type) bool {
	return t.Kind == symbols.Class && !t.IsAbstract() && (IsEntity(t) || LoadingConstructor(t) != nil)
}

// SavedName returns the name that a save has for a class.
func SavedName(t *symbols.Type) string {
	if t.Outer != nil {
		return SavedName(t.Outer) + "+" + t.Name
	}
	return t.FullName()
}

// IsTypeAlias reports whether an attribute is a [TypeAlias].
func IsTypeAlias(attribute *syntax.Attribute) bool { return attributeName(attribute) == "TypeAlias" }

// IsCalledByName reports whether the server finds a method by reflection when it starts.
func IsCalledByName(m *symbols.Member) bool {
	return m.Kind == symbols.Method && m.IsStatic() && m.Modifiers.Has(syntax.Public) &&
		(m.Name == "Configure" || m.Name == "Initialize")
}

// IsHandler reports whether a method has the shape of a command's or an event's handler.
func IsHandler(m *symbols.Member) bool {
	params := m.Decl().Params
	return m.Kind == symbols.Method && len(params) == 1 && params[0].Type != nil &&
		strings.HasSuffix(params[0].Type.Name, "EventArgs")
}

// StreamCalls is how a value is written to a save and read back.
type StreamCalls struct {
	Write, Read string
	TypeArg     *symbols.Type // of Read, if it is generic
	As          *symbols.Type // what Read gives, if that must be narrowed to the value's type
}

// readerNames has the types whose reading method is not called after them.
var readerNames = map[string]string{
	"sbyte": "SByte", "ushort": "UShort", "uint": "UInt", "ulong": "ULong",
	"Rectangle2D": "Rect2D", "Rectangle3D": "Rect3D",
}

// StreamCallsFor finds the methods of a shard's own streams that save a value of a type, which is no enum.
func StreamCallsFor(t, writer, reader *symbols.Type) (calls StreamCalls, isKnown bool) {
	calls.Write = WriteValue
	entity := func(of *symbols.Type) string {
		switch {
		case IsItem(of):
			return "Item"
		case IsMobile(of):
			return "Mobile"
		case referenceEncoding(of) == references["Guild"]:
			return "Guild"
		}
		return ""
	}
	switch name := t.String(); {
	case t.IsLibrary("System.Collections.Generic", "List") && entity(t.Args[0]) != "":
		kind := entity(t.Args[0])
		calls.Write, calls.Read, calls.TypeArg = "Write"+kind+"List", "ReadStrong"+kind+"List", t.Args[0]
	case t.IsLibrary("System.Collections.Generic", "HashSet") && entity(t.Args[0]) != "":
		kind := entity(t.Args[0])
		calls.Write, calls.Read, calls.TypeArg = "Write"+kind+"Set", "Read"+kind+"Set", t.Args[0]
	case entity(t) != "":
		calls.Read = "Read" + entity(t)
	case readerNames[name] != "":
		calls.Read = "Read" + readerNames[name]
	default:
		calls.Read = "Read" + strings.ToUpper(name[:1]) + name[1:]
	}
	read := findMethod(reader, calls.Read, func(m *symbols.Member) bool {
		return len(m.Params()) == 0 && (len(m.TypeParams()) > 0) == (calls.TypeArg != nil)
	})
	if read == nil {
		return calls, false
	}
	if calls.TypeArg == nil && read.Type().Plain != t.Plain {
		calls.As = read.Type()
	}
	write := findMethod(writer, calls.Write, func(m *symbols.Member) bool {
		if calls.TypeArg != nil {
			return len(m.TypeParams()) == 1
		}
		return len(m.Params()) == 1 && m.Params()[0].Type.Plain == read.Type().Plain
	})
	return calls, write != nil && (calls.As == nil || t.DerivesFrom(calls.As))
}

func findMethod(t *symbols.Type, name string, fits func(*symbols.Member) bool) *symbols.Member {
	for ; t != nil; t = t.Base() {
		if i := slices.IndexFunc(t.Named(name), fits); i >= 0 {
			return t.Named(name)[i]
		}
	}
	return nil
}
