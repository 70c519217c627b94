package workbench

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client/asset"
)

const (
	posesKey      = "poses"
	atlasDocument = "atlas.json"
)

// Poses returns the saved directions of a website's creature pictures.
func (w *Workbench) Poses(ctx context.Context) (asset.Poses, error) {
	poses := asset.DefaultPoses
	err := store.Get(ctx, w.Settings, posesKey, &poses)
	return poses, err
}

// SetPoses saves the directions of a website's creature pictures.
func (w *Workbench) SetPoses(ctx context.Context, poses asset.Poses) error {
	if err := poses.Check(); err != nil {
		return err
	}
	return store.Set(ctx, w.Settings, posesKey, poses)
}

// Export writes the client's art and texts, and the shard's atlas, into dir.
func (a *Assets) Export(ctx context.Context, dir string, options asset.ExportOptions) (asset.ExportSummary, error) {
	var summary asset.ExportSummary
	library, err := a.Library()
	if err != nil {
		return summary, err
	}
	places, err := a.atlas.For(ctx, atlas.SpawnFilter{})
	if err != nil {
		return summary, err
	}
	options.Documents = map[string]any{atlasDocument: places}
	if a.atlas.Updater.Status(ctx).NoFiles {
		// A run from the wrong folder must not empty a website's atlas.
		earlier, err := os.ReadFile(filepath.Join(dir, atlasDocument))
		if err == nil && json.Valid(earlier) {
			options.Documents[atlasDocument] = json.RawMessage(earlier)
		}
	}
	err = a.tasks.track("Exporting assets", func(report progressFunc) error {
		options.Report = report
		summary, err = library.Export(ctx, dir, options)
		return err
	})
	return summary, err
}
