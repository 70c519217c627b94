package relay

import (
	"encoding/json"
	"maps"
	"slices"
)

// message is as much of a JSON-RPC message as the relay needs.
type message struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

// parse returns what can be read of a message. Judging the rest is left to the server.
func parse(body []byte) (m message) {
	_ = json.Unmarshal(body, &m)
	return m
}

func (m message) isRequest() bool { return m.ID != nil && m.Method != "" }
func (m message) isAnswer() bool  { return m.ID != nil && m.Method == "" }

type object = map[string]any

func encode(fields object) []byte {
	fields["jsonrpc"] = "2.0"
	body, _ := json.Marshal(fields) // it holds only plain values, and JSON that has been parsed
	return body
}

func notification(method string, params object) []byte {
	return encode(object{"method": method, "params": params})
}

// The codes of the errors that the relay answers with.
const (
	notInitialized  = -32002
	contentModified = -32801 // editors drop such an answer quietly, and ask again
	requestFailed   = -32803
)

func refusal(id json.RawMessage, code int, reason string) []byte {
	return encode(object{"id": id, "error": object{"code": code, "message": reason}})
}

// history is what a new server must be told after initialize, to be where the last one was.
type history struct {
	initialized, settings []byte
	documents             map[string]*document
}

// document keeps the changes as they came, so the relay need not know how positions are counted.
type document struct {
	opened  []byte
	version int64
	changes []json.RawMessage
}

func (h *history) record(m message, body []byte) {
	var params struct {
		TextDocument struct {
			URI     string `json:"uri"`
			Version int64  `json:"version"`
		} `json:"textDocument"`
		ContentChanges []json.RawMessage `json:"contentChanges"`
	}
	if m.ID != nil || m.Params != nil && json.Unmarshal(m.Params, &params) != nil {
		return
	}
	uri := params.TextDocument.URI
	switch m.Method {
	case "initialized":
		h.initialized = body
	case "workspace/didChangeConfiguration":
		h.settings = body
	case "textDocument/didOpen":
		h.documents[uri] = &document{opened: body}
	case "textDocument/didClose":
		delete(h.documents, uri)
	case "textDocument/didChange":
		if open := h.documents[uri]; open != nil {
			open.change(params.TextDocument.Version, params.ContentChanges)
		}
	}
}

func (d *document) change(version int64, changes []json.RawMessage) {
	d.version = version
	for _, change := range changes {
		var part struct {
			Range *struct{} `json:"range"`
		}
		if json.Unmarshal(change, &part) != nil {
			continue
		}
		if part.Range == nil { // it replaces the whole text
			d.changes = nil
		}
		d.changes = append(d.changes, change)
	}
}

func (h *history) messages() [][]byte {
	bodies := [][]byte{h.initialized, h.settings}
	for _, uri := range slices.Sorted(maps.Keys(h.documents)) {
		open := h.documents[uri]
		bodies = append(bodies, open.opened)
		if len(open.changes) > 0 {
			changed := object{"uri": uri, "version": open.version}
			params := object{"textDocument": changed, "contentChanges": open.changes}
			bodies = append(bodies, notification("textDocument/didChange", params))
		}
	}
	return slices.DeleteFunc(bodies, func(body []byte) bool { return body == nil })
}
