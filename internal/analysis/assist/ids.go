package assist

import (
	"cmp"
	"regexp"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// ID is a constant in the source that stands for one of the client's assets.
type ID struct {
	Span    src.Span
	Kind    dialect.AssetKind
	Number  int
	IsGuess bool // only its size, or the name of what takes it, says so
	// CountsFromZero is set for a hue to which the client adds one.
	CountsFromZero bool
}

// IDs lists the ids that touch a range of a file, in source order.
func IDs(code *model.Compilation, path string, within syntax.Extent) (ids []ID) {
	touches := func(start, end int32) bool { return start <= within.End && within.Start <= end }
	code.Inspect(func(view *model.View) {
		assets := dialect.NewAssets(view)
		for _, part := range view.PartsIn(path) {
			for _, m := range part.Type.Members() {
				if m.Part == part && !m.IsImplied() && touches(m.Decl().Start, m.Decl().End) {
					ids = append(ids, idsIn(view, assets, m, touches)...)
				}
			}
		}
	})
	// The surest reading of a constant was added first.
	slices.SortStableFunc(ids, func(a, b ID) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return slices.CompactFunc(ids, func(a, b ID) bool { return a.Span.Start == b.Span.Start })
}

func idsIn(view *model.View, assets *dialect.Assets, m *symbols.Member, touches func(start, end int32) bool) []ID {
	var sure, guessed []ID
	judged := map[*bind.Const]bool{}
	isWanted := func(constant *bind.Const) bool {
		return constant.End > constant.Start && touches(constant.Start, constant.End)
	}
	guess := func(x bind.Expr, kindOf func(number int) dialect.AssetKind) {
		for _, constant := range dialect.Constants(x) {
			if judged[constant] || !isWanted(constant) {
				continue
			}
			judged[constant] = true
			if kind := kindOf(int(constant.N)); kind != "" {
				guessed = append(guessed, ID{m.Part.Span(constant), kind, int(constant.N), true, false})
			}
		}
	}
	asMember := func(of *symbols.Member) func(int) dialect.AssetKind {
		return func(number int) dialect.AssetKind { return dialect.GuessMember(of, m.Owner, number) }
	}
	for _, root := range view.Functions(m) {
		model.WalkFunction(root, func(fn *bind.Function, node syntax.Node) {
			if extent := node.Range(); !touches(extent.Start, extent.End) {
				return
			}
			for _, use := range assets.UsesIn(fn, node) {
				if isWanted(use.Constant) {
					sure = append(sure, ID{m.Part.Span(use.Constant), use.Kind, use.ID, false, use.CountsFromZero})
				}
			}
			switch n := node.(type) {
			case *bind.Call, *bind.New:
				callee, args := bind.Callee(n)
				for i := 0; callee != nil && i < min(len(args), len(callee.Params())); i++ {
					guess(args[i], func(id int) dialect.AssetKind { return assets.GuessArgument(callee, i, id) })
				}
			case *bind.Assign:
				if target := memberOf(n.Target); target != nil {
					guess(n.Value, asMember(target))
				} else if local, isLocal := n.Target.(*bind.Local); isLocal {
					guess(n.Value, func(number int) dialect.AssetKind {
						return dialect.GuessVariable(local.Var.Name, m.Owner, number)
					})
				}
			case *bind.Return:
				if n.X != nil {
					guess(n.X, asMember(m))
				}
			case *bind.Const:
				if m.Modifiers.Has(syntax.Const) {
					guess(n, asMember(m))
				}
			}
		})
	}
	return append(sure, guessed...)
}

func memberOf(x bind.Expr) *symbols.Member {
	switch n := x.(type) {
	case *bind.Field:
		return n.Field.Member
	case *bind.Property:
		return n.Property.Member
	}
	return nil
}

// IDSlot is a place that takes an id, with the words that have been typed in its stead.
type IDSlot struct {
	Words          src.Span
	Kinds          []dialect.AssetKind
	CountsFromZero bool // as in ID
}

var (
	typedWords = regexp.MustCompile(`(?:[(,=?:]|=>|\breturn\s)[ \t]*(\pL[\pL\d' ]*)$`)
	// namedValue matches the start of a property whose value follows its arrow, and captures the name.
	namedValue = regexp.MustCompile(`([\pL_][\pL\d_]*)\s*=>$`)
)

// IDSlotAt returns the argument, assignment or result that takes an id and ends at an offset, or nil.
func IDSlotAt(code *model.Compilation, path string, offset int32) (slot *IDSlot) {
	code.Inspect(func(view *model.View) {
		c := cursorAt(view, path, offset)
		if c == nil || c.part == nil {
			return
		}
		line := c.file.LineSpan(c.file.Line(offset))
		const lookBack = 200 // an argument may be the first thing on its line
		lead := c.before(line.Start)
		lead = lead[max(0, len(lead)-lookBack):] + " "
		match := typedWords.FindStringSubmatch(lead + c.file.Text[line.Start:max(offset, line.Start)])
		if match == nil || len(match[1]) > int(offset-line.Start) {
			return
		}
		words := src.Span{File: line.File, Start: offset - int32(len(match[1])), End: offset}
		c = cursorAt(view, path, words.Start)
		if !c.inComment && !c.inLiteral && c.part != nil {
			slot = newSlot(words, c.rolesTaken())
		}
	})
	return slot
}

func newSlot(words src.Span, roles []dialect.Role) *IDSlot {
	slot := &IDSlot{Words: words}
	for _, role := range roles {
		if role.Kind != "" && !slices.Contains(slot.Kinds, role.Kind) {
			slot.Kinds = append(slot.Kinds, role.Kind)
			slot.CountsFromZero = slot.CountsFromZero || role.CountsFromZero
		}
	}
	if slot.Kinds == nil {
		return nil
	}
	return slot
}

// rolesTaken lists the roles that a value may have which starts at the cursor.
func (c *cursor) rolesTaken() (roles []dialect.Role) {
	add := func(role dialect.Role) { roles = append(roles, role) }
	if depth := len(c.open); depth > 0 && c.open[depth-1].kind == '(' {
		if found := c.callAt(depth); found.start == c.offset {
			assets := dialect.NewAssets(c.view)
			for _, o := range found.overloads {
				if o.local == nil && found.fits(o) {
					add(assets.ParamRole(o.member.Member, found.slot(o)+len(o.member.Params())-len(o.params())))
				}
			}
			return roles
		}
	}
	isReached := c.probe(c.offset, len(c.open), func(spot bind.Spot, path []syntax.Node) {
		for isChoice(path) {
			path = path[1:]
		}
		switch n := parent(path).(type) {
		case *syntax.Assign:
			add(c.roleOfTarget(spot, n.Target, path[2:]))
		case *syntax.Return, nil:
			add(dialect.MemberRole(c.member, c.part.Type))
		}
	})
	const lookBack = 200
	before := c.before(c.offset)
	if match := namedValue.FindStringSubmatch(before[max(0, len(before)-lookBack):]); !isReached && match != nil {
		if m, isFound := c.part.Type.Inherited(match[1]); isFound {
			add(dialect.MemberRole(m.Member, c.part.Type))
		}
	}
	return roles
}

// isChoice reports whether a path starts at a branch of ?: or in parentheses.
func isChoice(path []syntax.Node) bool {
	switch n := parent(path).(type) {
	case *syntax.Conditional:
		return n.Cond != path[0]
	case *syntax.Paren:
		return true
	}
	return false
}

// roleOfTarget is given the nodes around the assignment, since in an initialiser the member is the new object's.
func (c *cursor) roleOfTarget(spot bind.Spot, target syntax.Expr, around []syntax.Node) dialect.Role {
	owner, name := c.part.Type, ""
	switch n := target.(type) {
	case *syntax.Name:
		name = n.Name
		if made, isNew := parent(around).(*syntax.New); isNew && made.Init == around[0] {
			owner = spot.Scope().Resolve(made.Type)
		}
	case *syntax.MemberAccess:
		name = n.Name
		_, owner = spot.Meaning(n.X)
	}
	if !isKnown(owner) {
		return dialect.Role{}
	}
	if m, isFound := owner.Inherited(name); isFound {
		return dialect.MemberRole(m.Member, owner)
	}
	return dialect.Role{}
}
