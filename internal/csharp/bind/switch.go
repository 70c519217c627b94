package bind

import (
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

type switchScope struct {
	stmt *Switch
	t    *Type
}

// target returns the label of goto case, or of goto default when value is nil.
func (s *switchScope) target(b *binder, value syntax.Expr) *Label {
	var wanted *Const
	if value != nil {
		wanted, _ = b.cast(value, b.expr(value), s.t).(*Const)
		if wanted == nil {
			return nil
		}
	}
	for _, section := range s.stmt.Sections {
		if wanted == nil && section.IsDefault {
			return section.Label
		}
		for _, each := range section.Cases {
			if wanted != nil && each.Value != nil && each.Value.N == wanted.N && each.Value.Text == wanted.Text {
				return section.Label
			}
		}
	}
	return nil
}

func isSwitchable(t *Type) bool {
	p := t.Underlying().Primitive
	return p == symbols.Bool || p == symbols.String || p.IsIntegral()
}

// governing applies the user's conversion by which a switch takes a value such as a Serial.
func (b *binder) governing(x Expr) Expr {
	if isSwitchable(x.Type()) {
		return x
	}
	var only *Type
	for _, operator := range operators(nil, x.Type(), "op_Implicit") {
		if operand(operator) == x.Type() && isSwitchable(operator.Result()) {
			if only != nil {
				return x
			}
			only = operator.Result()
		}
	}
	if only == nil {
		return x
	}
	return b.convert(x, only)
}

func (b *binder) switchStmt(n *syntax.Switch) {
	x := b.governing(b.value(n.X))
	inner := b.enter(n)
	tested := inner.use(x, inner.newVariable(x, "", x.Type()))
	made := &Switch{Extent: n.Extent, X: store(tested, x)}
	inner.inSwitch = &switchScope{stmt: made, t: x.Type()}
	// Pattern variables belong to their section; locals and labels, to the whole switch.
	patternVars := make([][]*Variable, len(n.Sections))
	for i, section := range n.Sections {
		mark := len(inner.block.Vars)
		made.Sections = append(made.Sections, inner.section(section, tested))
		patternVars[i] = inner.block.Vars[mark:len(inner.block.Vars):len(inner.block.Vars)]
		setHidden(patternVars[i], true)
		inner.predeclare(section.Body)
	}
	if b.isChecking {
		b.checkCases(n, made)
		b.checkCaseOrder(n)
	}
	for i, section := range n.Sections {
		setHidden(patternVars[i], false)
		inner.sequential(section.Body)
		setHidden(patternVars[i], true)
		made.Sections[i].Body = &Block{Extent: section.Extent, Stmts: inner.block.Stmts}
		inner.block.Stmts = nil
	}
	inner.emit(made)
	b.emit(inner.block)
}

func (b *binder) section(n syntax.SwitchSection, tested Expr) *Section {
	made := &Section{Label: &Label{}}
	for _, label := range n.Labels {
		made.LastLabel = label.Extent
		if label.Pattern == nil {
			made.IsDefault = true
			continue
		}
		each := Case{Extent: label.Extent}
		plain, isConstant := label.Pattern.(*syntax.ConstantPattern)
		if isConstant && label.When == nil && isSwitchable(tested.Type()) {
			mark := b.mark()
			each.Value, _ = b.convert(b.exprAs(plain.Value, asHolder), tested.Type()).(*Const)
			if each.Value == nil { // it is bound again as a pattern
				b.retract(mark)
			}
		}
		if each.Value == nil {
			each.Test = b.guardedPattern(tested, label.Pattern, label.When)
		}
		made.Cases = append(made.Cases, each)
	}
	return made
}

// setHidden ends or resumes the scope of some variables. They keep their storage.
func setHidden(vars []*Variable, isHidden bool) {
	for _, v := range vars {
		v.isHidden = isHidden
	}
}
