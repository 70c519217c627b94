package cli

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/pkg/browser"
	"github.com/rogpeppe/go-internal/lockedfile"

	"artificers-scrollwork/internal/base/store"
)

// launch opens the workbench in a window. If one with the same folders is running, it shows that one.
func (a *app) launch(ctx context.Context) error {
	a.options.Live = true
	bench, err := a.workbench(ctx)
	if err != nil {
		return err
	}
	// The lock makes a second launch wait until the first has written its address.
	path := filepath.Join(bench.DataDir, a.instanceName())
	file, err := lockedfile.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	if address, _ := io.ReadAll(file); isRunning(ctx, string(address)) {
		fmt.Fprintln(a.stdout, string(address))
		a.showWindow(string(address))
		return nil
	}
	return a.serve(ctx, anyLoopbackPort, func(address string) error {
		// On a full disk the workbench still opens; only a second launch will not find it.
		if file.Truncate(0) == nil {
			_, _ = file.WriteAt([]byte(address), 0)
		}
		a.showWindow(address)
		a.warnf("the workbench is running; press Ctrl+C to stop it")
		return file.Close()
	})
}

// instanceName names the file that holds the address of the workbench launched with these flags.
func (a *app) instanceName() string {
	key := fmt.Sprint(a.options.Defines, a.options.CodePage)
	for _, dir := range []string{a.options.Shard, a.options.Client} {
		if dir != "" {
			dir, _ = filepath.Abs(dir)
		}
		key += "\n" + store.PathKey(dir)
	}
	sum := sha256.Sum256([]byte(key))
	return fmt.Sprintf("running-%x", sum[:4])
}

func isRunning(ctx context.Context, address string) bool {
	status, err := url.Parse(address)
	if err != nil || status.Hostname() != "127.0.0.1" {
		return false
	}
	status.Path = "/api/status"
	// A workbench that has exited refuses the connection at once, but a busy one may be slow to answer.
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, status.String(), nil)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// showWindow opens an address in an Edge or Chrome app window, or else in the default browser.
func (a *app) showWindow(address string) {
	for _, name := range appBrowsers() {
		cmd := exec.Command(name, "--app="+address, "--window-size=1440,900")
		if cmd.Start() == nil {
			go cmd.Wait() //nolint:errcheck // only reaps the process
			return
		}
	}
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	opened := make(chan error, 1)
	go func() { opened <- browser.OpenURL(address) }() // some browsers keep the opener waiting
	select {
	case err := <-opened:
		if err != nil {
			a.warnf("no browser could be started; open the address above yourself")
		}
	case <-time.After(200 * time.Millisecond):
	}
}

func appBrowsers() []string {
	var names []string
	for _, variable := range []string{"ProgramFiles(x86)", "ProgramFiles", "LocalAppData"} {
		if dir := os.Getenv(variable); dir != "" {
			edge := dir + `\Microsoft\Edge\Application\msedge.exe`
			chrome := dir + `\Google\Chrome\Application\chrome.exe`
			names = append(names, edge, chrome)
		}
	}
	return append(names,
		"/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"microsoft-edge", "google-chrome", "google-chrome-stable", "chromium", "chromium-browser")
}
