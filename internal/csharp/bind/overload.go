package bind

// Overloads are resolved as in the C# standard (§12.6.4). A method is applicable if the arguments pair up
// with its parameters, in normal form or else with params expanded, and each converts implicitly once the
// type arguments are inferred. Applicable methods of a derived type hide those of its bases. Of the rest, the
// one whose conversions are better wins, and ties fall to the rules in compare. Of equals the first is taken,
// and only a checking universe reports the ambiguity.

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// argument is a bound argument. That of a ref or out parameter is an *Address or an *openVariable.
type argument struct {
	name string
	x    Expr
	mode syntax.Modifiers // Ref or Out, where that is written
}

func positional(xs ...Expr) []argument {
	args := make([]argument, len(xs))
	for i, x := range xs {
		args[i].x = x
	}
	return args
}

func operandsOf(args []argument) []Expr {
	xs := make([]Expr, len(args))
	for i, arg := range args {
		xs[i] = arg.x
	}
	return xs
}

func isReference(x Expr) bool {
	switch x.(type) {
	case *Address, *openVariable:
		return true
	}
	return false
}

// candidate is an overload that can take the arguments. A built-in operator has only types.
type candidate struct {
	ref         symbols.Ref
	params      []symbols.Param
	slots       []int   // for each argument, its parameter
	types       []*Type // for each argument, the type that it converts to
	result      *Type   // of a local function, whose ref has only its own type arguments
	isExpanded  bool
	omitted     int
	isAmbiguous bool       // missing types left several equally good
	rival       *candidate // one that is no worse; found only when checking
}

// paramsElement returns what a params parameter collects.
func paramsElement(t *Type) *Type {
	if t.Kind == symbols.Array {
		return t.Elem
	}
	if len(t.Args) == 1 {
		return t.Args[0]
	}
	return t
}

// match is pairUp for arguments that are references just where their parameters are.
func (b *binder) match(params []symbols.Param, args []argument, expanded bool) *candidate {
	c := b.pairUp(params, args, expanded)
	for i := 0; c != nil && i < len(args); i++ {
		if params[c.slots[i]].IsByRef() != isReference(args[i].x) {
			return nil
		}
	}
	return c
}

// pairUp pairs arguments with parameters, by position and name.
func (b *binder) pairUp(params []symbols.Param, args []argument, expanded bool) *candidate {
	if len(args) > len(params) && !expanded {
		return nil
	}
	last := len(params) - 1
	// Most overloads that lack an argument are ruled out here, before anything is allocated.
	if next := len(args); next <= last && !params[next].IsOptional() && !params[next].Modifiers.Has(syntax.Params) &&
		!slices.ContainsFunc(args, func(arg argument) bool { return arg.name != "" }) {
		return nil
	}
	c := b.newCandidate(len(args))
	c.params, c.isExpanded = params, expanded
	for i, arg := range args {
		slot := min(i, last)
		if arg.name != "" {
			slot = slices.IndexFunc(params, func(p symbols.Param) bool { return p.Name == arg.name })
		}
		isCollected := expanded && slot == last
		isTaken := !isCollected && slices.Contains(c.slots[:i], slot)
		if slot < 0 || isTaken {
			return nil
		}
		c.slots[i], c.types[i] = slot, params[slot].Type
		if isCollected {
			c.types[i] = paramsElement(params[slot].Type)
		}
	}
	for slot, param := range params {
		if (!expanded || slot != last) && !slices.Contains(c.slots, slot) {
			if !param.IsOptional() {
				return nil
			}
			c.omitted++
		}
	}
	return c
}

// newCandidate reuses the spare one, since most overloads of a call do not apply.
func (b *binder) newCandidate(args int) *candidate {
	c := b.spare
	b.spare = nil
	if c == nil || cap(c.slots) < args {
		return &candidate{slots: make([]int, args), types: make([]*Type, args)}
	}
	*c = candidate{slots: c.slots[:args], types: c.types[:args]}
	return c
}

// applicable tries a method in its normal form, and then with its params expanded.
func (b *binder) applicable(ref symbols.Ref, params []symbols.Param, args []argument) *candidate {
	if c := b.applicableForm(ref, params, args, false); c != nil || !hasParams(params) {
		return c
	}
	return b.applicableForm(ref, params, args, true)
}

