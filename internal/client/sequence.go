package client

import (
	"fmt"

	"artificers-scrollwork/internal/client/uop"
)

// frameFiles are the AnimationFrameN.uop files, with the error of the first that cannot be read.
type frameFiles struct {
	containers []*uopArchive
	err        error
}

const maxFrameFiles = 10

func frameFileName(number int) string { return fmt.Sprintf("AnimationFrame%d.uop", number) }

func (c *Client) loadFrameFiles() (files frameFiles) {
	for number := 1; number <= maxFrameFiles && c.readsUOPAnimations(); number++ {
		if container, err := c.openContainer(frameFileName(number), nil); err == nil {
			files.containers = append(files.containers, container)
		} else if files.err == nil {
			files.err = unlessAbsent(err)
		}
	}
	return files
}

// findUOPAction looks for the entry that shows an action, which AnimationSequence.uop may replace by another.
func (c *Client) findUOPAction(body, action int) (*uopArchive, uop.Entry) {
	replacements, _ := c.sequences.get(body, c.loadSequence) // a damaged entry costs only its replacements
	if other, ok := replacements[action]; ok {
		action = other
	}
	hash := uop.Hash(uop.AnimationName(body, action))
	for _, container := range c.frameFiles().containers {
		if entry := container.reader.Entries[hash]; entry.StoredSize > 0 {
			return container, entry
		}
	}
	return nil, uop.Entry{}
}

func (c *Client) listUOPActions(b *Body) error {
	files := c.frameFiles()
	for action := 0; action < UOPActionCount && len(files.containers) > 0; action++ {
		if container, _ := c.findUOPAction(b.ShownAs, action); container != nil {
			b.Actions = append(b.Actions, action)
			if len(b.Actions) == 1 {
				b.File = container.file.name
			}
		}
	}
	if b.Flags&BodyFlagUOP == 0 {
		return nil
	}
	return files.err
}

var sequenceFiles = archiveFiles{uop: "AnimationSequence.uop", entryName: uop.SequenceName}

func (c *Client) loadSequence(body int) (map[int]int, error) {
	a, err := c.sequenceFile()
	if err != nil {
		return nil, err
	}
	return decodeEntry(a, body, entryName("body", body), decodeSequence)
}

// decodeSequence returns the actions that have no frames of their own, each with its replacement.
func decodeSequence(p payload) (map[int]int, error) {
	const headerSize, recordSize = 56, 72
	if len(p.data) < headerSize {
		return nil, errShortHeader
	}
	count, records := signed32(p.data[headerSize-4:]), p.data[headerSize:]
	if count == 48 || count == 68 { // the entries of player bodies, whose records have another form
		return nil, nil
	}
	if count < 0 || count > len(records)/recordSize {
		return nil, fmt.Errorf("it claims %d actions in %d bytes", count, len(records))
	}
	replacements := map[int]int{}
	for i := range count {
		if record := records[i*recordSize:]; le.Uint32(record[4:]) == 0 {
			replacements[signed32(record)] = signed32(record[8:])
		}
	}
	return replacements, nil
}
