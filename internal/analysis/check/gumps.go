package check

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// maxOpenings is how many different calls of one gump class are run.
const maxOpenings = 8

// opening is a place where a script constructs a gump, with the arguments that are constant there.
type opening struct {
	preview.Request
	at src.Location
}

func (o opening) key() string { return fmt.Sprint(o.Class, o.Ctor, o.Set) }

func (p *pass) runsGumps() bool { return p.hasRule(GumpThrows) || p.hasRule(GumpLayout) }

func (p *pass) openingOf(fn *bind.Function, node syntax.Node) (opening, bool) {
	made, ok := node.(*bind.New)
	if !ok || made.Ctor.Member == nil || !p.runsGumps() {
		return opening{}, false
	}
	t := made.Ctor.Owner
	if !dialect.IsGump(t) || len(t.Args) > 0 || !isShardType(t) {
		return opening{}, false
	}
	request := preview.Request{Class: t.FullName(), Ctor: slices.Index(t.Constructors(), made.Ctor.Member), Set: map[string]string{}}
	for i, param := range made.Ctor.Params() {
		if value := written(made.Args[i]); value != "" {
			request.Set[param.Name] = value
		}
	}
	return opening{request, fn.Part.Span(made).Location()}, true
}

// written gives a constant as C# that means the same anywhere, or "".
func written(x bind.Expr) string {
	switch n := bind.Unconverted(x).(type) {
	case *bind.Default:
		if n.T.IsReference() {
			return "null"
		}
	case *bind.Const:
		switch {
		case n.T.Kind == symbols.Enum && n.Member != nil && n.Member.Owner == n.T:
			return n.Member.Name
		case n.T.Primitive == symbols.Bool:
			return strconv.FormatBool(n.N != 0)
		case n.T.Primitive == symbols.Int && x.Type().Kind != symbols.Enum:
			return strconv.FormatInt(n.N, 10)
		case n.T.Primitive == symbols.String && !strings.ContainsFunc(n.Text, func(r rune) bool { return !strconv.IsPrint(r) }):
			return strconv.Quote(n.Text)
		}
	}
	return ""
}

// gumpResult is what one run of a gump gave.
type gumpResult struct {
	findings []Finding
	thrown   *preview.Result // set if it threw
	restsOn  []model.Key
	inexact  string // why the run says nothing about the real gump
	unjudged string // why a part of its layout was not checked
}

// checkGumps runs each gump class as its callers open it, or with default inputs if it has none.
func (c *Checker) checkGumps(ctx context.Context, p *pass) error {
	if !p.runsGumps() {
		return nil
	}
	openings := c.openings(p)
	layouts := newLayoutRule(p)
	for i, o := range openings {
		if c.gumps[o.key()] == nil {
			p.progress(i, len(openings))
		}
		result, err := c.runGump(ctx, p, o, layouts)
		if err != nil {
			if ctx.Err() == nil {
				p.skipGumps("gumps cannot be run: %s: %v", o.Class, err)
			}
			return ctx.Err()
		}
		p.add(result.findings...)
		switch {
		case result.thrown != nil && isCallersFault(result.thrown):
			p.add(p.thrownFinding(o, result.thrown.Exception))
			p.skipGump(o.Class, "it throws before it is laid out", GumpLayout)
		case result.thrown != nil:
			p.skipGump(o.Class, "it throws "+result.thrown.Exception.Type+", which a stand-in may have caused", GumpRules...)
		case result.inexact != "":
			p.skipGump(o.Class, result.inexact, GumpRules...)
		case result.unjudged != "":
			p.skipGump(o.Class, result.unjudged, GumpLayout)
		}
	}
	return nil
}

func (p *pass) skipGump(name, reason string, rules ...string) {
	class := p.Scripts.Lookup(name)
	for _, rule := range rules {
		p.addSkips(skipAt(rule, src.Location{File: class.File, Line: class.Line}, name, reason))
	}
}

func (p *pass) skipGumps(format string, args ...any) {
	for _, rule := range GumpRules {
		p.skip(rule, format, args...)
	}
}

