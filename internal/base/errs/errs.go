// Package errs has the kinds of error that every layer shares, so that the command line and the servers can tell
// the caller's mistakes from ours.
package errs

import (
	"errors"
	"fmt"
)

// The kinds of error that are the caller's doing. Tell them apart with errors.Is.
var (
	ErrBadRequest = errors.New("bad request")
	ErrNotFound   = errors.New("not found")

	// ErrBadInput is the ErrBadRequest in which a value is at fault, and not the class or method that was to take it.
	// The command line reports it as wrong usage.
	ErrBadInput = fmt.Errorf("%w: bad input", ErrBadRequest)
)

// BadRequestf returns an ErrBadRequest that reads as its own message alone.
func BadRequestf(format string, args ...any) error {
	return WithKind(fmt.Errorf(format, args...), ErrBadRequest)
}

// BadInputf returns an ErrBadInput that reads as its own message alone.
func BadInputf(format string, args ...any) error {
	return WithKind(fmt.Errorf(format, args...), ErrBadInput)
}

// NotFoundf returns an ErrNotFound that reads as its own message alone.
func NotFoundf(format string, args ...any) error {
	return WithKind(fmt.Errorf(format, args...), ErrNotFound)
}

// WithKind returns an error that reads as err, and that errors.Is also takes for kind.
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
