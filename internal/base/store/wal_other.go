//go:build !windows

package store

func canShareMemory() bool { return true }
