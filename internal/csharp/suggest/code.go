package suggest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// lastStatement returns the statement with which a section ends, inside its braces if it has any, or nil.
func lastStatement(body []syntax.Stmt) syntax.Stmt {
	if len(body) == 0 {
		return nil
	}
	last := body[len(body)-1]
	if block, isBlock := last.(*syntax.Block); isBlock && len(block.Stmts) > 0 {
		return lastStatement(block.Stmts)
	}
	return last
}

// fallThrough ends a section with a break, or with a goto to the next as Deserialize does from version to version.
func (s *site) fallThrough() []src.Fix {
	n, isSwitch := innermost[*syntax.Switch](s)
	if !isSwitch {
		return nil
	}
	at := slices.IndexFunc(n.Sections, func(section syntax.SwitchSection) bool { return s.isIn(section) })
	if at < 0 {
		return nil
	}
	section := n.Sections[at]
	end := section.Labels[len(section.Labels)-1].Extent
	if last := lastStatement(section.Body); last != nil {
		end = last.Range()
	}
	var gotos, returns int
	for _, each := range n.Sections {
		switch lastStatement(each.Body).(type) {
		case *syntax.Goto:
			gotos++
		case *syntax.Return, *syntax.Throw, *syntax.Continue:
			returns++
		}
	}
	fixes := []src.Fix{newFix(insertAfter(s.file.File, end, "break;"), "Add break")}
	if at == len(n.Sections)-1 {
		return []src.Fix{unambiguousIf(returns == 0 && len(section.Body) > 0, fixes[0])}
	}
	next := n.Sections[at+1].Labels[0]
	if _, isConstant := next.Pattern.(*syntax.ConstantPattern); next.Pattern == nil || isConstant && next.When == nil {
		jump := "goto " + strings.TrimRight(s.file.Span(next).Text(), ":"+blanks)
		fixes = append(fixes, newFix(insertAfter(s.file.File, end, jump+";"), "Add %s", jump))
	}
	if 2*gotos >= len(n.Sections)-1 {
		slices.Reverse(fixes)
	}
	return fixes
}

// unassignedLocal gives the variable its type's default value where it is declared.
func (s *site) unassignedLocal() (fixes []src.Fix) {
	root := s.body()
	if root == nil {
		return nil
	}
	syntax.Inspect(root, func(node syntax.Node) bool {
		if decl, isDecl := node.(*syntax.LocalDecl); isDecl {
			for _, v := range decl.Vars {
				if v.Name == s.Name && v.Init == nil && v.Start < s.Span.Start {
					value := s.defaultText(decl.Type)
					fixes = []src.Fix{newFix(insert(s.file.File, v.End, " = "+value), "Start %s as %s", v.Name, value)}
				}
			}
		}
		return !opensScope(node) || s.isIn(node)
	})
	return fixes
}

func (s *site) defaultText(ref *syntax.TypeRef) string {
	switch t := s.scope.Resolve(ref); {
	case t.Primitive == symbols.Bool:
		return "false"
	case t.Primitive != symbols.Char && t.Primitive.IsNumeric() || t.Primitive == symbols.Decimal:
		return "0"
	case t.IsReference() || t.NullableOf() != nil:
		return "null"
	}
	return "default(" + s.file.Span(ref).Text() + ")"
}

// assignmentAsTest mends = for == in the condition of an if or a loop.
func (s *site) assignmentAsTest() []src.Fix {
	var condition syntax.Expr
	for _, node := range slices.Backward(s.around()) {
		switch n := node.(type) {
		case *syntax.If:
			condition = n.Cond
		case *syntax.While:
			condition = n.Cond
		}
	}
	assign, isAssign := condition.(*syntax.Assign)
	if !isAssign || assign.Op != syntax.OpNone || !s.isIn(assign) {
		return nil
	}
	gap := s.file.Span(syntax.Extent{Start: assign.Target.Range().End, End: assign.Value.Range().Start})
	if strings.TrimSpace(gap.Text()) != "=" {
		return nil
	}
	fix := newFix(insert(s.file.File, gap.Start+int32(strings.IndexByte(gap.Text(), '=')), "="), "Compare with ==")
	// A bool can be assigned in a condition on purpose, and then the error is about something else.
	return []src.Fix{unambiguousIf(s.Code == 29 && s.Span.Start == assign.Start && s.Span.End == assign.End, fix)}
}

// underlined returns the expression that the error spans.
func (s *site) underlined() (syntax.Expr, bool) {
	for _, node := range s.around() {
		if x, isExpr := node.(syntax.Expr); isExpr && x.Range().Start == s.Span.Start && x.Range().End == s.Span.End {
			return x, true
		}
	}
	return nil, false
}

// wantedType returns the type to which the expression that the error spans could not be converted, or nil.
func (s *site) wantedType() (wanted *symbols.Type) {
	if s.file.bound != s.member {
		s.file.bound, s.file.functions = s.member, s.view.Functions(s.member)
	}
	for _, fn := range s.file.functions {
		model.WalkFunction(fn, func(_ *bind.Function, node syntax.Node) {
			x, isUnknown := node.(*bind.Unknown)
			if isUnknown && wanted == nil && x.Start == s.Span.Start && x.End == s.Span.End && !x.T.HasMissing {
				wanted = x.T
			}
		})
	}
	return wanted
}

