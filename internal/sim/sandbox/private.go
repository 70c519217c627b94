package sandbox

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/shard"
)

// Scripts come from forums, and what they read can end up in a shared picture or a public CI log.
// This file says what is kept from them.

var (
	// saveNames look absent, as on a first boot.
	saveNames = []string{"saves", "backups", "accounts.xml"}
	// saveMarks identify a copy of a save, whatever its folder is called.
	saveMarks = []string{"Accounts/accounts.xml", "Mobiles/Mobiles.idx", "Items/Items.idx"}
	// archiveName is refused everywhere, since a shard may pack its saves into any folder. One may be in parts.
	archiveName = regexp.MustCompile(`(?i)\.(zip|7z|rar|tar|gz|tgz|bz2|xz|zst|lz4)(\.(\d+|bak|old|tmp))?$`)
	// copyName matches what people call their own copies: "Saves - Copy/", "OldBackup/", "accounts.xml.bak".
	copyName = regexp.MustCompile(`(?i)^[^/]*(saves|backup|archive)[^/]*/|(^|/)accounts\.xml[^/]+$`)
)

// errRefused is the error for something that the server could read. Unlike a missing file, it makes a result inexact.
func errRefused(name string) error { return fmt.Errorf("%s is kept from scripts", name) }

// isHiddenName matches .git, .env and their like.
func isHiddenName(name string) bool { return strings.HasPrefix(name, ".") }

// mayHoldSave reports whether a path from the root looks like that of a copy or archive of a save.
func mayHoldSave(name string) bool {
	return archiveName.MatchString(name) || copyName.MatchString(name)
}

// target returns where a path relative to the root leads once its links are followed.
func (f *Files) target(name string) string {
	root, _ := filepath.EvalSymlinks(f.root)
	target, err := filepath.EvalSymlinks(filepath.Join(f.root, name))
	if err != nil || !shard.Contains(root, target) {
		return name // it cannot be opened at all
	}
	rel, _ := filepath.Rel(root, target)
	return filepath.ToSlash(rel)
}

// isPrivate reports whether a folder's entry is left out of it. For a link, every part of the target's path counts too.
func (f *Files) isPrivate(name string, entry fs.DirEntry) bool {
	if f.isPrivateItself(name, !entry.Type().IsRegular()) {
		return true
	}
	if entry.Type()&fs.ModeSymlink == 0 {
		return false
	}
	for above := f.target(name); above != "."; above = path.Dir(above) {
		if f.isPrivateItself(above, true) {
			return true
		}
	}
	return false
}

func (f *Files) isPrivateItself(name string, mayBeFolder bool) bool {
	base := strings.ToLower(path.Base(name))
	if isHiddenName(base) || slices.Contains(saveNames, base) {
		return true
	}
	return mayBeFolder && slices.ContainsFunc(saveMarks, func(mark string) bool {
		_, err := os.Lstat(filepath.Join(f.root, name, mark))
		return err == nil
	})
}

// isBridgeConfig matches Bridge.cfg, and the copies that people and editors leave beside it.
func isBridgeConfig(name string) bool {
	folder, name := path.Split(strings.ToLower(name))
	return strings.Contains(name, "bridge") && (strings.Contains(name, ".cfg") || folder == "config/")
}

var secretValue = regexp.MustCompile(`(?i)(secret[ \t]*=[ \t]*)\S[^\r\n]*`)

// withoutSecret keeps the file usable, because the core loads every .cfg at boot.
func withoutSecret(config []byte) []byte {
	return []byte(secretValue.ReplaceAllString(shard.Decode(config), "${1}kept-from-scripts"))
}
