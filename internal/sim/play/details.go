package play

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// Details describes an object as it is after those of some actions that can be played. It is no step.
func (s *Stage) Details(ctx context.Context, actions []Action, ref string) (*Details, error) {
	_ = s.reach(ctx, actions) // the scene, too, is that before a step which cannot be played
	details := &Details{Tooltip: []Line{}, Properties: []Property{}}
	var err error
	details.Notes, details.Exact = s.probe(ctx, func() {
		var object *interp.Object
		object, err = s.resolve(ref)
		if err != nil {
			err = errs.WithKind(err, errs.ErrNotFound)
			return
		}
		details.Object = s.objectOf(object, s.allRefs())
		thrown := s.thread.Try(func() {
			tooltip, _ := s.me().client.Tooltip(interp.Ref(object))
			details.Tooltip = s.tooltipLines(tooltip)
		})
		details.Properties = s.properties(object)
		if thrown != nil {
			s.thread.Rethrow(thrown)
		}
	})
	return details, cmp.Or(ctx.Err(), err)
}

// Properties reads an object's [props on a heap that is no stage's. Call it inside Thread.Do.
func Properties(config Config, o *interp.Object) []Property { return newStage(config).properties(o) }

func (s *Stage) properties(o *interp.Object) []Property {
	properties := []Property{}
	isListed := map[string]bool{}
	for class := o.Type.Symbol; class != nil; class = class.Base() {
		for _, m := range class.Def.Members() {
			if !isListed[m.Name] && m.Modifiers.Has(syntax.Public) && dialect.IsCommandProperty(m) {
				isListed[m.Name] = true
				properties = append(properties, s.property(o, symbols.Ref{Member: m, In: class}))
			}
		}
	}
	slices.SortFunc(properties, func(a, b Property) int { return strings.Compare(a.Name, b.Name) })
	return properties
}

func (s *Stage) property(o *interp.Object, ref symbols.Ref) Property {
	t := s.thread
	of := t.Type(ref.Result())
	property := Property{Name: ref.Name, Type: of.Symbol.String(), Kind: kindOf(of), CanWrite: canWrite(ref.Member)}
	enum := of.Symbol.FullName()
	if s.classNamed(of.Symbol.Name) == of.Symbol {
		enum = of.Symbol.Name
	}
	if of.Symbol.Kind == symbols.Enum {
		for name := range eval.EnumMembers(of) {
			property.Options = append(property.Options, enum+"."+name)
		}
	}
	thrown := t.Try(func() {
		v := eval.GetMember(t, o, ref)
		property.Text = s.textOf(t.Box(of, v))
		literal, hasOne := eval.FormatLiteral(of, v)
		switch {
		case !hasOne || literal == "default":
		case of.Symbol.Kind != symbols.Enum:
			property.Code = literal
		case nameText.MatchString(literal):
			property.Code = enum + "." + literal
		default:
			property.Code = "(" + enum + ")(" + literal + ")"
		}
	})
	if thrown != nil {
		property.Text = eval.Describe(t, thrown).Summary()
	}
	return property
}

func canWrite(property *symbols.Member) bool {
	for ; property != nil; property = property.Overridden() {
		if setter := property.Setter; setter != nil {
			declared := setter.Modifiers
			return !declared.Has(syntax.Private) && !declared.Has(syntax.Protected) && !declared.Has(syntax.Internal)
		}
	}
	return false
}

func kindOf(of *interp.Type) string {
	switch p := of.Primitive; {
	case of.Symbol.Kind == symbols.Enum:
		return "enum"
	case p == symbols.Bool:
		return "bool"
	case p == symbols.String:
		return "text"
	case p.IsIntegral() || p.IsFloating():
		return "number"
	}
	return "other"
}
