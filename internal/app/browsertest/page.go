package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/chromedp/chromedp"
)

// ScreenshotsVariable names the folder that Screenshot writes to. Without it, no screenshot is taken.
const ScreenshotsVariable = "ASW_SCREENSHOTS"

// patience is how long a wait lasts before the test fails. It is generous, for busy machines and the race detector.
const patience = time.Minute

// Do runs chromedp actions, and fails the test when one does.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(steps...))
}

// Go opens a view by the part of its address after the #, such as "/class?class=Server.Item".
func (p *Page) Go(route string) {
	p.t.Helper()
	// The browser's own event comes later, which would leave the last view on show for the next step.
	Eval[bool](p, "history.pushState(null, '', "+quote("#"+route)+"), dispatchEvent(new HashChangeEvent('hashchange'))")
}

// Reload loads the page afresh, at the same address.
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

// isInterrupted reports whether the page was loaded afresh during a call, as it is when another shard is opened.
func isInterrupted(err error) bool {
	return err != nil && interruptions.MatchString(err.Error())
}

var interruptions = regexp.MustCompile("target navigated|context was destroyed|Cannot find (default execution )?context")

// until repeats an attempt until it succeeds, or patience runs out.
func (p *Page) until(what string, attempt func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !attempt(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Screenshot("failure")
			p.t.Fatalf("waited in vain for %s\nthe page says:\n%s", what, Eval[string](p, "location.hash + '\\n' + document.body.innerText"))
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
	Eval[bool](p, `Promise.allSettled([document.fonts.ready, ...[...document.images].map(i => i.loading === 'lazy' || i.decode())])
		.then(() => new Promise(done => setTimeout(done, 300, true)))`)
	picture := run(p, chromedp.CaptureScreenshot())
	p.check(os.MkdirAll(folder, 0o750))
	p.check(os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600))
}

// findAll is the JavaScript for the visible matches that hold a text, in their content or their aria-label.
func findAll(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%s)].filter(e => e.checkVisibility() && (e.textContent + (e.ariaLabel ?? '')).includes(%s))`,
		quote(selector), quote(text))
}

func find(selector, text string) string { return findAll(selector, text) + "[0]" }

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
