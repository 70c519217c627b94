package assist

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/navigate"
	"artificers-scrollwork/internal/base/search"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/suggest"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// MaxCompletions bounds the items of one list.
const MaxCompletions = 200

// Keyword is the kind of a completion that is one of C#'s own words.
const Keyword navigate.Kind = "keyword"

// Completion is something that the word at the cursor may become.
type Completion struct {
	Name   string
	Kind   navigate.Kind
	Detail string     // its declaration
	Note   string     // a few words to show beside the name
	Text   string     // replaces the word
	Edits  []src.Edit // other changes that go with it
}

// Completions is a list of them, the best first.
type Completions struct {
	Word         src.Span
	Items        []Completion
	IsIncomplete bool // more letters may bring others
}

// How near a name is to the cursor. Among names that match equally well, the nearer comes first.
const (
	nearLocal = iota
	nearMember
	nearKeyword
	nearType
	nearExtension
	nearUnimported
)

// candidate is a name whose Completion is made only if it is among the best.
type candidate struct {
	score, nearness int
	build           func() Completion
	name            string
}

type completer struct {
	*cursor
	word       src.Span
	pattern    string
	candidates []candidate
	taken      map[string]bool
}

// Complete lists what the word before an offset may become.
func Complete(code *model.Compilation, path string, offset int32) (list Completions) {
	code.Inspect(func(view *model.View) {
		at := cursorAt(view, path, offset)
		if at == nil {
			return
		}
		word := lastWord(at.file.Text[:offset])
		c := completer{cursor: at, word: at.file.At(offset), pattern: search.Fold(word), taken: map[string]bool{}}
		c.word.Start -= int32(len(word))
		if !at.inComment && !at.inLiteral && !startsWithDigit(word) {
			c.gather()
		}
		list = c.best()
	})
	return list
}

// add offers a name, unless a nearer one hides it.
func (c *completer) add(name string, nearness int, build func() Completion) {
	if !c.taken[name] && c.offer(name, nearness, build) {
		c.taken[name] = true
	}
}

func (c *completer) offer(name string, nearness int, build func() Completion) (matches bool) {
	score := c.score(name)
	if score > 0 {
		c.candidates = append(c.candidates, candidate{score, nearness, build, name})
	}
	return score > 0
}

// score tells only kinds of match apart, so that nearness decides within each.
func (c *completer) score(name string) int {
	if c.pattern == "" {
		return 1
	}
	const kindStep = 1000
	return (search.Score(c.pattern, name) + kindStep - 1) / kindStep
}

func (c *completer) best() Completions {
	slices.SortStableFunc(c.candidates, func(a, b candidate) int {
		order := cmp.Or(b.score-a.score, a.nearness-b.nearness)
		if order == 0 && (c.pattern != "" || a.nearness >= nearType) {
			return cmp.Or(len(a.name)-len(b.name), cmp.Compare(a.name, b.name))
		}
		return order
	})
	list := Completions{Word: c.word, IsIncomplete: len(c.candidates) > MaxCompletions || c.pattern == ""}
	for _, each := range c.candidates[:min(len(c.candidates), MaxCompletions)] {
		item := each.build()
		item.Name, item.Text = each.name, cmp.Or(item.Text, syntax.Escape(each.name))
		list.Items = append(list.Items, item)
	}
	return list
}

var (
	// overrideStart matches a line up to the name of an override, whose type may be left out.
	overrideStart = regexp.MustCompile(`^(\s*)(?:(?:public|protected|internal|sealed|async)\s+)*override\s+` +
		`(?:(?:public|protected|internal|sealed|async)\s+)*(?:[\w.<>\[\]?,]+\s+)?$`)
	dottedName = regexp.MustCompile(`(?:[\pL_][\pL\d_]*\s*\.\s*)+$`)

	typeKeywords = strings.Fields(`bool byte char decimal double float int long object sbyte short string uint ulong
		ushort void`)
	codeKeywords = strings.Fields(`as base break case catch const continue default do else false finally for foreach
		goto if in is lock nameof new null out ref return switch this throw true try typeof using var while yield`)
	declarationKeywords = strings.Fields(`abstract class const delegate enum event get interface internal namespace new
		override params partial private protected public readonly ref out sealed set static struct using virtual base`)
	// A type follows these words.
	beforeType = strings.Fields("new as typeof")
	// A name that is being declared follows these, as it follows a type.
	beforeNewName = append(strings.Fields("var class struct interface enum"), typeKeywords...)
	// contextual are the words that an expression may follow, though they are not reserved.
	contextual = strings.Fields("await when select where orderby by on equals yield and or not async partial")
)

