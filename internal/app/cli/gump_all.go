package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/client/gump/gallery"
	"artificers-scrollwork/internal/shard/index"
)

func (a *app) previewAll(ctx context.Context, f gumpFlags) error {
	snapshot, err := a.scripts(ctx)
	if err != nil {
		return err
	}
	classes := slices.DeleteFunc(snapshot.ClassesOf("gump"), func(c index.Class) bool { return !c.IsConcrete() })
	add := func(gallery.Entry) error { return nil }
	finish := func() error { return nil }
	if f.output != "" {
		renderer, err := a.opened.Client.Renderer()
		if err != nil {
			return err
		}
		pictures, err := gallery.Create(f.output, renderer)
		if err != nil {
			return err
		}
		add, finish = pictures.Add, pictures.Close
	}
	drawing, ctx := errgroup.WithContext(ctx)
	drawing.SetLimit(runtime.GOMAXPROCS(0))
	err = a.opened.Track("Previewing gumps", func(report func(done, total int)) error {
		hasWarned := false
		for i, class := range classes {
			if !isTerminal(a.stdout) { // there the results themselves show the progress
				report(i, len(classes))
			}
			result, failure := a.opened.Runs.Preview(ctx, preview.Request{Class: class.Name, Preset: f.preset})
			if failure == nil && result.IsCoreUnusable && !hasWarned {
				hasWarned = true
				a.warnf("%s", result.Notes[len(result.Notes)-1].Message)
			}
			if err := cmp.Or(context.Cause(ctx), a.printOutcome(class, result, failure)); err != nil {
				return err
			}
			drawing.Go(func() error { return add(galleryEntry(class, result, failure)) })
		}
		return nil
	})
	return cmp.Or(drawing.Wait(), err, finish())
}

func (a *app) printOutcome(class index.Class, result *workbench.Gump, failure error) error {
	if failure != nil {
		return a.print(failedGump{class.Name, failure.Error()}, func(w io.Writer) {
			fmt.Fprintf(w, "%s: failed: %v\n", class.Name, failure)
		})
	}
	return a.print(result, func(w io.Writer) {
		fmt.Fprintf(w, "%s: %s, %s\n", class.Name, check.Plural(len(result.Calls), "element"), verdict(result.Report))
	})
}

func galleryEntry(class index.Class, result *workbench.Gump, failure error) gallery.Entry {
	entry := gallery.Entry{Class: class.Name, File: class.File}
	if failure != nil {
		entry.Problem = failure.Error()
		return entry
	}
	entry.Drawing = &result.Drawing
	entry.Exact = result.Exact
	if thrown := result.Exception; thrown != nil {
		entry.Problem = thrown.Type + ": " + thrown.Message
	}
	return entry
}
