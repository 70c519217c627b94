package protocol

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"testing"
)

// The value comes from openssl, so it also pins what the plugin must compute.
func TestProofIsStable(t *testing.T) {
	shake := Handshake{GatewayNonce: "g", ShardNonce: "s", ShardAddress: "127.0.0.1:5000"}
	if got := shake.Proof("secret", RoleShard); got != "eb53b149771fd878f9b9b1daa76a50ebc3d7479006202af27fe63b44f6d50661" {
		t.Errorf("got %s", got)
	}
}

func TestJoin(t *testing.T) {
	got, err := Join(map[string]int{"a": 1}, nil, struct{}{}, map[string]string{"b": "line\nbreak"})
	if err != nil || string(got) != `{"a":1,"b":"line\nbreak"}` {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := Join([]int{1}); err == nil {
		t.Error("an array was joined")
	}
}

func FuzzLineReader(f *testing.F) {
	f.Add([]byte("short\r\n"+string(bytes.Repeat([]byte("long "), 20))+"\n\nnext\nunfinished"), uint8(20))
	f.Add([]byte("exactly sixteen.\n"), uint8(16))
	f.Fuzz(func(t *testing.T, stream []byte, limit uint8) {
		reader := NewLineReader(bufio.NewReaderSize(bytes.NewReader(stream), 16))
		lines := bytes.Split(stream, []byte("\n"))
		for _, want := range lines[:len(lines)-1] {
			got, err := reader.Read(int(limit))
			if len(want) > int(limit) && !errors.Is(err, ErrTooLong) || len(want) <= int(limit) && (err != nil || !bytes.Equal(got, bytes.TrimSpace(want))) {
				t.Fatalf("got %q, %v for %q", got, err, want)
			}
		}
		if _, err := reader.Read(int(limit)); !errors.Is(err, io.EOF) && !errors.Is(err, ErrTooLong) {
			t.Fatalf("the unfinished line gave %v", err)
		}
	})
}

// The journal splices a member into whatever ParseEnvelope accepts.
func FuzzParseEnvelope(f *testing.F) {
	for _, seed := range []string{`{"kind":"k","boot":"b","seq":1,"time":"t"}`, `{"kind":"k","boot":"b","seq":-1,"time":"t"}`, `null`, `[]`, "{\"kind\":\"\xff\"}"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		line = bytes.TrimSpace(line)
		if envelope, err := ParseEnvelope(line); err == nil && (envelope.Seq < 0 || !json.Valid(append([]byte(`{"n":1,`), line[1:]...))) {
			t.Errorf("accepted %q", line)
		}
	})
}
