package sim

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// maxLayoutBytes is far more than a packet can carry.
const maxLayoutBytes = 4 << 20

// maxRunawayEntries is how much is shown of a gump that was stopped while it added entries without end.
const maxRunawayEntries = 1000

// sheet is the payload of a gump's packet: what the core appended to it.
type sheet struct {
	gump    *interp.Object
	text    strings.Builder
	entries []int // where each entry's text starts
	layout  gump.Layout
}

// sheetOf returns a writer's sheet. A stand-in for a writer has none, so what it is given is dropped.
func sheetOf(packet value) *sheet {
	if found, isStarted := packet.O.Data.(*sheet); isStarted {
		return found
	}
	return &sheet{}
}

func startSheet(m *machine, args []value) value {
	made := &sheet{gump: args[1].O}
	args[0].O.Data = made
	if m.run != nil {
		m.run.lastSheet = made
	}
	return value{}
}

// addEntry notes which line of the scripts added an entry.
func addEntry(m *machine, args []value) value {
	if r := m.run; r != nil && r.origins[args[1].O].Func == nil {
		r.origins[args[1].O] = m.ScriptSite()
	}
	return m.CallOriginal(args)
}

// delayCall notes the callbacks that are given to timers, which never fire.
func delayCall(m *machine, args []value) value {
	for _, arg := range args {
		if m.run != nil && len(arg.InvocationList()) == 1 && len(m.run.delayed) < maxSent {
			m.run.delayed = append(m.run.delayed, arg)
		}
	}
	return m.CallOriginal(args)
}

// Delayed returns the first method of an object that the run has given to a timer, as a delegate; else null.
func (r *Run) Delayed(o *interp.Object) value {
	for _, callback := range r.delayed {
		if entry := callback.InvocationList()[0]; entry.Target.O == o && len(entry.Func.Params()) == 0 {
			return callback
		}
	}
	return value{}
}

func appendLayout(space string) seam {
	return func(m *machine, args []value) value {
		s, v := sheetOf(args[0]), args[1]
		text := ""
		switch param := m.Callee().ParamType(0); {
		case v.IsUnknown():
			m.MarkInexact("an unknown value is part of the layout")
			text = space + "0"
		case param.Primitive == symbols.Bool || param.Primitive.IsIntegral():
			text = space + strconv.FormatInt(v.N, 10)
		case v.IsNull():
			m.Throw("System.NullReferenceException", "")
		case param.Primitive == symbols.String:
			text = " @" + ascii(v.Units()) + "@"
		case param.Elem != nil:
			text = bytesText(m.Elements(v.O))
		default:
			m.MarkInexact("a value of type " + param.Symbol.String() + " cannot be added to a layout")
		}
		if strings.Contains(text, bcl.Placeholder) {
			m.MarkInexact("an unknown text is part of the layout")
		}
		if caller := m.Caller(1).Func; text == "{ " && caller != nil && caller.Member != nil && caller.Name == "Compile" {
			s.entries = append(s.entries, s.text.Len())
		}
		s.text.WriteString(text)
		if s.text.Len() > maxLayoutBytes {
			m.Stop(fmt.Sprintf("the layout is larger than the limit of %d MB", maxLayoutBytes>>20))
		}
		return value{}
	}
}

// ascii encodes as the server does, with one ? for each other code unit.
func ascii(units []uint16) string {
	bytes := make([]byte, len(units))
	for i, unit := range units {
		bytes[i] = byte(unit)
		if unit > 0x7F {
			bytes[i] = '?'
		}
	}
	return string(bytes)
}

func bytesText(elements []value) string {
	units := make([]uint16, len(elements))
	for i, element := range elements {
		units[i] = uint16(element.N)
	}
	return ascii(units)
}

func writeStrings(m *machine, args []value) value {
	s := sheetOf(args[0])
	for _, line := range m.items(args[1]) {
		if IsUnknownText(line) {
			m.MarkInexact("an unknown text is part of the layout")
		}
		s.layout.Strings = append(s.layout.Strings, PlainText(line))
		m.Charge(int64(len(line.Text())))
	}
	return value{}
}

// IsUnknownText reports whether a value is unknown, or is a string with a part that is.
func IsUnknownText(v value) bool {
	return v.IsUnknown() || v.IsString() && strings.Contains(v.Text(), bcl.Placeholder)
}

// PlainText reads a string as valid UTF-8.
func PlainText(v value) string {
	if v.IsASCII() {
		return v.Text()
	}
	return string(utf16.Decode(v.Units()))
}

// items returns the elements of a List<T>.
func (m *machine) items(list value) []value {
	if list.IsNull() || list.IsUnknown() {
		return nil
	}
	return m.Elements(m.Call(list.O.Type.Method("ToArray"), list).O)
}

