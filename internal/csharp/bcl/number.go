package bcl

import (
	"encoding/base64"
	"math"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/bcl/culture"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// numberTypes names the number types, as types and as the messages of overflows do.
var numberTypes = map[symbols.Primitive]struct{ name, noun string }{
	symbols.SByte: {"SByte", "a signed byte"}, symbols.Byte: {"Byte", "an unsigned byte"},
	symbols.Short: {"Int16", "an Int16"}, symbols.UShort: {"UInt16", "a UInt16"},
	symbols.Int: {"Int32", "an Int32"}, symbols.UInt: {"UInt32", "a UInt32"},
	symbols.Long: {"Int64", "an Int64"}, symbols.ULong: {"UInt64", "a UInt64"},
	symbols.Float: {"Single", "a Single"}, symbols.Double: {"Double", "a Double"}, symbols.Decimal: {"Decimal", "a Decimal"},
}

func addNumbers(all table) {
	for kind, names := range numberTypes {
		write := func(t *thread, a []value) value {
			var format, invariant [1]value
			copy(format[:], a[1:])
			copy(invariant[:], a[min(2, len(a)):])
			return t.NewString(formatNumber(t, kind, a[0], format[0].Text(), invariant[0].Bool()))
		}
		all.add("System."+names.name, map[string]native{
			"ToString": write,
			"Format":   write,
			"Parse": func(t *thread, a []value) value {
				n, fault := parseNumber(t, kind, given(t, a[0], "String").Text(), a[1:])
				checkNumber(t, kind, fault)
				return n
			},
			"TryParse": func(t *thread, a []value) value {
				n, fault := parseNumber(t, kind, a[0].Text(), a[1:len(a)-1])
				t.Store(a[len(a)-1], n)
				return interp.Bool(fault == nil)
			},
		})
	}
	all.add("System.String", map[string]native{
		"Format":                  func(t *thread, a []value) value { return composite(t, value{}, a[0], a[1:]) },
		"Format(String,Object[])": func(t *thread, a []value) value { return compositeOfArray(t, value{}, a[0], a[1]) },
		"Format(IFormatProvider,String,Object[])": func(t *thread, a []value) value { return compositeOfArray(t, a[0], a[1], a[2]) },
	})
}

func formatNumber(t *thread, kind symbols.Primitive, n value, format string, invariant bool) string {
	var text string
	var fault *culture.Error
	switch c := cultureOf(t, invariant); {
	case kind == symbols.Decimal:
		text, fault = c.Decimal(decimalText(n), format)
	case kind.IsFloating():
		text, fault = c.Float(n.Float(), 8*sizes[kind], format)
	default:
		text, fault = c.Integer(n.N, 8*sizes[kind], kind.IsUnsigned(), format)
	}
	check(t, fault)
	return text
}

// parseNumber takes the NumberStyles argument, if there is one, in style.
func parseNumber(t *thread, kind symbols.Primitive, text string, style []value) (value, *culture.Error) {
	styles := func(usual culture.Styles) culture.Styles {
		if len(style) > 0 {
			return culture.Styles(style[0].N)
		}
		return usual
	}
	switch {
	case kind == symbols.Decimal:
		return parseDecimal(t, text, styles(culture.DecimalStyles))
	case kind.IsFloating():
		f, fault := culture.ParseFloat(text, styles(culture.FloatStyles), 8*sizes[kind])
		return interp.Float(f), fault
	}
	n, fault := culture.ParseInteger(text, styles(culture.IntegerStyles), 8*sizes[kind], kind.IsUnsigned())
	return interp.Int(n), fault
}

func checkNumber(t *thread, kind symbols.Primitive, fault *culture.Error) {
	if fault == culture.ErrOverflow {
		t.Throw(overflowException, "Value was either too large or too small for "+numberTypes[kind].noun+".")
	}
	check(t, fault)
}

func compositeOfArray(t *thread, provider, format, args value) value {
	given(t, format, "format")
	return composite(t, provider, format, t.Elements(given(t, args, "args").O))
}

// composite is String.Format. It writes strings and numbers itself, and leaves the rest to FormatItem.
func composite(t *thread, provider, format value, args []value) value {
	isUnknown := false
	text, fault := culture.Composite(given(t, format, "format").Text(), len(args), func(index int, itemFormat string) string {
		arg := args[index]
		switch {
		case arg.IsUnknown() || provider.IsNull() && (arg.IsNull() || arg.IsString()):
		case provider.IsNull() && arg.O.Type.Symbol.Primitive > symbols.Char && arg.O.Type.Symbol.Primitive <= symbols.Decimal:
			return formatNumber(t, arg.O.Type.Primitive, arg.O.Fields[0], itemFormat, false)
		default:
			var spec value
			if itemFormat != "" {
				spec = t.NewString(itemFormat)
			}
			arg = t.Call(t.Known("System.String").Method("FormatItem", "*", "*", "*"), arg, spec, provider)
		}
		isUnknown = isUnknown || arg.IsUnknown()
		return arg.Text()
	})
	if fault == culture.ErrTooLong {
		t.Stop("a formatted text is longer than the limit of " + strconv.Itoa(culture.MaxText>>20) + " MB")
	}
	if check(t, fault); isUnknown {
		return interp.Unknown
	}
	return t.NewString(text)
}

// typeCodes gives the System.TypeCode of each primitive.
var typeCodes = map[symbols.Primitive]int{
	symbols.Bool: 3, symbols.Char: 4, symbols.SByte: 5, symbols.Byte: 6, symbols.Short: 7, symbols.UShort: 8, symbols.Int: 9, symbols.UInt: 10,
	symbols.Long: 11, symbols.ULong: 12, symbols.Float: 13, symbols.Double: 14, symbols.Decimal: 15, symbols.String: 18,
}

func addConvert(all table) {
	all.add("System.Convert", map[string]native{
		"Widen":       widen,
		"ParseInBase": parseInBase,
		"FormatInBase": func(t *thread, a []value) value {
			return t.NewString(strconv.FormatUint(uint64(a[0].N), numberBase(t, a[1])))
		},
		"ToBase64String": func(t *thread, a []value) value {
			return t.NewString(base64.StdEncoding.EncodeToString(bytesOf(t, a[0])))
		},
		"FromBase64String": func(t *thread, a []value) value {
			data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(given(t, a[0], "s").Text()), ""))
			if err != nil {
				t.Throw(formatException, "The input is not a valid Base-64 string.")
			}
			return byteArray(t, data)
		},
	})
	all.add("System.BitConverter", map[string]native{
		"DoubleToInt64Bits": func(_ *thread, a []value) value { return interp.Int(int64(math.Float64bits(a[0].Float()))) },
		"Int64BitsToDouble": func(_ *thread, a []value) value { return interp.Float(math.Float64frombits(uint64(a[0].N))) },
		"SingleToInt32Bits": func(_ *thread, a []value) value { return interp.Int(int32(math.Float32bits(float32(a[0].Float())))) },
		"Int32BitsToSingle": func(_ *thread, a []value) value { return interp.Float(float64(math.Float32frombits(uint32(a[0].N)))) },
	})
}

func widen(t *thread, a []value) value {
	if a[0].IsNull() {
		return t.Box(t.Known("System.Int64"), value{})
	}
	if kind := a[0].O.Type.Primitive; kind == symbols.ULong {
		return t.Box(t.Known("System.UInt64"), a[0].O.Fields[0])
	} else if kind.IsIntegral() || kind == symbols.Bool {
		return t.Box(t.Known("System.Int64"), a[0].O.Fields[0])
	}
	return a[0]
}

func numberBase(t *thread, base value) int {
	if base.N != 2 && base.N != 8 && base.N != 10 && base.N != 16 {
		t.Throw(argumentException, "Invalid Base.")
	}
	return base.Int()
}

func parseInBase(t *thread, a []value) value {
	base := numberBase(t, a[1])
	for kind, code := range typeCodes {
		if code == a[2].Int() && !a[0].IsNull() {
			n, fault := culture.ParseInBase(a[0].Text(), base, 8*sizes[kind], kind.IsUnsigned())
			checkNumber(t, kind, fault)
			return interp.Int(n)
		}
	}
	return value{}
}
