package flow

import (
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/sim"
)

// Preview is what to ask of a gump's preview, to see the gump as a trace made it.
type Preview struct {
	Ctor int               `json:"ctor"`
	Set  map[string]string `json:"set"`
}

// previewOf describes how the run constructed a gump. It returns nil if the run did not.
func (b *builder) previewOf(gump sim.Value) *Preview {
	for number, ctor := range gump.Class().Constructors() {
		for _, call := range b.recording.trace.CallsOf(ctor) {
			isChained := call.Caller.Operand(0).IsSameObject(gump)
			if !call.Operand(0).IsSameObject(gump) || isChained {
				continue
			}
			set := b.sharedInputs()
			for i, param := range call.Member.Params() {
				if !param.IsByRef() {
					maps.Copy(set, b.run.InputsFor(param.Name, call.Operand(i+1)))
				}
			}
			return &Preview{Ctor: number, Set: set}
		}
	}
	return nil
}

// sharedInputs returns those of the request's inputs that mean the same in any run, such as statics and the clock.
func (b *builder) sharedInputs() map[string]string {
	own := []string{sim.ThisKey}
	for _, param := range b.recording.method.Params() {
		own = append(own, param.Name)
	}
	for _, keys := range b.recording.callbackKeys {
		own = append(own, keys...)
	}
	set := map[string]string{}
	for key, value := range b.request.Set {
		root := key[:strings.IndexAny(key+".", ".[")]
		if !slices.Contains(own, root) && !strings.HasPrefix(key, sim.ForcedPrefix) {
			set[key] = value
		}
	}
	return set
}