// Get reads a field or property of an object by name, as its own class has it. It is Unknown if there is none.
func (m *machine) Get(o *interp.Object, name string) value {
	ref, isFound := o.Type.Symbol.Inherited(name)
	if !isFound {
		return interp.Unknown
	}
	return m.GetMember(o, ref)
}

// GetMember reads a field, or calls a getter virtually.
func (m *machine) GetMember(o *interp.Object, ref symbols.Ref) value {
	if ref.Kind == symbols.Property && ref.Getter == nil && ref.Overridden() != nil {
		return m.GetMember(o, symbols.Ref{Member: ref.Overridden(), In: ref.In.Ancestor(ref.Overridden().Owner)})
	}
	switch {
	case ref.IsStatic():
	case ref.Kind == symbols.Field:
		return o.Fields[m.Type(ref.In).Slot(ref.Member)]
	case ref.Kind == symbols.Property && ref.Getter != nil:
		return m.CallVirtual(m.Func(ref.With(ref.Getter)), interp.Ref(o))
	}
	return interp.Unknown
}

// coreMember reads a member as the core's Gump declares it, which a script may hide with its own.
func (m *machine) coreMember(o *interp.Object, name string) value {
	if ref, isFound := m.Universe.Lookup(gumpClass).Inherited(name); isFound {
		return m.GetMember(o, ref)
	}
	return interp.Unknown
}

// finishSheet cuts the text into commands, and gives each the origin of its entry.
func finishSheet(m *machine, args []value) value {
	if s := sheetOf(args[0]); s.gump != nil {
		m.finish(s)
	}
	return value{}
}

func (m *machine) finish(s *sheet) {
	x, y := m.coreMember(s.gump, "X"), m.coreMember(s.gump, "Y")
	if x.IsUnknown() || y.IsUnknown() {
		m.MarkInexact("the gump's position is unknown")
	}
	s.layout.X, s.layout.Y = x.Int(), y.Int()
	entries, entry := m.items(m.coreMember(s.gump, "Entries")), -1
	for start, command := range commandsOf(s.text.String()) {
		for entry+1 < len(s.entries) && s.entries[entry+1] <= start {
			entry++
		}
		var origin src.Location
		if entry >= 0 && entry < len(entries) && m.run != nil {
			origin = m.run.origins[entries[entry].O].Span().Location()
		}
		s.layout.Commands, s.layout.Origins = append(s.layout.Commands, command), append(s.layout.Origins, origin)
	}
}

// commandsOf yields each command between braces with its offset. Braces between @ signs are text.
func commandsOf(text string) func(func(int, string) bool) {
	return func(yield func(int, string) bool) {
		for at := 0; ; {
			open := strings.IndexByte(text[at:], '{')
			if open < 0 {
				return
			}
			start := at + open
			closer := "}"
			if first := strings.IndexAny(text[start:], "@}"); first >= 0 && text[start+first] == '@' && strings.Contains(text[start:], "@ }") {
				closer = "@ }"
			}
			length := strings.Index(text[start:], closer)
			if length < 0 {
				return
			}
			at = start + length + len(closer)
			if !yield(start, strings.TrimSpace(text[start+1:at-1])) {
				return
			}
		}
	}
}

// LayoutOf has the core compile a gump, as it does for a client. If that throws, the run keeps the
// exception, and the layout is what had been written.
func (r *Run) LayoutOf(o *interp.Object) gump.Layout {
	class := r.Type(r.Universe.Lookup(gumpClass))
	r.lastSheet = nil
	isWhole := r.Attempt(func() {
		if excess := r.CountEntries(o) - maxRunawayEntries; r.isStopped && excess > 0 {
			entries := r.coreMember(o, "Entries")
			r.Call(entries.O.Type.Method("RemoveRange", "Int32", "Int32"), entries, interp.Int(maxRunawayEntries), interp.Int(excess))
		}
		if compile := class.Method("Compile", "NetState"); compile != nil {
			r.Call(compile, interp.Ref(o), value{})
		} else {
			r.MarkInexact("the core's Gump has no Compile(NetState), so its layout cannot be read")
		}
	})
	if r.lastSheet == nil {
		return gump.Layout{}
	}
	if !isWhole && r.lastSheet.layout.Commands == nil {
		r.Attempt(func() { r.finish(r.lastSheet) })
	}
	return r.lastSheet.layout
}

// CountEntries returns how many entries a gump has so far.
func (r *Run) CountEntries(o *interp.Object) int { return len(r.items(r.coreMember(o, "Entries"))) }
