package check

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
)

type object = map[string]any

// SARIF returns a result as a SARIF 2.1.0 log, ready to be encoded as JSON. Its notes are what was skipped.
// Paths are relative to the root of the shard's git work tree, since GitHub ignores uriBaseId.
func SARIF(findings []Finding, skipped []Skip, s *shard.Shard, toolVersion string) any {
	paths := sarifPathsOf(s)
	rules, results, notes := []object{}, []object{}, []object{}
	for _, rule := range Rules {
		rules = append(rules, object{
			"id": rule.Name, "shortDescription": sarifText(rule.Summary),
			"defaultConfiguration": object{"level": rule.Level},
		})
	}
	// Findings with one subject in one file are told apart by their order, or a viewer would show only one.
	seen := map[[3]string]int{}
	for _, f := range findings {
		key := [3]string{f.Rule, f.File, f.Subject}
		seen[key]++
		digest := sha256.Sum256(fmt.Appendf(nil, "{%s %s %s}", f.Rule, f.File, f.Subject))
		entry := object{
			"ruleId": f.Rule, "ruleIndex": RuleIndex(f.Rule), "level": f.Level, "message": sarifText(f.Message),
			"locations":           paths.locations(f.Location),
			"partialFingerprints": object{"aswSubject/v1": fmt.Sprintf("%.16x:%d", digest, seen[key])},
		}
		if f.Column > 0 {
			paths.addCompilerDetails(entry, f)
		}
		if f.Steps != nil {
			entry["properties"] = object{"steps": f.Steps}
		}
		if f.Related != nil {
			entry["relatedLocations"] = paths.locations(f.Related...)
		}
		results = append(results, entry)
	}
	for _, skip := range skipped {
		note := object{"level": "note", "message": sarifText(skip.String()), "associatedRule": object{"id": skip.Rule}}
		if skip.File != "" {
			note["locations"] = paths.locations(src.Location{File: skip.File, Line: skip.Line})
		}
		notes = append(notes, note)
	}
	rootPath := strings.TrimSuffix(path.Join("/", filepath.ToSlash(paths.base)), "/") + "/"
	rootURL := url.URL{Scheme: "file", Path: rootPath}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":               object{"driver": object{"name": "asw", "version": toolVersion, "rules": rules}},
			"invocations":        []object{{"executionSuccessful": true, "toolExecutionNotifications": notes}},
			"originalUriBaseIds": object{"SHARD": object{"uri": rootURL.String()}},
			"columnKind":         "utf16CodeUnits",
			"results":            results,
		}},
	}
}

// A lone brace in a message would start a placeholder (§3.11.5).
var doubledBraces = strings.NewReplacer("{", "{{", "}", "}}")

func sarifText(text string) object { return object{"text": doubledBraces.Replace(text)} }

// sarifPaths turns the shard's paths into those of a log.
type sarifPaths struct {
	root string // the shard's
	base string // the folder that the log's paths are relative to
}

// sarifPathsOf looks for a repository around the shard, and else for one that holds only its scripts.
func sarifPathsOf(s *shard.Shard) sarifPaths {
	root := realPath(s.Root)
	return sarifPaths{root, cmp.Or(gitRoot(root), gitRoot(filepath.Join(root, s.Rel(s.Scripts))), root)}
}

func realPath(folder string) string {
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		return resolved
	}
	return folder
}

// gitRoot returns the nearest folder with a .git, which is a file in a submodule or a linked work tree; or "".
func gitRoot(folder string) string {
	for {
		if _, err := os.Stat(filepath.Join(folder, ".git")); err == nil {
			return folder
		}
		if filepath.Dir(folder) == folder {
			return ""
		}
		folder = filepath.Dir(folder)
	}
}

func (p sarifPaths) uri(file string) string {
	relative, err := filepath.Rel(p.base, filepath.Join(p.root, file))
	if err != nil {
		relative = file
	}
	return (&url.URL{Path: filepath.ToSlash(relative)}).String()
}

func (p sarifPaths) locations(locations ...src.Location) (out []object) {
	for _, at := range locations {
		out = append(out, p.location(at.File, object{"startLine": max(at.Line, 1)}))
	}
	return out
}

func (p sarifPaths) artifact(file string) object {
	return object{"uri": p.uri(file), "uriBaseId": "SHARD"}
}

func (p sarifPaths) location(file string, region object) object {
	return object{"physicalLocation": object{"artifactLocation": p.artifact(file), "region": region}}
}

func sarifRegion(line, column, endLine, endColumn int) object {
	return object{"startLine": line, "startColumn": column, "endLine": endLine, "endColumn": endColumn}
}

// addCompilerDetails gives the entry of a compile error its code, columns, notes and fixes.
func (p sarifPaths) addCompilerDetails(entry object, f Finding) {
	entry["locations"] = []object{p.location(f.File, sarifRegion(f.Line, f.Column, f.EndLine, f.EndColumn))}
	entry["message"] = sarifText(strings.Join(append([]string{f.MessageWithCode()}, f.Notes...), "\n"))
	if f.Code != "" {
		entry["properties"] = object{"code": f.Code}
	}
	var fixes []object
	for _, fix := range f.Fixes {
		replacements := map[string][]object{}
		for _, edit := range fix.Edits {
			replacements[edit.File] = append(replacements[edit.File], object{
				"deletedRegion":   sarifRegion(edit.Line, edit.Column, edit.EndLine, edit.EndColumn),
				"insertedContent": object{"text": edit.New},
			})
		}
		var changes []object
		for _, file := range slices.Sorted(maps.Keys(replacements)) {
			changes = append(changes, object{"artifactLocation": p.artifact(file), "replacements": replacements[file]})
		}
		fixes = append(fixes, object{"description": sarifText(fix.Title), "artifactChanges": changes})
	}
	if fixes != nil {
		entry["fixes"] = fixes
	}
}
