package bcl

import (
	"slices"

	"artificers-scrollwork/internal/csharp/bcl/culture"
	"artificers-scrollwork/internal/csharp/interp"
)

// These names are in nearly every line of the package.
type (
	value  = interp.Value
	thread = interp.Thread
	native = interp.Native
	class  = interp.Type
)

// table collects natives, keyed as interp.Natives describes.
type table interp.Natives

// add binds members of one type.
func (all table) add(owner string, members map[string]native) {
	for name, member := range members {
		all[owner+"."+name] = member
	}
}

// Natives returns the Go functions of the library's extern members.
func Natives() interp.Natives {
	all := make(table, 512)
	for _, add := range []func(table){
		addHost, addObject, addDelegate, addKeys, addOrder, addArray, addChar, addString, addStringSearch,
		addNumbers, addConvert, addMath, addDecimal, addTime, addEnum,
		addType, addAssembly, addMembers, addInvoke, addAttributes,
		addEncoding, addRegex, addDisk, addXML, addNet, addShortcuts,
	} {
		add(all)
	}
	return interp.Natives(all)
}

// typeInfo caches what the library has worked out about a type. Each part is filled on first use.
type typeInfo struct {
	keys        *keyRules
	enum        *enumeration
	usage       *attributeUsage
	pair        *class   // what a dictionary's enumerator yields
	names       [3]value // Name, FullName and ToString
	isSynthetic bool     // its names are not .NET's; set with the first of names
}

func typeInfoOf(of *class) *typeInfo {
	info, ok := of.Cache.(*typeInfo)
	if !ok {
		info = &typeInfo{}
		of.Cache = info
	}
	return info
}

// The exceptions that natives throw most.
const (
	argumentException  = "System.ArgumentException"
	castException      = "System.InvalidCastException"
	formatException    = "System.FormatException"
	operationException = "System.InvalidOperationException"
	overflowException  = "System.OverflowException"
)

func throwNew(t *thread, exception string, texts ...string) {
	args := make([]value, len(texts))
	params := make([]string, len(texts))
	for i, text := range texts {
		args[i], params[i] = t.NewString(text), "String"
	}
	t.Raise(t.New(t.Known(exception).Method(".ctor", params...), args...).O)
}

func throwRange(t *thread, parameter, message string) {
	throwNew(t, "System.ArgumentOutOfRangeException", parameter, message)
}

const indexMessage = "Index was out of range. Must be non-negative and less than the size of the collection."

// notNull returns an argument, or throws ArgumentNullException.
func notNull(t *thread, v value, parameter string) value {
	if v.IsNull() {
		throwNew(t, "System.ArgumentNullException", parameter)
	}
	return v
}

// throwOn throws the exception for a failure of formatting or parsing, if there was one.
func throwOn(t *thread, fault *culture.Error) {
	if fault != nil {
		t.Throw(fault.Exception, fault.Message)
	}
}

func stringArray(t *thread, texts []string) value {
	return arrayOf(t, t.Known("System.String"), texts, t.NewString)
}

func intArray(t *thread, numbers []int) value {
	return arrayOf(t, t.Known("System.Int32"), numbers, interp.Int[int])
}

func byteArray(t *thread, data []byte) value { return t.NewBytes(slices.Clone(data)) }

func arrayOf[T any](t *thread, element *class, items []T, convert func(T) value) value {
	array := t.NewArray(element, len(items))
	for i, item := range items {
		t.SetElement(array, i, convert(item))
	}
	return interp.Ref(array)
}

// checkedArray returns an array that has count elements from an index, or throws.
func checkedArray(t *thread, array, index, count value) *interp.Object {
	length := notNull(t, array, "array").O.Len()
	if index.N < 0 || count.N < 0 || count.Int() > length-index.Int() {
		throwRange(t, "index", "Index and count must refer to a location within the buffer.")
	}
	t.Spend(count.Int() / 16)
	return array.O
}

func checkElements(t *thread, areKnown bool) {
	if !areKnown {
		t.MarkInexact("an unknown value was read from an array")
	}
}

// byteRange returns count elements of a byte[] from an index, for reading.
func byteRange(t *thread, array, index, count value) []byte {
	data, isKnown := t.Bytes(checkedArray(t, array, index, count), index.Int(), count.Int())
	checkElements(t, isKnown)
	return data
}

// charRange is byteRange for a char[].
func charRange(t *thread, array, index, count value) []uint16 {
	units, isKnown := t.Chars(checkedArray(t, array, index, count), index.Int(), count.Int())
	checkElements(t, isKnown)
	return units
}

func bytesOf(t *thread, array value) []byte {
	return byteRange(t, array, value{}, interp.Int(notNull(t, array, "bytes").O.Len()))
}

// mapRequiredString is mapString for a parameter that must not be null.
func mapRequiredString(parameter string, f func(string) string) native {
	return func(t *thread, a []value) value { return t.NewString(f(notNull(t, a[len(a)-1], parameter).Text())) }
}

// mapString makes a native of a function from string to string. Null stays null.
func mapString(f func(string) string) native {
	return func(t *thread, a []value) value {
		text := a[len(a)-1]
		if text.IsNull() {
			return text
		}
		return t.NewString(f(text.Text()))
	}
}
