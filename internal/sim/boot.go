package sim

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

var (
	// startupBudget is that of each start-up method.
	startupBudget = interp.Budget{Steps: 50_000_000, Bytes: 512 << 20, Time: 20 * time.Second}
	// worldLoadBudget is that of a handler of WorldLoad, which has little to do when nothing is saved.
	worldLoadBudget = interp.Budget{Steps: 5_000_000, Bytes: 48 << 20, Time: 10 * time.Second}
	// Past these totals the remaining methods get exhaustedBudget, so that many bad ones cannot add up.
	bootBytes       = int64(1 << 30)
	bootTime        = time.Minute
	exhaustedBudget = interp.Budget{Steps: 100_000, Bytes: 1 << 20, Time: time.Second}
)

const (
	// A method past both of these is scattering things over the world, and is stopped. One such
	// can cost ten times the rest of the boot, and the real server's result is different every time.
	scatterDraws = 500
	scatterBytes = 4 << 20
	// searchDraws stops one that searches the map at random for ground that an absent client does not have.
	searchDraws = 40_000
	// maxKeptBytes is the most that a method which was stopped may have allocated, for its work to be kept.
	maxKeptBytes = 64 << 20
)

// failure is a start-up method that did not run as it does on the server.
type failure struct {
	method *symbols.Member
	cause  interp.Note
}

// booting is a boot in progress.
type booting struct {
	*machine
	started   time.Time
	allocated int64
	deferred  []doubt
	others    []*bind.Context // see readOtherBranches
	printed   []string        // the last different texts of the start-up method in progress
}

// hear keeps the end of a method's console output, which is where a core names the file that it cannot load.
func (b *booting) hear(text string) {
	const most, longest = 4, 200
	text = strings.TrimSpace(text)
	if text != "" && len(text) <= longest && !slices.Contains(b.printed, text) {
		b.printed = append(b.printed[max(len(b.printed)-most+1, 0):], text)
	}
}

// boot runs what the server's Main does, in its order, without threads, compiler or network.
func (m *machine) boot(ctx context.Context) error {
	b := &booting{machine: m, started: time.Now()}
	m.booting, m.WatchStatics = b, true
	m.Coverage = &m.booted.pending
	defer func() {
		m.Coverage = nil
		m.booted.collect(m.View)
	}()
	b.step(ctx, nil, m.enter)
	b.readOtherBranches()
	b.call(ctx, m.staticMethod("Server.Config", "Load"))
	if init := m.staticMethod("Server.Timer", "Init", "Int64"); init != nil {
		b.step(ctx, init.Member, func() { m.Call(init, m.evaluate(nil, "Server.Core.TickCount", nil)) })
	}
	b.callAll(ctx, "Configure")
	b.call(ctx, m.staticMethod("Server.Region", "Load"))
	b.call(ctx, cmp.Or(m.staticMethod("Server.World", "Load"), m.staticMethod("Server.EventSink", "InvokeWorldLoad")))
	b.callAll(ctx, "Initialize")
	for _, each := range b.deferred {
		m.TaintStatic(each.field, each.cause, each.readers)
	}
	return ctx.Err()
}

func (m *machine) staticMethod(class, name string, params ...string) *interp.Func {
	if found := m.Universe.Lookup(class); found != nil {
		if f := m.Type(found).Method(name, params...); f != nil && f.IsStatic() {
			return f
		}
	}
	return nil
}

func isStartup(decl *syntax.Member) bool {
	return decl.Kind == syntax.Method && (decl.Name == "Configure" || decl.Name == "Initialize") &&
		decl.Modifiers.Has(syntax.Public) && decl.Modifiers.Has(syntax.Static) && len(decl.Params) == 0
}

func hasStartupMethod(root *syntax.Namespace) bool {
	if root == nil {
		return false
	}
	var declares func(*syntax.TypeDecl) bool
	declares = func(decl *syntax.TypeDecl) bool {
		return slices.ContainsFunc(decl.Members, isStartup) || slices.ContainsFunc(decl.Nested, declares)
	}
	return slices.ContainsFunc(root.Types, declares) || slices.ContainsFunc(root.Namespaces, hasStartupMethod)
}

// isStartedBy reports whether a class has a start-up method of a name, which the server calls.
func (b *booting) isStartedBy(class *symbols.Type, name string) bool {
	isSearched := class.Origin == symbols.Scripts || class.Origin == symbols.BuiltIn || class.Origin == symbols.Core && b.searchesCore
	return isSearched && !class.IsOpen && slices.ContainsFunc(class.Parts, func(part *symbols.Part) bool {
		return slices.ContainsFunc(part.Header.Members, func(decl *syntax.Member) bool { return decl.Name == name && isStartup(decl) })
	})
}

