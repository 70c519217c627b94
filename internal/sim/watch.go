package sim

import "artificers-scrollwork/internal/csharp/interp"

func (r *Run) noteRead(key string) {
	if r.OnInput != nil {
		r.OnInput(key)
	}
}

// Spell writes a value as the expression that would set it, or as ? when there is no short one.
func (r *Run) Spell(of *interp.Type, v value) string { return r.spell(of, v) }
