package check

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestSARIFEscapesBracesAndTellsRepeatsApart(t *testing.T) {
	result := &Result{}
	for line := range 2 {
		result.Findings = append(result.Findings, NewFinding(Cliloc, src.Location{File: "Scripts/A.cs", Line: line + 1}, "1200001", "Add { }"))
	}
	data, err := json.Marshal(SARIF(result.Findings, nil, &shard.Shard{Root: t.TempDir()}, "1.0.0"))
	if err != nil {
		t.Fatal(err)
	}
	var log struct {
		Runs []struct {
			Results []struct {
				Message             struct{ Text string }
				PartialFingerprints map[string]string
			}
		}
	}
	if err := json.Unmarshal(data, &log); err != nil {
		t.Fatal(err)
	}
	first, second := log.Runs[0].Results[0], log.Runs[0].Results[1]
	if first.Message.Text != "Add {{ }}" {
		t.Errorf("the message is %q", first.Message.Text)
	}
	if key := "aswSubject/v1"; first.PartialFingerprints[key] == second.PartialFingerprints[key] {
		t.Errorf("both findings have the fingerprint %v", first.PartialFingerprints)
	}
}

func TestSARIFPathsAreRelativeToTheGitRoot(t *testing.T) {
	const link = "gitdir: ../.git/modules/shard"
	for name, test := range map[string]struct {
		git  shardtest.Files
		want string
	}{
		"no repository":          {nil, "Scripts/A%20B.cs"},
		"the shard's own":        {shardtest.Files{"games/uo/.git/HEAD": ""}, "Scripts/A%20B.cs"},
		"one around it":          {shardtest.Files{".git/HEAD": ""}, "games/uo/Scripts/A%20B.cs"},
		"a submodule or tree":    {shardtest.Files{".git/HEAD": "", "games/.git": link}, "uo/Scripts/A%20B.cs"},
		"one of only scripts":    {shardtest.Files{"games/uo/Scripts/.git/HEAD": ""}, "A%20B.cs"},
		"scripts in a submodule": {shardtest.Files{"games/uo/.git/HEAD": "", "games/uo/Scripts/.git": link}, "Scripts/A%20B.cs"},
	} {
		top := shardtest.New(t, shardtest.Files{"games/uo/Scripts/A B.cs": ""})
		shardtest.Write(t, top, test.git)
		root := filepath.Join(top, "games", "uo")
		finding := NewFinding(Cliloc, src.Location{File: "Scripts/A B.cs", Line: 1}, "1", "")
		finding.Related = []src.Location{finding.Location}
		data, err := json.Marshal(SARIF([]Finding{finding}, nil, &shard.Shard{Root: root, Scripts: filepath.Join(root, "Scripts")}, "1.0.0"))
		shardtest.Must(t, err)
		if strings.Count(string(data), `"uri":"`+test.want+`"`) != 2 {
			t.Errorf("%s: want %s in %s", name, test.want, data)
		}
	}
}
