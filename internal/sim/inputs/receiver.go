package inputs

import (
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// savedKey is the input whose saved bytes a Deserialize is given to read.
const savedKey = "saved"

// ThisAndArguments returns what a method of a class is run with, starting with this unless it is static.
func (r *Resolver) ThisAndArguments(class *interp.Type, method *interp.Func) []interp.Value {
	var args []value
	isLoader := r.isLoader(class, method)
	switch {
	case method.IsStatic():
	case isLoader:
		args = r.loaderArguments(class, method)
	case method.Kind != symbols.Constructor:
		args = append(args, r.Input(ThisKey, class))
	case class.IsValue():
		args = append(args, value{})
	default:
		args = append(args, interp.Ref(r.thread.Allocate(class)))
	}
	if len(args) > 0 && !class.IsValue() && !eval.IsObject(args[0]) {
		r.thread.Stop("there is no " + r.config.Class.Name + " to run the method on")
	}
	if isLoader {
		return args
	}
	return append(args, r.Arguments(method)...)
}

// isLoader reports whether a method is the Deserialize by which the server loads an item or mobile of a class.
func (r *Resolver) isLoader(class *interp.Type, f *interp.Func) bool {
	return f.Name == dialect.Deserialize && !f.IsStatic() && r.entityClass(class.Symbol) != "" &&
		len(f.Params()) == 1 && f.ParamType(0).Symbol.FullName() == dialect.GenericReader
}

// loaderArguments returns this and the reader as the server has them while it loads a save: an object that only
// its (Serial) constructor has touched, and the bytes that Serialize wrote for another of its class.
func (r *Resolver) loaderArguments(class *interp.Type, loader *interp.Func) []value {
	saved := r.Input(savedKey, class)
	r.placeAll()
	if saved.IsNull() || saved.IsUnknown() {
		r.thread.Stop("there is no " + class.Symbol.Name + " to save and load")
	}
	this := r.input(ThisKey, class, func() value {
		defer r.mute()()
		ctor := saved.O.Type.Method(symbols.ConstructorName, "Serial")
		if ctor == nil || ctor.Class != saved.O.Type {
			r.thread.Stop(saved.O.Type.Symbol.Name + " has no (Serial) constructor, so the server cannot load it")
		}
		return r.thread.New(ctor, eval.Get(r.thread, saved.O, "Serial"))
	})
	read := func() value {
		save := r.config.Compiler.Eval(r.thread, dialect.SaveCode(r.entityClass(class.Symbol)))
		if save.IsUnknown() {
			r.thread.Stop("this core cannot save to memory, so there is nothing to read")
		}
		return r.thread.Invoke(save, saved)
	}
	return []value{this, r.input(loader.Params()[0].Name, loader.ParamType(0), read)}
}

// entityClass returns the name of the core's Item or Mobile, if a class is one.
func (r *Resolver) entityClass(class *symbols.Type) string {
	for _, name := range []string{dialect.Item, dialect.Mobile} {
		if base := r.thread.Universe.Lookup(name); base != nil && class.AssignableTo(base) {
			return name
		}
	}
	return ""
}
