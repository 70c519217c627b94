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

// maxGumpCalls is how many different calls of one gump class are run.
const maxGumpCalls = 8

// gumpCall is a place where a script constructs a gump, with the arguments that are constant there.
type gumpCall struct {
	preview.Request
	at      src.Location
	statics []string // the parameters that are given statics; the call then matters only if one of them is null
	isLater bool     // another call of the class comes first, and only that one's replies are followed
	steps   []string // that make the call, if any can
}

func (call gumpCall) key() string { return fmt.Sprint(call.Class, call.Ctor, call.Set) }

// runKey also tells how far the call is followed.
func (call gumpCall) runKey() string { return fmt.Sprint(call.key(), call.isLater) }

func (p *pass) runsGumps() bool { return p.hasRule(GumpThrows) || p.hasRule(GumpLayout) }

func (p *pass) gumpCallsOf(fn *bind.Function, node syntax.Node) []gumpCall {
	made, ok := node.(*bind.New)
	if !ok || made.Ctor.Member == nil || !p.runsGumps() {
		return nil
	}
	t := made.Ctor.Owner
	if !dialect.IsGump(t) || len(t.Args) > 0 || !isShardType(t) {
		return nil
	}
	ctor := slices.Index(t.Constructors(), made.Ctor.Member)
	request := preview.Request{Class: t.FullName(), Ctor: ctor, Set: map[string]string{}}
	for i, param := range made.Ctor.Params() {
		if value := constantLiteral(made.Args[i]); value != "" {
			request.Set[param.Name] = value
		}
	}
	call := gumpCall{Request: request, at: fn.Part.Span(made).Location()}
	if second, passesStatics := p.withStatics(call, fn, made); passesStatics {
		return []gumpCall{call, second}
	}
	return []gumpCall{call}
}

// constantLiteral returns a constant as C# that means the same anywhere, or "".
func constantLiteral(x bind.Expr) string {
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
		case n.T.Primitive == symbols.String && isPrintable(n.Text):
			return strconv.Quote(n.Text)
		}
	}
	return ""
}

func isPrintable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) })
}

// gumpResult is the cached outcome of one run of a gump.
type gumpResult struct {
	findings   []Finding
	thrown     *preview.Result // set if it threw
	dependsOn  []model.Key
	inexact    string // why the run says nothing about the real gump
	skipReason string // why a part of its layout was not checked
}

