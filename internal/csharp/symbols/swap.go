package symbols

import "slices"

// SwapBodies gives a file another version, whose declarations are the same but may have moved. It forgets all that
// points into the old text. Code that was bound before must not be used again.
func (u *Universe) SwapBodies(source *Source, parts []*Part) {
	unit := u.units[source.Path]
	u.broken = slices.DeleteFunc(u.broken, func(each *Source) bool { return each == unit.Source })
	if source.IsBroken {
		u.broken = append(u.broken, source)
	}
	unit.Source = source
	for _, part := range parts {
		t := part.Type
		t.diagnostic, t.isDiagnosed = nil, false
		if t.members == nil {
			continue
		}
		for _, m := range t.members.all {
			for _, each := range [...]*Member{m, m.Getter, m.Setter, m.Backing} {
				if each != nil && !each.Part.isImplied {
					each.signature = nil
				}
			}
		}
	}
}
