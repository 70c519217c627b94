package workbench

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard"
)

// Folder is a folder that the user may pick.
type Folder struct {
	Name     string `json:"name"`
	Path     string `json:"path"`
	IsShard  bool   `json:"isShard" doc:"it holds a Scripts folder"`
	IsClient bool   `json:"isClient" doc:"it holds the game's files"`
}

// FolderListing is one screen of the folder picker.
type FolderListing struct {
	Folder
	Parent  string   `json:"parent" doc:"empty at the top"`
	Folders []Folder `json:"folders"`
	Places  []Folder `json:"places" doc:"the home folder, the current folder, drives and installed clients"`
}

// ListFolder lists the folders inside dir, or inside the home folder when dir is empty.
func ListFolder(dir string) (FolderListing, error) {
	places := startingPlaces()
	if dir == "" {
		dir = places[0].Path
	}
	dir, err := shard.Folder(dir)
	if err != nil {
		return FolderListing{}, errs.NotFoundf("%w", err)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return FolderListing{}, errs.BadRequestf("%w", err)
	}
	listing := FolderListing{Folder: describeFolder(dir), Folders: []Folder{}, Places: places}
	if parent := filepath.Dir(dir); parent != dir {
		listing.Parent = parent
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") && isDir(path) {
			listing.Folders = append(listing.Folders, describeFolder(path))
		}
	}
	slices.SortFunc(listing.Folders, func(a, b Folder) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return listing, nil
}

// NearestFolder returns a folder, or else the nearest above it that exists, or else "".
func NearestFolder(dir string) string {
	for dir != "" && !isDir(dir) {
		if filepath.Dir(dir) == dir {
			return ""
		}
		dir = filepath.Dir(dir)
	}
	return dir
}

func describeFolder(path string) Folder {
	name := filepath.Base(path)
	if filepath.Dir(path) == path {
		name = path
	}
	return Folder{Name: name, Path: path, IsShard: shard.IsRoot(path), IsClient: shard.IsClient(path)}
}

func startingPlaces() []Folder {
	home, _ := os.UserHomeDir()
	current, _ := os.Getwd()
	paths := []string{home, current}
	if runtime.GOOS == "windows" {
		for drive := 'C'; drive <= 'Z'; drive++ {
			paths = append(paths, string(drive)+`:\`)
		}
	} else {
		paths = append(paths, "/")
	}
	var places []Folder
	for _, path := range slices.Compact(append(paths, shard.InstalledClients()...)) {
		if isDir(path) {
			places = append(places, describeFolder(path))
		}
	}
	return places
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
