// Package lsptest is a scripted editor, for the tests and the benchmark of the language server.
package lsptest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/base/src"
)

// Object is a message's parameters. The client spells the protocol by hand, so that it checks the server's library.
type Object = map[string]any

// Position is a line and a column in UTF-16 units, both from 0.
type Position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

// Range is the text between two positions.
type Range struct {
	Start Position `json:"start"`
	End   Position `json:"end"`
}

// Location is a range of a file.
type Location struct {
	URI   string
	Range Range
}

// TextEdit replaces a range.
type TextEdit struct {
	Range   Range
	NewText string
}

// WorkspaceEdit changes several files.
type WorkspaceEdit struct {
	DocumentChanges []struct {
		TextDocument struct {
			URI     string
			Version *int
		}
		Edits []TextEdit
	}
}

// Diagnostic is a finding.
type Diagnostic struct {
	Range         Range
	Code, Message string
}

type published struct {
	URI         string
	Version     int
	Diagnostics []Diagnostic
}

// Client is an editor. Its methods are safe from any goroutine.
type Client struct {
	jsonrpc2.Conn
	Capabilities map[string]json.RawMessage // the server's

	mu        sync.Mutex
	texts     map[string]string // by URI
	versions  map[string]int
	published map[string]published
	messages  []string
	changed   chan struct{}
}

// Start initializes the server at the other end of a connection.
func Start(ctx context.Context, conn io.ReadWriteCloser, options Object) (*Client, error) {
	c := &Client{
		Conn: jsonrpc2.NewConn(jsonrpc2.NewHeaderStream(conn)), texts: map[string]string{}, versions: map[string]int{},
		published: map[string]published{}, changed: make(chan struct{}),
	}
	c.Go(ctx, c.handle)
	var result struct{ Capabilities map[string]json.RawMessage }
	err := c.Ask(ctx, "initialize", Object{"initializationOptions": options, "capabilities": Object{
		"workspace": Object{"workspaceEdit": Object{"documentChanges": true}},
		"textDocument": Object{
			"codeAction":     Object{"disabledSupport": true},
			"documentSymbol": Object{"hierarchicalDocumentSymbolSupport": true},
		},
	}}, &result)
	c.Capabilities = result.Capabilities
	return c, errors.Join(err, c.Notify(ctx, "initialized", Object{}))
}

// Ask sends a request, and decodes its result.
func (c *Client) Ask(ctx context.Context, method string, params, result any) error {
	var data json.RawMessage
	if _, err := c.Call(ctx, method, params, &data); err != nil || len(data) == 0 || result == nil {
		return err
	}
	return json.Unmarshal(data, result)
}

func (c *Client) handle(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	var params struct {
		published
		Message string
		Edit    WorkspaceEdit
	}
	if err := json.Unmarshal(request.Params(), &params); err != nil {
		return nil, err
	}
	if request.Method() == "workspace/applyEdit" {
		jsonrpc2.Async(ctx)
		return Object{"applied": c.Apply(ctx, params.Edit) == nil}, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if params.URI != "" {
		c.published[params.URI] = params.published
	} else {
		c.messages = append(c.messages, params.Message)
	}
	close(c.changed)
	c.changed = make(chan struct{})
	return Object{}, nil
}

// URI returns a path as the server will spell it.
func URI(path string) string { return uri.File(path).String() }

// Open opens a buffer.
func (c *Client) Open(ctx context.Context, address, text string) error {
	c.mu.Lock()
	c.texts[address] = text
	c.versions[address]++
	item := Object{"uri": address, "languageId": "csharp", "version": c.versions[address], "text": text}
	c.mu.Unlock()
	return c.Notify(ctx, "textDocument/didOpen", Object{"textDocument": item})
}

// Text returns a buffer's text, and whether it is open.
func (c *Client) Text(address string) (text string, isOpen bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	text, isOpen = c.texts[address]
	return text, isOpen
}

// Discard closes a buffer.
func (c *Client) Discard(ctx context.Context, address string) error {
	c.mu.Lock()
	delete(c.texts, address)
	c.mu.Unlock()
	return c.Notify(ctx, "textDocument/didClose", Object{"textDocument": Object{"uri": address}})
}

// PositionIn returns the position of an offset.
func PositionIn(text string, offset int) Position {
	file := &src.File{Text: text}
	return Position{file.Line(int32(offset)) - 1, file.Column(int32(offset)) - 1}
}

// Offsets returns the bytes of a text that the range covers.
func (r Range) Offsets(text string) (start, end int) {
	file := &src.File{Text: text}
	return int(file.Offset(r.Start.Line+1, r.Start.Character+1)), int(file.Offset(r.End.Line+1, r.End.Character+1))
}

// Edit makes some edits of one version of a buffer, as one change.
func (c *Client) Edit(ctx context.Context, address string, edits ...TextEdit) error {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b TextEdit) int {
		if a.Range.Start.Line != b.Range.Start.Line {
			return a.Range.Start.Line - b.Range.Start.Line
		}
		return a.Range.Start.Character - b.Range.Start.Character
	})
	c.mu.Lock()
	var changes []Object
	for _, e := range slices.Backward(edits) {
		text := c.texts[address]
		start, end := e.Range.Offsets(text)
		c.texts[address] = text[:start] + e.NewText + text[end:]
		changes = append(changes, Object{"range": e.Range, "text": e.NewText})
	}
	c.versions[address]++
	params := Object{"textDocument": Object{"uri": address, "version": c.versions[address]}, "contentChanges": changes}
	c.mu.Unlock()
	return c.Notify(ctx, "textDocument/didChange", params)
}

// Apply makes a change to open buffers.
func (c *Client) Apply(ctx context.Context, edit WorkspaceEdit) error {
	for _, change := range edit.DocumentChanges {
		doc := change.TextDocument
		c.mu.Lock()
		_, isOpen := c.texts[doc.URI]
		isCurrent := doc.Version == nil || *doc.Version == c.versions[doc.URI]
		c.mu.Unlock()
		if !isOpen || !isCurrent {
			return fmt.Errorf("%s is not open in the version that the edit is for", doc.URI)
		}
		if err := c.Edit(ctx, doc.URI, change.Edits...); err != nil {
			return err
		}
	}
	return nil
}

// Diagnostics waits until those of a file's current version pass a test, which may be nil.
func (c *Client) Diagnostics(ctx context.Context, address string, test func([]Diagnostic) bool) ([]Diagnostic, error) {
	for {
		c.mu.Lock()
		last, isKnown := c.published[address]
		_, isOpen := c.texts[address]
		isCurrent, changed := isKnown && (!isOpen || last.Version == c.versions[address]), c.changed
		c.mu.Unlock()
		if isCurrent && (test == nil || test(last.Diagnostics)) {
			return last.Diagnostics, nil
		}
		select {
		case <-changed:
		case <-c.Done():
			return nil, io.ErrUnexpectedEOF
		case <-ctx.Done():
			return nil, fmt.Errorf("the last diagnostics of %s were %v: %w", address, last, ctx.Err())
		}
	}
}

// Messages returns what the server has shown or logged.
func (c *Client) Messages() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.messages)
}

// At returns the parameters of a request about a position.
func At(address string, position Position) Object {
	return Object{"textDocument": Object{"uri": address}, "position": position}
}
