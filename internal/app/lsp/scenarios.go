package lsp

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/sim"
)

// maxStepErrors bounds the findings in a file that is no scenario at all.
const maxStepErrors = 100

func stepFinding(file *src.File, line int, level check.Level, message string) check.Finding {
	at := src.Location{File: file.Path, Line: line}
	return check.Finding{Rule: "play", Level: level, Location: at, Message: message}
}

// stepErrors lists the lines of a scenario that are no steps.
func stepErrors(file *src.File) (findings []check.Finding) {
	for i, line := range sim.ScenarioLines(file.Text) {
		if err := sim.StepError(line); err != nil && len(findings) < maxStepErrors {
			findings = append(findings, stepFinding(file, i+1, check.Error, err.Error()))
		}
	}
	return findings
}

// playScenarios plays the open scenarios, and reports the first step of each that fails.
func playScenarios(ctx context.Context, now state) (map[string]report, error) {
	reports := map[string]report{}
	for path, doc := range now.docs {
		if !doc.isScenario() || strings.TrimSpace(doc.file.Text) == "" {
			continue
		}
		steps := sim.ScenarioLines(doc.file.Text)
		result, err := now.session.Play.Run(ctx, sim.PlayRequest{Steps: steps})
		if err != nil {
			return nil, err
		}
		line, message := result.FirstFailure()
		if line == 0 || line > len(steps) || sim.StepError(steps[line-1]) != nil {
			continue
		}
		finding := stepFinding(doc.file, line, check.Error, message)
		if !result.Exact && line <= len(result.Steps) {
			finding.Level, finding.Notes = check.Warning, []string{"The run is inexact: the real server may pass."}
		}
		reports[path] = report{doc.file, []check.Finding{finding}}
	}
	return reports, nil
}

func (r *request) completeStep(ctx context.Context, position protocol.Position) (*protocol.CompletionList, error) {
	file := r.doc.file
	offset := offsetOf(file, position)
	typed := file.LineSpan(file.Line(offset))
	typed.End = offset
	lead := strings.TrimRightFunc(typed.Text(), func(c rune) bool {
		return c == '_' || c == '#' || unicode.IsLetter(c) || unicode.IsDigit(c)
	})
	word := rangeOf(src.Span{File: file, Start: typed.Start + int32(len(lead)), End: offset})
	list := &protocol.CompletionList{Items: []protocol.CompletionItem{}}
	add := func(text, detail string, kind protocol.CompletionItemKind) {
		list.Items = append(list.Items, protocol.CompletionItem{
			Label: text, Kind: kind, Detail: protocol.NewOptional(detail),
			TextEdit: &protocol.TextEdit{Range: word, NewText: text},
		})
	}
	switch {
	case strings.HasPrefix(strings.TrimSpace(typed.Text()), "#"):
	case strings.TrimSpace(lead) == "": // this needs no boot
		for _, usage := range sim.StepUsages() {
			add(strings.Fields(usage)[0], usage, protocol.CompletionItemKindKeyword)
		}
	default:
		lines, err := r.session.Play.Complete(ctx, sim.ScenarioLines(file.Text[:typed.Start]), typed.Text())
		if err != nil {
			return nil, err
		}
		for _, line := range lines {
			add(strings.TrimPrefix(line, lead), "", protocol.CompletionItemKindValue)
		}
		list.IsIncomplete = len(lines) == sim.MaxCompletions
	}
	return list, nil
}

type scenario struct {
	URI uri.URI `json:"uri"`
	workbench.Scenario
}

// withBuffers gives scenarios the steps that the editor has for them.
func (r *request) withBuffers(scenarios []workbench.Scenario) []workbench.Scenario {
	open := r.documents.inShard()
	for i, each := range scenarios {
		if doc := open[each.File]; doc != nil {
			scenarios[i].Steps, scenarios[i].Problem = sim.ScenarioLines(doc.file.Text), ""
		}
	}
	return scenarios
}

func (r *request) scenarios(ctx context.Context, _ *struct{}) (list []scenario, err error) {
	found, err := r.session.Play.Scenarios(ctx)
	for _, each := range r.withBuffers(found) {
		list = append(list, scenario{r.documents.uriOf(each.File), each})
	}
	return list, err
}

type testParams struct {
	URIs []uri.URI `json:"uris"`
}

type testResult struct {
	URI uri.URI `json:"uri"`
	workbench.TestResult
}

func (r *request) test(ctx context.Context, params *testParams) (list []testResult, err error) {
	var chosen []workbench.Scenario
	if len(params.URIs) == 0 {
		chosen, err = r.session.Play.Scenarios(ctx)
	}
	for _, address := range slices.Compact(params.URIs) {
		path := r.documents.pathOf(address)
		if path == "" {
			return nil, errs.BadRequestf("%s is not in the shard's folder", address)
		}
		chosen = append(chosen, r.session.Play.ReadScenario(r.session.Shard.Abs(path)))
	}
	if err != nil || len(chosen) == 0 {
		return nil, err
	}
	results, err := r.session.Play.TestAll(ctx, r.withBuffers(chosen))
	for _, each := range results {
		list = append(list, testResult{r.documents.uriOf(each.File), each})
	}
	return list, err
}
