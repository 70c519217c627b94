package dialect

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
)

// This file has what is known of how creatures come and go.

// Gold is the class of coins.
const Gold = "Server.Items.Gold"

// What it takes to kill a creature for its loot.
var (
	// SpawnMobile does as a spawner does, which is where a creature may become a paragon.
	SpawnMobile = snippet("spawn a creature", "Action<Mobile, Map, int, int, int>",
		`(m, map, x, y, z) => { var at = new Point3D(x, y, z);
			m.OnBeforeSpawn(at, map); m.MoveToWorld(at, map); m.OnAfterSpawn(); }`,
		`(m, map, x, y, z) => m.MoveToWorld(new Point3D(x, y, z), map)`)
	// GiveLuck puts on a lucky ring, since each fork adds up luck from what is worn. It returns the luck.
	GiveLuck = snippet("", "Func<Mobile, int, int>",
		`(m, luck) => { var ring = new GoldRing(); ring.Attributes.Luck = luck; m.AddItem(ring); return m.Luck; }`,
		`(m, luck) => 0`)
	CarveCorpse = snippet("carve a corpse", "Action<Mobile, Item>",
		`(m, corpse) => { ((ICarvable)corpse).Carve(m, new Dagger()); }`)
	StopTooltips = snippet("", "Action", `() => { ObjectPropertyList.Enabled = false; }`, `() => { }`)
)

// randomLootMakers are the methods that the built-in core leaves empty, since it has no shard's items to pick from.
var randomLootMakers = []string{"AddLoot", "PackReg", "PackNecroReg", "PackGem", "PackScroll", "PackMagicItems"}

// LacksRandomLoot reports whether a member is one of the built-in core's that makes nothing where a real one would.
func LacksRandomLoot(m *symbols.Member) bool {
	return m.Owner.Origin == symbols.BuiltIn && slices.Contains(randomLootMakers, m.Name)
}

// DeathHandlers are the methods in which a creature's own class adds to its loot.
var DeathHandlers = []string{"GenerateLoot", "OnBeforeDeath", "OnDeath", "OnKilledBy"}

// IsOwnCode reports whether a member is written for a creature's class or its family, and not for all creatures.
func IsOwnCode(m *symbols.Member, creature *symbols.Type) bool {
	common := creature.Universe().Lookup(BaseCreature)
	for owner := m.Owner; owner != nil; owner = owner.Outer {
		if creature.DerivesFrom(owner) {
			return !IsCore(owner) && (common == nil || !common.DerivesFrom(owner))
		}
	}
	return false
}

// StubFindPropertyID finds a magic property's number by its enum. It is replaced only for speed.
var StubFindPropertyID = Stub{"Server.Items.ItemPropertyInfo.GetIDForAttribute"}

// FindPropertyIDBody is the body, without its spaces, that the replacement stands for. %s is the enum.
const FindPropertyIDBody = "{foreach(varkvpin" + PropertyTable + "){varinfo=kvp.Value;" +
	"if(info." + PropertyAttribute + "is%[1]s&&(%[1]s)info." + PropertyAttribute + "==attr)returnkvp.Key;}return-1;}"

// The members that it reads.
const (
	PropertyTable     = "Table"
	PropertyAttribute = "Attribute"
)
