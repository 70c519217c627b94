package syntax

import (
	"fmt"
	"strings"
	"sync"

	"artificers-scrollwork/internal/base/src"
)

// The parser's limits. Input past one of them gets a diagnostic.
const (
	MaxFileSize    = 64 << 20 // bytes
	MaxDepth       = 1000     // of nested expressions, statements and declarations
	MaxChain       = 20000    // links in one chain of operators, calls or else-ifs
	MaxDiagnostics = 100      // kept for one file

	maxTypeDepth   = 100
	maxStringDepth = 50
)

// Options control parsing.
type Options struct {
	Defines []string // preprocessor symbols
	// Unsure says why Defines may be wrong about a symbol, or returns "". It may be nil.
	Unsure func(symbol string) string
	// LangVersion is the compiler's -langversion. The parser accepts every version; File.TooNew checks it.
	LangVersion string
	// IsChecked makes integer overflow throw outside unchecked code too.
	IsChecked bool
	// SkipBodies only matches the braces of bodies, without looking for errors in them. A file that turns out to be
	// broken is parsed in full, so the extents are the same either way.
	SkipBodies bool
}

// File is a parsed source file. Its methods may be called from any goroutine.
type File struct {
	src.File
	Root        *Namespace
	Diagnostics []Diagnostic // by offset, at most one to a line
	Unsure      []UnsureRegion
	// HasUnsureIf says that an #if cannot be decided. Unlike Unsure, it is kept in an outline.
	HasUnsureIf bool
	// IsCodePageAssumed says that the file is not Unicode and that no code page was configured. The caller sets it.
	IsCodePageAssumed bool

	options  Options
	inactive []Extent

	nonASCIIOnce sync.Once
	nonASCII     []Extent
}

// Parse parses the declarations of a UTF-8 source file. Bodies are kept only as extents.
func Parse(path, text string, opts Options) (f *File) {
	f = &File{File: src.File{Path: path, Text: text}, Root: &Namespace{}, options: opts}
	if len(text) > MaxFileSize {
		f.Diagnostics = []Diagnostic{{0, fmt.Sprintf("this file is larger than %d MB", MaxFileSize>>20)}}
		return f
	}
	if strings.Contains(text[:min(len(text), 2)], "\x00") {
		f.Diagnostics = []Diagnostic{{0, unmarkedUTF16}}
		return f
	}
	defer func() {
		if cause := recover(); cause != nil {
			f.Diagnostics = []Diagnostic{{0, fmt.Sprint(internalError, cause)}}
		}
	}()
	p := newFileParser(text, opts)
	p.pauseAtBrace = opts.SkipBodies
	root := p.file()
	if len(p.diagnostics) > 0 {
		p.release()
		p = newFileParser(text, opts)
		p.repairing = true
		root = p.file()
	}
	f.Root = root
	f.inactive = p.inactive
	f.Unsure = p.unsure
	f.HasUnsureIf = len(p.unsure) > 0
	f.Diagnostics = p.release()
	return f
}

func newFileParser(text string, opts Options) *parser {
	p := newParser(text)
	p.defines = opts.Defines
	p.unsureOf = opts.Unsure
	return p
}

const (
	internalError = "the parser failed on this file, which is a bug in asw: "
	unmarkedUTF16 = "this file starts with a NUL character, as UTF-16 without a byte order mark does; save it as UTF-8"
)

// IsChecked reports whether the file's project makes integer overflow throw.
func (f *File) IsChecked() bool { return f.options.IsChecked }

// Span returns the place of a node of this file.
func (f *File) Span(node Node) src.Span {
	extent := node.Range()
	return src.Span{File: &f.File, Start: extent.Start, End: extent.End}
}

// ParseBody parses a body of this file into a new tree: a *Block, or an Expr if b.IsExpr. It returns nil for a body
// that does not exist.
func (f *File) ParseBody(b Body) (Node, []Diagnostic) {
	if !b.Exists() || b.Start < 0 || int(b.End) > len(f.Text) {
		return nil, nil
	}
	p := newParser(f.Text[:b.End])
	p.pos = int(b.Start)
	p.repairing = b.Broken
	p.replay(f.inactive)
	node, diagnostics := parseWhole(p, func() Node {
		if b.IsExpr {
			return p.initialValue()
		}
		return p.block()
	})
	if b.Broken && len(diagnostics) == 0 {
		diagnostics = []Diagnostic{{b.End, "this code is incomplete"}}
	}
	return node, diagnostics
}

// ParseExpr parses text that holds one expression.
func ParseExpr(text string) (Expr, []Diagnostic) {
	p := newParser(text)
	return parseWhole(p, p.expr)
}

// ParseType parses text that holds one type.
func ParseType(text string) (*TypeRef, []Diagnostic) {
	p := newParser(text)
	return parseWhole(p, p.typeRef)
}

func parseWhole[T any](p *parser, read func() T) (T, []Diagnostic) {
	p.seek(0)
	node := read()
	if p.kind != tEOF {
		p.failUnexpected()
	}
	return node, p.release()
}