func (c *Checker) openings(p *pass) (all []opening) {
	byClass := map[string][]opening{}
	for _, path := range slices.Sorted(maps.Keys(c.files)) {
		for _, o := range c.files[path].openings {
			known := byClass[o.Class]
			if len(known) <= maxOpenings && !slices.ContainsFunc(known, func(other opening) bool { return other.key() == o.key() }) {
				byClass[o.Class] = append(known, o)
			}
		}
	}
	for _, class := range p.Scripts.ClassesOf("gump") {
		t := p.Lookup(class.Name)
		switch known := byClass[class.Name]; {
		case t != nil && t.IsAbstract():
		case t == nil || len(t.Args) > 0:
			p.skipGump(class.Name, "it is generic", GumpRules...)
		case !p.isWhole(t):
			p.skipGump(class.Name, notWhole, GumpRules...)
		case len(known) > maxOpenings:
			p.skipGump(class.Name, fmt.Sprintf("only %d of its different calls were run", maxOpenings), GumpRules...)
			all = append(all, known[:maxOpenings]...)
		case known != nil:
			all = append(all, known...)
		case p.hasFile(class.File):
			all = append(all, opening{Request: preview.Request{Class: class.Name}})
		}
	}
	return all
}

func (c *Checker) runGump(ctx context.Context, p *pass, o opening, layouts *layoutRule) (*gumpResult, error) {
	if result := c.gumps[o.key()]; result != nil {
		return result, nil
	}
	result := &gumpResult{restsOn: p.Footprint(p.Lookup(o.Class))}
	shown, err := p.Preview(ctx, o.Request)
	switch {
	case err != nil && !errors.Is(err, errs.ErrBadRequest):
		return nil, err
	case err != nil:
		result.inexact = "it cannot be constructed: " + err.Error()
	case !shown.Exact:
		result.inexact = "it could not be run exactly"
		if len(shown.Notes) > 0 {
			result.inexact += ": " + strings.TrimSuffix(shown.Notes[0].Message, ".")
			result.restsOn = append(result.restsOn, model.FileKey(shown.Notes[0].File))
		}
	case shown.Exception != nil:
		result.thrown = shown
		for _, frame := range shown.Exception.Stack {
			result.restsOn = append(result.restsOn, model.FileKey(frame.File))
		}
	default:
		result.findings, result.unjudged = layouts.check(o.Request, shown)
	}
	for _, f := range result.findings {
		result.restsOn = append(result.restsOn, model.FileKey(f.File))
	}
	c.gumps[o.key()] = result
	return result, nil
}

// isCallersFault reports whether an exception follows from what the caller wrote, and from no stand-in of ours.
func isCallersFault(thrown *preview.Result) bool {
	var passesNull, hasPlayer, hasStandIn bool
	for _, in := range thrown.Inputs {
		switch {
		case in.IsSet && in.Key == thrown.Exception.NullInput:
			return true
		case in.IsSet:
			passesNull = passesNull || in.Value == "null"
		case in.Key == "clock" || in.Key == "client" || in.Key == "Core.Expansion":
		case in.Value == "?" && (in.Type == dialect.Mobile || in.Type == dialect.PlayerMobile):
			hasPlayer = true
		case in.Kind != sim.TextInput || in.Value == "null":
			hasStandIn = true
		}
	}
	// Our player is fresh: no table knows them, and they have no account, guild or quest.
	isMissingEntry := strings.HasSuffix(thrown.Exception.Type, ".KeyNotFoundException") ||
		thrown.Exception.Type == "System.NullReferenceException" && !passesNull
	return !hasStandIn && (!hasPlayer || !isMissingEntry)
}

func (p *pass) thrownFinding(o opening, thrown *sim.Exception) Finding {
	class := p.Scripts.Lookup(o.Class)
	at, method := src.Location{File: class.File, Line: class.Line}, ""
	for _, frame := range thrown.Stack {
		if file := p.Scripts.File(frame.File); file != nil && file.Source().Origin == symbols.Scripts {
			at, method = src.Location{File: frame.File, Line: frame.Line}, frame.Method
			break
		}
	}
	var passed []string
	for _, name := range slices.Sorted(maps.Keys(o.Set)) {
		passed = append(passed, name+" = "+o.Set[name])
	}
	how := ""
	if passed != nil {
		how = " with " + strings.Join(passed, ", ")
	}
	detail := "in " + method + how
	if o.at.File != "" {
		how += fmt.Sprintf(", as in %s (line %d)", o.at.File, o.at.Line)
	}
	finding := newFinding(GumpThrows, at, o.Class+" "+thrown.Type, fmt.Sprintf(
		"%s throws %s when it is opened%s. The gump never shows, and the server may crash. Handle that case here, or change the call.",
		o.Class, thrown.Type, how))
	finding.Detail, finding.Gump = detail, &GumpView{Class: o.Class, Ctor: o.Ctor, Set: o.Set}
	if o.at.File != "" {
		finding.Related = []src.Location{o.at}
	}
	return finding
}
