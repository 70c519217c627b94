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

// InputSets lists the sets saved for a class, by name. They outlive the class, in case it comes back.
func (s *Session) InputSets(ctx context.Context, class string) ([]InputSet, error) {
	if err := s.nameConstructors(ctx); err != nil {
		return nil, err
	}
	sets, err := store.Query(ctx, s.UserData, func(set *InputSet) []any {
		return []any{&set.Name, &set.Ctor, &set.Signature, &set.Preset, jsonColumn{&set.Set}}
	}, "SELECT name, ctor, signature, preset, inputs FROM input_sets WHERE class = ? ORDER BY name COLLATE NOCASE", class)
	if err != nil || len(sets) == 0 {
		return sets, err
	}
	signatures, err := s.constructors(ctx, class)
	for i, set := range sets {
		number := findConstructor(signatures, set.Signature)
		if number >= 0 {
			sets[i].Ctor = number
		}
		sets[i].IsOrphan = number < 0
	}
	return sets, err
}

// constructors returns the signatures of a class's constructors by number, and none if there is no such class.
func (s *Session) constructors(ctx context.Context, class string) (signatures []string, err error) {
	snapshot, err := s.Scripts(ctx)
	if errors.Is(err, shard.ErrNoSources) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	snapshot.Compilation().Inspect(func(universe *model.View) {
		if found := universe.Lookup(class); found != nil {
			for _, ctor := range found.Constructors() {
				signatures = append(signatures, ctor.Signature())
			}
		}
	})
	return signatures, nil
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

// nameConstructors finishes the migration of sets that were stored with only a number. It needs the scripts,
// and runs as soon as they are read, before an edit can change what the number means.
func (s *Session) nameConstructors(ctx context.Context) error {
	type unnamed struct {
		class string
		ctor  int
	}
	rows, err := store.Query(ctx, s.UserData, func(row *unnamed) []any { return []any{&row.class, &row.ctor} },
		"SELECT DISTINCT class, ctor FROM input_sets WHERE signature = ''")
	if err != nil {
		return err
	}
	for _, row := range rows {
		signatures, err := s.constructors(ctx, row.class)
		if err == nil && row.ctor < len(signatures) {
			_, err = s.UserData.ExecContext(ctx, "UPDATE input_sets SET signature = ? WHERE class = ? AND ctor = ? AND signature = ''",
				signatures[row.ctor], row.class, row.ctor)
		}
		if err != nil {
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

// SaveInputSet saves a set for a class, in place of any with the same name.
func (s *Session) SaveInputSet(ctx context.Context, class string, set InputSet) error {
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
	signatures, err := s.constructors(ctx, class)
	if err != nil {
		return err
	}
	var signature string // a class that is not there yet gets it when it comes
	if set.Ctor >= 0 && set.Ctor < len(signatures) {
		signature = signatures[set.Ctor]
	}
	return s.UserData.Write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx,
			"INSERT OR REPLACE INTO input_sets (class, name, ctor, signature, preset, inputs) VALUES (?, ?, ?, ?, ?, ?)",
			class, set.Name, set.Ctor, signature, set.Preset, string(inputs))
		return err
	})
}

// DeleteInputSet forgets a saved set, if there is one.
func (s *Session) DeleteInputSet(ctx context.Context, class, name string) error {
	_, err := s.UserData.ExecContext(ctx, "DELETE FROM input_sets WHERE class = ? AND name = ?", class, name)
	return err
}
