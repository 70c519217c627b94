package origin

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// table hands over the entries of an array or list that is written out in the source. Which of them the run used is
// told only by value, so it does nothing for a number that is not known.
func (f *follower) table(x syntax.Expr, w way, reach func(syntax.Expr, way)) {
	x = Unparen(x)
	w.depth++
	if w.depth > maxDepth || !w.isKnown && !f.isText {
		return
	}
	deeper := func(x syntax.Expr, w way) { f.table(x, w, reach) }
	switch x := x.(type) {
	case *syntax.Index:
		f.table(x.X, w, deeper)
	case *syntax.Name, *syntax.MemberAccess:
		f.holders(x, w, deeper)
	default:
		f.entries(entriesOf(x), w, reach)
	}
}

// holders hands over the values of a variable or member. For that of a foreach, they are the entries of its table.
func (f *follower) holders(x syntax.Expr, w way, reach func(syntax.Expr, way)) (isPassed bool) {
	switch symbol := w.code.symbolOf(x); {
	case symbol.Member != nil:
		f.definitions(symbol.Member, w, reach)
	case symbol.Local.Name != "":
		if iterated := w.code.iterated[symbol.Local.Declaration.Start]; iterated != nil {
			f.table(iterated, w, reach)
		}
		return f.local(symbol.Local, x.Range(), w, reach)
	}
	return false
}

func entriesOf(x syntax.Expr) []syntax.Expr {
	switch x := x.(type) {
	case *syntax.Initializer:
		if x != nil {
			return x.Elements
		}
	case *syntax.Collection:
		return x.Elements
	case *syntax.NewArray:
		return entriesOf(x.Init)
	case *syntax.New:
		return entriesOf(x.Init)
	}
	return nil
}

func (f *follower) entries(entries []syntax.Expr, w way, reach func(syntax.Expr, way)) {
	w.role = Entry
	for _, entry := range entries {
		if row, isRow := entry.(*syntax.Initializer); isRow {
			f.entries(row.Elements, w, reach)
		} else {
			reach(entry, w)
		}
	}
}

// row follows a.B where a is made in the source, often as a row of a table: new Row(1, 2) or new Row { B = 2 }.
func (f *follower) row(x *syntax.MemberAccess, w way) {
	field := w.code.symbolOf(x).Member
	if field == nil || field.IsStatic() || !w.isKnown && !f.isText {
		return
	}
	var object func(syntax.Expr, way)
	object = func(made syntax.Expr, w way) {
		w.depth++
		if w.depth > maxDepth {
			return
		}
		switch made := Unparen(made).(type) {
		case *syntax.Index:
			f.table(made.X, w, object)
		case *syntax.Name, *syntax.MemberAccess:
			f.holders(made, w, object)
		case *syntax.New:
			w.role = Entry
			f.source(valueGiven(w.code, made, field), w)
		}
	}
	object(x.X, w)
}

// valueGiven returns what a new expression gives a member, going by its name, or nil.
func valueGiven(c *code, made *syntax.New, field *symbols.Member) syntax.Expr {
	for _, entry := range entriesOf(made) {
		if set, isSet := entry.(*syntax.Assign); isSet && c.File.Span(set.Target).Text() == field.Name {
			return set.Value
		}
	}
	ctor := c.constructorOf(made)
	if ctor == nil {
		return nil
	}
	name := strings.TrimPrefix(strings.TrimPrefix(field.Name, "m_"), "_")
	params := ctor.Decl().Params
	if i := slices.IndexFunc(params, func(p *syntax.Param) bool { return strings.EqualFold(p.Name, name) }); i >= 0 {
		return argumentFor(made.Args, params, i, false)
	}
	return nil
}
