package sim

import (
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// savedKey is the input whose saved bytes a Deserialize is given to read.
const savedKey = "saved"

const (
	readerClass = "Server.GenericReader"
	// saveAndRead saves an object x as the server does, and returns a reader of those bytes.
	saveAndRead = `x => {
		var stream = new System.IO.MemoryStream();
		var writer = new Server.BinaryFileWriter(stream, true);
		x.Serialize(writer);
		writer.Flush();
		stream.Position = 0;
		return new Server.BinaryFileReader(new System.IO.BinaryReader(stream)); }`
)

// IsLoader reports whether a method is the Deserialize by which the server loads an item or mobile of a class.
func (r *Run) IsLoader(class *interp.Type, f *interp.Func) bool {
	return f.Name == "Deserialize" && !f.IsStatic() && r.entityClass(class.Symbol) != "" &&
		len(f.Params()) == 1 && f.ParamType(0).Symbol.FullName() == readerClass
}

// LoaderArguments returns this and the reader as the server has them while it loads a save: an object that only
// its (Serial) constructor has touched, and the bytes that Serialize wrote for another of its class.
func (r *Run) LoaderArguments(class *interp.Type, loader *interp.Func) []value {
	saved := r.Input(savedKey, class)
	r.placeAll()
	if saved.IsNull() || saved.IsUnknown() {
		r.Stop("there is no " + class.Symbol.Name + " to save and load")
	}
	this := r.input(ThisKey, class, func() value {
		defer r.quietly()()
		ctor := saved.O.Type.Method(symbols.ConstructorName, "Serial")
		if ctor == nil || ctor.Class != saved.O.Type {
			r.Stop(saved.O.Type.Symbol.Name + " has no (Serial) constructor, so the server cannot load it")
		}
		return r.New(ctor, r.Get(saved.O, "Serial"))
	})
	read := func() value {
		delegate := "System.Func<" + r.entityClass(class.Symbol) + ", " + readerClass + ">"
		save := r.evaluate(nil, "("+delegate+")("+saveAndRead+")", nil)
		if save.IsUnknown() {
			r.Stop("this core cannot save to memory, so there is nothing to read")
		}
		return r.Invoke(save, saved)
	}
	return []value{this, r.input(loader.Params()[0].Name, loader.ParamType(0), read)}
}

// writeBits supplies a method of the core's writer that copies a number n through a pointer.
func writeBits(numberType, bits string) seam {
	return func(m *machine, args []value) value {
		delegate := "System.Action<Server.BinaryFileWriter, " + numberType + ">"
		return m.Invoke(m.evaluate(nil, "("+delegate+")((writer, n) => writer.Write("+bits+"))", nil), args[0], args[1])
	}
}

// entityClass returns the name of the core's Item or Mobile, if a class is one.
func (r *Run) entityClass(class *symbols.Type) string {
	for _, name := range []string{itemClass, mobileClass} {
		if base := r.Universe.Lookup(name); base != nil && class.AssignableTo(base) {
			return name
		}
	}
	return ""
}
