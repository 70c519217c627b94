package culture

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// The tables that compare this package with real runtimes are in conformance/testdata/Formats.cs.

func TestTheRuntimesRoundDifferently(t *testing.T) {
	for _, c := range []struct {
		value                     float64
		format, framework, modern string
	}{
		{2.675, "F2", "2.68", "2.67"},
		{math.Nextafter(0.3, 1), "", "0.3", "0.30000000000000004"},
		{0.5, "P0", "50 %", "50%"},
		{-3.5, "C", "($3.50)", "-$3.50"},
		{1234.5, "#,0", "1,235", "1,235"},
	} {
		for culture, want := range map[Culture]string{{}: c.framework, {Modern: true}: c.modern} {
			if got, fault := culture.Float(c.value, 64, c.format); got != want || fault != nil {
				t.Errorf("%+v formats %v in %q as %q, %v; want %q", culture, c.value, c.format, got, fault, want)
			}
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, f := rapid.Int64().Draw(t, "n"), rapid.Float64().Draw(t, "f")
		ticks := rapid.Int64Range(0, MaxTicks).Draw(t, "ticks")
		grouped, _ := Culture{}.Integer(n, 64, false, "N0")
		if got, fault := ParseInteger(grouped, DecimalStyles, 64, false); got != n || fault != nil {
			t.Errorf("%s reads as %d, %v", grouped, got, fault)
		}
		exact, _ := Culture{}.Float(f, 64, "R")
		if got, fault := (Culture{}).ParseFloat(exact, FloatStyles, 64); got != f || fault != nil {
			t.Errorf("%s reads as %v, %v", exact, got, fault)
		}
		span, _ := Span(-ticks, "c")
		if got, fault := ParseSpan(span); got != -ticks || fault != nil {
			t.Errorf("%s reads as %d, %v", span, got, fault)
		}
		date, _ := Culture{}.Date(Date{Ticks: ticks}, "o")
		if got, ok := (Culture{}).ParseDate(date, time.Time{}); got.Ticks != ticks || !ok {
			t.Errorf("%s reads as %d", date, got.Ticks)
		}
	})
}

func TestCompareIsAnOrder(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("aAbé -'1")), 0, 4, -1)
	rapid.Check(t, func(t *rapid.T) {
		a, b, c := word.Draw(t, "a"), word.Draw(t, "b"), word.Draw(t, "c")
		compare := func(x, y string) int { return Culture{}.Compare(x, y, false) }
		if compare(a, b) != -compare(b, a) || (compare(a, b) == 0) != (a == b) {
			t.Errorf("%q and %q compare as %d and %d", a, b, compare(a, b), compare(b, a))
		}
		if compare(a, b) < 0 && compare(b, c) < 0 && compare(a, c) >= 0 {
			t.Errorf("%q < %q < %q, but not the first < the last", a, b, c)
		}
	})
}

func TestCompositeRefusesHugeText(t *testing.T) {
	_, fault := Culture{}.Composite(strings.Repeat("{0,999999}", 100), 1, func(int, string) string { return "" })
	if fault != ErrTooLong {
		t.Errorf("got %v, want %v", fault, ErrTooLong)
	}
}

func FuzzFormats(f *testing.F) {
	for _, format := range []string{"N2", "#,0.0#;(0);'x'", "0.0E+00", `hh\:mm\.FF`, "dddd 'at' h:mm tt K", "{0,-5:x}}}"} {
		f.Add(format, int64(123456789), -0.5)
	}
	f.Fuzz(func(t *testing.T, format string, n int64, x float64) {
		for _, c := range []Culture{{}, {Invariant: true, Modern: true}} {
			_, _ = c.Float(x, 64, format)
			_, _ = c.Date(Date{Ticks: (n & math.MaxInt64) % MaxTicks}, format)
			_, _ = Span(n, format)
			_, _ = c.Composite(format, 1, func(_ int, format string) string { return format })
			if text, fault := c.Integer(n, 64, false, format); fault != nil && text != "" {
				t.Errorf("%q gave both %q and %v", format, text, fault)
			}
		}
	})
}

func FuzzParsing(f *testing.F) {
	for _, text := range []string{"-1,234.50e2", "($5)", "1.02:03:04.5", "P1DT2H", "Fri, 25 Dec 2026 3:04 PM +02:00"} {
		f.Add(text, 511)
	}
	f.Fuzz(func(t *testing.T, text string, styles int) {
		_, _ = ParseInteger(text, Styles(styles), 32, styles%2 == 0)
		_, _ = ParseSpan(text)
		_, _ = ParseDuration(text)
		_, _ = Culture{}.ParseDate(text, time.Time{})
		_, _ = Culture{}.ParseDateExact(text, text[len(text)/2:], time.Time{})
		if plain, fault := Styles(styles).Scan(text); fault == nil {
			if value, err := strconv.ParseFloat(plain, 64); err != nil && !math.IsInf(value, 0) {
				t.Errorf("%q was scanned as %q: %v", text, plain, err)
			}
		}
	})
}
