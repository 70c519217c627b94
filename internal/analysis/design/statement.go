package design

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// statement is a statement around a frame's call.
type statement struct {
	*origin.Place
	node syntax.Stmt
	list []syntax.Stmt // the statements of its block or case; nil for the bare body of an if or loop
	span src.Span      // with the tooltips that follow it
}

// callOf returns a frame's call if it is one of a method.
func callOf(frame *origin.Frame) *syntax.Call {
	if len(frame.Path) == 0 {
		return nil
	}
	call, _ := frame.Path[len(frame.Path)-1].(*syntax.Call)
	return call
}

// statementsAround lists the statements that hold a frame's call, the outermost first. Blocks are left out.
func statementsAround(frame *origin.Frame) (around []statement) {
	for i, node := range frame.Path {
		stmt, isStatement := node.(syntax.Stmt)
		if _, isBlock := node.(*syntax.Block); !isStatement || isBlock || i == 0 {
			continue
		}
		found := statement{frame.Place, stmt, listOf(frame.Path[i-1], stmt), frame.File.Span(stmt)}
		for _, next := range found.list[slices.Index(found.list, stmt)+1:] {
			if call := calledBy(next); call == nil || !dialect.IsAttachment(origin.CalledName(call)) {
				break
			}
			found.span.End = next.Range().End
		}
		around = append(around, found)
	}
	return around
}

// ownStatement returns the statement that is nothing but a frame's call.
func ownStatement(frame *origin.Frame) (statement, bool) {
	around := statementsAround(frame)
	if len(around) == 0 {
		return statement{}, false
	}
	last := around[len(around)-1]
	return last, callOf(frame) != nil && calledBy(last.node) == callOf(frame)
}

func calledBy(stmt syntax.Stmt) *syntax.Call {
	if evaluated, isExpr := stmt.(*syntax.ExprStmt); isExpr {
		call, _ := evaluated.X.(*syntax.Call)
		return call
	}
	return nil
}

func listOf(parent syntax.Node, stmt syntax.Stmt) []syntax.Stmt {
	switch parent := parent.(type) {
	case *syntax.Block:
		return parent.Stmts
	case *syntax.Switch:
		for _, section := range parent.Sections {
			if slices.Contains(section.Body, stmt) {
				return section.Body
			}
		}
	}
	return nil
}

// isOn reports whether a call of a stack lies in the statement.
func (s statement) isOn(stack []*origin.Frame) bool {
	return slices.ContainsFunc(stack, func(frame *origin.Frame) bool { return holds(s.span, frame.Call) })
}

func holds(outer, inner src.Span) bool {
	return outer.File == inner.File && outer.Start <= inner.Start && inner.End <= outer.End
}

// elementsOf lists the elements that a statement added.
func (g *Gump) elementsOf(s statement) (elements []int) {
	for i := range g.Elements {
		if s.isOn(g.Elements[i].Stack) {
			elements = append(elements, i)
		}
	}
	return elements
}

// lineStart returns the start of a span's first line, and whether only white space lies between.
func lineStart(span src.Span) (int32, bool) {
	start := span.File.LineSpan(span.File.Line(span.Start)).Start
	return start, strings.TrimSpace(span.File.Text[start:span.Start]) == ""
}

// lineEnd returns the end of a span's last line, and whether no more than a comment lies between.
func lineEnd(span src.Span) (int32, bool) {
	end := span.File.LineSpan(span.File.Line(span.End)).End
	rest := strings.TrimSpace(span.File.Text[span.End:max(end, span.End)])
	return end, rest == "" || strings.HasPrefix(rest, "//")
}

// indentAt returns the white space that starts the line of an offset.
func indentAt(file *src.File, offset int32) string {
	line := file.LineSpan(file.Line(offset)).Text()
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// withComment extends a span over the comment that ends its line.
func withComment(span src.Span) src.Span {
	if end, isLast := lineEnd(span); isLast {
		span.End += int32(len(strings.TrimRight(span.File.Text[span.End:end], " \t")))
	}
	return span
}

// insertAfter puts code after a span, on a line of its own.
func insertAfter(span src.Span, code string) src.Edit {
	indent := indentAt(span.File, span.Start)
	if end, isLast := lineEnd(span); isLast {
		return src.Edit{Span: span.File.At(end), New: "\n" + indent + code}
	}
	if strings.Contains(code, "//") {
		code += "\n" + indent
	}
	return src.Edit{Span: span.File.At(span.End), New: " " + code}
}

// insertBefore puts code before a span, and before the comment lines that lead up to it.
func insertBefore(span src.Span, code string) src.Edit {
	file, indent := span.File, indentAt(span.File, span.Start)
	if _, isFirst := lineStart(span); !isFirst {
		return src.Edit{Span: file.At(span.Start), New: code + "\n" + indent}
	}
	line := file.Line(span.Start)
	for line > 1 && strings.HasPrefix(strings.TrimSpace(file.LineSpan(line-1).Text()), "//") {
		line--
	}
	return src.Edit{Span: file.At(file.LineSpan(line).Start), New: indent + code + "\n"}
}

// cut takes a statement out, with its lines if it has them to itself.
func (s statement) cut() src.Edit {
	if s.list == nil {
		return src.Edit{Span: s.span, New: "{ }"}
	}
	span, file := s.span, s.span.File
	start, isFirst := lineStart(span)
	_, isLast := lineEnd(span)
	switch {
	case isFirst && isLast:
		span.Start, span.End = start, file.LineSpan(file.Line(span.End)+1).Start
	case isFirst:
		span.End += int32(len(file.Text[span.End:]) - len(strings.TrimLeft(file.Text[span.End:], " \t")))
	default:
		span.Start = int32(len(strings.TrimRight(file.Text[:span.Start], " \t")))
	}
	return src.Edit{Span: span}
}
