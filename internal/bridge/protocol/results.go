package protocol

import "time"

// Who is a mobile, wherever one is mentioned.
type Who struct {
	Serial int    `json:"serial"`
	Name   string `json:"name"`
	Body   int    `json:"body"`
	Type   string `json:"type,omitempty" doc:"Its class, unless it is a player"`
	Staff  bool   `json:"staff,omitempty" doc:"Only tokens with the staff scope see such a character"`
	Hidden bool   `json:"hidden,omitempty" doc:"Only for tokens with the staff scope"`
}

// Item is an item, wherever one is mentioned.
type Item struct {
	Serial int    `json:"serial"`
	Type   string `json:"type"`
	Name   string `json:"name" doc:"Its own name, else that of its graphic"`
	Cliloc int    `json:"cliloc,omitempty" doc:"The text that the game shows, when it has no name of its own"`
	ItemID int    `json:"itemId"`
	Hue    int    `json:"hue"`
	Amount int    `json:"amount"`
}

// Place is a point in the world.
type Place struct {
	Facet string `json:"facet" example:"Trammel"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Z     *int   `json:"z,omitempty" doc:"Leave it out to take the ground"`
}

// Online answers online.request.
type Online struct {
	Players []Who `json:"players"`
}

// Character answers char.request.
type Character struct {
	Who
	Hue         int         `json:"hue"`
	Female      bool        `json:"female"`
	Race        string      `json:"race"`
	Online      bool        `json:"online"`
	Created     time.Time   `json:"created"`
	Fame        int         `json:"fame"`
	Karma       int         `json:"karma"`
	Kills       int         `json:"kills"`
	Stats       Stats       `json:"stats"`
	Resistances Resistances `json:"resistances"`
	Hair        Hair        `json:"hair"`
	FacialHair  Hair        `json:"facialHair"`
	Guild       *Guild      `json:"guild,omitempty"`
	Titles      Titles      `json:"titles"`
	Skills      []Skill     `json:"skills"`
	Equipment   []Equipment `json:"equipment"`
}

// Stats are a character's attributes and vitals.
type Stats struct {
	Str     int  `json:"str"`
	Dex     int  `json:"dex"`
	Int     int  `json:"int"`
	Hits    *int `json:"hits,omitempty" doc:"Only for tokens with the staff scope"`
	HitsMax int  `json:"hitsMax"`
	Mana    *int `json:"mana,omitempty" doc:"Only for tokens with the staff scope"`
	ManaMax int  `json:"manaMax"`
	Stam    *int `json:"stam,omitempty" doc:"Only for tokens with the staff scope"`
	StamMax int  `json:"stamMax"`
	Alive   bool `json:"alive"`
}

// Resistances are percentages.
type Resistances struct {
	Physical int `json:"physical"`
	Fire     int `json:"fire"`
	Cold     int `json:"cold"`
	Poison   int `json:"poison"`
	Energy   int `json:"energy"`
}

// Hair has item id 0 when there is none.
type Hair struct {
	ItemID int `json:"itemId"`
	Hue    int `json:"hue"`
}

// Guild is a character's guild.
type Guild struct {
	Name         string `json:"name"`
	Abbreviation string `json:"abbreviation"`
}

// Titles are a character's titles.
type Titles struct {
	Paperdoll string `json:"paperdoll" doc:"The name with its titles, as the paperdoll shows it"`
	Skill     string `json:"skill,omitempty"`
	Guild     string `json:"guild,omitempty"`
	Custom    string `json:"custom,omitempty"`
}

// Skill is one of a character's skills.
type Skill struct {
	Name  string  `json:"name"`
	Base  float64 `json:"base"`
	Value float64 `json:"value" doc:"With bonuses"`
	Cap   float64 `json:"cap"`
}

// Equipment is an item that a character wears.
type Equipment struct {
	Item
	Layer     int    `json:"layer"`
	LayerName string `json:"layerName"`
}

// Roster answers account.roster.
type Roster struct {
	Account       string        `json:"account"`
	AccessLevel   string        `json:"accessLevel"`
	Banned        bool          `json:"banned"`
	Created       time.Time     `json:"created"`
	LastLogin     time.Time     `json:"lastLogin"`
	WebsiteUserID string        `json:"websiteUserId,omitempty"`
	Characters    []RosterEntry `json:"characters"`
}

// RosterEntry is one of an account's characters.
type RosterEntry struct {
	Who
	Slot   int  `json:"slot"`
	Online bool `json:"online"`
}

// VendorPage answers vendor.snapshot.
type VendorPage struct {
	Vendors []Vendor `json:"vendors"`
	Next    int      `json:"next,omitempty" doc:"Pass it as after for the next page; absent on the last"`
}

// Vendor is a player's vendor.
type Vendor struct {
	Who
	ShopName string  `json:"shopName"`
	Owner    *Who    `json:"owner,omitempty"`
	Place    *Place  `json:"place,omitempty"`
	Unlisted bool    `json:"unlisted,omitempty" doc:"It is kept out of the game's vendor search, so only the staff scope gets its place"`
	Items    []Offer `json:"items"`
}

// Offer is an item for sale.
type Offer struct {
	Item
	Price       int    `json:"price"`
	Description string `json:"description"`
}

// Races answers races.request.
type Races struct {
	Races []Race `json:"races"`
}

// Race gives the bodies of a race that the shard has registered.
type Race struct {
	Name            string `json:"name"`
	MaleBody        int    `json:"maleBody"`
	FemaleBody      int    `json:"femaleBody"`
	MaleGhostBody   int    `json:"maleGhostBody"`
	FemaleGhostBody int    `json:"femaleGhostBody"`
}

// Pong answers bridge.ping with the state of the shard's queue.
type Pong struct {
	Emitted     int64 `json:"emitted"`
	QueuedLines int64 `json:"queuedLines"`
	QueuedBytes int64 `json:"queuedBytes"`
	Dropped     int64 `json:"dropped"`
}
