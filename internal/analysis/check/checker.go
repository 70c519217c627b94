package check

import (
	"context"
	"maps"
	"slices"
	"strings"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/index"
)

// Scope narrows a check. Its zero value is everything.
type Scope struct {
	Rules []string
	Paths []string // files and folders, relative to the shard's root
}

// Has reports whether the scope covers a rule in a file. An empty file stands for the rule as a whole.
func (s Scope) Has(rule, file string) bool { return s.hasRule(rule) && (file == "" || s.hasFile(file)) }

func (s Scope) hasRule(name string) bool {
	isImplied := slices.Contains(s.Rules, Compile) && slices.Contains(CompileRules, name)
	return len(s.Rules) == 0 || slices.Contains(s.Rules, name) || isImplied
}

// onlyCompiles reports whether the scope has no rule besides CompileRules.
func (s Scope) onlyCompiles() bool {
	isOther := func(rule string) bool { return !slices.Contains(CompileRules, rule) }
	return len(s.Rules) > 0 && !slices.ContainsFunc(s.Rules, isOther)
}

func (s Scope) hasFile(file string) bool {
	return len(s.Paths) == 0 || slices.ContainsFunc(s.Paths, func(path string) bool {
		return path == "." || file == path || len(file) > len(path) && file[:len(path)+1] == path+"/"
	})
}

// Input is a shard as it is now.
type Input struct {
	Scripts  *index.Snapshot
	Client   *client.Client // nil when there is none
	Spawns   func() ([]atlas.TypeUse, error)
	Preview  func(context.Context, preview.Request) (*preview.Result, error)
	Progress func(done, total int) // may be nil

	// ConfigVersion changes when a .cfg file does, which may change what any gump does.
	ConfigVersion int64
}

// Checker checks one shard again and again, and repeats only the work that a change can affect.
// It belongs to one goroutine at a time.
type Checker struct {
	scope         Scope
	client        *client.Client
	configVersion int64
	checked       *model.Compilation
	files         map[string]*fileResult
	gumps         map[string]*gumpResult // by gumpCall.runKey
	startupUses   []model.Key            // the code that made the world which they ran in

	compiler     *diagnose.Checker
	noDuplicates *model.Compilation // the last version that was seen to declare no type twice
}

// NewChecker returns a checker that has seen nothing yet.
func NewChecker(scope Scope) *Checker { return NewCheckerWith(scope, &diagnose.Checker{}) }

// NewCheckerWith is NewChecker for one that shares its compile errors with the checkers of other scopes.
func NewCheckerWith(scope Scope, compiler *diagnose.Checker) *Checker {
	return &Checker{scope: scope, compiler: compiler, files: map[string]*fileResult{}, gumps: map[string]*gumpResult{}}
}

// Fork returns a checker that knows what this one does, and can go on to other versions without disturbing it.
func (c *Checker) Fork() *Checker {
	fork := *c
	fork.files, fork.gumps = maps.Clone(c.files), maps.Clone(c.gumps)
	if c.scope.hasRule(Compile) {
		fork.compiler = c.compiler.Fork()
	}
	return &fork
}

// fileResult is the cached outcome for the code of one file.
type fileResult struct {
	findings  []Finding
	skips     []Skip
	saves     savesResult
	gumpCalls []gumpCall
	dependsOn []model.Key
}

// pass is one run of a Checker.
type pass struct {
	Input
	Scope
	*model.View
	ids    *idRules
	byName map[string][]*symbols.Type
	result Result
}

