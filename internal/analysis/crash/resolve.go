package crash

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// What Roslyn and Mono's compiler call the code that they make of lambdas, iterators and local functions.
var (
	madeFrom      = regexp.MustCompile(`^<+([^<>].*?)>[bcdgm]__`)
	lambdaName    = regexp.MustCompile(`>[bm]__[0-9A-F]`)
	localFuncName = regexp.MustCompile(`>g__([^|\d][^|]*?)[|\d]`)
)

// methodName is a frame's name, taken apart.
type methodName struct {
	path      []string // namespaces and types, each with any `N; then any interface that it implements
	method    string   // as the source has it, but for get_ and the like
	isLambda  bool
	localFunc string
	isMade    bool // by the compiler, so its parameters are not those of the source's method
}

func parseName(frame loggedFrame) (name methodName) {
	parts := splitOutside(frame.name, ".+/")
	if last := len(parts) - 1; last > 0 && parts[last-1] == "" { // .ctor and .cctor
		parts = append(parts[:last-1], "."+parts[last])
	}
	for i, part := range parts {
		switch match := madeFrom.FindStringSubmatch(part); {
		case strings.HasPrefix(part, "<"):
			name.isMade = true
			name.isLambda = name.isLambda || lambdaName.MatchString(part)
			if match != nil {
				name.method = withoutInterface(match[1])
			}
			if local := localFuncName.FindStringSubmatch(part); local != nil {
				name.localFunc = local[1]
			}
		case name.isMade:
		case i == len(parts)-1:
			name.method = withoutTypeArgs(part)
		default:
			name.path = append(name.path, withoutTypeArgs(part))
		}
	}
	return name
}

func withoutTypeArgs(name string) string { return name[:strings.IndexAny(name+"[", "[<")] }

func withoutArity(name string) string { return name[:strings.IndexByte(name+"`", '`')] }

// withoutInterface turns System-IDisposable-Dispose into Dispose.
func withoutInterface(name string) string {
	if strings.HasPrefix(name, ".") {
		return name
	}
	return name[strings.LastIndexAny(name, ".-")+1:]
}

func (n methodName) String() string {
	var parts []string
	for _, part := range n.path {
		parts = append(parts, withoutArity(part))
	}
	return strings.Join(append(parts, n.method), ".")
}

func (n methodName) isLibrary() bool {
	return len(n.path) > 0 && slices.Contains([]string{"System", "Microsoft", "Mono"}, n.path[0])
}

// findType returns the innermost of the shard's types on a path, and whether more of the path is left.
func findType(view *model.View, names []string) (found *symbols.Type, isExplicit bool) {
	for end := len(names); end > 0; end-- {
		found = lookUp(view, names[:end])
		if found != nil && found.Origin != symbols.Library {
			return found, end < len(names)
		}
	}
	return nil, false
}

// lookUp is View.Lookup, but tells Box from Box`1.
func lookUp(view *model.View, names []string) *symbols.Type {
	found := view.Lookup(strings.TrimSuffix(methodName{path: names}.String(), "."))
	_, written, _ := strings.Cut(names[len(names)-1], "`")
	arity, _ := strconv.Atoi(written) // none is 0
	if found == nil || found.Arity == arity {
		return found
	}
	var siblings []*symbols.Type
	if found.Outer != nil {
		siblings = found.Outer.Nested()
	} else {
		siblings = slices.Collect(found.Namespace.Types())
	}
	for _, t := range siblings {
		if t.Name == found.Name && t.Arity == arity {
			return t
		}
	}
	return found
}

// membersNamed lists the methods, constructors and accessors that the runtime calls by a name.
func membersNamed(t *symbols.Type, name string) (found []*symbols.Member) {
	if name == symbols.ConstructorName {
		return t.Constructors()
	}
	for _, m := range t.Members() {
		shown := strings.Replace(m.Name, symbols.IndexerName, "Item", 1)
		switch {
		case m.Name == name && (m.Kind == symbols.Method || m.Kind == symbols.Constructor):
			found = append(found, m)
		case m.Getter != nil && (name == "get_"+shown || name == "add_"+shown):
			found = append(found, m.Getter)
		case m.Setter != nil && (name == "set_"+shown || name == "remove_"+shown):
			found = append(found, m.Setter)
		}
	}
	if name == symbols.StaticConstructorName && len(found) == 0 {
		found = append(found, t.ImpliedStaticConstructor())
	}
	return found
}

// code is a piece of source that a frame may have been running.
type code struct {
	member *symbols.Member // the method; for a field's initial value, the constructor that runs it
	fn     *bind.Function
	part   *symbols.Part
	extent syntax.Extent
}

