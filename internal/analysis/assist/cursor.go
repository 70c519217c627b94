package assist

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// marker stands for the word that is being typed.
const marker = "__cursor"

// cursor is a place in a file, with what surrounds it.
type cursor struct {
	nesting
	view   *model.View
	file   *syntax.File
	offset int32
	scope  *symbols.Scope
	part   *symbols.Part   // nil outside every type
	member *symbols.Member // nil unless the place is in a body
	body   syntax.Body
}

// cursorAt returns nil for a file that is not in the program.
func cursorAt(view *model.View, path string, offset int32) *cursor {
	unit := view.Unit(path)
	if unit == nil || offset < 0 || int(offset) > len(unit.Source.File().Text) {
		return nil
	}
	c := &cursor{view: view, file: unit.Source.File(), offset: offset, scope: view.TopLevel()}
	parts := view.PartsIn(path)
	for _, part := range parts {
		decl := part.Decl()
		isUnclosed := decl.End > 0 && offset >= decl.End && strings.TrimSpace(c.file.Text[decl.End-1:]) != "" &&
			!strings.ContainsAny(c.file.Text[decl.End-1:offset], "};")
		if decl.Start <= offset && (offset < decl.End || isUnclosed) {
			c.part, c.scope = part, part.Scope()
		}
	}
	if c.part != nil {
		c.findBody()
	} else if len(parts) > 0 {
		c.scope = parts[0].Scope().Parent()
	}
	c.nesting = scan(c.file, c.body.Start, offset)
	return c
}

func (c *cursor) findBody() {
	for _, m := range c.part.Type.Members() {
		if m.Part != c.part || m.IsImplied() {
			continue
		}
		m.Decl().EachBody(func(body syntax.Body) {
			if c.isIn(body) {
				c.member, c.body, c.scope = m, body, m.Scope()
			}
		})
	}
}

// isIn allows for a body that the parser has ended early, since it is not finished.
func (c *cursor) isIn(body syntax.Body) bool {
	if c.offset < body.Start || c.offset == body.Start && !body.IsExpr {
		return false
	}
	if c.offset < body.End {
		return true
	}
	return (body.IsExpr || body.Broken) && !strings.ContainsAny(c.file.Text[body.End-1:c.offset], ";{}") ||
		body.IsExpr && c.offset == body.End
}

// before returns the text up to an offset, without the white space at its end.
func (c *cursor) before(offset int32) string { return strings.TrimRight(c.file.Text[:offset], blanks) }

// probe cuts the body off at an offset, within the first depth of the open brackets, and calls visit with what the
// binder knows there. The path leads from the marker out to the body. It reports whether visit was called.
func (c *cursor) probe(cut int32, depth int, visit func(spot bind.Spot, path []syntax.Node)) (isReached bool) {
	if c.member == nil || cut < c.body.Start {
		return false
	}
	// The parser mends most of what is missing after the marker, but not all.
	for _, tail := range []string{"", ";", " : default", ";;", " select 0"} {
		text := c.file.Text[:cut] + marker + tail + c.closers(depth)
		body := c.body
		body.End, body.Broken = int32(len(text)), true
		code, _ := c.file.ParseBodyIn(text, body)
		path := pathToMarker(code)
		if path == nil {
			continue
		}
		at, _ := path[0].(syntax.Expr)
		c.view.Probe(c.member, bind.Probe{
			Part: c.part, Body: c.body, Code: code, Cursor: at, Visit: func(spot bind.Spot) {
				isReached = true
				visit(spot, path)
			},
		})
		if isReached {
			break
		}
	}
	return isReached
}

func pathToMarker(root syntax.Node) (path []syntax.Node) {
	if root == nil {
		return nil
	}
	var found syntax.Node
	var all []syntax.Node
	syntax.Inspect(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Name:
			if n.Name == marker {
				found = n
			}
		case *syntax.MemberAccess:
			if n.Name == marker {
				found = n
			}
		}
		if found == nil {
			all = append(all, node)
		}
		return found == nil
	})
	if found == nil {
		return nil
	}
	path = append(path, found)
	for _, node := range slices.Backward(all) {
		if node.Range().End >= found.Range().End {
			path = append(path, node)
		}
	}
	return path
}

// parent returns the node around the marker, or nil.
func parent(path []syntax.Node) syntax.Node {
	if len(path) < 2 {
		return nil
	}
	return path[1]
}

func isKnown(t *symbols.Type) bool { return t != nil && t.Kind != symbols.Missing }
