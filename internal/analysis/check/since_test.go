package check_test

import (
	"fmt"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/index/indextest"
	"artificers-scrollwork/internal/shard/shardtest"
)

// withBadLines returns a version of a shard, with a finding for each line that says "bad". A slash ends a line.
func withBadLines(t *testing.T, path, text string) ([]check.Finding, *index.Snapshot) {
	t.Helper()
	s, err := shard.Find(shardtest.New(t, shardtest.Files{path: strings.ReplaceAll(text, "/", "\n")}), shard.Options{})
	shardtest.Must(t, err)
	var found []check.Finding
	for i, line := range strings.Split(text, "/") {
		if strings.Contains(line, "bad") {
			at := src.Location{File: path, Line: i + 1}
			found = append(found, check.Finding{Rule: check.Art, Location: at, Subject: "bad", Message: "bad"})
		}
	}
	return found, indextest.Snapshot(t, s)
}

func TestAFindingIsNewOnlyIfNoEarlierOneAccountsForIt(t *testing.T) {
	for name, c := range map[string]struct{ path, text, newLines string }{
		"moved down":        {"A.cs", "x/x/a/  bad 1/b", "[]"},
		"renamed file":      {"B.cs", "a/bad 1/b", "[]"},
		"edited":            {"A.cs", "a/bad 2/b", "[]"},
		"a like one before": {"A.cs", "bad 2/a/bad 1/b", "[1]"},
		"a copy before":     {"A.cs", "x/bad 1/y/a/bad 1/b", "[2]"},
		"another elsewhere": {"B.cs", "bad 2", "[1]"},
	} {
		_, fresh := check.Remember(withBadLines(t, "A.cs", "a/bad 1/b")).Split(withBadLines(t, c.path, c.text))
		lines := []int{}
		for _, f := range fresh {
			lines = append(lines, f.Line)
		}
		if fmt.Sprint(lines) != c.newLines {
			t.Errorf("%s: the new lines are %v, want %s", name, lines, c.newLines)
		}
	}
}

func TestABaselineIsSpentOnOldFindingsFirst(t *testing.T) {
	baseline := &check.Baseline{Version: 2, Findings: []check.BaselineEntry{{Rule: "art", File: "A.cs", Subject: "bad"}}}
	found, scripts := withBadLines(t, "A.cs", "bad 2/bad 1")
	left := check.Remember(withBadLines(t, "A.cs", "bad 1")).OnlyNew(check.Result{Findings: found}, scripts, baseline)
	if len(left.Findings) != 1 || left.Findings[0].Line != 1 || left.Baselined != 1 || left.Old != 0 {
		t.Errorf("got %+v", left)
	}
}
