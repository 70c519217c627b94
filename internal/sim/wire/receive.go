package wire

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// followSend runs NetState.Send, and notes whose the bytes are that it queues.
func (w *Wire) followSend(args []value) value {
	outer := w.sending
	defer func() { w.sending = outer }()
	w.sending = sending{}
	for _, c := range w.clients {
		if c.NetState == args[0] && len(args) > 1 {
			w.sending = sending{client: c, packet: args[1].O}
		}
	}
	return w.thread.CallOriginal(args)
}

// enqueue takes the place of the queue before a socket. Its result, null or false, says that nothing is left to send.
func (w *Wire) enqueue(args []value) value {
	t := w.thread
	if w.sending.client == nil {
		return value{}
	}
	buffer, length := args[1], args[2]
	if !eval.IsObject(buffer) || length.IsUnknown() || length.N <= 0 || length.Int() > buffer.O.Len() {
		t.MarkInexact("a packet that is not known was sent")
		return value{}
	}
	if !packet.IsRead(byte(buffer.O.At(0).N)) {
		return value{}
	}
	data, isKnown := t.Bytes(buffer.O, 0, length.Int())
	decoded, err := packet.Decode(slices.Clone(data))
	switch {
	case err != nil:
		t.MarkInexactAt(t.ScriptSite(), err.Error())
	case decoded != nil:
		if !isKnown {
			t.MarkInexactAt(t.ScriptSite(), "an unknown value was sent to the player")
		}
		if len(data) > math.MaxUint16 {
			t.MarkInexactAt(t.ScriptSite(), fmt.Sprintf("a packet of %d KB is too large to be sent", len(data)>>10))
		}
		w.sending.client.receive(w.eventOf(decoded))
	}
	return value{}
}

func (w *Wire) eventOf(decoded packet.Packet) Event {
	event := Event{Packet: decoded, Origin: w.thread.ScriptSite().Span().Location()}
	switch p := decoded.(type) {
	case packet.Gump:
		w.describeGump(&event, p)
	case packet.Message:
		w.checkTexts("a message", p.Text, p.Args, p.Affix)
	case packet.Tooltip:
		for _, line := range p.Lines {
			w.checkTexts("a tooltip", line.Args)
		}
	}
	return event
}

// checkTexts marks the result inexact if a text has a part that only the real runtime knows.
func (w *Wire) checkTexts(whole string, texts ...string) {
	for _, text := range texts {
		w.thread.Charge(int64(len(text)))
		if strings.Contains(text, bcl.Placeholder) {
			w.thread.MarkInexactAt(w.thread.ScriptSite(), "an unknown text is part of "+whole)
		}
	}
}

func (w *Wire) followMessage(args []value) value { return w.callWithKnown(args, "a message") }

// callWithKnown runs a member that writes into a packet, with 0 or "?" for each unknown argument.
// The packet can then still be read, whereas a text of unknown length would spoil all of it.
func (w *Wire) callWithKnown(args []value, whole string) value {
	t := w.thread
	for i, arg := range args[1:] {
		if !arg.IsUnknown() {
			continue
		}
		t.MarkInexact("an unknown value is part of " + whole)
		switch param := t.Callee().ParamType(i); {
		case param.Primitive == symbols.String:
			args[i+1] = t.NewString("?")
		case param.Elem != nil && !param.IsValue():
			args[i+1] = t.ArrayOf(param.Elem)
		default:
			args[i+1] = value{}
		}
	}
	return t.CallOriginal(args)
}

// packers are reused, since each has a megabyte of tables.
var packers = sync.Pool{New: func() any {
	packer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for a wrong level
	return packer
}}

// compress is zlib's function of that name. A member with other parameters runs as written.
func (w *Wire) compress(args []value) value {
	const bufferError = -5
	t := w.thread
	if !dialect.HasZlibParams(t.Callee().Member) {
		return t.CallOriginal(args)
	}
	target, source, length := args[0], args[2], args[3]
	isKnown := eval.IsObject(target) && eval.IsObject(source) && !length.IsUnknown()
	if !isKnown || length.N < 0 || length.Int() > source.O.Len() {
		t.MarkInexact("bytes that are not known were compressed")
		return interp.Unknown
	}
	data, isKnown := t.Bytes(source.O, 0, length.Int())
	if !isKnown {
		t.MarkInexact("an unknown value was compressed")
	}
	t.Spend(len(data) / 16)
	packed := pack(data)
	if len(packed) > min(target.O.Len(), t.Load(args[1]).Int()) {
		return interp.Int(bufferError)
	}
	t.SetBytes(target.O, 0, packed)
	t.Store(args[1], interp.Int(len(packed)))
	return value{}
}

func pack(data []byte) []byte {
	var packed bytes.Buffer
	packer := packers.Get().(*zlib.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	_, _ = packer.Write(data) // a bytes.Buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}
