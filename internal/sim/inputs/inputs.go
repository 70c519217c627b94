package inputs

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/sim/eval"
)

const (
	// maxInputs bounds the inputs that a result lists, and maxPathDepth the members in one key.
	maxInputs    = 300
	maxPathDepth = 4
	// ThisKey is the key of the object whose method is run.
	ThisKey = "this"
)

func (r *Resolver) add(input Input) {
	if !r.isListed[input.Key] && len(r.listed) < maxInputs {
		r.isListed[input.Key] = true
		r.listed = append(r.listed, input)
	}
}

// list reports an input, with the text that set it or else its value as C#.
func (r *Resolver) list(key string, of *interp.Type, v value, text string) {
	r.noteRead(key)
	if v.IsNull() && !of.IsValue() && len(r.nulls) < 100*maxInputs {
		r.nulls = append(r.nulls, nullInput{key: key, site: r.thread.Caller(0)})
	}
	if r.isListed[key] {
		return
	}
	input := Input{Key: key, Type: of.Symbol.Qualified(), Value: text, Kind: kindOf(of)}
	written, isSet := r.config.Set[key]
	input.IsSet = isSet
	if isSet && !isSimple(of) {
		input.Value = written
	} else if text == "" {
		input.Value = formatValue(of, v)
	}
	if input.Kind == EnumInput {
		for name := range eval.EnumMembers(of) {
			input.Options = append(input.Options, name)
		}
	}
	r.add(input)
}

// given evaluates the value that the request sets for a key. It reports false if that is none, or is ?.
func (r *Resolver) given(key string, of *interp.Type) (value, bool) {
	text, isSet := r.config.Set[key]
	r.used[key] = r.used[key] || isSet
	if !isSet || strings.TrimSpace(text) == standInText {
		return value{}, false
	}
	source, err := r.compileInput(r.scope(), text, of.Symbol)
	if err != nil && of.Primitive == symbols.Float {
		source, err = r.config.Compiler.Compile(r.scope(), "(float)("+text+")", of.Symbol)
	}
	if err != nil {
		r.reject(badValue(key, text, of.Symbol, err))
	}
	var v value
	r.applyInput(key, func() { v = r.thread.Call(source) })
	return v, true
}

// applyInput runs the code behind a key that is set. If that throws, the request is wrong:
// the server would never have got as far as the script.
func (r *Resolver) applyInput(key string, work func()) {
	defer r.mute()()
	if thrown := r.thread.Try(work); thrown != nil {
		class := interp.RuntimeFullName(thrown.Object.Type.Symbol)
		r.reject(errs.BadInputf("%s=%s throws %s", key, r.config.Set[key], class))
	}
}

// reject ends the run with an error in its request.
func (r *Resolver) reject(err error) {
	r.err = err
	r.thread.Stop(err.Error())
}

// Input returns the value of a key: the one that is set, or else a stand-in. Its members become inputs too.
func (r *Resolver) Input(key string, of *interp.Type) value { return r.input(key, of, nil) }

// input is Input with a default, which is used when the key is not set at all.
func (r *Resolver) input(key string, of *interp.Type, byDefault func() value) value {
	at := len(r.listed)
	wasListed := r.isListed[key]
	v, isGiven := r.given(key, of)
	if _, isSet := r.config.Set[key]; !isSet && byDefault != nil {
		v = byDefault()
	} else if !isGiven {
		v = r.standIn(key, of)
	}
	if r.muted == 0 {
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
func (r *Resolver) Arguments(f *interp.Func) []value {
	args := make([]value, len(f.Params()))
	for i, param := range f.Params() {
		var byDefault func() value
		if param.IsOptional() {
			byDefault = func() value { return eval.DefaultArgument(r.thread, f, i) }
		}
		args[i] = r.input(param.Name, f.ParamType(i), byDefault)
		if param.IsByRef() {
			args[i] = r.thread.NewVariable(args[i])
		}
	}
	r.placeAll()
	return args
}
