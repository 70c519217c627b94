package cli_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"artificers-scrollwork/internal/app/cli"
	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/shard/shardtest"
)

// startWorkbench runs a command line, and returns its first line of output and a function that stops it.
func startWorkbench(t *testing.T, args ...string) (address string, stop func() (status int)) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	ended := make(chan int, 1)
	go func() {
		defer writer.Close()
		ended <- cli.Run(ctx, args, nil, writer, t.Output())
	}()
	line, err := bufio.NewReader(reader).ReadString('\n')
	shardtest.Must(t, err)
	return strings.TrimSpace(line), func() int {
		cancel()
		return <-ended
	}
}

func statusOf(t *testing.T, address string) int {
	t.Helper()
	response, err := http.Get(address)
	shardtest.Must(t, err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestServePrintsAnAddressThatOpensThePage(t *testing.T) {
	address, stop := startWorkbench(t, "serve", "--no-open", "--data", t.TempDir(), "--shard", t.TempDir())
	bare, _, _ := strings.Cut(address, "?token=")
	if !strings.HasPrefix(address, "http://127.0.0.1:") || statusOf(t, address) != http.StatusOK || statusOf(t, bare) != http.StatusUnauthorized {
		t.Errorf("%s does not open the page with its token alone", address)
	}
	if status := stop(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestSecondLaunchShowsTheRunningWorkbench(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("an installed browser would be found before the stand-in")
	}
	programs := shardtest.New(t, shardtest.Files{"chromium": "#!/bin/sh\necho \"$1\" >> \"$0.log\"\n"})
	shardtest.Must(t, os.Chmod(filepath.Join(programs, "chromium"), 0o755))
	t.Setenv("PATH", programs)
	args := []string{"--data", t.TempDir(), "--shard", shardtest.New(t, shardtest.Files{"A.cs": "class A {}"})}

	first, stopFirst := startWorkbench(t, args...)
	second, stopSecond := startWorkbench(t, args...)
	if status := stopSecond(); second != first || status != 0 {
		t.Errorf("the second launch gave %s and status %d, after %s", second, status, first)
	}
	stopFirst()
	third, stopThird := startWorkbench(t, args...)
	if third == first || statusOf(t, third) != http.StatusOK {
		t.Errorf("a launch after the first had ended gave %s", third)
	}
	stopThird()

	var opened []byte
	bridgetest.Eventually(t, "three windows are open", func() bool {
		opened, _ = os.ReadFile(filepath.Join(programs, "chromium.log"))
		return strings.Count(string(opened), "\n") >= 3
	})
	if strings.Count(string(opened), "--app="+first+"\n") != 2 || !strings.Contains(string(opened), "--app="+third) {
		t.Errorf("windows opened:\n%s", opened)
	}
}
