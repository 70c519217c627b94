package workbench

import (
	"fmt"
	"testing"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/edit"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestLiveTrialsFollowSaves(t *testing.T) {
	const bell = `using Server; public class Bell : Item { Item rope;
		[Constructable] public Bell() : base(1) { } public Bell(Serial s) : base(s) { }
		public override void OnDoubleClick(Mobile from) { %s } }`
	text := fmt.Sprintf(bell, "")
	s := sessionOf(t, openBench(t, Options{Shard: shardtest.New(t, shardtest.Files{"Bell.cs": text}), Live: true}))
	for _, step := range []struct {
		code           string
		found, skipped int
	}{{"rope.Delete();", 1, 0}, {"rope.Delete()", 0, len(check.TrialRules)}, {"rope = null;", 0, 0}} {
		whole := src.Span{File: &src.File{Path: "Bell.cs", Text: text}, End: int32(len(text))}
		text = fmt.Sprintf(bell, step.code)
		changes, err := edit.Changes([]src.Edit{{Span: whole, New: text}})
		shardtest.Must(t, err)
		_, err = s.Edits.Write("Change the bell", changes)
		shardtest.Must(t, err)
		result := &check.Result{IsPending: true}
		for result.IsPending {
			result, err = s.Checks.Run(t.Context(), check.Scope{Rules: check.TrialRules})
			shardtest.Must(t, err)
		}
		if len(result.Findings) != step.found || len(result.Skipped) != step.skipped {
			t.Errorf("with %s: %+v", step.code, result)
		}
	}
}
