package bind

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxNotes bounds the overloads that one error lists.
const maxNotes = 20

// explain reports the error of a call, unless the compiler may take one of the overloads.
func (b *binder) explain(call *failedCall, misfits []*misfit) {
	if len(misfits) == 0 || slices.ContainsFunc(misfits, func(m *misfit) bool { return m.kind <= unsure }) {
		return
	}
	// Extension methods are spoken of only where the type has no method of the name.
	isOther := func(m *misfit) bool { return m.isExtension != misfits[0].isExtension }
	own := slices.DeleteFunc(slices.Clone(misfits), isOther)
	first := slices.MinFunc(own, byKind)
	alike := 0
	for _, m := range own {
		if m.kind == first.kind {
			alike++
		}
	}
	mark := b.mark()
	b.reportMisfit(call, first, alike)
	if first.kind == badLambdaBody {
		return
	}
	notes := notesOn(call.name, misfits)
	for i := range b.fn.Errors[mark:] {
		about(&b.fn.Errors[int(mark)+i], call.name, call.owner).Notes = notes
	}
}

func (b *binder) reportMisfit(call *failedCall, m *misfit, alike int) {
	given := counted(m.written(), "argument")
	switch {
	case m.kind == breaksConstraint:
		b.add(b.unmetConstraints(call.where, m.ref)...)
	case m.kind == badLambdaBody:
		for _, i := range m.culprits {
			b.reportLambdaBody(m.args[i].x.(*unboundLambda), m.form.types[i])
		}
	case m.kind == badArguments:
		for _, i := range m.culprits {
			b.reportArgument(m, i)
		}
	case m.kind == notInferred:
		b.report(errNoInference, call.where, "the type arguments of %s cannot be inferred; write them out", call.name)
	case m.kind == lacksArgument && alike == 1:
		b.report(errMissingArgument, call.where, "%s needs an argument for %s", signatureOf(call.name, m.shownParams()),
			m.params[m.culprits[0]].Name)
	case m.kind == nameIsTaken:
		b.report(errParameterTaken, b.argumentName(call, m.args[m.culprits[0]]), "%s", m.reason())
	case m.kind == noSuchName:
		arg := m.args[m.culprits[0]]
		b.report(errNoSuchParameter, b.argumentName(call, arg), "%s has no parameter %s", call.name, arg.name)
	case m.kind == wrongArity && (m.ref.Member == nil || len(m.ref.TypeParams()) == 0):
		b.report(errNotGeneric, call.where, "%s is not generic, and takes no type arguments", call.name)
	case m.kind == wrongArity:
		wanted := counted(len(m.ref.TypeParams()), "type argument")
		b.report(errTypeArgCount, call.where, "%s needs %s", call.name, wanted)
	case call.countCode == errConstructorCount:
		b.report(call.countCode, call.where, "no constructor of %s takes %s", call.name, given)
	default:
		b.report(call.countCode, call.where, "no overload of %s takes %s", call.name, given)
	}
}

func (b *binder) reportLambdaBody(lambda *unboundLambda, to *Type) {
	delegate := delegateIn(to)
	if b.lacksReturn(lambda.try(paramsOf(invokeOf(delegate))), delegate) {
		b.report(errLambdaNoReturn, syntax.Head(lambda.node), "this lambda must return %s", invokeOf(delegate).Result())
	}
	b.convert(lambda, to)
}

func (b *binder) argumentName(call *failedCall, arg argument) syntax.Node {
	before := syntax.Extent{Start: call.where.Range().Start, End: arg.x.Range().Start}
	if where, isWritten := findLastName(b.file().Text, before, arg.name); isWritten {
		return where
	}
	return arg.x
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// skipped counts the arguments that are not written between the parentheses.
func (m *misfit) skipped() int {
	if m.isExtension {
		return 1
	}
	return 0
}

func (m *misfit) written() int { return len(m.args) - m.skipped() }

func (b *binder) reportArgument(m *misfit, i int) {
	x, param, t := m.args[i].x, m.params[m.form.slots[i]], m.form.types[i]
	_, isLambda := x.(*unboundLambda)
	group, isGroup := x.(*methodGroup)
	switch {
	case i < m.skipped():
		b.report(errBadReceiver, x, "%s", m.argumentReason(i))
	case param.IsByRef() && !isReference(x):
		b.report(errMissingMode, x, "%s", m.argumentReason(i))
	case !param.IsByRef() && isReference(x):
		b.report(errExtraMode, x, "%s", m.argumentReason(i))
	case isLambda || isGroup && t.Kind == symbols.Delegate && b.hasSignatureOf(group, t):
		b.convert(x, t)
	default:
		b.report(errBadArgument, x, "%s", m.argumentReason(i))
	}
}

func (m *misfit) argumentReason(i int) string {
	x, param := m.args[i].x, m.params[m.form.slots[i]]
	which := fmt.Sprintf("argument %d", i+1-m.skipped())
	if i < m.skipped() {
		which = "the receiver"
	}
	switch {
	case param.IsByRef() && !isReference(x):
		return which + " must be passed with " + modeName(param.Modifiers)
	case !param.IsByRef() && isReference(x):
		return which + " must not be passed with " + modeName(m.args[i].mode)
	}
	from, to := contrast(x, m.form.types[i])
	return fmt.Sprintf("%s is %s, but %s needs %s", which, from, param.Name, to)
}

func (m *misfit) reason() string {
	switch m.kind {
	case breaksConstraint:
		return "a type argument breaks its constraints"
	case badLambdaBody:
		return "the lambda does not return what it needs"
	case badArguments:
		return m.argumentReason(m.culprits[0])
	case notInferred:
		return "its type arguments cannot be inferred"
	case lacksArgument:
		return "there is no argument for " + m.params[m.culprits[0]].Name
	case nameIsTaken:
		return m.args[m.culprits[0]].name + " is given twice"
	case noSuchName:
		return "it has no parameter " + m.args[m.culprits[0]].name
	case tooManyArguments:
		return fmt.Sprintf("it takes %s, not %d", counted(len(m.params)-m.skipped(), "argument"), m.written())
	default:
		return "it takes another number of type arguments"
	}
}

func (m *misfit) shownParams() []symbols.Param {
	if m.ref.Member == nil {
		return m.params
	}
	return paramsOf(m.ref)[m.skipped():]
}

// notesOn says why each overload does not fit, the nearest misses first.
func notesOn(name string, misfits []*misfit) []string {
	sorted := slices.SortedStableFunc(slices.Values(misfits), byKind)
	var notes []string
	for _, m := range sorted[:min(len(sorted), maxNotes)] {
		notes = append(notes, signatureOf(name, m.shownParams())+": "+m.reason())
	}
	if more := len(sorted) - maxNotes; more > 0 {
		notes = append(notes, "and "+counted(more, "more overload"))
	}
	return notes
}

func signatureOf(name string, params []symbols.Param) string {
	written := make([]string, len(params))
	for i, param := range params {
		written[i] = param.Type.String() + " " + param.Name
		if param.IsByRef() {
			written[i] = modeName(param.Modifiers) + " " + written[i]
		} else if param.Modifiers.Has(syntax.Params) {
			written[i] = "params " + written[i]
		}
		if param.IsOptional() {
			written[i] += " = …"
		}
	}
	return name + "(" + strings.Join(written, ", ") + ")"
}
