// Package web embeds the built page of the workbench.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var files embed.FS

// Dist returns the built page, with index.html at its root. Files under assets/ are named by their content.
func Dist() fs.FS {
	dist, err := fs.Sub(files, "dist")
	if err != nil {
		panic(err) // only an invalid path fails, and this one is a constant
	}
	return dist
}
