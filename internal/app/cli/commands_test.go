package cli

import (
	"testing"

	"artificers-scrollwork/internal/client/asset"
)

func TestEveryKindOfAssetHasACommand(t *testing.T) {
	root := Commands()
	for _, kind := range asset.Kinds {
		cmd, _, err := root.Find([]string{"asset", string(kind)})
		if err != nil || cmd.Name() != string(kind) {
			t.Errorf("there is no command asw asset %s", kind)
		}
	}
}
