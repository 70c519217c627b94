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
		k.surveyed(a)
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
	k.found(map[bool]string{false: "old layout", true: "High Seas"}[t.HighSeas], "%d land tiles and %d items", len(t.Lands), len(t.Items))
	if t.Damage != nil {
		k.flaw(StatusError, "%v", t.Damage)
	} else if len(t.Items) == 0 {
		k.flaw(StatusError, "it ends before its first item")
	}
	return nil
}

func (c *Client) inspectHues(k *Check) error {
	hues, err := c.Hues()
	if err != nil {
		return err
	}
	k.found("MUL", "%d hues", hues.Len())
	if c.folder.size("hues.mul")%hueGroupSize != 0 {
		k.flaw(StatusError, "its size is not a whole number of %d-byte groups, so it is cut short or not a hue file", hueGroupSize)
	}
	return nil
}

func (c *Client) clilocInspector(code string) func(*Check) error {
	return func(k *Check) error {
		table, err := loadTable(c.folder, clilocPrefix+code, parseClilocs) // not kept, and without the English texts
		if err != nil {
			return err
		}
		k.found(map[bool]string{false: "plain", true: "compressed"}[table.Compressed], "%d texts", table.Len())
		if table.Len() == 0 {
			k.flaw(StatusError, "it has no complete record")
		} else if table.Damage != nil {
			k.flaw(StatusWarning, "%v", table.Damage)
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
		k.found("MUL", "%d glyphs", glyphs)
		switch {
		case outside > glyphs, glyphs == 0 && k.Required:
			k.flaw(StatusError, "its table does not point at glyphs")
		case outside > 0:
			k.flaw(StatusWarning, "%d more lie outside the file", outside)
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
		k.surveyed(pair)
		sample(k, idsWhere(pair.count(), pair.has), func(record int) error {
			return errorOf(decodeEntry(pair, record, fmt.Sprintf("record %d", record), func(p payload) ([]Frame, error) {
				return decodeMULFrames(p.data, 1)
			}))
		})
		return nil
	}
}

func (c *Client) frameFileInspector(number int) func(*Check) error {
	return func(k *Check) error {
		container, err := c.openContainer(frameFileName(number), nil)
		if err == nil {
			k.surveyed(container)
			if !c.readsUOPAnimations() {
				k.flaw(StatusWarning, "it is ignored, since the folder has no %s", uopMarker)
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
	k.found("text", "%d bodies", len(tables.types))
	if len(tables.skipped) > 0 {
		k.flaw(StatusWarning, "lines that are not a body, a type and flags are skipped (%d, such as %.40q)", len(tables.skipped), tables.skipped[0])
	}
	return nil
}

func (c *Client) inspectSequences(k *Check) error {
	a, err := c.sequenceFile()
	if err == nil {
		k.surveyed(a)
	}
	return err
}

func (c *Client) inspectMultis(k *Check) error {
	a, err := c.multis()
	if err != nil {
		return err
	}
	k.surveyed(a)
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
		k.found(m.format, "%s tiles", fmt.Sprintf("%d x %d", m.Width, m.Height))
		c.noteFormat(k, mulMapName(number), uopMapName(number))
		if m.format == "UOP" && c.folder.has(mulMapName(number)) {
			k.flaw(StatusWarning, "the server and its scripts read the MUL file")
		}
		if m.land.size%mapBlockBytes != 0 {
			k.flaw(StatusWarning, "it ends inside a block")
		}
		if err := unlessAbsent(m.staticsErr); err != nil {
			k.flaw(StatusWarning, "%v", err)
		}
		return nil
	}
}

func (c *Client) inspectRadar(k *Check) error {
	colors, err := c.RadarColors()
	if err != nil {
		return err
	}
	k.found("MUL", "%d colours", len(colors))
	if len(colors) < LandCount {
		k.flaw(StatusWarning, "it ends before the last land tile")
	}
	return nil
}

func (c *Client) inspectASCIIFonts(k *Check) error {
	fonts, err := c.ASCIIFonts()
	if err == nil {
		k.found("MUL", "%d fonts", len(fonts))
	}
	return err
}

func (c *Client) inspectVerdata(k *Check) error {
	v, err := c.verdata()
	if err == nil {
		k.found("MUL", "%d patches", v.count)
	}
	return err
}
