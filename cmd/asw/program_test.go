//go:build linux && !race

package main

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// memoryCap is what the program may take in these tests. The race detector needs far more, so they are left out under it.
const memoryCap = 1 << 30

// TestMain lets the test binary be the program, under the cap.
func TestMain(m *testing.M) {
	if os.Getenv("ASW_BE_ASW") != "" {
		if err := syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: memoryCap, Max: memoryCap}); err != nil {
			panic(err)
		}
		main()
	}
	os.Exit(m.Run())
}

// program returns a command line that runs in dir, which is also its home. The path works for any user.
func program(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command("/proc/self/exe", args...)
	cmd.Dir, cmd.Env = dir, []string{"ASW_BE_ASW=1", "HOME=" + dir, "GOMAXPROCS=2"} // each thread's stack counts against the cap
	return cmd
}

// finish runs a command to its end, and returns all that it wrote.
func finish(t *testing.T, cmd *exec.Cmd, wantStatus int) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	// The kernel notices only at the allocation after the one that passed the cap.
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss << 10
	t.Logf("%.1f s of processor time, %d MB", (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), peak>>20)
	if status := cmd.ProcessState.ExitCode(); status != wantStatus || peak > memoryCap || strings.Contains(string(output), "goroutine ") {
		t.Fatalf("asw %.200q: status %d, want %d\n%.2000s", cmd.Args[1:], status, wantStatus, output)
	}
	return string(output)
}
