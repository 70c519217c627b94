package refactor

import (
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/suggest"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Action is a change on offer.
type Action struct {
	Title   string
	Edits   []src.Edit
	Refusal string // why it cannot be made here; it then has no edits
}

// SavingActions lists the saving code that can be written for the class or the field at an offset.
func SavingActions(code *model.Compilation, path string, offset int32) (actions []Action) {
	code.Inspect(func(view *model.View) {
		scope := view.ScopeAt(path, offset)
		if scope.Part == nil || scope.Part.Unit.Source.IsBroken || scope.Part.Type.MayBeGenerated() {
			return
		}
		class := savedClass{view: view, part: scope.Part, Type: scope.Part.Type}
		if m := scope.Member; m != nil && isStorage(m) {
			actions = class.saveField(m)
		}
		if m := scope.Member; m == nil || m.Kind == symbols.Constructor || isStorage(m) {
			actions = append(actions, class.boilerplate()...)
		}
	})
	return actions
}

// savedClass is a class that may be saved, and its declaration at the cursor.
type savedClass struct {
	*symbols.Type
	view *model.View
	part *symbols.Part
}

func (c savedClass) writerAt(span src.Span) *suggest.Writer {
	return suggest.New(c.view).WriterAt(span)
}

func takesStream(m *symbols.Member) bool {
	return m.Kind == symbols.Method && len(m.Params()) == 1 && dialect.IsStream(m.Params()[0].Type)
}

// streamMethod returns a class's own Serialize or Deserialize, or nil.
func streamMethod(t *symbols.Type, name string) *symbols.Member {
	if i := slices.IndexFunc(t.Named(name), takesStream); i >= 0 {
		return t.Named(name)[i]
	}
	return nil
}

func (c savedClass) inherited(name string) *symbols.Member {
	for at := c.Base(); at != nil; at = at.Base() {
		if m := streamMethod(at, name); m != nil {
			return m
		}
	}
	return nil
}

// boilerplate writes what the class lacks of its loading constructor, Serialize and Deserialize.
func (c savedClass) boilerplate() []Action {
	save, load := c.inherited(dialect.Serialize), c.inherited(dialect.Deserialize)
	if c.Kind != symbols.Class || save == nil || load == nil || !save.IsVirtual() || !load.IsVirtual() {
		return nil
	}
	baseCtor := dialect.LoadingConstructor(c.Base())
	if baseCtor == nil {
		return nil
	}
	w := c.writerAt(c.part.NameSpan())
	var members, names []string
	lacksCtor := dialect.LoadingConstructor(c.Type) == nil
	if lacksCtor {
		// The compiler stops adding the empty constructor once there is another.
		if ctors := c.Constructors(); len(ctors) == 1 && ctors[0].IsImplied() && hasEmptyConstructor(c.Base()) {
			members = append(members, fmt.Sprintf("public %s()\n{\n}", c.Name))
		}
		serial := w.Type(baseCtor.Params()[0].Type)
		members = append(members, fmt.Sprintf("public %s(%s serial) : base(serial)\n{\n}", c.Name, serial))
		names = append(names, "the ("+serial+") constructor")
	}
	if streamMethod(c.Type, save.Name) == nil && streamMethod(c.Type, load.Name) == nil {
		const method = "public override void %s(%s %s)\n{\n\tbase.%[1]s(%[3]s);\n\n\t%s\n}"
		members = append(members,
			fmt.Sprintf(method, save.Name, w.Type(save.Params()[0].Type), "writer",
				"writer."+dialect.WriteValue+"(0); // version"),
			fmt.Sprintf(method, load.Name, w.Type(load.Params()[0].Type), "reader",
				"int version = reader."+dialect.ReadVersion+"();"))
		names = append(names, save.Name+" and "+load.Name)
	}
	edit, isClosed := w.AppendMembers(members)
	if len(members) == 0 || !isClosed {
		return nil
	}
	title := "Add " + strings.Join(names, ", ")
	if !lacksCtor { // such a class loads as it is
		title += " (objects that are saved already will not load)"
	}
	return []Action{{Title: title, Edits: []src.Edit{edit}}}
}

func hasEmptyConstructor(t *symbols.Type) bool {
	return slices.ContainsFunc(t.Constructors(), func(ctor *symbols.Member) bool {
		isRequired := func(p symbols.Param) bool { return !p.IsOptional() && !p.Modifiers.Has(syntax.Params) }
		return ctor.Access() != symbols.PrivateAccess && !slices.ContainsFunc(ctor.Params(), isRequired)
	})
}

// isStorage reports whether a member is a field or an automatic property that Deserialize could set.
func isStorage(m *symbols.Member) bool {
	isAutomatic := m.Kind == symbols.Property && m.Backing != nil && m.Setter != nil
	return !m.IsStatic() && !m.Modifiers.Has(syntax.Readonly) && (m.Kind == symbols.Field || isAutomatic)
}

// isUsedBy reports whether a method names a field, itself or through the class's other members.
func (c savedClass) isUsedBy(field, method *symbols.Member) bool {
	reached := []*symbols.Member{method}
	for i := 0; i < len(reached); i++ {
		for _, ref := range c.view.ReferencesIn(reached[i]) {
			if m := ref.Symbol.Member; m != nil && m.Owner == c.Type && !slices.Contains(reached, m) {
				reached = append(reached, m)
			}
		}
	}
	return slices.Contains(reached, field)
}

// saveField raises the class's version, and reads the field only from saves of that version on.
func (c savedClass) saveField(field *symbols.Member) []Action {
	save, load := streamMethod(c.Type, dialect.Serialize), streamMethod(c.Type, dialect.Deserialize)
	if save == nil || load == nil || c.isUsedBy(field, save) {
		return nil
	}
	action := Action{Title: "Save " + field.Name}
	edits, err := c.fieldEdits(field, save, load)
	if err != nil {
		action.Refusal = err.Error()
	}
	action.Edits = edits
	return []Action{action}
}

func (c savedClass) fieldEdits(field, save, load *symbols.Member) ([]src.Edit, error) {
	written, err := findWrittenVersion(save)
	if err != nil {
		return nil, err
	}
	read, err := findReadVersion(load)
	if err != nil {
		return nil, err
	}
	saver, loader := c.writerAt(save.NameSpan()), c.writerAt(load.NameSpan())
	t, writeCast, readCast := field.Type(), "", ""
	if t.Kind == symbols.Enum {
		t, writeCast, readCast = t.Underlying(), "("+t.Underlying().String()+")", "("+loader.Type(t)+")"
	}
	writer, reader := save.Params()[0], load.Params()[0]
	calls, isKnown := dialect.StreamCallsFor(t, writer.Type, reader.Type)
	if !isKnown {
		return nil, fmt.Errorf("%s has no method that writes a %s", writer.Type, field.Type())
	}
	value := readCast + reader.Name + "." + calls.Read
	if calls.TypeArg != nil {
		value += "<" + loader.Type(calls.TypeArg) + ">"
	}
	value += "()"
	if calls.As != nil {
		value += " as " + loader.Type(t)
	}
	edits, err := read.raise(loader, written.number, nameIn(load, field, read.name)+" = "+value+";")
	if err != nil {
		return nil, err
	}
	write := fmt.Sprintf("%s.%s(%s%s);", writer.Name, calls.Write, writeCast, nameIn(save, field, ""))
	return append(edits,
		src.Edit{Span: written.literal, New: fmt.Sprint(written.number + 1)},
		saver.InsertAfter(written.statement, write),
	), nil
}

// nameIn writes a field so that no variable of a method hides it.
func nameIn(method, field *symbols.Member, variable string) string {
	name := syntax.Escape(field.Name)
	if name == variable || len(wordOffsets(method.Part.Span(method.Decl()).Text(), field.Name)) > 0 {
		return "this." + name
	}
	return name
}
