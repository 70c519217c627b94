package shard

import (
	"path/filepath"

	"golang.org/x/sys/windows/registry"
)

// registeredClients lists the folders that the game's installers recorded.
func registeredClients() []string {
	var found []string
	for _, name := range []string{
		`Electronic Arts\EA Games\Ultima Online Classic`,
		`Electronic Arts\EA Games\Ultima Online Stygian Abyss Classic`,
		`Origin Worlds Online\Ultima Online\1.0`,
		`Origin Worlds Online\Ultima Online Third Dawn\1.0`,
	} {
		key, err := registry.OpenKey(registry.LOCAL_MACHINE, `SOFTWARE\`+name, registry.QUERY_VALUE|registry.WOW64_32KEY)
		if err != nil {
			continue
		}
		if dir, _, err := key.GetStringValue("InstallDir"); err == nil {
			found = append(found, filepath.Clean(dir))
		}
		if program, _, err := key.GetStringValue("ExePath"); err == nil {
			found = append(found, filepath.Dir(program))
		}
		key.Close()
	}
	return found
}
