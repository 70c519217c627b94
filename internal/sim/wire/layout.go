package wire

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// maxLayoutBytes is far more than a packet can carry.
const maxLayoutBytes = 4 << 20

// maxRunawayEntries is how much is shown of a gump that was stopped while it added entries without end.
const maxRunawayEntries = 1000

// gumpPacket is the payload of a gump's packet: what the core appended to it.
type gumpPacket struct {
	gump    *interp.Object
	text    strings.Builder
	entries []int // where each entry's text starts
	layout  gump.Layout
}

// packetOf returns a writer's payload. A stand-in for a writer has none, so what it is given is dropped.
func packetOf(packet value) *gumpPacket {
	if found, isStarted := packet.O.Data.(*gumpPacket); isStarted {
		return found
	}
	return &gumpPacket{}
}

func (w *Wire) newGumpPacket(args []value) value {
	made := &gumpPacket{gump: args[1].O}
	args[0].O.Data = made
	w.lastPacket = made
	return value{}
}

// addGumpEntry notes which line of the scripts added an entry.
func (w *Wire) addGumpEntry(args []value) value {
	if w.origins[args[1].O].Func == nil {
		w.origins[args[1].O] = w.thread.ScriptSite()
	}
	return w.thread.CallOriginal(args)
}

func (w *Wire) appendLayout(space string, args []value) value {
	p := packetOf(args[0])
	v := args[1]
	text := ""
	switch param := w.thread.Callee().ParamType(0); {
	case v.IsUnknown():
		w.thread.MarkInexact("an unknown value is part of the layout")
		text = space + "0"
	case param.Primitive == symbols.Bool || param.Primitive.IsIntegral():
		text = space + strconv.FormatInt(v.N, 10)
	case v.IsNull():
		w.thread.Throw("System.NullReferenceException", "")
	case param.Primitive == symbols.String:
		text = " @" + ascii(v.Units()) + "@"
	case param.Elem != nil:
		text = bytesText(w.thread.Elements(v.O))
	default:
		w.thread.MarkInexact("a value of type " + param.Symbol.String() + " cannot be added to a layout")
	}
	if strings.Contains(text, bcl.Placeholder) {
		w.thread.MarkInexact("an unknown text is part of the layout")
	}
	caller := w.thread.Caller(1).Func
	if text == "{ " && caller != nil && caller.Member != nil && caller.Name == dialect.GumpCompile.Name {
		p.entries = append(p.entries, p.text.Len())
	}
	p.text.WriteString(text)
	if p.text.Len() > maxLayoutBytes {
		w.thread.Stop(fmt.Sprintf("the layout is larger than the limit of %d MB", maxLayoutBytes>>20))
	}
	return value{}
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

func (w *Wire) writeStrings(args []value) value {
	p := packetOf(args[0])
	for _, line := range eval.ListItems(w.thread, args[1]) {
		if eval.IsUnknownText(line) {
			w.thread.MarkInexact("an unknown text is part of the layout")
		}
		p.layout.Strings = append(p.layout.Strings, eval.PlainText(line))
		w.thread.Charge(int64(len(line.Text())))
	}
	return value{}
}

// coreMember reads a member as the core's Gump declares it, which a script may hide with its own.
func (w *Wire) coreMember(o *interp.Object, member dialect.Member) value {
	return eval.GetAs(w.thread, o, w.thread.Universe.Lookup(member.Class), member.Name)
}

func (w *Wire) flush(args []value) value {
	if p := packetOf(args[0]); p.gump != nil {
		w.finish(p)
	}
	return value{}
}

// finish cuts the text into commands, and gives each the origin of its entry.
func (w *Wire) finish(p *gumpPacket) {
	x, y := w.coreMember(p.gump, dialect.GumpX), w.coreMember(p.gump, dialect.GumpY)
	if x.IsUnknown() || y.IsUnknown() {
		w.thread.MarkInexact("the gump's position is unknown")
	}
	p.layout.X, p.layout.Y = x.Int(), y.Int()
	entries := eval.ListItems(w.thread, w.coreMember(p.gump, dialect.GumpEntries))
	entry := -1
	for start, command := range commandsOf(p.text.String()) {
		for entry+1 < len(p.entries) && p.entries[entry+1] <= start {
			entry++
		}
		var origin src.Location
		if entry >= 0 && entry < len(entries) {
			origin = w.origins[entries[entry].O].Span().Location()
		}
		p.layout.Commands = append(p.layout.Commands, command)
		p.layout.Origins = append(p.layout.Origins, origin)
	}
}

// commandsOf yields each command between braces with its offset. Braces between @ signs are text.
func commandsOf(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; ; {
			open := strings.IndexByte(text[at:], '{')
			if open < 0 {
				return
			}
			start := at + open
			closer := "}"
			first := strings.IndexAny(text[start:], "@}")
			if first >= 0 && text[start+first] == '@' && strings.Contains(text[start:], "@ }") {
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

// Compile has the core compile a gump, as it does for a client, running scripts through attempt. If that fails,
// the layout is what had been written. Of a gump that was stopped, only the first entries are shown.
func (w *Wire) Compile(o *interp.Object, wasStopped bool, attempt func(work func()) bool) gump.Layout {
	t := w.thread
	w.lastPacket = nil
	isComplete := attempt(func() {
		if excess := w.CountEntries(o) - maxRunawayEntries; wasStopped && excess > 0 {
			entries := w.coreMember(o, dialect.GumpEntries)
			removeRange := entries.O.Type.Method("RemoveRange", "Int32", "Int32")
			t.Call(removeRange, entries, interp.Int(maxRunawayEntries), interp.Int(excess))
		}
		if compile := eval.Method(t.Type(t.Universe.Lookup(dialect.Gump)), dialect.GumpCompile); compile != nil {
			t.Call(compile, interp.Ref(o), value{})
		} else {
			t.MarkInexact("the core's Gump has no Compile(NetState), so its layout cannot be read")
		}
	})
	if w.lastPacket == nil {
		return gump.Layout{}
	}
	if !isComplete && w.lastPacket.layout.Commands == nil {
		attempt(func() { w.finish(w.lastPacket) })
	}
	return w.lastPacket.layout
}

// CountEntries returns how many entries a gump has so far.
func (w *Wire) CountEntries(o *interp.Object) int {
	return len(eval.ListItems(w.thread, w.coreMember(o, dialect.GumpEntries)))
}
