package gateway

import (
	"context"

	"artificers-scrollwork/internal/analysis/wiki"
	"artificers-scrollwork/internal/base/errs"
)

// OfKind names one kind of the wiki's pages.
type OfKind struct {
	Kind string `path:"kind" enum:"creatures,items,recipes,vendors,places"`
}

type wikiPageInput struct {
	OfKind
	ID string `path:"id" maxLength:"200"`
}

// currentWiki logs the warnings of each new wiki, since a slip in a pattern publishes a secret.
func (g *Gateway) currentWiki(ctx context.Context) (*wiki.Wiki, error) {
	current, err := g.source.Wiki(ctx)
	if err == nil && g.lastWiki.Swap(current) != current {
		for _, warning := range current.Warnings {
			g.options.Log.Warn("the wiki has a warning", "warning", warning)
		}
	}
	return current, err
}

func (g *Gateway) wikiEntries(ctx context.Context, in *OfKind) ([]*wiki.Entry, error) {
	all, err := g.currentWiki(ctx)
	if err != nil {
		return nil, err
	}
	entries := []*wiki.Entry{}
	for _, page := range all.Pages[wiki.Kind(in.Kind)] {
		entries = append(entries, page.Entry)
	}
	return entries, nil
}

// wikiPage answers alike for what is hidden and what does not exist.
func (g *Gateway) wikiPage(ctx context.Context, in *wikiPageInput) (*wiki.Page, error) {
	all, err := g.currentWiki(ctx)
	if err != nil {
		return nil, err
	}
	page := all.Find(wiki.Kind(in.Kind), in.ID)
	if page == nil {
		return nil, errs.NotFoundf("the wiki has no such page")
	}
	return page, nil
}
