package client

import (
	"errors"
	"fmt"
)

// ErrAbsent matches the error for a file or an id that the client does not have.
var ErrAbsent = errors.New("not in this client")

// DamageError reports a file, or one entry of it, that cannot be decoded.
type DamageError struct {
	File  string // as the folder spells it
	Entry string // such as "static 3821 (0x0EED)"; empty if the whole file is meant
	Err   error
}

func (e *DamageError) Error() string {
	if e.Entry == "" {
		return fmt.Sprintf("%s cannot be read: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s: %s is damaged: %v", e.File, e.Entry, e.Err)
}

func (e *DamageError) Unwrap() error { return e.Err }

func absent(what string) error { return fmt.Errorf("%s is %w", what, ErrAbsent) }

func entryName(kind string, id int) string { return fmt.Sprintf("%s %d (0x%04X)", kind, id, id) }

// entryError names the file and entry in an error from a container or a decoder.
func entryError(file, entry string, err error) error {
	if errors.Is(err, ErrAbsent) {
		return absent(entry)
	}
	return &DamageError{File: file, Entry: entry, Err: err}
}
