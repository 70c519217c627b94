package shard

import (
	"path/filepath"
	"strings"
)

// clientKeys are the registry keys under SOFTWARE in which ServUO looks for the game, the newest edition first.
var clientKeys = []string{
	`Electronic Arts\EA Games\Ultima Online Classic`,
	`Electronic Arts\EA Games\Ultima Online Stygian Abyss Classic`,
	`Origin Worlds Online\Ultima Online\KR Legacy Beta`,
	`EA Games\Ultima Online: Mondain's Legacy`,
	`EA Games\Ultima Online: Mondain's Legacy\1.0`,
	`EA Games\Ultima Online: Mondain's Legacy\1.00.0000`,
	`EA Games\Ultima Online: Samurai Empire\1.0`,
	`EA Games\Ultima Online: Samurai Empire\1.00.0000`,
	`EA Games\Ultima Online Samurai Empire`,
	`EA Games\Ultima Online Samurai Empire\1.0`,
	`EA Games\Ultima Online Samurai Empire\1.00.0000`,
	`Origin Worlds Online\Ultima Online Samurai Empire\2d\1.0`,
	`Origin Worlds Online\Ultima Online Samurai Empire\3d\1.0`,
	`Origin Worlds Online\Ultima Online Samurai Empire BETA\2d\1.0`,
	`Origin Worlds Online\Ultima Online Samurai Empire BETA\3d\1.0`,
	`Origin Worlds Online\Ultima Online\1.0`,
	`Origin Worlds Online\Ultima Online Third Dawn\1.0`,
}

// registeredClients lists the folders that the game's installers recorded. read returns a value from each hive.
func registeredClients(read func(key, value string) []string) []string {
	var found []string
	for _, key := range clientKeys {
		for _, software := range []string{`SOFTWARE\Wow6432Node\`, `SOFTWARE\`} {
			for _, value := range []string{"ExePath", "Install Dir", "InstallDir"} {
				for _, path := range read(software+key, value) {
					path = strings.Trim(path, `" `)
					if path != "" {
						found = append(found, folderOf(path))
					}
				}
			}
		}
	}
	return found
}

// folderOf returns a path if it is a folder, and else the folder that it lies in.
func folderOf(path string) string {
	if isDir(path) {
		return filepath.Clean(path)
	}
	return filepath.Dir(path)
}
