package check

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
)

type object = map[string]any

// SARIF returns a result as a SARIF 2.1.0 log, ready to be encoded as JSON. root is the shard's folder.
func SARIF(result *Result, root, toolVersion string) any {
	rules, results, notes := []object{}, []object{}, []object{}
	for _, rule := range Rules {
		rules = append(rules, object{
			"id": rule.Name, "shortDescription": sarifText(rule.Summary), "defaultConfiguration": object{"level": rule.Level},
		})
	}
	// Findings with one subject in one file are told apart by their order, or a viewer would show only one.
	seen := map[Known]int{}
	for _, f := range result.Findings {
		seen[f.known()]++
		entry := object{
			"ruleId": f.Rule, "ruleIndex": RuleIndex(f.Rule), "level": f.Level, "message": sarifText(f.Message),
			"locations":           sarifLocations(f.Location),
			"partialFingerprints": object{"aswSubject/v1": fmt.Sprintf("%.16x:%d", sha256.Sum256(fmt.Append(nil, f.known())), seen[f.known()])},
		}
		if f.Related != nil {
			entry["relatedLocations"] = sarifLocations(f.Related...)
		}
		results = append(results, entry)
	}
	for _, skip := range result.Skipped {
		notes = append(notes, object{"level": "note", "message": sarifText(skip.String()), "associatedRule": object{"id": skip.Rule}})
	}
	rootURL := url.URL{Scheme: "file", Path: "/" + strings.Trim(filepath.ToSlash(root), "/") + "/"}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":               object{"driver": object{"name": "asw", "version": toolVersion, "rules": rules}},
			"invocations":        []object{{"executionSuccessful": true, "toolExecutionNotifications": notes}},
			"originalUriBaseIds": object{"SHARD": object{"uri": rootURL.String()}},
			"results":            results,
		}},
	}
}

// A lone brace in a message would start a placeholder (§3.11.5).
var doubledBraces = strings.NewReplacer("{", "{{", "}", "}}")

func sarifText(text string) object { return object{"text": doubledBraces.Replace(text)} }

func sarifLocations(locations ...Location) (out []object) {
	for _, at := range locations {
		out = append(out, object{"physicalLocation": object{
			"artifactLocation": object{"uri": (&url.URL{Path: at.File}).String(), "uriBaseId": "SHARD"},
			"region":           object{"startLine": max(at.Line, 1)},
		}})
	}
	return out
}
