package trials

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/dialect"
)

// maxNamed is how many of the other classes that meet a fault are named.
const maxNamed = 3

// Collect makes one finding of each fault, however many classes met it. One that lies outside the scope is placed at
// the class within it that met it.
func Collect(outcomes []Outcome, scope check.Scope) *check.Result {
	type identity struct {
		at            src.Location
		rule, subject string
	}
	result := &check.Result{}
	position := map[identity]int{}
	others := map[int][]string{}
	wantClient := map[string]int{} // by rule
	for _, outcome := range outcomes {
		for _, skip := range outcome.Skips {
			if skip.File != "" && wantsClient(skip.Reason) {
				wantClient[skip.Rule]++
			} else {
				result.Skipped = append(result.Skipped, skip)
			}
		}
		for _, fault := range outcome.Faults {
			id := identity{fault.Location, fault.Rule, fault.Subject}
			if i, isKnown := position[id]; isKnown {
				others[i] = append(others[i], dialect.ShortName(fault.Class))
				continue
			}
			position[id] = len(result.Findings)
			result.Findings = append(result.Findings, fault.within(scope))
		}
	}
	for i, classes := range others {
		result.Findings[i].Message += alsoIn(slices.Compact(classes))
	}
	for _, rule := range check.PlayRules {
		if n := wantClient[rule]; n > 0 {
			reason := check.Plural(n, "trial") + " stopped early, for want of a client's tile data or multis"
			result.Skipped = append(result.Skipped, check.Skip{Rule: rule, Reason: reason, Lenient: true})
		}
	}
	return result
}

func wantsClient(reason string) bool {
	return strings.Contains(reason, "without a client's") || strings.Contains(reason, "there is no client")
}

func (f Fault) within(scope check.Scope) check.Finding {
	if !scope.Has(f.Rule, f.File) && f.Class != "" {
		f.Related, f.Location = append([]src.Location{f.Location}, f.Related...), f.ClassAt
	}
	return f.Finding
}

func alsoIn(classes []string) string {
	text := " The same goes for " + classes[0]
	for _, class := range classes[1:min(len(classes), maxNamed)] {
		text += ", " + class
	}
	if len(classes) > maxNamed {
		text += fmt.Sprintf(" and %d more", len(classes)-maxNamed)
	}
	return text + "."
}

// NotTried returns the result of trials that cannot begin.
func NotTried(reason string) *check.Result {
	result := &check.Result{}
	for _, rule := range check.TrialRules {
		result.Skipped = append(result.Skipped, check.Skip{Rule: rule, Reason: reason})
	}
	return result
}
