package client

import (
	"errors"
	"fmt"
)

func (c *Client) artInspector(files archiveFiles, kinds ...ArtKind) func(*Check) error {
	return func(k *Check) error {
		a, err := artFormats[kinds[0]].archive(c)
		if err != nil {
			return err
		}
		k.describeArchive(a)
		c.noteFormat(k, files.data, files.uop)
		var keys []imageKey
		for _, kind := range kinds {
			for _, id := range idsWhere(kind.Count(), func(id int) bool { return a.has(artFormats[kind].first + id) }) {
				keys = append(keys, imageKey{kind, id})
			}
		}
		sample(k, keys, func(key imageKey) error { return errorOf(c.DecodeArt(key.kind, key.id)) })
		return nil
	}
}

func errorOf[T any](_ T, err error) error { return err }

func (c *Client) inspectTileData(k *Check) error {
	t, err := c.TileData()
	if err != nil {
		return err
	}
	layout := "old layout"
	if t.HighSeas {
		layout = "High Seas"
	}
	k.describe(layout, "%d land tiles and %d items", len(t.Lands), len(t.Items))
	if t.Damage != nil {
		k.addProblem(StatusError, "%v", t.Damage)
	} else if len(t.Items) == 0 {
		k.addProblem(StatusError, "it ends before its first item")
	}
	return nil
}

func (c *Client) inspectHues(k *Check) error {
	hues, err := c.Hues()
	if err != nil {
		return err
	}
	k.describe("MUL", "%d hues", hues.Len())
	if c.folder.size("hues.mul")%hueGroupSize != 0 {
		const format = "its size is not a whole number of %d-byte groups, so it is cut short or not a hue file"
		k.addProblem(StatusError, format, hueGroupSize)
	}
	return nil
}

func (c *Client) clilocInspector(code string) func(*Check) error {
	return func(k *Check) error {
		table, err := loadTable(c.folder, clilocPrefix+code, parseClilocs) // not kept, and without the English texts
		if err != nil {
			return err
		}
		format := "plain"
		if table.Compressed {
			format = "compressed"
		}
		k.describe(format, "%d texts", table.Len())
		if table.Len() == 0 {
			k.addProblem(StatusError, "it has no complete record")
		} else if table.Damage != nil {
			k.addProblem(StatusWarning, "%v", table.Damage)
		}
		return nil
	}
}

func (c *Client) fontInspector(number int) func(*Check) error {
	return func(k *Check) error {
		font, err := loadTable(c.folder, UnicodeFontFile(number), parseUnicodeFont) // not kept
		if err != nil {
			return err
		}
		var glyphs, outside int
		for r := range rune(0x10000) {
			if _, err := font.glyph(r); err == nil {
				glyphs++
			} else if errors.Is(err, errGlyphOutside) {
				outside++
			}
		}
		k.describe("MUL", "%d glyphs", glyphs)
		switch {
		case outside > glyphs, glyphs == 0 && k.Required:
			k.addProblem(StatusError, "its table does not point at glyphs")
		case outside > 0:
			k.addProblem(StatusWarning, "%d more lie outside the file", outside)
		}
		return nil
	}
}

func (c *Client) animationInspector(number int) func(*Check) error {
	return func(k *Check) error {
		pair, err := c.animationPair(number)
		if err != nil {
			return err
		}
		k.describeArchive(pair)
		firstFrame := func(p payload) ([]Frame, error) { return decodeMULFrames(p.data, 1) }
		sample(k, idsWhere(pair.count(), pair.has), func(record int) error {
			return errorOf(decodeEntry(pair, record, fmt.Sprintf("record %d", record), firstFrame))
		})
		return nil
	}
}

func (c *Client) frameFileInspector(number int) func(*Check) error {
	return func(k *Check) error {
		container, err := c.openContainer(frameFileName(number), nil)
		if err == nil {
			k.describeArchive(container)
			if !c.readsUOPAnimations() {
				k.addProblem(StatusWarning, "it is ignored, since the folder has no %s", uopMarker)
			}
		}
		return err
	}
}

func (c *Client) inspectMobTypes(k *Check) error {
	if _, err := c.folder.open("mobtypes.txt"); err != nil {
		return err
	}
	tables := c.bodyTables()
	k.describe("text", "%d bodies", len(tables.types))
	if len(tables.skipped) > 0 {
		const format = "lines that are not a body, a type and flags are skipped (%d, such as %.40q)"
		k.addProblem(StatusWarning, format, len(tables.skipped), tables.skipped[0])
	}
	return nil
}

func (c *Client) inspectSequences(k *Check) error {
	a, err := c.sequenceFile()
	if err == nil {
		k.describeArchive(a)
	}
	return err
}

func (c *Client) inspectMultis(k *Check) error {
	a, err := c.multis()
	if err != nil {
		return err
	}
	k.describeArchive(a)
	if k.Format == "MUL" {
		k.Message += fmt.Sprintf("; parts are %d bytes", c.multiPartSize())
	}
	c.noteFormat(k, multiFiles.data, multiFiles.uop)
	sample(k, idsWhere(MultiCount, a.has), func(id int) error { return errorOf(c.Multi(id)) })
	return nil
}

func (c *Client) mapInspector(number int) func(*Check) error {
	return func(k *Check) error {
		m, err := c.maps.get(number, c.loadMap)
		if err != nil {
			return err
		}
		k.File = m.land.name
		k.describe(m.format, "%s tiles", fmt.Sprintf("%d x %d", m.Width, m.Height))
		c.noteFormat(k, mulMapName(number), uopMapName(number))
		if m.format == "UOP" && c.folder.has(mulMapName(number)) {
			k.addProblem(StatusWarning, "the server and its scripts read the MUL file")
		}
		if m.land.size%mapBlockBytes != 0 {
			k.addProblem(StatusWarning, "it ends inside a block")
		}
		if err := unlessAbsent(m.staticsErr); err != nil {
			k.addProblem(StatusWarning, "%v", err)
		}
		return nil
	}
}

func (c *Client) inspectRadar(k *Check) error {
	colors, err := c.RadarColors()
	if err != nil {
		return err
	}
	k.describe("MUL", "%d colours", len(colors))
	if len(colors) < LandCount {
		k.addProblem(StatusWarning, "it ends before the last land tile")
	}
	return nil
}

func (c *Client) inspectASCIIFonts(k *Check) error {
	fonts, err := c.ASCIIFonts()
	if err == nil {
		k.describe("MUL", "%d fonts", len(fonts))
	}
	return err
}

func (c *Client) inspectVerdata(k *Check) error {
	v, err := c.verdata()
	if err == nil {
		k.describe("MUL", "%d patches", v.count)
	}
	return err
}
