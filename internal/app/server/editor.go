package server

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/app/editor"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
)

// editableExtensions leaves out project and solution files, which an editor may build or run when it opens them.
var editableExtensions = []string{".cs", ".xml", ".map", ".cfg"}

// EditorTarget is a line of a script, and the editor to show it in.
type EditorTarget struct {
	Editor string `json:"editor"`
	File   string `json:"file" doc:"relative to the shard's root"`
	Line   int    `json:"line,omitempty"`
}

func listEditors(context.Context, *workbench.Session, *struct{}) ([]editor.Editor, error) {
	return editor.All(), nil
}

func openInEditor(_ context.Context, session *workbench.Session, in *jsonBody[EditorTarget]) (EditorTarget, error) {
	target := in.Body
	path := session.Shard.Abs(target.File)
	editable := slices.Contains(editableExtensions, strings.ToLower(filepath.Ext(path)))
	if _, err := os.Stat(path); err != nil || !editable || !filepath.IsLocal(target.File) {
		return target, errs.NotFoundf("%s is not a script or data file in the shard's folder", target.File)
	}
	if err := editor.Open(target.Editor, path, target.Line); err != nil {
		return target, errs.BadRequestf("%w", err)
	}
	return target, nil
}
