package model_test

import (
	"testing"

	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/reference"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func TestAPrivateFieldIsReportedWithoutACore(t *testing.T) {
	const text = "class Vault { int gold; } class T { int Rob(Vault v) { v.Open(); return v.gold; } }"
	pack := &symbols.Source{Path: "T.cs", Origin: symbols.Scripts, Outline: syntax.Parse("T.cs", text, syntax.Options{})}
	sources := append(reference.NetFramework.All(), reference.CompilerTypes(), pack)
	found := model.NewChecking(sources, symbols.Gaps{HasNoCore: true}).NewView().Errors("T.cs")
	if len(found) != 1 || found[0].Code.String() != "CS0122" {
		t.Errorf("the errors are %v", found)
	}
}
