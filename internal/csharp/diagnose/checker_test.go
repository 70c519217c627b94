package diagnose_test

import (
	"fmt"
	"slices"
	"testing"

	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/index/indextest"
	"artificers-scrollwork/internal/shard/shardtest"
)

func errorsIn(t *testing.T, checker *diagnose.Checker, scripts *index.Snapshot) (found []string) {
	t.Helper()
	result, err := checker.Check(t.Context(), scripts.Checking(), []string{"A.cs", "B.cs", "Pet.cs"}, nil)
	shardtest.Must(t, err)
	for _, e := range result.Errors {
		found = append(found, fmt.Sprint(e.Span.File.Path, ":", e.Span.Location().Line, " ", e.Code))
	}
	return found
}

func TestErrorsFollowSaves(t *testing.T) {
	const (
		good = "int Good() { return 1; }\n"
		bad  = "int Good() { }\n"
		uses = "int Uses() { if (Box.IsOpen) return 1; }\n"
		eats = "public override void Eat() { }\n"
	)
	s, err := shard.Find(shardtest.New(t, shardtest.Files{
		"A.cs":   "abstract class A : Animal {\n" + good + uses + eats + "}",
		"B.cs":   "abstract class Animal { public abstract void Eat(); }",
		"Box.cs": "class Box { public const bool IsOpen = true; }",
		"Pet.cs": "class Pet : A { }",
	}), shard.Options{})
	shardtest.Must(t, err)
	scripts, checker := indextest.Snapshot(t, s), &diagnose.Checker{}
	errorsIn(t, checker, scripts)
	inA := func(members string) map[string]string {
		return map[string]string{"A.cs": "abstract class A : Animal {\n" + members + "}"}
	}
	for _, save := range []struct {
		name  string
		texts map[string]string
		want  []string
	}{
		{"a body breaks", inA(bad + uses + eats), []string{"A.cs:2 CS0161"}},
		{"the broken member moves", inA("\n" + bad + uses + eats), []string{"A.cs:3 CS0161"}},
		{"it is mended", inA(good + uses + eats), nil},
		{"an override goes", inA(good + uses), []string{"Pet.cs:1 CS0534"}},
		{"it comes back", inA(good + uses + eats), nil},
		{"a body changes", inA("int Good() { return 2; }\n" + uses + eats), nil},
		{"a constant of an unchanged member changes",
			map[string]string{"Box.cs": "class Box { public const bool IsOpen = false; }"}, []string{"A.cs:3 CS0161"}},
	} {
		scripts, err = scripts.With(index.Overlay{Texts: save.texts})
		shardtest.Must(t, err)
		if got := errorsIn(t, checker, scripts); !slices.Equal(got, save.want) {
			t.Errorf("%s: got %v, want %v", save.name, got, save.want)
		}
	}
}
