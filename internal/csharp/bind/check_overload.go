package bind

import (
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// misfitKind is why an overload does not take some arguments. Roslyn reports the earliest kind that any overload has.
type misfitKind uint8

const (
	fits   misfitKind = iota
	unsure            // the compiler may take it
	breaksConstraint
	badLambdaBody
	badArguments
	notInferred
	lacksArgument
	nameIsTaken
	noSuchName
	tooManyArguments
	wrongArity
)

// misfit is an overload with the reason why it does not take some arguments.
type misfit struct {
	kind        misfitKind
	ref         symbols.Ref // it has no member for a local function
	params      []symbols.Param
	args        []argument
	form        *candidate // how the arguments pair up, if they do
	culprits    []int      // the arguments at fault; or the parameter, for lacksArgument
	isExtension bool
}

func byKind(x, y *misfit) int { return int(x.kind) - int(y.kind) }

// failedCall is a call, new or indexing for which no overload was found.
type failedCall struct {
	where     syntax.Node
	name      string
	owner     *Type
	typeArgs  []*Type
	countCode diag.Code
}

func (b *binder) misfitsOf(overloads []symbols.Ref, args []argument) []*misfit {
	misfits := make([]*misfit, len(overloads))
	for i, ref := range overloads {
		misfits[i] = b.misfitOf(ref, ref.Params(), args, nil)
	}
	return misfits
}

// misfitOf judges the normal form of an overload and the expanded one, and returns the more telling.
func (b *binder) misfitOf(ref symbols.Ref, params []symbols.Param, args []argument, typeArgs []*Type) *misfit {
	ref.TypeArgs = typeArgs
	normal := &misfit{ref: ref, params: params, args: args}
	if typeArgs != nil && (ref.Member == nil || len(typeArgs) != len(ref.TypeParams())) {
		normal.kind = wrongArity
		return normal
	}
	expanded := *normal
	normal.kind = b.judge(normal, false)
	if !hasParams(params) || normal.kind == fits {
		return normal
	}
	expanded.kind = b.judge(&expanded, true)
	if expanded.kind <= normal.kind || normal.kind == lacksArgument {
		return &expanded
	}
	return normal
}

func (b *binder) judge(m *misfit, expanded bool) misfitKind {
	m.form = b.pairUp(m.params, m.args, expanded)
	if m.form == nil {
		return m.whyUnpaired(expanded)
	}
	if m.ref.Member != nil {
		if kind := b.judgeTypeArgs(m); kind != fits {
			return kind
		}
	}
	kind := fits
	for i := range m.args {
		switch verdict := b.judgeArgument(m, i); {
		case verdict == badArguments && kind != badArguments:
			kind, m.culprits = verdict, []int{i}
		case verdict == badArguments || verdict == badLambdaBody && kind != badArguments && kind != unsure:
			kind, m.culprits = verdict, append(m.culprits, i)
		case verdict == unsure && kind != badArguments:
			kind = unsure
		}
	}
	return kind
}

func (m *misfit) whyUnpaired(expanded bool) misfitKind {
	taken := make([]bool, len(m.params))
	for i, arg := range m.args {
		slot := min(i, len(m.params)-1)
		if arg.name != "" {
			slot = slices.IndexFunc(m.params, func(p symbols.Param) bool { return p.Name == arg.name })
		}
		m.culprits = []int{i}
		switch {
		case arg.name == "" && i >= len(m.params) && !expanded:
			return tooManyArguments
		case slot < 0:
			return noSuchName
		case arg.name != "" && taken[slot]:
			return nameIsTaken
		}
		taken[slot] = true
	}
	for slot, param := range m.params {
		if !taken[slot] && !param.IsOptional() && (!expanded || slot < len(m.params)-1) {
			m.culprits = []int{slot}
			if hasAttribute(param.Decl, "Optional") {
				return unsure
			}
			return lacksArgument
		}
	}
	return unsure
}

func hasAttribute(param *syntax.Param, name string) bool {
	return param != nil &&
		slices.ContainsFunc(param.Attributes, func(a *syntax.Attribute) bool { return attributeName(a) == name })
}

// judgeTypeArgs infers and checks a generic method's type arguments, and puts them into the form.
func (b *binder) judgeTypeArgs(m *misfit) misfitKind {
	if typeParams := m.ref.TypeParams(); typeParams != nil && m.ref.TypeArgs == nil {
		m.ref.TypeArgs = b.infer(typeParams, symbols.SubstituteAll(m.form.types, m.ref.In.Args, nil), m.args)
		if m.ref.TypeArgs == nil {
			return b.judgeInference(m)
		}
	}
	if !b.areKnown(m.ref.TypeArgs) {
		return unsure
	}
	if !satisfiesConstraints(m.ref) {
		if b.unmetConstraints(syntax.Extent{}, m.ref) == nil {
			return unsure
		}
		return breaksConstraint
	}
	for i, t := range m.form.types {
		m.form.types[i] = m.ref.Subst(t)
	}
	return fits
}

// judgeInference trusts a failure only with arguments and parameters for which our inference is complete.
func (b *binder) judgeInference(m *misfit) misfitKind {
	for i, arg := range m.args {
		from, to := arg.x.Type(), m.form.types[i]
		switch {
		case !to.IsOpen && !to.HasMissing || isNullLiteral(arg.x):
		case from == nil || !b.isSure(arg.x) || to.HasMissing || isSpan(to) || from.IsTuple() || b.isNative(from):
			return unsure
		case to.Kind != symbols.TypeParam && slices.ContainsFunc(to.Args, isConstructed):
			return unsure
		}
	}
	return notInferred
}

func isConstructed(t *Type) bool { return t.IsOpen && t.Kind != symbols.TypeParam }

func (b *binder) unmetConstraints(where syntax.Node, ref symbols.Ref) (unmet []diag.Diagnostic) {
	span := b.fn.Part.Span(where)
	for i, param := range ref.TypeParams() {
		unmet = append(unmet, symbols.UnmetConstraints(span, param, ref.TypeArgs[i], ref.Name, ref.Subst)...)
	}
	return unmet
}

func (b *binder) judgeArgument(m *misfit, i int) misfitKind {
	x, param, t := m.args[i].x, m.params[m.form.slots[i]], m.form.types[i]
	if param.IsByRef() != isReference(x) {
		isAllowed := param.Modifiers.Has(syntax.In|syntax.Readonly|syntax.This) || b.isInterpolated(x)
		mayBeCOM := m.ref.Member != nil && m.ref.Owner.Origin == symbols.Library && m.ref.In.Kind == symbols.Interface
		if isAllowed || mayBeCOM { // COM's interfaces need no ref
			return unsure
		}
		return badArguments
	}
	if t.Kind == symbols.Missing && !b.takesUnknown(m.ref, param, t, x) {
		return badArguments
	}
	if b.accepts(x, t) {
		return fits
	}
	if lambda, isLambda := x.(*unboundLambda); isLambda {
		return b.judgeLambda(lambda, t)
	}
	if b.surelyDiffers(x, t) {
		return badArguments
	}
	return unsure
}
