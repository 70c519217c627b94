// Package gump holds a gump's layout commands as data.
package gump

import "artificers-scrollwork/internal/base/src"

// Layout is a gump as the server sends it.
type Layout struct {
	X, Y     int
	Commands []string // one per command, without braces
	Strings  []string
	Origins  []src.Location // one per command, or empty when they are not known
}
