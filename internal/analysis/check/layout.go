package check

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/client/gump/render"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// How many percent wider a box is taken to be, to allow for clients that differ and for a font that is not theirs.
const (
	marginWithFonts    = 10
	marginWithoutFonts = 50
)

// layoutRule looks at what a gump draws.
type layoutRule struct {
	*pass
	renderer    *render.Renderer
	senders     *dialect.Gumps
	clilocs     *client.Clilocs
	widthMargin int
}

func newLayoutRule(p *pass) *layoutRule {
	r := &layoutRule{
		pass: p, renderer: render.New(p.Client), senders: dialect.NewGumps(p.View), widthMargin: marginWithoutFonts,
	}
	if p.Client != nil {
		r.clilocs, _ = p.Client.Clilocs("") // without them, localized text is not measured
		if _, err := p.Client.UnicodeFont(1); err == nil {
			r.widthMargin = marginWithFonts
		}
	}
	if r.widthMargin == marginWithoutFonts {
		const reason = "without a client's fonts, only text that is far too long is found"
		p.addSkips(Skip{Rule: GumpLayout, Reason: reason, Lenient: true})
	}
	return r
}

// check returns the findings of one layout, and the reason why a part of it was skipped, if one was.
func (r *layoutRule) check(request preview.Request, shown *preview.Result) (findings []Finding, skipReason string) {
	d := r.renderer.Resolve(shown.Layout)
	replies, afterReplies := buttonsOf(request)
	report := func(call int, kind, detail, format string, args ...any) {
		if c := d.Calls[call]; r.Scripts.File(c.File) != nil {
			at := src.Location{File: c.File, Line: c.Line}
			finding := NewFinding(GumpLayout, at, kind, fmt.Sprintf(format, args...))
			finding.Detail = detail
			finding.Gump = &GumpView{
				Class: request.Class, Ctor: request.Ctor, Set: request.Set, Replies: replies, Page: c.Page, Call: &call,
			}
			findings = append(findings, finding)
		}
	}
	name := dialect.ShortName(cmp.Or(shown.Shown, request.Class)) + afterReplies
	// Pages are often added for each element of a list, and a stand-in list may be empty where the real one never is.
	isEmptyList := func(in sim.Input) bool { return in.Kind == sim.CountInput && in.Value == "0" }
	hasEmptyStandIn := slices.ContainsFunc(shown.Inputs, isEmptyList)
	for i, c := range d.Calls {
		// The first page shows whether or not it was added, and a button to page 0 is only decoration.
		switch {
		case c.Action != gump.TurnPage || c.ToPage <= 1 || slices.Contains(d.Pages, c.ToPage):
		case hasEmptyStandIn:
			skipReason = fmt.Sprintf("page %d may be missing only because a stand-in list is empty", c.ToPage)
		default:
			report(i, "missing page", fmt.Sprint("page ", c.ToPage),
				"A button of %s turns to page %d, which does not exist, so the gump goes blank. "+
					"Add the page, or correct the number.",
				name, c.ToPage)
		}
	}
	for under, over := range r.coveredButtons(d) {
		report(under, "covered button", fmt.Sprint(d.Calls[under].ButtonID, " under ", d.Calls[over].ButtonID),
			"In %s, the button that replies %d lies under the one that replies %d (line %d), "+
				"so players cannot press it. Move one of them.",
			name, d.Calls[under].ButtonID, d.Calls[over].ButtonID, d.Calls[over].Line)
	}
	for _, cut := range r.renderer.CutOff(d, r.widthMargin) {
		if c := &d.Calls[cut.Call]; r.isFixedText(c) {
			detail := shorten(c.Text)
			if c.Cliloc != 0 {
				detail = fmt.Sprint("cliloc ", c.Cliloc)
			}
			report(cut.Call, "cut text", detail,
				"In %s, the text does not fit its box of %d x %d, so players never see %q. "+
					"Enlarge the box, or shorten the text.",
				name, c.W, c.H, shorten(cut.Lost))
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return *a.Gump.Call - *b.Gump.Call })
	return findings, skipReason
}

// isFixedText leaves out the message for a missing cliloc, and labels that crop a value as they are meant to.
func (r *layoutRule) isFixedText(c *gump.DrawCall) bool {
	if c.Cliloc != 0 {
		_, exists := r.clilocs.Text(c.Cliloc)
		return exists
	}
	file := r.Scripts.File(c.File)
	if !c.Cropped || file == nil {
		return !c.Cropped
	}
	lines := lineBreak.Split(file.Text(), c.Line+1)
	return c.Line > 0 && c.Line <= len(lines) && strings.Contains(lines[c.Line-1], `"`+c.Text+`"`)
}

// coveredButtons maps each reply button to a later one, with another reply, that hides most of it.
func (r *layoutRule) coveredButtons(d *gump.Drawing) map[int]int {
	covered := map[int]int{}
	for _, page := range append([]int{1}, d.Pages...) {
		buttons := slices.DeleteFunc(r.renderer.Regions(d, page), func(region render.Region) bool {
			return d.Calls[region.Call].Action != gump.Reply
		})
		for i, under := range buttons {
			for _, over := range buttons[i+1:] {
				a, b := &d.Calls[under.Call], &d.Calls[over.Call]
				// A page may replace a button of page 0 on purpose.
				if a.ButtonID != b.ButtonID && a.Page == b.Page && hides(over, under) {
					covered[under.Call] = over.Call
				}
			}
		}
	}
	return covered
}

func hides(over, under render.Region) bool {
	if over.Missing || under.Missing { // their sizes are not known
		const near = 3
		return max(over.X-under.X, under.X-over.X, over.Y-under.Y, under.Y-over.Y) <= near
	}
	box := func(r render.Region) image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H) }
	shared := box(over).Intersect(box(under))
	return 2*shared.Dx()*shared.Dy() > under.W*under.H
}
