package declare

import (
	"slices"

	"artificers-scrollwork/internal/csharp/diag"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func (c *checker) member(m *symbols.Member) {
	s, decl := c.ofMember(m), m.Decl()
	s.attributes(m.Scope(), m, decl.Attributes, memberTargets[decl.Kind])
	s.isUnique(m)
	if decl.Kind == syntax.EnumMember {
		return
	}
	modifiers := s.memberModifiers(m)
	s.signature(m)
	switch m.Kind {
	case symbols.Field:
		s.field(m)
	case symbols.Property, symbols.Event:
		s.accessors(m, modifiers)
	default:
		s.method(m, modifiers)
	}
	switch {
	case decl.Explicit != nil:
		s.explicitImplementation(m)
	case decl.Kind == syntax.Operator:
		s.operator(m)
	case m.Kind == symbols.Field || m.Kind == symbols.Constructor || m.Owner.Kind == symbols.Interface:
	case modifiers.Has(syntax.Override):
		s.override(m)
	case m.Owner.Modifiers.Has(syntax.Abstract):
		s.hidesNoAbstract(m)
	}
}

// hiddenTypeCodes has the errors for a member's own type, and for that of a parameter, that is less accessible.
var hiddenTypeCodes = [...]struct{ result, param diag.Code }{
	syntax.Field:       {hiddenFieldType, 0},
	syntax.Method:      {hiddenResult, hiddenParam},
	syntax.Constructor: {0, hiddenParam},
	syntax.Operator:    {hiddenOperatorResult, hiddenOperatorParam},
	syntax.Property:    {hiddenPropertyType, 0},
	syntax.Indexer:     {hiddenIndexerResult, hiddenIndexerParam},
	syntax.Event:       {hiddenEventType, 0},
}

func (s subject) signature(m *symbols.Member) {
	decl, scope, user := m.Decl(), m.Scope(), holderOfMember(m)
	codes := hiddenTypeCodes[decl.Kind]
	s.typeParams(scope, user, decl.TypeParams)
	for _, t := range s.params(scope, m, decl.Params) {
		s.isVisibleIn(user, t, codes.param)
	}
	if decl.Type == nil {
		return
	}
	t := s.writtenType(scope, m, decl.Type)
	s.isVisibleIn(user, t, codes.result)
	s.pointerIsAllowed(m, decl.Type)
	switch {
	case t.Primitive == symbols.Void && m.Kind == symbols.Field:
		s.on(decl.Type).report(voidField, "a field cannot be void; a method needs brackets after its name")
	case t.Primitive == symbols.Void && decl.Kind == syntax.Property:
		s.report(voidProperty, "a property cannot be void; a method needs brackets after its name")
	case !isExact(t):
	case m.Kind == symbols.Event && t.Kind != symbols.Delegate:
		s.report(eventType, "an event needs a delegate type, and %s is none", t)
	case !t.IsStaticClass() || m.Owner.Kind == symbols.Interface:
	case m.Kind == symbols.Field:
		s.report(staticVariable, "nothing can have the type %s, which is a static class", t)
	case m.Kind == symbols.Method:
		s.report(staticResult, "nothing can return a %s, which is a static class", t)
	case m.Kind == symbols.Property && m.Getter != nil:
		s.onAccessorOf(m.Getter).report(staticResult, "nothing can return a %s, which is a static class", t)
	}
}

// pointerIsAllowed is given a type in a member's signature.
func (s subject) pointerIsAllowed(m *symbols.Member, ref *syntax.TypeRef) {
	if ref.Kind != syntax.PointerType || m.Modifiers.Has(syntax.Unsafe) {
		return
	}
	for t := m.Owner; t != nil; t = t.Outer {
		if t.Modifiers.Has(syntax.Unsafe) {
			return
		}
	}
	s.on(ref).report(pointerInSafeCode, "a pointer can be used only in a member or type that is marked unsafe")
}

func (s subject) field(m *symbols.Member) {
	decl, t := m.Decl(), m.Type()
	isPlainStruct := t.Kind == symbols.Struct && t.Primitive == symbols.NotPrimitive && isExact(t) &&
		!t.IsLibrary("System", "IntPtr") && !t.IsLibrary("System", "UIntPtr")
	isWide := slices.Contains([]symbols.Primitive{symbols.Long, symbols.ULong, symbols.Double, symbols.Decimal},
		t.Underlying().Primitive)
	switch has := decl.Modifiers.Has; {
	case has(syntax.Const) && !decl.Init.Exists():
		s.report(constantValue, "the constant %s needs a value", s.name)
	case has(syntax.Const) && (isPlainStruct || t.Kind == symbols.TypeParam):
		s.on(s.word(decl.Start, "const")).report(constantType, "a %s cannot be a constant; use static readonly", t)
	case has(syntax.Volatile) && (isPlainStruct || isWide):
		s.report(volatileType, "a field of type %s cannot be volatile", t)
	}
	s.isFinite(m, m)
}

// isFinite reports a member by whose storage a struct would hold itself.
func (s subject) isFinite(m, storage *symbols.Member) {
	if m.Owner.Kind == symbols.Struct && isStored(storage) && !m.Modifiers.Has(syntax.Ref|syntax.Partial) &&
		holds(m.Type(), m.Owner, map[*symbols.Type]bool{}) {
		s.report(structCycle, "through %s, the struct %s would hold itself", s.name, m.Owner)
	}
}

func (s subject) method(m *symbols.Member, modifiers syntax.Modifiers) {
	decl := m.Decl()
	s.body(m, modifiers, decl.Body)
	if m.IsExtension() {
		s.extension(m)
	}
	if modifiers.Has(syntax.Partial) && decl.Kind == syntax.Method {
		s.partialMethod(m)
	}
	if !modifiers.Has(syntax.Async) {
		return
	}
	if !decl.Body.Exists() {
		s.report(asyncWithoutBody, "only a method with a body can be async")
	} else if !mayBeTask(m.Type()) {
		s.report(asyncResult, "an async method returns void, Task or Task<T>, and not %s", m.Type())
	}
	for _, param := range decl.Params {
		if param.Modifiers.Has(syntax.Ref | syntax.Out | syntax.In) {
			s.onParam(param).report(asyncRefParam, "an async method cannot have ref, in or out parameters")
		}
	}
}

// mayBeTask allows for the attribute that makes any type awaitable, which is not kept for compiled types.
func mayBeTask(t *symbols.Type) bool {
	if t.Primitive != symbols.NotPrimitive {
		return t.Primitive == symbols.Void
	}
	hasAttributes := func(part *symbols.Part) bool { return len(part.Header.Attributes) > 0 }
	return !isExact(t) || t.Origin == symbols.Library || slices.ContainsFunc(t.Parts, hasAttributes)
}

// body checks that a method or an accessor has a body exactly if it needs one.
func (s subject) body(m *symbols.Member, modifiers syntax.Modifiers, body syntax.Body) {
	switch has := modifiers.Has; {
	case body.Exists() && has(syntax.Abstract):
		s.report(abstractWithBody, "%s is abstract, and so cannot have a body", s.name)
	case body.Exists() && has(syntax.Extern):
		s.report(externWithBody, "%s is extern, and so cannot have a body", s.name)
	case body.Exists() || m.Owner.Kind == symbols.Interface:
	case !has(syntax.Abstract | syntax.Extern | syntax.Partial):
		s.report(missingBody, "%s needs a body, since it is not abstract, extern or partial", s.name)
	}
}

func (s subject) extension(m *symbols.Member) {
	owner := m.Owner
	switch {
	case owner.MayBeGenerated():
	case owner.Outer != nil && owner.IsStaticClass() && owner.Arity == 0:
		s.report(extensionNested, "an extension method cannot be in a nested class")
	case !owner.IsStaticClass() || owner.Arity > 0:
		s.ofType(m.Part).report(extensionClass, "a class with extension methods must be static, and not generic")
	case !m.IsStatic():
		s.report(extensionNotStatic, "an extension method must be static")
	}
}

func (s subject) partialMethod(m *symbols.Member) {
	isDefinition := func(other *syntax.Member) bool {
		return other.Name == m.Name && other.Modifiers.Has(syntax.Partial) && !other.Body.Exists()
	}
	hasDefinition := func(part *symbols.Part) bool { return slices.ContainsFunc(part.Decl().Members, isDefinition) }
	switch owner := m.Owner; {
	case !owner.Modifiers.Has(syntax.Partial):
		s.report(partialOutsidePartial, "a partial method must be in a partial type")
	case !slices.ContainsFunc(owner.Parts, hasDefinition) && !owner.MayBeGenerated() && !owner.HasUnsureText():
		s.report(partialUndefined, "no part of %s declares the partial method %s without a body", owner, s.name)
	}
}
