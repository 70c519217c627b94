package check

import (
	"artificers-scrollwork/internal/analysis/check/saves"
	"artificers-scrollwork/internal/csharp/symbols"
)

// savesResult is what the serialization rule made of one file. Some of it holds only if no comparison
// in another file has covered the method, so findings and skips are kept under that method's name, or under "".
type savesResult struct {
	findings map[string][]Finding
	skips    map[string][]Skip
	covered  []string
}

func (p *pass) checkSaves(t *symbols.Type, result *fileResult) {
	verdict := saves.Check(p.View, t)
	r := &result.saves
	if r.findings == nil && len(verdict.Faults)+len(verdict.Unjudged) > 0 {
		r.findings, r.skips = map[string][]Finding{}, map[string][]Skip{}
	}
	r.covered = append(r.covered, verdict.Covered...)
	for _, fault := range verdict.Faults {
		finding := newFinding(Serialization, fault.Span.Location(), fault.Subject, fault.Message)
		finding.Detail = fault.Detail
		finding.firstMiss = firstMiss{fault.FirstMiss.Span.Location(), fault.FirstMiss.Subject}
		for _, place := range append(fault.Related, fault.Span) {
			p.UseFile(place.File.Path)
		}
		for _, place := range fault.Related {
			finding.Related = append(finding.Related, place.Location())
		}
		r.findings[fault.Unless] = append(r.findings[fault.Unless], finding)
	}
	for _, left := range verdict.Unjudged {
		p.UseFile(left.Span.File.Path)
		r.skips[left.Unless] = append(r.skips[left.Unless], skipAt(Serialization, left.Span.Location(), left.Subject, left.Message))
	}
}

// addSaves reports what the files gave, less what a caller's comparison has settled.
func (p *pass) addSaves(results []savesResult) {
	isCovered := map[string]bool{}
	for _, r := range results {
		for _, method := range r.covered {
			isCovered[method] = true
		}
	}
	for _, r := range results {
		for method, findings := range r.findings {
			if !isCovered[method] {
				p.add(findings...)
			}
		}
		for method, skips := range r.skips {
			if !isCovered[method] {
				p.addSkips(skips...)
			}
		}
	}
}
