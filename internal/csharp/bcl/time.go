package bcl

import (
	"math"
	"time"

	"artificers-scrollwork/internal/csharp/bcl/culture"
	"artificers-scrollwork/internal/csharp/interp"
)

// A DateTime is held as its ticks, with its kind in the top two bits.
const (
	kindShift = 62
	ticksMask = 1<<kindShift - 1
)

func addTime(all table) {
	for name, unit := range map[string]int64{
		"Days": culture.Day, "Hours": culture.Hour, "Minutes": culture.Minute,
		"Seconds": culture.Second, "Milliseconds": culture.Millisecond,
	} {
		all["System.TimeSpan.From"+name] = func(t *thread, a []value) value { return spanOf(t, a[0].Float(), unit) }
		all["System.TimeSpan.get_Total"+name] = func(t *thread, a []value) value { return total(t, a[0].N, unit) }
		all["System.DateTime.Add"+name] = func(t *thread, a []value) value {
			return addTicks(t, []value{a[0], interp.Int(ticksToAdd(t, a[1].Float(), unit))})
		}
	}
	all.add("System.TimeSpan", map[string]native{
		"ToString": func(t *thread, a []value) value { return newText(t)(culture.Span(a[0].N, a[1].Text())) },
		"Parse":    spanParser(culture.ParseSpan),
		"TryParse": func(t *thread, a []value) value {
			ticks, fault := culture.ParseSpan(a[0].Text())
			t.Store(a[1], interp.Int(ticks))
			return interp.Bool(fault == nil)
		},
	})
	all.add("System.Xml.XmlConvert", map[string]native{
		"ToTimeSpan": spanParser(culture.ParseDuration),
		"ToString":   func(t *thread, a []value) value { return t.NewString(culture.Duration(a[0].N)) },
	})
	for part, of := range map[string]func(time.Time) int{
		"Year": time.Time.Year, "Day": time.Time.Day, "DayOfYear": time.Time.YearDay,
		"Month": func(t time.Time) int { return int(t.Month()) },
	} {
		all["System.DateTime.get_"+part] = func(_ *thread, a []value) value {
			return interp.Int(of(culture.Time(a[0].N & ticksMask)))
		}
	}
	all.add("System.DateTime", map[string]native{
		"get_UtcNow": func(t *thread, _ []value) value {
			return interp.Int(culture.Ticks(t.Host().Now()) | int64(culture.UTC)<<kindShift)
		},
		"TicksOf":  ticksOf,
		"AddTicks": addTicks,
		"Read": func(t *thread, a []value) value {
			now := t.Host().Now()
			return parseDate(t, false, a[1], func(c culture.Culture) (culture.Date, bool) {
				return c.ParseDate(a[0].Text(), now)
			})
		},
		"ReadExact": func(t *thread, a []value) value {
			now := t.Host().Now()
			return parseDate(t, a[2].Bool(), a[3], func(c culture.Culture) (culture.Date, bool) {
				return c.ParseDateExact(a[0].Text(), a[1].Text(), now)
			})
		},
		"Format": func(t *thread, a []value) value {
			kind := culture.Kind(min(uint64(a[0].N)>>kindShift, uint64(culture.Local)))
			date := culture.Date{Ticks: a[0].N & ticksMask, Kind: kind}
			return formatDate(t, date, a[1], a[2])
		},
		"FormatWithOffset": func(t *thread, a []value) value {
			return formatDate(t, culture.Date{Ticks: a[0].N, Offset: a[1].N, Kind: culture.WithOffset}, a[2], a[3])
		},
	})
}

// newText turns the results of a formatting function into a string, or throws.
func newText(t *thread) func(string, *culture.Error) value {
	return func(text string, fault *culture.Error) value {
		throwOn(t, fault)
		return t.NewString(text)
	}
}

func spanParser(parse func(string) (int64, *culture.Error)) native {
	return func(t *thread, a []value) value {
		ticks, fault := parse(notNull(t, a[0], "input").Text())
		throwOn(t, fault)
		return interp.Int(ticks)
	}
}

// longestMilliseconds is the length of the longest TimeSpan.
const longestMilliseconds = math.MaxInt64 / culture.Millisecond