func (b *binder) applicableForm(ref symbols.Ref, params []symbols.Param, args []argument, expanded bool) *candidate {
	c := b.match(params, args, expanded)
	if c == nil {
		return nil
	}
	if ref.Member != nil {
		if typeParams := ref.TypeParams(); ref.TypeArgs == nil && typeParams != nil {
			ref.TypeArgs = b.infer(typeParams, symbols.SubstituteAll(c.types, ref.In.Args, nil), args)
		}
		if len(ref.TypeArgs) != len(ref.TypeParams()) || !satisfiesConstraints(ref) {
			return nil
		}
		for i, t := range c.types {
			c.types[i] = ref.Subst(t)
		}
	}
	c.ref = ref
	for i, arg := range args {
		if !b.accepts(arg.x, c.types[i]) {
			b.spare = c
			return nil
		}
		if c.types[i].HasMissing && b.isChecking {
			if c.types[i].Kind == symbols.Missing && !b.takesUnknown(ref, params[c.slots[i]], c.types[i], arg.x) {
				return nil
			}
			b.doubts++
		}
	}
	return c
}

// applicableLocal tries a local function, with its type arguments written or inferred.
func (b *binder) applicableLocal(fn *Function, typeArgs []*Type, args []argument) *candidate {
	for _, expanded := range [...]bool{false, true} {
		if typeArgs != nil || fn.ownTypeParams == nil || expanded && !hasParams(fn.params) {
			break
		}
		if c := b.match(fn.params, args, expanded); c != nil {
			typeArgs = b.infer(fn.ownTypeParams, c.types, args)
		}
	}
	if len(typeArgs) != len(fn.ownTypeParams) {
		return nil
	}
	all, params := slices.Concat(fn.Parent.TypeParams, typeArgs), slices.Clone(fn.params)
	for i := range params {
		params[i].Type = params[i].Type.Substitute(nil, all)
	}
	c := b.applicable(symbols.Ref{}, params, args)
	if c != nil {
		c.ref.TypeArgs, c.result = typeArgs, fn.callResult().Substitute(nil, all)
	}
	return c
}

func hasParams(params []symbols.Param) bool {
	return len(params) > 0 && params[len(params)-1].Modifiers.Has(syntax.Params)
}

func (b *binder) accepts(x Expr, t *Type) bool {
	switch x := x.(type) {
	case *openVariable:
		return true
	case *Address:
		return x.T.Plain == t.Plain || isOpaque(x.T, t)
	}
	return b.converts(x, t)
}

func satisfiesConstraints(ref symbols.Ref) bool {
	for i, param := range ref.TypeParams() {
		arg := ref.TypeArgs[i]
		if arg == nil {
			return false
		}
		if arg.HasMissing {
			continue
		}
		isWrongKind := param.Param.IsStruct && canBeNull(arg) || param.Param.IsClass && !arg.IsReference()
		if isWrongKind || !arg.AssignableTo(ref.Subst(param.Base())) {
			return false
		}
		for _, each := range param.Interfaces() {
			if !arg.AssignableTo(ref.Subst(each)) {
				return false
			}
		}
	}
	return true
}

// resolve picks among overloads. Those of a derived type come first, and hide their bases' if any applies.
func (b *binder) resolve(methods []symbols.Ref, typeArgs []*Type, args []argument) *candidate {
	var found []*candidate
	for _, ref := range methods {
		if found != nil && ref.In != found[0].ref.In && !ref.IsExtension() && found[0].ref.In.AssignableTo(ref.In) {
			continue
		}
		ref.TypeArgs = typeArgs
		if c := b.applicable(ref, ref.Params(), args); c != nil {
			found = append(found, c)
		}
	}
	return b.best(found, args)
}

func (b *binder) best(found []*candidate, args []argument) *candidate {
	if len(found) == 0 {
		return nil
	}
	best := found[0]
	for _, other := range found[1:] {
		// The compiler rules out an overload under which a lambda's body does not compile.
		fewerFaults := lambdaFaults(best, other, args) - lambdaFaults(other, best, args)
		if fewerFaults > 0 || fewerFaults == 0 && b.compare(other, best, args) > 0 {
			best = other
		}
	}
	if b.isChecking {
		b.findRival(best, found, args)
	}
	best.isAmbiguous = len(found) > 1 && slices.ContainsFunc(args, func(arg argument) bool { return isMissing(arg.x) })
	return best
}