func (s *site) missingCast() []src.Fix {
	x, isExpr := s.underlined()
	if !isExpr {
		return nil
	}
	wanted := s.wantedType()
	if wanted == nil {
		return nil
	}
	text := s.typeText(wanted)
	fix := newFix(insert(s.file.File, s.Span.Start, "("+text+")"), "Cast to %s", text)
	switch x := x.(type) {
	case *syntax.Assign:
		if x.Op != syntax.OpNone {
			return nil
		}
	case *syntax.Name, *syntax.MemberAccess, *syntax.Call, *syntax.Index, *syntax.Literal, *syntax.New, *syntax.Cast,
		*syntax.Paren, *syntax.ThisExpr:
		return []src.Fix{fix}
	}
	nodes := s.around()
	if paren, isParen := nodes[min(slices.Index(nodes, syntax.Node(x))+1, len(nodes)-1)].(*syntax.Paren); isParen {
		fix.Edits[0].Span = s.file.At(paren.Start)
	} else {
		fix.Edits[0].New += "("
		fix.Edits = append(fix.Edits, insert(s.file.File, s.Span.End, ")"))
	}
	return []src.Fix{fix}
}

// missingSuffix marks a number as a float or a decimal.
func (s *site) missingSuffix() []src.Fix {
	x, _ := s.underlined()
	if _, isLiteral := x.(*syntax.Literal); !isLiteral || strings.ContainsAny(s.Span.Text(), "dD") {
		return nil
	}
	wanted := s.wantedType()
	if wanted == nil {
		return nil
	}
	suffix := "f"
	if cmp.Or(wanted.NullableOf(), wanted).Primitive == symbols.Decimal {
		suffix = "m"
	}
	fix := newFix(insert(s.file.File, s.Span.End, suffix), "Write %s%s", s.Span.Text(), suffix)
	return []src.Fix{unambiguousIf(true, fix)}
}

// missingCall calls a method whose name stands where a value is needed.
func (s *site) missingCall() []src.Fix {
	return []src.Fix{newFix(insert(s.file.File, s.Span.End, "()"), "Call it with ()")}
}

// wronglyCalled mends a type that is called without new, and a property that is called as a method.
func (s *site) wronglyCalled() []src.Fix {
	call, isCall := innermost[*syntax.Call](s)
	if !isCall || !s.isIn(call.Fun) {
		return nil
	}
	if ref, problems := syntax.ParseType(s.file.Span(call.Fun).Text()); len(problems) == 0 {
		if t := s.scope.Resolve(ref); t.Kind != symbols.Missing && !t.IsAbstract() && t.Kind != symbols.Enum {
			_, isAlsoMember := s.part.Type.Inherited(ref.Name)
			isSure := !isAlsoMember && (t.Kind != symbols.Class || takes(t, len(call.Args)))
			return []src.Fix{unambiguousIf(isSure, newFix(insert(s.file.File, call.Start, "new "), "Add new"))}
		}
	}
	if len(call.Args) > 0 {
		return nil
	}
	return []src.Fix{newFix(replace(s.file.File, call.Fun.Range().End, call.End, ""), "Remove the ()")}
}

func (s *site) wrongType() []src.Fix { return slices.Concat(s.assignmentAsTest(), s.quotedNumber()) }

var quotedDigits = regexp.MustCompile(`^"(-?\d+(?:\.\d+)?)"$`)

func (s *site) quotedNumber() []src.Fix {
	match := quotedDigits.FindStringSubmatch(s.Span.Text())
	if match == nil {
		return nil
	}
	return []src.Fix{newFix(src.Edit{Span: s.Span, New: match[1]}, "Write %s without quotes", match[1])}
}

// repeatedCase removes a label that its own section has already.
func (s *site) repeatedCase() []src.Fix {
	n, isSwitch := innermost[*syntax.Switch](s)
	if !isSwitch {
		return nil
	}
	for _, section := range n.Sections {
		for i, label := range section.Labels {
			text := s.file.Span(label).Text()
			isSame := func(other syntax.CaseLabel) bool { return s.file.Span(other).Text() == text }
			if !s.isIn(label) || !slices.ContainsFunc(section.Labels[:i], isSame) {
				continue
			}
			edit := remove(s.file.File, label.Extent)
			if !startsLine(s.file.File, label.Start) {
				edit.Start = int32(len(strings.TrimRight(s.file.Text[:label.Start], " \t")))
			}
			return []src.Fix{newFix(edit, "Remove the repeated label")}
		}
	}
	return nil
}

// needsObject makes static a member of the class's own that its static code names.
func (s *site) needsObject() []src.Fix {
	if s.part == nil || s.Span != s.written() {
		return nil
	}
	named := s.part.Type.Named(s.Span.Text())
	if len(named) != 1 || named[0].Part != s.part || named[0].IsVirtual() || named[0].IsImplied() {
		return nil
	}
	return []src.Fix{newFix(addModifier(named[0], "static"), "Make %s static", named[0].Name)}
}
