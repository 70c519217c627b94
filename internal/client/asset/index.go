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
	Kind   Kind            `json:"kind" enum:"static,land,gump,body,multi,hue,font,texture,sound,cliloc"`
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
	case Sound:
		return client.SoundCount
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
	case Sound:
		_, e.HasArt = l.Client.SoundSource(id)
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
	x.indexing.Lock()
	defer x.indexing.Unlock()
	var indexed string
	if err := store.Get(ctx, x.DB, indexedKey, &indexed); err != nil || indexed == x.Version {
		return err
	}
	// The client is read first: that can be slow, and a saved script cannot be indexed during the transaction.
	entries, err := x.allEntries(ctx, report)
	if err != nil {
		return err
	}
	return x.DB.Write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, "DELETE FROM assets"); err != nil {
			return err
		}
		rows := store.NewInserter(tx, "assets", "kind", "id", "name", "words", "type", "flags", "has_art")
		for _, e := range entries {
			rows.Add(string(e.Kind), e.ID, e.Name, strings.ToLower(e.words), string(e.Type), int64(e.flags), e.HasArt)
		}
		if err := rows.Flush(); err != nil {
			return fmt.Errorf("index the client: %w", err)
		}
		return store.Set(ctx, tx, indexedKey, x.Version)
	})
}

func (l *Library) allEntries(ctx context.Context, report func(done, total int)) (entries []Entry, err error) {
	const reportEvery = 1024
	done, total := 0, 0
	for _, kind := range Kinds {
		total += l.idCount(kind)
	}
	for _, kind := range Kinds {
		for id := range l.idCount(kind) {
			if e, ok := l.entry(kind, id); ok {
				entries = append(entries, e)
			}
			done++
			if done%reportEvery != 0 {
				continue
			}
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			report(done, total)
		}
	}
	return entries, nil
}
