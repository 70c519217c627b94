package lsp

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// Findings come in stages, each from a goroutine of its own. Compile errors follow every keystroke. The other rules
// may have to boot the shard, so they wait for a pause, and a keystroke cancels them. Until they have run again, their
// earlier findings move with the text.

// pause is how long the typist must rest before the slower rules run.
const pause = 200 * time.Millisecond

type stage uint8

const (
	compiling stage = iota
	otherRules
	playing
	wholeShard
	stageCount
)

// state is what a round of checks is about.
type state struct {
	session  *workbench.Session
	snapshot *index.Snapshot
	client   *client.Client
	docs     map[string]*document
}

func (s state) equals(other state) bool {
	return s.snapshot == other.snapshot && s.client == other.client && maps.Equal(s.docs, other.docs)
}

// paths lists the open files that the rules can judge.
func (s state) paths() (paths []string) {
	for path, doc := range s.docs {
		file := s.snapshot.File(path)
		if file != nil && file.Text() == doc.file.Text || !shard.IsSource(path) && !doc.isScenario() {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// report is the findings in one version of a file.
type report struct {
	file     *src.File
	findings []check.Finding
}

type diagnostics struct {
	*server
	woken chan struct{} // holds a value while a round is due
	later chan round    // holds the latest round that awaits the slower rules

	publishing sync.Mutex
	docs       map[string]*document // of the latest round
	reports    [stageCount]map[string]report
	published  map[uri.URI]string // the last message about each file
}

// round is a state, and a context that ends when there is a newer.
type round struct {
	state
	ctx context.Context
}

func newDiagnostics(s *server) *diagnostics {
	return &diagnostics{
		server: s, woken: make(chan struct{}, 1), later: make(chan round, 1), published: map[uri.URI]string{},
	}
}

func (d *diagnostics) start() {
	d.background(d.followWorkbench)
	d.background(d.compileAfterChanges)
	d.background(d.runSlowerRules)
	d.wake()
}

func (d *diagnostics) wake() {
	select {
	case d.woken <- struct{}{}:
	default:
	}
}

func (d *diagnostics) followWorkbench() {
	for d.ctx.Err() == nil {
		events, stop := d.bench.Subscribe()
		for isOpen := true; isOpen; {
			var event workbench.Event
			select {
			case event, isOpen = <-events: // a closed channel means that some were missed
			case <-d.ctx.Done():
				stop()
				return
			}
			if _, isChange := event.(workbench.Change); isChange || !isOpen {
				d.wake()
			}
		}
	}
}

func (d *diagnostics) currentState() (now state, err error) {
	now.session, err = d.documents.session(d.ctx)
	if err != nil {
		return now, err
	}
	now.docs = d.documents.inShard()
	now.client, _ = now.session.Client.Current() // the scripts can be checked without it
	now.snapshot, err = now.session.Scripts.Snapshot(d.ctx)
	return now, err
}

func (d *diagnostics) compileAfterChanges() {
	var last state
	var checker *workbench.FileChecker
	var failure string
	outdate := func() {}
	for {
		select {
		case <-d.woken:
		case <-d.ctx.Done():
			outdate()
			return
		}
		now, err := d.currentState()
		if err != nil && err.Error() != failure && !errors.Is(err, context.Canceled) {
			failure = err.Error()
			d.show(protocol.MessageTypeError, failure)
		}
		if err != nil || now.equals(last) {
			continue
		}
		outdate()
		if now.session != last.session {
			checker = now.session.Checks.ForFiles(check.CompileRules)
		}
		if last.session != nil && now.client != last.client && d.abilities.Workspace.InlayHint.RefreshSupport {
			d.background(func() { _ = d.call(d.ctx, protocol.MethodWorkspaceInlayHintRefresh, nil, nil) })
		}
		last, failure = now, ""
		d.logFailure(errs.Recover(func() error { return d.compile(now, checker) }))
		outdate = d.handOn(now)
	}
}

// handOn gives a state to the slower rules, in place of any that they have not begun.
func (d *diagnostics) handOn(now state) (outdate func()) {
	ctx, cancel := context.WithCancel(d.ctx)
	select {
	case <-d.later:
	default:
	}
	d.later <- round{now, ctx}
	return cancel
}

func (d *diagnostics) compile(now state, checker *workbench.FileChecker) (err error) {
	var findings []check.Finding
	paths := now.paths()
	if !d.settings.OnlyShardFeatures {
		findings, err = checker.Run(d.ctx, now.snapshot, paths)
	}
	reports := reportsOf(now, findings)
	for path, doc := range now.docs {
		if doc.isScenario() {
			reports[path] = report{doc.file, stepErrors(doc.file)}
		}
	}
	d.store(compiling, now, reports)
	return err
}

func (d *diagnostics) runSlowerRules() {
	compiles := func(rule string) bool { return slices.Contains(check.CompileRules, rule) }
	rules := slices.DeleteFunc(check.QuickRules(), compiles)
	var session *workbench.Session
	var checker *workbench.FileChecker
	for {
		var now round
		select {
		case now = <-d.later:
		case <-d.ctx.Done():
			return
		}
		if now.session != session {
			session, checker = now.session, now.session.Checks.ForFiles(rules)
		}
		select {
		case <-time.After(pause):
			d.logFailure(errs.Recover(func() error { return d.checkSlowly(now, checker) }))
		case <-now.ctx.Done():
		}
	}
}

func (d *diagnostics) checkSlowly(now round, checker *workbench.FileChecker) error {
	paths := now.paths()
	if len(paths) > 0 { // so that the first hover need not wait for a view
		now.snapshot.Checking().Inspect(func(view *model.View) { view.PartsIn(paths[0]) })
	}
	findings, err := checker.Run(now.ctx, now.snapshot, paths)
	if err != nil || now.ctx.Err() != nil {
		return err
	}
	d.store(otherRules, now.state, reportsOf(now.state, findings))
	played, err := playScenarios(now.ctx, now.state)
	if err != nil || now.ctx.Err() != nil {
		return err
	}
	d.store(playing, now.state, played)
	if !d.settings.WholeShard {
		return nil
	}
	result, err := now.session.Checks.Run(now.ctx, check.Scope{Rules: check.QuickRules()})
	if err != nil || now.ctx.Err() != nil {
		return err
	}
	findings = slices.DeleteFunc(slices.Clone(now.session.Checks.Unexcused(result)), func(f check.Finding) bool {
		return now.docs[f.File] != nil || d.settings.OnlyShardFeatures && slices.Contains(check.CompileRules, f.Rule)
	})
	d.store(wholeShard, now.state, reportsOf(now.state, findings))
	return nil
}

func reportsOf(now state, findings []check.Finding) map[string]report {
	reports := map[string]report{}
	for _, f := range findings {
		each := reports[f.File]
		if each.file == nil {
			each.file = &src.File{Path: f.File}
			if script := now.snapshot.File(f.File); script != nil {
				each.file.Text = script.Text()
			} else {
				each.file.Text, _ = now.session.Shard.Read(f.File) // its findings then stand at its start
			}
		}
		each.findings = append(each.findings, f)
		reports[f.File] = each
	}
	return reports
}

// store replaces a stage's reports, and tells the editor of every file whose diagnostics or version has changed.
func (d *diagnostics) store(of stage, now state, reports map[string]report) {
	d.publishing.Lock()
	defer d.publishing.Unlock()
	if of == compiling {
		d.docs = now.docs
	}
	for path, earlier := range d.reports[of] { // these rules skip a file while it does not parse
		if file := now.snapshot.File(path); of == otherRules && file != nil && len(file.Errors) > 0 {
			reports[path] = earlier
		}
	}
	d.reports[of] = reports

	messages := map[uri.URI]*protocol.PublishDiagnosticsParams{}
	for address := range d.published {
		messages[address] = &protocol.PublishDiagnosticsParams{URI: address}
	}
	for path, each := range d.reports[wholeShard] {
		address := d.documents.uriOf(path)
		messages[address] = &protocol.PublishDiagnosticsParams{URI: address, Diagnostics: d.convert(each, each.file)}
	}
	for path, doc := range d.docs {
		message := &protocol.PublishDiagnosticsParams{URI: doc.uri, Version: protocol.NewOptional(doc.version)}
		for _, reports := range d.reports[:wholeShard] {
			message.Diagnostics = append(message.Diagnostics, d.convert(reports[path], doc.file)...)
		}
		messages[doc.uri] = message
	}
	for _, message := range messages {
		d.publish(message)
	}
}

func (d *diagnostics) publish(message *protocol.PublishDiagnosticsParams) {
	if message.Diagnostics == nil {
		message.Diagnostics = []protocol.Diagnostic{}
	}
	data, err := protocol.Marshal(message)
	if err != nil || d.published[message.URI] == string(data) {
		d.logFailure(err)
		return
	}
	d.published[message.URI] = string(data)
	if message.Version.IsZero() && len(message.Diagnostics) == 0 {
		delete(d.published, message.URI)
	}
	d.notify(protocol.MethodTextDocumentPublishDiagnostics, message)
}

// convert places a report's findings in a version of its file. Those on lines that have changed since are left out.
func (d *diagnostics) convert(r report, now *src.File) (list []protocol.Diagnostic) {
	if len(r.findings) == 0 {
		return nil
	}
	change := r.file.EditTo(now.Text)
	for _, f := range r.findings {
		span := spanOf(f, r.file)
		switch {
		case r.file.Text == now.Text, span.End < change.Start:
		case span.Start >= change.End:
			growth := int32(len(now.Text) - len(r.file.Text))
			span.Start, span.End = span.Start+growth, span.End+growth
		default:
			continue
		}
		span.File = now
		list = append(list, d.diagnosticOf(f, span))
	}
	return list
}

// spanOf takes a finding without columns to be about the code of its line.
func spanOf(f check.Finding, file *src.File) src.Span {
	if f.Column > 0 {
		start := file.Offset(f.Line, f.Column)
		return src.Span{File: file, Start: start, End: max(start, file.Offset(f.EndLine, f.EndColumn))}
	}
	line := file.LineSpan(f.Line)
	line.End = line.Start + int32(len(strings.TrimRight(line.Text(), " \t")))
	line.Start = line.End - int32(len(strings.TrimLeft(line.Text(), " \t")))
	return line
}

func (s *server) diagnosticOf(f check.Finding, span src.Span) protocol.Diagnostic {
	diagnostic := protocol.Diagnostic{
		Range: rangeOf(span), Severity: protocol.DiagnosticSeverityError, Source: protocol.NewOptional("asw"),
		Code:    protocol.String(f.Rule),
		Message: protocol.String(strings.ToValidUTF8(strings.Join(append([]string{f.Message}, f.Notes...), "\n"), "?")),
	}
	if f.Code != "" {
		diagnostic.Code = protocol.String(f.Code)
	}
	if f.Level != check.Error {
		diagnostic.Severity = protocol.DiagnosticSeverityWarning
	}
	for _, related := range f.Related {
		if !strings.HasPrefix(related.File, index.BuiltInFolder) {
			diagnostic.RelatedInformation = append(diagnostic.RelatedInformation,
				protocol.DiagnosticRelatedInformation{Location: s.lineLocation(related), Message: "See also"})
		}
	}
	return diagnostic
}

func (s *server) lineLocation(at src.Location) protocol.Location {
	start := protocol.Position{Line: uint32(max(at.Line, 1) - 1)}
	return protocol.Location{URI: s.documents.uriOf(at.File), Range: protocol.Range{Start: start, End: start}}
}

// compileErrors returns those of a file, and whether they are known for that text.
func (d *diagnostics) compileErrors(file *src.File) (findings []check.Finding, isCurrent bool) {
	d.publishing.Lock()
	defer d.publishing.Unlock()
	doc := d.docs[file.Path]
	return d.reports[compiling][file.Path].findings, doc != nil && doc.file.Text == file.Text
}