func lambdaFaults(c, rival *candidate, args []argument) (faults int) {
	for i, arg := range args {
		lambda, isLambda := arg.x.(*unboundLambda)
		t := delegateIn(c.types[i])
		if !isLambda || t.Kind != symbols.Delegate || delegateIn(rival.types[i]).Kind != symbols.Delegate {
			continue
		}
		fn := lambda.try(paramsOf(invokeOf(t)))
		if lambda.place.isChecking {
			faults += len(fn.Errors)
			continue
		}
		Walk(fn.Body, func(node syntax.Node) bool {
			if unknown, isUnknown := node.(*Unknown); isUnknown && unknown.Message != "" {
				faults++
			}
			return true
		})
	}
	return faults
}

// prefer is positive when only a holds, and negative when only b does.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// compare is positive when p is the better overload.
func (b *binder) compare(p, q *candidate, args []argument) int {
	isBetter, isWorse := false, false
	for i, arg := range args {
		order := b.compareConversions(arg.x, p.types[i], q.types[i])
		isBetter, isWorse = isBetter || order > 0, isWorse || order < 0
	}
	if isBetter || isWorse {
		return prefer(isBetter, isWorse)
	}
	for _, order := range [...]int{
		prefer(p.ref.TypeArgs == nil, q.ref.TypeArgs == nil),
		prefer(!p.isExpanded, !q.isExpanded),
		prefer(p.omitted == 0, q.omitted == 0),
	} {
		if order != 0 {
			return order
		}
	}
	if p.isExpanded && len(p.params) != len(q.params) {
		return len(p.params) - len(q.params)
	}
	total := 0
	for i := range p.slots {
		if q.slots != nil {
			total += specificity(p.params[p.slots[i]].Type, q.params[q.slots[i]].Type)
		}
	}
	return total
}

// specificity is positive when a declared type says more than another: a type parameter says least.
func specificity(a, b *Type) int {
	switch {
	case a.Kind == symbols.TypeParam || b.Kind == symbols.TypeParam:
		return prefer(b.Kind == symbols.TypeParam, a.Kind == symbols.TypeParam)
	case a.Kind == symbols.Array && b.Kind == symbols.Array:
		return specificity(a.Elem, b.Elem)
	case a.Def != b.Def:
		return 0
	}
	total := 0
	for i, arg := range a.Args {
		total += specificity(arg, b.Args[i])
	}
	return total
}

func (b *binder) compareConversions(x Expr, p, q *Type) int {
	if p.Plain == q.Plain || isReference(x) {
		return 0
	}
	if t := x.Type(); t != nil && (t.Plain == p.Plain || t.Plain == q.Plain) {
		return prefer(t.Plain == p.Plain, t.Plain == q.Plain)
	}
	if p.Kind == symbols.Missing || q.Kind == symbols.Missing {
		return prefer(q.Kind == symbols.Missing, p.Kind == symbols.Missing)
	}
	ourDelegate, theirDelegate := delegateIn(p), delegateIn(q)
	if ourDelegate.Kind == symbols.Delegate && theirDelegate.Kind == symbols.Delegate && x.Type() == nil {
		if order := b.compareReturns(x, ourDelegate, theirDelegate); order != 0 {
			return order
		}
	}
	if order := prefer(b.typeConverts(p, q), b.typeConverts(q, p)); order != 0 {
		return order
	}
	if ours, theirs := unwrapped(p).Primitive, unwrapped(q).Primitive; ours.IsIntegral() && theirs.IsIntegral() {
		return prefer(theirs.IsUnsigned(), ours.IsUnsigned())
	}
	return 0
}

// compareReturns prefers the delegate that better takes what a lambda or method returns.
func (b *binder) compareReturns(x Expr, p, q *Type) int {
	ours, theirs := invokeOf(p).Result(), invokeOf(q).Result()
	returned := b.returnType(x, paramsOf(invokeOf(p)))
	switch {
	case returned == nil:
		return 0
	case ours == b.voidType || theirs == b.voidType:
		return prefer(theirs == b.voidType, ours == b.voidType)
	}
	return b.compareConversions(&Default{Typed: Typed{T: returned}}, ours, theirs)
}
