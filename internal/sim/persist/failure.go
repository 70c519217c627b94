package persist

import (
	"fmt"
	"strings"

	"artificers-scrollwork/internal/base/search"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
	"artificers-scrollwork/internal/sim/savefile"
)

// Kind says why an object cannot be saved or loaded.
type Kind string

// The kinds of failure.
const (
	MissingClass  Kind = "missing-class"
	NoConstructor Kind = "no-constructor" // or the class is abstract, or of the wrong kind
	Threw         Kind = "exception"
	TooFewBytes   Kind = "too-few-bytes"
	TooManyBytes  Kind = "too-many-bytes"
	Stopped       Kind = "stopped" // at its budget, so it is never exact
)

// Failure is an object that the server could not save or load. Its location is that of the read, or of the class.
type Failure struct {
	Serial  int32  `json:"serial" doc:"0 for a failure that is not one object's"`
	Class   string `json:"class" doc:"the name that it was saved under"`
	Store   string `json:"store" doc:"item, mobile, guild, custom object, or file"`
	Kind    Kind   `json:"kind"`
	Message string `json:"message"`
	src.Location
	Fix       string          `json:"fix,omitempty"`
	Exception *eval.Exception `json:"exception,omitempty"`
	Exact     bool            `json:"exact" doc:"false if the code met something that the interpreter does not know"`
	// IsSilent is true if the server catches it, and starts without the object.
	IsSilent bool `json:"-"`

	class *symbols.Type // that the name led to
}

func declarationOf(class *symbols.Type) src.Location { return class.Parts[0].NameSpan().Location() }

func locationOf(m *symbols.Member) src.Location { return m.Part.At(m.Pos()).Location() }

func countBytes(count int) string {
	if count == 1 {
		return "1 byte"
	}
	return fmt.Sprintf("%d bytes", count)
}

// declaredMethod returns a class's own Serialize or Deserialize that overrides the one of its base, or nil.
func declaredMethod(class *symbols.Type, name string) *symbols.Member {
	for _, m := range class.Named(name) {
		if m.Kind == symbols.Method && len(m.Params()) == 1 && dialect.IsStream(m.Params()[0].Type) &&
			m.Overridden() != nil {
			return m
		}
	}
	return nil
}

// unsavedClasses lists the classes of a store that a table does not name. One of them may have a new name.
func unsavedClasses(u *symbols.Universe, table *savefile.Table) (classes []*symbols.Type) {
	isSaved := map[string]bool{}
	for _, name := range table.Classes {
		isSaved[name] = true
	}
	base := u.Lookup(table.Store.Class)
	for _, class := range u.Types() {
		if class.Origin == symbols.Scripts && class.DerivesFrom(base) && !class.IsAbstract() &&
			!isSaved[interp.RuntimeFullName(class)] {
			classes = append(classes, class)
		}
	}
	return classes
}

// describeMissing explains a name that leads to no class.
func describeMissing(name string, candidates []*symbols.Type) Failure {
	f := Failure{Kind: MissingClass, Message: "there is no class " + name, Exact: true}
	alias := fmt.Sprintf("put [TypeAlias(%s)]", eval.Quote(name))
	f.Fix = "restore the class; or if it was renamed, " + alias + " on the new one"
	short := name[strings.LastIndexAny(name, ".+")+1:]
	for _, i := range search.Nearest(short, len(candidates), func(i int) string { return candidates[i].Name }, 1) {
		f.Location = declarationOf(candidates[i])
		if candidates[i].Name == short {
			f.Fix = fmt.Sprintf("it seems to have moved: %s on %s", alias, candidates[i].FullName())
		} else {
			f.Fix = fmt.Sprintf("if it was renamed to %s, %s on that; or else restore it",
				candidates[i].FullName(), alias)
		}
	}
	return f
}

// describeUnmakeable explains a class of which the store can make no object. It reports false for any other.
func describeUnmakeable(store *dialect.Store, class *symbols.Type) (Failure, bool) {
	f := Failure{Kind: NoConstructor, Location: declarationOf(class), Exact: true, class: class}
	switch {
	case store.LoadingConstructor(class) == nil:
		f.Message = fmt.Sprintf("%s has no public constructor that takes a %s", class.Name, store.Serial)
		f.Fix = fmt.Sprintf("add public %s(%s serial) : base(serial) { }", class.Name, store.Serial)
	case class.IsAbstract():
		f.Message, f.IsSilent = class.Name+" is abstract", !dialect.RefusesAbstractClasses(class.Universe())
		f.Fix = "take out abstract; or rename the class, and give a subclass its old name as a [TypeAlias]"
	case !dialect.Is(class, store.Class):
		f.Message = fmt.Sprintf("%s does not inherit from %s", class.Name, dialect.ShortName(store.Class))
		f.Fix, f.IsSilent = "give the class its old base class, and the new kind another name", true
	}
	return f, f.Message != ""
}

// advise gives a failure its fix, and a better place where the class itself shows the cause.
func (f *Failure) advise() {
	name := interp.RuntimeFullName(f.class)
	if name != f.Class && strings.EqualFold(name, f.Class) {
		f.Message = fmt.Sprintf("the server ignores case, and loads it as %s: %s", name, f.Message)
		f.Fix = fmt.Sprintf("rename %s, so that the two names differ by more than case", f.class.Name)
		return
	}
	if f.Fix != "" {
		return
	}
	for class := f.class; class != nil && class.Origin == symbols.Scripts; class = class.Base() {
		writes, reads := declaredMethod(class, dialect.Serialize), declaredMethod(class, dialect.Deserialize)
		switch {
		case writes != nil && reads == nil && f.Kind == TooFewBytes:
			f.Location = locationOf(writes)
			f.Fix = "give " + class.Name + " a Deserialize that reads what its Serialize writes"
			return
		case writes == nil && reads != nil && f.Kind == TooManyBytes:
			f.Fix = "give " + class.Name + " a Serialize that writes what its Deserialize reads; " +
				"objects that are already saved lack those bytes"
			return
		}
	}
	f.Fix = usualFixes[f.Kind]
}

var usualFixes = map[Kind]string{
	TooFewBytes: "read all that was written: look for a read that was removed, or that this version skips",
	TooManyBytes: "if this field is new, raise the version that Serialize writes, " +
		"and read the field only from that version on",
	Threw:   "check that the reads up to this line match what was written, and that no saved reference can be null",
	Stopped: "check that the reads up to this line match what was written: a count may come from the wrong bytes",
}

// HideAddresses takes network addresses out of its messages, which may quote what was read.
func (f *Failure) HideAddresses() {
	if f.Exception != nil {
		f.Message = savefile.WithoutAddresses(f.Message)
		f.Exception.Message = savefile.WithoutAddresses(f.Exception.Message)
	}
}
