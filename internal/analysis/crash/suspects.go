package crash

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Suspect is an expression that can cause the exception.
type Suspect struct {
	Expression string `json:"expression"`
	Kind       string `json:"kind" enum:"null,range,key,cast,zero,call,throw"`
	Reason     string `json:"reason"`
	src.Location

	rank int
}

// How likely a suspect is.
const (
	unlikely = iota
	possible
	probable
	likely
)

const (
	maxSuspects = 12
	maxQuoted   = 100
	// maxInlined is the length of source up to which a runtime may run a method without a frame of its own.
	maxInlined = 200
)

// search looks through one piece of code for the causes of an exception.
type search struct {
	view *model.View
	code
	thrown  string     // the exception's short name
	library methodName // the library's method that the frame had called, if the log shows one
	frame   *placed
	caller  *placed // nil if it is not in the source

	following map[*bind.Variable]bool
	found     []Suspect
	inlined   []*symbols.Member
}

func (r *Report) findSuspects(view *model.View, cause Exception, stack []placed, top int) {
	frame := &stack[top]
	s := &search{view: view, thrown: dialect.ShortName(cause.Type), frame: frame, following: map[*bind.Variable]bool{}}
	if top > 0 && !strings.Contains(stack[top-1].Method, "Throw") {
		s.library = stack[top-1].name
	}
	if top+1 < len(stack) && len(stack[top+1].code) > 0 {
		s.caller = &stack[top+1]
	}
	if s.thrown == "StackOverflowException" {
		r.findRecursion(stack)
		return
	}
	found := s.run(frame.code, frame.Placed == byLog)
	if len(found) == 0 {
		found = s.inInlined()
	}
	if len(found) == 0 && frame.Placed == byLog {
		found = s.run(frame.code, false)
		if len(found) > 0 {
			r.notef("Nothing on line %d can throw this, so the whole method was searched. "+
				"An optimised build, or an edit since, moves the line.", frame.Line)
		}
	}
	slices.SortStableFunc(found, func(a, b Suspect) int { return b.rank - a.rank })
	for _, suspect := range found {
		isSame := func(other Suspect) bool { return other.Expression == suspect.Expression }
		if len(r.Suspects) < maxSuspects && !slices.ContainsFunc(r.Suspects, isSame) {
			r.Suspects = append(r.Suspects, suspect)
		}
	}
}

// findRecursion blames the first frame that the stack has again and again.
func (r *Report) findRecursion(stack []placed) {
	for i, frame := range stack {
		isSame := func(other placed) bool { return other.Method == frame.Method }
		if frame.File != "" && slices.ContainsFunc(stack[i+1:], isSame) {
			r.Suspects = append(r.Suspects, Suspect{
				Expression: frame.Method, Kind: "call", Reason: "it leads to itself without end",
				Location: frame.Location,
			})
			return
		}
	}
}

// run searches some code, or only its statements on the frame's line.
func (s *search) run(pieces []code, onlyLine bool) []Suspect {
	s.found, s.inlined = nil, nil
	for _, s.code = range pieces {
		statements := s.statementsOnLine()
		guardWalker{func(node syntax.Node, known guards) {
			at := node.Range()
			isAround := func(e syntax.Extent) bool { return e.Start <= at.Start && at.Start < e.End }
			if known != nil && (!onlyLine || slices.ContainsFunc(statements, isAround)) {
				s.inspect(node, known)
			}
		}}.walk(s.fn.Body, guards{})
	}
	return s.found
}

// statementsOnLine lists the code that the runtime blames on the frame's line: a statement may go on below it.
func (s *search) statementsOnLine() []syntax.Extent {
	line := s.part.At(0).File.LineSpan(s.frame.Line)
	found := []syntax.Extent{{Start: line.Start, End: line.End}}
	bind.Walk(s.fn.Body, func(node syntax.Node) bool {
		var own syntax.Extent
		switch n := node.(type) {
		case *bind.Eval, *bind.Return, *bind.Yield:
			own = n.Range()
		case *bind.If:
			own = n.Cond.Range()
		case *bind.Loop:
			own = n.Header
		}
		if own.Start < line.End && line.Start < own.End {
			found = append(found, own)
		}
		return true
	})
	return found
}

