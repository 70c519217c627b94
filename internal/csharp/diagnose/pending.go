package diagnose

import (
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
)

func fileDiagnostics(*model.View, string) []diag.Diagnostic { return nil }

func declarationDiagnostics(*model.View, string) []diag.Diagnostic { return nil }

func memberDiagnostics(*model.View, *symbols.Member) []diag.Diagnostic { return nil }
