package crash

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

const untested = "nothing here tests it"

// neverNull names the library's members that always give an object.
var neverNull = strings.Fields(
	"GetEnumerator Start ToString GetType Keys Values ToArray ToList Split Format Empty Out CurrentThread")

// isNeverNull reports whether an expression has a value by its very form.
func isNeverNull(x bind.Expr) bool {
	switch n := x.(type) {
	case *bind.New, *bind.NewArray, *bind.Const, *bind.Concat, *bind.TypeOf, *bind.Lambda, *bind.MethodValue:
		return true
	case *bind.Local:
		return n.Var == n.Var.Owner.This
	case *bind.Convert:
		return n.Kind != bind.TryCast && isNeverNull(n.X)
	case *bind.Sequence: // an object initialiser
		return isNeverNull(n.Result) || slices.ContainsFunc(n.Steps, func(step bind.Expr) bool {
			assign, isAssign := step.(*bind.Assign)
			return isAssign && keyOf(assign) == keyOf(n.Result) && isNeverNull(assign.Value)
		})
	case *bind.Conditional:
		return isNeverNull(n.Then) && isNeverNull(n.Else)
	case *bind.Call:
		return n.Method.Name == "GetEnumerator" || isAlwaysGiven(n.Method.Member)
	case *bind.Property:
		return isAlwaysGiven(n.Property.Member)
	}
	return x.Type().IsValue() && x.Type().NullableOf() == nil
}

func isAlwaysGiven(m *symbols.Member) bool {
	if m.Owner.Origin != symbols.Library || m.Type().Kind == symbols.TypeParam {
		return false
	}
	return slices.Contains(neverNull, m.Name) || m.Type().IsValue() ||
		slices.Contains([]string{"String", "StringBuilder", "Enumerable"}, m.Owner.Name)
}

// whyNull says how a value can be null, and how likely that is. It gives an empty reason for one that cannot.
func (s *search) whyNull(x bind.Expr) (reason string, rank int) {
	switch n := x.(type) {
	case *bind.Convert:
		if n.Kind == bind.TryCast {
			return `"as" gives null for anything that is no ` + n.T.String(), likely
		}
		return s.whyNull(n.X)
	case *bind.Default:
		return "it is null", likely
	case *bind.Deref:
		return s.whyNull(n.X)
	case *bind.Assign:
		return s.whyNull(n.Value)
	case *bind.Local:
		return s.whyLocalIsNull(n.Var)
	case *bind.Field:
		return s.whyFieldIsNull(n.Field.Member)
	case *bind.Property:
		if n.Property.Name == "Current" && n.X != nil && strings.Contains(n.X.Type().Name, "Enumerator") {
			return "the collection may hold a null", unlikely
		}
		if n.Property.Backing != nil {
			return s.whyFieldIsNull(n.Property.Member)
		}
		if len(n.Args) == 0 || n.Property.Owner.Origin != symbols.Library {
			return s.whyResultIsNull(n.Property.Getter, n.Property.Name)
		}
		return "the collection may hold a null", possible
	case *bind.Element:
		return "the array may hold a null", possible
	case *bind.Call:
		return s.whyResultIsNull(n.Method.Member, n.Method.Name)
	}
	return untested, possible
}

func (s *search) whyLocalIsNull(v *bind.Variable) (reason string, rank int) {
	if i := slices.Index(v.Owner.Params, v); i >= 0 {
		return s.whyParamIsNull(v, i)
	}
	reason, rank = untested, unlikely
	if s.following[v] {
		return reason, rank
	}
	s.following[v] = true
	defer delete(s.following, v)
	for _, write := range model.Writes(v.Owner) {
		local, isLocal := write.Target.(*bind.Local)
		if !isLocal || local.Var != v || write.Kind == model.Mutated || write.Value != nil && isNeverNull(write.Value) {
			continue
		}
		line := s.line(write.Target.Range().Start)
		why, weight := fmt.Sprintf("the call on line %d may leave it null", line), probable
		if write.Value != nil {
			why, weight = s.whyNull(write.Value)
			if source := s.text(write.Value); v.Name != "" && source != v.Name {
				why = fmt.Sprintf("it comes from %s on line %d, and %s", source, line, why)
			}
		}
		if write.Value != nil && isNull(write.Value) {
			why = fmt.Sprintf("line %d sets it to null", line)
		}
		if weight >= rank {
			reason, rank = why, weight
		}
	}
	return reason, rank
}

// whyParamIsNull looks at what the next frame passes.
func (s *search) whyParamIsNull(v *bind.Variable, index int) (reason string, rank int) {
	if dialect.IsStream(v.Type) {
		return "", 0
	}
	if s.caller == nil || s.caller.Placed == byMethod || v.Owner.Parent != nil {
		return "it is a parameter, and nothing here tests it", unlikely
	}
	for _, c := range s.caller.code {
		for _, call := range c.callsOf(s.frame.name) {
			_, args := bind.Callee(call)
			if len(args) != len(v.Owner.Params) || c.line(positionOf(call)) != s.caller.Line {
				continue
			}
			if isNeverNull(args[index]) {
				return "", 0
			}
			outer := &search{view: s.view, code: c, following: s.following}
			why, rank := outer.whyNull(args[index])
			return fmt.Sprintf("%s passes %s, and %s", c.member.Name, outer.text(args[index]), why), rank
		}
	}
	return "it is a parameter, and nothing here tests it", unlikely
}

