package atlas

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// parserVersion is part of every tree's digest. Raise it when the same files would give a different atlas, so that
// stored ones are rebuilt.
const parserVersion = 2

// Limits on what is read.
const (
	maxFileBytes = 128 << 20
	maxTreeBytes = 512 << 20
)

// Tree holds the contents of a shard's atlas files at one moment.
type Tree struct {
	files []sourceFile
}

// Read reads and hashes the atlas files, and parses none.
// Revamped adds the RevampedSpawns folder.
func (s Source) Read(revamped bool) (*Tree, error) {
	files, err := s.findFiles(revamped)
	if err != nil {
		return nil, err
	}
	if err := readAll(s.Root, files); err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(files, func(f sourceFile) bool { return f.kind == premiumFile && !isPremium(f.data) })
	tree := &Tree{files}
	if tree.hasPremium() {
		tree.files = append(tree.files, s.findScripts(loaderScript, definitionScript, coreMapScript)...)
	}
	return tree, nil
}

func (t *Tree) hasPremium() bool {
	return slices.ContainsFunc(t.files, func(f sourceFile) bool { return f.kind == premiumFile })
}

// inParallel calls do for each file on every core, and joins the errors in the files' order.
// The largest files go first, so that no core is left alone with one at the end.
func inParallel(files []sourceFile, do func(i int) error) error {
	errs := make([]error, len(files))
	order := make([]int, len(files))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(files[b].size, files[a].size) })
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, i := range order {
		group.Go(func() error {
			errs[i] = do(i)
			return nil
		})
	}
	return errors.Join(group.Wait(), errors.Join(errs...))
}

func checkSizes(files []sourceFile) error {
	var total int64
	for _, f := range files {
		total += f.size
		switch {
		case f.size > maxFileBytes:
			return f.readError(fmt.Errorf("larger than the limit of %d MB for one atlas file", maxFileBytes>>20))
		case total > maxTreeBytes:
			return f.readError(fmt.Errorf("with it the atlas files pass the limit of %d MB", maxTreeBytes>>20))
		}
	}
	return nil
}

func (f *sourceFile) readError(cause error) error {
	return &fs.PathError{Op: "read", Path: f.path, Err: cause}
}

func readAll(root fs.FS, files []sourceFile) error {
	if err := checkSizes(files); err != nil {
		return err
	}
	return inParallel(files, func(i int) error { return files[i].read(root) })
}

