package catalog

import (
	"context"
	"encoding/json"
	"fmt"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/base/store"
)

// OfKinds returns the stored facts of the classes of some kinds, as facts.Facts has those, by full name.
func OfKinds(ctx context.Context, db store.Querier, kinds []string) (found []*facts.Facts, err error) {
	wanted, err := json.Marshal(kinds)
	if err != nil {
		return nil, err
	}
	const query = `SELECT json_group_array(json(facts) ORDER BY class) FROM catalog_facts
		WHERE facts ->> 'kind' IN (SELECT value FROM json_each(?))`
	lists, err := store.Query(ctx, db, func(list *[]byte) []any { return []any{list} }, query, string(wanted))
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(lists[0], &found); err != nil {
		return nil, fmt.Errorf("read facts: %w: %w", store.ErrDamaged, err)
	}
	return found, nil
}
