package sim

import (
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

const (
	// maxInputs bounds the inputs that a result lists, and maxPathDepth the members in one key.
	maxInputs    = 300
	maxPathDepth = 4
	// ThisKey is the key of the object whose method is run.
	ThisKey = "this"
)

// inputs is what a run has been asked for, and the objects whose members are inputs too.
type inputs struct {
	listed   []Input
	isListed map[string]bool
	used     map[string]bool
	pins     map[static]*pin
	tracked  map[*interp.Object]*tracked
	quiet    int
	nulls    []nullInput

	moves        []func() // to the places that are set
	hasArguments bool
}

func newInputs() inputs {
	return inputs{
		listed: []Input{}, isListed: map[string]bool{}, used: map[string]bool{},
		pins: map[static]*pin{}, tracked: map[*interp.Object]*tracked{},
	}
}

// tracked is an object that was reached from a parameter.
type tracked struct {
	paths     []string         // the first is the one that is listed
	overrides map[string]value // computed members that were set, and that no assignment could make read so
	unfilled  []bool           // by slot: fields that no constructor set, and that nothing has read
}

// nullInput is an input that was null, and where it was last read.
type nullInput struct {
	key  string
	site interp.Site
}

func (r *Run) add(input Input) {
	if !r.isListed[input.Key] && len(r.listed) < maxInputs {
		r.isListed[input.Key], r.listed = true, append(r.listed, input)
	}
}

// list reports an input, with the text that set it or else the spelling of its value.
func (r *Run) list(key string, of *interp.Type, v value, text string) {
	r.noteRead(key)
	if v.IsNull() && !of.IsValue() && len(r.nulls) < 100*maxInputs {
		r.nulls = append(r.nulls, nullInput{key: key, site: r.Caller(0)})
	}
	if r.isListed[key] {
		return
	}
	input := Input{Key: key, Type: of.Symbol.Qualified(), Value: text, Kind: kindOf(of)}
	written, isSet := r.options.Set[key]
	input.IsSet = isSet
	if isSet && !isSimple(of) {
		input.Value = written
	} else if text == "" {
		input.Value = r.spell(of, v)
	}
	if input.Kind == EnumInput {
		for name := range r.enumMembers(of.Symbol) {
			input.Options = append(input.Options, name)
		}
	}
	r.add(input)
}

// given evaluates the value that the request sets for a key. It reports false if that is none, or is ?.
func (r *Run) given(key string, of *interp.Type) (value, bool) {
	text, isSet := r.options.Set[key]
	r.used[key] = r.used[key] || isSet
	if !isSet || strings.TrimSpace(text) == standInText {
		return value{}, false
	}
	source, err := r.world.compileInput(r.scope(), text, of.Symbol)
	if err != nil && of.Primitive == symbols.Float {
		source, err = r.world.compile(r.scope(), "(float)("+text+")", of.Symbol)
	}
	if err != nil {
		r.reject(badValue(key, text, of.Symbol, err))
	}
	var v value
	r.applyInput(key, func() { v = r.Call(source) })
	return v, true
}

// applyInput runs the code behind a key that is set. If that throws, the request is wrong:
// the server would never have got as far as the script.
func (r *Run) applyInput(key string, work func()) {
	defer r.quietly()()
	if thrown := r.Try(work); thrown != nil {
		r.reject(errs.BadInputf("%s=%s throws %s", key, r.options.Set[key], interp.RuntimeFullName(thrown.Object.Type.Symbol)))
	}
}

// reject ends the run with an error in its request.
func (r *Run) reject(err error) {
	r.err = err
	r.Stop(err.Error())
}

// Input returns the value of a key: the one that is set, or else a stand-in. Its members become inputs too.
func (r *Run) Input(key string, of *interp.Type) value { return r.input(key, of, nil) }

// input is Input with a default, which is used when the key is not set at all.
func (r *Run) input(key string, of *interp.Type, byDefault func() value) value {
	at, wasListed := len(r.listed), r.isListed[key]
	v, isGiven := r.given(key, of)
	if _, isSet := r.options.Set[key]; !isSet && byDefault != nil {
		v = byDefault()
	} else if !isGiven {
		v = r.standIn(key, of)
	}
	if r.quiet == 0 {
		r.list(key, of, v, "")
		// An input comes before those of its parts.
		if last := len(r.listed) - 1; !wasListed && last > at && r.listed[last].Key == key {
			r.listed = slices.Insert(r.listed[:last], at, r.listed[last])
		}
	}
	r.track(key, of, v)
	return v
}

// Arguments returns an input for each of a function's parameters.
func (r *Run) Arguments(f *interp.Func) []value {
	args := make([]value, len(f.Params()))
	for i, param := range f.Params() {
		var byDefault func() value
		if param.IsOptional() {
			byDefault = func() value { return r.Call(r.declaredDefault(f, i)) }
		}
		args[i] = r.input(param.Name, f.ParamType(i), byDefault)
		if param.IsByRef() {
			args[i] = r.NewVariable(args[i])
		}
	}
	r.placeAll()
	return args
}

func depthOf(key string) int { return strings.Count(key, ".") + strings.Count(key, "[") }

// track makes the members of an object inputs under a key, and assigns those that are set.
func (r *Run) track(key string, of *interp.Type, v value) {
	if of.IsValue() || v.IsNull() || v.IsUnknown() || v.O.Type.Symbol.Kind != symbols.Class || v.O.Type.Symbol.Origin == symbols.Library {
		return
	}
	known := r.trackedOf(v.O)
	if slices.Contains(known.paths, key) || len(known.paths) > 0 && !r.setsWithin(key) || depthOf(key) >= maxPathDepth && !r.setsWithin(key) {
		return
	}
	known.paths = append(known.paths, key)
	r.Watch(v.O)
	if !r.setsWithin(key) {
		return
	}
	defer r.quietly()()
	for _, each := range slices.Sorted(maps.Keys(r.options.Set)) {
		if rest, isWithin := strings.CutPrefix(each, key+"."); isWithin {
			name := rest[:strings.IndexAny(rest+".", ".[")]
			r.applyMember(v.O, known, key+"."+name, name, name == rest)
		}
	}
}

func (r *Run) trackedOf(o *interp.Object) *tracked {
	if r.tracked[o] == nil {
		r.tracked[o] = &tracked{overrides: map[string]value{}}
	}
	return r.tracked[o]
}

func (r *Run) setsWithin(key string) bool {
	for each := range r.options.Set {
		if len(each) > len(key) && strings.HasPrefix(each, key) && (each[len(key)] == '.' || each[len(key)] == '[') {
			return true
		}
	}
	return false
}

func (r *Run) readMember(o *interp.Object, read *interp.Read, v value) value {
	known := r.tracked[o]
	if known == nil || len(known.paths) == 0 {
		return v
	}
	name := read.Member.Name
	if read.Index != nil {
		name = "[" + r.spell(read.Index, read.At) + "]"
	}
	if override, isOverridden := known.overrides[name]; isOverridden {
		v = override
	}
	isUnfilled := read.Holder != nil && read.Slot < len(known.unfilled) && known.unfilled[read.Slot]
	isSubject := known.paths[0] == ThisKey || known.paths[0] == savedKey
	isInput := r.quiet == 0 && !r.IsInitializing() && read.From.Origin() == symbols.Scripts && (!read.IsOwn || isSubject)
	r.listPlace(o, known, name)
	if !isUnfilled && !isInput {
		// The core may be the first to reach something that is set, as CheckSkill reaches from.Skills[Magery].
		if read.Index != nil && len(r.options.Set) > 0 {
			if key := r.memberKey(known, name); r.setsWithin(key) {
				r.track(key, read.Type, v)
			}
		}
		return v
	}
	key := r.memberKey(known, name)
	if isUnfilled {
		known.unfilled[read.Slot] = false
		if v == (value{}) {
			v = r.Input(key, read.Type)
			r.Write(o)[read.Slot] = v
		}
	}
	if isInput {
		if read.Index == nil {
			r.list(key, read.Type, v, "")
			r.listLength(key, read.Type, v)
		}
		r.track(key, read.Type, v)
	}
	return v
}

// memberKey names a member under the path by which it was set, or else under its object's first.
func (r *Run) memberKey(known *tracked, name string) string {
	if name[0] != '[' {
		name = "." + name
	}
	for _, path := range known.paths[1:] {
		if _, isSet := r.options.Set[path+name]; isSet || r.setsWithin(path+name) {
			return path + name
		}
	}
	return known.paths[0] + name
}

// blame names the input whose null most likely caused an exception.
func (r *Run) blame(thrown *interp.Exception) string {
	name := thrown.Object.Type.Symbol.Name
	if name != "NullReferenceException" && name != "ArgumentNullException" || len(thrown.Stack) == 0 {
		return ""
	}
	var parameters []string
	for _, each := range slices.Backward(r.nulls) {
		if each.site.Func == nil {
			parameters = append(parameters, each.key)
		} else if slices.ContainsFunc(thrown.Stack, func(site interp.Site) bool { return sameLine(site, each.site) }) {
			return each.key
		}
	}
	for _, site := range thrown.Stack {
		line := strings.ToLower(lineText(site.Span()))
		for _, key := range parameters {
			if strings.Contains(line, strings.ToLower(key)+".") || strings.Contains(line, strings.ToLower(key)+")") {
				return key
			}
		}
	}
	if len(parameters) == 1 {
		return parameters[0]
	}
	return ""
}

func sameLine(a, b interp.Site) bool {
	return a.Func == b.Func && a.Span().Location() == b.Span().Location()
}

func lineText(span src.Span) string {
	if span.File == nil {
		return ""
	}
	return span.File.LineSpan(span.Location().Line).Text()
}
