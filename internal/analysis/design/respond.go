package design

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

const replyComment = "// What the button does goes here."

// handleReplies adds a case for each id to a gump's OnResponse, and that method itself if the class has none.
func handleReplies(class *symbols.Type, ids []int) ([]src.Edit, error) {
	method, info := responder(class)
	if method == nil {
		return nil, refusef("%s has no OnResponse that can be overridden, so a new button could do nothing", class.Name)
	}
	if method.Owner != class {
		return []src.Edit{newResponder(class.Parts[0], method, info, ids)}, nil
	}
	file := method.Part.Unit.Source.File()
	tree, _ := file.ParseBody(method.Body())
	body, isBlock := tree.(*syntax.Block)
	if !isBlock {
		return nil, refusef("the OnResponse at %s is one expression; give it a block first", placeOf(method.NameSpan()))
	}
	unit, reply := indentUnit(method.Part), info+"."+dialect.ButtonID
	if choice := switchOn(file, body, reply); choice != nil {
		return []src.Edit{newCases(file, choice, unit, ids)}, nil
	}
	var lines []string
	for _, id := range ids {
		lines = append(lines, fmt.Sprintf("if (%s == %d)", reply, id), "{", "\t"+replyComment, "\treturn;", "}", "")
	}
	return []src.Edit{atStartOf(file.Span(body), lines, unit)}, nil
}

// responder finds the nearest OnResponse that a class has or can override, and the name of its RelayInfo.
func responder(class *symbols.Type) (method *symbols.Member, info string) {
	isInfo := func(p symbols.Param) bool { return dialect.Is(p.Type, dialect.RelayInfo) }
	var sealed []*symbols.Member
	for at := class; at != nil; at = at.Base() {
		for _, m := range at.Named(dialect.OnResponse) {
			i := slices.IndexFunc(m.Params(), isInfo)
			switch {
			case i < 0 || !m.IsVirtual() || slices.Contains(sealed, m.Root()):
			case m.Modifiers.Has(syntax.Sealed) && at != class:
				sealed = append(sealed, m.Root())
			default:
				return m, m.Params()[i].Name
			}
		}
	}
	return nil, ""
}

// switchOn finds the switch over the reply's id, if no other code gets to see the id first.
func switchOn(file *syntax.File, body *syntax.Block, reply string) *syntax.Switch {
	names := []string{reply}
	for _, stmt := range body.Stmts {
		switch stmt := stmt.(type) {
		case *syntax.Switch:
			if slices.Contains(names, file.Span(origin.Unparen(stmt.X)).Text()) {
				return stmt
			}
		case *syntax.LocalDecl:
			for _, variable := range stmt.Vars {
				if variable.Init != nil && file.Span(variable.Init).Text() == reply {
					names = append(names, variable.Name)
				}
			}
			continue
		}
		text := file.Span(stmt).Text()
		if slices.ContainsFunc(names, func(n string) bool { return strings.Contains(text, n) }) {
			return nil
		}
	}
	return nil
}

// newCases go after the last case, or before the default, and are laid out like it.
func newCases(file *syntax.File, choice *syntax.Switch, unit string, ids []int) src.Edit {
	if len(choice.Sections) == 0 {
		span := file.Span(choice)
		span.Start = choice.X.Range().End + int32(strings.IndexByte(file.Text[choice.X.Range().End:], '{'))
		return atStartOf(span, caseLines(ids, "", "\t", false), unit)
	}
	last := choice.Sections[len(choice.Sections)-1]
	span := file.Span(last)
	indent, inner, hasBraces := indentAt(span.File, span.Start), "\t", false
	if len(last.Body) > 0 {
		_, hasBraces = last.Body[0].(*syntax.Block)
		if hasBraces && indentAt(span.File, last.Body[0].Range().Start) == indent {
			inner = ""
		}
	}
	code := strings.TrimPrefix(layOut(caseLines(ids, "", inner, hasBraces), indent, unit), indent)
	if slices.ContainsFunc(last.Labels, func(label syntax.CaseLabel) bool { return label.Pattern == nil }) {
		return insertBefore(span, code)
	}
	return insertAfter(span, code)
}

// caseLines are indented with tabs, which layOut replaces.
func caseLines(ids []int, outer, inner string, hasBraces bool) (lines []string) {
	inner = outer + inner
	for _, id := range ids {
		lines = append(lines, fmt.Sprintf("%scase %d:", outer, id))
		if hasBraces {
			lines = append(lines, inner+"{", inner+"\t"+replyComment, inner+"\tbreak;", inner+"}")
		} else {
			lines = append(lines, inner+replyComment, inner+"break;")
		}
	}
	return lines
}

// newResponder overrides an inherited OnResponse at the end of a class. Other replies still go to that one.
func newResponder(part *symbols.Part, inherited *symbols.Member, info string, ids []int) src.Edit {
	var params, args []string
	for _, param := range inherited.Params() {
		params = append(params, origin.NameIn(part, param.Type.FullName())+" "+param.Name)
		args = append(args, param.Name)
	}
	access := "public"
	if inherited.Modifiers.Has(syntax.Protected) {
		access = "protected"
	}
	lines := []string{
		fmt.Sprintf("%s override void %s(%s)", access, inherited.Name, strings.Join(params, ", ")), "{",
		fmt.Sprintf("\tswitch (%s.%s)", info, dialect.ButtonID), "\t{",
	}
	lines = append(lines, caseLines(ids, "\t\t", "\t", false)...)
	if !dialect.IsGumpBase(inherited.Owner) && !inherited.Modifiers.Has(syntax.Abstract) {
		call := fmt.Sprintf("\t\t\tbase.%s(%s);", inherited.Name, strings.Join(args, ", "))
		lines = append(lines, "\t\tdefault:", call, "\t\t\tbreak;")
	}
	span, unit := part.Span(part.Decl()), indentUnit(part)
	outer := indentAt(span.File, part.Decl().NamePos)
	code := "\n" + layOut(append(lines, "\t}", "}"), outer+unit, unit) + "\n"
	closer := span.File.At(span.Start + int32(strings.LastIndexByte(span.Text(), '}')))
	if start, isFirst := lineStart(closer); isFirst {
		return src.Edit{Span: span.File.At(start), New: code}
	}
	return src.Edit{Span: closer, New: code + outer}
}

// atStartOf puts lines at the start of a span between braces.
func atStartOf(block src.Span, lines []string, unit string) src.Edit {
	outer := indentAt(block.File, block.Start)
	opener := src.Span{File: block.File, Start: block.Start, End: block.Start + 1}
	code := "\n" + layOut(lines, outer+unit, unit)
	if end, isLast := lineEnd(opener); isLast {
		return src.Edit{Span: block.File.At(end), New: code}
	}
	return src.Edit{Span: block.File.At(opener.End), New: code + "\n" + outer}
}

// layOut joins lines, with an indent before each and a unit for each of its own tabs.
func layOut(lines []string, indent, unit string) string {
	laidOut := make([]string, len(lines))
	for i, line := range lines {
		if line != "" {
			laidOut[i] = indent + strings.ReplaceAll(line, "\t", unit)
		}
	}
	return strings.Join(laidOut, "\n")
}

// indentUnit returns how much further a class indents its members than itself.
func indentUnit(part *symbols.Part) string {
	decl, file := part.Decl(), part.At(0).File
	for _, member := range decl.Members {
		unit, isDeeper := strings.CutPrefix(indentAt(file, member.NamePos), indentAt(file, decl.NamePos))
		if isDeeper && unit != "" {
			return unit
		}
	}
	return "    "
}
