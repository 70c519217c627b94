// Package plugin holds the C# that goes into a live shard.
package plugin

import (
	"embed"
	"io/fs"
)

//go:embed Bridge
var sources embed.FS

// Config is the Bridge.cfg of a new installation, with an empty secret.
//
//go:embed Bridge.cfg
var Config string

// Sources is the content of a shard's Scripts/Custom/Bridge folder.
func Sources() fs.FS {
	folder, _ := fs.Sub(sources, "Bridge") // fails only for a malformed name
	return folder
}