func (s *search) whyResultIsNull(m *symbols.Member, name string) (reason string, rank int) {
	if m != nil && m.Owner.Origin == symbols.Library && strings.HasSuffix(name, "OrDefault") {
		return name + " gives null when nothing fits", likely
	}
	reason, rank = untested, possible
	if m == nil || m.Owner.Origin == symbols.Library || !m.Body().Exists() {
		return reason, rank
	}
	var results []bind.Expr
	bind.Walk(s.view.Func(m).Body, func(node syntax.Node) bool {
		if result, isReturn := node.(*bind.Return); isReturn && result.X != nil {
			results = append(results, result.X)
		}
		_, isLambda := node.(*bind.Lambda)
		return !isLambda
	})
	switch {
	case slices.ContainsFunc(results, yieldsNull):
		return name + " can return null", likely
	case len(results) > 0 && !m.IsVirtual() && !slices.ContainsFunc(results, mayBeNull):
		return "", 0
	case len(results) == 1:
		if field, isField := results[0].(*bind.Field); isField {
			return s.whyFieldIsNull(field.Field.Member)
		}
	}
	return reason, rank
}

func mayBeNull(x bind.Expr) bool { return !isNeverNull(x) }

// yieldsNull reports whether null is written as one of an expression's outcomes.
func yieldsNull(x bind.Expr) bool {
	switch n := x.(type) {
	case *bind.Conditional:
		return yieldsNull(n.Then) || yieldsNull(n.Else)
	case *bind.Sequence:
		return yieldsNull(n.Result)
	case *bind.Convert:
		return n.Kind == bind.TryCast || yieldsNull(n.X)
	}
	return isNull(x)
}

// whyFieldIsNull reads what the class of a field, or of an automatic property, assigns to it.
func (s *search) whyFieldIsNull(field *symbols.Member) (reason string, rank int) {
	if field.Owner.Origin == symbols.Library {
		return untested, possible
	}
	var setters []*symbols.Member
	isAlwaysSet := true
	for _, a := range s.assignmentsTo(field) {
		switch {
		case a.value != nil && isNull(a.value) && a.in != field:
			return fmt.Sprintf("%s sets %s to null", a.in.Name, field.Name), probable
		case a.value != nil && isReadFromSave(a.value):
			return field.Name + " is loaded as null if its object was deleted or never set", probable
		case a.value == nil || !isNull(a.value):
			setters = append(setters, a.in)
		}
		isAlwaysSet = isAlwaysSet && a.value != nil && isNeverNull(a.value)
	}
	isSealed := field.Modifiers.Has(syntax.Readonly) || field.Access() == symbols.PrivateAccess ||
		field.Kind == symbols.Property && field.Setter == nil
	isConstructor := func(m *symbols.Member) bool { return m.Kind == symbols.Constructor && !loadsSave(m) }
	isOther := func(m *symbols.Member) bool { return !isConstructor(m) }
	switch {
	case len(setters) == 0 && isSealed:
		return "nothing assigns " + field.Name, likely
	case len(setters) == 0:
		return field.Name + " is null until other code sets it", probable
	case slices.Contains(setters, field) && isAlwaysSet && isSealed:
		return "", 0
	case dialect.IsEntity(field.Owner) && !field.IsStatic() && !slices.ContainsFunc(setters, isOther):
		return "Deserialize does not set " + field.Name + ", so it is null after a restart", likely
	case !slices.Contains(setters, field) && !slices.ContainsFunc(setters, isConstructor):
		return "no constructor sets " + field.Name, probable
	}
	return untested, possible
}

func loadsSave(ctor *symbols.Member) bool {
	return len(ctor.Params()) == 1 && dialect.IsSerial(ctor.Params()[0].Type)
}

func isReadFromSave(x bind.Expr) bool {
	call, isCall := bind.Unconverted(x).(*bind.Call)
	return isCall && dialect.IsReader(call.Method.Owner) && dialect.IsEntity(call.T)
}

// assignment is a write to a field. The value is nil where it is passed by reference.
type assignment struct {
	in    *symbols.Member // the field itself, for its initial value
	value bind.Expr
}

func (s *search) assignmentsTo(field *symbols.Member) (found []assignment) {
	for _, m := range field.Owner.Members() {
		if m.IsImplied() || !strings.Contains(m.Part.Span(m.Decl()).Text(), field.Name) && m != field {
			continue
		}
		for _, fn := range s.view.Functions(m) {
			for _, write := range model.Writes(fn) {
				if write.Kind != model.Mutated && storageOf(write.Target) == field {
					found = append(found, assignment{m, write.Value})
				}
			}
		}
	}
	return found
}

// storageOf returns the field or property that an expression names, or nil.
func storageOf(x bind.Expr) *symbols.Member {
	switch n := x.(type) {
	case *bind.Field:
		if n.Field.Parent != nil {
			return n.Field.Parent
		}
		return n.Field.Member
	case *bind.Property:
		return n.Property.Member
	}
	return nil
}
