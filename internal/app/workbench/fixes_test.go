package workbench

import (
	"errors"
	"os"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/shard/pack"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestAFixIsWrittenOnceAndNeverOverAnotherChange(t *testing.T) {
	const misspelt = "\xEF\xBB\xBFclass Lamp {\r\n void Turn() { Brihgten(); }\r\n void Brighten() { }\r\n" +
		" void Light() { Brighten(); Brighten(); } }"
	root := shardtest.New(t, shardtest.Files{"Lamp.cs": misspelt})
	s, ctx := sessionOf(t, openBench(t, Options{Shard: root})), t.Context()
	wantFile := func(want string) {
		t.Helper()
		if got, _ := os.ReadFile(s.Shard.Abs("Lamp.cs")); string(got) != want {
			t.Fatalf("the file has %q", got)
		}
	}
	result, err := s.Checks.Run(ctx, check.CompileScope)
	if err != nil || len(result.Findings) != 1 || len(result.Findings[0].Fixes) == 0 {
		t.Fatalf("got %+v, %v", result, err)
	}
	request := FixRequest{Fix: result.Findings[0].Fixes[0]}

	_, err = s.Packs.Lay(ctx, &pack.Pack{Scripts: []pack.File{{Path: "B.cs", Data: []byte("class B { }")}}})
	shardtest.Must(t, err)
	if _, err := s.Fixes.Apply(ctx, request); !errors.Is(err, errPackIsLaid) {
		t.Errorf("with a pack: %v", err)
	}
	s.Packs.TakeOff()

	shardtest.Write(t, root, shardtest.Files{"Lamp.cs": misspelt + " "}) // the index has not seen this
	if preview, _ := s.Fixes.Preview(ctx, request); !strings.Contains(preview.Refusal, "Lamp.cs") {
		t.Errorf("the preview of a changed file is %+v", preview)
	}
	_, _ = s.Fixes.Apply(ctx, request)
	wantFile(misspelt + " ")

	shardtest.Write(t, root, shardtest.Files{"Lamp.cs": misspelt})
	applied, err := s.Fixes.Apply(ctx, request)
	shardtest.Must(t, err)
	if _, err := s.Fixes.Apply(ctx, request); !errors.Is(err, errFixIsStale) {
		t.Errorf("a second time: %v", err)
	}
	wantFile(strings.Replace(misspelt, "Brihgten", "Brighten", 1))
	shardtest.Must(t, s.Edits.Undo(applied.ID))
	wantFile(misspelt)
}
