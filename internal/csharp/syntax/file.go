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
	// LangVersion is the compiler's -langversion. The parser accepts every version; it lists what is too new.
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
	TooNew      []Diagnostic // the uses of features past its version of C#, outside bodies
	Unsure      []UnsureRegion
	// HasUnsureIf says that an #if cannot be decided. Unlike Unsure, it is kept in an outline.
	HasUnsureIf bool
	// IsCodePageAssumed says that the file is not Unicode and that no code page was configured. The caller sets it.
	IsCodePageAssumed bool

	options  Options
	version  version
	inactive []Extent

	hasUnmatchedBrace bool

	nonASCIIOnce sync.Once
	nonASCII     []Extent
}

// Parse parses the declarations of a UTF-8 source file. Bodies are kept only as extents.
func Parse(path, text string, opts Options) (f *File) {
	f = &File{File: src.File{Path: path, Text: text}, Root: &Namespace{}, options: opts}
	f.version = parseVersion(opts.LangVersion)
	if len(text) > MaxFileSize {
		f.Diagnostics = []Diagnostic{{Message: fmt.Sprintf("this file is larger than %d MB", MaxFileSize>>20)}}
		return f
	}
	if strings.Contains(text[:min(len(text), 2)], "\x00") {
		f.Diagnostics = []Diagnostic{{Code: errBinaryFile, Message: unmarkedUTF16}}
		return f
	}
	defer func() {
		if cause := recover(); cause != nil {
			f.Diagnostics = []Diagnostic{{Message: fmt.Sprint(internalError, cause)}}
		}
	}()
	p := f.newParser()
	p.pauseAtBrace = opts.SkipBodies
	root := p.file()
	if len(p.diagnostics) > 0 {
		p.release()
		p = f.newParser()
		p.repairing = true
		root = p.file()
		f.hasUnmatchedBrace = p.hasUnmatchedBrace
	}
	f.Root = root
	f.inactive = p.inactive
	f.TooNew = p.tooNew
	f.Unsure = p.unsure
	f.HasUnsureIf = len(p.unsure) > 0
	f.Diagnostics = p.release()
	return f
}

func (f *File) newParser() *parser {
	p := newParser(f.Text)
	p.defines = f.options.Defines
	p.unsureOf = f.options.Unsure
	p.version = f.version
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

// ParsedBody is a body's tree with its diagnostics.
type ParsedBody struct {
	Node   Node // a *Block, or an Expr if the body IsExpr; nil for a body that does not exist
	Errors []Diagnostic
	// TooNew has what parses but is refused: features past the file's version of C#, and declarations without a block.
	TooNew []Diagnostic
}

// ParseBody is ReadBody for a caller that does not care about the version of C#.
func (f *File) ParseBody(b Body) (Node, []Diagnostic) {
	parsed := f.ReadBody(b)
	return parsed.Node, parsed.Errors
}

// ParseBodyIn is ParseBody for a text that is the file's own up to some place within the body.
func (f *File) ParseBodyIn(text string, b Body) (Node, []Diagnostic) {
	other := File{File: src.File{Path: f.Path, Text: text}, version: f.version}
	for _, region := range f.inactive {
		if int(region.End) < len(text) && strings.HasPrefix(text, f.Text[:region.End]) {
			other.inactive = append(other.inactive, region)
		}
	}
	return other.ParseBody(b)
}

// ReadBody parses a body of this file into a new tree.
func (f *File) ReadBody(b Body) (parsed ParsedBody) {
	if !b.Exists() || b.Start < 0 || int(b.End) > len(f.Text) {
		return parsed
	}
	p := newParser(f.Text[:b.End])
	p.pos = int(b.Start)
	p.repairing = b.Broken
	p.version = f.version
	p.replay(f.inactive)
	parsed.Node, parsed.Errors = parseWhole(p, func() (node Node) {
		if b.IsExpr {
			node = p.initialValue()
		} else {
			node = p.block()
		}
		parsed.TooNew = p.tooNew
		return node
	})
	if b.Broken && len(parsed.Errors) == 0 {
		parsed.Errors = []Diagnostic{{errTokenExpected, b.End, b.End, "this code is incomplete"}}
	}
	return parsed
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
		p.failHere(errTokenExpected, "unexpected "+p.describe())
	}
	return node, p.release()
}
