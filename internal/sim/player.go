package sim

import (
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// The input that says whether the shard's Login handlers have seen the stand-in player, and its values.
const (
	PlayerKey = "stand-in"
	Fresh     = "fresh"
	LoggedIn  = "loggedIn"
)

// presets are the built-in kinds of player, as statements about m.
var presets = map[string]string{
	"":              "",
	"player":        "",
	"gamemaster":    "m.AccessLevel = Server.AccessLevel.GameMaster;",
	"administrator": "m.AccessLevel = Server.AccessLevel.Administrator;",
	"dead":          "m.Body = 402;",
}

func (r *Run) playerType() *symbols.Type {
	if class := r.Universe.Lookup(playerClass); class != nil {
		return class
	}
	return r.Universe.Lookup(mobileClass)
}

// Player returns the run's one stand-in player, making it when first asked.
func (r *Run) Player() value {
	if !r.player.IsNull() {
		return r.player
	}
	preset, isKnown := presets[r.options.Preset]
	class := r.playerType()
	if !isKnown {
		r.err = errs.BadInputf("there is no preset %q: use player, gamemaster, administrator or dead", r.options.Preset)
	}
	if class == nil {
		r.MarkInexact("the shard has no Mobile class to make a player of")
		return interp.Unknown
	}
	defer r.quietly()()
	pack := ""
	if r.Universe.Lookup(backpackClass) != nil {
		pack = "m.AddItem(new " + backpackClass + "());"
	}
	r.player = r.Invoke(r.evaluate(nil, `(System.Func<Server.Mobile>)(() => {
		Server.Mobile m = new `+class.FullName()+`();
		m.Name = "Tester"; m.Player = true; m.Body = 400;`+pack+preset+`
		return m; })`, nil))
	if state, isSet := r.setting(PlayerKey); isSet {
		r.add(Input{Key: PlayerKey, Type: "stand-in", Value: state, Kind: EnumInput, Options: []string{Fresh, LoggedIn}, IsSet: true})
		if state == LoggedIn {
			r.logIn()
		} else if state != Fresh {
			r.err = errs.BadInputf("%s must be %s or %s, not %q", PlayerKey, Fresh, LoggedIn, state)
		}
	}
	return r.player
}

// HasPlayer reports whether the run has needed the stand-in player.
func (r *Run) HasPlayer() bool { return !r.player.IsNull() }

// logIn tells each handler of EventSink.Login of the player. One that needs an account throws, and is passed over.
func (r *Run) logIn() {
	sink, event := r.Universe.Lookup("Server.EventSink"), r.Universe.Lookup("Server.LoginEventArgs")
	if sink == nil || event == nil {
		return
	}
	slot, ctor := r.Type(sink).SlotOf("Login"), r.Type(event).Method(symbols.ConstructorName, "Mobile")
	if slot < 0 || ctor == nil {
		return
	}
	handlers := r.Statics(r.Type(sink)).Fields[slot]
	for _, handler := range handlers.InvocationList() {
		r.Try(func() { r.Invoke(r.NewDelegate(handlers.O.Type, handler), r.New(ctor, r.player)) })
	}
}
