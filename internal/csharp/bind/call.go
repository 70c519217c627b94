package bind

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// declareNamed declares a variable that may be the discard.
func (b *binder) declareNamed(node syntax.Node, name string, t *Type) *Variable {
	if name == "_" {
		return b.newVariable(node, "", t)
	}
	return b.declare(node, name, t)
}

func (b *binder) isDiscard(node syntax.Expr) bool {
	name, isName := node.(*syntax.Name)
	if !isName || name.Name != "_" || b.localName(name) != nil {
		return false
	}
	return b.this == nil || b.lookup(b.this.Type, "_", false) == nil
}

func (b *binder) isVar(ref *syntax.TypeRef) bool {
	return ref == nil || ref.Kind == syntax.NamedType && ref.Name == "var" && ref.Qualifier == nil
}

func (b *binder) call(n *syntax.Call) Expr {
	var callee Expr
	doubts := b.doubts
	switch fun := n.Fun.(type) {
	case *syntax.Name:
		if fun.Name == "nameof" && len(n.Args) == 1 && memberName(syntax.Arg{Value: n.Args[0].Value}) != "" {
			if b.isChecking {
				b.checkNameof(n)
			} else {
				b.recordOnly(n.Args[0].Value)
			}
			return b.text(n, memberName(syntax.Arg{Value: n.Args[0].Value}))
		}
		callee = b.name(fun, true)
	case *syntax.MemberAccess:
		callee = b.memberAccess(fun, true)
	default:
		callee = b.expr(fun)
	}
	if b.isChecking {
		return b.checkedCall(n, callee, doubts)
	}
	return b.invoke(n, callee, b.args(n.Args))
}

func (b *binder) invoke(node syntax.Node, callee Expr, args []argument) Expr {
	if group, isGroup := callee.(*methodGroup); isGroup {
		return b.invokeGroup(node, group, args)
	}
	callee = b.toNatural(callee)
	if callee.Type().Kind == symbols.Delegate {
		return b.invoke(node, b.instanceMember(node, callee, "Invoke", nil, true), args)
	}
	var made *Unknown
	if unknown, isUnknown := callee.(*Unknown); isUnknown {
		made = b.unknown(node, slices.Concat(unknown.Operands, operandsOf(args)), "%s", unknown.Message)
		made.IsFault = made.IsFault || unknown.IsFault
	} else {
		operands := append([]Expr{callee}, operandsOf(args)...)
		made = b.fault(node, operands, "a value of type %s cannot be called", callee.Type())
	}
	made.IsInvoked = true
	return made
}

// callMethod calls an instance or extension method that lowering needs.
func (b *binder) callMethod(node syntax.Node, x Expr, name string, args ...Expr) Expr {
	return b.invoke(node, b.instanceMember(node, x, name, nil, true), positional(args...))
}

func (b *binder) callStatic(node syntax.Node, t *Type, name string, args ...Expr) Expr {
	methods := b.lookup(t, name, true)
	group := &methodGroup{Typed: at(node, nil), name: name, owner: t, methods: methods, allowsStatic: true}
	return b.invokeGroup(node, group, positional(args...))
}

// choose resolves a group against arguments. For an extension method it returns them with the receiver first.
func (b *binder) choose(group *methodGroup, args []argument) (*candidate, []argument) {
	if group.local != nil {
		return b.applicableLocal(group.local, group.typeArgs, args), args
	}
	methods := group.methods
	isUnfit := func(m symbols.Ref) bool {
		return m.IsStatic() && !group.allowsStatic || !m.IsStatic() && group.receiver == nil
	}
	if slices.ContainsFunc(methods, isUnfit) {
		methods = slices.DeleteFunc(slices.Clone(methods), isUnfit)
	}
	if chosen := b.resolve(methods, group.typeArgs, args); chosen != nil || !group.allowsExtension {
		return chosen, args
	}
	extended := append([]argument{{x: group.receiver}}, args...)
	for level := b.scope; level != nil; level = level.Parent() {
		if chosen := b.chooseExtension(level.ExtensionOwners(group.name), group, extended); chosen != nil {
			return chosen, extended
		}
	}
	return nil, args
}

func (b *binder) chooseExtension(owners []*Type, group *methodGroup, args []argument) *candidate {
	var found []*candidate
	for _, owner := range owners {
		for _, m := range owner.Named(group.name) {
			if !m.IsExtension() || !b.scope.CanAccess(m.Modifiers, owner) {
				continue
			}
			c := b.applicable(symbols.Ref{Member: m, In: owner, TypeArgs: group.typeArgs}, m.Params(), args)
			if c != nil && acceptsReceiver(c.types[0], group.receiver.Type()) {
				found = append(found, c)
			}
		}
	}
	// The first wins a tie. Prefer the shard's extension method: ours may not exist in its .NET version.
	slices.SortStableFunc(found, func(x, y *candidate) int { return int(y.ref.Owner.Origin) - int(x.ref.Owner.Origin) })
	return b.best(found, args)
}

