package lsp

import (
	"context"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard/index"
)

type handler func(ctx context.Context, r *request, params []byte) (any, error)

// handlerOf lists every request but those that start and end the connection. It returns nil for any other.
func handlerOf(method string) handler {
	switch method {
	case protocol.MethodTextDocumentHover:
		return onScript((*request).hover)
	case protocol.MethodTextDocumentInlayHint:
		return onScript((*request).inlayHints)
	case protocol.MethodTextDocumentCompletion:
		return on((*request).complete)
	case protocol.MethodTextDocumentSignatureHelp:
		return onScript((*request).signatureHelp)
	case protocol.MethodTextDocumentDefinition:
		return onScript((*request).definition)
	case protocol.MethodTextDocumentReferences:
		return onScript((*request).references)
	case protocol.MethodTextDocumentImplementation:
		return onScript((*request).implementations)
	case protocol.MethodTextDocumentDocumentSymbol:
		return onScript((*request).documentSymbols)
	case protocol.MethodWorkspaceSymbol:
		return on((*request).workspaceSymbols)
	case protocol.MethodTextDocumentPrepareRename:
		return onScript((*request).prepareRename)
	case protocol.MethodTextDocumentRename:
		return onScript((*request).rename)
	case protocol.MethodTextDocumentCodeAction:
		return onScript((*request).codeActions)
	case protocol.MethodTextDocumentCodeLens:
		return onScript((*request).codeLenses)
	case protocol.MethodWorkspaceExecuteCommand:
		return on((*request).executeCommand)
	case "asw/info":
		return on((*request).info)
	case "asw/gumps":
		return onScript((*request).gumps)
	case "asw/scenarios":
		return on((*request).scenarios)
	case "asw/test":
		return on((*request).test)
	}
	return nil
}

func (s *server) capabilities() protocol.ServerCapabilities {
	yes := protocol.Boolean(true)
	all := protocol.ServerCapabilities{
		TextDocumentSync: &protocol.TextDocumentSyncOptions{
			OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental),
		},
		HoverProvider: yes, InlayHintProvider: yes, CodeActionProvider: yes,
		CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{"."}},
		CodeLensProvider:   &protocol.CodeLensOptions{},
	}
	if !s.settings.ClientCommands {
		all.ExecuteCommandProvider.Commands = commandNames()
	}
	if !s.settings.OnlyShardFeatures {
		all.SignatureHelpProvider = &protocol.SignatureHelpOptions{TriggerCharacters: []string{"(", ","}}
		all.DefinitionProvider, all.ReferencesProvider, all.ImplementationProvider = yes, yes, yes
		all.DocumentSymbolProvider, all.WorkspaceSymbolProvider = yes, yes
		all.RenameProvider = &protocol.RenameOptions{PrepareProvider: new(true)}
	}
	return all
}

// request is what one request works from.
type request struct {
	*server
	uri     uri.URI
	doc     *document // nil unless the request is about one that is open
	session *workbench.Session

	// These are set by loadScript.
	snapshot *index.Snapshot
	code     *model.Compilation
	file     *src.File
}

// on makes a handler of a method that needs the session.
func on[P, R any](answer func(*request, context.Context, *P) (R, error)) handler {
	return func(ctx context.Context, r *request, data []byte) (any, error) {
		params, err := decode[P](data)
		if err == nil {
			r.session, err = r.documents.session(ctx)
		}
		if err != nil {
			return nil, err
		}
		return answer(r, ctx, params)
	}
}

// onScript makes a handler of a method about one of the shard's scripts. For any other file its answer is null.
func onScript[P, R any](answer func(*request, context.Context, *P) (R, error)) handler {
	return on(func(r *request, ctx context.Context, params *P) (result any, err error) {
		isScript, err := r.loadScript(ctx)
		if isScript {
			return answer(r, ctx, params)
		}
		return result, err
	})
}

// loadScript takes the snapshot that has the request's version of its document.
func (r *request) loadScript(ctx context.Context) (isScript bool, err error) {
	path := r.documents.pathOf(r.uri)
	if path == "" {
		return false, nil
	}
	for attempt := 0; ; attempt++ {
		r.snapshot, err = r.session.Scripts.Snapshot(ctx)
		if err != nil || r.snapshot.File(path) == nil {
			return false, err
		}
		if r.doc == nil || r.snapshot.File(path).Text() == r.doc.file.Text {
			break
		}
		if attempt > 0 || !r.documents.reclaim(r.doc) {
			return false, protocol.ErrContentModified
		}
	}
	r.code, r.file = r.snapshot.Checking(), &r.snapshot.File(path).Source().File().File
	return ctx.Err() == nil, ctx.Err()
}

func (r *request) info(context.Context, *struct{}) (info any, err error) {
	if r.options.Info != nil {
		info = r.options.Info()
	}
	return info, nil
}

func offsetOf(file *src.File, position protocol.Position) int32 {
	const furthest = 1 << 30 // past the end of any file, and within an int on any machine
	return file.Offset(int(min(position.Line, furthest))+1, int(min(position.Character, furthest))+1)
}

func (r *request) offset(position protocol.Position) int32 { return offsetOf(r.file, position) }

func positionOf(file *src.File, offset int32) protocol.Position {
	return protocol.Position{Line: uint32(file.Line(offset) - 1), Character: uint32(file.Column(offset) - 1)}
}

func rangeOf(span src.Span) protocol.Range {
	return protocol.Range{Start: positionOf(span.File, span.Start), End: positionOf(span.File, span.End)}
}
