//go:build unix

package main

import (
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
)

// peakMemory is the largest resident size, in bytes, of a process that has ended.
func peakMemory(state *os.ProcessState) int64 {
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak <<= 10
	}
	return int64(peak) //nolint:unconvert // it is an int32 on some systems
}

// residentMemory is the resident size, in bytes, of a running process, or 0 when that is not known.
func residentMemory(process *os.Process) int64 {
	out, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(process.Pid)).Output()
	kilobytes, _ := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	return kilobytes << 10
}
