package workbench

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// InputSet is a choice of inputs that the user has saved for a gump.
type InputSet struct {
	Name   string            `json:"name"`
	Ctor   int               `json:"ctor" minimum:"0" required:"false" doc:"the constructor's number today"`
	Preset string            `json:"preset,omitempty" enum:"player,gamemaster,administrator,dead"`
	Set    map[string]string `json:"set" required:"false"`

	Signature string `json:"signature,omitempty" doc:"of the constructor that it was saved for; ignored when saving"`
	IsOrphan  bool   `json:"isOrphan,omitempty" doc:"the class no longer has that constructor, so ctor means nothing"`
}

const maxInputSetName = 100

// InputSets stores the inputs that the user saves for gumps. A set outlives its class, in case that comes back.
type InputSets struct {
	scripts *Scripts
	db      *store.DB
}

// List returns the sets saved for a class, by name.
func (in *InputSets) List(ctx context.Context, class string) ([]InputSet, error) {
	snapshot, err := in.snapshot(ctx)
	if err != nil {
		return nil, err
	}
	if err := in.addSignatures(ctx, snapshot); err != nil {
		return nil, err
	}
	const query = `SELECT name, ctor, signature, preset, inputs FROM input_sets
		WHERE class = ? ORDER BY name COLLATE NOCASE`
	sets, err := store.Query(ctx, in.db, func(set *InputSet) []any {
		return []any{&set.Name, &set.Ctor, &set.Signature, &set.Preset, jsonColumn{&set.Set}}
	}, query, class)
	if err != nil || len(sets) == 0 {
		return sets, err
	}
	signatures := constructorSignatures(snapshot, class)
	for i, set := range sets {
		number := findConstructor(signatures, set.Signature)
		if number >= 0 {
			sets[i].Ctor = number
		}
		sets[i].IsOrphan = number < 0
	}
	return sets, nil
}

// snapshot returns nil for a shard without scripts, whose sets can still be listed and saved.
func (in *InputSets) snapshot(ctx context.Context) (*index.Snapshot, error) {
	snapshot, err := in.scripts.Snapshot(ctx)
	if errors.Is(err, shard.ErrNoSources) {
		return nil, nil
	}
	return snapshot, err
}

// constructorSignatures lists a class's constructors by number, and none if there is no such class.
func constructorSignatures(snapshot *index.Snapshot, class string) (signatures []string) {
	if snapshot == nil {
		return nil
	}
	snapshot.Compilation().Inspect(func(view *model.View) {
		if found := view.Lookup(class); found != nil {
			for _, ctor := range found.Constructors() {
				signatures = append(signatures, ctor.Signature())
			}
		}
	})
	return signatures
}

var parameterName = regexp.MustCompile(`([^,]) [\pL\pN_]+([,)])`)

// findConstructor returns the number of the constructor with a signature's types, whatever its parameters are
// called now. Failing that, it takes the only one that has gained parameters at the end, or else returns -1.
func findConstructor(signatures []string, wanted string) int {
	if wanted == "" {
		return -1
	}
	types := func(signature string) string { return parameterName.ReplaceAllString(signature, "$1$2") }
	var longer []int
	for i, signature := range signatures {
		if types(signature) == types(wanted) {
			return i
		}
		if strings.HasPrefix(signature, strings.TrimSuffix(wanted, ")")+",") {
			longer = append(longer, i)
		}
	}
	if len(longer) == 1 {
		return longer[0]
	}
	return -1
}

// addSignatures finishes the migration of sets that were stored with only a constructor's number.
// It runs as soon as the scripts are read, before an edit can change what the number means.
func (in *InputSets) addSignatures(ctx context.Context, snapshot *index.Snapshot) error {
	type constructor struct {
		class  string
		number int
	}
	unsigned, err := store.Query(ctx, in.db, func(c *constructor) []any { return []any{&c.class, &c.number} },
		"SELECT DISTINCT class, ctor FROM input_sets WHERE signature = ''")
	if err != nil {
		return err
	}
	const update = "UPDATE input_sets SET signature = ? WHERE class = ? AND ctor = ? AND signature = ''"
	for _, c := range unsigned {
		signatures := constructorSignatures(snapshot, c.class)
		if c.number >= len(signatures) {
			continue
		}
		if _, err := in.db.ExecContext(ctx, update, signatures[c.number], c.class, c.number); err != nil {
			return err
		}
	}
	return nil
}

// jsonColumn scans JSON text into a value.
type jsonColumn struct{ into any }

func (c jsonColumn) Scan(value any) error {
	text, ok := value.(string)
	if !ok {
		return fmt.Errorf("want JSON text, have %T", value)
	}
	return json.Unmarshal([]byte(text), c.into)
}

// Save stores a set for a class, in place of any with the same name.
func (in *InputSets) Save(ctx context.Context, class string, set InputSet) error {
	set.Name = strings.TrimSpace(set.Name)
	if set.Name == "" || utf8.RuneCountInString(set.Name) > maxInputSetName {
		return errs.BadRequestf("a set of inputs needs a name of 1 to %d characters", maxInputSetName)
	}
	if set.Set == nil {
		set.Set = map[string]string{}
	}
	inputs, err := json.Marshal(set.Set)
	if err != nil {
		return err
	}
	snapshot, err := in.snapshot(ctx)
	if err != nil {
		return err
	}
	signatures := constructorSignatures(snapshot, class)
	var signature string // addSignatures fills it in for a class that does not exist yet
	if set.Ctor >= 0 && set.Ctor < len(signatures) {
		signature = signatures[set.Ctor]
	}
	const insert = `INSERT OR REPLACE INTO input_sets (class, name, ctor, signature, preset, inputs)
		VALUES (?, ?, ?, ?, ?, ?)`
	return in.db.Write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, insert, class, set.Name, set.Ctor, signature, set.Preset, string(inputs))
		return err
	})
}

// Delete forgets a saved set, if there is one.
func (in *InputSets) Delete(ctx context.Context, class, name string) error {
	_, err := in.db.ExecContext(ctx, "DELETE FROM input_sets WHERE class = ? AND name = ?", class, name)
	return err
}
