package preview

import (
	"context"
	"errors"
	"maps"
	"slices"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim"
)

// maxReplies bounds the presses of one request.
const maxReplies = 100

// Run constructs a gump, has it lay itself out, and then answers it with each reply in turn.
// An exception in a script is part of the result; a wrong request is an error that wraps errs.ErrBadRequest.
func Run(ctx context.Context, rev sim.Revision, request Request) (*Result, error) {
	if len(request.Replies) > maxReplies {
		return nil, errs.BadInputf("a request may have at most %d replies", maxReplies)
	}
	result, err := run(ctx, rev, request)
	if err != nil || !mayNeedLogin(request, result) {
		return result, err
	}
	request.Set = maps.Collect(maps.All(request.Set))
	request.Set[sim.PlayerKey] = sim.LoggedIn
	second, err := run(ctx, rev, request)
	if err != nil && !errors.Is(err, errs.ErrBadRequest) {
		return nil, err
	}
	if err == nil && second.Exception == nil {
		for i := range second.Inputs {
			second.Inputs[i].IsSet = second.Inputs[i].IsSet && second.Inputs[i].Key != sim.PlayerKey
		}
		return second, nil
	}
	return result, nil
}

// mayNeedLogin reports whether a gump failed on something that a shard may give each player at login.
// A request that asks for the stand-in by name gets the fresh one.
func mayNeedLogin(request Request, result *Result) bool {
	_, isChosen := request.Set[sim.PlayerKey]
	return result.Exception != nil && result.Exception.Type == "System.NullReferenceException" && result.hadPlayer &&
		!isChosen && !slices.Contains(slices.Collect(maps.Values(request.Set)), "?")
}

