package flow

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim"
)

// maxForced bounds the conditions that are forced to reach one node.
const maxForced = 40

// keyPrefix starts the input keys of a member's conditions. They are numbered within the member, so that edits
// elsewhere keep them.
func keyPrefix(m *symbols.Member) string {
	declared := m
	if m.Parent != nil {
		declared = m.Parent
	}
	overload := ""
	if i := slices.Index(m.Owner.Named(declared.Name), declared); i > 0 {
		overload = "~" + strconv.Itoa(i+1)
	}
	return memberPrefix(m) + overload + "#"
}

// memberPrefix starts the keys of a member and of its overloads.
func memberPrefix(m *symbols.Member) string {
	return sim.ForcedPrefix + m.Owner.FullName() + "." + m.Name
}

// forcing holds the conditions that a request forces and the callbacks that it runs.
type forcing struct {
	bodies    *bodyCache
	given     map[string]string
	members   map[*symbols.Member]forced
	callbacks map[string]bool // the keys of those to run
	listed    map[string]sim.Input
	err       error
}

// forced is the part of a forcing that applies in one member.
type forced struct {
	branches map[syntax.Extent]int
	calls    map[int32][]*step // whose callbacks may be run
}

func newForcing(bodies *bodyCache, set map[string]string) *forcing {
	s := &forcing{
		bodies: bodies, given: map[string]string{}, members: map[*symbols.Member]forced{},
		callbacks: map[string]bool{}, listed: map[string]sim.Input{},
	}
	for key, value := range set {
		if strings.HasPrefix(key, sim.ForcedPrefix) {
			s.given[key] = strings.TrimSpace(value)
		}
	}
	return s
}

// in returns what is forced in a member.
func (s *forcing) in(m *symbols.Member) forced {
	found, isKnown := s.members[m]
	if isKnown || len(s.given) == 0 || isLibrary(m) {
		return found
	}
	prefix := memberPrefix(m)
	for key, value := range s.given {
		if !strings.HasPrefix(key, prefix) {
			continue
		}
		lowered := s.bodies.routine(m)
		plain := cmp.Or(lowered.plainKeys[key], key)
		if target := lowered.keyed[plain]; target != nil {
			s.apply(&found, target, key, plain, value)
		}
	}
	s.members[m] = found
	return found
}

func (s *forcing) apply(to *forced, target *step, key, plain, value string) {
	arms := target.arms
	input := sim.Input{Key: key, Type: "condition", Value: value, Kind: sim.EnumInput, IsSet: true}
	if arms == nil {
		input.Type, arms = "callback", eitherWay(nil, nil)
	}
	for _, each := range arms {
		input.Options = append(input.Options, each.values...)
	}
	s.listed[key] = input
	chosen := slices.IndexFunc(arms, func(each arm) bool {
		return slices.ContainsFunc(each.values, func(option string) bool {
			isMember := strings.HasSuffix(option, "."+value)
			return strings.EqualFold(option, value) || option == sim.Quote(value) || isMember
		})
	})
	switch {
	case chosen < 0:
		s.err = errs.BadInputf("%s=%s: choose one of %s", key, value, strings.Join(input.Options, ", "))
	case target.arms != nil:
		put(&to.branches, target.span, arms[chosen].outcome)
	case arms[chosen].outcome == 1:
		s.callbacks[plain] = true
		put(&to.calls, target.pos, append(to.calls[target.pos], target))
	}
}

// report lists what was forced among a result's inputs, and notes the keys that had no effect.
func (s *forcing) report(result *Result) {
	for _, key := range slices.Sorted(maps.Keys(s.given)) {
		if input, isListed := s.listed[key]; isListed {
			result.Inputs = append(result.Inputs, input)
		} else {
			result.Notes = append(result.Notes, sim.Note{
				Location: result.Root.Location,
				Message:  "the input " + key + " was set, but the run met no such condition",
			})
		}
	}
}

// reach traces again and again, each time forcing the one condition that turned the run away from a node.
// It gives the last trace, whether or not that got there.
func (t *Tracer) reach(ctx context.Context, rev sim.Revision, request Request) (*Result, error) {
	set := map[string]string{}
	maps.Copy(set, request.Set)
	request.Set = set
	for round := 0; ; round++ {
		result, err := t.once(ctx, rev, request)
		if err != nil {
			return nil, err
		}
		key, value := obstacle(result.Root, request.Reach)
		if key == "" || set[key] == value || round == maxForced {
			return result, nil
		}
		set[key] = value
	}
}

// obstacle returns the input that brings the run closer to an id under a node, or "" if none is needed or known.
func obstacle(node *Node, id string) (key, value string) {
	if node.Kind == Callback && !node.Taken {
		return node.InputKey, "true"
	}
	steps := node.Children
	for _, branch := range node.Branches {
		if isWithin(id, branch.ID) && !branch.Taken {
			return node.InputKey, branch.Value
		} else if isWithin(id, branch.ID) {
			steps = branch.Children
		}
	}
	for i, child := range steps {
		switch {
		case !isWithin(id, child.ID):
		case child.Taken || child.Kind == Callback:
			return obstacle(child, id)
		default:
			return exit(steps[:i])
		}
	}
	return "", ""
}

// exit finds the condition by which the run left some steps early, and returns a branch that stays.
func exit(steps []*Node) (key, value string) {
	for _, node := range slices.Backward(steps) {
		stays := slices.IndexFunc(node.Branches, func(branch *Branch) bool { return branch.Ends == "" })
		for _, branch := range node.Branches {
			if !branch.Taken {
				continue
			}
			if branch.Ends != "" && stays >= 0 && node.InputKey != "" {
				return node.InputKey, node.Branches[stays].Value
			}
			key, value = exit(branch.Children)
			if key != "" {
				return key, value
			}
		}
	}
	return "", ""
}
