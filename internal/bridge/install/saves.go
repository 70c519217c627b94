package install

import (
	"bytes"
	"encoding/json"
	"os"

	"artificers-scrollwork/internal/shard/dialect"
)

// savedTypes returns a warning if the world save names a type of the plugin's.
func (t *tree) savedTypes() string {
	for _, kind := range []string{"Mobiles", "Items"} {
		file := child(t.base, "Saves", kind, kind+".tdb")
		types, _ := os.ReadFile(file) // a new shard has no save
		if bytes.Contains(types, []byte(dialect.PluginNamespace)) {
			return t.rel(file) + " names the plugin's oracle, so without the plugin the shard will stop at boot " +
				"and ask whether to delete that type; to avoid that, end every run, save, restart and save again"
		}
	}
	return ""
}

// savedObjects counts what world events owned at the last save.
func (t *tree) savedObjects() (count int) {
	var save struct{ Objects []struct{ Gone bool } }
	data, _ := os.ReadFile(child(t.base, "Saves", "Bridge", "Bridge.json"))
	_ = json.Unmarshal(data, &save) // without a readable save there is nothing to warn of
	for _, object := range save.Objects {
		if !object.Gone {
			count++
		}
	}
	return count
}
