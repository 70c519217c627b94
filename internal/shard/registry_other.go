//go:build !windows

package shard

func readRegistry(_, _ string) []string { return nil }