// inInlined searches the short methods that the last run saw called.
func (s *search) inInlined() (found []Suspect) {
	for _, m := range s.inlined {
		inner := &search{view: s.view, thrown: s.thrown, library: s.library, frame: s.frame, following: s.following}
		for _, suspect := range inner.run(codeOf(s.view, m), false) {
			suspect.Reason += "; it is in " + cmp.Or(m.Parent, m).Name + ", which is too short for a frame of its own"
			found = append(found, suspect)
		}
	}
	return found
}

func (s *search) text(node syntax.Node) string {
	text := strings.Join(strings.Fields(s.part.Span(node).Text()), " ")
	if len(text) > maxQuoted {
		return strings.ToValidUTF8(text[:maxQuoted], "") + "…"
	}
	return text
}

func (s *search) add(node syntax.Node, kind string, rank int, format string, args ...any) {
	s.found = append(s.found, Suspect{
		Expression: s.text(node), Kind: kind, Reason: fmt.Sprintf(format, args...), rank: rank,
		Location: src.Location{File: s.file(), Line: s.line(node.Range().Start)},
	})
}

func (s *search) inspect(node syntax.Node, known guards) {
	callee, args := bind.Callee(node)
	if property, isProperty := node.(*bind.Property); isProperty {
		callee, args = property.Property.Getter, property.Args
	}
	if callee != nil && callee.Owner.Origin != symbols.Library {
		if !callee.IsVirtual() && callee.Body().Exists() && callee.Decl().End-callee.Decl().Start < maxInlined {
			s.inlined = append(s.inlined, callee)
		}
		callee = nil
	}
	if thrown, isThrow := node.(*bind.Throw); isThrow && thrown.X != nil && s.library.method == "" {
		if bind.Unconverted(thrown.X).Type().Name == s.thrown {
			s.add(node, "throw", likely, "it throws this exception")
		}
	}
	isLogged := callee != nil && isCallOf(node, s.library)
	if s.library.method != "" && !isLogged && !s.isEnumerating() && len(s.callsOf(s.library)) > 0 {
		return
	}
	before := len(s.found)
	s.inspectFor(node, callee, args, known)
	if isLogged && len(s.found) == before && !s.isEnumerating() {
		s.add(node, "call", possible, "%s threw it", s.library)
	}
}

// isEnumerating reports whether the library threw while a foreach asked it for an element.
func (s *search) isEnumerating() bool { return strings.HasPrefix(s.library.method, "MoveNext") }

// inspectFor adds what is peculiar to the exception. callee is the library's member that the node calls, or nil.
func (s *search) inspectFor(node syntax.Node, callee *symbols.Member, args []bind.Expr, known guards) {
	switch s.thrown {
	case "NullReferenceException":
		s.inspectNull(receiverOf(node), known)
		cast, isCast := node.(*bind.Convert)
		if isCast && cast.Kind == bind.Downcast && cast.T.IsValue() && cast.T.NullableOf() == nil {
			s.inspectNull(cast.X, known)
		}
	case "ArgumentNullException":
		for _, arg := range s.refusingNull(callee, args) {
			s.inspectNull(arg, known)
		}
	case "IndexOutOfRangeException", "ArgumentOutOfRangeException":
		s.inspectIndex(node, callee, args, known)
	case "KeyNotFoundException":
		_, isIndexer := node.(*bind.Property)
		if isIndexer && callee != nil && len(args) == 1 && isDictionary(callee.Owner) {
			s.add(node, "key", probable, "%s may not be a key of %s", s.text(args[0]), s.text(receiverOf(node)))
		}
	case "ArgumentException":
		if callee != nil && callee.Name == "Add" && len(args) == 2 && isDictionary(callee.Owner) {
			s.add(node, "key", probable, "%s may be a key of %s already", s.text(args[0]), s.text(receiverOf(node)))
		}
	case "InvalidCastException":
		if cast, isCast := node.(*bind.Convert); isCast && cast.Kind == bind.Downcast {
			s.add(node, "cast", possible, "this %s may be no %s", cast.X.Type(), cast.T)
		}
	case "DivideByZeroException":
		s.inspectDivision(node)
	case "InvalidOperationException":
		s.inspectOperation(node, callee)
	case "FormatException", "OverflowException":
		if callee != nil && (callee.Name == "Parse" || callee.Name == "Format" || callee.Owner.Name == "Convert") {
			s.add(node, "call", probable, "its text may not have the form that %s needs", callee.Name)
		}
	}
}

