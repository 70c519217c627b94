package symbols

import (
	"slices"
	"strconv"
	"strings"
)

// These stop a generic type that names an ever larger instance of itself.
// A type's size counts every type that it mentions.
const (
	maxTypeDepth = 40
	maxTypeSize  = 1000
)

type instanceKey struct {
	def           *Type
	first, second *Type
	rest          string
}

// Instantiate returns a generic definition with the given arguments, those of outer types first.
func (t *Type) Instantiate(args ...*Type) *Type { return t.Def.instantiate(args, nil) }

func (t *Type) instantiate(args []*Type, tupleNames []string) *Type {
	if len(args) != len(t.Args) || tupleNames == nil && slices.Equal(args, t.Args) {
		return t
	}
	key := instanceKey{def: t, first: args[0], rest: strings.Join(tupleNames, ",")}
	if len(args) > 1 {
		key.second = args[1]
		for _, arg := range args[2:] {
			key.rest += ":" + strconv.Itoa(arg.ID)
		}
	}
	u := t.universe
	if found := u.instances[key]; found != nil {
		return found
	}
	made := u.newType(t.Kind, t.Name)
	made.Origin, made.Modifiers, made.Namespace, made.Outer = t.Origin, t.Modifiers, t.Namespace, t.Outer
	made.Def, made.Args, made.Arity, made.Parts, made.TupleNames = t, slices.Clone(args), t.Arity, t.Parts, tupleNames
	plain := make([]*Type, len(args))
	for i, arg := range args {
		made.mention(arg)
		plain[i] = arg.Plain
	}
	if made.depth > maxTypeDepth || made.size > maxTypeSize {
		return u.Missing(t.Name)
	}
	u.instances[key] = made
	made.Plain = t.instantiate(plain, nil)
	return made
}

func (t *Type) mention(part *Type) {
	t.IsOpen = t.IsOpen || part.IsOpen
	t.HasMissing = t.HasMissing || part.HasMissing
	t.depth, t.size = max(t.depth, part.depth+1), t.size+part.size+1
}

// ArrayOf returns the array type of this element type.
func (t *Type) ArrayOf(rank int) *Type {
	if rank == 1 && t.vector != nil {
		return t.vector
	}
	u, key := t.universe, instanceKey{first: t, rest: strconv.Itoa(rank)}
	if found := u.instances[key]; found != nil {
		return found
	}
	if t.depth >= maxTypeDepth {
		return u.Missing(t.Name)
	}
	made := u.newType(Array, "")
	made.Elem, made.Rank, made.Name = t, rank, t.Name
	made.mention(t)
	u.instances[key] = made
	if rank == 1 {
		t.vector = made
	}
	made.Plain = t.Plain.ArrayOf(rank)
	return made
}

// Nullable returns T? for a value type, and any other type unchanged.
func (t *Type) Nullable() *Type {
	if !t.IsValue() || t.NullableOf() != nil || t.Primitive == Void {
		return t
	}
	return t.universe.Known("System.Nullable`1").Instantiate(t)
}

// Tuple returns the tuple type of up to seven elements.
func (u *Universe) Tuple(elements []*Type, names []string) *Type {
	if len(elements) == 0 || len(elements) > 7 {
		return u.Missing("System.ValueTuple")
	}
	if strings.Join(names, "") == "" {
		names = nil
	}
	return u.Known("System.ValueTuple`"+strconv.Itoa(len(elements))).instantiate(elements, names)
}

// Anonymous returns the type of new { ... }, whose members are named as a tuple's are.
func (u *Universe) Anonymous(members []*Type, names []string) *Type {
	if len(members) == 0 || len(members) > 9 {
		return u.Missing("anonymous type")
	}
	return u.Known("System.Runtime.Anonymous`"+strconv.Itoa(len(members))).instantiate(members, names)
}

// Substitute replaces the type parameters of a type and of a method, by position.
func (t *Type) Substitute(typeArgs, methodArgs []*Type) *Type {
	if !t.IsOpen {
		return t
	}
	switch t.Kind {
	case TypeParam:
		args := typeArgs
		if t.OfMethod {
			args = methodArgs
		}
		if t.Ordinal < len(args) {
			return args[t.Ordinal]
		}
		return t
	case Array:
		return t.Elem.Substitute(typeArgs, methodArgs).ArrayOf(t.Rank)
	default:
		return t.WithArgs(SubstituteAll(t.Args, typeArgs, methodArgs))
	}
}

// SubstituteAll substitutes in each of a list of types.
func SubstituteAll(types, typeArgs, methodArgs []*Type) []*Type {
	if len(types) == 0 {
		return nil
	}
	result := make([]*Type, len(types))
	for i, t := range types {
		result[i] = t.Substitute(typeArgs, methodArgs)
	}
	return result
}

// WithArgs returns the same generic type, tuple names included, with other arguments.
func (t *Type) WithArgs(args []*Type) *Type { return t.Def.instantiate(args, t.TupleNames) }
