package bind

import (
	"cmp"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
)

// transparentPrefix starts the name of a bundle of range variables; no identifier can.
const transparentPrefix = "<>"

func isTransparentName(name string) bool { return strings.HasPrefix(name, transparentPrefix) }

// rangeVariable finds a name within a bundle of range variables, or returns nil.
func (b *binder) rangeVariable(n *syntax.Name, bundle Expr) Expr {
	for _, name := range bundle.Type().TupleNames {
		if name == n.Name {
			return b.member(n, bundle, name)
		}
		if isTransparentName(name) {
			if found := b.rangeVariable(n, b.member(n, bundle, name)); found != nil {
				return found
			}
		}
	}
	return nil
}

// query rewrites a query expression as method calls, a clause at a time.
type query struct {
	syntax.ExprBase
	source   syntax.Expr
	variable string
	declared map[string]syntax.Extent // the clause that declares each range variable
}

func translateQuery(n *syntax.Query) syntax.Expr {
	q := &query{ExprBase: n.ExprBase, declared: map[string]syntax.Extent{}}
	for i, clause := range n.Clauses {
		q.Extent = clause.Extent
		q.declared[clause.Name], q.declared[clause.Into] = clause.Extent, clause.Extent
		if i == 0 {
			q.source, q.variable = q.typed(clause), clause.Name
		} else {
			q.add(clause, transparentPrefix+strconv.Itoa(int(clause.Start)))
		}
	}
	return q.source
}

func (q *query) add(clause syntax.Clause, bundleName string) {
	suffix := ""
	if clause.Descending {
		suffix = "Descending"
	}
	switch clause.Kind {
	case syntax.FromClause:
		q.apply("SelectMany", q.lambda(q.typed(clause), q.variable), q.bundler(clause.Name))
		q.variable = bundleName
	case syntax.LetClause:
		q.apply("Select", q.lambda(q.bundle(syntax.Arg{Name: clause.Name, Value: clause.Value}), q.variable))
		q.variable = bundleName
	case syntax.JoinClause:
		method, joined := "Join", clause.Name
		if clause.Into != "" {
			method, joined = "GroupJoin", clause.Into
		}
		outerKey, innerKey := q.lambda(clause.Key, q.variable), q.lambda(clause.OtherKey, clause.Name)
		q.apply(method, q.typed(clause), outerKey, innerKey, q.bundler(joined))
		q.variable = bundleName
	case syntax.WhereClause:
		q.apply("Where", q.lambda(clause.Value, q.variable))
	case syntax.OrderByClause:
		q.apply("OrderBy"+suffix, q.lambda(clause.Value, q.variable))
	case syntax.ThenByClause:
		q.apply("ThenBy"+suffix, q.lambda(clause.Value, q.variable))
	case syntax.SelectClause:
		q.apply("Select", q.lambda(clause.Value, q.variable))
	case syntax.GroupClause:
		q.apply("GroupBy", q.lambda(clause.Key, q.variable), q.lambda(clause.Value, q.variable))
	case syntax.IntoClause:
		q.variable = clause.Name
	}
}

func (q *query) typed(clause syntax.Clause) syntax.Expr {
	if clause.Type == nil {
		return clause.Value
	}
	typeArgs := []*syntax.TypeRef{clause.Type}
	cast := &syntax.MemberAccess{ExprBase: q.ExprBase, X: clause.Value, Name: "Cast", TypeArgs: typeArgs}
	return &syntax.Call{ExprBase: q.ExprBase, Fun: cast}
}

func (q *query) apply(method string, values ...syntax.Expr) {
	callee := &syntax.MemberAccess{ExprBase: q.ExprBase, X: q.source, Name: method}
	call := &syntax.Call{ExprBase: q.ExprBase, Fun: callee}
	for _, value := range values {
		call.Args = append(call.Args, syntax.Arg{Value: value})
	}
	q.source = call
}

func (q *query) lambda(body syntax.Expr, names ...string) syntax.Expr {
	made := &syntax.Lambda{ExprBase: q.ExprBase, Body: body}
	for _, name := range names {
		made.Params = append(made.Params, &syntax.Param{Extent: cmp.Or(q.declared[name], q.Extent), Name: name})
	}
	return made
}

func (q *query) named(name string) syntax.Arg {
	return syntax.Arg{Name: name, Value: &syntax.Name{ExprBase: q.ExprBase, Name: name}}
}

func (q *query) bundle(added syntax.Arg) syntax.Expr {
	return &syntax.NewAnonymous{ExprBase: q.ExprBase, Members: []syntax.Arg{q.named(q.variable), added}}
}

func (q *query) bundler(added string) syntax.Expr {
	return q.lambda(q.bundle(q.named(added)), q.variable, added)
}