// checkGumps runs each gump class as its callers open it, or with default inputs if it has none.
func (c *Checker) checkGumps(ctx context.Context, p *pass) error {
	if !p.runsGumps() {
		return nil
	}
	gumpCalls := c.gumpCalls(p)
	layouts := newLayoutRule(p)
	for i, call := range gumpCalls {
		if c.gumps[call.runKey()] == nil {
			p.progress(i, len(gumpCalls))
		}
		result, err := c.runGump(ctx, p, call, layouts)
		if err != nil {
			if ctx.Err() == nil {
				p.skipGumps("gumps cannot be run: %s: %v", call.Class, err)
			}
			return ctx.Err()
		}
		p.add(result.findings...)
		switch {
		case call.statics != nil:
			if result.thrown != nil && slices.Contains(call.statics, result.thrown.Exception.NullInput) {
				p.add(p.thrownFinding(call, result.thrown.Exception))
			}
		case result.thrown != nil && isCallersFault(result.thrown):
			p.add(p.thrownFinding(call, result.thrown.Exception))
			p.skipGump(call.Class, "it throws before it is laid out", GumpLayout)
		case result.thrown != nil:
			reason := "it throws " + result.thrown.Exception.Type + ", which a stand-in may have caused"
			p.skipGump(call.Class, reason, GumpRules...)
		case result.inexact != "":
			p.skipGump(call.Class, result.inexact, GumpRules...)
		case result.skipReason != "":
			p.skipGump(call.Class, result.skipReason, GumpLayout)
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

// gumpCalls lists the runs to make, and notes the gump classes that cannot be run.
func (c *Checker) gumpCalls(p *pass) (all []gumpCall) {
	byClass := map[string][]gumpCall{}
	for _, path := range slices.Sorted(maps.Keys(c.files)) {
		for _, call := range c.files[path].gumpCalls {
			known := byClass[call.Class]
			isSame := func(other gumpCall) bool { return other.key() == call.key() }
			if len(known) <= maxGumpCalls && !slices.ContainsFunc(known, isSame) {
				call.isLater = known != nil
				byClass[call.Class] = append(known, call)
			}
		}
	}
	for _, class := range p.Scripts.ClassesOf("gump") {
		t := p.Lookup(class.Name)
		switch known := byClass[class.Name]; {
		case t != nil && t.IsAbstract():
		case t == nil || len(t.Args) > 0:
			p.skipGump(class.Name, "it is generic", GumpRules...)
		case !p.isWellFormed(t):
			p.skipGump(class.Name, notWellFormed, GumpRules...)
		case len(known) > maxGumpCalls:
			p.skipGump(class.Name, fmt.Sprintf("only %d of its different calls were run", maxGumpCalls), GumpRules...)
			all = append(all, known[:maxGumpCalls]...)
		case known != nil:
			all = append(all, known...)
		case p.hasFile(class.File):
			all = append(all, gumpCall{Request: preview.Request{Class: class.Name}})
		}
	}
	return all
}

func (c *Checker) runGump(ctx context.Context, p *pass, call gumpCall, layouts *layoutRule) (*gumpResult, error) {
	if result := c.gumps[call.runKey()]; result != nil {
		return result, nil
	}
	result := &gumpResult{dependsOn: p.Footprint(p.Lookup(call.Class))}
	shown, err := p.Preview(ctx, call.Request)
	if err == nil {
		result.dependsOn = slices.Concat(result.dependsOn, shown.Uses)
		c.startupUses = shown.StartupUses
	}
	switch {
	case err != nil && !errors.Is(err, errs.ErrBadRequest):
		return nil, err
	case err != nil:
		result.inexact = "it cannot be constructed: " + err.Error()
	case !shown.Exact:
		result.inexact = "it could not be run exactly"
		if len(shown.Notes) > 0 {
			result.inexact += ": " + strings.TrimSuffix(shown.Notes[0].Message, ".")
			result.dependsOn = append(result.dependsOn, model.FileKey(shown.Notes[0].File))
		}
	case shown.Exception != nil:
		result.thrown = shown
		for _, frame := range shown.Exception.Stack {
			result.dependsOn = append(result.dependsOn, model.FileKey(frame.File))
		}
	case call.statics == nil && p.hasRule(GumpLayout):
		result.findings, result.skipReason = layouts.check(call.Request, shown)
		if call.isLater {
			break
		}
		if err := layouts.followReplies(ctx, call.Request, shown, result); err != nil {
			return nil, err
		}
	}
	for _, f := range result.findings {
		result.dependsOn = append(result.dependsOn, model.FileKey(f.File))
	}
	if call.statics == nil { // any start-up method may fill a static
		c.gumps[call.runKey()] = result
	}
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
	// The stand-in player is in no script's table and has no account, guild or quest, which may cause these.
	isMissingEntry := strings.HasSuffix(thrown.Exception.Type, ".KeyNotFoundException") ||
		thrown.Exception.Type == "System.NullReferenceException" && !passesNull
	return !hasStandIn && (!hasPlayer || !isMissingEntry)
}

func (p *pass) thrownFinding(call gumpCall, thrown *sim.Exception) Finding {
	class := p.Scripts.Lookup(call.Class)
	at, method := src.Location{File: class.File, Line: class.Line}, ""
	for _, frame := range thrown.Stack {
		if file := p.Scripts.File(frame.File); file != nil && file.Source().Origin == symbols.Scripts {
			at, method = src.Location{File: frame.File, Line: frame.Line}, frame.Method
			break
		}
	}
	var passed []string
	for _, name := range slices.Sorted(maps.Keys(call.Set)) {
		passed = append(passed, name+" = "+call.Set[name])
	}
	how := ""
	if passed != nil {
		how = " with " + strings.Join(passed, ", ")
	}
	detail := "in " + method + how
	if call.at.File != "" {
		how += fmt.Sprintf(", as in %s (line %d)", call.at.File, call.at.Line)
	}
	if call.statics != nil {
		how += ", and " + call.Set[thrown.NullInput] + " is null when the shard has booted"
	}
	finding := NewFinding(GumpThrows, at, call.Class+" "+thrown.Type, fmt.Sprintf(
		"%s throws %s when it is opened%s. The gump never shows, and the server may crash. "+
			"Handle that case here, or change the call.",
		call.Class, thrown.Type, how))
	finding.Detail, finding.Gump = detail, &GumpView{Class: call.Class, Ctor: call.Ctor, Set: call.Set}
	finding.Steps = call.steps
	if call.at.File != "" {
		finding.Related = []src.Location{call.at}
	}
	return finding
}
