//go:build !windows

package shard

func registeredClients() []string { return nil }
