package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/pkg/browser"
)

// launch opens the workbench in a window. If one with the same folders is running, it shows that one.
func (a *app) launch(ctx context.Context) error {
	own, err := a.listen(ctx, anyLoopbackPort)
	if err != nil {
		return err
	}
	defer own.Close()
	holder := own.Find(ctx)
	if holder != nil && !holder.IsEditor {
		fmt.Fprintln(a.stdout, holder.Address)
		a.showWindow(holder.Address)
		return nil
	}
	return a.serve(ctx, own, holder, func() {
		a.showWindow(own.Address)
		a.warnf("the workbench is running; press Ctrl+C to stop it")
	})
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
