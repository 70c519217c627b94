package bcl

import (
	"strings"

	"artificers-scrollwork/internal/csharp/bcl/culture"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Placeholder stands within a text for a part that only the real runtime knows, such as a stack trace.
// Scripts mostly log or hash such texts, so a result is inexact only when it shows one.
const Placeholder = "(not known to asw)"

// newestKnown is the .NET that an unknown runtime is compared with.
const newestKnown interp.Runtime = 8

func cultureOn(runtime interp.Runtime, invariant bool) culture.Culture {
	return culture.Culture{Invariant: invariant, Modern: runtime > 0, EndsCenturyIn2049: runtime >= 8}
}

// onRuntime computes a result as the shard's runtime does. If the runtime is not known it returns the Framework's
// result, and marks it inexact if current .NET's differs. The work must have no effects.
func onRuntime[T comparable](t *thread, work func(interp.Runtime) T) T {
	result := work(t.Runtime)
	if t.Runtime == interp.UnknownRuntime && work(newestKnown) != result {
		t.Since(newestKnown)
	}
	return result
}

// A cultureFunc formats or parses something in a culture.
type cultureFunc[T any] func(culture.Culture) (T, *culture.Error)

// inCulture is onRuntime for formatting and parsing.
func inCulture[T comparable](t *thread, invariant bool, work cultureFunc[T]) (T, *culture.Error) {
	type outcome struct {
		result T
		fault  *culture.Error
	}
	got := onRuntime(t, func(runtime interp.Runtime) outcome {
		result, fault := work(cultureOn(runtime, invariant))
		return outcome{result, fault}
	})
	return got.result, got.fault
}

func addHost(all table) {
	all.add("System.Runtime.Host", map[string]native{
		"MarkInexact":        func(t *thread, a []value) value { t.MarkInexact(a[0].Text()); return value{} },
		"MarkMessageInexact": markMessageInexact,
		"MarkHashInexact":    func(t *thread, _ []value) value { markHashInexact(t); return value{} },
		"Print":              func(t *thread, a []value) value { t.RawHost().Print(a[0].Text()); return value{} },
		"Since":              func(t *thread, a []value) value { return interp.Bool(t.Since(interp.Runtime(a[0].N))) },
		"Draw":               func(t *thread, a []value) value { return interp.Int(t.Host().Draw(a[0].N)) },
		"Unknown":            func(*thread, []value) value { return interp.Unknown },
		"DrawFraction":       func(t *thread, _ []value) value { return interp.Float(t.Host().DrawFraction()) },
		"Copy": func(t *thread, a []value) value {
			if a[0].IsNull() {
				return a[0]
			}
			return clone(t, a)
		},
		"get_Version":     func(t *thread, _ []value) value { return interp.Int(t.Runtime) },
		"get_Placeholder": func(t *thread, _ []value) value { return t.NewString(Placeholder) },
		"get_TicksWaited": ticksWaited,
		"get_UtcTicks":    func(t *thread, _ []value) value { return interp.Int(culture.Ticks(t.Host().Now())) },
	})
}

// firstCaller returns the innermost caller of the native whose function's name is not skipped.
func firstCaller(t *thread, isSkipped func(name string) bool) interp.Site {
	for skip := 1; ; skip++ {
		if site := t.Caller(skip); site.Func == nil || site.Func.Member == nil || !isSkipped(site.Func.Name) {
			return site
		}
	}
}

// markMessageInexact returns an exception's message, and marks the result inexact if the shard's code is reading it.
// Start-up code reads messages only to log them, so it gets one with a placeholder and stays exact.
func markMessageInexact(t *thread, a []value) value {
	switch {
	case !firstCaller(t, func(name string) bool { return name == "get_Message" }).IsSource():
	case t.IsBooting():
		return t.NewString(a[0].Text() + " " + Placeholder)
	default:
		t.MarkInexact("the wording of this exception's message depends on the runtime")
	}
	return a[0]
}

// markHashInexact marks the result inexact if a script asks for a hash code that differs from the real runtime's.
// A hash code that goes into another, or into an id, is only compared for equality, so it stays exact.
func markHashInexact(t *thread) {
	site := firstCaller(t, func(name string) bool { return strings.Contains(name, "Hash") || name == "Combine" })
	if site.IsSource() && site.Func.Origin() == symbols.Scripts && !isIdentifier(site.Func.Name) {
		t.MarkInexact("this hash code differs between runtimes, or from one start to the next")
	}
}

func isIdentifier(name string) bool {
	return strings.HasSuffix(name, "ID") || strings.HasSuffix(name, "Id")
}

// ticksWaited returns how much time the host has let pass. A host with no TicksWaited method lets none.
func ticksWaited(t *thread, _ []value) value {
	clock, isMoving := t.RawHost().(interface{ TicksWaited() int64 })
	if !isMoving {
		return value{}
	}
	t.MarkVarying()
	return interp.Int(clock.TicksWaited())
}