func (f *sourceFile) read(root fs.FS) error {
	file, err := root.Open(f.path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	buffer := bytes.NewBuffer(make([]byte, 0, f.size+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(file, maxFileBytes)); err != nil {
		return f.readError(err)
	}
	f.data = buffer.Bytes()
	f.sum = sha256.Sum256(f.data)
	return nil
}

// Hashes maps each file's path to the SHA-256 of its contents.
type Hashes map[string]string

// Hashes returns the hash of every file.
func (t *Tree) Hashes() Hashes {
	hashes := make(Hashes, len(t.files))
	for _, f := range t.files {
		hashes[f.path] = hex.EncodeToString(f.sum[:])
	}
	return hashes
}

// digest identifies the contents of the files together with parserVersion.
func (h Hashes) digest() string { return h.digestAt(parserVersion) }

func (h Hashes) digestAt(version int) string {
	sum := sha256.New()
	fmt.Fprintln(sum, version)
	for _, name := range slices.Sorted(maps.Keys(h)) {
		fmt.Fprintf(sum, "%q %s\n", name, h[name])
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// version1Digests returns the digests that parser version 1 could have given these files: with or without
// RevampedSpawns, and with paths from the root or from the base. Version 1 read no SpawnDefinitions.xml, and .map files
// only under Data.
func (s Source) version1Digests(t *Tree) [4]string {
	hashes := t.Hashes()
	for _, f := range t.files {
		if f.kind == groupFile || f.kind == premiumFile && s.topFolder(f.path) != "data" {
			delete(hashes, f.path)
		}
	}
	plain := maps.Clone(hashes)
	maps.DeleteFunc(plain, func(name, _ string) bool { return s.topFolder(name) == revampedFolder })
	return [4]string{
		hashes.digestAt(1), hashes.renamed(s.fromBase).digestAt(1),
		plain.digestAt(1), plain.renamed(s.fromBase).digestAt(1),
	}
}

// Parse reads every file. It fails if any is malformed, naming them all.
func (t *Tree) Parse() ([]*Records, error) {
	facets := t.facetNumbers()
	parsed := make([]*Records, len(t.files))
	err := inParallel(t.files, func(i int) (err error) {
		parsed[i], err = t.files[i].parse(facets)
		return err
	})
	if err != nil {
		return nil, err
	}
	firstPremium := slices.IndexFunc(t.files, func(f sourceFile) bool { return f.kind == premiumFile })
	if firstPremium >= 0 && len(facets) == 0 {
		const noLoader = "found no loader script that says which facet each number means, so facets are shown by number"
		records := parsed[firstPremium]
		records.Warnings = append(records.Warnings, t.files[firstPremium].path+": "+noLoader)
	}
	return parsed, nil
}

func (f *sourceFile) parse(facets FacetNumbers) (*Records, error) {
	switch f.kind {
	case spawnerFile:
		return ParseXMLSpawner(f.path, f.data)
	case premiumFile:
		return ParsePremium(f.path, f.data, facets)
	case regionFile:
		return ParseRegions(f.path, f.data)
	case groupFile:
		return ParseSpawnGroups(f.path, f.data)
	case locationFile:
		return ParseLocations(f.path, f.data)
	case altarFile:
		return ParseAltars(f.path, f.data)
	default:
		return &Records{}, nil
	}
}

// facetNumbers returns the largest table among the scripts that look like the loader.
func (t *Tree) facetNumbers() (best FacetNumbers) {
	var others [][]byte
	for _, f := range t.files {
		if f.kind == definitionScript || f.kind == coreMapScript {
			others = append(others, f.data)
		}
	}
	for _, f := range t.files {
		if f.kind == loaderScript {
			if table := ParseFacetNumbers(f.data, others...); len(table) > len(best) {
				best = table
			}
		}
	}
	return best
}

// Text returns one of the atlas files, decoded. Any other path gives fs.ErrNotExist.
func (s Source) Text(name string) (string, error) {
	files, err := s.findFiles(true)
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(files, func(f sourceFile) bool { return f.path == name })
	if i < 0 {
		return "", fs.ErrNotExist
	}
	err = readAll(s.Root, files[i:i+1])
	if files[i].kind == premiumFile {
		return decode(files[i].data), err
	}
	text, _ := decodeXML(files[i].data) // a file with a wrong declaration is still shown, so that it can be mended
	return text, err
}

// Maps returns the facets that the shard's scripts register. Where they register
// none, it goes by the order of Regions.xml, which is that of the client's files, and gives no sizes.
func (s Source) Maps() ([]MapDefinition, error) {
	var found []MapDefinition
	for _, script := range s.findScripts(definitionScript) {
		found = append(found, ParseMapDefinitions(script.data)...)
	}
	if len(found) > 0 {
		return found, nil
	}
	files, err := s.findFiles(false)
	isRegions := func(f sourceFile) bool { return strings.EqualFold(s.fromBase(f.path), "Data/Regions.xml") }
	i := slices.IndexFunc(files, isRegions)
	if i < 0 {
		return nil, err
	}
	if err := readAll(s.Root, files[i:i+1]); err != nil {
		return nil, err
	}
	regions, err := files[i].parse(nil)
	if err != nil {
		return nil, err
	}
	for index, name := range regions.Facets {
		found = append(found, MapDefinition{Name: name, Index: index, FileIndex: index})
	}
	return found, nil
}
