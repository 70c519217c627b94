package bcl

import (
	"strings"

	"artificers-scrollwork/internal/csharp/bcl/culture"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Placeholder stands within a text for a part that only the real runtime knows, such as a stack trace.
// Scripts mostly log or hash such texts, so a result is in doubt only when it shows one.
const Placeholder = "(not known to asw)"

// newestKnown is the .NET that an unknown runtime is compared with.
const newestKnown interp.Runtime = 8

func cultureOn(runtime interp.Runtime, invariant bool) culture.Culture {
	return culture.Culture{Invariant: invariant, Modern: runtime > 0, EndsCenturyIn2049: runtime >= 8}
}

// onRuntime works something out as the shard's runtime does. If that is not known it takes the Framework's
// result, which is in doubt if current .NET's differs. The work must have no effects.
func onRuntime[T comparable](t *thread, work func(interp.Runtime) T) T {
	result := work(t.Runtime)
	if t.Runtime == interp.UnknownRuntime && work(newestKnown) != result {
		t.Since(newestKnown)
	}
	return result
}

// inCulture is onRuntime for formatting and parsing.
func inCulture[T comparable](t *thread, invariant bool, work func(culture.Culture) (T, *culture.Error)) (T, *culture.Error) {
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
		"MarkInexact":  func(t *thread, a []value) value { t.MarkInexact(a[0].Text()); return value{} },
		"MarkMessageInexact": doubtMessage,
		"MarkHashInexact":    func(t *thread, _ []value) value { doubtHash(t); return value{} },
		"Print":        func(t *thread, a []value) value { t.RawHost().Print(a[0].Text()); return value{} },
		"Since":        func(t *thread, a []value) value { return interp.Bool(t.Since(interp.Runtime(a[0].N))) },
		"Draw":         func(t *thread, a []value) value { return interp.Int(t.Host().Draw(a[0].N)) },
		"DrawFraction": func(t *thread, _ []value) value { return interp.Float(t.Host().DrawFraction()) },
		"Copy": func(t *thread, a []value) value {
			if a[0].IsNull() {
				return a[0]
			}
			return clone(t, a)
		},
		"get_Version":     func(t *thread, _ []value) value { return interp.Int(t.Runtime) },
		"get_Placeholder": func(t *thread, _ []value) value { return t.NewString(Placeholder) },
		"get_UtcTicks":    func(t *thread, _ []value) value { return interp.Int(culture.Ticks(t.Host().Now())) },
	})
}

// reader returns the innermost call that is not to one of some functions, past the native itself.
func reader(t *thread, isPassed func(name string) bool) interp.Site {
	for skip := 1; ; skip++ {
		if site := t.Caller(skip); site.Func == nil || site.Func.Member == nil || !isPassed(site.Func.Name) {
			return site
		}
	}
}

// doubtMessage returns an exception's message, and puts the result in doubt if it is the shard's code that reads it.
// Start-up code reads one to log it, and should not fail for that, so it gets the message with a placeholder.
func doubtMessage(t *thread, a []value) value {
	switch {
	case !reader(t, func(name string) bool { return name == "get_Message" }).IsSource():
	case t.IsBooting():
		return t.NewString(a[0].Text() + " " + Placeholder)
	default:
		t.MarkInexact("the wording of this exception's message depends on the runtime")
	}
	return a[0]
}

// doubtHash puts the result in doubt if a script asks for a hash code that is ours and not the runtime's.
// One that goes into another hash code or into an id is only compared, for which any will do.
func doubtHash(t *thread) {
	site := reader(t, func(name string) bool { return strings.Contains(name, "Hash") || name == "Combine" })
	if site.IsSource() && site.Func.Origin() == symbols.Scripts && !isIdentifier(site.Func.Name) {
		t.MarkInexact("this hash code differs between runtimes, or from one start to the next")
	}
}

func isIdentifier(name string) bool {
	return strings.HasSuffix(name, "ID") || strings.HasSuffix(name, "Id")
}
