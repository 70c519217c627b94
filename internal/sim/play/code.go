package play

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

// subject is what the C# of a set calls its object.
const subject = "__subject"

var (
	wordText        = regexp.MustCompile(identifier)
	unavailableText = regexp.MustCompile(`^(?:the type )?([\pL\pN_.]+)(\(.*\))? (?:is not available|was not found)$`)
)

// call runs one of the simulator's own delegates. If no form of it fits the core, the value is unknown.
func (s *Stage) call(code *dialect.Snippet, args ...value) value {
	return s.compiler.Call(s.thread, code, args...)
}

// evaluate runs a step's expression, and returns its value as an object.
func (s *Stage) evaluate(expression string) (value, error) {
	return s.execute("return (object)("+expression+"\n);", nil)
}

// execute runs a step's statements. Each name that they use is a variable of its object's own class.
func (s *Stage) execute(statements string, extra map[string]value) (value, error) {
	t := s.thread
	var variables strings.Builder
	var used []string
	var values []value
	for _, word := range wordText.FindAllString(statements, -1) {
		v, isNamed := extra[word]
		if !isNamed {
			v, isNamed = s.named(word)
		}
		if isNamed && !slices.Contains(used, word) {
			fmt.Fprintf(&variables, "var %s = (%s)__names[%d]; ", word, s.typeText(v), len(values))
			used, values = append(used, word), append(values, v)
		}
	}
	code := "(System.Func<object[], object>)(__names => { " + variables.String() + statements + " return null; })"
	f, err := s.compiler.Compile(s.scope, code, nil)
	if err != nil {
		return value{}, s.explainCode(err)
	}
	return t.Invoke(t.Call(f), t.ArrayOf(t.Type(t.Universe.Primitive(symbols.Object)), values...)), nil
}

func (s *Stage) named(name string) (v value, isNamed bool) {
	if name == me {
		return s.me().mobile, true
	}
	v, isNamed = s.names[name]
	return v, isNamed
}

func (s *Stage) allNames() []string { return append(slices.Sorted(maps.Keys(s.names)), me) }

// typeText writes the nearest class of an object that a step can name.
func (s *Stage) typeText(v value) string {
	if eval.IsObject(v) && v.O.Type != nil {
		for class := v.O.Type.Symbol; class != nil; class = class.Base() {
			if text := sourceText(class); s.resolves(text, class) {
				return text
			}
		}
	}
	return "object"
}

func sourceText(class *symbols.Type) string {
	switch {
	case class.Elem != nil && len(class.Args) == 0:
		return sourceText(class.Elem) + "[]"
	case len(class.Args) > 0:
		name, _, _ := strings.Cut(class.Def.FullName(), "<")
		name, _, _ = strings.Cut(name, "`")
		return "global::" + name + "<" + strings.Join(mapped(class.Args, sourceText), ", ") + ">"
	}
	return "global::" + class.FullName()
}

func (s *Stage) resolves(text string, class *symbols.Type) bool {
	written, problems := syntax.ParseType(text)
	return len(problems) == 0 && s.scope.Resolve(written) == class
}

// explainCode turns what the binder says of a name that it lacks into advice.
func (s *Stage) explainCode(cause error) error {
	match := unavailableText.FindStringSubmatch(cause.Error())
	if match == nil {
		return cause
	}
	name, arguments := match[1], match[2]
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 {
		return s.unknownName(name, strings.HasPrefix(cause.Error(), "the type"))
	}
	owner := s.thread.Universe.Lookup(strings.TrimSuffix(name[:dot], "."))
	if owner == nil {
		owner = s.classNamed(strings.TrimSuffix(name[:dot], "."))
	}
	member := name[dot+1:]
	if owner == nil || owner.Origin == symbols.Library {
		return cause
	}
	if member == "ctor" || member == owner.Name {
		const message = "%s has no constructor that takes %s; it has %s"
		return fmt.Errorf(message, owner.Name, arguments, constructorsOf(owner))
	}
	members := memberNames(owner)
	if slices.Contains(members, member) {
		return fmt.Errorf("%s.%s cannot be used like that: %w", owner.Name, member, cause)
	}
	return fmt.Errorf("%s has no public member %s%s", owner.Name, member, suggestion(member, members))
}

func constructorsOf(class *symbols.Type) string {
	return strings.Join(mapped(class.Constructors(), func(ctor *symbols.Member) string {
		var params []string
		for _, param := range ctor.Params() {
			params = append(params, param.Type.String()+" "+param.Name)
		}
		return "(" + strings.Join(params, ", ") + ")"
	}), ", ")
}

func (s *Stage) unknownName(name string, isClass bool) error {
	var fullNames, names []string
	for _, class := range s.thread.Universe.Types() {
		if class.Origin != symbols.Library && class.Outer == nil {
			names = append(names, class.Name)
		}
		if class.Name == name {
			fullNames = append(fullNames, class.FullName())
		}
	}
	switch hint := suggestion(name, s.allNames()); {
	case len(fullNames) > 0:
		return fmt.Errorf("%s needs its full name here: %s", name, shortened(strings.Join(fullNames, " or ")))
	case isClass:
		return fmt.Errorf("there is no class %s%s", name, suggestion(name, names))
	case hint != "":
		return fmt.Errorf("nothing is named %s%s", name, hint)
	}
	return errors.New("there is no name or class " + name + suggestion(name, names))
}

// classNamed returns the type that a name means in a step, or nil.
func (s *Stage) classNamed(name string) *symbols.Type {
	written, problems := syntax.ParseType(name)
	if len(problems) > 0 || !classText.MatchString(name) {
		return nil
	}
	class := s.scope.Resolve(written)
	if len(class.Parts) == 0 {
		return nil
	}
	return class
}

// memberNames lists the public fields, properties and methods of a class, sorted.
func memberNames(class *symbols.Type) (names []string) {
	for ; class != nil; class = class.Base() {
		for _, m := range class.Def.Members() {
			isPublic := m.Modifiers.Has(syntax.Public) || class.Kind == symbols.Enum
			if isPublic && m.Parent == nil && nameText.MatchString(m.Name) {
				names = append(names, m.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// textOf writes an object as string concatenation does.
func (s *Stage) textOf(v value) string {
	text := s.call(dialect.ToText, v)
	if v.IsUnknown() || eval.IsUnknownText(text) {
		s.thread.MarkInexact("the value is not known")
	}
	return eval.PlainText(text)
}

func (s *Stage) do(a Action) error {
	_, err := s.execute(a.Code, nil)
	return err
}

func (s *Stage) set(a Action) error {
	object, err := s.resolve(a.Ref)
	if err == nil {
		_, err = s.execute(a.Code, map[string]value{subject: interp.Ref(object)})
	}
	return err
}

func (s *Stage) show(a Action) error {
	v, err := s.evaluate(a.Code)
	if err == nil {
		s.step.Value = new(s.textOf(v))
	}
	return err
}

func (s *Stage) name(a Action) (err error) {
	v, isNamed := s.named(a.Ref)
	switch {
	case a.Ref == "":
		v, err = s.evaluate(a.Code)
	case !isNamed:
		v.O, err = s.resolve(a.Ref)
	}
	s.names[a.Name] = v
	return err
}
