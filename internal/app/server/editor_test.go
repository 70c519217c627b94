package server

import (
	"strings"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestOnlyTheShardsOwnFilesGoToAnEditor(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"shard/Scripts/A.CS": "class A {}", "shard/Scripts/A.csproj": "", "Outside.cs": ""})
	s := serverOn(t, root+"/shard")
	const refused = "is not a script or data file"
	// No such editor exists, so a file that passes starts nothing.
	for file, want := range map[string]string{
		"Scripts/A.CS": "no editor named", "Scripts/A.csproj": refused, "Scripts/Gone.cs": refused, "../Outside.cs": refused,
	} {
		answer := answerTo(s, `POST /api/editors/open {"editor":"none","file":"`+file+`"}`,
			"Authorization: Bearer "+ownToken, "Content-Type: application/json")
		if !strings.Contains(answer.Body.String(), want) {
			t.Errorf("%s: %s, want %q", file, answer.Body, want)
		}
	}
}
