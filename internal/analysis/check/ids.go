package check

import (
	"errors"
	"fmt"

	"artificers-scrollwork/internal/analysis/check/code"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// idRules are the cliloc and art rules. They look at constants that reach the client as ids.
type idRules struct {
	*code.Program
	roles   model.Memo[*symbols.Member, []role]
	has     map[idKind]func(id int) bool // only for the kinds that this client can answer for
	clilocs *client.Clilocs
}

// Every client has these, so one that lacks all of a kind lacks its files.
var landmarks = map[idKind][]int{
	itemID: {0x0EED, 0x0E75, 0x0F5E},
	gumpID: {0x003C, 0x0FA5, 0x13BE, 0x23F0},
	bodyID: {400, 401, 1},
}

func newIDRules(p *pass) *idRules {
	r := &idRules{Program: p.Program, has: map[idKind]func(int) bool{}}
	c := p.Client
	if c == nil {
		p.skip(Cliloc, noClient)
		p.skip(Art, noClient)
		return r
	}
	if p.hasRule(Cliloc) {
		var err error
		r.clilocs, err = c.Clilocs("")
		if err == nil {
			err = r.clilocs.Damage
		}
		if err != nil {
			p.skip(Cliloc, "the client's texts cannot be read: %v", err)
		} else {
			r.has[clilocID] = func(id int) bool { _, ok := r.clilocs.Text(id); return ok }
		}
	}
	if p.hasRule(Art) {
		r.findArt(p, c)
	}
	return r
}

const noClient = "there is no client folder"

func (r *idRules) findArt(p *pass, c *client.Client) {
	hues, _ := c.Hues()
	tests := map[idKind]func(int) bool{
		itemID: func(id int) bool { return c.HasArt(client.StaticArt, id) },
		gumpID: func(id int) bool { return c.HasArt(client.GumpArt, id) },
		bodyID: func(id int) bool { _, err := c.Body(id); return !errors.Is(err, client.ErrAbsent) },
		hueID:  func(id int) bool { return id&client.HueMask <= hues.Len() },
	}
	for _, kind := range []idKind{itemID, gumpID, bodyID, hueID} {
		isReadable := kind == hueID && hues.Len() > 0
		for _, id := range landmarks[kind] {
			isReadable = isReadable || tests[kind](id)
		}
		if isReadable {
			r.has[kind] = tests[kind]
		} else {
			p.skip(Art, "the client has no %s files to look ids up in", kind)
		}
	}
}

// constants lists the numbers that an expression plainly chooses among.
func constants(x bind.Expr) (found []*bind.Const) {
	switch n := plain(x).(type) {
	case *bind.Const:
		if n.T.Primitive == symbols.Int {
			return []*bind.Const{n}
		}
	case *bind.Conditional:
		return append(constants(n.Then), constants(n.Else)...)
	case *bind.Call:
		if n.Method.Name == "RandomList" && len(n.Args) == 1 {
			if list, ok := code.Bare(n.Args[0]).(*bind.NewArray); ok {
				for _, element := range list.Elements {
					found = append(found, constants(element)...)
				}
			}
		}
	}
	return found
}

// lowestCliloc is below every number that the game's own texts use, less a mistyped digit.
const lowestCliloc = 50_000

func (r *idRules) check(fn *bind.Function, node syntax.Node) (findings []Finding) {
	if len(r.has) == 0 {
		return nil
	}
	visit := func(x bind.Expr, as role) {
		has := r.has[as.kind]
		for _, c := range constants(x) {
			id, at := int(c.N), func() src.Location { return fn.Part.Span(c).Location() }
			switch {
			case has == nil || id <= 0 || as.isGuarded && id < lowestCliloc || as.isDirect && hasNoWidth(node):
			case !has(id):
				findings = append(findings, missingID(as.kind, id, at()))
			case as.kind == clilocID && as.isDirect:
				if problem := r.argumentProblem(node, id); problem != "" {
					findings = append(findings, newFinding(Cliloc, at(), fmt.Sprintf("arguments of %d", id), problem))
				}
			}
		}
	}
	r.eachID(node, func(x bind.Expr) bool { return constants(x) != nil }, visit)
	if returned, ok := node.(*bind.Return); ok && fn.Parent == nil && fn.Member.Parent != nil && fn.Member.Parent.Name == "LabelNumber" && r.IsEntity(fn.Member.Owner) {
		visit(returned.X, role{kind: clilocID})
	}
	for i := range findings {
		findings[i].Detail = "in " + fn.Member.Owner.Name + "." + fn.Member.Name
	}
	return findings
}

// hasNoWidth reports whether a call adds a gump element that nobody can see.
func hasNoWidth(call syntax.Node) bool {
	callee, args := code.Callee(call)
	for i, param := range callee.Params() {
		if width, ok := args[i].(*bind.Const); ok && param.Name == "width" && callee.Name == "AddHtmlLocalized" {
			return width.N == 0
		}
	}
	return false
}

var outcomes = map[idKind]string{
	itemID: "the item will be invisible or drawn as a placeholder",
	gumpID: "that part of the gump will not be drawn",
	bodyID: "the creature will be invisible",
	hueID:  "the colours will be wrong, and older clients may crash",
}

func missingID(kind idKind, id int, at src.Location) Finding {
	finding := newFinding(Art, at, fmt.Sprintf("%s %d", kind, id), fmt.Sprintf(
		"The client has no %s %d (0x%[2]X), so %s. Correct the number, or add it to the client.", kind, id, outcomes[kind]))
	if kind == clilocID {
		finding = newFinding(Cliloc, at, fmt.Sprint(id), fmt.Sprintf(
			"The client has no cliloc %d, so players will see an error or nothing in its place. Correct the number, or use a client that has it.", id))
	}
	finding.Cause = fmt.Sprintf("The client lacks these %s ids", kind)
	return finding
}
