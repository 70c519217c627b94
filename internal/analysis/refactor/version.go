package refactor

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/suggest"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// A new field is written right after the version, and read right after it. The rest of Deserialize must then do for
// the new version what it did for the old, so each test of the version is looked at.

// firstUse returns a method's body, and the index of its first statement that calls a method of the stream.
func firstUse(m *symbols.Member) (body *syntax.Block, index int) {
	node, _ := m.Part.Unit.Source.File().ParseBody(m.Body())
	body, isBlock := node.(*syntax.Block)
	if !isBlock {
		return nil, -1
	}
	return body, slices.IndexFunc(body.Stmts, func(stmt syntax.Stmt) bool {
		call, isCall := expressionOf(stmt).(*syntax.Call)
		if isCall {
			access, isAccess := call.Fun.(*syntax.MemberAccess)
			if isAccess && m.Part.Span(access.X).Text() == "base" {
				return false
			}
		}
		return len(wordOffsets(m.Part.Span(stmt).Text(), m.Params()[0].Name)) > 0
	})
}

func expressionOf(stmt syntax.Stmt) syntax.Expr {
	if plain, isPlain := stmt.(*syntax.ExprStmt); isPlain {
		return plain.X
	}
	return nil
}

// bare looks through parentheses and casts.
func bare(x syntax.Expr) syntax.Expr {
	switch n := x.(type) {
	case *syntax.Paren:
		return bare(n.X)
	case *syntax.Cast:
		return bare(n.X)
	}
	return x
}

func numberOf(x syntax.Expr) (number int, isNumber bool) {
	literal, isLiteral := bare(x).(*syntax.Literal)
	if !isLiteral || literal.Kind != syntax.IntLiteral {
		return 0, false
	}
	return int(literal.Int), true
}

// streamCall returns x if it calls a method of the stream that a member takes.
func streamCall(m *symbols.Member, x syntax.Expr) *syntax.Call {
	call, isCall := bare(x).(*syntax.Call)
	if !isCall {
		return nil
	}
	if access, isAccess := call.Fun.(*syntax.MemberAccess); isAccess && isNamed(access.X, m.Params()[0].Name) {
		return call
	}
	return nil
}

func isNamed(x syntax.Expr, name string) bool {
	written, isName := bare(x).(*syntax.Name)
	return isName && written.Name == name
}

type writtenVersion struct {
	statement syntax.Stmt
	literal   src.Span
	number    int
}

func findWrittenVersion(save *symbols.Member) (found writtenVersion, err error) {
	err = fmt.Errorf("%s does not start by writing its version as a plain number", save.Name)
	body, i := firstUse(save)
	if i < 0 {
		return found, err
	}
	call := streamCall(save, expressionOf(body.Stmts[i]))
	if call == nil || len(call.Args) != 1 {
		return found, err
	}
	number, isNumber := numberOf(call.Args[0].Value)
	if !isNumber || number >= math.MaxInt8 && bare(call.Args[0].Value) != call.Args[0].Value { // it may be a byte
		return found, err
	}
	return writtenVersion{body.Stmts[i], save.Part.Span(bare(call.Args[0].Value)), number}, nil
}

type readVersion struct {
	load  *symbols.Member
	rest  []syntax.Stmt // from the one that reads it
	name  string
	edits []src.Edit // that give it a variable, if it has none
}

func findReadVersion(load *symbols.Member) (found readVersion, err error) {
	err = fmt.Errorf("%s does not start by reading its version in a statement of its own", load.Name)
	body, i := firstUse(load)
	if i < 0 {
		return found, err
	}
	found = readVersion{load: load, rest: body.Stmts[i:], name: "version"}
	value := expressionOf(body.Stmts[i])
	if decl, isDecl := body.Stmts[i].(*syntax.LocalDecl); isDecl && len(decl.Vars) == 1 {
		found.name, value = decl.Vars[0].Name, decl.Vars[0].Init
	} else if value != nil {
		if discard, isAssign := value.(*syntax.Assign); isAssign && isNamed(discard.Target, "_") {
			value = discard.Value
		}
		for hasName(body, found.name) {
			found.name = "saved" + strings.ToUpper(found.name[:1]) + found.name[1:]
		}
		before := load.Part.Span(syntax.Extent{Start: body.Stmts[i].Range().Start, End: value.Range().Start})
		found.edits = []src.Edit{{Span: before, New: "int " + found.name + " = "}}
	}
	if call := streamCall(load, value); call == nil || len(call.Args) > 0 {
		return found, err
	}
	return found, nil
}

