package dialect

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
)

// This file has what is known of the code that brings items into the game.

// The classes that hand out items without being items or creatures themselves.
const (
	HarvestSystem     = "Server.Engines.Harvest.HarvestSystem"
	ChampionSpawnInfo = "Server.Engines.CannedEvil.ChampionSpawnInfo"
	SBInfo            = "Server.Mobiles.SBInfo"
)

// QuestClasses are the classes of which every quest inherits one.
var QuestClasses = []string{"Server.Engines.Quests.BaseQuest", "Server.Engines.MLQuests.MLQuest"}

// LeadsToItems reports whether a class is a gump or a quest, through which an item or creature may give things.
func LeadsToItems(t *symbols.Type) bool {
	return IsGump(t) || slices.ContainsFunc(QuestClasses, func(class string) bool { return Is(t, class) })
}

// IsTradeTable reports whether a class is a vendor's table or a craft system.
func IsTradeTable(t *symbols.Type) bool { return Is(t, SBInfo) || Is(t, CraftSystem) }

var lookingVerbs = strings.Fields(
	"Find Consume Get Has Is Close Contains Can Check Equals Remove Count Delete BeginAction EndAction IndexOf TryGet")

// OnlyLooksForType reports whether a method with a name takes a type to look for it, and not to make one.
func OnlyLooksForType(method string) bool {
	return slices.ContainsFunc(lookingVerbs, func(verb string) bool { return strings.HasPrefix(method, verb) })
}

var staffWords = []string{"AccessLevel", "IsStaff", "IsPlayer", "CommandEventArgs"}

// IsForPlayers reports whether a member is sure to run for players: it neither loads a save nor asks who is staff.
func IsForPlayers(m *symbols.Member) bool {
	text := m.Part.Span(m.Decl()).Text()
	isMentioned := func(word string) bool { return strings.Contains(text, word) }
	return m.Name != Deserialize && !slices.ContainsFunc(staffWords, isMentioned)
}
