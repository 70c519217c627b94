package wire

import (
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// Reply is a press of a reply button, with the state of the gump's controls.
type Reply struct {
	Button   int         `json:"button"`
	Switches []int       `json:"switches,omitempty"`
	Texts    []TextEntry `json:"texts,omitempty"`
}

// TextEntry is what the player typed into one entry.
type TextEntry struct {
	ID   int    `json:"id"`
	Text string `json:"text"`
}

// Reply does what the server's packet handler does with a reply to a gump. Call Connect first.
func (w *Wire) Reply(answered *interp.Object, reply Reply) {
	t := w.thread
	onResponse := eval.Method(answered.Type, dialect.GumpOnResponse)
	var newInfo, newText *interp.Func
	if onResponse != nil && !w.netState.IsNull() {
		newInfo = onResponse.ParamType(1).Method(symbols.ConstructorName, "Int32", "Int32[]", "TextRelay[]")
	}
	if newInfo != nil {
		newText = newInfo.ParamType(2).Elem.Method(symbols.ConstructorName, "Int32", "String")
	}
	if newText == nil {
		t.Stop("the core's OnResponse, RelayInfo or TextRelay is not as expected")
		return
	}
	var switches, texts []value
	for _, id := range reply.Switches {
		switches = append(switches, interp.Int(int32(id)))
	}
	for _, entry := range reply.Texts {
		texts = append(texts, t.New(newText, interp.Int(uint16(entry.ID)), t.NewString(entry.Text)))
	}
	switchArray := t.ArrayOf(newInfo.ParamType(1).Elem, switches...)
	info := t.New(newInfo, interp.Int(int32(reply.Button)), switchArray, t.ArrayOf(newText.Class, texts...))
	if remove := eval.Method(w.netState.O.Type, dialect.RemoveGump); remove != nil {
		t.Call(remove, w.netState, interp.Ref(answered))
	}
	t.CallVirtual(onResponse, interp.Ref(answered), w.netState, info)
}
