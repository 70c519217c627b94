// Package browsertest drives the workbench in a headless Chromium, for tests.
//
//	page := browsertest.Open(t)
//	page.Click("[data-tab=gumps]", "")
//	page.Wait("h1", "Gumps")
//	page.CheckAccessibility()
//
// Any error in the browser's console fails the test. Tests that run in parallel share one Chromium process.
package browsertest

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"artificers-scrollwork/internal/app/cli"
)

// Page is a browser tab with its own workbench. Its methods fail the test on any error.
type Page struct {
	// Shard and Client are the folders of this test's copy of the demo, which it may change.
	Shard, Client string
	// Address is the one that the workbench printed.
	Address string

	t          testing.TB
	ctx        context.Context
	stopServer func()
	lastClick  point

	mu      sync.Mutex
	allowed []string
}

// Open writes the demo to a temporary folder, serves it, and opens the Gumps tab at 1280×720.
// Flags are added to those of `asw serve`, and a later --shard or --client wins.
// Without Chromium the test is skipped, unless CI is true.
func Open(t testing.TB, flags ...string) *Page {
	t.Helper()
	return open(t, "#/gumps", func(p *Page) []string {
		return append([]string{"--shard", p.Shard, "--client", p.Client}, flags...)
	})
}

// OpenFirstRun is Open with no folder chosen, as on a new machine. It shows the first screen.
func OpenFirstRun(t testing.TB) *Page {
	t.Helper()
	return open(t, "", func(*Page) []string { return nil })
}

func open(t testing.TB, view string, flags func(*Page) []string) *Page {
	t.Helper()
	program := findBrowser(t)
	root := t.TempDir()
	p := &Page{t: t, Shard: filepath.Join(root, "demo", "shard"), Client: filepath.Join(root, "demo", "client")}
	data := filepath.Join(root, "data")
	p.check(asw(t.Context(), io.Discard, "demo", "--out", filepath.Join(root, "demo"), "--data", data))
	p.Address = p.serve(append([]string{"--data", data}, flags(p)...))
	p.openTab(program)
	p.Resize(1280, 720)
	p.Do(chromedp.Navigate(p.Address + view))
	p.Wait(".top-bar", "")
	return p
}

// AllowConsoleError ignores the console errors that contain this text.
// The browser logs every refused request, so a test of an error state allows "status of 404", say.
func (p *Page) AllowConsoleError(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.allowed = append(p.allowed, text)
}

// StopWorkbench ends the server and leaves the page open.
func (p *Page) StopWorkbench() {
	p.AllowConsoleError("Failed to load resource")
	p.stopServer()
}

// serve runs the workbench until the test ends, and returns its URL.
func (p *Page) serve(flags []string) string {
	p.t.Helper()
	ctx, stop := context.WithCancel(context.Background())
	output, stdout := io.Pipe()
	var running sync.WaitGroup
	args := append([]string{"serve", "--no-open", "--addr", "127.0.0.1:0"}, flags...)
	running.Go(func() { stdout.CloseWithError(asw(ctx, stdout, args...)) })
	p.stopServer = func() {
		stop()
		running.Wait()
	}
	p.t.Cleanup(p.stopServer)
	url, err := bufio.NewReader(output).ReadString('\n')
	p.check(err)
	running.Go(func() { _, _ = io.Copy(io.Discard, output) })
	return strings.TrimSpace(url)
}

// openTab opens a browser tab and watches its console, until the test ends.
func (p *Page) openTab(program string) {
	p.t.Helper()
	ctx, closeTab, err := browser.openTab(program)
	p.check(err)
	p.ctx = ctx
	var watching sync.WaitGroup
	p.t.Cleanup(func() {
		closeTab()
		watching.Wait()
	})
	messages := chromedp.Console(ctx)
	watching.Go(func() {
		for message, err := range messages {
			if err != nil {
				if ctx.Err() == nil {
					p.t.Errorf("watching the console: %v", err)
				}
				return
			}
			if (message.Type == chromedp.ConsoleError || message.IsException()) && !p.allows(message.Text) {
				p.t.Errorf("console %s (%s)", message, message.URL)
			}
		}
	})
}

func (p *Page) allows(message string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.ContainsFunc(p.allowed, func(text string) bool { return strings.Contains(message, text) })
}

func run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	value, err := try(p, action)
	p.check(err)
	return value
}

func try[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, 2*waitTimeout)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (p *Page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// asw runs a command line in this process.
func asw(ctx context.Context, stdout io.Writer, args ...string) error {
	var stderr strings.Builder
	if status := cli.Run(ctx, args, strings.NewReader(""), stdout, &stderr); status != 0 {
		return fmt.Errorf("asw %s: status %d: %s", args[0], status, &stderr)
	}
	return nil
}
