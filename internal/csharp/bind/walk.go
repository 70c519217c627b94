package bind

import "artificers-scrollwork/internal/csharp/syntax"

// Walk visits a statement or expression and, while visit returns true, its parts in order of evaluation.
// It enters lambdas, but not local functions, which may name themselves.
func Walk(node syntax.Node, visit func(syntax.Node) bool) {
	if node == nil || !visit(node) {
		return
	}
	for _, child := range Children(node) {
		Walk(child, visit)
	}
}

// Children lists a node's direct parts in order of evaluation.
func Children(node syntax.Node) []syntax.Node {
	switch n := node.(type) {
	case *Unknown:
		return parts(nil, n.Operands)
	case *Field:
		return parts(n.X, nil)
	case *Property:
		return parts(n.X, n.Args)
	case *Element:
		return parts(n.X, n.Indices)
	case *Address:
		return parts(n.X, nil)
	case *Deref:
		return parts(n.X, nil)
	case *Call:
		return parts(n.X, n.Args)
	case *LocalCall:
		return parts(nil, n.Args)
	case *New:
		return parts(nil, n.Args)
	case *NewArray:
		return parts(nil, n.Sizes, n.Elements...)
	case *Unary:
		return parts(n.X, nil)
	case *Binary:
		return parts(n.X, nil, n.Y)
	case *Concat:
		return parts(nil, n.Parts)
	case *Convert:
		return parts(n.X, nil)
	case *IsNull:
		return parts(n.X, nil)
	case *IsType:
		return parts(n.X, nil)
	case *Assign:
		return parts(n.Target, nil, n.Value)
	case *Sequence:
		return parts(nil, n.Steps, n.Result)
	case *Conditional:
		return parts(n.Cond, nil, n.Then, n.Else)
	case *Lambda:
		if n.Func.IsLocalFunc() {
			return nil
		}
		return []syntax.Node{n.Func.Body}
	case *MethodValue:
		return parts(n.X, nil)
	case *Throw:
		return parts(n.X, nil)
	}
	return statementChildren(node)
}

func statementChildren(node syntax.Node) []syntax.Node {
	var nodes []syntax.Node
	switch n := node.(type) {
	case *Block:
		for _, stmt := range n.Stmts {
			nodes = append(nodes, stmt)
		}
	case *Eval:
		return parts(n.X, nil)
	case *If:
		nodes = append(nodes, n.Cond, n.Then)
		if n.Else != nil {
			nodes = append(nodes, n.Else)
		}
	case *Loop:
		return append(append(parts(n.Cond, nil), n.Body), parts(n.Post, nil)...)
	case *Switch:
		nodes = parts(n.X, nil)
		for _, section := range n.Sections {
			for _, each := range section.Cases {
				nodes = append(nodes, parts(each.Test, nil)...)
			}
			nodes = append(nodes, section.Body)
		}
	case *Return:
		return parts(n.X, nil)
	case *Yield:
		return parts(n.X, nil)
	case *Try:
		nodes = append(nodes, n.Body)
		for _, each := range n.Catches {
			nodes = append(append(nodes, parts(each.When, nil)...), each.Body)
		}
		if n.Finally != nil {
			nodes = append(nodes, n.Finally)
		}
	}
	return nodes
}

func parts(first Expr, middle []Expr, last ...Expr) []syntax.Node {
	nodes := make([]syntax.Node, 0, 1+len(middle)+len(last))
	if first != nil {
		nodes = append(nodes, first)
	}
	for _, x := range middle {
		nodes = append(nodes, x)
	}
	for _, x := range last {
		nodes = append(nodes, x)
	}
	return nodes
}
