package saves

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/check/code"
	"artificers-scrollwork/internal/csharp/symbols"
)

// wire is how a value lies in a save file. Most are named after their C# type.
type wire string

const (
	intWire     wire = "int"
	encodedWire wire = "encoded int"
	// What follows takes no bytes.
	baseWire   wire = "base"   // the call to the base class
	opaqueWire wire = "opaque" // a helper that cannot be followed
	stepWire   wire = "step"   // keeps a loop or a flag's branch in step with its mirror
	enterWire  wire = "enter"  // the start of a helper
	exitWire   wire = "exit"
	endWire    wire = "end"
)

func isStreamType(t *symbols.Type, name string) bool {
	for ; t != nil; t = t.Base() {
		if strings.TrimPrefix(t.Name, "I") == name {
			return true
		}
	}
	return false
}

func isWriter(t *symbols.Type) bool { return isStreamType(t, "GenericWriter") }
func isReader(t *symbols.Type) bool { return isStreamType(t, "GenericReader") }
func isStream(t *symbols.Type) bool { return isWriter(t) || isReader(t) }

// format is what one call to the stream writes or reads: some fixed parts, then any number of elements.
type format struct {
	name    string
	parts   []wire
	element wire
}

var (
	listMethod = regexp.MustCompile(`(Item|Mobile|Guild|Data)(List|Set)$`)
	references = map[string]wire{
		"Item": "Item", "Mobile": "Mobile", "Guild": "guild", "BaseGuild": "guild", "Data": "SaveData", "SaveData": "SaveData",
		"IEntity": "entity", "ISerializable": "entity", "Serial": "Serial",
	}
	intsIn = map[string]int{"Point2D": 2, "Point3D": 3, "Rectangle2D": 4, "Rectangle3D": 6}
	// plainTypes are those whose Write and Read methods are known to mirror each other.
	plainTypes = strings.Fields("DateTime DateTimeOffset TimeSpan IPAddress Map Race Guid")
	unsigned   = map[string]wire{"uint": intWire, "ulong": "long", "ushort": "short", "sbyte": "byte"}
)

// formatOf describes a method of the stream that writes or returns a value of type t.
func formatOf(method string, t *symbols.Type) (f format, known bool) {
	single := func(w wire) (format, bool) { return format{name: string(w), parts: []wire{w}}, true }
	list := func(element wire) (format, bool) {
		return format{name: "list of " + string(element), parts: []wire{intWire}, element: element}, element != ""
	}
	switch match := listMethod.FindStringSubmatch(method); {
	case match != nil:
		return list(references[match[1]])
	case strings.HasSuffix(method, "EncodedInt"):
		return single(encodedWire)
	case strings.HasSuffix(method, "DeltaTime"):
		return single("delta time")
	case strings.HasSuffix(method, "Raw") || strings.HasSuffix(method, "Enum"):
		return f, false
	case (t.Name == "List" || t.Name == "HashSet") && len(t.Args) == 1:
		return list(referenceWire(t.Args[0]))
	case t.Primitive != symbols.NotPrimitive && t.Primitive < symbols.Object:
		f, _ = single(wire(t.Primitive.Keyword()))
		if signed := unsigned[f.name]; signed != "" {
			f.parts[0] = signed
		}
		return f, true
	case intsIn[t.Name] > 0:
		return format{name: t.Name, parts: slices.Repeat([]wire{intWire}, intsIn[t.Name])}, true
	case slices.Contains(plainTypes, t.Name):
		return single(wire(t.Name))
	case referenceWire(t) != "":
		return single(referenceWire(t))
	}
	// A fork's own methods pair up by name, as WriteObjectType and ReadObjectType do.
	if name := strings.TrimPrefix(strings.TrimPrefix(method, "Write"), "Read"); name == "ObjectType" {
		return single(wire(name))
	}
	return f, false
}

func referenceWire(t *symbols.Type) wire {
	for ; t != nil; t = t.Base() {
		if w := references[t.Name]; w != "" && code.IsCore(t) {
			return w
		}
	}
	return ""
}

// widths gives the size of the wires that are a plain number underneath.
var widths = map[wire]int{
	"bool": 1, "byte": 1, "Map": 1, "Race": 1, "short": 2,
	intWire: 4, "float": 4, "Item": 4, "Mobile": 4, "guild": 4, "SaveData": 4, "entity": 4, "Serial": 4,
	"long": 8, "double": 8, "DateTime": 8, "TimeSpan": 8, "delta time": 8, "IPAddress": 8,
}

const largestOneByteEncoding = 0x7F

// fits reports whether a read gets what a write meant.
func fits(w, r *op) bool {
	oneIs := func(kind wire) bool { return w.wire == kind || r.wire == kind }
	isSmall := w.value.known && w.value.n >= 0 && w.value.n <= largestOneByteEncoding
	switch width := widths[w.wire]; {
	case w.wire == r.wire:
		return w.step == r.step
	case oneIs(encodedWire):
		return isSmall && oneIs("byte") || w.wire == "bool" && r.isDiscarded
	case width == 0 || width != widths[r.wire]:
		return false
	case oneIs("entity") || oneIs("Serial"):
		return !oneIs("float")
	}
	isRawSerial := r.wire == intWire && r.isTemporary && w.wire != "float"
	return r.isDiscarded || isRawSerial || w.isSerial || oneIs("bool") && oneIs("byte")
}
