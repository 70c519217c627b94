// Package version says which build of asw this is.
package version

import (
	"os"
	"runtime/debug"
	"strconv"
)

// release is set by the linker in a release build.
var release string

// String returns the release's version, or else what the Go tool recorded about the checkout.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.0.0-dev"
}

// Build identifies the executable, even among builds of one version, so that data cached by another is not trusted.
func Build() string {
	build := String()
	if path, err := os.Executable(); err == nil {
		if info, err := os.Stat(path); err == nil {
			build += "+" + strconv.FormatInt(info.Size(), 10)
		}
	}
	return build
}
