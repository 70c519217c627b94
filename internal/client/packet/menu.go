package packet

// ContextMenu is the menu of an item or mobile.
type ContextMenu struct {
	Serial  Serial
	Entries []MenuEntry
}

// MenuEntry is a line of a context menu. The client answers with its Index.
type MenuEntry struct {
	Index, Cliloc int
	Enabled       bool
}

// OldMenu is a question with a list of answers or of items, as crafting used before gumps.
type OldMenu struct {
	Serial   Serial
	ID       int
	Question string
	Entries  []OldMenuEntry
}

// OldMenuEntry is one answer. Its Graphic is 0 in a menu of texts.
type OldMenuEntry struct {
	Graphic, Hue int
	Text         string
}

// ShopGump is the GumpID of the Container that opens a vendor's BuyList. Its Serial is the vendor's.
const ShopGump = 0x30

// BuyList has the prices and names of what a vendor sells. The rest of each Offer is in the Contents that were sent
// for Container, in the opposite order.
type BuyList struct {
	Container Serial
	Offers    []Offer
}

// SellList has those of the player's items that a vendor would buy.
type SellList struct {
	Vendor Serial
	Offers []Offer
}

// Offer is a line of a vendor's list. Its Name may be a cliloc number.
type Offer struct {
	Serial                      Serial
	Graphic, Hue, Amount, Price int
	Name                        string
}

// The flags of a context menu's entry, and the first cliloc of the older format.
const (
	entryDisabled  = 0x01
	entryHasColor  = 0x20
	oldMenuClilocs = 3_000_000
)

func readContextMenu(r *reader) Packet {
	isOldFormat := r.u16() < 2
	menu := ContextMenu{Serial: r.u32()}
	menu.Entries = readList(r, r.u8(), func() MenuEntry {
		if !isOldFormat {
			return MenuEntry{Cliloc: r.i32(), Index: r.u16(), Enabled: r.u16()&entryDisabled == 0}
		}
		entry := MenuEntry{Index: r.u16(), Cliloc: oldMenuClilocs + r.u16()}
		flags := r.u16()
		entry.Enabled = flags&entryDisabled == 0
		if flags&entryHasColor != 0 {
			r.skip(2)
		}
		return entry
	})
	return menu
}

func readOldMenu(r *reader) Packet {
	menu := OldMenu{Serial: r.u32(), ID: r.u16(), Question: r.ascii(r.u8())}
	menu.Entries = readList(r, r.u8(), func() OldMenuEntry {
		return OldMenuEntry{Graphic: r.u16(), Hue: r.u16(), Text: r.ascii(r.u8())}
	})
	return menu
}

func readBuyList(r *reader) Packet {
	list := BuyList{Container: r.u32()}
	list.Offers = readList(r, r.u8(), func() Offer { return Offer{Price: r.i32(), Name: r.ascii(r.u8())} })
	return list
}

func readSellList(r *reader) Packet {
	list := SellList{Vendor: r.u32()}
	list.Offers = readList(r, r.u16(), func() Offer {
		offer := Offer{Serial: r.u32(), Graphic: r.u16(), Hue: r.u16(), Amount: r.u16(), Price: r.u16()}
		offer.Name = r.ascii(r.u16())
		return offer
	})
	return list
}