// acceptsReceiver reports whether an extension method can take a receiver, which allows no numeric or user conversion.
func acceptsReceiver(param, receiver *Type) bool {
	return unwrapped(receiver).AssignableTo(param) || receiver.Plain == param.Plain || receiver.HasMissing
}

func (b *binder) invokeGroup(node syntax.Node, group *methodGroup, written []argument) Expr {
	chosen, args := b.choose(group, written)
	receiver, isBase := stripBase(group.receiver)
	if chosen == nil {
		if group.site != nil {
			b.refuseCall(group, args)
		}
		return b.noOverload(node, group.owner, group.name, receiver, args)
	}
	if group.site != nil {
		b.checkChosen(group, chosen, args)
	}
	b.recordOverload(group, chosen.ref)
	var steps []Expr
	if group.local != nil {
		b.fn.uses = append(b.fn.uses, group.local)
		values := b.arrange(node, chosen, args, &steps)
		typeArgs := chosen.ref.TypeArgs
		call := &LocalCall{Typed: at(node, chosen.result), Func: group.local, TypeArgs: typeArgs, Args: values}
		return sequence(node, steps, call)
	}
	if !b.isChecking && b.isCompiledOut(chosen.ref.Member) {
		b.fold(chosen.ref.Member)
		return &Default{Typed: at(node, b.voidType)}
	}
	isClassVirtual := chosen.ref.IsVirtual() && chosen.ref.Owner.Kind != symbols.Interface
	if chosen.ref.IsStatic() {
		receiver = nil
	} else if isClassVirtual && group.owner.Kind == symbols.Class {
		// The nearest override supplies the defaults, and is what base calls.
		chosen.ref = group.owner.Dispatch(chosen.ref)
		chosen.params = chosen.ref.Params()
	}
	if receiver != nil && !slices.IsSorted(chosen.slots) && receiver.Type().IsReference() {
		receiver = b.spill(receiver, &steps)
	}
	values := b.arrange(node, chosen, args, &steps)
	call := &Call{Typed: at(node, chosen.ref.Result()), X: receiver, Method: chosen.ref, Args: values, IsBase: isBase}
	return byReference(chosen.ref, sequence(node, steps, call))
}

func (b *binder) noOverload(node syntax.Node, owner *Type, name string, receiver Expr, args []argument) *Unknown {
	types := make([]string, len(args))
	for i, arg := range args {
		types[i] = "?"
		if arg.x.Type() != nil {
			types[i] = arg.x.Type().String()
		}
	}
	operands := append([]Expr{receiver}, operandsOf(args)...)
	var made *Unknown
	if owner == nil {
		made = b.fault(node, operands, "%s does not take (%s)", name, strings.Join(types, ", "))
	} else {
		made = b.unresolved(node, owner, operands, name+"("+strings.Join(types, ", ")+")")
		made.IsFault = made.IsFault || hasEffects(owner)
	}
	made.IsInvoked = true
	return made
}

// hasEffects reports whether a missing method of a library type may throw, or change what the library does.
// Those of the console, the debugger's log and the garbage collector do neither.
func hasEffects(owner *Type) bool {
	return !slices.Contains([]string{"Console", "Debug", "Trace", "GC"}, owner.Name)
}

// isEmptyPartial reports whether a partial method has no body at all. One with a result gets a generated body.
func (b *binder) isEmptyPartial(m *symbols.Member) bool {
	return m.Modifiers.Has(syntax.Partial) && !m.Body().Exists() && m.Type() == b.voidType
}

// isCompiledOut reports whether a method is an empty partial one, or [Conditional] only on undefined symbols.
func (b *binder) isCompiledOut(m *symbols.Member) bool {
	if b.isEmptyPartial(m) {
		return true
	}
	isConditional := false
	for _, attribute := range m.Root().Decl().Attributes {
		if attributeName(attribute) != "Conditional" || len(attribute.Args) != 1 {
			continue
		}
		declaring := b.newBinder(&Function{}, m.Root().Scope())
		if symbol, isConst := declaring.expr(attribute.Args[0].Value).(*Const); isConst {
			if b.isDefined(symbol.Text) {
				return false
			}
			isConditional = true
		}
	}
	return isConditional
}
