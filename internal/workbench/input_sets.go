package workbench

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"artificers-scrollwork/internal/store"
)

// InputSet is a choice of inputs that the user has saved for a gump.
type InputSet struct {
	Name   string            `json:"name"`
	Ctor   int               `json:"ctor" minimum:"0" required:"false"`
	Preset string            `json:"preset,omitempty" enum:"player,gamemaster,administrator,dead"`
	Set    map[string]string `json:"set" required:"false"`
}

const maxInputSetName = 100

// InputSets lists the sets saved for a class, by name. They outlive the class, in case it comes back.
func (s *Session) InputSets(ctx context.Context, class string) ([]InputSet, error) {
	return store.Query(ctx, s.UserData, func(set *InputSet) []any {
		return []any{&set.Name, &set.Ctor, &set.Preset, jsonColumn{&set.Set}}
	}, "SELECT name, ctor, preset, inputs FROM input_sets WHERE class = ? ORDER BY name COLLATE NOCASE", class)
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
	if set.Name = strings.TrimSpace(set.Name); set.Name == "" || utf8.RuneCountInString(set.Name) > maxInputSetName {
		return Invalidf("a set of inputs needs a name of 1 to %d characters", maxInputSetName)
	}
	if set.Set == nil {
		set.Set = map[string]string{}
	}
	inputs, err := json.Marshal(set.Set)
	if err != nil {
		return err
	}
	return s.UserData.Write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, "INSERT OR REPLACE INTO input_sets (class, name, ctor, preset, inputs) VALUES (?, ?, ?, ?, ?)",
			class, set.Name, set.Ctor, set.Preset, string(inputs))
		return err
	})
}

// DeleteInputSet forgets a saved set, if there is one.
func (s *Session) DeleteInputSet(ctx context.Context, class, name string) error {
	_, err := s.UserData.ExecContext(ctx, "DELETE FROM input_sets WHERE class = ? AND name = ?", class, name)
	return err
}
