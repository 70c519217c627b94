package sim

import (
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
)

// StackCall is a call that was in progress when an entry was added to a gump.
type StackCall struct {
	Member *symbols.Member // for a lambda or local function, the member that it is written in
	At     src.Span        // where it made the next call inward; nowhere in the library
}

// Stack returns the calls that added one of the gump's commands, innermost first. It needs Options.KeepCalls.
func (g Gump) Stack(command int) (stack []StackCall) {
	if command >= len(g.Added) || g.Added[command] == nil {
		return nil
	}
	for _, call := range g.Added[command].Calls {
		if f := call.Site.Func; f != nil && f.Member != nil {
			stack = append(stack, StackCall{Member: f.Member, At: call.Site.Span()})
		}
	}
	return stack
}
