// Package errs has the kinds of error that every layer shares, so that the command line and the servers can tell
// the caller's mistakes from ours.
package errs

import (
	"errors"
	"fmt"
)

// The kinds of error that the caller causes. Test for them with errors.Is.
var (
	ErrBadRequest = errors.New("bad request")
	ErrNotFound   = errors.New("not found")

	// ErrBadInput is an ErrBadRequest caused by a value, rather than by the class or method that it was meant for. The
	// command line reports it as wrong usage.
	ErrBadInput = fmt.Errorf("%w: bad input", ErrBadRequest)
)

// BadRequestf formats an error that matches ErrBadRequest. The kind adds nothing to its message.
func BadRequestf(format string, args ...any) error {
	return WithKind(fmt.Errorf(format, args...), ErrBadRequest)
}

// BadInputf formats an error that matches ErrBadInput. The kind adds nothing to its message.
func BadInputf(format string, args ...any) error {
	return WithKind(fmt.Errorf(format, args...), ErrBadInput)
}

// NotFoundf formats an error that matches ErrNotFound. The kind adds nothing to its message.
func NotFoundf(format string, args ...any) error {
	return WithKind(fmt.Errorf(format, args...), ErrNotFound)
}

// WithKind returns an error with err's message that errors.Is matches to both err and kind.
func WithKind(err, kind error) error { return kindError{err, kind} }

type kindError struct {
	error
	kind error
}

func (e kindError) Unwrap() []error { return []error{e.error, e.kind} }

// Recover turns a panic into an error, so that a bug of ours costs one job and not the process.
func Recover(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return work()
}
