package assist

import (
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Signature is one way to call something.
type Signature struct {
	Label  string
	Params []string // each is a part of Label
	Doc    string
	Active int // the parameter that the cursor's argument is for, or len(Params) if there is none
}

// Signatures lists the overloads of a call, the shortest first.
type Signatures struct {
	All  []Signature
	Best int
}

// overload is a method, constructor, delegate or local function as one call would use it.
type overload struct {
	member      symbols.Ref // without a Member for a local function
	local       *bind.Function
	isExtension bool // its first argument stands before the dot
}

func (o overload) params() []symbols.Param {
	switch {
	case o.local != nil:
		return o.local.Signature()
	case o.isExtension:
		return o.member.Params()[1:]
	}
	return o.member.Params()
}

// call is the call whose argument is being typed.
type call struct {
	overloads []overload
	earlier   []*symbols.Type // the types of the arguments before it; nil where that is not known
	name      string          // of a named argument
	start     int32           // of the argument's value
}

var argumentName = regexp.MustCompile(`^\s*(?:([\pL_][\pL\d_]*)\s*:\s*)?`)

// callAt finds the call whose arguments are the items of one of the open brackets.
func (c *cursor) callAt(depth int) (found call) {
	open := c.open[depth-1]
	match := argumentName.FindStringSubmatch(c.file.Text[open.item:c.offset])
	found.name, found.start = match[1], open.item+int32(len(match[0]))
	c.probe(open.item, depth, func(spot bind.Spot, path []syntax.Node) {
		if found.overloads != nil {
			return
		}
		var args []syntax.Arg
		switch n := parent(path).(type) {
		case *syntax.Call:
			found.overloads, args = c.callees(spot, n.Fun), n.Args
		case *syntax.New:
			found.overloads, args = c.constructors(spot.Scope().Resolve(n.Type)), n.Args
		}
		found.earlier = nil
		for _, arg := range args[:max(0, len(args)-1)] {
			_, value := spot.Meaning(arg.Value)
			found.earlier = append(found.earlier, value)
		}
	})
	slices.SortStableFunc(found.overloads, func(a, b overload) int { return len(a.params()) - len(b.params()) })
	return found
}

func (c *cursor) constructors(t *symbols.Type) (found []overload) {
	if !isKnown(t) {
		return nil
	}
	for _, ctor := range t.Constructors() {
		if c.scope.CanAccess(ctor.Modifiers, t) {
			found = append(found, overload{member: symbols.Ref{Member: ctor, In: t}})
		}
	}
	return found
}

func (c *cursor) callees(spot bind.Spot, fun syntax.Expr) (found []overload) {
	add := func(members []symbols.Ref, isExtension bool) {
		for _, m := range members {
			if m.Kind == symbols.Method {
				found = append(found, overload{member: m, isExtension: isExtension})
			}
		}
	}
	switch n := fun.(type) {
	case *syntax.BaseExpr:
		return c.constructors(c.part.Type.Base())
	case *syntax.ThisExpr:
		return c.constructors(c.part.Type)
	case *syntax.Name:
		_, functions := spot.Locals()
		if i := slices.IndexFunc(functions, func(fn *bind.Function) bool { return fn.Name == n.Name }); i >= 0 {
			return []overload{{local: functions[i]}}
		}
		for _, each := range implicitReceivers(c.scope, spot.HasThis()) {
			if found == nil {
				add(each.members(c.scope, n.Name), false)
			}
		}
	case *syntax.MemberAccess:
		named, value := spot.Meaning(n.X)
		if on := receiverOf(n.X, named, value); isKnown(on.t) {
			add(on.members(c.scope, n.Name), false)
			if on.hasInstance {
				add(extensions(c.scope, on.t, n.Name), true)
			}
		}
	}
	if found != nil {
		return found
	}
	if _, value := spot.Meaning(fun); value != nil && value.Kind == symbols.Delegate {
		add(receiver{t: value, hasInstance: true}.members(c.scope, "Invoke"), false)
	}
	return found
}

// slot returns the parameter of an overload that the argument is for, or the count of its parameters.
func (c call) slot(o overload) int {
	params := o.params()
	if c.name != "" {
		if i := slices.IndexFunc(params, func(p symbols.Param) bool { return p.Name == c.name }); i >= 0 {
			return i
		}
		return len(params)
	}
	if last := len(params) - 1; last >= 0 && params[last].Modifiers.Has(syntax.Params) {
		return min(len(c.earlier), last)
	}
	return min(len(c.earlier), len(params))
}

// fits reports whether an overload has room for the argument, and may take those before it.
func (c call) fits(o overload) bool {
	params := o.params()
	for i, arg := range c.earlier[:min(len(c.earlier), len(params))] {
		want := params[i].Type
		isPlain := isKnown(arg) && !want.IsOpen && !params[i].Modifiers.Has(syntax.Params)
		// Conversions between numbers, and those that a type declares, are given the benefit of the doubt.
		mayConvert := isPlain && (arg.Primitive.IsNumeric() && want.Primitive.IsNumeric() ||
			want.NullableOf() != nil || want.Named("op_Implicit") != nil && want.Primitive != symbols.String ||
			arg.Named("op_Implicit") != nil && arg.Primitive != symbols.String)
		if isPlain && !mayConvert && !arg.AssignableTo(want) {
			return false
		}
	}
	return c.slot(o) < len(params)
}

// SignatureHelp describes the innermost call around an offset. It has no signatures where there is none.
func SignatureHelp(code *model.Compilation, path string, offset int32) (help Signatures) {
	code.Inspect(func(view *model.View) {
		c := cursorAt(view, path, offset)
		if c == nil || c.inComment {
			return
		}
		const deepest = 8 // each try binds the body again
		for depth := len(c.open); depth > max(0, len(c.open)-deepest) && help.All == nil; depth-- {
			open := c.open[depth-1]
			if open.kind == '{' && open.in == nil {
				return
			}
			if open.kind == '(' {
				help = c.callAt(depth).signatures()
			}
		}
	})
	return help
}

func (c call) signatures() (help Signatures) {
	help.Best = max(0, slices.IndexFunc(c.overloads, c.fits))
	for _, o := range c.overloads {
		var each Signature
		if o.local != nil {
			each = localSignature(o.local)
		} else {
			each = Signature{Params: paramTexts(o.member, o.params()), Doc: memberDoc(o.member.Member)}
			each.Label = memberHead(o.member) + "(" + strings.Join(each.Params, ", ") + ")"
		}
		each.Active = c.slot(o)
		help.All = append(help.All, each)
	}
	return help
}

func localSignature(fn *bind.Function) (s Signature) {
	for _, param := range fn.Signature() {
		s.Params = append(s.Params, param.Type.String()+" "+param.Name)
	}
	s.Label = fn.Result.String() + " " + fn.Name + "(" + strings.Join(s.Params, ", ") + ")"
	return s
}