// hasName also finds declared names, which a comment such as "// version" is not.
func hasName(root syntax.Node, name string) (found bool) {
	syntax.Inspect(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Name:
			found = found || n.Name == name
		case *syntax.Declaration:
			found = found || n.Name == name
		case *syntax.LocalDecl:
			found = found || slices.ContainsFunc(n.Vars, func(v syntax.Declarator) bool { return v.Name == name })
		}
		return !found
	})
	return found
}

// raise returns the edits that make Deserialize take the version after an old one, whose first value a statement reads.
func (v readVersion) raise(w *suggest.Writer, old int, statement string) (edits []src.Edit, err error) {
	edits = v.edits
	isPlaced := false
	understood := map[syntax.Expr]bool{}
	for i, stmt := range v.rest[1:] {
		syntax.Inspect(stmt, func(node syntax.Node) bool {
			var more []src.Edit
			switch n := node.(type) {
			case *syntax.Switch:
				if isNamed(n.X, v.name) {
					section := ""
					if i == 0 && node == stmt {
						section = statement
					}
					more, understood[bare(n.X)] = v.raiseSwitch(w, n, old, section)
					isPlaced = isPlaced || section != "" && len(more) > 0
				}
			case *syntax.Binary:
				if isNamed(n.X, v.name) {
					more, understood[bare(n.X)] = v.raiseTest(n, old)
				}
			case *syntax.Name:
				if n.Name == v.name && !understood[n] && err == nil {
					err = fmt.Errorf("it is not clear what %s should do with a new version at line %d",
						dialect.Deserialize, v.load.Part.Line(n.Start))
				}
			}
			edits = append(edits, more...)
			return true
		})
	}
	if err != nil {
		return nil, err
	}
	if !isPlaced {
		guarded := fmt.Sprintf("if (%s >= %d)\n{\n\t%s\n}", v.name, old+1, statement)
		edits = append(edits, w.InsertAfter(v.rest[0], guarded))
	}
	return edits, nil
}

// raiseSwitch adds a case above the old version's. With a statement, it runs that and goes on to the old case.
func (v readVersion) raiseSwitch(w *suggest.Writer, n *syntax.Switch, old int, statement string) ([]src.Edit, bool) {
	var edits []src.Edit
	for _, section := range n.Sections {
		for _, label := range section.Labels {
			if label.Pattern == nil {
				continue
			}
			value, _ := syntax.ParseExpr(v.load.Part.Span(label.Pattern).Text())
			number, isNumber := numberOf(value)
			if !isNumber || label.When != nil || number > old {
				return nil, false
			}
			if number < old {
				continue
			}
			code := fmt.Sprintf("case %d:\n", old+1)
			if statement != "" {
				code += fmt.Sprintf("\t%s\n\tgoto case %d;\n", statement, old)
			}
			code = w.IndentBefore(code, section.Start)
			edits = append(edits, src.Edit{Span: v.load.Part.At(section.Start), New: code})
		}
	}
	return edits, true
}

// raiseTest makes a comparison give for the new version what it gave for the old.
func (v readVersion) raiseTest(n *syntax.Binary, old int) (edits []src.Edit, isUnderstood bool) {
	number, isNumber := numberOf(n.Y)
	isComparison := n.Op >= syntax.OpEq && n.Op <= syntax.OpGe
	switch {
	case !isNumber || !isComparison || number > old:
		return nil, false
	case number < old || n.Op == syntax.OpGe || n.Op == syntax.OpLt:
		return nil, true
	case n.Op == syntax.OpGt: // never true so far, so it may be the start of a version that is being added by hand
		return nil, false
	}
	test := map[syntax.Op]string{
		syntax.OpEq: fmt.Sprint(" >= ", old), syntax.OpNe: fmt.Sprint(" < ", old),
		syntax.OpLe: fmt.Sprint(" <= ", old+1),
	}[n.Op]
	return []src.Edit{{Span: v.load.Part.Span(syntax.Extent{Start: n.X.Range().End, End: n.End}), New: test}}, true
}