func run(ctx context.Context, rev sim.Revision, request Request) (*Result, error) {
	result := &Result{Class: request.Class, Ctor: request.Ctor, Shown: request.Class, Messages: []Message{}}
	report, err := rev.Run(ctx, sim.Options{Class: request.Class, Set: request.Set, Preset: request.Preset}, func(r *sim.Run) error {
		ctor, err := chooseConstructor(r, result)
		if err != nil {
			return err
		}
		defer func() { r.Shows(result.Layout.Commands, result.Layout.Strings, result.Messages) }()
		shown, isWhole := open(r, ctor)
		result.Layout, result.hadPlayer = shown.Layout, r.HasPlayer()
		if isWhole && len(request.Replies) > 0 {
			return answer(r, shown.Object, request, result)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	result.Report = report
	return result, nil
}

func chooseConstructor(r *sim.Run, result *Result) (*interp.Func, error) {
	class := r.Class
	isGump := class.DerivesFrom(r.Universe.Lookup("Server.Gumps.Gump"))
	switch {
	case !isGump && class.DerivesFrom(r.Universe.Lookup("Server.Gumps.BaseGump")):
		return nil, errs.BadRequestf("asw cannot preview %s: it runs only gumps that derive from Gump, "+
			"and not ModernUO's StaticGump and DynamicGump", result.Class)
	case !isGump:
		return nil, errs.BadRequestf("%s is not a gump", result.Class)
	case class.IsAbstract():
		return nil, errs.BadRequestf("%s is abstract: preview one of its subclasses", result.Class)
	}
	result.File = class.Parts[0].Unit.Source.Path
	ctors := class.Constructors()
	for _, ctor := range ctors {
		result.Constructors = append(result.Constructors, ctor.Signature())
	}
	if result.Ctor < 0 || result.Ctor >= len(ctors) {
		return nil, errs.BadInputf("%s has no constructor %d: its constructors are numbered 0 to %d", result.Class, result.Ctor, len(ctors)-1)
	}
	return r.Func(symbols.Ref{Member: ctors[result.Ctor], In: r.Closed(class)}), nil
}

// open constructs a gump and lays it out. If that fails, the layout is what there was by then.
func open(r *sim.Run, ctor *interp.Func) (shown sim.SentGump, isWhole bool) {
	sender := sendMethod(ctor.Class)
	isWhole = r.Attempt(func() {
		if sender != nil {
			r.Connect()
		}
		args := r.Arguments(ctor)
		shown.Object = r.Allocate(ctor.Class)
		this := interp.Ref(shown.Object)
		r.Call(ctor, append([]interp.Value{this}, args...)...)
		if layOut := layoutMethod(ctor.Class); layOut != nil {
			r.CallVirtual(layOut, this)
		} else if sender != nil && r.CountEntries(shown.Object) == 0 {
			r.CallVirtual(sender, this)
		} else if build := r.Delayed(shown.Object); !build.IsNull() && r.CountEntries(shown.Object) == 0 {
			// Some frameworks build on the next tick, once the subclass's constructor has finished.
			r.Invoke(build)
		}
	})
	if shown.Object == nil {
		return shown, false
	}
	for _, sent := range r.Outbox.Gumps {
		if sent.Object == shown.Object {
			shown.Layout = sent.Layout
		}
	}
	if shown.Layout.Commands == nil {
		shown.Layout = r.LayoutOf(shown.Object)
	}
	return shown, isWhole
}

// layoutMethod returns the method to which a BaseGump leaves its layout, or nil.
func layoutMethod(class *interp.Type) *interp.Func {
	for at := class.Symbol; at != nil; at = at.Base() {
		if at.Name == "BaseGump" {
			return class.Program().Type(at).Method("AddGumpLayout")
		}
	}
	return nil
}

// sendMethod returns the virtual Send() in which a gump of some frameworks lays itself out, or nil.
func sendMethod(class *interp.Type) *interp.Func {
	if f := class.Method("Send"); f != nil && f.IsVirtual() && f.Modifiers.Has(syntax.Public) {
		return f
	}
	return nil
}

// answer presses each reply on the gump that the one before it sent.
func answer(r *sim.Run, current *interp.Object, request Request, result *Result) error {
	for i, reply := range request.Replies {
		if request.OnlyOffered && (current == nil || !offers(result.Layout, reply.Button)) {
			break
		}
		if current == nil {
			return errs.BadInputf("reply %d has no gump to answer: the one before it sent none", i+1)
		}
		r.Outbox, result.Replied = sim.Outbox{}, i+1
		isWhole := r.Attempt(func() { respond(r, current, reply) })
		current, result.Shown, result.Layout = nil, "", gump.Layout{}
		result.Messages = append([]Message{}, r.Outbox.Messages...)
		if sent := r.Outbox.Gumps; len(sent) > 0 {
			last := sent[len(sent)-1]
			current, result.Shown, result.Layout = last.Object, last.Object.Type.Symbol.FullName(), last.Layout
		}
		if !isWhole {
			break
		}
	}
	return nil
}

// offers reports whether a player can send a reply from a layout. Closing the gump sends 0.
func offers(layout gump.Layout, button int) bool {
	drawing := gump.Resolve(layout, nil)
	return button == 0 && drawing.Closable || slices.ContainsFunc(drawing.Calls, func(call gump.DrawCall) bool {
		return call.Action == gump.Reply && call.ButtonID == button
	})
}

// respond does what the server's packet handler does with a reply.
func respond(r *sim.Run, answered *interp.Object, reply Reply) {
	state, this := r.Connect(), interp.Ref(answered)
	onResponse := answered.Type.Method("OnResponse", "NetState", "RelayInfo")
	var newInfo, newText *interp.Func
	if onResponse != nil && !state.IsUnknown() {
		newInfo = onResponse.ParamType(1).Method(symbols.ConstructorName, "Int32", "Int32[]", "TextRelay[]")
	}
	if newInfo != nil {
		newText = newInfo.ParamType(2).Elem.Method(symbols.ConstructorName, "Int32", "String")
	}
	if newText == nil {
		r.Stop("the core's OnResponse, RelayInfo or TextRelay is not as expected")
		return
	}
	var switches, texts []interp.Value
	for _, id := range reply.Switches {
		switches = append(switches, interp.Int(int32(id)))
	}
	for _, entry := range reply.Texts {
		texts = append(texts, r.New(newText, interp.Int(uint16(entry.ID)), r.NewString(entry.Text)))
	}
	info := r.New(newInfo, interp.Int(int32(reply.Button)), r.ArrayOf(newInfo.ParamType(1).Elem, switches...), r.ArrayOf(newText.Class, texts...))
	if remove := state.O.Type.Method("RemoveGump", "Gump"); remove != nil {
		r.Call(remove, state, this)
	}
	r.CallVirtual(onResponse, this, state, info)
}
