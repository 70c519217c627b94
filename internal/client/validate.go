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

// sampleSize is how many entries of a container Validate decodes, to check that it holds what its name says.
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
		file := c.folder.actualName(v.file)
		check := Check{File: file, Status: StatusOK, Holds: v.holds, Required: v.need == required}
		var damage *DamageError
		err := v.inspect(&check)
		switch {
		case err == nil:
		case errors.As(err, &damage):
			check.File = damage.File
			check.Status, check.Message = StatusError, damage.Err.Error()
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
	for _, duplicate := range c.folder.caseDuplicates {
		reason := "ignored: its name differs only in letter case from " + c.folder.actualName(duplicate)
		check := Check{File: duplicate, Status: StatusWarning, Holds: "Nothing that is read", Message: reason}
		checks = append(checks, check)
	}
	return checks
}

// alternatives returns the detail of an ErrAbsent that names more files than this one, or "".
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
	addIfPresent := func(file, holds string, inspect func(*Check) error) {
		all = append(all, validation{file, holds, ifPresent, inspect})
	}
	for number := 2; number <= maxFrameFiles; number++ {
		addIfPresent(animationFiles(number).data, "Animations", c.animationInspector(number))
	}
	for number := 1; number <= maxFrameFiles; number++ {
		addIfPresent(frameFileName(number), "Animations", c.frameFileInspector(number))
	}
	addIfPresent("mobtypes.txt", "Body types", c.inspectMobTypes)
	addIfPresent(sequenceFiles.uop, "Replaced actions", c.inspectSequences)
	all = append(all, validation{"multi.mul", "Houses and boats", optional, c.inspectMultis})
	all = append(all, validation{"map0.mul", "Map 0", optional, c.mapInspector(0)})
	for number := 1; number <= maxMapNumber; number++ {
		addIfPresent(mulMapName(number), fmt.Sprintf("Map %d", number), c.mapInspector(number))
	}
	all = append(all, validation{"radarcol.mul", "Radar colours", optional, c.inspectRadar})
	addIfPresent("texmaps.mul", "Land textures", c.artInspector(textureFiles, TextureArt))
	addIfPresent("sound.mul", "Sounds", c.inspectSounds)
	addIfPresent("fonts.mul", "ASCII fonts", c.inspectASCIIFonts)
	addIfPresent("verdata.mul", "Patches", c.inspectVerdata)
	for number := 1; number < UnicodeFontCount; number++ {
		addIfPresent(UnicodeFontFile(number), fmt.Sprintf("Unicode font %d", number), c.fontInspector(number))
	}
	for _, code := range c.Languages() {
		if code != DefaultLanguage {
			addIfPresent(clilocPrefix+code, "Translated texts", c.clilocInspector(code))
		}
	}
	return all
}

// describe records the detected format and what the file holds.
func (k *Check) describe(format, holds string, args ...any) {
	k.Format = format
	k.Message = message.NewPrinter(language.English).Sprintf(holds, args...)
	if format != "" {
		k.Message = format + ", " + k.Message
	}
}

// addProblem appends a problem to the message and sets the status, unless that is already StatusError.
func (k *Check) addProblem(status Status, format string, args ...any) {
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
		k.addProblem(StatusError, "its index lists nothing of this kind")
	case len(damaged) == tried:
		k.addProblem(StatusError, "no sampled entry can be decoded (%v)", damaged[0])
	case len(damaged) > 0:
		k.addProblem(StatusWarning, "%d of %d sampled entries cannot be decoded (%v)", len(damaged), tried, damaged[0])
	}
}

func (k *Check) describeArchive(a archive) {
	s := a.stats()
	k.File = s.file
	noun := "entries"
	if s.entries == 1 {
		noun = "entry"
	}
	k.describe(s.format, "%d %s", s.entries, noun)
	if s.outside > 0 {
		k.addProblem(StatusWarning, "%d lie past the end of the file, which may be cut short", s.outside)
	}
	if s.damage != nil {
		k.addProblem(StatusWarning, "%v", s.damage)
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
