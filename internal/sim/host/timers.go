package host

import "artificers-scrollwork/internal/csharp/interp"

// maxDelayed bounds the timer callbacks that are remembered.
const maxDelayed = 1000

// delayCall remembers the callbacks that are given to timers. In a preview, timers never fire.
func (h *Host) delayCall(args []value) value {
	for _, arg := range args {
		if len(arg.InvocationList()) == 1 && len(h.delayed) < maxDelayed {
			h.delayed = append(h.delayed, arg)
		}
	}
	return h.thread.CallOriginal(args)
}

// DelayedCall returns, as a delegate, the first parameterless method of an object that was given to a timer
// since Reset. It returns null if there is none.
func (h *Host) DelayedCall(o *interp.Object) interp.Value {
	for _, callback := range h.delayed {
		if entry := callback.InvocationList()[0]; entry.Target.O == o && len(entry.Func.Params()) == 0 {
			return callback
		}
	}
	return value{}
}
