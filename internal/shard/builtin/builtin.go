// Package builtin holds a small server core in C#, for folders of scripts that come without one.
//
// It keeps ServUO's public names and signatures, so that such scripts bind, and it is interpreted like any other core.
// Server/ stands in for the core proper, and Scripts/ for the stock scripts that most others build on.
// Nothing in Server/ names a type of Scripts/, so a folder may declare any of those itself.
// The extern members are the ones that the interpreter's host supplies.
package builtin

import (
	"embed"
	"io/fs"
)

//go:embed core
var embedded embed.FS

// Files returns the core's .cs files, in the folders Server and Scripts.
func Files() fs.FS {
	files, err := fs.Sub(embedded, "core")
	if err != nil {
		panic(err) // only an invalid name fails
	}
	return files
}
