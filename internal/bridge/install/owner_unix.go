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

// ownerName returns the name of a file's owner, or "".
func ownerName(file string) string {
	if stat, ok := owner(file); ok {
		if account, err := user.LookupId(strconv.Itoa(int(stat.Uid))); err == nil {
			return account.Username
		}
	}
	return ""
}
