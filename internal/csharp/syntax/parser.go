package syntax

// The parser descends recursively over a slice of tokens. It never backtracks: the ambiguous forms
// (declaration or expression, cast or parentheses, generic or less-than, lambda or tuple) are decided by
// the scan functions, which look ahead without building anything.
//
// After an error the parser is in panic mode (the field recovering): it reports nothing more, and lists end at once,
// until the nearest statement or member loop calls synchronize. See recovery.go.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"artificers-scrollwork/internal/csharp/diag"
)

func tooDeep(limit int) string {
	return fmt.Sprintf("this code is nested deeper than the limit of %d", limit)
}

type parser struct {
	lexer
	at   int  // index of the current token
	kind kind // of the current token

	nodes   *arena // kept or scratch
	kept    arena
	scratch *arena // for bodies that are only checked; reused
	stack   stacks
	members slab[Member]

	depth      int
	queries    int // how many query expressions are open
	thenBranch int // how many ?: expressions have not reached their colon

	recovering bool // in panic mode
	failures   int
	repair
}

var parsers = sync.Pool{New: func() any { return &parser{scratch: new(arena)} }}

func newParser(text string) *parser {
	p := parsers.Get().(*parser)
	p.text = text
	p.nodes = &p.kept
	return p
}

// release returns the parser to the pool. It returns the diagnostics, sorted and with at most one on each line.
func (p *parser) release() []Diagnostic {
	text, diagnostics := p.text, p.diagnostics
	*p = parser{lexer: lexer{tokens: p.tokens[:0]}, scratch: p.scratch, stack: p.stack}
	parsers.Put(p)
	slices.SortStableFunc(diagnostics, func(a, b Diagnostic) int { return cmp.Compare(a.Offset, b.Offset) })
	return slices.CompactFunc(diagnostics, func(a, b Diagnostic) bool {
		return !strings.ContainsAny(text[min(a.Offset, b.Offset):max(a.Offset, b.Offset)], "\r\n")
	})
}

func (p *parser) discarding() bool { return p.nodes == p.scratch }

func (p *parser) kindAt(i int) kind {
	if i >= len(p.tokens) {
		p.lexThrough(i)
	}
	return p.tokens[i].kind
}

//go:noinline
func (p *parser) lexThrough(i int) {
	for i >= len(p.tokens) {
		p.lex()
	}
}

func (p *parser) wordAt(i int) word {
	p.kindAt(i)
	return p.tokens[i].word
}

func (p *parser) seek(i int) { p.at, p.kind = i, p.kindAt(i) }
func (p *parser) next()      { p.seek(p.at + 1) }
func (p *parser) peek() kind { return p.kindAt(p.at + 1) }
func (p *parser) word() word { return p.tokens[p.at].word }

// start is where the current token starts.
func (p *parser) start() int32 { return p.tokens[p.at].start }

// end is where the previous token ends.
func (p *parser) end() int32 {
	if p.at == 0 {
		return p.start()
	}
	return p.tokens[p.at-1].end
}

func (p *parser) tokenText() string {
	t := p.tokens[p.at]
	return p.text[t.start:t.end]
}

// adjacent reports whether token i is of the given kind and follows the previous token without a gap.
func (p *parser) adjacent(i int, k kind) bool {
	return p.kindAt(i) == k && p.tokens[i].start == p.tokens[i-1].end
}

func (p *parser) extentOf(i int) Extent         { return Extent{p.tokens[i].start, p.tokens[i].end} }
func (p *parser) extentFrom(start int32) Extent { return Extent{start, max(start, p.end())} }
func (p *parser) exprFrom(start int32) ExprBase { return ExprBase{p.extentFrom(start)} }
func (p *parser) stmtFrom(start int32) StmtBase { return StmtBase{p.extentFrom(start)} }

func (p *parser) accept(k kind) bool {
	if p.kind != k {
		return false
	}
	p.next()
	return true
}

func (p *parser) acceptWord(w word) bool { return p.word() == w && p.accept(tIdent) }

func (p *parser) expect(k kind) bool {
	if p.kind != k {
		p.failMissing(k)
		return false
	}
	p.next()
	return true
}

func (p *parser) expectWord(w word, code diag.Code) {
	if !p.acceptWord(w) {
		p.failExpected(code, "'"+words[w-wAdd]+"'")
	}
}

// more consumes the comma before a list's next item, and reports whether there was one.
func (p *parser) more() bool { return !p.recovering && p.accept(tComma) }

// eachItem reads a list that may be empty or end in a comma, and its closing token.
func (p *parser) eachItem(closer kind, item func()) {
	for p.kind != closer {
		item()
		if !p.more() {
			break
		}
	}
	p.expectComma()
	if closer == tRBrace {
		p.closeList()
	} else {
		p.expect(closer)
	}
}

// expectComma fails if the list that has just ended goes on without a comma.
func (p *parser) expectComma() {
	if beginsExpr[p.kind] {
		p.failMissing(tComma)
	}
}

func (p *parser) identifier() string {
	if p.kind != tIdent {
		p.failExpected(errNameExpected, "a name")
		return ""
	}
	name := p.tokenText()
	if p.word() == wEscaped {
		name = decodeName(name)
	}
	p.next()
	return name
}

// enter counts one level of nesting. If it returns true, leave must follow.
func (p *parser) enter() bool {
	if p.depth >= MaxDepth {
		p.failHere(errLimit, tooDeep(MaxDepth))
		return false
	}
	p.depth++
	return true
}

func (p *parser) leave() { p.depth-- }

// chainFits reports whether a chain of this many links may grow.
func (p *parser) chainFits(links int) bool {
	if links > MaxChain {
		p.failHere(errLimit, fmt.Sprintf("this chain is longer than the limit of %d links", MaxChain))
	}
	return links <= MaxChain
}

// failAt reports an error, unless it follows from another, and enters panic mode.
func (p *parser) failAt(code diag.Code, where Extent, message string) {
	afterBad := p.kind == tBad || p.at > 0 && p.tokens[p.at-1].kind == tBad
	if !p.recovering && !afterBad {
		p.report(code, int(where.Start), int(where.End), message)
	}
	p.recovering = true
	p.failures++
}

func (p *parser) failHere(code diag.Code, message string) { p.failAt(code, p.extentOf(p.at), message) }

// reportHere reports an error at the current token that does not disturb parsing.
func (p *parser) reportHere(code diag.Code, message string) {
	wasRecovering := p.recovering
	p.failHere(code, message)
	p.recovering = wasRecovering
}

func (p *parser) failMissing(k kind) { p.failExpected(missingCode(k), "'"+k.text()+"'") }

// missingPlace is where the compiler reports something missing: at the current token, or at the end of the previous
// one if that ends its line.
func (p *parser) missingPlace() Extent {
	if p.kind == tEOF || p.firstOnLine(p.at) {
		return Extent{p.end(), p.end()}
	}
	return p.extentOf(p.at)
}

func (p *parser) failExpected(code diag.Code, what string) {
	if p.kind == tEOF {
		what += " before the end"
	} else if !p.firstOnLine(p.at) {
		what += " but found " + p.describe()
	}
	p.failAt(code, p.missingPlace(), "expected "+what)
}

func (p *parser) describe() string {
	switch p.kind {
	case tEOF:
		return "end of file"
	case tString, tInterpStart, tInterpText, tHoleFormat:
		return "text in quotes"
	}
	const longest = 40
	text := p.tokenText()
	return "'" + strings.ToValidUTF8(text[:min(len(text), longest)], "") + "'"
}
