package catalog

import (
	"cmp"
	"context"
	"slices"

	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/base/store"
)

// Sources is where the objects of a class come from, and what they are good for. Its slices are never nil.
type Sources struct {
	Class        string         `json:"class"`
	DroppedBy    []Drop         `json:"droppedBy" doc:"each class is a creature's; the likeliest first"`
	SoldBy       []trade.Offer  `json:"soldBy" doc:"each class is a vendor's; the cheapest first"`
	BoughtBy     []trade.Offer  `json:"boughtBy" doc:"each class is a vendor's; the best paying first"`
	Crafted      []trade.Recipe `json:"crafted"`
	IngredientOf []trade.Recipe `json:"ingredientOf"`
	MaterialOf   []MaterialUse  `json:"materialOf"`
	ToolOf       []string       `json:"toolOf" doc:"craft systems"`
	MadeIn       []Mention      `json:"madeIn" doc:"code that constructs it"`
	ListedIn     []Mention      `json:"listedIn" doc:"code that hands its type on, as tables of rewards do"`
}

// MaterialUse says that a craft system takes a class in place of another.
type MaterialUse struct {
	System   string  `json:"system"`
	Replaces string  `json:"replaces"`
	Skill    float64 `json:"skill"`
}

// relation names the list of Sources that a link belongs in.
type relation string

const (
	droppedBy    relation = "d"
	soldBy       relation = "s"
	boughtBy     relation = "b"
	crafted      relation = "c"
	ingredientOf relation = "i"
	materialOf   relation = "a"
	toolOf       relation = "t"
	madeIn       relation = "m"
	listedIn     relation = "l"
)

// SourcesOf returns what is stored about a class, by its full name.
func SourcesOf(ctx context.Context, db store.Querier, class string) (*Sources, error) {
	type row struct {
		relation string
		detail   []byte
	}
	const query = `SELECT relation, detail FROM catalog_links JOIN catalog_records ON id = record
		WHERE target = ? ORDER BY class, file, position`
	rows, err := store.Query(ctx, db, func(r *row) []any { return []any{&r.relation, &r.detail} }, query, class)
	s := &Sources{
		Class: class, DroppedBy: []Drop{}, SoldBy: []trade.Offer{}, BoughtBy: []trade.Offer{},
		Crafted: []trade.Recipe{}, IngredientOf: []trade.Recipe{}, MaterialOf: []MaterialUse{}, ToolOf: []string{},
		MadeIn: []Mention{}, ListedIn: []Mention{},
	}
	for _, r := range rows {
		err = cmp.Or(err, s.add(relation(r.relation), r.detail))
	}
	slices.SortStableFunc(s.DroppedBy, func(a, b Drop) int { return cmp.Compare(b.likelihood(), a.likelihood()) })
	slices.SortStableFunc(s.SoldBy, func(a, b trade.Offer) int { return a.Price - b.Price })
	slices.SortStableFunc(s.BoughtBy, func(a, b trade.Offer) int { return b.MaxPrice - a.MaxPrice })
	return s, err
}

func (s *Sources) add(how relation, detail []byte) error {
	switch how {
	case droppedBy:
		return decodeInto(&s.DroppedBy, detail)
	case soldBy:
		return decodeInto(&s.SoldBy, detail)
	case boughtBy:
		return decodeInto(&s.BoughtBy, detail)
	case crafted:
		return decodeInto(&s.Crafted, detail)
	case ingredientOf:
		return decodeInto(&s.IngredientOf, detail)
	case materialOf:
		return decodeInto(&s.MaterialOf, detail)
	case toolOf:
		return decodeInto(&s.ToolOf, detail)
	case madeIn:
		return decodeInto(&s.MadeIn, detail)
	default:
		return decodeInto(&s.ListedIn, detail)
	}
}

// AddVendor takes what a vendor class trades in.
func (found *Findings) AddVendor(v *trade.Vendor) {
	r := record{class: v.Class, kind: vendorRecord, data: v}
	linkAll := func(offers []trade.Offer, how relation) {
		for _, offer := range offers {
			goods := offer.Class
			offer.Class = v.Class
			r.link(goods, how, offer)
		}
	}
	linkAll(v.Sells, soldBy)
	linkAll(v.Buys, boughtBy)
	found.records = append(found.records, r)
	found.Dependencies = append(found.Dependencies, v.Uses...)
}

// AddCraft takes a craft system.
func (found *Findings) AddCraft(c *trade.Craft) {
	r := record{class: c.Class, kind: craftRecord, data: c}
	for _, recipe := range c.Recipes {
		r.link(recipe.Class, crafted, recipe)
		for _, class := range recipe.Ingredients() {
			r.link(class, ingredientOf, recipe)
		}
	}
	for _, material := range c.Materials {
		r.link(material.Class, materialOf, MaterialUse{c.Class, material.Replaces, material.Skill})
	}
	for _, tool := range c.Tools {
		r.link(tool.Class, toolOf, c.Class)
	}
	found.records = append(found.records, r)
	found.Dependencies = append(found.Dependencies, c.Uses...)
	found.Dependencies = append(found.Dependencies, anyDeclaration) // a new class may be one of its tools
}

// Vendors returns the stored vendors, by class.
func Vendors(ctx context.Context, db store.Querier) ([]*trade.Vendor, error) {
	return recordsOf[*trade.Vendor](ctx, db, vendorRecord)
}

// Crafts returns the stored craft systems, by class.
func Crafts(ctx context.Context, db store.Querier) ([]*trade.Craft, error) {
	return recordsOf[*trade.Craft](ctx, db, craftRecord)
}
