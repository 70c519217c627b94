package browsertest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"time"

	"github.com/chromedp/chromedp"
)

// ScreenshotsVariable names the folder that Screenshot writes to. Without it, no screenshot is taken.
const ScreenshotsVariable = "ASW_SCREENSHOTS"

// waitTimeout is generous, for busy machines and the race detector.
const waitTimeout = time.Minute

// Do runs chromedp actions, and fails the test when one does.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(steps...))
}

// Go opens a view by the part of its address after the #, such as "/class?class=Server.Item".
func (p *Page) Go(route string) {
	p.t.Helper()
	// The event is sent by hand. The browser's own is asynchronous, so the next step could see the previous view.
	push := "history.pushState(null, '', " + quote("#"+route) + ")"
	Eval[bool](p, push+", dispatchEvent(new HashChangeEvent('hashchange'))")
}

// Reload reloads the page, and waits for its top bar.
func (p *Page) Reload() {
	p.t.Helper()
	p.Do(chromedp.Reload())
	p.Wait(".top-bar", "")
}

// Eval returns the value of a JavaScript expression, after waiting for it if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// WaitFor waits until a JavaScript expression is truthy.
func (p *Page) WaitFor(expression string) {
	p.t.Helper()
	p.until(expression, func() bool {
		isTrue, err := try(p, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if !isInterrupted(err) {
			p.check(err)
		}
		return isTrue
	})
}

// isInterrupted reports whether the page reloaded during a call, as it is when another shard is opened.
func isInterrupted(err error) bool {
	return err != nil && interruptions.MatchString(err.Error())
}

var interruptions = regexp.MustCompile("target navigated|context was destroyed|Cannot find .*context")

// until repeats an attempt until it succeeds, and fails the test after waitTimeout.
func (p *Page) until(what string, attempt func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(waitTimeout); !attempt(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Screenshot("failure")
			content := Eval[string](p, "location.hash + '\\n' + document.body.innerText")
			p.t.Fatalf("timed out waiting for %s\nthe page says:\n%s", what, content)
		}
	}
}

// Wait waits for a visible element that matches a CSS selector and holds the text, which may be empty.
func (p *Page) Wait(selector, text string) {
	p.t.Helper()
	p.WaitFor(find(selector, text))
}

// WaitGone waits until Wait would find nothing.
func (p *Page) WaitGone(selector, text string) {
	p.t.Helper()
	p.WaitFor("!" + find(selector, text))
}

// Resize sets the size of the window's content.
func (p *Page) Resize(width, height int64) {
	p.t.Helper()
	p.Do(chromedp.EmulateViewport(width, height))
}

// Screenshot writes NAME.png into the folder that ASW_SCREENSHOTS names, if it names one.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv(ScreenshotsVariable)
	if folder == "" {
		return
	}
	const images = "[...document.images].map(i => i.loading === 'lazy' || i.decode())"
	Eval[bool](p, `Promise.allSettled([document.fonts.ready, ...`+images+`])
		.then(() => new Promise(done => setTimeout(done, 300, true)))`)
	picture := run(p, chromedp.CaptureScreenshot())
	p.check(os.MkdirAll(folder, 0o750))
	p.check(os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600))
}

// findAll is the JavaScript for the visible matches that hold a text, in their content or their aria-label.
func findAll(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%s)]
		.filter(e => e.checkVisibility() && (e.textContent + (e.ariaLabel ?? '')).includes(%s))`,
		quote(selector), quote(text))
}

func find(selector, text string) string { return findAll(selector, text) + "[0]" }

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}

// OpenWiki writes the wiki of the test's shard, and opens its first page from disk.
func (p *Page) OpenWiki() {
	p.t.Helper()
	root := p.t.TempDir()
	p.check(asw(p.t.Context(), io.Discard, "wiki", "-o", filepath.Join(root, "site"),
		"--shard", p.Shard, "--client", p.Client, "--data", filepath.Join(root, "data")))
	address := url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(root), "site", "index.html")}
	p.Do(chromedp.Navigate(address.String()))
}
