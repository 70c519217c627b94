package browse

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/index"
)

// The kinds of hook.
const (
	MethodHook  = "method"  // a virtual On method, of the core or the scripts
	EventHook   = "event"   // an event of EventSink
	CommandHook = "command" // a command that staff or players type
)

// Hook is a way into the scripts.
type Hook struct {
	ID     string `json:"id"`
	Kind   string `json:"kind" enum:"method,event,command"`
	Name   string `json:"name"`
	Owner  string `json:"owner,omitempty" doc:"the class that declares the method or event"`
	Access string `json:"access,omitempty" doc:"the level that a command needs"`
	src.Location
	Count    int         `json:"count" doc:"of its handlers"`
	Handlers []MethodRef `json:"handlers,omitempty" doc:"for a lambda, the method that holds it"`
}

// FileFinder lists the files that hold a word. It spares the parsing of all the others.
type FileFinder func(word string) ([]string, error)

// Hooks discovers the hooks of a shard, sorted by kind and name. methods is the snapshot's list.
func Hooks(snapshot *index.Snapshot, methods []index.Member, filesWith FileFinder) ([]Hook, error) {
	var paths []string
	for _, word := range []string{eventSinkName, dialect.RegisterCommand + "(", dialect.RegisterCommand + " ("} {
		found, err := filesWith(word)
		if err != nil {
			return nil, err
		}
		paths = append(paths, found...)
	}
	table := hookTable{}
	snapshot.Compilation().Inspect(func(u *model.View) {
		table.addVirtuals(u, methods)
		table.addEvents(u)
		eachMemberIn(u, paths, table.addRegistrations)
		table.addCommandClasses(u)
	})
	hooks := make([]Hook, 0, len(table))
	for _, hook := range table {
		sortRefs(hook.Handlers)
		hook.Handlers = slices.Compact(hook.Handlers)
		hook.Count = len(hook.Handlers)
		hooks = append(hooks, *hook)
	}
	kinds := []string{MethodHook, EventHook, CommandHook}
	slices.SortFunc(hooks, func(a, b Hook) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind),
			strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), strings.Compare(a.ID, b.ID))
	})
	return hooks, nil
}

// eachMemberIn visits the members that are declared in some files.
func eachMemberIn(u *model.View, paths []string, visit func(*symbols.Member)) {
	units := map[*symbols.Unit]bool{}
	for _, path := range paths {
		units[u.Unit(path)] = true
	}
	for _, t := range u.Types() {
		if !slices.ContainsFunc(t.Parts, func(part *symbols.Part) bool { return units[part.Unit] }) {
			continue
		}
		for _, m := range t.Members() {
			if units[m.Part.Unit] && !m.IsImplied() {
				visit(m)
			}
		}
	}
}

type hookTable map[string]*Hook

func hookID(kind, owner, name string) string {
	return kind + ":" + strings.TrimPrefix(owner+"."+name, ".")
}

func (table hookTable) add(kind, owner, name string, place src.Location) *Hook {
	id := hookID(kind, owner, name)
	if table[id] == nil {
		table[id] = &Hook{ID: id, Kind: kind, Name: name, Owner: owner, Location: place}
	}
	return table[id]
}

func isHookName(name string) bool {
	return len(name) > 2 && strings.HasPrefix(name, "On") && unicode.IsUpper(rune(name[2]))
}

func isHook(name string, modifiers syntax.Modifiers) bool {
	return isHookName(name) && modifiers.Has(syntax.Virtual|syntax.Abstract) && !modifiers.Has(syntax.Override)
}

func (table hookTable) addVirtuals(u *model.View, methods []index.Member) {
	// Only the types that declare a hook are asked for their members, since that parses their files.
	declaring := map[string]bool{}
	for _, m := range methods {
		if isHook(m.Name, m.Modifiers) {
			declaring[m.Class] = true
		}
	}
	for _, t := range u.Types() {
		if t.Origin != symbols.BuiltIn && !declaring[t.FullName()] {
			continue
		}
		for _, m := range t.Members() {
			if m.Kind == symbols.Method && isHook(m.Name, m.Modifiers) {
				table.add(MethodHook, t.FullName(), m.Name, placeOf(m))
			}
		}
	}
	for _, m := range methods {
		if !m.Modifiers.Has(syntax.Override) || !isHookName(m.Name) {
			continue
		}
		for t := u.Lookup(m.Class); t != nil && t.Base() != nil; t = t.Base() {
			if hook := table[hookID(MethodHook, t.Base().FullName(), m.Name)]; hook != nil {
				hook.Handlers = append(hook.Handlers, refToIndexed(m))
				break
			}
		}
	}
}

var eventSinkName = dialect.ShortName(dialect.EventSink)

func (table hookTable) addEvents(u *model.View) {
	if sink := u.Lookup(dialect.EventSink); sink != nil {
		for _, m := range sink.Members() {
			if m.Kind == symbols.Event {
				table.add(EventHook, dialect.EventSink, m.Name, placeOf(m))
			}
		}
	}
}

