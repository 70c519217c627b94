// Package suggest proposes edits that mend compile errors.
//
// A fix is unambiguous only if the author can have meant nothing else. A name that is merely close to another is not
// enough: a script from another shard often names something that this one lacks, and the nearest name here may compile
// and do something else.
package suggest

import (
	"slices"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxFixes bounds the fixes of one error.
const maxFixes = 5

// fixers has what proposes the fixes for each of Roslyn's codes, the likeliest first.
var fixers = map[diag.Code]func(*site) []src.Fix{
	19:   (*site).assignmentAsTest,
	29:   (*site).wrongType,
	103:  (*site).unknownName,
	104:  (*site).ambiguousType,
	115:  (*site).nothingToOverride,
	117:  (*site).unknownMember,
	120:  (*site).needsObject,
	152:  (*site).repeatedCase,
	163:  (*site).fallThrough,
	165:  (*site).unassignedLocal,
	200:  (*site).assignmentAsTest,
	234:  (*site).unknownInNamespace,
	246:  (*site).unknownType,
	266:  (*site).missingCast,
	426:  (*site).unknownMember,
	428:  (*site).missingCall,
	507:  (*site).overrideAccess,
	508:  (*site).overrideType,
	534:  (*site).missingMembers,
	535:  (*site).missingMembers,
	539:  (*site).unknownInterfaceMember,
	664:  (*site).missingSuffix,
	708:  (*site).missingStatic,
	737:  (*site).hiddenImplementation,
	1061: (*site).unknownMember,
	1503: (*site).quotedNumber,
	1715: (*site).overrideType,
	1729: (*site).missingBaseCall,
	1955: (*site).wronglyCalled,
	7036: (*site).missingBaseCall,
	8070: (*site).fallThrough,
}

// Suggester proposes fixes for the errors of one view, and like it belongs to one goroutine at a time.
// It costs nothing until it is asked.
type Suggester struct {
	view  *model.View
	index *index
	file  *file // the last that was asked about

	isWidespread map[string]bool // by word: whether several members have it
}

// New returns a suggester for a view of a checking compilation.
func New(view *model.View) *Suggester { return &Suggester{view: view, isWidespread: map[string]bool{}} }

// After is New, except that it keeps the index of names of an earlier suggester over the same universe.
// That one may be nil.
func After(earlier *Suggester, view *model.View) *Suggester {
	s := New(view)
	if earlier != nil && earlier.view.Universe == view.Universe {
		s.index = earlier.index
	}
	return s
}

// file is what the errors of one file share.
type file struct {
	*syntax.File
	source *symbols.Source
	parts  []*symbols.Part
	words  map[string]int
	bodies map[syntax.Body]syntax.Node
	// imports has the fix that makes a namespace's names usable, for each namespace declaration.
	imports map[importKey]src.Fix

	bound     *symbols.Member // the last whose code was bound
	functions []*bind.Function
}

// site is the place of one error.
type site struct {
	*Suggester
	diag.Diagnostic
	part   *symbols.Part   // nil outside every type
	member *symbols.Member // nil between members
	using  *syntax.Using   // nil unless the error is in a using directive
	scope  *symbols.Scope
}

// The codes of names that were not found, and those among them of types and namespaces.
var (
	unknownNameCodes = []diag.Code{103, 115, 117, 234, 246, 426, 1061}
	unknownTypeCodes = []diag.Code{234, 246}
)

// Fixes returns the changes that may mend each error of one file, the likeliest first.
// At most the first is unambiguous.
func (s *Suggester) Fixes(errors []diag.Diagnostic) [][]src.Fix {
	all := make([][]src.Fix, len(errors))
	lacksTypes := false
	for i, d := range errors {
		all[i] = s.fixesOf(d)
		isMended := len(all[i]) > 0 && all[i][0].IsUnambiguous
		lacksTypes = lacksTypes || !isMended && slices.Contains(unknownTypeCodes, d.Code)
	}
	// The file may need a script that is not installed, which may declare its other unknown names too.
	for i, d := range errors {
		if lacksTypes && len(all[i]) > 0 && slices.Contains(unknownNameCodes, d.Code) {
			all[i][0].IsUnambiguous = false
		}
	}
	return all
}

func (s *Suggester) fixesOf(d diag.Diagnostic) []src.Fix {
	fixer := fixers[d.Code]
	if fixer == nil || d.Span.File == nil || s.view.Unit(d.Span.File.Path) == nil {
		return nil
	}
	var fixes []src.Fix
	_ = errs.Recover(func() error { // a fault here must not cost the file its errors
		if at := s.siteOf(d); at.scope != nil {
			fixes = slices.DeleteFunc(fixer(at), func(fix src.Fix) bool { return len(fix.Edits) == 0 })
		}
		return nil
	})
	for i := 1; i < len(fixes); i++ {
		fixes[i].IsUnambiguous = false
	}
	return fixes[:min(len(fixes), maxFixes)]
}

func (s *Suggester) siteOf(d diag.Diagnostic) *site {
	if path := d.Span.File.Path; s.file == nil || s.file.Path != path {
		source := s.view.Unit(path).Source
		s.file = &file{
			File: source.File(), source: source, parts: s.view.PartsIn(path),
			bodies: map[syntax.Body]syntax.Node{}, imports: map[importKey]src.Fix{},
		}
	}
	at := &site{Suggester: s, Diagnostic: d}
	for _, part := range s.file.parts {
		if at.isIn(part.Decl()) && (at.part == nil || part.Decl().Start > at.part.Decl().Start) {
			at.part, at.scope = part, part.Scope()
		}
	}
	if at.part == nil {
		s.view.EachUsing(s.file.source, func(using *syntax.Using, scope *symbols.Scope) {
			if at.isIn(using) {
				at.using, at.scope = using, scope
			}
		})
		return at
	}
	for _, m := range at.part.Type.Members() {
		if m.Part == at.part && !m.IsImplied() && at.isIn(m.Decl()) {
			at.member, at.scope = m, m.Scope()
			break
		}
	}
	return at
}

// isIn reports whether the error starts within a node.
func (s *site) isIn(node syntax.Node) bool {
	return node.Range().Start <= s.Span.Start && s.Span.Start < node.Range().End
}

// body returns the tree of the code that holds the error, or nil.
func (s *site) body() (root syntax.Node) {
	if s.member == nil {
		return nil
	}
	s.member.Decl().EachBody(func(body syntax.Body) {
		if !s.isIn(body) {
			return
		}
		if s.file.bodies[body] == nil {
			s.file.bodies[body], _ = s.file.ParseBody(body)
		}
		root = s.file.bodies[body]
	})
	return root
}

// around lists the nodes of a body that hold the error's start, the innermost first.
func (s *site) around() (nodes []syntax.Node) {
	if root := s.body(); root != nil {
		syntax.Inspect(root, func(node syntax.Node) bool {
			if s.isIn(node) {
				nodes = append(nodes, node)
			}
			return s.isIn(node)
		})
	}
	slices.Reverse(nodes)
	return nodes
}

// innermost returns the nearest node of a kind that holds the error's start.
func innermost[T syntax.Node](s *site) (found T, ok bool) {
	for _, node := range s.around() {
		found, ok = node.(T)
		if ok {
			break
		}
	}
	return found, ok
}

// count returns how often a word is in the file.
func (f *file) count(word string) int { return f.wordCounts()[word] }

func (f *file) wordCounts() map[string]int {
	if f.words == nil {
		f.words = map[string]int{}
		for each := range model.Words(f.Text) {
			f.words[each]++
		}
	}
	return f.words
}
