package atlas

import (
	"errors"
	"slices"

	"artificers-scrollwork/internal/base/src"
)

// Loader is a kind of spawner. Each has its own way of constructing a type.
type Loader int

// The loaders.
const (
	XMLSpawner Loader = iota
	PremiumSpawner
	RegionSpawner
)

// ComputedArgument stands for an argument whose value XmlSpawner works out when it spawns.
const ComputedArgument = "{}"

// TypeUse is one mention of a type in a spawn file, spelled as it is there.
type TypeUse struct {
	src.Location
	Name   string
	Loader Loader
	// Args are the constructor's arguments. With ArgsUnknown not even their number is known.
	Args        []string
	ArgsUnknown bool
}

// TypeUses lists every mention of a spawned type, straight from the files: in RevampedSpawns too,
// and in spawners that a later one replaces. Each file that cannot be read is among the joined errors,
// as a *SyntaxError or an *fs.PathError, and the mentions in the other files are still returned.
func (s Source) TypeUses() ([]TypeUse, error) {
	files, listErr := s.findFiles(true)
	if err := checkSizes(files); err != nil {
		return nil, err
	}
	parsed := make([]*Records, len(files))
	err := inParallel(files, func(i int) error {
		err := files[i].read(s.Root)
		if err == nil {
			parsed[i], err = files[i].parse(nil)
		}
		return err
	})
	parsed = slices.DeleteFunc(parsed, func(records *Records) bool { return records == nil })
	var uses []TypeUse
	for _, records := range parsed {
		uses = append(uses, records.Uses...)
	}
	return append(uses, groupUses(parsed)...), errors.Join(listErr, err)
}
