package design

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/sim"
)

// Script is a new gump's file.
type Script struct {
	Class   string `json:"class" doc:"in full"`
	Command string `json:"command" doc:"what a game master types to open it, without its prefix"`
	File    string `json:"file"`
	Text    string `json:"text"`
}

// className needs a capital first, which also rules out every keyword.
var className = regexp.MustCompile(`^[A-Z][A-Za-z0-9_]{0,63}$`)

// New makes a gump class from a template, with a command that opens it. It refuses one that would not compile, or
// whose name a class or command already has.
func New(ctx context.Context, snapshot *index.Snapshot, rev sim.Revision, name, template string) (*Script, error) {
	text, isKnown := dialect.NewGumpCode(template, name)
	if !isKnown {
		known := strings.Join(dialect.GumpTemplates, ", ")
		return nil, errs.BadInputf("%q is not a template; these are: %s", template, known)
	}
	if !className.MatchString(name) {
		return nil, refusef("a gump's name starts with a capital, and has up to 64 letters, digits and underscores")
	}
	for _, class := range snapshot.Classes() {
		if !class.IsNested && strings.EqualFold(class.ShortName(), name) {
			return nil, refusef("%s is already declared in %s", class.Name, class.File)
		}
	}
	if isTaken, _, _ := rev.Evaluate(ctx, dialect.Mobile, dialect.HasCommandCode(name)); isTaken == "True" {
		return nil, refusef("the shard already has a command %s, which the gump's would replace", name)
	}
	folder, lineEnd := scriptHabits(snapshot)
	script := &Script{
		Class: dialect.GumpNamespace + "." + name, Command: name,
		File: path.Join(folder, name+".cs"), Text: strings.ReplaceAll(text, "\n", lineEnd),
	}
	if snapshot.File(script.File) != nil {
		return nil, refusef("%s already exists", script.File)
	}
	overlay, err := snapshot.With(index.Overlay{Texts: map[string]string{script.File: script.Text}})
	if err != nil {
		return nil, err
	}
	if overlay.File(script.File) == nil {
		return nil, refusef("the shard's project lists its files one by one, so it would not compile %s", script.File)
	}
	return script, checkCompiles(ctx, &diagnose.Checker{IsOnce: true}, snapshot, overlay, []string{script.File})
}

// scriptHabits returns the folder in which a shard keeps its own scripts, or else its gumps, and their line end.
func scriptHabits(snapshot *index.Snapshot) (folder, lineEnd string) {
	scripts := snapshot.Shard.Rel(snapshot.Shard.Scripts)
	files := slices.DeleteFunc(snapshot.Files(), func(f *index.File) bool { return f.Part != shard.ScriptsPart })
	folder, lineEnd = scripts, "\n"
	for _, name := range []string{"Gumps", "Customs", "Custom"} { // the last that exists is taken
		wanted := path.Join(scripts, name)
		i := slices.IndexFunc(files, func(f *index.File) bool { return strings.HasPrefix(f.Path, wanted+"/") })
		if i >= 0 {
			folder, files[0], files[i] = wanted, files[i], files[0]
		}
	}
	if len(files) > 0 && strings.Contains(files[0].Peek(), "\r\n") {
		lineEnd = "\r\n"
	}
	return folder, lineEnd
}
