//go:build unix

package install

import (
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

func owner(file string) (*syscall.Stat_t, bool) {
	info, err := os.Stat(file)
	if err != nil {
		return nil, false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return stat, ok
}

// inheritOwner gives a new file its folder's owner, so that the shard can read what was installed under sudo.
func inheritOwner(file string) {
	if stat, ok := owner(filepath.Dir(file)); ok && os.Geteuid() == 0 {
		_ = os.Chown(file, int(stat.Uid), int(stat.Gid)) // some file systems have no owners
	}
}

// ownerName returns the name of a file's owner, or the number of one that has none. It is "" without a file.
func ownerName(file string) string {
	stat, ok := owner(file)
	if !ok {
		return ""
	}
	id := strconv.Itoa(int(stat.Uid))
	if account, err := user.LookupId(id); err == nil {
		return account.Username
	}
	return id
}

func audienceOf(file string) audience {
	switch info, err := os.Stat(file); {
	case err != nil:
		return ownerOnly
	case info.Mode()&0o006 != 0:
		return everyone
	case info.Mode()&0o060 != 0:
		return ownersGroup
	}
	return ownerOnly
}

// makePrivate leaves a file to its owner. One that was made under sudo goes to its folder's owner,
// since the shard could read it only as long as everyone could.
func makePrivate(file string) error {
	if audienceOf(file) == ownerOnly {
		return nil
	}
	if stat, ok := owner(file); ok && stat.Uid == 0 {
		inheritOwner(file)
	}
	return os.Chmod(file, 0o600)
}
