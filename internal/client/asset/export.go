package asset

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/base/exportdir"
	"artificers-scrollwork/internal/client"
)

// ExportOptions say what an export holds besides item and land art, a picture of each body, and clilocs.
type ExportOptions struct {
	Frames       bool // every frame of every action, in the direction of each body's picture
	Gumps        bool
	Poses        Poses
	PlayerBodies []int
	Documents    map[string]any        `json:"-"` // further JSON files by name, such as the atlas
	Report       func(done, total int) `json:"-"` // may be nil
}

// ExportSummary counts the files of an export, without its manifest. Its problems are the damaged entries.
type ExportSummary = exportdir.Summary

// Export writes the library into dir as static files, with a manifest. It writes only files whose
// bytes differ, and removes only those that an earlier export wrote and this one does not have.
// Nothing in dir changes until every file has been made.
func (l *Library) Export(ctx context.Context, dir string, options ExportOptions) (ExportSummary, error) {
	out, err := exportdir.Open(dir, exportKind)
	if err != nil {
		return ExportSummary{}, fmt.Errorf("export to %s: %w", dir, err)
	}
	defer out.Close()
	if options.Report == nil {
		options.Report = func(int, int) {}
	}
	summary, err := exporter{l, options, out}.run(ctx)
	if err != nil {
		return summary, fmt.Errorf("export to %s: %w", dir, err)
	}
	return summary, nil
}

type exporter struct {
	*Library
	ExportOptions
	out *exportdir.Folder
}

func (e exporter) run(ctx context.Context) (ExportSummary, error) {
	options, err := json.Marshal(e.ExportOptions)
	if err != nil {
		return ExportSummary{}, err
	}
	settings := exportdir.Digest(options)
	if !e.reuseClientFiles(ctx, settings) {
		if err := e.exportClient(ctx); err != nil {
			return ExportSummary{}, err
		}
	}
	for name, document := range e.Documents {
		if err := e.out.PutJSON(name, document); err != nil {
			return ExportSummary{}, err
		}
	}
	return e.out.Finish(e.Version, settings)
}

func (e exporter) exportClient(ctx context.Context) error {
	kinds := []Kind{Body, Static, Land}
	if e.Gumps {
		kinds = append(kinds, Gump)
	}
	var jobs []func() error
	for _, kind := range kinds {
		names := map[int]string{}
		for id := range e.idCount(kind) {
			entry, _ := e.entry(kind, id)
			if entry.Name != "" && entry.HasArt {
				names[id] = entry.Name
			}
			if entry.HasArt {
				jobs = append(jobs, func() error { return e.exportAsset(kind, id) })
			}
		}
		jobs = append(jobs, func() error { return e.out.PutJSON(fmt.Sprintf("%s/names.json", kind), names) })
	}
	for _, language := range e.Client.Languages() {
		jobs = append(jobs, func() error { return e.exportClilocs(language) })
	}
	if err := e.refuseUnreadable(); err != nil {
		return err
	}
	return inParallel(ctx, len(jobs), e.Report, func(i int) error { return jobs[i]() })
}

// refuseUnreadable fails if a file that the last export could read is now unreadable. The export would treat the file
// as empty, and so remove from a website every picture that came from it.
func (e exporter) refuseUnreadable() error {
	served := false
	for _, check := range e.Client.Validate() {
		served = served || check.Format != ""
		if check.Status == client.StatusError && check.Format == "" && e.Client.Has(check.File) {
			problem := fmt.Errorf("%s cannot be read: %s", check.File, check.Message)
			if len(e.out.Last.Files) > 0 && !e.wasUnreadable(check.File) {
				return fmt.Errorf("%w; the earlier export is left as it was", problem)
			}
			e.recordDamage(problem)
		}
	}
	if !served {
		return errors.New("the client folder has no readable file; see asw asset validate")
	}
	return nil
}

// inParallel does jobs 0 to count - 1 on every core, and stops at the first error.
func inParallel(ctx context.Context, count int, report func(done, total int), job func(i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var started atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			for i := int(started.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(started.Add(1)) - 1 {
				if err := job(i); err != nil {
					return err
				}
				report(i+1, count)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

func (e exporter) exportAsset(kind Kind, id int) error {
	put := func(picture *client.Image, err error) error {
		e.recordDamage(err)
		if err != nil {
			return nil
		}
		return e.out.Put(fmt.Sprintf("%s/%d.png", kind, id), EncodePNG(picture))
	}
	if kind != Body {
		return put(e.Client.DecodeArt(artKinds[kind], id))
	}
	r := e.Poses.Portrait(id, e.PlayerBodies)
	if err := put(e.Picture(r)); err != nil || !e.Frames {
		return err
	}
	return e.exportFrames(r)
}

func (e exporter) exportFrames(r Request) error {
	body, _ := e.Client.Body(r.ID) // it is listed
	hues, _ := e.Client.Hues()
	animations := []*Animation{}
	for _, action := range body.Actions {
		r.Action = action
		a, err := e.Animation(r)
		e.recordDamage(err)
		if err != nil {
			continue
		}
		animations = append(animations, a)
		for i, frame := range a.pictures {
			if frame.Width == 0 {
				continue
			}
			picture := EncodePNG(hues.Apply(frame.Image, body.Hue, false))
			if err := e.out.Put(fmt.Sprintf("body/%d/%d/%d.png", r.ID, r.Action, i), picture); err != nil {
				return err
			}
		}
	}
	return e.out.PutJSON(fmt.Sprintf("body/%d/actions.json", r.ID), animations)
}

func (e exporter) exportClilocs(language string) error {
	table, err := e.Client.Clilocs(language)
	if err != nil {
		return nil //nolint:nilerr // refuseUnreadable has noted it
	}
	return e.out.PutJSON("cliloc/"+language+".json", maps.Collect(table.All()))
}
