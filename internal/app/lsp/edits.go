package lsp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/autofix"
	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/refactor"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/edit"
)

func textEdit(e src.Edit) protocol.TextEdit {
	return protocol.TextEdit{Range: rangeOf(e.Span), NewText: e.Inserted()}
}

func textEdits(edits []src.Edit) (list []protocol.TextEdit) {
	for _, e := range edits {
		list = append(list, textEdit(e))
	}
	return list
}

// workspaceEdit names the version of each open file, so that the editor refuses edits that have come too late.
func (s *server) workspaceEdit(edits []src.Edit) (*protocol.WorkspaceEdit, error) {
	byPath := map[string][]src.Edit{}
	for _, e := range edits {
		byPath[e.File.Path] = append(byPath[e.File.Path], e)
	}
	result := &protocol.WorkspaceEdit{}
	if !s.abilities.Workspace.WorkspaceEdit.DocumentChanges {
		result.Changes = map[uri.URI][]protocol.TextEdit{}
	}
	open := s.documents.inShard()
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		own, err := src.SortEdits(byPath[path])
		if err != nil {
			return nil, err
		}
		change := &protocol.TextDocumentEdit{}
		change.TextDocument.URI = s.documents.uriOf(path)
		if doc := open[path]; doc != nil && doc.file.Text != own[0].File.Text {
			return nil, protocol.ErrContentModified
		} else if doc != nil {
			change.TextDocument.Version = &doc.version
		}
		if result.Changes != nil {
			result.Changes[change.TextDocument.URI] = textEdits(own)
			continue
		}
		for _, e := range own {
			change.Edits = append(change.Edits, new(textEdit(e)))
		}
		result.DocumentChanges = append(result.DocumentChanges, change)
	}
	return result, nil
}

// ApplyChanges makes the server a workbench.Editor.
func (s *server) ApplyChanges(ctx context.Context, title string, changes []edit.FileChange) error {
	var edits []src.Edit
	for _, change := range changes {
		edits = append(edits, change.Edits()...)
	}
	converted, err := s.workspaceEdit(edits)
	if err != nil {
		return err
	}
	var result protocol.ApplyWorkspaceEditResult
	params := &protocol.ApplyWorkspaceEditParams{Label: &title, Edit: *converted}
	err = s.call(ctx, protocol.MethodWorkspaceApplyEdit, params, &result)
	switch {
	case err != nil || result.Applied:
		return err
	case result.FailureReason != nil:
		return errors.New(*result.FailureReason)
	}
	return errors.New("it refused")
}

func (r *request) prepareRename(_ context.Context, params *protocol.PrepareRenameParams) (*protocol.Range, error) {
	name, err := refactor.Renamable(r.code, r.file.Path, r.offset(params.Position))
	if err != nil {
		return nil, err
	}
	return new(rangeOf(name)), nil
}

func (r *request) rename(ctx context.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	if pack := r.session.Packs.Name(); pack != "" {
		return nil, fmt.Errorf("nothing is renamed while %s is laid over the shard; take it off first", pack)
	}
	renaming, err := refactor.Rename(ctx, r.code, r.file.Path, r.offset(params.Position), params.NewName)
	if err != nil {
		return nil, err
	}
	if renaming.Class != "" {
		uses, _ := atlas.SourceOf(r.session.Shard).TypeUses() // the rule spawn-type reports unreadable files
		i := slices.IndexFunc(uses, func(use atlas.TypeUse) bool { return strings.EqualFold(use.Name, renaming.Class) })
		if i >= 0 {
			renaming.Warnings = append(renaming.Warnings,
				fmt.Sprintf("Spawn files still name %s, as at %s:%d", renaming.Class, uses[i].File, uses[i].Line))
		}
	}
	for _, warning := range renaming.Warnings {
		r.show(protocol.MessageTypeWarning, warning)
	}
	return r.workspaceEdit(renaming.Edits)
}

func (r *request) codeActions(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CodeAction, error) {
	isWanted := func(kind protocol.CodeActionKind) bool {
		return len(params.Context.Only) == 0 || slices.ContainsFunc(params.Context.Only,
			func(only protocol.CodeActionKind) bool { return strings.HasPrefix(string(kind), string(only)) })
	}
	var actions []protocol.CodeAction
	var err error
	if isWanted(protocol.CodeActionKindQuickFix) && !r.settings.OnlyShardFeatures {
		actions, err = r.quickFixes(ctx, r.offset(params.Range.Start), r.offset(params.Range.End))
	}
	if err != nil || !isWanted(protocol.CodeActionKindRefactorRewrite) {
		return actions, err
	}
	for _, each := range refactor.SavingActions(r.code, r.file.Path, r.offset(params.Range.Start)) {
		action := protocol.CodeAction{Title: each.Title, Kind: new(protocol.CodeActionKindRefactorRewrite)}
		action.Disabled.Reason = each.Refusal
		if each.Refusal == "" {
			action.Edit, err = r.workspaceEdit(each.Edits)
		}
		if err != nil {
			return nil, err
		}
		if each.Refusal == "" || r.abilities.TextDocument.CodeAction.DisabledSupport {
			actions = append(actions, action)
		}
	}
	return actions, nil
}

func (r *request) quickFixes(ctx context.Context, start, end int32) (actions []protocol.CodeAction, err error) {
	findings, isCurrent := r.diagnostics.compileErrors(r.file)
	if !isCurrent {
		findings, err = r.session.Checks.ForFiles(check.CompileRules).Run(ctx, r.snapshot, []string{r.file.Path})
	}
	texts := autofix.Texts{Scripts: r.snapshot}
	for _, f := range findings {
		span := spanOf(f, r.file)
		if span.End < start || span.Start > end {
			continue
		}
		for _, fix := range f.Fixes {
			edits, fits := texts.Edits(fix)
			converted, err := r.workspaceEdit(edits)
			isRepeat := slices.ContainsFunc(actions, func(action protocol.CodeAction) bool {
				return action.Title == fix.Title && action.Diagnostics[0].Range == rangeOf(span)
			})
			if fits && err == nil && !isRepeat {
				actions = append(actions, protocol.CodeAction{
					Title: fix.Title, Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: &fix.IsUnambiguous,
					Diagnostics: []protocol.Diagnostic{r.diagnosticOf(f, span)}, Edit: converted,
				})
			}
		}
	}
	return actions, err
}
