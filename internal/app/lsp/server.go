// Package lsp serves a workbench to an editor, in the Language Server Protocol. It only translates: the answers come
// from the workbench and from the packages assist, navigate and refactor.
//
// Notifications are handled in the order in which they arrive. A request then runs in a goroutine of its own, on the
// version of its document that was current when it arrived.
package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/version"
)

// Options are what only the process around the server knows. Each may be nil.
type Options struct {
	Info    func() any                   // answers the request asw/info
	PageURL func(Target) (string, error) // gives the page's address for a code lens
}

// settings are the editor's choices, from initializationOptions.
type settings struct {
	OnlyShardFeatures bool `json:"onlyShardFeatures"`
	WholeShard        bool `json:"wholeShard"`
	ClientCommands    bool `json:"clientCommands"`
}

// abilities are those of the editor that change what it is sent.
type abilities struct {
	Workspace struct {
		WorkspaceEdit struct{ DocumentChanges bool }
		InlayHint     struct{ RefreshSupport bool }
	}
	TextDocument struct {
		CodeAction     struct{ DisabledSupport bool }
		DocumentSymbol struct{ HierarchicalDocumentSymbolSupport bool }
	}
	Window struct{ ShowDocument struct{ Support bool } }
}

// server is one connection to an editor.
type server struct {
	bench   *workbench.Workbench
	options Options
	conn    jsonrpc2.Conn
	ctx     context.Context // ends with the connection
	stop    context.CancelFunc

	// These belong to the reading goroutine, and do not change once the first request has been let through.
	settings  settings
	abilities abilities
	phase     phase

	documents   *documents
	diagnostics *diagnostics

	mu       sync.Mutex
	requests map[jsonrpc2.ID]context.CancelFunc
	working  sync.WaitGroup
}

type phase uint8

const (
	beforeInitialize phase = iota
	running
	afterShutdown
)

// codeRequestFailed is the protocol's code for a request that is valid and cannot be carried out.
const codeRequestFailed jsonrpc2.Code = -32803

// Serve answers one editor until it says exit, the connection ends or ctx does. It closes the connection.
func Serve(ctx context.Context, bench *workbench.Workbench, conn io.ReadWriteCloser, options Options) error {
	s := &server{bench: bench, options: options, requests: map[jsonrpc2.ID]context.CancelFunc{}}
	s.ctx, s.stop = context.WithCancel(ctx)
	s.documents, s.diagnostics = newDocuments(s), newDiagnostics(s)
	stream := newStream(conn, s.stop)
	s.conn = jsonrpc2.NewConn(stream)
	s.conn.Go(s.ctx, s.handle)
	select {
	case <-s.ctx.Done():
	case <-s.conn.Done():
	}
	s.mu.Lock() // no work begins after this
	s.stop()
	s.mu.Unlock()
	_ = conn.Close() // it may be closed already
	s.working.Wait()
	s.documents.closeAll()
	return stream.failure()
}

// begin reports whether work may begin. If so, the caller must call s.working.Done.
func (s *server) begin() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return false
	}
	s.working.Add(1)
	return true
}

// background runs work that ends with the connection.
func (s *server) background(work func()) {
	if s.begin() {
		go func() {
			defer s.working.Done()
			s.logFailure(errs.Recover(func() error { work(); return nil }))
		}()
	}
}

// handle never returns an error for a notification, since that would end the connection.
func (s *server) handle(ctx context.Context, message *jsonrpc2.Request) (any, error) {
	if !s.begin() {
		return jsonrpc2.RawMessage(nil), nil
	}
	defer s.working.Done()
	if !message.IsCall() {
		if err := errs.Recover(func() error { return s.notified(message.Method(), message.Params()) }); err != nil {
			s.logFailure(fmt.Errorf("%s: %w", message.Method(), err))
		}
		return jsonrpc2.RawMessage(nil), nil
	}
	var data []byte
	err := errs.Recover(func() error {
		result, err := s.answer(ctx, message)
		if err == nil {
			data, err = protocol.Marshal(result)
		}
		return err
	})
	return jsonrpc2.RawMessage(data), protocolError(err)
}

