package errs

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
)

func TestKinds(t *testing.T) {
	for name, test := range map[string]struct {
		errorf                         func(string, ...any) error
		badRequest, badInput, notFound bool
	}{
		"BadRequestf": {errorf: BadRequestf, badRequest: true},
		"BadInputf":   {errorf: BadInputf, badRequest: true, badInput: true},
		"NotFoundf":   {errorf: NotFoundf, notFound: true},
	} {
		err := test.errorf("open %s: %w", "A.cs", fs.ErrPermission)
		if want := "open A.cs: permission denied"; err.Error() != want {
			t.Errorf("%s: the message is %q, want %q", name, err, want)
		}
		wrapped := fmt.Errorf("preview: %w", err)
		for kind, want := range map[error]bool{
			ErrBadRequest: test.badRequest, ErrBadInput: test.badInput, ErrNotFound: test.notFound,
			fs.ErrPermission: true,
		} {
			if got := errors.Is(wrapped, kind); got != want {
				t.Errorf("%s: errors.Is(err, %q) = %v, want %v", name, kind, got, want)
			}
		}
	}
}

func TestRecover(t *testing.T) {
	if err := Recover(func() error { return nil }); err != nil {
		t.Errorf("success became %v", err)
	}
	if err := Recover(func() error { return ErrNotFound }); !errors.Is(err, ErrNotFound) {
		t.Errorf("an error became %v", err)
	}
	err := Recover(func() error { panic(ErrBadRequest) })
	if err == nil || err.Error() != "internal error: bad request" || errors.Is(err, ErrBadRequest) {
		t.Errorf("a panic became %v, want an internal error of no kind", err)
	}
}
