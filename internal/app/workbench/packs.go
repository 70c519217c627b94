package workbench

import (
	"context"

	"artificers-scrollwork/internal/analysis/packreport"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/edit"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/pack"
)

// Packs lays a pack of scripts over the shard, in memory. While one is laid, every feature of the session answers
// about the shard with the pack, since Scripts.Snapshot gives that.
type Packs struct {
	scripts *Scripts
	checks  *Checks
}

// triedPack is a pack, and how it lies over the latest saved scripts.
type triedPack struct {
	*pack.Pack
	laid   perSnapshot[*pack.Laid]
	report perSnapshot[*packreport.Report]
}

func (t *triedPack) over(saved *index.Snapshot) (*pack.Laid, error) {
	return t.laid.get(saved, func() (*pack.Laid, error) { return t.LayOver(saved) })
}

// Lay lays a pack over the shard, in place of any other.
func (p *Packs) Lay(ctx context.Context, scripts *pack.Pack) (*pack.Laid, error) {
	saved, err := p.scripts.withoutPack(ctx)
	if err != nil {
		return nil, err
	}
	tried := &triedPack{Pack: scripts}
	laid, err := tried.over(saved)
	if err != nil {
		return nil, err
	}
	p.scripts.pack.Store(tried)
	p.scripts.listener.afterSave(nil)
	return laid, nil
}

// TakeOff returns to the shard as it is on disk.
func (p *Packs) TakeOff() {
	if p.scripts.pack.Swap(nil) != nil {
		p.scripts.listener.afterSave(nil)
	}
}

// Name returns the name of the pack that is laid, or "".
func (p *Packs) Name() string {
	if tried := p.scripts.pack.Load(); tried != nil {
		return tried.Name
	}
	return ""
}

// current fails with errs.ErrNotFound if no pack is laid.
func (p *Packs) current(ctx context.Context) (*triedPack, *pack.Laid, error) {
	tried := p.scripts.pack.Load()
	if tried == nil {
		return nil, nil, errs.NotFoundf("no pack is laid over the shard")
	}
	saved, err := p.scripts.withoutPack(ctx)
	if err != nil {
		return nil, nil, err
	}
	laid, err := tried.over(saved)
	return tried, laid, err
}

// Report says what installing the pack would do.
func (p *Packs) Report(ctx context.Context) (*packreport.Report, error) {
	tried, laid, err := p.current(ctx)
	if err != nil {
		return nil, err
	}
	return tried.report.get(laid.With, func() (*packreport.Report, error) {
		_, compile, err := p.checks.trialCompiler(ctx, nil)
		if err != nil {
			return nil, err
		}
		return packreport.New(laid, compile)
	})
}

// Diff returns what the pack changes in a file that it replaces, as a unified diff.
func (p *Packs) Diff(ctx context.Context, path string) (string, error) {
	_, laid, err := p.current(ctx)
	if err != nil {
		return "", err
	}
	before, after := laid.Without.File(path), laid.With.File(path)
	if before == nil || after == nil {
		return "", errs.NotFoundf("the pack does not replace %s", path)
	}
	return edit.Diff([]edit.FileChange{{File: &src.File{Path: path, Text: before.Text()}, After: after.Text()}}), nil
}