func protocolError(err error) error {
	known, isKnown := errors.AsType[*jsonrpc2.Error](err)
	switch {
	case err == nil:
		return nil
	case isKnown:
		return known
	case errors.Is(err, context.Canceled):
		return protocol.ErrRequestCancelled
	case errors.Is(err, errs.ErrBadInput):
		return jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	return jsonrpc2.NewError(codeRequestFailed, err.Error())
}

func (s *server) answer(reading context.Context, message *jsonrpc2.Request) (any, error) {
	method := message.Method()
	switch {
	case method == protocol.MethodInitialize && s.phase == beforeInitialize:
		return s.initialize(message.Params())
	case s.phase == beforeInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "initialize must come first")
	case method == protocol.MethodInitialize || s.phase == afterShutdown:
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidRequest, "%s is not allowed now", method)
	case method == protocol.MethodShutdown:
		s.phase = afterShutdown
		return protocol.LSPAny("null"), nil
	}
	handle := handlerOf(method)
	if handle == nil {
		return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "there is no method %s", method)
	}
	var about struct{ TextDocument struct{ URI uri.URI } }
	_ = json.Unmarshal(message.Params(), &about) // the handler reports what is wrong
	r := &request{server: s, doc: s.documents.get(about.TextDocument.URI), uri: about.TextDocument.URI}
	ctx, cancel := context.WithCancel(s.ctx)
	defer s.track(message.ID(), cancel)()
	jsonrpc2.Async(reading)
	result, err := handle(ctx, r, message.Params())
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return result, err
}

// track lets the editor cancel a request, until the function that it returns is called.
func (s *server) track(id jsonrpc2.ID, cancel context.CancelFunc) (done func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests[id] = cancel
	return func() {
		cancel()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.requests, id)
	}
}

func (s *server) cancel(params *protocol.CancelParams) {
	var id jsonrpc2.ID
	switch given := params.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(given))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(given))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if cancel := s.requests[id]; cancel != nil {
		cancel()
	}
}

func (s *server) notified(method string, params []byte) error {
	if method == protocol.MethodExit {
		s.stop()
	}
	if s.phase != running {
		return nil
	}
	switch method {
	case protocol.MethodCancelRequest:
		return with(params, s.cancel)
	case protocol.MethodTextDocumentDidOpen:
		return with(params, s.documents.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return with(params, s.documents.didChange)
	case protocol.MethodTextDocumentDidClose:
		return with(params, s.documents.didClose)
	}
	return nil
}

func with[P any](data []byte, use func(*P)) error {
	params, err := decode[P](data)
	if err == nil {
		use(params)
	}
	return err
}

func decode[P any](data []byte) (*P, error) {
	params := new(P)
	if len(data) == 0 || protocol.Unmarshal(data, params) == nil {
		return params, nil
	}
	// A buffer may hold half of a surrogate pair, which that decoder refuses. This one puts U+FFFD in its place.
	var loose any
	err := json.Unmarshal(data, &loose)
	if err == nil {
		data, err = json.Marshal(loose)
	}
	if err == nil {
		params = new(P)
		err = protocol.Unmarshal(data, params)
	}
	if err != nil {
		return nil, errs.BadInputf("the parameters are not valid: %w", err)
	}
	return params, nil
}

func (s *server) initialize(data []byte) (*protocol.InitializeResult, error) {
	var params struct {
		InitializationOptions settings
		Capabilities          abilities
	}
	// What has the wrong type is left at its default: Neovim sends [] for an empty table.
	if err := json.Unmarshal(data, &params); err != nil && !errors.As(err, new(*json.UnmarshalTypeError)) {
		return nil, errs.BadInputf("the parameters are not valid: %w", err)
	}
	s.settings, s.abilities, s.phase = params.InitializationOptions, params.Capabilities, running
	s.diagnostics.start()
	return &protocol.InitializeResult{
		Capabilities: s.capabilities(),
		ServerInfo:   protocol.ServerInfo{Name: "asw", Version: protocol.NewOptional(version.String())},
	}, nil
}

// notify ignores failures, since they mean that the connection is ending.
func (s *server) notify(method string, params any) {
	if data, err := protocol.Marshal(params); err == nil {
		_ = s.conn.Notify(s.ctx, method, jsonrpc2.RawMessage(data))
	}
}

// call asks the editor something. It must not be used by the reading goroutine.
func (s *server) call(ctx context.Context, method string, params, result any) error {
	data, err := protocol.Marshal(params)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.ctx, cancel)()
	var answer jsonrpc2.RawMessage
	_, err = s.conn.Call(ctx, method, jsonrpc2.RawMessage(data), &answer)
	if err != nil || result == nil || len(answer) == 0 {
		return err
	}
	return protocol.Unmarshal(answer, result)
}

func (s *server) logFailure(err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		params := &protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: err.Error()}
		s.notify(protocol.MethodWindowLogMessage, params)
	}
}

func (s *server) show(level protocol.MessageType, message string) {
	s.notify(protocol.MethodWindowShowMessage, &protocol.ShowMessageParams{Type: level, Message: message})
}
