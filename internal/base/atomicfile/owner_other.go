//go:build !unix

package atomicfile

import (
	"io/fs"
	"os"
)

// keepOwner has nothing to do on Windows, where a new file takes its folder's permissions.
func keepOwner(*os.File, fs.FileInfo) {}
