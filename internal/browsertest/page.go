package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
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
	Eval[string](p, "location.hash = "+quote(route))
}

// Eval returns the value of a JavaScript expression, after waiting for it if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// WaitFor waits until a JavaScript expression is truthy.
func (p *Page) WaitFor(expression string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !Eval[bool](p, "Boolean("+expression+")"); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Screenshot("failure")
			p.t.Fatalf("waited in vain for %s\nthe page says:\n%s", expression, Eval[string](p, "document.body.innerText"))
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

// Click presses the mouse on the element that Wait finds.
func (p *Page) Click(selector, text string) {
	p.t.Helper()
	p.Do(chromedp.MouseClickXY(p.centre(selector, text)))
}

// Hover moves the mouse over the element that Wait finds.
func (p *Page) Hover(selector, text string) {
	p.t.Helper()
	x, y := p.centre(selector, text)
	p.Do(chromedp.MouseEvent("mouseMoved", x, y))
}

// Type replaces the text of a field, key by key.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.WaitFor("(e => e && (e.focus(), e.select(), true))(" + find(selector, "") + ")")
	p.Press(text)
}

// Select chooses the option of a select element that has this label.
func (p *Page) Select(selector, label string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`(e => {
		const option = [...e?.options ?? []].find(o => o.text === %s);
		return option && (e.value = option.value, e.dispatchEvent(new Event('change', {bubbles: true})), true);
	})(%s)`, quote(label), find(selector, "")))
}

// Press sends keys to the focused element. Package kb names the keys that are not characters.
func (p *Page) Press(keys string, modifiers ...kb.Modifier) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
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

// CheckAccessibility fails the test on every serious or critical finding of axe in the page as it stands.
// It needs `npm ci` to have run in web/, and outside CI does nothing without.
func (p *Page) CheckAccessibility() {
	p.t.Helper()
	if !Eval[bool](p, "'axe' in window") {
		axe, err := readAxe()
		if err != nil && !inCI() {
			p.t.Logf("accessibility is not checked: %v", err)
			return
		}
		p.check(err)
		Eval[bool](p, string(axe)+"\n;true")
	}
	findings := Eval[[]string](p, `axe.run({resultTypes: ['violations'], preload: false}).then(result => result.violations
		.filter(v => v.impact === 'serious' || v.impact === 'critical')
		.flatMap(v => v.nodes.slice(0, 3).map(n => [v.id + ' at ' + location.hash, n.html, n.failureSummary].join('\n'))))`)
	if len(findings) > 0 {
		p.t.Errorf("axe found:\n%s", strings.Join(findings, "\n\n"))
	}
}

// readAxe looks for axe-core from the test's folder upwards.
func readAxe() ([]byte, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	for ; ; dir = filepath.Dir(dir) {
		axe, err := os.ReadFile(filepath.Join(dir, "web", "node_modules", "axe-core", "axe.min.js"))
		if err == nil || filepath.Dir(dir) == dir {
			return axe, err
		}
	}
}

// centre scrolls an element into sight and returns its middle.
func (p *Page) centre(selector, text string) (x, y float64) {
	p.t.Helper()
	p.WaitFor(`(e => {
		e?.scrollIntoView({block: 'nearest', inline: 'nearest'});
		return window.aswTestBox = e?.getBoundingClientRect();
	})(` + find(selector, text) + ")")
	point := Eval[[2]float64](p, "(b => [b.x + b.width / 2, b.y + b.height / 2])(window.aswTestBox)")
	return point[0], point[1]
}

// find is the JavaScript for the first visible match, by its text or else its aria-label.
func find(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%s)].find(e => e.checkVisibility() && (e.textContent + (e.ariaLabel ?? '')).includes(%s))`,
		quote(selector), quote(text))
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
