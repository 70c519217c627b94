//go:build !windows

package editor

func showInVisualStudio(string, int) (bool, error) { return false, nil }