// wholeMilliseconds gives the ticks of a count of units, rounded as the Framework does, unless they overflow.
func wholeMilliseconds(count float64, unit int64) (ticks int64, ok bool) {
	milliseconds := count * float64(unit/culture.Millisecond)
	if math.IsNaN(count) || math.Abs(milliseconds)+0.5 > longestMilliseconds {
		return 0, false
	}
	return int64(milliseconds+math.Copysign(0.5, milliseconds)) * culture.Millisecond, true
}

// spanOf makes a TimeSpan. Current .NET keeps fractions of a millisecond.
func spanOf(t *thread, count float64, unit int64) value {
	if math.IsNaN(count) {
		t.Throw(argumentException, "TimeSpan does not accept floating point Not-a-Number values.")
	}
	ticks, fault := inCulture(t, false, func(c culture.Culture) (int64, *culture.Error) {
		rounded, fits := wholeMilliseconds(count, unit)
		switch exact := count * float64(unit); {
		case !c.Modern && fits:
			return rounded, nil
		case !c.Modern || math.Abs(exact) > math.MaxInt64:
			return 0, culture.ErrOverflow
		case exact == math.MaxInt64:
			return math.MaxInt64, nil
		default:
			return int64(exact), nil
		}
	})
	if fault != nil {
		t.Throw(overflowException, "TimeSpan overflowed because the duration is too long.")
	}
	return interp.Int(ticks)
}

// total measures ticks in a unit. The Framework multiplies by the reciprocal, which differs in the last digit.
func total(t *thread, ticks, unit int64) value {
	count := onRuntime(t, func(runtime interp.Runtime) float64 {
		if runtime > 0 {
			return float64(ticks) / float64(unit)
		}
		return float64(ticks) * (1 / float64(unit))
	})
	return interp.Float(max(-longestMilliseconds, min(longestMilliseconds, count)))
}

// ticksToAdd is what DateTime.AddDays and the like add. .NET 7 and later keep fractions of a millisecond.
func ticksToAdd(t *thread, count float64, unit int64) int64 {
	rounded, fits := wholeMilliseconds(count, unit)
	if !fits {
		throwRange(t, "value", "Value to add was out of range.")
	}
	return onRuntime(t, func(runtime interp.Runtime) int64 {
		if runtime < 7 {
			return rounded
		}
		whole, fraction := math.Modf(count)
		return int64(whole)*unit + int64(fraction*float64(unit))
	})
}

// clockParts are the parts of a time of day, in the order of DateTime's constructor.
var clockParts = []struct{ unit, limit int64 }{
	{culture.Hour, 24}, {culture.Minute, 60}, {culture.Second, 60}, {culture.Millisecond, 1000},
}

func ticksOf(t *thread, a []value) value {
	ticks, ok := culture.DateTicks(a[0].Int(), a[1].Int(), a[2].Int())
	if !ok {
		throwRange(t, "", "Year, Month, and Day parameters describe an un-representable DateTime.")
	}
	for i, part := range clockParts {
		n := a[3+i].N
		if n < 0 || n >= part.limit {
			throwRange(t, "", "Hour, Minute, and Second parameters describe an un-representable DateTime.")
		}
		ticks += n * part.unit
	}
	return interp.Int(ticks)
}

func addTicks(t *thread, a []value) value {
	if ticks := a[0].N & ticksMask; a[1].N > culture.MaxTicks-ticks || a[1].N < -ticks {
		throwRange(t, "value", "The added or subtracted value results in an un-representable DateTime.")
	}
	return interp.Int(a[0].N + a[1].N)
}

func formatDate(t *thread, date culture.Date, format, invariant value) value {
	return newText(t)(inCulture(t, invariant.Bool(), func(c culture.Culture) (string, *culture.Error) {
		return c.Date(date, format.Text())
	}))
}

// parseDate returns a date's ticks, or -1, and stores its offset.
func parseDate(t *thread, invariant bool, offset value, parse func(culture.Culture) (culture.Date, bool)) value {
	date := onRuntime(t, func(runtime interp.Runtime) culture.Date {
		date, ok := parse(cultureOn(runtime, invariant))
		if !ok {
			date.Ticks = -1
		}
		return date
	})
	if date.Kind != culture.WithOffset {
		date.Offset = math.MinInt64
	}
	t.Store(offset, interp.Int(date.Offset))
	return interp.Int(date.Ticks)
}
