package browsertest

import (
	"os"
	"path/filepath"
	"strings"
)

// CheckAccessibility fails the test on every serious or critical finding of axe in the current page.
// It needs `npm ci` to have run in web/, and otherwise does nothing, except in CI, where it fails.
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
	findings := p.runAxe()
	if len(findings) > 0 {
		findings = p.runAxe() // axe works in steps, and misjudges a page that changed between them
	}
	if len(findings) > 0 {
		p.t.Errorf("axe found:\n%s", strings.Join(findings, "\n\n"))
	}
}

// runAxe waits until nothing is loading or fading, since axe would measure the contrast of a half-faded colour.
func (p *Page) runAxe() []string {
	p.t.Helper()
	p.WaitGone(".state.loading", "")
	p.WaitFor("!document.getAnimations().some(a => a instanceof CSSTransition)")
	return Eval[[]string](p, `axe.run({resultTypes: ['violations'], preload: false}).then(result => result.violations
		.filter(v => v.impact === 'serious' || v.impact === 'critical')
		.flatMap(v => v.nodes.slice(0, 3)
			.map(n => [v.id + ' at ' + location.hash, n.html, n.failureSummary].join('\n'))))`)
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