func (c *completer) gather() {
	line := c.file.LineSpan(c.file.Line(c.offset))
	line.End = c.word.Start
	before := c.before(c.word.Start)
	previous := lastWord(before)
	isOnSameLine := len(before) > int(line.Start)
	isName := previous != "" && syntax.Escape(previous) == previous && !slices.Contains(contextual, previous)
	if match := overrideStart.FindStringSubmatch(line.Text()); match != nil {
		line.Start += int32(len(match[1]))
		c.addOverrides(line)
		if c.pattern != "" && previous == "override" { // the word may also be the member's type
			c.addTypes()
		}
		return
	}
	switch {
	case strings.HasSuffix(before, ".") && !strings.HasSuffix(before, ".."):
		c.afterDot(before)
	case isOnSameLine && (isName || slices.Contains(beforeNewName, previous)):
		c.addKeywords([]string{"in", "is", "as"})
		c.candidates = slices.DeleteFunc(c.candidates, func(each candidate) bool { return each.name != c.pattern })
	case slices.Contains(beforeType, previous) || strings.HasSuffix(before, "typeof("):
		c.addTypes()
	case c.member == nil:
		c.addKeywords(declarationKeywords)
		if strings.ContainsAny(line.Text(), "=(") { // a value that has not been begun is no body yet
			c.addImplicitMembers(strings.Contains(line.Text(), "=>"))
		}
		c.addTypes()
	default:
		c.inCode()
	}
}

func (c *completer) inCode() {
	if c.addInitializerMembers() {
		return
	}
	hasThis := !c.member.IsStatic()
	var variables []*bind.Variable
	var functions []*bind.Function
	untyped := func(v *bind.Variable) bool { return !isKnown(v.Type) }
	isReached := c.probe(c.word.Start, len(c.open), func(spot bind.Spot, _ []syntax.Node) {
		if variables == nil || slices.ContainsFunc(variables, untyped) {
			variables, functions = spot.Locals()
		}
		hasThis, c.scope = spot.HasThis(), spot.Scope()
	})
	for _, v := range variables {
		c.addLocal(v.Name, navigate.Variable, v.Type.String()+" "+v.Name)
	}
	for _, fn := range functions {
		c.addLocal(fn.Name, navigate.Method, localSignature(fn).Label)
	}
	if !isReached { // as in a place where only a type can stand
		for _, local := range c.view.ScopeAt(c.file.Path, c.word.Start).Locals {
			c.addLocal(local.Name, navigate.Variable, local.Type+" "+local.Name)
		}
	}
	c.addImplicitMembers(hasThis)
	c.addKeywords(codeKeywords)
	c.addTypes()
}

func (c *completer) addLocal(name string, kind navigate.Kind, detail string) {
	c.add(name, nearLocal, func() Completion { return Completion{Kind: kind, Detail: detail} })
}

func (c *completer) addImplicitMembers(hasThis bool) {
	for _, each := range implicitReceivers(c.scope, hasThis) {
		c.addMembers(each.members(c.scope, ""), nearMember)
	}
}

// initializerStart matches what stands before the brace of an object initialiser, and captures the type.
var initializerStart = regexp.MustCompile(`\bnew\s+([\pL_][\pL\d_.<>, ]*?)\s*(?:\([^;{}]*\))?\s*$`)

// addInitializerMembers offers what can be set, at the start of an item of new T { }. A collection takes any value.
func (c *completer) addInitializerMembers() bool {
	if len(c.open) == 0 {
		return false
	}
	brace := c.open[len(c.open)-1]
	if brace.kind != '{' || len(c.before(c.word.Start)) != int(brace.item) {
		return false
	}
	const longest = 500
	match := initializerStart.FindStringSubmatch(c.file.Text[max(0, brace.start-longest):brace.start])
	if match == nil || strings.Count(match[0], "(") != strings.Count(match[0], ")") {
		return false
	}
	written, _ := syntax.ParseType(match[1])
	t := c.scope.Resolve(written)
	if !isKnown(t) || t.AssignableTo(c.view.Known("System.Collections.IEnumerable")) {
		return false
	}
	members := receiver{t: t, hasInstance: true}.members(c.scope, "")
	c.addMembers(slices.DeleteFunc(members, func(m symbols.Ref) bool {
		return m.Kind != symbols.Field && m.Root().Setter == nil || m.Modifiers.Has(syntax.Readonly)
	}), nearMember)
	return true
}

