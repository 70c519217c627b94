package design

import (
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/syntax"
)

// pages returns the page of each command.
func (g *Gump) pages() (pages []int) {
	page := 0
	for _, command := range g.Layout.Commands {
		if number, isPage := strings.CutPrefix(command, "page "); isPage {
			page, _ = strconv.Atoi(strings.TrimSpace(number))
		}
		pages = append(pages, page)
	}
	return pages
}

// anchor is a statement after which an Add call can be written.
type anchor struct {
	statement
	receiver string // such as "g.", where the gump is not this
	padding  string // inside the parentheses
}

func anchorAt(s statement, frame, innermost *origin.Frame) (at anchor, canAdd bool) {
	at.statement = s
	call := callOf(frame)
	if call == nil || s.list == nil {
		return at, false
	}
	if strings.HasPrefix(frame.File.Text[call.Fun.Range().End:], "( ") {
		at.padding = " "
	}
	if access, isAccess := call.Fun.(*syntax.MemberAccess); isAccess && frame == innermost {
		at.receiver = frame.File.Span(access.X).Text() + "."
	}
	return at, s.IsInGump || at.receiver != ""
}

func (at anchor) adding(lines []string) Choice {
	code := strings.Join(lines, "\n"+indentAt(at.span.File, at.span.Start))
	return Choice{
		Title: "add " + brief(lines[0]) + " to " + at.Name, Edits: []src.Edit{insertAfter(at.span, code)},
		places: []*origin.Place{at.Place},
	}
}

// The faults of an anchor, the worst last.
const (
	outsideMain = 1 << iota // it is the branch or call that draws most of the page, so inside it is better
	insideMinor             // it is in a branch or helper that draws little, which may not always run
	otherClass
)

// anchorsOn lists the statements after which a call would draw on a page, the best first. That is the last such
// statement of the shown class, in the block that draws most of the page, and outside any loop.
func (g *Gump) anchorsOn(page int) (anchors []anchor) {
	pages, faults := g.pages(), map[syntax.Stmt]int{}
	for command, stack := range slices.Backward(g.Stacks) {
		if pages[command] != page || len(anchors) > 4*maxTrials {
			continue
		}
		inherited := 0
	frames:
		for _, frame := range slices.Backward(stack) {
			for _, s := range statementsAround(frame) {
				isMain, endsOnPage := g.shareOf(s, pages, page)
				at, canAdd := anchorAt(s, frame, stack[0])
				if _, isKnown := faults[s.node]; canAdd && endsOnPage && !isKnown {
					faults[s.node] = inherited | g.faultsOf(s, isMain)
					anchors = append(anchors, at)
				}
				if origin.IsLoop(s.node) {
					break frames
				}
				if !isMain && endsOnPage {
					inherited = insideMinor
				}
			}
		}
	}
	slices.SortStableFunc(anchors, func(a, b anchor) int { return faults[a.node] - faults[b.node] })
	return anchors
}

func (g *Gump) faultsOf(s statement, isMain bool) (faults int) {
	if isMain && calledBy(s.node) == nil && !origin.IsLoop(s.node) {
		faults |= outsideMain
	}
	if s.Class != g.shown.Shown {
		faults |= otherClass
	}
	return faults
}

// shareOf reports whether a statement draws much of a page, and whether that is the page on which it ends.
func (g *Gump) shareOf(s statement, pages []int, page int) (isMain, endsOnPage bool) {
	own, all := 0, 0
	for command, stack := range g.Stacks {
		isOwn, isOnPage := s.isOn(stack), pages[command] == page
		if isOnPage {
			all++
		}
		if isOwn {
			endsOnPage = isOnPage
		}
		if isOwn && isOnPage {
			own++
		}
	}
	return own > 2 && 5*own >= 2*all, endsOnPage
}
