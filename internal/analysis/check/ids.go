package check

import (
	"errors"
	"fmt"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// idRules are the cliloc and art rules. They look at constants that reach the client as ids.
type idRules struct {
	assets  *dialect.Assets
	exists  map[dialect.AssetKind]func(id int) bool // only for the kinds that this client can answer for
	clilocs *client.Clilocs
}

// artKind is a kind of id that the art rule looks up.
type artKind struct {
	noun    string
	outcome string // of an id that is missing
	samples []int  // ids that every client has, so one that has none of them lacks the files
}

var (
	artKindOrder = []dialect.AssetKind{dialect.StaticID, dialect.GumpID, dialect.BodyID, dialect.HueID}
	artKinds     = map[dialect.AssetKind]artKind{
		dialect.StaticID: {"item", "the item will be invisible or drawn as a placeholder", []int{0xEED, 0xE75, 0xF5E}},
		dialect.GumpID:   {"gump", "that part of the gump will not be drawn", []int{0x3C, 0xFA5, 0x13BE, 0x23F0}},
		dialect.BodyID:   {"body", "the creature will be invisible", []int{400, 401, 1}},
		dialect.HueID:    {"hue", "the colours will be wrong, and older clients may crash", []int{1}},
	}
)

const noClient = "there is no client folder"

func newIDRules(p *pass) *idRules {
	r := &idRules{assets: dialect.NewAssets(p.View), exists: map[dialect.AssetKind]func(int) bool{}}
	if p.Client == nil {
		p.skip(Cliloc, noClient)
		p.skip(Art, noClient)
		return r
	}
	if p.hasRule(Cliloc) {
		r.addClilocs(p)
	}
	if p.hasRule(Art) {
		r.addArt(p)
	}
	return r
}

func (r *idRules) addClilocs(p *pass) {
	clilocs, err := p.Client.Clilocs("")
	if err == nil {
		err = clilocs.Damage
	}
	if err != nil {
		p.skip(Cliloc, "the client's texts cannot be read: %v", err)
		return
	}
	r.clilocs = clilocs
	r.exists[dialect.ClilocID] = func(id int) bool {
		_, ok := clilocs.Text(id)
		return ok
	}
}

func (r *idRules) addArt(p *pass) {
	c := p.Client
	hues, _ := c.Hues() // an unreadable file gives none, which is reported below
	lookups := map[dialect.AssetKind]func(int) bool{
		dialect.StaticID: func(id int) bool { return c.HasArt(client.StaticArt, id) },
		dialect.GumpID:   func(id int) bool { return c.HasArt(client.GumpArt, id) },
		dialect.HueID:    func(id int) bool { return id&client.HueMask <= hues.Len() },
		dialect.BodyID: func(id int) bool {
			_, err := c.Body(id)
			return !errors.Is(err, client.ErrAbsent)
		},
	}
	for _, kind := range artKindOrder {
		if slices.ContainsFunc(artKinds[kind].samples, lookups[kind]) {
			r.exists[kind] = lookups[kind]
		} else {
			p.skip(Art, "the client has no %s files to look ids up in", artKinds[kind].noun)
		}
	}
}

// check looks up the ids that one node uses.
func (r *idRules) check(fn *bind.Function, node syntax.Node) (findings []Finding) {
	if len(r.exists) == 0 {
		return nil
	}
	for _, use := range r.assets.UsesIn(fn, node) {
		exists := r.exists[use.Kind]
		span := fn.Part.Span(use.Constant)
		switch {
		case exists == nil || use.IsDirect && hasNoWidth(node):
		case !exists(use.ID):
			findings = append(findings, missingID(use.Kind, use.ID, span.Location()))
		case use.Kind == dialect.ClilocID && use.IsDirect:
			if problem := r.argumentProblem(node, use.ID); problem != "" {
				subject := fmt.Sprintf("arguments of %d", use.ID)
				findings = append(findings, NewFinding(Cliloc, span.Location(), subject, problem))
			}
		}
	}
	for i := range findings {
		findings[i].Detail = "in " + fn.Member.Owner.Name + "." + fn.Member.Name
	}
	return findings
}

// hasNoWidth reports whether a call adds a localized text that nobody can see.
func hasNoWidth(call syntax.Node) bool {
	callee, args := bind.Callee(call)
	for i, param := range callee.Params() {
		if width, ok := args[i].(*bind.Const); ok && dialect.IsTextWidth(callee, param) {
			return width.N == 0
		}
	}
	return false
}

func missingID(kind dialect.AssetKind, id int, at src.Location) Finding {
	if kind == dialect.ClilocID {
		message := fmt.Sprintf("The client has no cliloc %d, so players will see an error or nothing in its place. "+
			"Correct the number, or use a client that has it.", id)
		finding := NewFinding(Cliloc, at, fmt.Sprint(id), message)
		finding.Cause = "The client lacks these cliloc ids"
		return finding
	}
	art := artKinds[kind]
	message := fmt.Sprintf("The client has no %s %d (0x%[2]X), so %s. Correct the number, or add it to the client.",
		art.noun, id, art.outcome)
	finding := NewFinding(Art, at, fmt.Sprintf("%s %d", art.noun, id), message)
	finding.Cause = fmt.Sprintf("The client lacks these %s ids", art.noun)
	return finding
}
