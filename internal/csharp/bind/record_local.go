package bind

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// recordVariable reports the declaration of a local or parameter, and notes where its name is.
func (b *binder) recordVariable(node syntax.Node, v *Variable) {
	if b.recorder == nil || v.Name == "" || b.fn.Part != b.recorder.part {
		return
	}
	where, isWritten := declaredName(b.recorder.text(), node, v.Name)
	name := Name{Extent: where, Role: Declared, Variable: v, Scope: b.localScope()}
	if !isWritten { // a setter's value
		name.Extent = syntax.Extent{Start: v.Pos, End: v.Pos}
	}
	v.NamePos = name.Start
	name.Scope.Start = max(name.Scope.Start, name.End)
	b.recorder.add(b.fn, name)
}

// localScope returns the range in which the names of the current block can be used.
func (b *binder) localScope() syntax.Extent {
	m := b.fn.Member
	switch {
	case b.block.End > b.block.Start || m == nil:
		return b.block.Extent
	case m.Parent != nil:
		return m.Body().Extent
	}
	return m.Decl().Extent
}

// recordLocalFunc reports a local function's declaration, and the types of its signature.
func (b *binder) recordLocalFunc(n *syntax.LocalFunc, fn *Function) {
	if b.recorder == nil {
		return
	}
	if where, ok := declaredName(b.recorder.text(), n, n.Name); ok {
		fn.NamePos = where.Start
		b.recorder.add(b.fn, Name{Extent: where, Role: Declared, Func: fn, Scope: b.block.Extent})
	}
	b.recorder.addType(b.fn, fn.scope, n.Returns)
	for _, param := range n.Params {
		b.recorder.addType(b.fn, fn.scope, param.Type)
	}
}

// recordNamedArguments reports each name in f(name: value) as a use of that parameter.
func (b *binder) recordNamedArguments(call syntax.Node, c *candidate, args []argument) {
	if b.recorder == nil {
		return
	}
	from := call.Range().Start
	for i, arg := range args {
		param, value := c.params[c.slots[i]], arg.x.Range()
		where, isWritten := findLastName(b.recorder.text(), syntax.Extent{Start: from, End: value.Start}, arg.name)
		if isWritten && param.Decl != nil {
			b.recorder.add(b.fn, Name{Extent: where, Variable: b.calleeParam(c.ref.Member, param)})
		}
	}
}

// calleeParam makes a variable that stands for a parameter of a member or, for nil, of a local function.
func (b *binder) calleeParam(callee *symbols.Member, param symbols.Param) *Variable {
	owner := &Function{Part: b.fn.Part, Member: b.fn.Member, Parent: b.fn}
	if callee != nil {
		owner = &Function{Part: callee.Part, Member: callee}
	}
	where, _ := declaredName(owner.Part.Unit.Source.File().Text, param.Decl, param.Name)
	return &Variable{Name: param.Name, Type: param.Type, Owner: owner, Pos: param.Decl.Start, NamePos: where.Start}
}

// recordPatternMember reports a member that a property pattern names somewhere in a range.
func (b *binder) recordPatternMember(within syntax.Extent, owner *Type, name string) {
	if b.recorder == nil {
		return
	}
	where, isWritten := findLastName(b.recorder.text(), within, name)
	if found := b.lookup(owner, name, false); isWritten && found != nil {
		b.recorder.add(b.fn, Name{Extent: where, Member: found[0]})
	}
}

// recordOnly binds, for the sake of their names, expressions that the tree leaves out.
func (b *binder) recordOnly(nodes ...syntax.Expr) {
	if b.recorder != nil {
		b.exprs(nodes)
	}
}

// The syntax tree keeps no position for most declared names, nor for the parts of a dotted type name.
// The functions below find them within the node that holds them.

func declaredName(text string, node syntax.Node, name string) (syntax.Extent, bool) {
	within := node.Range()
	var after *syntax.TypeRef
	switch n := node.(type) {
	case *syntax.Declaration, syntax.Pattern:
		return findLastName(text, within, name)
	case *syntax.Param:
		after = n.Type
	case *syntax.LocalFunc:
		after = n.Returns
	case syntax.Catch:
		after = n.Type
	}
	if after != nil {
		within.Start = after.End
	}
	return findName(text, within, name)
}

func typeNameIn(text string, ref *syntax.TypeRef) (syntax.Extent, bool) {
	within := ref.Extent
	if ref.Qualifier != nil {
		within.Start = ref.Qualifier.End
	}
	return findName(text, within, ref.Name)
}

// nameAt returns the range of a name that is written at an offset, perhaps after an @.
func nameAt(text string, offset int32, name string) (syntax.Extent, bool) {
	if int(offset) < len(text) && text[offset] == '@' {
		offset++
	}
	where := syntax.Extent{Start: offset, End: offset + int32(len(name))}
	return where, int(where.End) <= len(text) && IsWordAt(text, int(offset), name)
}

func findName(text string, within syntax.Extent, name string) (syntax.Extent, bool) {
	for at := within.Start; int(at)+len(name) <= min(int(within.End), len(text)); at++ {
		if IsWordAt(text, int(at), name) {
			return syntax.Extent{Start: at, End: at + int32(len(name))}, true
		}
	}
	return syntax.Extent{}, false
}

func findLastName(text string, within syntax.Extent, name string) (syntax.Extent, bool) {
	for at := min(int(within.End), len(text)) - len(name); name != "" && at >= int(within.Start); at-- {
		if IsWordAt(text, at, name) {
			return syntax.Extent{Start: int32(at), End: int32(at + len(name))}, true
		}
	}
	return syntax.Extent{}, false
}

// IsWordAt reports whether a text has a name at an offset, and not as a part of a longer one.
func IsWordAt(text string, offset int, name string) bool {
	if name == "" || !strings.HasPrefix(text[offset:], name) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:offset])
	after, _ := utf8.DecodeRuneInString(text[offset+len(name):])
	return !isNameRune(before) && !isNameRune(after)
}

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