func (c code) file() string { return c.part.Unit.Source.Path }

func (c code) line(offset int32) int { return c.part.Line(offset) }

func (c code) holds(frame loggedFrame) bool {
	return strings.EqualFold(path.Base(c.file()), path.Base(frame.path)) &&
		c.line(c.extent.Start) <= frame.line && frame.line <= c.line(c.extent.End)
}

// codeOf lists what runs as a member's own frame. A constructor also runs the initial values of fields.
func codeOf(view *model.View, m *symbols.Member) (all []code) {
	if m.Kind != symbols.Constructor {
		return []code{{m, view.Binder.Member(m), m.Part, m.Decl().Extent}}
	}
	if !m.IsImplied() {
		all = append(all, code{m, view.Binder.OwnConstructor(m), m.Part, m.Decl().Extent})
	}
	for _, field := range m.Owner.Members() {
		if field.Decl().Init.Exists() && field.IsStatic() == m.IsStatic() && !field.Modifiers.Has(syntax.Const) {
			all = append(all, code{m, view.Binder.Initializer(field), field.Part, field.Decl().Extent})
		}
	}
	return all
}

// inner lists the lambdas, or the local functions, in some code that a name may mean.
func (c code) inner(name methodName) (found []code) {
	add := func(fn *bind.Function) {
		if fn.Name == name.localFunc && !slices.ContainsFunc(found, func(each code) bool { return each.fn == fn }) {
			found = append(found, code{c.member, fn, c.part, fn.Body.Extent})
		}
	}
	model.WalkFunction(c.fn, func(fn *bind.Function, node syntax.Node) {
		if lambda, isLambda := node.(*bind.Lambda); isLambda {
			add(lambda.Func)
		} else if fn.IsLocalFunc() {
			add(fn)
		}
	})
	return found
}

// candidates lists the code that fits a frame best. There are several if the log cannot tell them apart.
func candidates(view *model.View, t *symbols.Type, isExplicit bool, frame loggedFrame, name methodName) []code {
	members := membersNamed(t, name.method)
	if name.method == "" { // Mono's compiler names a lambda in a field's value after nothing
		members = append(membersNamed(t, symbols.StaticConstructorName), t.Constructors()...)
	}
	members = prefer(members, func(m *symbols.Member) bool { return (m.Explicit() != nil) == isExplicit })
	if !name.isMade {
		members = preferParams(members, frame.params, (*symbols.Member).Params)
	}
	var all []code
	for _, m := range members {
		all = append(all, codeOf(view, m)...)
	}
	if name.isLambda || name.localFunc != "" {
		var inner []code
		for _, c := range all {
			inner = append(inner, c.inner(name)...)
		}
		if len(inner) > 0 {
			all = preferParams(inner, frame.params, func(c code) []symbols.Param { return c.fn.Signature() })
		}
	} else if name.isMade || frame.isIterator {
		all = prefer(all, func(c code) bool { return c.fn.Yields != nil || c.fn.IsAsync })
	}
	return prefer(all, func(c code) bool { return c.holds(frame) })
}

// prefer keeps the items that pass a test, unless none does.
func prefer[T any](items []T, test func(T) bool) []T {
	passed := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
	if len(passed) == 0 {
		return items
	}
	return passed
}

// preferParams keeps the overloads with as many parameters as were logged, then with their names, then their types.
func preferParams[T any](items []T, logged []string, paramsOf func(T) []symbols.Param) []T {
	for _, fits := range []func(symbols.Param, string) bool{
		func(symbols.Param, string) bool { return true },
		func(param symbols.Param, text string) bool { return strings.HasSuffix(text, " "+param.Name) },
		func(param symbols.Param, text string) bool { return runtimeName(param.Type) == loggedTypeName(text) },
	} {
		items = prefer(items, func(item T) bool { return slices.EqualFunc(paramsOf(item), logged, fits) })
	}
	return items
}

func runtimeName(t *symbols.Type) string {
	if t.Kind == symbols.Array {
		return runtimeName(t.Elem) + "[]"
	}
	return t.Name
}

// loggedTypeName turns "System.Collections.Generic.List`1[T][]& lists" into List[].
func loggedTypeName(param string) string {
	written, _, _ := strings.Cut(param, " ")
	written = strings.TrimSuffix(written, "&")
	parts := splitOutside(written, ".+/")
	suffix := written[len(strings.TrimRight(written, "[]")):]
	return withoutArity(withoutTypeArgs(parts[len(parts)-1])) + strings.Repeat("[]", strings.Count(suffix, "[]"))
}
