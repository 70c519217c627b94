package client

import (
	"errors"
	"fmt"
)

// The numbers by which verdata.mul names the files that it patches.
const (
	patchNone     int32 = -1
	patchMap0     int32 = 0
	patchStatics0 int32 = 2
	patchArt      int32 = 4
	patchAnim     int32 = 6
	patchSounds   int32 = 8
	patchTextures int32 = 10
	patchGumps    int32 = 12
	patchMultis   int32 = 14
	patchTileData int32 = 30
	patchHues     int32 = 32
)

const (
	verdataRecordSize = 20
	maxVerdataRecords = 1 << 20
)

// verdata is the patch file of old clients: each record replaces one entry of another file.
type verdata struct {
	file    *file
	count   int
	patches map[int32]map[int]indexRecord
}

func (c *Client) loadVerdata() (*verdata, error) {
	opened, err := c.folder.open("verdata.mul")
	if err != nil {
		return nil, err
	}
	v := &verdata{file: opened, patches: map[int32]map[int]indexRecord{}}
	if opened.size == 0 {
		return v, nil
	}
	header, err := opened.bytesAt(0, 4)
	if err != nil {
		return nil, opened.damaged(errors.New("it ends inside its header"))
	}
	count := int64(le.Uint32(header))
	if count > maxVerdataRecords {
		return nil, opened.damaged(fmt.Errorf("it claims %d patches, over the limit of %d", count, maxVerdataRecords))
	}
	table, err := opened.bytesAt(4, count*verdataRecordSize)
	if err != nil {
		return nil, opened.damaged(fmt.Errorf("it claims %d patches: %w", count, err))
	}
	v.count = int(count)
	for ; len(table) > 0; table = table[verdataRecordSize:] {
		target, id := int32(le.Uint32(table)), int(int32(le.Uint32(table[4:])))
		if target < 0 || id < 0 {
			continue
		}
		if v.patches[target] == nil {
			v.patches[target] = map[int]indexRecord{}
		}
		v.patches[target][id] = parseIndexRecord(table[8:])
	}
	return v, nil
}

// patchesFor returns the patches of one file. An unreadable verdata.mul patches nothing; Validate reports it.
func (c *Client) patchesFor(target int32) (map[int]indexRecord, *file) {
	v, err := c.verdata()
	if err != nil {
		return nil, nil
	}
	return v.patches[target], v.file
}

// eachPatch calls apply for each readable patch of a table. It skips any that is too long to be a block.
func (c *Client) eachPatch(target int32, apply func(id int, data []byte)) {
	const longestBlock = 2048
	patches, source := c.patchesFor(target)
	for id, record := range patches {
		if !record.present() || record.length > longestBlock {
			continue
		}
		if data, err := record.readFrom(source); err == nil {
			apply(id, data)
		}
	}
}

// patchedArchive is a UOP container with the entries that verdata.mul replaces. Those are in their MUL form.
type patchedArchive struct {
	archive
	patches *mulArchive // without an index of its own
}

func (c *Client) openPatchedUOP(files archiveFiles) (archive, error) {
	a, err := c.openUOP(files)
	patches, source := c.patchesFor(files.verdataID)
	if err != nil || len(patches) == 0 {
		return a, err
	}
	return patchedArchive{a, &mulArchive{patches: patches, patchFile: source}}, nil
}

func (a patchedArchive) holder(id int) archive {
	if _, isPatched := a.patches.patches[id]; isPatched {
		return a.patches
	}
	return a.archive
}

func (a patchedArchive) has(id int) bool              { return a.holder(id).has(id) }
func (a patchedArchive) read(id int) (payload, error) { return a.holder(id).read(id) }
func (a patchedArchive) fileOf(id int) string         { return a.holder(id).fileOf(id) }
