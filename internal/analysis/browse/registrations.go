package browse

// Scripts subscribe to events and register commands in code. The statements are recognised by their syntax, since a
// folder of scripts may lack the core that declares the event. The model says what each name in them means.

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// methodCode is the body of a method or constructor. It is bound when a name is first asked about.
type methodCode struct {
	view   *model.View
	member *symbols.Member
	refs   []model.Reference
}

func (c *methodCode) inspect(visit func(syntax.Node) bool) {
	body, _ := c.member.Part.Unit.Source.File().ParseBody(c.member.Body())
	syntax.Inspect(body, visit)
}

// members returns the member that a name or member access means, or each overload that it may mean.
func (c *methodCode) members(expr syntax.Expr) (found []*symbols.Member) {
	if _, name := splitName(expr); name == "" {
		return nil
	}
	if c.refs == nil {
		c.refs = c.view.ReferencesIn(c.member)
	}
	for _, ref := range c.refs {
		if ref.Span.End == expr.Range().End && ref.Role != bind.Implied && ref.Symbol.Member != nil {
			found = append(found, ref.Symbol.Member)
		}
	}
	return found
}

// splitName takes a.b apart into a and "b". A simple name has no receiver, and anything else has no name.
func splitName(expr syntax.Expr) (receiver syntax.Expr, name string) {
	switch expr := expr.(type) {
	case *syntax.Name:
		return nil, expr.Name
	case *syntax.MemberAccess:
		return expr.X, expr.Name
	}
	return nil, ""
}

// qualifiedName returns "b" and "c" for a.b.c.
func qualifiedName(expr syntax.Expr) (qualifier, name string) {
	receiver, name := splitName(expr)
	_, qualifier = splitName(receiver)
	return qualifier, name
}

// addRegistrations finds EventSink.X += handler and Register(name, access, handler) in the scripts and the core.
func (table hookTable) addRegistrations(u *model.View) {
	sink := dialect.ShortName(dialect.EventSink)
	for m := range u.MembersMentioning(sink, dialect.RegisterCommand) {
		code := &methodCode{view: u, member: m}
		code.inspect(func(node syntax.Node) bool {
			switch node := node.(type) {
			case *syntax.Assign:
				if owner, event := qualifiedName(node.Target); node.Op == syntax.OpAdd && owner == sink {
					hook := table.add(EventHook, dialect.EventSink, event, m.Part.Span(node).Location())
					hook.Handlers = append(hook.Handlers, code.handler(node.Value))
				}
			case *syntax.Call:
				table.addCommand(code, node)
			}
			return true
		})
	}
}

func (table hookTable) addCommand(code *methodCode, call *syntax.Call) {
	owner, method := qualifiedName(call.Fun)
	if method != dialect.RegisterCommand || len(call.Args) != 3 {
		return
	}
	access := accessLevel(call.Args[1].Value)
	if access == "" && owner != dialect.CommandSystem {
		return
	}
	if name := code.text(call.Args[0].Value); name != "" {
		hook := table.add(CommandHook, "", name, code.member.Part.Span(call).Location())
		hook.Access = access
		hook.Handlers = append(hook.Handlers, code.handler(call.Args[2].Value))
	}
}

// accessLevel returns X for AccessLevel.X, and "" for any other expression.
func accessLevel(expr syntax.Expr) string {
	if enum, level := qualifiedName(expr); enum == dialect.ShortName(dialect.AccessLevel) {
		return level
	}
	return ""
}

// text returns a string literal, or the literal that a named field starts with. Otherwise it returns "".
func (c *methodCode) text(expr syntax.Expr) string {
	if named := c.members(expr); len(named) == 1 {
		value, _ := named[0].Part.Unit.Source.File().ParseBody(named[0].Decl().Init)
		expr, _ = value.(syntax.Expr)
	}
	if literal, ok := expr.(*syntax.Literal); ok && literal.Kind == syntax.StringLiteral {
		return literal.Text
	}
	return ""
}

// handler returns the method that a delegate expression names, or else the expression's own place.
func (c *methodCode) handler(expr syntax.Expr) MethodRef {
	if made, ok := expr.(*syntax.New); ok && len(made.Args) == 1 {
		expr = made.Args[0].Value
	}
	named := c.members(expr)
	if len(named) == 0 || named[0].Kind != symbols.Method {
		return MethodRef{c.member.Owner.FullName(), c.member.Name, c.member.Part.Span(expr).Location()}
	}
	// Where the event is unknown no overload is chosen, so take the one with an event's arguments.
	return refTo(named[max(0, slices.IndexFunc(named, takesEventArgs))])
}

func takesEventArgs(m *symbols.Member) bool {
	return len(m.Params()) == 1 && strings.HasSuffix(m.Params()[0].Type.Name, "EventArgs")
}

// commandSettings reads the names and the access level that the constructor of a command class sets.
func (c *methodCode) commandSettings() (names []string, access string) {
	c.inspect(func(node syntax.Node) bool {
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
