package bcl

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"artificers-scrollwork/internal/csharp/bcl/culture"
	"artificers-scrollwork/internal/csharp/interp"
)

// The values of System.IO.Entry.
const (
	missingEntry = iota
	fileEntry
	directoryEntry
)

func addDisk(all table) {
	all.add("System.IO.Disk", map[string]native{
		"RealEntry": func(t *thread, a []value) value {
			switch info, err := t.Host().Stat(a[0].Text()); {
			case err != nil:
				// Another error may be a link that leaves the shard's folder, which the server would follow.
				if !errors.Is(err, fs.ErrNotExist) {
					t.MarkInexact("a file could not be looked for: " + err.Error())
				}
				return interp.Int(missingEntry)
			case info.IsDir():
				return interp.Int(directoryEntry)
			}
			return interp.Int(fileEntry)
		},
		"RealLength": func(t *thread, a []value) value {
			info, err := t.Host().Stat(a[0].Text())
			checkFile(t, err)
			return interp.Int(info.Size())
		},
		"RealTicks": func(t *thread, a []value) value {
			info, err := t.Host().Stat(a[0].Text())
			checkFile(t, err)
			return interp.Int(culture.Ticks(info.ModTime()))
		},
		"RealBytes": func(t *thread, a []value) value { return byteArray(t, readFile(t, a[0])) },
		"RealText": func(t *thread, a []value) value {
			return t.NewString(pageOf(t, a[1]).decodeFile(readFile(t, a[0])))
		},
		"RealChildren": func(t *thread, a []value) value {
			// A folder that only the overlay has is empty on disk.
			entries, _ := t.Host().ReadDir(a[0].Text())
			names := make([]string, len(entries))
			for i, entry := range entries {
				names[i] = entry.Name()
			}
			return stringArray(t, names)
		},
		"DecodeText": func(t *thread, a []value) value {
			return t.NewString(pageOf(t, a[1]).decodeFile(bytesOf(t, a[0])))
		},
		"Matches": func(t *thread, a []value) value {
			return interp.Bool(matchesWildcards(notNull(t, a[0], "searchPattern").Text(), a[1].Text()))
		},
	})
	all["System.IO.Path.Resolve"] = resolvePath
	all["System.IO.File.Lines"] = func(t *thread, a []value) value {
		var lines []string
		for text := a[0].Text(); text != ""; {
			end, next := lineEnd(0, len(text), func(at int) uint16 { return uint16(text[at]) })
			lines = append(lines, text[:end])
			text = text[next:]
		}
		return stringArray(t, lines)
	}
	all["System.IO.TextReader.NextLine"] = func(t *thread, a []value) value {
		start := t.Load(a[1]).Int()
		if start >= a[0].O.Len() {
			return value{}
		}
		end, next := lineEnd(start, a[0].O.Len(), a[0].CharAt)
		t.Store(a[1], interp.Int(next))
		return t.NewString(textBetween(a[0], start, end))
	}
}

// lineEnd finds where a line ends, at CR, LF or both, and where the next starts.
func lineEnd(start, length int, char func(at int) uint16) (end, next int) {
	for end = start; end < length; end++ {
		switch char(end) {
		case '\r':
			if end+1 < length && char(end+1) == '\n' {
				return end, end + 2
			}
			return end, end + 1
		case '\n':
			return end, end + 1
		}
	}
	return length, length
}

func checkFile(t *thread, err error) {
	if err != nil {
		t.MarkInexact("a file could not be read: " + err.Error())
		t.Throw("System.IO.IOException", err.Error())
	}
}

func readFile(t *thread, name value) []byte {
	data, err := t.Host().ReadFile(name.Text())
	checkFile(t, err)
	return data
}

func resolvePath(t *thread, a []value) value {
	name := strings.ReplaceAll(notNull(t, a[0], "path").Text(), `\`, "/")
	if strings.TrimSpace(name) == "" {
		t.Throw(argumentException, "The path is not of a legal form.")
	}
	hasDrive := len(name) > 1 && name[1] == ':'
	if name[0] != '/' && !hasDrive {
		name = t.Host().BaseDirectory() + "/" + name
	}
	return t.NewString(path.Clean(name))
}

// matchesWildcards matches * and ? as Windows does, where *.* is any name.
func matchesWildcards(pattern, name string) bool {
	pattern = strings.NewReplacer(`[`, `\[`, `\`, `\\`).Replace(strings.ToLower(pattern))
	matches, _ := path.Match(pattern, strings.ToLower(name))
	return matches || pattern == "*.*"
}
