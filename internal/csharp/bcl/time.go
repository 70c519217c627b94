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
	for unit, milliseconds := range map[string]float64{"Days": 86_400_000, "Hours": 3_600_000, "Minutes": 60_000, "Seconds": 1000, "Milliseconds": 1} {
		all["System.TimeSpan.From"+unit] = func(t *thread, a []value) value { return spanOf(t, a[0].Float()*milliseconds) }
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
		"Year": time.Time.Year, "Day": time.Time.Day, "DayOfYear": time.Time.YearDay, "Month": func(t time.Time) int { return int(t.Month()) },
	} {
		all["System.DateTime.get_"+part] = func(_ *thread, a []value) value { return interp.Int(of(culture.Time(a[0].N & ticksMask))) }
	}
	all.add("System.DateTime", map[string]native{
		"get_UtcNow": func(t *thread, _ []value) value {
			return interp.Int(culture.Ticks(t.Host().Now()) | int64(culture.UTC)<<kindShift)
		},
		"TicksOf":  ticksOf,
		"AddTicks": addTicks,
		"Read": func(t *thread, a []value) value {
			date, ok := culture.ParseDate(a[0].Text(), t.Host().Now())
			return parsedDate(t, date, ok, a[1])
		},
		"ReadExact": func(t *thread, a []value) value {
			date, ok := cultureOf(t, a[2].Bool()).ParseDateExact(a[0].Text(), a[1].Text(), t.Host().Now())
			return parsedDate(t, date, ok, a[3])
		},
		"Format": func(t *thread, a []value) value {
			date := culture.Date{Ticks: a[0].N & ticksMask, Kind: culture.Kind(min(uint64(a[0].N)>>kindShift, uint64(culture.Local)))}
			return newText(t)(cultureOf(t, a[2].Bool()).Date(date, a[1].Text()))
		},
		"FormatWithOffset": func(t *thread, a []value) value {
			return newText(t)(cultureOf(t, a[3].Bool()).Date(culture.Date{Ticks: a[0].N, Offset: a[1].N, Kind: culture.WithOffset}, a[2].Text()))
		},
	})
}

// newText turns the results of a formatting function into a string, or throws.
func newText(t *thread) func(string, *culture.Error) value {
	return func(text string, fault *culture.Error) value {
		check(t, fault)
		return t.NewString(text)
	}
}

func spanParser(parse func(string) (int64, *culture.Error)) native {
	return func(t *thread, a []value) value {
		ticks, fault := parse(given(t, a[0], "input").Text())
		check(t, fault)
		return interp.Int(ticks)
	}
}

// spanOf makes a TimeSpan. The Framework rounds to a whole millisecond.
func spanOf(t *thread, milliseconds float64) value {
	switch {
	case math.IsNaN(milliseconds):
		t.Throw(argumentException, "TimeSpan does not accept floating point Not-a-Number values.")
	case math.Abs(milliseconds)+0.5 > math.MaxInt64/culture.Millisecond:
		t.Throw(overflowException, "TimeSpan overflowed because the duration is too long.")
	case milliseconds != math.Trunc(milliseconds) && isModern(t):
		return interp.Int(int64(milliseconds * culture.Millisecond))
	}
	return interp.Int(int64(milliseconds+math.Copysign(0.5, milliseconds)) * culture.Millisecond)
}

func ticksOf(t *thread, a []value) value {
	ticks, ok := culture.DateTicks(a[0].Int(), a[1].Int(), a[2].Int())
	if !ok {
		throwRange(t, "", "Year, Month, and Day parameters describe an un-representable DateTime.")
	}
	for i, part := range []struct{ unit, limit int64 }{{culture.Hour, 24}, {culture.Minute, 60}, {culture.Second, 60}, {culture.Millisecond, 1000}} {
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

// parsedDate returns a date's ticks, or -1, and stores its offset.
func parsedDate(t *thread, date culture.Date, ok bool, offset value) value {
	if date.Kind != culture.WithOffset {
		date.Offset = math.MinInt64
	}
	if t.Store(offset, interp.Int(date.Offset)); !ok {
		return interp.Int(-1)
	}
	return interp.Int(date.Ticks)
}
