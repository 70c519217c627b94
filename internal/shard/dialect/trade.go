package dialect

import "fmt"

// This file has what is known of vendors and crafting. Each snippet returns an object, or an array of them.

// The classes of trade.
const (
	BaseVendor      = "Server.Mobiles.BaseVendor"
	GenericSellInfo = "Server.Mobiles.GenericSellInfo"
	CraftSystem     = "Server.Engines.Craft.CraftSystem"
	CraftItem       = "Server.Engines.Craft.CraftItem"
	BaseTool        = "Server.Items.BaseTool"
)

func inClass(class, purpose, delegate string, forms ...string) *Snippet {
	made := snippet(purpose, delegate, forms...)
	made.Class = class
	return made
}

// Making and placing things.
var (
	// NamedFacets gives a row of name and facet for each, the best one to trade on first.
	NamedFacets = snippet("list the facets", "Func<object>", `() => Map.AllMaps.Where(map => map != Map.Internal)
		.OrderBy(map => map.Name == "Trammel" ? 0 : 1).Select(map => new object[] { map.Name, map }).ToArray()`)
	PlaceOnFacet = snippet("place a mobile", "Func<Mobile, string, object>", `(m, name) => {
		Map map = Map.AllMaps.First(each => each.Name == name);
		int x = Math.Min(1000, map.Width / 2), y = Math.Min(1000, map.Height / 2);
		if (m.Map != map) m.MoveToWorld(new Point3D(x, y, map.GetAverageZ(x, y)), map);
		return m; }`)
	PrepareCustomer = snippet("make a player", "Func<Mobile, object>", `m => { m.InitStats(100, 100, 100); return m; }`)
	// NewObject uses the constructor that takes the fewest arguments, if they are all numbers or enums.
	NewObject = snippet("make an object", "Func<Type, object>", newObject)
	// TryNewObject gives null where NewObject throws.
	TryNewObject = snippet("make an object", "Func<Type, object>",
		`of => { try { return ((Func<Type, object>)(`+newObject+`))(of); } catch { return null; } }`)
)

const newObject = `type => {
	var ctor = type.IsAbstract ? null : type.GetConstructors().OrderBy(each => each.GetParameters().Length)
		.FirstOrDefault(each => each.GetParameters().All(
			p => p.IsOptional || p.ParameterType.IsEnum || p.ParameterType == typeof(int)));
	return ctor == null ? null : ctor.Invoke(ctor.GetParameters().Select(p => p.IsOptional ? p.DefaultValue
		: p.ParameterType.IsEnum ? Enum.ToObject(p.ParameterType, 0) : (object)1).ToArray()); }`

