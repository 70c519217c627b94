package play

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

var comparisons = []string{"==", "!=", "<", "<=", ">", ">="}

func (s *Stage) expect(a Action) error {
	switch a.Event {
	case "":
		return s.expectTrue(a.Code)
	case itemCount:
		return s.expectAmount(a.Text, *a.Number)
	case GumpEvent:
		if err := s.checkClass(a.Text, "gump", dialect.IsGump); err != nil {
			return err
		}
	}
	heard := s.me().heard
	at := slices.IndexFunc(heard, a.matches)
	if at < 0 && a.Text != "" && a.Number == nil {
		s.noteUnreadable(a, heard)
	}
	switch {
	case a.IsNone && at >= 0:
		s.step.Failure = summary(heard[at : at+1])
	case !a.IsNone && at < 0:
		s.step.Failure = summary(heard)
	}
	return nil
}

// texts lists what an event says, as the lines of a tooltip.
func (e Event) texts() []Line {
	if e.Type == MessageEvent {
		return []Line{{Cliloc: e.Cliloc, Args: e.Args + e.Affix, Text: e.Text}}
	}
	lines := mapped(e.Entries, func(entry Entry) Line { return Line{Cliloc: entry.Cliloc, Text: entry.Text} })
	return append(lines, e.Lines...)
}

// matches reports whether an event is what an expect names. A text need only be part of it, in any case.
func (a Action) matches(event Event) bool {
	switch {
	case event.Type != a.Event:
		return false
	case a.Text == "" && a.Number == nil:
		return true
	case a.Event == SoundEvent:
		return uint16(*event.ID) == uint16(*a.Number)
	case a.Event == GumpEvent:
		class, _, _ := strings.Cut(event.Class, "<")
		return isClassNamed(class, a.Text)
	}
	return slices.ContainsFunc(event.texts(), func(line Line) bool {
		if a.Number != nil {
			return line.Cliloc == *a.Number || line.Text == a.Text
		}
		text := line.Text
		if text == "" {
			text = line.Args
		}
		return strings.Contains(strings.ToLower(text), strings.ToLower(a.Text))
	})
}

func isClassNamed(fullName, name string) bool {
	return fullName == name || strings.HasSuffix(fullName, "."+name)
}

// noteUnreadable marks the result inexact if a text may be in a cliloc that could not be read.
func (s *Stage) noteUnreadable(a Action, heard []Event) {
	for _, event := range heard {
		for _, line := range event.texts() {
			if event.Type == a.Event && line.Cliloc != 0 && line.Text == "" {
				const message = "the text of cliloc %d is not known, so it was not searched for %q: " +
					"choose a client, or expect the number"
				s.thread.MarkInexact(fmt.Sprintf(message, line.Cliloc, shortened(a.Text)))
				return
			}
		}
	}
}

// checkClass refuses a class that the shard lacks, for which an "expect no" would always hold.
func (s *Stage) checkClass(name, kind string, isOfKind func(*symbols.Type) bool) error {
	classes := s.thread.Universe.Types()
	short := dialect.ShortName(name)
	isNamed := func(class *symbols.Type) bool {
		return class.Name == short && isClassNamed(class.FullName(), name) && isOfKind(class)
	}
	if name == "" || slices.ContainsFunc(classes, isNamed) {
		return nil
	}
	var names []string
	for _, class := range classes {
		if class.Origin != symbols.Library && isOfKind(class) {
			names = append(names, class.Name)
		}
	}
	return fmt.Errorf("there is no %s class %s%s", kind, shortened(name), suggestion(short, names))
}

func (s *Stage) expectAmount(class string, wanted int) error {
	if err := s.checkClass(class, "item", dialect.IsItem); err != nil {
		return err
	}
	amount := 0
	for _, item := range s.carried() {
		if isClassNamed(item.Type.Symbol.FullName(), class) {
			amount += s.number(item, "Amount")
		}
	}
	if amount != wanted {
		s.step.Failure = fmt.Sprintf("the player has %d", amount)
	}
	return nil
}

func (s *Stage) expectTrue(code string) error {
	v, err := s.evaluate(code)
	switch {
	case err != nil:
		return err
	case v.IsUnknown():
		s.thread.MarkInexact("the value of an expect is not known")
		s.step.Failure = "its value is not known"
	case v.IsNull() || v.O.Type == nil || v.O.Type.Primitive != symbols.Bool:
		return fmt.Errorf("%s is neither true nor false; compare it with something, or show it", shortened(code))
	case !interp.Unbox(v.O.Type, v).Bool():
		parsed, _ := syntax.ParseExpr(code)
		s.step.Failure = "it was false"
		if operands := s.describeOperands(code, parsed); operands != nil {
			s.step.Failure = strings.Join(operands, ", and ")
		}
	}
	return nil
}

// describeOperands gives the values that a condition compares, by evaluating each once more.
func (s *Stage) describeOperands(code string, condition syntax.Expr) (described []string) {
	binary, isBinary := condition.(*syntax.Binary)
	if !isBinary {
		return nil
	}
	for _, operand := range []syntax.Expr{binary.X, binary.Y} {
		if !slices.Contains(comparisons, binary.Op.String()) {
			described = append(described, s.describeOperands(code, operand)...)
			continue
		}
		text := code[operand.Range().Start:operand.Range().End]
		s.thread.Try(func() { // the condition may have guarded it
			v, err := s.evaluate(text)
			if shown := s.literalOf(v); err == nil && !strings.HasSuffix("."+text, "."+shown) {
				described = append(described, text+" was "+shortened(shown))
			}
		})
	}
	return described
}

// literalOf writes an object as C# would, or else as its ToString does.
func (s *Stage) literalOf(v value) string {
	if v.IsNull() {
		return "null"
	}
	if eval.IsObject(v) && v.O.Type != nil {
		of := v.O.Type
		if literal, hasOne := eval.FormatLiteral(of, interp.Unbox(of, v)); hasOne && literal != "default" {
			return literal
		}
	}
	return s.textOf(v)
}
