package editor

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// visualStudioVersions has the releases whose folder is named by a year. Those before and after go by their number.
var visualStudioVersions = map[string]string{"2017": "15", "2019": "16", "2022": "17"}

// locateVisualStudio asks the installer for its newest Visual Studio, which may be on any drive.
func locateVisualStudio() string {
	folder := os.Getenv("ProgramFiles(x86)")
	if folder == "" {
		return ""
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	vswhere := filepath.Join(folder, "Microsoft Visual Studio", "Installer", "vswhere.exe")
	args := []string{"-latest", "-prerelease", "-utf8", "-property", "productPath"}
	path, err := exec.CommandContext(ctx, vswhere, args...).Output()
	if err != nil {
		return ""
	}
	return strings.TrimSpace(string(path))
}
