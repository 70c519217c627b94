package play

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// MaxCompletions bounds the lines that Complete returns.
const MaxCompletions = 50

var (
	lastWordText = regexp.MustCompile(`[\pL\pN_#]*$`)
	receiverText = regexp.MustCompile(`(` + identifier + `(?:\.` + identifier + `)*)\.$`)
)

// Complete returns the lines that a line may become by finishing its last word, after some actions.
func (s *Stage) Complete(ctx context.Context, actions []Action, line string) ([]string, error) {
	_ = s.reach(ctx, actions) // the names are those of the steps that can be played
	word := lastWordText.FindString(line)
	before := strings.TrimSuffix(line, word)
	var candidates []string
	s.probe(ctx, func() { candidates = s.candidates(before) })
	slices.Sort(candidates)
	lines := []string{}
	for _, each := range slices.Compact(candidates) {
		if strings.HasPrefix(strings.ToLower(each), strings.ToLower(word)) && len(lines) < MaxCompletions {
			lines = append(lines, before+each)
		}
	}
	return lines, ctx.Err()
}

// candidates lists the words that can follow the start of a line.
func (s *Stage) candidates(before string) []string {
	typed := strings.Fields(before)
	if len(typed) == 0 {
		return mapped(verbs, func(v verb) string { return v.name })
	}
	if match := receiverText.FindStringSubmatch(before); match != nil {
		return memberNames(s.typeOfPath(strings.Split(match[1], ".")))
	}
	c := s.me().client
	objects := append(s.allNames(), numbered(mapped(s.inSight(), className))...)
	switch verb, last := typed[0], typed[len(typed)-1]; {
	case verb == "give" || verb == "expect" && last == itemCount:
		return s.classNames(dialect.IsItem)
	case verb == "place":
		return s.classNames(dialect.IsEntity)
	case verb == "expect" && last == GumpEvent:
		return s.classNames(dialect.IsGump)
	case last == "expect" || verb == "expect" && last == "no":
		return slices.Concat(s.allNames(), expectable, []string{"no", itemCount})
	case last == "new":
		return s.classNames(func(*symbols.Type) bool { return true })
	case last == "walk":
		return mapped(headings, func(names []string) string { return names[0] })
	case last == "skill":
		return s.enumNames(dialect.SkillName)
	case last == "as":
		return s.playerNames()
	case verb == "reply" && last == "to":
		return GumpRefs(c.Gumps)
	case verb == "reply":
		return []string{"to", "only", "switch", "text"}
	case (last == "buy" || last == "sell") && c.Shop != nil:
		return s.offerRefs(c.Shop.Offers)
	case last == "target" || last == "on":
		return append(objects, ground, none)
	case slices.Contains([]string{"do", "show", "expect"}, verb):
		return s.allNames()
	case slices.Contains([]string{"say", "answer", "wait", "player", "cast", "choose"}, verb):
		return nil
	}
	return objects
}

func (s *Stage) classNames(isWanted func(*symbols.Type) bool) (names []string) {
	for _, class := range s.thread.Universe.Types() {
		if class.Origin != symbols.Library && !class.Modifiers.Has(syntax.Abstract) && isWanted(class) {
			names = append(names, class.Name)
		}
	}
	return names
}

// typeOfPath returns the type of a name or class followed by members, or nil.
func (s *Stage) typeOfPath(path []string) *symbols.Type {
	class := s.classNamed(path[0])
	if v, isNamed := s.named(path[0]); isNamed && eval.IsObject(v) {
		class = typeOf(v.O)
	}
	for _, name := range path[1:] {
		if class == nil {
			return nil
		}
		member, isFound := class.Inherited(name)
		if !isFound {
			return nil
		}
		class = member.Result()
	}
	return class
}

func typeOf(o *interp.Object) *symbols.Type {
	if o.Type == nil {
		return nil
	}
	return o.Type.Symbol
}