// Vendors.
var (
	// Restock makes a vendor's tables anew, as every start of the server does.
	Restock = inClass(BaseVendor, "restock a vendor", "Func<BaseVendor, object>",
		`v => { v.LoadSBInfo(); return v; }`, `v => v`)
	// PretendFacet makes a mobile's Map another without moving it, which is much quicker. It returns the one before.
	PretendFacet = inClass(Mobile, "place a mobile", "Func<Mobile, object, object>",
		pretendFacet("m_Map"), pretendFacet("_Map"), pretendFacet("Map"))
	// Wares gives a row of type and price for all that a vendor's tables let it sell.
	Wares = snippet("read a vendor's tables", "Func<BaseVendor, object>", `v =>
		v.GetBuyInfo().OfType<GenericBuyInfo>().Where(each => v.IsActiveSeller && each.Amount > 0)
			.Select(each => new object[] { each.Type, each.Price }).ToArray()`)
	// Wants gives a row of type and price for all that they let it buy. What is paid may differ from that price.
	Wants = inClass(GenericSellInfo, "read a vendor's tables", "Func<BaseVendor, object>",
		wants("table.m_Table[type]"), wants("table.m_Prices[type]"), wants("0"))
	IsServed = snippet("ask a vendor", "Func<BaseVendor, Mobile, object>", `(v, m) => v.CheckVendorAccess(m)`)
	OpenShop = snippet("open a shop", "Func<BaseVendor, Mobile, object>", `(v, m) => { v.VendorBuy(m); return v; }`)
	// Buy gives the buyer some gold, and orders what has a serial. It returns the gold that is gone.
	Buy = snippet("buy", "Func<BaseVendor, Mobile, IEntity, int, int, object>", `(v, m, goods, amount, gold) => {
		for (int left = gold; left > 0; left -= 60000) m.Backpack.DropItem(new Gold(Math.Min(left, 60000)));
		v.OnBuyItems(m, new List<BuyItemResponse> { new BuyItemResponse(goods.Serial, amount) });
		`+takeMoney+`
		return gold - money; }`)
	// Sell offers one item, alone in the backpack, and returns the gold that the vendor pays for one of it.
	Sell = snippet("sell", "Func<BaseVendor, Mobile, Item, object>", `(v, m, item) => {
		m.Backpack.DropItem(item);
		v.OnSellItems(m, new List<SellItemResponse> { new SellItemResponse(item, 1) });
		if (!item.Deleted) item.Delete();
		`+takeMoney+`
		return money; }`)
	// OfferItems shows a vendor some items, and takes them out of the backpack again. It returns their serials.
	OfferItems = snippet("open a shop", "Func<BaseVendor, Mobile, object>", `(v, m) => {
		Item[] items = m.Backpack.Items.ToArray();
		v.VendorSell(m);
		for (int i = items.Length - 1; i >= 0; i--) items[i].Internalize();
		return v; }`)
	PutInPack = snippet("give an item", "Func<Mobile, object, object>",
		`(m, o) => { if (o is Item) m.Backpack.DropItem((Item)o); return o; }`)
	// FindGoods returns an item of a type that a player has, or that fell at their feet, and puts all in the backpack.
	FindGoods = snippet("look in a backpack", "Func<Mobile, Type, object>", `(m, type) => {
		var fallen = new List<Item>();
		foreach (Item item in m.GetItemsInRange(0)) if (item.Parent == null && item.Movable) fallen.Add(item);
		foreach (Item item in fallen) m.Backpack.DropItem(item);
		return m.Backpack.Items.FirstOrDefault(item => item.GetType() == type); }`)
	EntityBySerial = snippet("find an object by its serial", "Func<int, object>", FindEntity.Forms...)
	// TableClasses lists the classes that hold a vendor's prices for a type: what it asks, and what it pays.
	TableClasses = inClass(BaseVendor, "find a price", "Func<BaseVendor, System.Type, object>", `(v, type) => {
		object asks = null, pays = null;
		foreach (SBInfo info in v.SBInfos) {
			foreach (GenericBuyInfo each in info.BuyInfo) if (asks == null && each.Type == type) asks = info;
			if (pays == null && info.SellInfo != null && System.Array.IndexOf(info.SellInfo.Types, type) >= 0)
				pays = info;
		}
		return new object[] { asks, pays }; }`)
)

func pretendFacet(field string) string {
	return `(m, facet) => { Map before = m.Map; m.` + field + ` = (Map)facet; return before; }`
}

func wants(price string) string {
	return `v => {
		var rows = new System.Collections.Generic.List<object>();
		foreach (var info in v.GetSellInfo()) {
			var table = info as GenericSellInfo;
			if (v.IsActiveBuyer && info != null)
				foreach (var type in info.Types) rows.Add(new object[] { type, table == null ? 0 : ` + price + ` });
		}
		return rows.ToArray(); }`
}

// takeMoney counts into money, and deletes, the gold and checks in the backpack of m and at their feet.
const takeMoney = `var purse = new List<Item>(m.Backpack.Items);
	foreach (Item each in m.GetItemsInRange(0)) if (each.Parent == null) purse.Add(each);
	int money = 0;
	foreach (Item each in purse) {
		int worth = each is Gold ? each.Amount
			: each.GetType().Name == "BankCheck" ? (int)each.GetType().GetProperty("Worth").GetValue(each, null) : 0;
		money += worth;
		if (worth > 0) each.Delete();
	}`

