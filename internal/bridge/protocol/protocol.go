// Package protocol defines what the plugin and the gateway say to each other: one JSON object a line.
// docs/bridge/api.md describes the handshake and every message.
package protocol

import (
	"bufio"
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"
)

// Version is the number of the protocol. The gateway refuses a plugin with any other.
const Version = 2

// MaxLine is the length of the longest line in either direction, without its line feed.
const MaxLine = 1 << 20

// Envelope is what every line from the shard has.
type Envelope struct {
	Kind string `json:"kind"`
	Boot string `json:"boot"`
	Seq  int64  `json:"seq"` // counts a boot's lasting events from 1; 0 on every other line
	Time string `json:"time"`
	ID   string `json:"id,omitempty"` // of the command that this answers

	Digest string `json:"digest,omitempty"` // of that command's line
}

// Digest identifies a command's line. The shard repeats it in the reply, since two commands may share an id.
func Digest(line []byte) string {
	sum := sha256.Sum256(line)
	return hex.EncodeToString(sum[:])
}

// Timestamp writes a time as the plugin does.
func Timestamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }

// ParseEnvelope checks a line from the shard and reads its envelope.
func ParseEnvelope(line []byte) (Envelope, error) {
	var envelope Envelope
	if !utf8.Valid(line) {
		return envelope, errors.New("the line is not UTF-8")
	}
	if err := json.Unmarshal(line, &envelope); err != nil {
		return envelope, fmt.Errorf("the line is not a message: %w", err)
	}
	if envelope.Kind == "" || envelope.Boot == "" || envelope.Time == "" || envelope.Seq < 0 {
		return envelope, errors.New("the line lacks a kind, boot, seq or time")
	}
	return envelope, nil
}

// Join makes one JSON object of the members of several values. A value that is nil adds nothing.
func Join(values ...any) ([]byte, error) {
	joined := []byte{'{'}
	for _, value := range values {
		object, err := json.Marshal(value)
		switch {
		case err != nil:
			return nil, err
		case string(object) == "null" || string(object) == "{}":
			continue
		case object[0] != '{':
			return nil, fmt.Errorf("a %T is not a JSON object", value)
		case len(joined) > 1:
			joined = append(joined, ',')
		}
		joined = append(joined, object[1:len(object)-1]...)
	}
	return append(joined, '}'), nil
}

// ErrTooLong means that a line passed the limit. The next Read skips the rest of it.
var ErrTooLong = errors.New("the line is too long")

// LineReader splits a stream into lines, and never holds more than the limit of one.
type LineReader struct {
	in       *bufio.Reader
	skipping bool
}

// NewLineReader reads from in.
func NewLineReader(in *bufio.Reader) *LineReader { return &LineReader{in: in} }

// Read returns the next line without the space around it. The caller may keep it.
func (r *LineReader) Read(limit int) ([]byte, error) {
	var line []byte
	for {
		part, err := r.in.ReadSlice('\n')
		ended := err == nil
		if !ended && !errors.Is(err, bufio.ErrBufferFull) {
			return nil, err
		}
		if r.skipping {
			r.skipping = !ended
			continue
		}
		part = bytes.TrimSuffix(part, []byte{'\n'})
		if len(line)+len(part) > limit {
			r.skipping = !ended
			return nil, ErrTooLong
		}
		line = append(line, part...)
		if ended {
			return bytes.TrimSpace(line), nil
		}
	}
}

// Handshake is what the two ends know about one connection, and prove the secret over.
// It includes the shard's socket address, so that a process in the middle cannot pass proofs along.
type Handshake struct {
	GatewayNonce, ShardNonce, ShardAddress string
}

// The roles in a handshake. Neither's proof serves for the other.
const (
	RoleShard   = "shard"
	RoleGateway = "gateway"
)

// Proof shows that role knows the secret.
func (h Handshake) Proof(secret, role string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(role + "\n" + h.GatewayNonce + "\n" + h.ShardNonce + "\n" + h.ShardAddress))
	return hex.EncodeToString(mac.Sum(nil))
}

// Auth is a line of the handshake.
type Auth struct {
	Kind  string `json:"kind"`
	Nonce string `json:"nonce,omitempty"`
	Proof string `json:"proof,omitempty"`
}

// Hello is the shard's first message on every connection.
type Hello struct {
	Protocol          int      `json:"protocol"`
	Shard             string   `json:"shard"`
	Version           string   `json:"version"`
	Expansion         string   `json:"expansion"`
	EventsEnabled     bool     `json:"eventsEnabled"`
	FastWalkDetection *bool    `json:"fastWalkDetection,omitempty" doc:"Only for tokens with the staff scope"`
	ClientFolders     []string `json:"clientFolders,omitempty" doc:"Only for tokens with the staff scope"`
	Folder            string   `json:"folder,omitempty" doc:"Where the shard runs; only for tokens with the staff scope"`
}

// WithoutFolders leaves out the host's paths, which are never stored in the feed.
func (h Hello) WithoutFolders() Hello {
	h.ClientFolders, h.Folder = nil, ""
	return h
}

// Public leaves out what only staff may see.
func (h Hello) Public() Hello {
	h.FastWalkDetection = nil
	return h.WithoutFolders()
}

// Resume is the part of the shard's first message by which the gateway finds out what was lost.
type Resume struct {
	Previous string `json:"previous"` // the boot before this one, if the shard knows it
	Ended    bool   `json:"ended"`    // this boot is over, and the connection only delivers the events that it left
	Latest   int64  `json:"latest"`   // the n of the newest event, as the gateway last told the shard
}

// Refusal is the content of a bridge.error.
type Refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Setting string `json:"setting,omitempty"` // the Bridge.cfg setting that stood in the way
}

func (r *Refusal) Error() string { return r.Message }
