package shard

import "golang.org/x/sys/windows/registry"

// readRegistry returns a string value from HKEY_LOCAL_MACHINE and from HKEY_CURRENT_USER, where it exists.
func readRegistry(path, value string) (texts []string) {
	for _, root := range []registry.Key{registry.LOCAL_MACHINE, registry.CURRENT_USER} {
		key, err := registry.OpenKey(root, path, registry.QUERY_VALUE)
		if err != nil {
			continue
		}
		text, kind, err := key.GetStringValue(value)
		if err == nil && kind == registry.EXPAND_SZ {
			text, err = registry.ExpandString(text)
		}
		if err == nil {
			texts = append(texts, text)
		}
		key.Close()
	}
	return texts
}
