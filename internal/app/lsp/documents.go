package lsp

import (
	"context"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard"
)

// document is one version of an open file. It never changes.
type document struct {
	uri     uri.URI
	version int32
	file    *src.File // its Path is from the shard's root, or empty for a file outside the shard
}

func (d *document) isScenario() bool {
	return d.file.Path != "" && strings.EqualFold(filepath.Ext(d.file.Path), workbench.ScenarioExtension)
}

// documents keeps the editor's open files, and the buffers of the current session true to them.
type documents struct {
	server *server

	mu      sync.Mutex
	open    map[uri.URI]*document
	current *workbench.Session // the one that has the buffers
	root    string             // the shard's folder as the editor spells it, which may be through a link
}

func newDocuments(s *server) *documents { return &documents{server: s, open: map[uri.URI]*document{}} }

// session returns the workbench's session. If that has been replaced, it first gives the new one the buffers.
func (d *documents) session(ctx context.Context) (*workbench.Session, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	session, err := d.server.bench.Session(ctx)
	if err != nil || session == d.current {
		return session, err
	}
	d.current, d.root = session, session.Shard.Root
	for _, doc := range d.open {
		d.put(doc.uri, doc.version, d.locate(doc.uri), doc.file.Text)
	}
	return session, nil
}

func (d *documents) put(address uri.URI, version int32, path, text string) {
	d.open[address] = &document{address, version, &src.File{Path: path, Text: text}}
	if path != "" {
		d.current.Buffers.Set(d.server, path, text)
	}
	d.server.diagnostics.wake()
}

func (d *documents) didOpen(params *protocol.DidOpenTextDocumentParams) {
	_, _ = d.session(d.server.ctx) // the diagnostics say why there is none
	d.mu.Lock()
	defer d.mu.Unlock()
	item := params.TextDocument
	d.put(item.URI, item.Version, d.locate(item.URI), item.Text)
}

func (d *documents) didChange(params *protocol.DidChangeTextDocumentParams) {
	d.mu.Lock()
	defer d.mu.Unlock()
	doc := d.open[params.TextDocument.URI]
	if doc == nil {
		return
	}
	file := doc.file
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			file = &src.File{Text: change.Text}
		case *protocol.TextDocumentContentChangePartial:
			start, end := offsetOf(file, change.Range.Start), offsetOf(file, change.Range.End)
			file = &src.File{Text: file.Text[:min(start, end)] + change.Text + file.Text[max(start, end):]}
		}
	}
	d.put(doc.uri, params.TextDocument.Version, doc.file.Path, file.Text)
}

func (d *documents) didClose(params *protocol.DidCloseTextDocumentParams) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.close(params.TextDocument.URI)
}

func (d *documents) close(address uri.URI) {
	if doc := d.open[address]; doc != nil && doc.file.Path != "" {
		d.current.Buffers.Close(d.server, doc.file.Path)
	}
	delete(d.open, address)
	d.server.diagnostics.wake()
}

func (d *documents) closeAll() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for address := range d.open {
		d.close(address)
	}
}

// reclaim makes a document count again where another editor has changed the same file since.
// It reports false if the document is no longer the current version.
func (d *documents) reclaim(doc *document) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.open[doc.uri] != doc || doc.file.Path == "" {
		return false
	}
	d.current.Buffers.Set(d.server, doc.file.Path, doc.file.Text)
	return true
}

func (d *documents) get(address uri.URI) *document {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.open[address]
}

// inShard returns the open documents of the shard, by path.
func (d *documents) inShard() map[string]*document {
	d.mu.Lock()
	defer d.mu.Unlock()
	byPath := map[string]*document{}
	for _, address := range slices.Sorted(maps.Keys(d.open)) {
		byPath[d.open[address].file.Path] = d.open[address]
	}
	delete(byPath, "")
	return byPath
}

// pathOf returns a file's path from the shard's root, or "" if it is outside.
func (d *documents) pathOf(address uri.URI) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	if doc := d.open[address]; doc != nil {
		return doc.file.Path
	}
	return d.locate(address)
}

func (d *documents) locate(address uri.URI) string {
	written := filePath(address, runtime.GOOS == "windows")
	if d.current == nil || !filepath.IsAbs(written) {
		return ""
	}
	s := d.current.Shard
	// The file may be reached through a link to the shard's folder, or lie in a folder that is linked into the shard.
	candidates := []string{filepath.Clean(written), withoutLinks(written)}
	if strings.EqualFold(candidates[0], candidates[1]) {
		candidates = candidates[1:]
	}
	for _, candidate := range candidates {
		if !shard.Contains(s.Root, candidate) {
			continue
		}
		path := s.Rel(candidate)
		if root, isBelow := strings.CutSuffix(written, string(filepath.Separator)+filepath.FromSlash(path)); isBelow {
			d.root = root
		}
		return path
	}
	return ""
}

// filePath returns the path that a file: URI names, or "".
func filePath(address uri.URI, isWindows bool) string {
	if !address.IsFile() {
		return ""
	}
	platform := uri.PlatformPOSIX
	if isWindows {
		platform = uri.PlatformWindows
	}
	return strings.TrimPrefix(uri.FsPathFor(address, platform, true), "//localhost")
}

// withoutLinks also gives a path the letter case that it has on Windows' disk. The file itself need not exist yet.
func withoutLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(withoutLinks(dir), filepath.Base(path))
	}
	return path
}

// uriOf names a file of the shard as the editor does.
func (d *documents) uriOf(path string) uri.URI {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, doc := range d.open {
		if doc.file.Path == path {
			return doc.uri
		}
	}
	if filepath.IsAbs(path) {
		return uri.File(path)
	}
	if !filepath.IsLocal(path) {
		return uri.File(d.current.Shard.Abs(path))
	}
	return uri.File(filepath.Join(d.root, filepath.FromSlash(path)))
}
