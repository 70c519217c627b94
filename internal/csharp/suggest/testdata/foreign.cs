// A file that lacks some type may be from another shard, so that none of its names is surely a slip.
using Game;
using Game.Craft; // CS0234 Use Game.Engines.Craft in its place
using Gone; // CS0246 Remove this using

class Foreign
{
	[Constructible] // CS0246 Did you mean Constructable?
	Foreign() { }

	Recipe a; // CS0246 Add using Game.Engines.Craft
	Seril b; // CS0246 Did you mean Serial?
	Slot c; // CS0246 Write Game.Items.Backpack.Slot
	Timer d; // CS0246 Add using Game.Items
	Game.Items.ElvenBox e; // CS0234 Did you mean ElvenBow?
	Game.Old.Things.Recipe f; // CS0234 Write Game.Engines.Craft.Recipe
}

namespace Both
{
	using Game.Items;
	using System.Timers;

	class Clock { Timer timer; } // CS0104 Write System.Timers.Timer
}
