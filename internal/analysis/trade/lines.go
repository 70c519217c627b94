package trade

import (
	"cmp"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// typeLines has the first line on which a class, or one nested in it, hands on each type.
type typeLines map[handedOn]src.Location

// handedOn is a type as the first that a call takes. A vendor's wares go to a constructor, and its wants to a method.
type handedOn struct {
	class         string
	isConstructed bool
}

// locate finds the line of some classes that hands on a type. Failing that, it gives the first class's own line.
func (p *proof) locate(goods *symbols.Type, isConstructed bool, classes ...*symbols.Type) (fallback src.Location) {
	if p.lines == nil {
		p.lines = map[string]typeLines{}
	}
	for _, class := range classes {
		if class == nil || goods == nil {
			continue
		}
		name := class.FullName()
		if p.lines[name] == nil {
			p.lines[name] = typeLines{}
			p.lines[name].read(p.View, class)
		}
		if found, isFound := p.lines[name][handedOn{goods.FullName(), isConstructed}]; isFound {
			return found
		}
		fallback = cmp.Or(fallback, class.Parts[0].NameSpan().Location())
	}
	return fallback
}

func (lines typeLines) read(view *model.View, class *symbols.Type) {
	for _, part := range class.Parts {
		view.Walk(part, func(_ *bind.Function, node syntax.Node) {
			_, isNew := node.(*bind.New)
			_, args := bind.Callee(node)
			for _, arg := range args {
				if named, isType := bind.Unconverted(arg).(*bind.TypeOf); isType {
					key := handedOn{named.Of.FullName(), isNew}
					lines[key] = cmp.Or(lines[key], part.Span(named).Location())
					return
				}
			}
		})
	}
	for _, nested := range class.Nested() {
		lines.read(view, nested)
	}
}