// refusingNull picks the arguments for which the library's method may throw if they are null.
func (s *search) refusingNull(callee *symbols.Member, args []bind.Expr) []bind.Expr {
	switch {
	case callee == nil:
	case isDictionary(callee.Owner):
		return args[:min(len(args), 1)]
	case s.library.method != "" || callee.IsExtension():
		return args
	}
	return nil
}

func isDictionary(t *symbols.Type) bool {
	return strings.HasSuffix(t.Name, "Dictionary") || t.Name == "Hashtable" || t.Name == "SortedList"
}

func (s *search) inspectNull(x bind.Expr, known guards) {
	if x == nil || x.Type().IsValue() || isNeverNull(x) || known[keyOf(x)] == sure {
		return
	}
	reason, rank := s.whyNull(x)
	switch {
	case reason == "":
		return
	case known[keyOf(x)] == stale:
		reason, rank = "it had a value above, but a call since may have cleared it", unlikely
	case rank < probable && s.isTested(x):
		reason, rank = "this method tests it for null elsewhere, but not here", probable
	}
	s.add(x, "null", rank, "%s", reason)
}

func (s *search) isTested(x bind.Expr) bool {
	return keyOf(x) != "" && bind.Any(s.fn.Body, func(node syntax.Node) bool {
		return keyOf(testedForNull(node)) == keyOf(x)
	})
}

// takesPosition names the library's methods whose first argument is a position.
var takesPosition = strings.Fields("RemoveAt RemoveRange Insert GetRange Substring Remove ElementAt")

func (s *search) inspectIndex(node syntax.Node, callee *symbols.Member, args []bind.Expr, known guards) {
	list := receiverOf(node)
	isArray := list != nil && (list.Type().Kind == symbols.Array || list.Type().Primitive == symbols.String)
	if element, isElement := node.(*bind.Element); isElement {
		args = element.Indices
	} else if _, isIndexer := node.(*bind.Property); callee == nil || isDictionary(callee.Owner) {
		return
	} else if !isIndexer {
		isArray = false
		if !slices.Contains(takesPosition, callee.Name) {
			return
		}
	}
	// Arrays throw the one exception, and lists the other.
	if list == nil || isArray != (s.thrown == "IndexOutOfRangeException") {
		return
	}
	for _, index := range args {
		local, isLocal := index.(*bind.Local)
		if index.Type().Primitive != symbols.Int && callee != nil || isLocal && local.Var.Name == "" {
			continue // no position, or that of a foreach
		}
		name, size := s.text(index), s.text(list)
		switch _, isFixed := bind.Unconverted(index).(*bind.Const); {
		case isFixed:
			s.add(node, "range", probable, "%s may be too short for %s", size, name)
		case known[boundKey(index, list)] == sure:
			s.add(node, "range", unlikely, "%s is tested against the length of %s, but may be negative", name, size)
		case known[boundKey(index, list)] == stale:
			s.add(node, "range", possible, "%s may have shrunk since %s was tested against its length", size, name)
		default:
			s.add(node, "range", probable, "nothing here keeps %s within the length of %s", name, size)
		}
	}
}

func (s *search) inspectDivision(node syntax.Node) {
	n, isBinary := node.(*bind.Binary)
	if !isBinary || n.Op != syntax.OpDiv && n.Op != syntax.OpRem || !n.T.Primitive.IsIntegral() {
		return
	}
	if divisor, isFixed := bind.Unconverted(n.Y).(*bind.Const); !isFixed || divisor.N == 0 {
		s.add(n.Y, "zero", probable, "it is a divisor, and may be 0")
	}
}

// needsElement names the library's members that throw on an empty collection.
var needsElement = strings.Fields("First Last Single Min Max Average Dequeue Peek Pop")

func (s *search) inspectOperation(node syntax.Node, callee *symbols.Member) {
	switch {
	case callee == nil:
	case callee.Name == "MoveNext":
		s.add(node, "call", probable, "the collection may have been changed while this loop went through it")
	case s.isEnumerating():
	case slices.Contains(needsElement, callee.Name):
		s.add(node, "call", probable, "the collection may have no such element")
	case callee.Owner.Name == "Nullable" && callee.Parent != nil && callee.Parent.Name == "Value":
		s.add(receiverOf(node), "null", probable, "it may have no value")
	}
}