// Run checks the shard by all rules but SlowRules. Findings that a comment silences are left out.
func (c *Checker) Run(ctx context.Context, in Input) (*Result, error) {
	p := &pass{Input: in, Scope: c.scope, result: Result{Findings: []Finding{}, Skipped: []Skip{}}}
	if !slices.ContainsFunc(QuickRules(), p.hasRule) {
		return &p.result, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	finishCompiling := c.startCompiling(ctx, p)
	for _, file := range in.Scripts.Files() {
		switch {
		case !p.hasFile(file.Path):
		case len(file.Errors) > 0:
			p.checkSyntax(file)
		default:
			p.addSkips(undecidedBranches(file)...)
		}
	}
	if p.onlyCompiles() {
		c.checkOnlyDuplicates(p)
	} else if err := c.runOtherRules(ctx, p); err != nil {
		return nil, err
	}
	if err := finishCompiling(); err != nil {
		return nil, err
	}
	return p.result.Within(c.scope, in.Scripts), nil
}

// checkOnlyDuplicates spares most saves the cost of a view.
func (c *Checker) checkOnlyDuplicates(p *pass) {
	code := p.Scripts.Compilation()
	if c.noDuplicates == nil || !model.Diff(c.noDuplicates, code).KeepsOutlines() {
		p.View = code.NewView()
		p.checkTypes()
	}
	if !slices.ContainsFunc(p.result.Findings, func(f Finding) bool { return f.Rule == DuplicateType }) {
		c.noDuplicates = code
	}
}

func (c *Checker) runOtherRules(ctx context.Context, p *pass) error {
	p.View = p.Scripts.Compilation().NewView()
	p.ids = newIDRules(p)
	c.dropStaleResults(p.Input)
	if err := c.checkFiles(ctx, p); err != nil {
		return err
	}
	if err := c.checkGumps(ctx, p); err != nil {
		return err
	}
	p.checkTypes()
	p.checkSpawns()
	p.annotateSpawns()
	return nil
}

func (p *pass) add(findings ...Finding) { p.result.Findings = append(p.result.Findings, findings...) }

// annotateSpawns gives spawn findings their cause, and lists the files whose spawns are not known.
func (p *pass) annotateSpawns() {
	for i, f := range p.result.Findings {
		switch {
		case f.Rule != SpawnType:
		case f.Subject == UnreadableSpawns:
			p.addSkips(skipAt(SpawnType, f.Location, "", "it cannot be read"))
		default:
			p.result.Findings[i].Cause = "Spawners that name " + f.Subject
		}
	}
}

func (c *Checker) dropStaleResults(in Input) {
	if c.checked == nil || in.Client != c.client {
		clear(c.files)
		clear(c.gumps)
	} else {
		changes := model.Diff(c.checked, in.Scripts.Compilation())
		for _, file := range changes.Files {
			delete(c.files, file.Path())
		}
		maps.DeleteFunc(c.files, func(_ string, result *fileResult) bool { return changes.Touch(result.dependsOn) })
		maps.DeleteFunc(c.gumps, func(_ string, result *gumpResult) bool { return changes.Touch(result.dependsOn) })
		if changes.TouchSorted(c.startupUses) {
			clear(c.gumps)
		}
	}
	if in.ConfigVersion != c.configVersion {
		clear(c.gumps)
	}
	c.checked = in.Scripts.Compilation()
	c.client, c.configVersion = in.Client, in.ConfigVersion
}

func (p *pass) progress(done, total int) {
	const worthShowing = 50
	if p.Progress != nil && total > worthShowing {
		p.Progress(done, total)
	}
}

func (c *Checker) checkFiles(ctx context.Context, p *pass) error {
	var stale []*index.File
	for _, file := range p.Scripts.Files() {
		if c.files[file.Path] == nil && p.hasFile(file.Path) {
			stale = append(stale, file)
		}
	}
	for i, file := range stale {
		if err := ctx.Err(); err != nil {
			return err
		}
		p.progress(i, len(stale))
		c.files[file.Path] = p.checkFile(file, p.PartsIn(file.Path))
	}
	var saves []savesResult
	for _, file := range p.Scripts.Files() {
		if result := c.files[file.Path]; result != nil {
			p.add(result.findings...)
			p.addSkips(result.skips...)
			saves = append(saves, result.saves)
		}
	}
	p.addSaves(saves)
	return nil
}

// undecidedBranches lists each #if of which only the best guess is checked.
func undecidedBranches(file *index.File) (skips []Skip) {
	if !file.Source().Outline.HasUnsureIf {
		return nil
	}
	tree := file.Source().File()
	for _, region := range tree.Unsure {
		for _, rule := range []string{Compile, Serialization, Cliloc, Art} {
			at := src.Location{File: file.Path, Line: tree.Line(region.Start)}
			skips = append(skips, skipAt(rule, at, "The other branch of #if", region.Cause))
		}
	}
	return skips
}

func (p *pass) checkFile(file *index.File, parts []*symbols.Part) *fileResult {
	if len(file.Errors) > 0 {
		return &fileResult{} // checkSyntax has reported it
	}
	result := &fileResult{}
	result.dependsOn = p.Record(func() {
		for _, part := range parts {
			p.checkPart(part, result)
		}
	})
	for _, f := range result.findings {
		result.dependsOn = append(result.dependsOn, model.FileKey(f.File))
	}
	return result
}

func (p *pass) checkPart(part *symbols.Part, result *fileResult) {
	switch {
	case !p.hasRule(Serialization):
	case !p.isWellFormed(part.Type):
		if dialect.IsEntity(part.Type) || strings.Contains(part.Unit.Source.File().Text, dialect.Writer) {
			result.skips = append(result.skips, skipAt(Serialization, locatePart(part), part.Type.Name, notWellFormed))
		}
		for _, other := range part.Type.Parts {
			p.UseFile(other.Unit.Source.Path)
		}
	case part == part.Type.Parts[0]:
		p.checkSaves(part.Type, result)
	}
	mayConstructGump := p.runsGumps() && strings.Contains(part.Unit.Source.File().Text, "Gump")
	if !mayConstructGump && !p.hasRule(Serialization) && len(p.ids.exists) == 0 {
		return
	}
	p.Walk(part, func(fn *bind.Function, node syntax.Node) {
		result.findings = append(result.findings, p.ids.check(fn, node)...)
		result.gumpCalls = append(result.gumpCalls, p.gumpCallsOf(fn, node)...)
	})
}

const notWellFormed = "it is declared twice, or a part of it does not parse"

// isWellFormed reports whether all of a type's declarations parse, and add up to one type.
func (p *pass) isWellFormed(t *symbols.Type) bool {
	return !symbols.AreDuplicates(t.Parts) && !slices.ContainsFunc(t.Parts, func(part *symbols.Part) bool {
		file := p.Scripts.File(part.Unit.Source.Path)
		return file != nil && len(file.Errors) > 0
	})
}
