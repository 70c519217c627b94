package check

import (
	"artificers-scrollwork/internal/analysis/check/saves"
	"artificers-scrollwork/internal/csharp/symbols"
)

// savesResult is the serialization rule's outcome for one file. Its maps are keyed by saves.Fault.UnlessCovered:
// an entry is void if a comparison in any file covers that method. The entries under "" always hold.
type savesResult struct {
	findings map[string][]Finding
	skips    map[string][]Skip
	covered  []string
}

func (p *pass) checkSaves(t *symbols.Type, result *fileResult) {
	checked := saves.Check(p.View, t)
	r := &result.saves
	if r.findings == nil && len(checked.Faults)+len(checked.Skipped) > 0 {
		r.findings, r.skips = map[string][]Finding{}, map[string][]Skip{}
	}
	r.covered = append(r.covered, checked.Covered...)
	for _, fault := range checked.Faults {
		finding := NewFinding(Serialization, fault.Span.Location(), fault.Subject, fault.Message)
		finding.Detail = fault.Detail
		finding.firstMismatch = firstMismatch{fault.FirstMismatch.Span.Location(), fault.FirstMismatch.Subject}
		for _, place := range append(fault.Related, fault.Span) {
			p.UseFile(place.File.Path)
		}
		for _, place := range fault.Related {
			finding.Related = append(finding.Related, place.Location())
		}
		r.findings[fault.UnlessCovered] = append(r.findings[fault.UnlessCovered], finding)
	}
	for _, skipped := range checked.Skipped {
		p.UseFile(skipped.Span.File.Path)
		skip := skipAt(Serialization, skipped.Span.Location(), skipped.Subject, skipped.Message)
		r.skips[skipped.UnlessCovered] = append(r.skips[skipped.UnlessCovered], skip)
	}
}

// addSaves reports the outcomes of all files, except those for methods that were compared through a caller.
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
