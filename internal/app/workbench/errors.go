package workbench

import (
	"errors"
	"fmt"
)

// The kinds of error that are the caller's doing. Tell them apart with errors.Is.
var (
	ErrNotFound = errors.New("not found")
	ErrInvalid  = errors.New("invalid request")
)

// NotFoundf returns an ErrNotFound with its own message.
func NotFoundf(format string, args ...any) error {
	return kindError{fmt.Errorf(format, args...), ErrNotFound}
}

// Invalidf returns an ErrInvalid with its own message.
func Invalidf(format string, args ...any) error {
	return kindError{fmt.Errorf(format, args...), ErrInvalid}
}

type kindError struct {
	error
	kind error
}

func (e kindError) Unwrap() []error { return []error{e.error, e.kind} }

// contain turns a panic into an error, so that a bug of ours costs one job and not the workbench.
func contain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return work()
}