func (c *completer) afterDot(before string) {
	var named symbols.Entity
	var on receiver
	const longest = 300
	dotted := dottedName.FindString(before[max(0, len(before)-longest):])
	wantsType := slices.Contains(beforeType, lastWord(c.before(int32(len(before)-len(dotted)))))
	c.probe(c.word.Start, len(c.open), func(spot bind.Spot, path []syntax.Node) {
		if access, isAccess := path[0].(*syntax.MemberAccess); isAccess && on.t == nil {
			var value *symbols.Type
			named, value = spot.Meaning(access.X)
			on = receiverOf(access.X, named, value)
		}
	})
	if on.t == nil && !named.Found() && dotted != "" {
		for part := range strings.SplitSeq(strings.TrimSuffix(strings.Join(strings.Fields(dotted), ""), "."), ".") {
			if named.Found() {
				named = c.scope.Within(named, part, nil)
			} else {
				named = c.scope.Find("", part, nil)
			}
			if !named.Found() {
				return
			}
		}
		on = receiver{t: named.Type, hasStatic: true}
	}
	if named.Namespace != nil {
		c.addContents(named.Namespace)
	}
	if !isKnown(on.t) {
		return
	}
	c.addMembersOf(on, wantsType)
}

func (c *completer) addMembersOf(on receiver, onlyTypes bool) {
	members := on.members(c.scope, "")
	if on.t.Kind == symbols.Enum && !on.hasInstance {
		members = slices.DeleteFunc(members, func(m symbols.Ref) bool { return m.Owner != on.t })
	}
	if !onlyTypes {
		c.addMembers(members, nearMember)
	}
	for _, name := range on.t.TupleNames {
		if name != "" {
			c.addLocal(name, navigate.Field, "")
		}
	}
	if on.hasInstance && !on.isBase {
		c.addMembers(extensions(c.scope, on.t, ""), nearExtension)
	}
	for at := on.t; at != nil && on.hasStatic; at = at.Base() {
		for _, nested := range at.Def.Nested() {
			if c.scope.CanAccess(nested.Modifiers, at) {
				c.addType(nested)
			}
		}
	}
}

func (c *completer) addMembers(members []symbols.Ref, nearness int) {
	overloads := map[string]int{}
	for _, m := range members {
		overloads[m.Name]++
		c.add(m.Name, nearness, func() Completion {
			item := Completion{Kind: memberKind(m.Member), Detail: memberText(m)}
			if m.Kind != symbols.Method {
				item.Note = m.Result().String()
			} else if overloads[m.Name] > 1 {
				item.Note = fmt.Sprintf("%d overloads", overloads[m.Name])
			}
			return item
		})
	}
}

func memberKind(m *symbols.Member) navigate.Kind {
	switch {
	case !m.IsImplied():
		return navigate.KindOf(m.Decl())
	case m.Kind == symbols.Method:
		return navigate.Method
	}
	return navigate.Property
}

func (c *completer) addKeywords(words []string) {
	for _, word := range words {
		c.add(word, nearKeyword, func() Completion { return Completion{Kind: Keyword, Text: word} })
	}
}

// addOverrides replaces the modifiers that have been typed, since the member decides what they must be.
func (c *completer) addOverrides(typed src.Span) {
	writer := suggest.New(c.view).WriterAt(typed)
	if writer == nil {
		return
	}
	for _, m := range writer.Overridable() {
		c.offer(m.Name, nearMember, func() Completion {
			item := Completion{
				Kind: memberKind(m.Member), Detail: memberText(m), Note: m.Owner.Name,
				Text: writer.Indent(writer.Override(m), typed.Start), Edits: []src.Edit{{Span: typed}},
			}
			if m.Kind == symbols.Method {
				item.Note = m.Signature()
			}
			return item
		})
	}
}