// Crafting.
var (
	// CraftSystemOf gives the one object of a craft system's class: from a static property, or else a new one.
	CraftSystemOf = snippet("find a craft system", "Func<Type, object>", `type => {
		var own = type.GetProperties(System.Reflection.BindingFlags.Static | System.Reflection.BindingFlags.Public)
			.FirstOrDefault(p => typeof(`+CraftSystem+`).IsAssignableFrom(p.PropertyType));
		return own == null ? Activator.CreateInstance(type, true) : own.GetValue(null, null); }`)
	// ReadCraftSystem gives a system's skill, title, and a row for each recipe: the recipe, its type, name and group,
	// its skills, its resources, and whether it must be learned.
	ReadCraftSystem = snippet("read a craft system", "Func<"+CraftSystem+", object>",
		readCraftSystem("Resources"), readCraftSystem("Ressources"))
	// CraftMaterials gives a row of type and skill for each material that a player can choose for a system's first
	// and second resource, after the type that it takes the place of.
	CraftMaterials = snippet("read a craft system", "Func<"+CraftSystem+", object>", `s =>
		new[] { s.CraftSubRes, s.CraftSubRes2 }.Where(all => all.Init).Select(all => new object[] { all.ResType,
			Enumerable.Range(0, all.Count).Select(all.GetAt)
				.Select(each => new object[] { each.ItemType, each.RequiredSkill }).ToArray() }).ToArray()`)
	// EqualResources gives rows of types that crafting takes in place of the first.
	EqualResources = inClass(CraftItem, "read the equal resources", "Func<object>",
		`() => ItemTypesTable`, `() => m_TypesTable`, `() => TypesTable`, `() => null`)
	// ToolUses gives the uses of a new tool if it is one of a system's, and else null.
	ToolUses = snippet("read a tool", "Func<"+BaseTool+", object, object>",
		`(tool, s) => tool.CraftSystem == s ? (object)tool.UsesRemaining : null`)
	// IsInExpansion says whether the shard's expansion has a recipe.
	IsInExpansion = snippet("read a recipe", "Func<"+CraftItem+", object>",
		`c => c.RequiredExpansion <= Core.Expansion`, `c => true`)

	// RecipeOf gives a system's recipe for a type: the one at a place in its list, or else the first.
	RecipeOf = snippet("find a recipe", "Func<"+CraftSystem+", int, Type, object>", `(s, at, type) =>
		Enumerable.Range(0, s.CraftItems.Count).OrderBy(i => i == at ? 0 : 1).Select(s.CraftItems.GetAt)
			.FirstOrDefault(c => c.ItemType == type)`)
	// PrepareCrafter gives a player an anvil, a forge, an oven, a mill and water to work at.
	PrepareCrafter = snippet("prepare to craft", "Func<Mobile, object>", `m => {
		foreach (int id in new[] { 4015, 4017, 0x461, 0x1920, 0xB41 })
			new Item(id) { Movable = false }.MoveToWorld(new Point3D(m.X + 1, m.Y, m.Z), m.Map);
		return m; }`)
	// GiveSpellbooks gives a player every spell, since a scribe must know the one that they write.
	GiveSpellbooks = snippet("", "Func<Mobile, object>",
		giveSpellbooks("Spellbook", "NecromancerSpellbook", "MysticBook"),
		giveSpellbooks("Spellbook", "NecromancerSpellbook"), `m => m`)
	// Craft makes one of a recipe, of ordinary quality, with 100 in its skills. It returns the chance that it had.
	Craft = snippet("craft", "Func<Mobile, "+CraftSystem+", "+CraftItem+", "+BaseTool+", object>",
		craft("1, false"), craft("false, false, false"))
)

func readCraftSystem(resources string) string {
	return fmt.Sprintf(`s => new object[] { s.MainSkill.ToString(), s.GumpTitleString, s.GumpTitleNumber,
		Enumerable.Range(0, s.CraftItems.Count).Select(s.CraftItems.GetAt).Select(c => new object[] {
			c, c.ItemType, c.NameString, c.NameNumber, c.GroupNameString, c.GroupNameNumber,
			Enumerable.Range(0, c.Skills.Count).Select(c.Skills.GetAt)
				.Select(k => new object[] { k.SkillToMake.ToString(), k.MinSkill, k.MaxSkill }).ToArray(),
			Enumerable.Range(0, c.%[1]s.Count).Select(c.%[1]s.GetAt)
				.Select(r => new object[] { r.ItemType, r.Amount, r.NameString, r.NameNumber }).ToArray(),
			c.Recipe != null }).ToArray() }`, resources)
}

func giveSpellbooks(classes ...string) string {
	code := "m => { "
	for _, class := range classes {
		code += "m.Backpack.DropItem(new " + class + "(ulong.MaxValue)); "
	}
	return code + "return m; }"
}

func craft(quality string) string {
	return `(m, s, c, tool) => {
		bool hasSkills = true;
		for (int i = 0; i < c.Skills.Count; i++) m.Skills[c.Skills.GetAt(i).SkillToMake].Base = 100;
		m.Hits = m.HitsMax; m.Stam = m.StamMax; m.Mana = m.ManaMax;
		double chance = c.GetSuccessChance(m, null, s, false, ref hasSkills);
		tool.UsesRemaining = 50;
		if (hasSkills) c.CompleteCraft(` + quality + `, m, s, null, tool, null);
		return hasSkills ? Math.Min(chance, 1.0) : 0.0; }`
}

// CraftNeeds are the properties of a recipe that ask for something besides skills and resources, with what that is.
var CraftNeeds = []struct{ Property, Need string }{
	{"NeedHeat", "a fire"}, {"NeedOven", "an oven"}, {"NeedMill", "a mill"}, {"NeedWater", "water"},
	{"NeedMaker", "a beverage maker"}, {"RequiresBasketWeaving", "basket weaving"},
	{"RequiresMechanicalLife", "the mechanical life manual"},
}

// CraftCosts are the properties of a recipe that cost the crafter some points.
var CraftCosts = []struct{ Property, Unit string }{{"Mana", "mana"}, {"Stam", "stamina"}, {"Hits", "hit points"}}