// addRegistrations finds EventSink.X += handler and Register(name, access, handler) in a method.
func (table hookTable) addRegistrations(m *symbols.Member) {
	text := sourceText(m.Part, m.Body().Extent)
	if !strings.Contains(text, eventSinkName) && !strings.Contains(text, dialect.RegisterCommand) {
		return
	}
	body, _ := m.Part.Unit.Source.File().ParseBody(m.Body())
	syntax.Inspect(body, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Assign:
			receiver, event := splitName(node.Target)
			if _, owner := splitName(receiver); node.Op == syntax.OpAdd && owner == eventSinkName {
				hook := table.add(EventHook, dialect.EventSink, event, placeIn(m, node))
				hook.Handlers = append(hook.Handlers, handlerOf(m, node.Value))
			}
		case *syntax.Call:
			table.addCommand(m, node)
		}
		return true
	})
}

func (table hookTable) addCommand(m *symbols.Member, call *syntax.Call) {
	receiver, method := splitName(call.Fun)
	if method != dialect.RegisterCommand || len(call.Args) != 3 {
		return
	}
	_, owner := splitName(receiver)
	access, name := accessLevel(call.Args[1].Value), constantText(m, call.Args[0].Value)
	if name != "" && (access != "" || owner == dialect.CommandSystem) {
		hook := table.add(CommandHook, "", name, placeIn(m, call))
		hook.Access, hook.Handlers = access, append(hook.Handlers, handlerOf(m, call.Args[2].Value))
	}
}

// accessLevel returns X for AccessLevel.X, and "" for any other expression.
func accessLevel(expr syntax.Expr) string {
	receiver, level := splitName(expr)
	if _, enum := splitName(receiver); enum == dialect.ShortName(dialect.AccessLevel) {
		return level
	}
	return ""
}

// constantText returns a string literal, or the literal that a field of m's class starts with. Otherwise it returns "".
func constantText(m *symbols.Member, expr syntax.Expr) string {
	if _, name := splitName(expr); name != "" {
		if field, ok := m.Owner.Inherited(name); ok {
			value, _ := field.Part.Unit.Source.File().ParseBody(field.Decl().Init)
			expr, _ = value.(syntax.Expr)
		}
	}
	if literal, ok := expr.(*syntax.Literal); ok && literal.Kind == syntax.StringLiteral {
		return literal.Text
	}
	return ""
}

// handlerOf returns the method that a delegate expression in m names, or else that place in m.
func handlerOf(m *symbols.Member, expr syntax.Expr) MethodRef {
	if made, ok := expr.(*syntax.New); ok && len(made.Args) == 1 {
		expr = made.Args[0].Value
	}
	receiver, name := splitName(expr)
	owner := m.Owner
	if _, qualifier := splitName(receiver); qualifier != "" {
		if named := m.Scope().Find("", qualifier, nil).Type; named != nil {
			owner = named
		}
	}
	for ; owner != nil; owner = owner.Outer {
		if ref, ok := owner.Inherited(name); ok && ref.Kind == symbols.Method {
			// Of overloads, a handler is the one that takes the event's arguments.
			overloads := ref.Owner.Named(name)
			return refTo(overloads[max(0, slices.IndexFunc(overloads, func(other *symbols.Member) bool {
				return len(other.Params()) == 1 && strings.HasSuffix(other.Params()[0].Type.Name, "EventArgs")
			}))])
		}
	}
	return MethodRef{m.Owner.FullName(), m.Name, placeIn(m, expr)}
}

// addCommandClasses finds the subclasses of BaseCommand, whose constructors set Commands and AccessLevel.
func (table hookTable) addCommandClasses(u *model.View) {
	for _, t := range u.Types() {
		base := t.Base()
		for base != nil && base.Name != dialect.BaseCommand {
			base = base.Base()
		}
		if base == nil {
			continue
		}
		for _, constructor := range t.Constructors() {
			names, access := commandSettings(constructor)
			handler := refTo(constructor)
			for _, method := range dialect.CommandHandlers {
				if own := t.Named(method); len(own) > 0 {
					handler = refTo(own[0])
				}
			}
			for _, name := range names {
				hook := table.add(CommandHook, "", name, placeOf(constructor))
				hook.Access, hook.Handlers = access, append(hook.Handlers, handler)
			}
		}
	}
}

func commandSettings(constructor *symbols.Member) (names []string, access string) {
	body, _ := constructor.Part.Unit.Source.File().ParseBody(constructor.Body())
	syntax.Inspect(body, func(node syntax.Node) bool {
		assign, ok := node.(*syntax.Assign)
		if !ok {
			return true
		}
		switch _, target := splitName(assign.Target); target {
		case dialect.CommandAccess:
			access = accessLevel(assign.Value)
		case dialect.CommandNames:
			syntax.Inspect(assign.Value, func(node syntax.Node) bool {
				if literal, ok := node.(*syntax.Literal); ok && literal.Kind == syntax.StringLiteral {
					names = append(names, literal.Text)
				}
				return true
			})
		}
		return false
	})
	return names, access
}
