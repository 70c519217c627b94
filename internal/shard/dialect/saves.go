package dialect

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
)

// The short names of what saving code uses.
const (
	Writer      = "GenericWriter"
	reader      = "GenericReader"
	FileWriter  = "BinaryFileWriter"
	Persistence = "Persistence" // its Serialize and Deserialize take a path and a callback
)

// IsWriter reports whether a type is a stream that a save is written to.
func IsWriter(t *symbols.Type) bool { return isStreamType(t, Writer) }

// IsReader reports whether a type is a stream that a save is read from.
func IsReader(t *symbols.Type) bool { return isStreamType(t, reader) }

// IsStream reports whether a type is a writer or a reader.
func IsStream(t *symbols.Type) bool { return IsWriter(t) || IsReader(t) }

func isStreamType(t *symbols.Type, name string) bool {
	for ; t != nil; t = t.Base() {
		if strings.TrimPrefix(t.Name, "I") == name { // in ModernUO they are interfaces
			return true
		}
	}
	return false
}

// IsSerial reports whether a type is that of the number by which a save refers to an item or mobile.
func IsSerial(t *symbols.Type) bool { return t != nil && t.Name == "Serial" }

// IsStreamQuery reports whether a stream's method only looks, and moves no bytes.
func IsStreamQuery(method string) bool { return method == "PeekInt" || method == "End" }

var loaderNames = strings.NewReplacer(Serialize, Deserialize, "Save", "Load", "Write", "Read")

// LoaderName returns the usual name of the method that loads what a method saves, or the same name if there is none.
func LoaderName(save string) string { return loaderNames.Replace(save) }

// MayLoadByConstructor reports whether what a method of this name saves is often loaded by a constructor.
func MayLoadByConstructor(save string) bool { return save == Serialize || save == "Save" }

// Encoding is how one value is laid out in a save file. Most are named after their C# type.
type Encoding string

// The encodings that are compatible with some others.
const (
	BoolEncoding   Encoding = "bool"
	ByteEncoding   Encoding = "byte"
	IntEncoding    Encoding = "int"
	FloatEncoding  Encoding = "float"
	VarintEncoding Encoding = "encoded int" // seven bits to a byte
	EntityEncoding Encoding = "entity"
	SerialEncoding Encoding = "Serial"
)

var encodingSizes = map[Encoding]int{
	BoolEncoding: 1, ByteEncoding: 1, "Map": 1, "Race": 1, "short": 2,
	IntEncoding: 4, FloatEncoding: 4, EntityEncoding: 4, SerialEncoding: 4,
	"Item": 4, "Mobile": 4, "guild": 4, "SaveData": 4,
	"long": 8, "double": 8, "DateTime": 8, "TimeSpan": 8, "delta time": 8, "IPAddress": 8,
}

// Size returns the bytes of an encoding that is a plain number underneath, and 0 for any other.
func (e Encoding) Size() int { return encodingSizes[e] }

// StreamFormat is what one call to a stream writes or reads: some fixed parts, then any number of elements.
type StreamFormat struct {
	Name    string // for messages
	Parts   []Encoding
	Element Encoding // empty unless it is a list
}

var (
	listMethod = regexp.MustCompile(`(Item|Mobile|Guild|Data)(List|Set)$`)
	// references are the core's types that are saved as a serial.
	references = map[string]Encoding{
		"Item": "Item", "Mobile": "Mobile", "Guild": "guild", "BaseGuild": "guild",
		"Data": "SaveData", "SaveData": "SaveData",
		"IEntity": EntityEncoding, "ISerializable": EntityEncoding, "Serial": SerialEncoding,
	}
	// intCounts are the structs that are saved as so many ints.
	intCounts = map[string]int{"Point2D": 2, "Point3D": 3, "Rectangle2D": 4, "Rectangle3D": 6}
	// plainTypes are those whose Write and Read methods are known to mirror each other.
	plainTypes = strings.Fields("DateTime DateTimeOffset TimeSpan IPAddress Map Race Guid")
	// signedEncodings lets an unsigned number be read as the signed one of its size.
	signedEncodings = map[string]Encoding{
		"uint": IntEncoding, "ulong": "long", "ushort": "short", "sbyte": ByteEncoding,
	}
)

// StreamFormatOf describes a stream's method that writes or returns a value of a type.
func StreamFormatOf(method string, t *symbols.Type) (format StreamFormat, isKnown bool) {
	single := func(e Encoding) (StreamFormat, bool) {
		return StreamFormat{Name: string(e), Parts: []Encoding{e}}, true
	}
	list := func(e Encoding) (StreamFormat, bool) {
		return StreamFormat{Name: "list of " + string(e), Parts: []Encoding{IntEncoding}, Element: e}, e != ""
	}
	switch match := listMethod.FindStringSubmatch(method); {
	case match != nil:
		return list(references[match[1]])
	case strings.HasSuffix(method, "EncodedInt"):
		return single(VarintEncoding)
	case strings.HasSuffix(method, "DeltaTime"):
		return single("delta time")
	case strings.HasSuffix(method, "Raw") || strings.HasSuffix(method, "Enum"):
		return format, false
	case (t.Name == "List" || t.Name == "HashSet") && len(t.Args) == 1:
		return list(referenceEncoding(t.Args[0]))
	case t.Primitive != symbols.NotPrimitive && t.Primitive < symbols.Object:
		format, _ = single(Encoding(t.Primitive.Keyword()))
		if signed := signedEncodings[format.Name]; signed != "" {
			format.Parts[0] = signed
		}
		return format, true
	case intCounts[t.Name] > 0:
		return StreamFormat{Name: t.Name, Parts: slices.Repeat([]Encoding{IntEncoding}, intCounts[t.Name])}, true
	case slices.Contains(plainTypes, t.Name):
		return single(Encoding(t.Name))
	case referenceEncoding(t) != "":
		return single(referenceEncoding(t))
	case method == "WriteObjectType" || method == "ReadObjectType":
		return single("ObjectType")
	}
	return format, false
}

func referenceEncoding(t *symbols.Type) Encoding {
	for ; t != nil; t = t.Base() {
		if e := references[t.Name]; e != "" && IsCore(t) {
			return e
		}
	}
	return ""
}

// OpensStream reports whether some code saves or loads a file of its own.
func OpensStream(code string) bool {
	return strings.Contains(code, Persistence+".") || strings.Contains(code, "BinaryFile")
}

var readCall = regexp.MustCompile(`\.Read[A-Z]\w*(<[^()]*>)?\(`)

// ReadsStream reports whether some code seems to call a reader.
func ReadsStream(code string) bool { return readCall.MatchString(code) }
