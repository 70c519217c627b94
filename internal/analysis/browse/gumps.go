package browse

import (
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
)

// sentGumps names the gump classes that a method's own body sends, and reports whether it sends any at all.
func sentGumps(view *model.View, m *symbols.Member) (names []string, sends bool) {
	classes, sends := dialect.NewGumps(view).SentIn(m)
	names = make([]string, len(classes))
	for i, class := range classes {
		names[i] = class.FullName()
	}
	return names, sends
}
