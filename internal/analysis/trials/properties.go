package trials

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// change is a property that has been given another value, as [props would.
type change struct {
	property *symbols.Member
	code     string // of the value
	text     string // as it reads afterwards
}

// changeProperties sets each property that the class answers for, one at a time, and saves the object.
func (t *trial) changeProperties(from place) {
	for _, property := range t.ownProperties() {
		if _, err := t.Play(from.steps); err != nil {
			return
		}
		before := t.Property("it", property)
		if before == nil {
			continue
		}
		code := otherValue(property.Type(), before)
		if code == "" {
			continue
		}
		// [props catches what a setter throws, so that is no crash.
		at := place{steps: append(slices.Clip(from.steps), "set it."+property.Name+" = "+code)}
		last, err := t.Play(at.steps)
		if err != nil || last.Doubt != nil || last.Exception != nil || last.IsStopped {
			continue
		}
		if after := t.Property("it", property); after != nil && after.Text != before.Text {
			t.save(at, &change{property: property, code: code, text: after.Text})
		}
	}
}

// ownProperties lists those that the class declares, and those of the bases that have it as their heir.
// Only a property that stands for a field is listed: one that is computed may rightly follow others.
func (t *trial) ownProperties() (properties []*symbols.Member) {
	for class := t.symbol; class != nil && class.Origin == symbols.Scripts; class = class.Base() {
		if len(class.Args) > 0 {
			continue
		}
		declared := slices.DeleteFunc(slices.Clone(class.Members()), func(m *symbols.Member) bool {
			return !dialect.IsCommandProperty(m) || dialect.IsReadOnlyInProps(m) ||
				!m.Modifiers.Has(syntax.Public) || m.Overridden() != nil
		})
		if len(declared) == 0 || class != t.symbol && t.heirOf(class) != t.class.Name {
			continue
		}
		for _, m := range declared {
			if visible, _ := t.symbol.Inherited(m.Name); visible.Member == m && t.FieldOf(m) != nil {
				properties = append(properties, m)
			}
		}
	}
	return properties
}

// heirOf returns the one class that tries the properties of a base: itself, or else its first subclass that [add makes
// without arguments.
func (t *trial) heirOf(base *symbols.Type) string {
	name := base.FullName()
	heir, isKnown := t.tester.heirs[name]
	if isKnown {
		return heir
	}
	candidates := slices.DeleteFunc(slices.Clone(t.View().Types()), func(class *symbols.Type) bool {
		return class == base || class.Kind != symbols.Class || !class.DerivesFrom(base)
	})
	for _, class := range append([]*symbols.Type{base}, candidates...) {
		needsNothing := func(ctor *symbols.Member) bool {
			arguments, _ := argumentsFor(ctor)
			return isForAdd(ctor) && len(arguments) == 0
		}
		if !class.IsAbstract() && !class.IsOpen && slices.ContainsFunc(class.Constructors(), needsNothing) {
			heir = class.FullName()
			break
		}
	}
	t.tester.heirs[name] = heir
	return heir
}

// otherValue returns C# for a value that differs from a property's, or "" for a type that is not tried.
func otherValue(of *symbols.Type, now *sim.PlayProperty) string {
	switch now.Kind {
	case "bool":
		return strconv.FormatBool(now.Code != "true")
	case "text":
		return sim.Quote(now.Text + "x")
	case "number":
		if n, err := strconv.ParseFloat(now.Text, 64); err == nil && math.Abs(n) < math.MaxInt32 {
			return strconv.Itoa(int(n) + 1)
		}
	case "enum":
		if len(now.Options) > 1 {
			return now.Options[(slices.Index(now.Options, now.Code)+1)%len(now.Options)]
		}
	default:
		if name := of.FullName(); name == dialect.Mobile || name == dialect.PlayerMobile {
			return "me"
		}
	}
	return ""
}

// isLeftToCode reports whether a property's value is the code's business, and so may rightly change in a restart.
// That is so if loading assigns it, as a pet's stable follows from its owner's list; or if some method clears it again,
// as one does the state of a spell or a fight.
func (t *trial) isLeftToCode(property *symbols.Member) bool {
	view, field := t.View(), t.FieldOf(property)
	names := regexp.QuoteMeta(property.Name) + "|" + regexp.QuoteMeta(field.Name)
	assigns := regexp.MustCompile(`(?:` + names + `)\s*[-+|&]?=[^=]`)
	clears := regexp.MustCompile(`(?:` + names + `)\s*=\s*(?:false|null)\b`)
	takesReader := func(param symbols.Param) bool { return dialect.Is(param.Type, dialect.GenericReader) }
	for m := range view.MembersMentioning(property.Name, field.Name) {
		wanted := clears
		switch {
		case m.Kind == symbols.Field:
			continue
		case slices.ContainsFunc(m.Params(), takesReader):
			wanted = assigns
		case m.Kind == symbols.Constructor:
			continue
		}
		text := m.Part.Span(m.Decl())
		found := wanted.FindAllStringIndex(text.Text(), -1)
		isFound := func(to model.Reference) bool {
			startsThere := func(at []int) bool { return int(text.Start)+at[0] == int(to.Span.Start) }
			isSame := to.Symbol.Member == property || to.Symbol.Member == field
			return isSame && slices.ContainsFunc(found, startsThere)
		}
		if found != nil && slices.ContainsFunc(view.ReferencesIn(m), isFound) {
			t.outcome.Keys = append(t.outcome.Keys, view.Record(func() { view.Use(m) })...)
			return true
		}
	}
	return false
}

// compare reports a property that did not come back as it was set.
func (t *trial) compare(saved save, loaded *sim.PlayProperty) {
	changed := saved.change
	if changed == nil || loaded == nil || loaded.Text == changed.text || t.isLeftToCode(changed.property) {
		return
	}
	m, is := changed.property, loaded.Code
	if is == "" {
		is = strconv.Quote(loaded.Text)
	}
	if loaded.Kind == "other" && loaded.Text == "" {
		is = "null"
	}
	finding := check.NewFinding(check.LostProperty, m.NameSpan().Location(), m.FullName(), fmt.Sprintf(
		"%s.%s can be set with [props, but a restart loses it: set to %s, it comes back as %s. "+
			"Write it in Serialize, and read it in Deserialize.", m.Owner.Name, m.Name, changed.code, is))
	finding.Steps = slices.Concat(saved.steps, restarting, []string{"expect it." + m.Name + " == " + changed.code})
	t.outcome.add(t.class, finding)
}
