package asset

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client"
)

// indexedKey is the setting that holds the Version of the library that the index was built from.
const indexedKey = "assets"

// Entry is an asset as a list shows it.
type Entry struct {
	Kind   Kind            `json:"kind" enum:"static,land,gump,body,multi,hue,font,texture,cliloc"`
	ID     int             `json:"id"`
	Name   string          `json:"name" doc:"a cliloc's text"`
	Type   client.BodyType `json:"type,omitempty" doc:"of a body"`
	HasArt bool            `json:"hasArt"`

	words string
	flags client.TileFlags
}

// idCount returns one more than the highest id that a kind other than Cliloc can have.
func (l *Library) idCount(kind Kind) int {
	if art, ok := artKinds[kind]; ok {
		return art.Count()
	}
	switch kind {
	case Body:
		return client.BodyCount
	case Multi:
		return client.MultiCount
	case Hue:
		hues, _ := l.Client.Hues()
		return hues.Len() + 1
	case Font:
		return 2 * FirstASCIIFont
	}
	return 0
}

// entry describes an id from indexes and tables alone. ok is false if the client has nothing under it.
func (l *Library) entry(kind Kind, id int) (e Entry, ok bool) {
	e = Entry{Kind: kind, ID: id, Name: l.Name(kind, id)}
	e.words = e.Name
	if art, isArt := artKinds[kind]; isArt {
		e.HasArt = l.Client.HasArt(art, id)
	}
	tiles, _ := l.Client.TileData()
	switch kind {
	case Static:
		// Tile names are cut at 20 letters, so the cliloc often says more.
		clilocs, _ := l.Client.Clilocs("")
		label, _ := clilocs.Text(client.ItemCliloc(id))
		e.flags = tiles.Item(id).Flags
		e.Name = tiles.Item(id).SingularName()
		e.words = e.Name + "\n" + strings.ReplaceAll(e.words, "%", "") + "\n" + label
		return e, e.HasArt || e.Name != ""
	case Land:
		e.flags = tiles.Land(id).Flags
		return e, e.HasArt || e.Name != ""
	case Body:
		if body, err := l.Client.Body(id); err == nil {
			e.Type, e.HasArt = body.Type, true
		}
	case Multi:
		e.HasArt = l.Client.HasMulti(id)
	case Hue:
		e.HasArt = id > 0
	case Font:
		_, err := l.typeface(id)
		e.HasArt = err == nil
	}
	return e, e.HasArt
}

// Index is the searchable list of a library's assets, kept in the assets table of a database.
type Index struct {
	*Library
	DB *store.DB
	// BodyNames holds what else each body is called, such as the names of the creatures that have it.
	BodyNames map[int][]string
}

// Refresh rebuilds the index unless it was built from the same files. It calls report with its progress.
func (x Index) Refresh(ctx context.Context, report func(done, total int)) error {
	if current, err := x.isCurrent(ctx, x.DB); current || err != nil {
		return err
	}
	return x.DB.Write(ctx, func(tx *sql.Tx) error {
		// Another request or process may have built it while this one waited to write.
		if current, err := x.isCurrent(ctx, tx); current || err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, "DELETE FROM assets"); err != nil {
			return err
		}
		if err := x.insertAll(ctx, tx, report); err != nil {
			return fmt.Errorf("index the client: %w", err)
		}
		return store.Set(ctx, tx, indexedKey, x.Version)
	})
}

func (x Index) isCurrent(ctx context.Context, db store.Querier) (bool, error) {
	var indexed string
	err := store.Get(ctx, db, indexedKey, &indexed)
	return indexed == x.Version, err
}

func (x Index) insertAll(ctx context.Context, tx *sql.Tx, report func(done, total int)) error {
	const reportEvery = 1024
	done, total := 0, 0
	for _, kind := range Kinds {
		total += x.idCount(kind)
	}
	rows := store.NewInserter(tx, "assets", "kind", "id", "name", "words", "type", "flags", "has_art")
	for _, kind := range Kinds {
		for id := range x.idCount(kind) {
			if e, ok := x.entry(kind, id); ok {
				rows.Add(string(kind), id, e.Name, strings.ToLower(e.words), string(e.Type), int64(e.flags), e.HasArt)
			}
			done++
			if done%reportEvery == 0 && ctx.Err() == nil {
				report(done, total)
			}
		}
	}
	return rows.Flush()
}
