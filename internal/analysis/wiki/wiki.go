// Package wiki turns what is known of a shard into what its players may read: the creatures, items, vendors, crafts
// and places that they can meet or obtain. A Wiki holds nothing else, and no source path, so whatever is made from it
// needs no filter of its own.
package wiki

// Kind is a kind of page.
type Kind string

// The kinds.
const (
	Creature Kind = "creatures"
	Item     Kind = "items"
	Vendor   Kind = "vendors"
	Craft    Kind = "recipes"
	Place    Kind = "places"
)

// Kinds lists them in the order of a menu.
var Kinds = []Kind{Creature, Item, Craft, Vendor, Place}

// Wiki is every page. It never changes, so any number of goroutines may read it.
type Wiki struct {
	Pages  map[Kind][]*Page // by name
	Facets []Facet
	// Warnings are for the shard's owner, and may name files.
	Warnings []string
}

// Find returns a page, or nil.
func (w *Wiki) Find(kind Kind, id string) *Page {
	for _, page := range w.Pages[kind] {
		if page.ID == id {
			return page
		}
	}
	return nil
}

// Entry names a page.
type Entry struct {
	Kind   Kind   `json:"kind" enum:"creatures,items,recipes,vendors,places"`
	ID     string `json:"id" doc:"in lower case, and safe in a path"`
	Name   string `json:"name"`
	Detail string `json:"detail,omitempty" doc:"tells it from others of its name; for a place, its facet"`
	Art    int    `json:"art,omitempty" doc:"an item id, or for a creature or vendor a body"`
	Hue    int    `json:"hue,omitempty"`

	Class string `json:"-"`
}

// Page is all that is said of one thing. What does not apply is left out.
type Page struct {
	*Entry
	Category string    `json:"category,omitempty" doc:"of an item, such as Weapon"`
	Tooltip  []string  `json:"tooltip,omitempty"`
	Facts    []Section `json:"facts,omitempty"`
	Origins  []string  `json:"origins,omitempty" doc:"other ways to it, in words"`
	Caveats  []string  `json:"caveats,omitempty" doc:"which parts may be wrong, since some code could not be run"`

	Spawns []Spawn `json:"spawns,omitempty" doc:"where it appears, or on a place's page what appears there"`
	Marks  []Marks `json:"marks,omitempty"`

	Kills     int    `json:"kills,omitempty" doc:"how many kills its gold and drops come from"`
	Gold      *Gold  `json:"gold,omitempty"`
	Drops     []Drop `json:"drops,omitempty"`
	DroppedBy []Drop `json:"droppedBy,omitempty"`

	Sells    []Offer `json:"sells,omitempty"`
	Buys     []Offer `json:"buys,omitempty"`
	SoldBy   []Offer `json:"soldBy,omitempty"`
	BoughtBy []Offer `json:"boughtBy,omitempty"`

	Recipes      []*Recipe  `json:"recipes,omitempty" doc:"of a craft, or those that make an item"`
	IngredientOf []*Recipe  `json:"ingredientOf,omitempty"`
	Tools        []*Entry   `json:"tools,omitempty"`
	ToolOf       []*Entry   `json:"toolOf,omitempty"`
	Materials    []Material `json:"materials,omitempty"`

	ComesFrom []*Entry `json:"comesFrom,omitempty" doc:"the things whose code can make it"`
}

// Section is some facts that belong together.
type Section struct {
	Title string `json:"title"`
	Rows  []Fact `json:"rows"`
}

// Fact is one labelled line.
type Fact struct {
	Field string `json:"field"`
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Fact returns the text of a field, or "".
func (p *Page) Fact(field string) string {
	for _, section := range p.Facts {
		for _, row := range section.Rows {
			if row.Field == field {
				return row.Text
			}
		}
	}
	return ""
}

// Spawn is how many of something can be in a place at once.
type Spawn struct {
	*Entry
	Count int `json:"count"`
}

// Marks are the spawn points on one facet.
type Marks struct {
	Facet  string   `json:"facet"`
	Points [][2]int `json:"points"`
}

// Facet is a map that some page marks.
type Facet struct {
	Name          string
	Width, Height int
	Areas         [][4]int // of its regions, as x, y, width and height
}

// Gold is what a corpse holds.
type Gold struct {
	Mean float64 `json:"mean"`
	Min  int     `json:"min"`
	Max  int     `json:"max"`
}

// Drop is how often a creature gives an item. Its entry is whichever of the two the page is not about.
type Drop struct {
	*Entry
	Share      float64 `json:"share" doc:"0 for what is rare or carved"`
	IsCarved   bool    `json:"isCarved,omitempty"`
	MeanAmount float64 `json:"meanAmount"`
}

// Offer is a vendor's price. Its entry is whichever of the vendor and the goods the page is not about.
type Offer struct {
	*Entry
	Price    int    `json:"price"`
	MaxPrice int    `json:"maxPrice"`
	Terms    string `json:"terms,omitempty"`
}

// Recipe is one way to craft an item.
type Recipe struct {
	Craft       *Entry       `json:"craft"`
	Makes       *Entry       `json:"makes"`
	Name        string       `json:"name,omitempty" doc:"as the craft's menu has it"`
	Group       string       `json:"group,omitempty"`
	Skills      []Skill      `json:"skills"`
	Ingredients []Ingredient `json:"ingredients"`
	Needs       []string     `json:"needs,omitempty"`
}

// Skill is the range over which a recipe's chance rises.
type Skill struct {
	Skill string  `json:"skill"`
	Min   float64 `json:"min"`
	Max   float64 `json:"max"`
}

// Ingredient is something that a recipe uses up.
type Ingredient struct {
	Amount int    `json:"amount"`
	Name   string `json:"name"`
	Item   *Entry `json:"item,omitempty" doc:"absent where any of a family of items will do"`
}

// Material is something that a crafter can choose in place of an ingredient.
type Material struct {
	*Entry
	Skill float64 `json:"skill"`
}
