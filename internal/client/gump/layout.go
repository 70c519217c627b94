// Package gump holds a gump's layout commands as data.
package gump

// Layout is a gump as the server sends it.
type Layout struct {
	X, Y     int
	Commands []string // one per command, without braces
	Strings  []string
	Origins  []Origin // one per command, or empty when they are not known
}

// Origin is the script line that added a command.
type Origin struct {
	File string
	Line int
}
