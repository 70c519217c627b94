package assemblies

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"artificers-scrollwork/internal/csharp/metadata"
	"artificers-scrollwork/internal/csharp/reference"
	"artificers-scrollwork/internal/csharp/symbols"
)

// Cache keeps the DLLs that have been read, so that an unchanged one has the same sources in every Set.
// Its zero value is ready, and it is safe from any goroutine.
type Cache struct {
	mu   sync.Mutex
	dlls map[string]dll // by path
}

type dll struct {
	stamp      stamp
	name       string
	references []string
	sources    []*symbols.Source
	err        error
}

// stamp tells the versions of a file or folder apart. It is zero for one that does not exist.
type stamp struct {
	exists         bool
	mode           fs.FileMode
	size, modified int64
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{true, info.Mode(), info.Size(), info.ModTime().UnixNano()}
}

// exists also records the path as an input of the set.
func (r *resolver) exists(path string) bool {
	if _, isSeen := r.stamps[path]; !isSeen && path != "" {
		r.stamps[path] = stampOf(path)
	}
	return r.stamps[path].exists
}

func (c *Cache) read(path string, now stamp) dll {
	c.mu.Lock()
	defer c.mu.Unlock()
	if kept, isKept := c.dlls[path]; isKept && kept.stamp == now {
		return kept
	}
	assembly, err := readAssembly(path, now)
	read := dll{stamp: now, err: err}
	if err == nil {
		read.name = assembly.Name
		read.references = assembly.References
		read.sources = reference.Sources(assembly)
	}
	if c.dlls == nil {
		c.dlls = map[string]dll{}
	}
	c.dlls[path] = read
	return read
}

func readAssembly(path string, now stamp) (*metadata.Assembly, error) {
	switch {
	case !now.mode.IsRegular(): // opening a pipe would wait for ever
		return nil, errors.New("it is not a regular file")
	case now.size > metadata.MaxFileSize:
		return nil, fmt.Errorf("it is larger than the limit of %d MB", metadata.MaxFileSize>>20)
	}
	data, err := os.ReadFile(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, pathErr.Err
	}
	return metadata.Read(data)
}
