package browsertest

import (
	_ "embed"
	"fmt"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

//go:embed clickpoint.js
var clickPointScript string

type point struct{ x, y float64 }

// Click presses the mouse on the element that Wait finds, once it is still, enabled and uncovered.
// If the page moves under the mouse, the press is dropped and made again.
func (p *Page) Click(selector, text string) {
	p.t.Helper()
	p.until(fmt.Sprintf("a click to land on %s %q", selector, text), func() bool {
		at, ok := p.clickPoint(selector, text, true)
		if !ok {
			return false
		}
		p.Do(chromedp.MouseClickXY(at.x, at.y))
		p.lastClick = at
		return Eval[bool](p, "aswTestLanded()")
	})
}

// DoubleClick is Click followed at once by ClickAgain.
func (p *Page) DoubleClick(selector, text string) {
	p.t.Helper()
	p.Click(selector, text)
	p.ClickAgain()
}

// ClickAgain makes the last Click a double click, whatever lies under the mouse by now.
// A test can wait between the two for the first half to take effect, as it would on a fast machine.
func (p *Page) ClickAgain() {
	p.t.Helper()
	p.Do(chromedp.MouseClickXY(p.lastClick.x, p.lastClick.y, chromedp.ClickCount(2)))
}

// Hover moves the mouse over the element that Wait finds.
func (p *Page) Hover(selector, text string) {
	p.t.Helper()
	p.hover(selector, text)
}

// Drag drags the element that Wait finds from its centre, by an offset in pixels.
func (p *Page) Drag(selector, text string, right, down float64) {
	p.t.Helper()
	from := p.hover(selector, text)
	p.Do(chromedp.DragAndDropXY(from.x, from.y, from.x+right, from.y+down))
}

// DragTo drags one element that Wait finds onto the centre of another.
func (p *Page) DragTo(selector, text, ontoSelector, ontoText string) {
	p.t.Helper()
	to := p.hover(ontoSelector, ontoText)
	from := p.hover(selector, text)
	p.Do(chromedp.DragAndDropXY(from.x, from.y, to.x, to.y))
}

// Focus focuses the element that Wait finds.
func (p *Page) Focus(selector, text string) {
	p.t.Helper()
	p.WaitFor("(e => e && (e.focus(), e === document.activeElement))(" + find(selector, text) + ")")
}

// Type replaces the text of a field, key by key. It starts over if the field is replaced meanwhile.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	field := find(selector, "")
	p.until(fmt.Sprintf("%s to hold %q", selector, text), func() bool {
		p.Focus(selector, "")
		Eval[bool](p, "("+field+"?.select(), true)")
		p.Press(text)
		return Eval[bool](p, field+"?.value === "+quote(text))
	})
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

func (p *Page) hover(selector, text string) (at point) {
	p.t.Helper()
	p.until(fmt.Sprintf("the mouse to reach %s %q", selector, text), func() (ok bool) {
		at, ok = p.clickPoint(selector, text, false)
		if !ok {
			return false
		}
		p.Do(chromedp.MouseEvent("mouseMoved", at.x, at.y))
		return Eval[bool](p, findAll(selector, text)+".some(e => e.matches(':hover'))")
	})
	return at
}

// clickPoint scrolls an element into view and returns its centre, if the mouse can reach that now.
// With guard, the page ignores the next press unless it lands on the element.
func (p *Page) clickPoint(selector, text string, guard bool) (at point, ok bool) {
	p.t.Helper()
	call := fmt.Sprintf("(%s)(() => %s, %t)", clickPointScript, findAll(selector, text), guard)
	middle := Eval[[]float64](p, call+".then(point => point ?? [])")
	if len(middle) == 0 {
		return point{}, false
	}
	return point{middle[0], middle[1]}, true
}
