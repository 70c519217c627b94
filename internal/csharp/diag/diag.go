// Package diag has the errors that the C# compiler would report, under Roslyn's codes and in our own words.
package diag

import (
	"fmt"

	"artificers-scrollwork/internal/base/src"
)

// Code is the number of one of Roslyn's errors. The package that reports one declares its constant.
type Code uint16

// String writes the code as the compiler does: CS0103.
func (c Code) String() string { return fmt.Sprintf("CS%04d", uint16(c)) }

// Diagnostic is one compile error. It holds no symbol, so it can outlive the view that found it.
type Diagnostic struct {
	Code    Code
	Span    src.Span // what Roslyn underlines
	Message string   // one plain sentence

	// Name is the name that is unknown or misused. Errors with one code, name and owner have one cause.
	Name string
	// Owner is the full name of the type or namespace in which Name was looked for. It is empty for a simple name.
	Owner string
	// Notes has further lines, such as each candidate of a call with the reason why it does not fit.
	Notes []string
}

// Errorf returns a diagnostic with a formatted message.
func Errorf(code Code, span src.Span, format string, args ...any) Diagnostic {
	return Diagnostic{Code: code, Span: span, Message: fmt.Sprintf(format, args...)}
}

// About returns the diagnostic with its Name and Owner set.
func (d Diagnostic) About(name, owner string) Diagnostic {
	d.Name, d.Owner = name, owner
	return d
}
