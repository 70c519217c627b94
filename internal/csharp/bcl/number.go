package bcl

import (
	"strconv"

	"artificers-scrollwork/internal/csharp/arith"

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
		text, fault = c.Float(n.Float(), 8*arith.Size(kind), format)
	default:
		text, fault = c.Integer(n.N, 8*arith.Size(kind), kind.IsUnsigned(), format)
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
		f, fault := culture.ParseFloat(text, styles(culture.FloatStyles), 8*arith.Size(kind))
		return interp.Float(f), fault
	}
	n, fault := culture.ParseInteger(text, styles(culture.IntegerStyles), 8*arith.Size(kind), kind.IsUnsigned())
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