// callAll runs the scripts' start-up methods of one name, by their CallPriority and then in source order.
func (b *booting) callAll(ctx context.Context, name string) {
	type entry struct {
		f        *interp.Func
		priority int
	}
	var entries []entry
	for _, class := range b.Universe.Types() {
		if !b.isStartedBy(class, name) {
			continue
		}
		if f := b.Type(class).Method(name); f != nil && f.IsStatic() {
			entries = append(entries, entry{f, b.priority(ctx, f.Member)})
		}
	}
	slices.SortStableFunc(entries, func(x, y entry) int { return cmp.Compare(x.priority, y.priority) })
	for _, each := range entries {
		b.call(ctx, each.f)
	}
}

func (b *booting) priority(ctx context.Context, m *symbols.Member) (priority int) {
	for _, attribute := range m.Decl().Attributes {
		if len(attribute.Args) == 1 && m.Scope().ResolveAttribute(attribute).Name == "CallPriorityAttribute" {
			f := b.ExprFunc(b.Binder.Expression(m.Scope(), attribute.Args[0].Value, b.Universe.Primitive(symbols.Int)))
			b.Do(ctx, exhaustedBudget, func() { priority = b.Call(f).Int() })
		}
	}
	return priority
}

func (b *booting) call(ctx context.Context, f *interp.Func) {
	if f != nil {
		b.step(ctx, f.Member, func() { b.Call(f) })
	}
}

// step runs one start-up method under its own budget. If it fails, what it fills is put in doubt.
func (b *booting) step(ctx context.Context, method *symbols.Member, work func()) {
	if ctx.Err() != nil {
		return
	}
	budget := startupBudget
	if b.allocated > bootBytes || time.Since(b.started) > bootTime {
		budget = exhaustedBudget
	}
	mark := b.Begin(false)
	b.startupDraws = 0
	outcome := b.Do(ctx, budget, work)
	b.judge(method, outcome)
	if outcome.IsStopped && outcome.Allocated > maxKeptBytes {
		// What a runaway method built is of no use, and may be huge.
		b.Rollback(mark)
		return
	}
	b.allocated += outcome.Allocated
	b.Commit()
}

// raiseWorldLoad runs each handler of the event as a start-up method of its own, so that one which fails
// does not leave the world half loaded.
func raiseWorldLoad(m *machine, args []value) value {
	class := m.Callee().Class
	slot := class.SlotOf("WorldLoad")
	if m.run != nil || slot < 0 {
		return m.CallOriginal(args)
	}
	handlers := m.Statics(class).Fields[slot]
	earlier, wasInexact := m.TakeNotes()
	for _, handler := range handlers.InvocationList() {
		m.Commit()
		m.Begin(false)
		m.startupDraws = 0
		m.booting.judge(handler.Func.Member, m.DoNested(worldLoadBudget, func() { m.Invoke(m.NewDelegate(handlers.O.Type, handler)) }))
	}
	if wasInexact {
		m.MarkInexactAt(earlier[0].Site, earlier[0].Message)
	}
	return value{}
}

// judge records a method as failed if it threw, was stopped or met something unknown.
func (b *booting) judge(method *symbols.Member, outcome interp.Outcome) {
	if thrown := outcome.Exception; thrown != nil {
		b.DoNested(exhaustedBudget, func() {
			described := b.describe(thrown)
			message := fmt.Sprintf("it threw %s: %s", described.Type, described.Message)
			if len(b.printed) > 0 {
				message += fmt.Sprintf(" It had printed %q", strings.ReplaceAll(strings.Join(b.printed, " "), baseDirectory+"/", ""))
			}
			b.MarkInexactAt(firstSite(thrown), message)
		})
	}
	b.printed = nil
	if notes, isInexact := b.TakeNotes(); isInexact && method != nil {
		cause := notes[0]
		if outcome.IsStopped || outcome.Exception != nil {
			cause = notes[len(notes)-1]
		}
		b.fail(method, cause)
	}
}

func firstSite(thrown *interp.Exception) interp.Site {
	if len(thrown.Stack) == 0 {
		return interp.Site{}
	}
	return thrown.Stack[0]
}

func (m *machine) startupNotes() []Note {
	notes := make([]Note, len(m.failures))
	for i, each := range m.failures {
		notes[i] = noteOf(each.cause)
		if notes[i].File == "" {
			notes[i].File, notes[i].Line = each.method.Part.Unit.Source.Path, each.method.Part.Line(each.method.Pos())
		}
	}
	return notes
}

func noteOf(note interp.Note) Note {
	return Note{Location: note.Site.Span().Location(), Message: note.Message}
}
