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
		validation{"mobtypes.txt", "Body types", ifPresent, c.inspectMobTypes},
		validation{sequenceFiles.uop, "Replaced actions", ifPresent, c.inspectSequences},
		validation{"multi.mul", "Houses and boats", optional, c.inspectMultis},
		validation{"map0.mul", "Map 0", optional, c.mapInspector(0)})
	for number := 1; number <= maxMapNumber; number++ {
		all = append(all, validation{mulMapName(number), fmt.Sprintf("Map %d", number), ifPresent, c.mapInspector(number)})
	}
	all = append(all,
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

func idsWhere(count int, listed func(id int) bool) (ids []int) {
	for id := range count {
		if listed(id) {
			ids = append(ids, id)
		}
	}
	return ids
}
