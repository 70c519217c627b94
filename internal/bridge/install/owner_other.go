//go:build !unix

package install

// On Windows a new file takes its folder's permissions, and a service runs as the system.

func inheritOwner(string) {}

func ownerName(string) string { return "" }
