package client

import (
	"errors"
	"fmt"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Status is the verdict on one file.
type Status string

// The verdicts. A missing file is an error if it is required, and otherwise a warning.
const (
	StatusOK      Status = "ok"
	StatusWarning Status = "warning"
	StatusError   Status = "error"
)

// Check is the verdict on one file, with its reason.
type Check struct {
	File     string `json:"file"`
	Status   Status `json:"status" enum:"ok,warning,error"`
	Message  string `json:"message"`
	Format   string `json:"format" doc:"the detected form, such as UOP or High Seas; empty if there is none"`
	Holds    string `json:"holds" doc:"what the file is for"`
	Required bool   `json:"required"`
}

// sampleSize is how many entries of a container Validate decodes, to tell it from another file of that name.
const sampleSize = 24

type need int

const (
	required need = iota
	optional
	ifPresent
)

// validation is a file to check. inspect fills in the check, or fails for an absent or unreadable file.
type validation struct {
	file, holds string
	need        need
	inspect     func(*Check) error
}

// Validate reads the header or index of each file that asw uses, and a sample of its entries.
func (c *Client) Validate() []Check {
	checks := []Check{}
	for _, v := range c.validations() {
		check := Check{File: c.folder.spelling(v.file), Status: StatusOK, Holds: v.holds, Required: v.need == required}
		var damage *DamageError
		switch err := v.inspect(&check); {
		case err == nil:
		case errors.As(err, &damage):
			check.File, check.Status, check.Message = damage.File, StatusError, damage.Err.Error()
		case !errors.Is(err, ErrAbsent):
			check.Status, check.Message = StatusError, err.Error()
		case v.need == required:
			check.Status, check.Message = StatusError, "missing (required)"+alternatives(v.file, err)
		case v.need == optional:
			check.Status, check.Message = StatusWarning, "missing (optional)"+alternatives(v.file, err)
		default:
			continue
		}
		checks = append(checks, check)
	}
	for _, twin := range c.folder.twins {
		checks = append(checks, Check{File: twin, Status: StatusWarning, Holds: "Nothing that is read",
			Message: fmt.Sprintf("ignored: its name differs only in letter case from %s", c.folder.spelling(twin))})
	}
	return checks
}

// alternatives explains an absence that is about more than the one file.
func alternatives(file string, err error) string {
	if err.Error() == absent(file).Error() {
		return ""
	}
	return ": " + err.Error()
}

func (c *Client) validations() []validation {
	all := []validation{
		{"art.mul", "Land and item art", required, c.artInspector(artFiles, LandArt, StaticArt)},
		{"gumpart.mul", "Gump art", required, c.artInspector(gumpFiles, GumpArt)},
		{"tiledata.mul", "Tile names and flags", required, c.inspectTileData},
		{"hues.mul", "Hues", required, c.inspectHues},
		{clilocPrefix + DefaultLanguage, "English texts", required, c.clilocInspector(DefaultLanguage)},
		{UnicodeFontFile(0), "Unicode font 0", required, c.fontInspector(0)},
		{"anim.mul", "Animations", optional, c.animationInspector(1)},
	}
	if c.folder.has(frameFileName(1)) {
		all[len(all)-1].need = ifPresent
	}
	for number := 2; number <= maxFrameFiles; number++ {
		all = append(all, validation{animationFiles(number).data, "Animations", ifPresent, c.animationInspector(number)})
	}
	for number := 1; number <= maxFrameFiles; number++ {
		all = append(all, validation{frameFileName(number), "Animations", ifPresent, c.frameFileInspector(number)})
	}
	all = append(all,
		validation{sequenceFiles.uop, "Replaced actions", ifPresent, c.inspectSequences},
		validation{"multi.mul", "Houses and boats", optional, c.inspectMultis},
		validation{"map0.mul", "Map 0", optional, c.inspectMap},
		validation{"radarcol.mul", "Radar colours", optional, c.inspectRadar},
		validation{"texmaps.mul", "Land textures", ifPresent, c.artInspector(textureFiles, TextureArt)},
		validation{"fonts.mul", "ASCII fonts", ifPresent, c.inspectASCIIFonts},
		validation{"verdata.mul", "Patches", ifPresent, c.inspectVerdata})
	for number := 1; number < UnicodeFontCount; number++ {
		all = append(all, validation{UnicodeFontFile(number), fmt.Sprintf("Unicode font %d", number), ifPresent, c.fontInspector(number)})
	}
	for _, code := range c.Languages() {
		if code != DefaultLanguage {
			all = append(all, validation{clilocPrefix + code, "Translated texts", ifPresent, c.clilocInspector(code)})
		}
	}
	return all
}

// found records the detected format and what the file holds.
func (k *Check) found(format, holds string, args ...any) {
	k.Format, k.Message = format, message.NewPrinter(language.English).Sprintf(holds, args...)
	if format != "" {
		k.Message = format + ", " + k.Message
	}
}

// flaw adds a fault to the message. The status never improves.
func (k *Check) flaw(status Status, format string, args ...any) {
	if k.Status != StatusError {
		k.Status = status
	}
	k.Message += "; " + fmt.Sprintf(format, args...)
}

// sample decodes some evenly spread entries. The file is an error if none of them decodes.
func sample[ID any](k *Check, ids []ID, decode func(ID) error) {
	var damaged []error
	tried := min(len(ids), sampleSize)
	for i := range tried {
		if err := unlessAbsent(decode(ids[i*len(ids)/tried])); err != nil {
			damaged = append(damaged, err)
		}
	}
	switch {
	case tried == 0:
		k.flaw(StatusError, "its index lists nothing of this kind")
	case len(damaged) == tried:
		k.flaw(StatusError, "no sampled entry can be decoded (%v)", damaged[0])
	case len(damaged) > 0:
		k.flaw(StatusWarning, "%d of %d sampled entries cannot be decoded (%v)", len(damaged), tried, damaged[0])
	}
}

func (k *Check) surveyed(a archive) {
	s := a.survey()
	k.File = s.file
	k.found(s.format, "%d %s", s.entries, map[bool]string{true: "entry", false: "entries"}[s.entries == 1])
	if s.outside > 0 {
		k.flaw(StatusWarning, "%d lie past the end of the file, which may be cut short", s.outside)
	}
	if s.damage != nil {
		k.flaw(StatusWarning, "%v", s.damage)
	}
}

// noteFallback warns when the MUL form serves only because the UOP form cannot be read.
func (c *Client) noteFallback(k *Check, uopName string) {
	if k.Format == "MUL" && !c.preferMUL && c.folder.has(uopName) {
		k.flaw(StatusWarning, "%s cannot be read, so this file is used in its place", c.folder.spelling(uopName))
	}
}

func idsWhere(count int, listed func(id int) bool) (ids []int) {
	for id := range count {
		if listed(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (c *Client) artInspector(files archiveFiles, kinds ...ArtKind) func(*Check) error {
	return func(k *Check) error {
		a, err := artFormats[kinds[0]].archive(c)
		if err != nil {
			return err
		}
		k.surveyed(a)
		c.noteFallback(k, files.uop)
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
		}
		return err
	}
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
	if k.surveyed(a); k.Format == "MUL" {
		k.Message += fmt.Sprintf("; parts are %d bytes", c.multiPartSize())
	}
	c.noteFallback(k, multiFiles.uop)
	sample(k, idsWhere(MultiCount, a.has), func(id int) error { return errorOf(c.Multi(id)) })
	return nil
}

func (c *Client) inspectMap(k *Check) error {
	m, err := c.Map(0)
	if err != nil {
		return err
	}
	k.File = m.land.name
	k.found(m.format, "%s tiles", fmt.Sprintf("%d x %d", m.Width, m.Height))
	c.noteFallback(k, "map0LegacyMUL.uop")
	if m.land.size%mapBlockBytes != 0 {
		k.flaw(StatusWarning, "it ends inside a block")
	}
	if err := unlessAbsent(m.staticsErr); err != nil {
		k.flaw(StatusWarning, "%v", err)
	}
	return nil
}

func (c *Client) inspectRadar(k *Check) error {
	colors, err := c.RadarColors()
	if err != nil {
		return err
	}
	if k.found("MUL", "%d colours", len(colors)); len(colors) < LandCount {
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
