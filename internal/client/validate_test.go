package client_test

import (
	"maps"
	"strings"
	"testing"

	"artificers-scrollwork/internal/client/clienttest"
)

// verdicts returns "status: message" by file.
func verdicts(files map[string][]byte) map[string]string {
	byFile := map[string]string{}
	for _, check := range clienttest.OpenFiles(files).Validate() {
		byFile[check.File] = string(check.Status) + ": " + check.Message
	}
	return byFile
}

func TestValidateNamesTheFormats(t *testing.T) {
	content := clienttest.Sample()
	content.UOP, content.Compressed = true, true
	got := verdicts(clienttest.Must(content.Files()))
	for file, verdict := range got {
		if !strings.HasPrefix(verdict, "ok: ") {
			t.Errorf("%s of an intact client is %s", file, verdict)
		}
	}
	for file, want := range map[string]string{
		"artLegacyMUL.uop": "ok: UOP, 4 entries", "Cliloc.enu": "ok: compressed, 4 texts", "anim.mul": "ok: MUL, 15 entries",
		"tiledata.mul": "ok: High Seas, 16,384 land tiles and 65,536 items", "map0LegacyMUL.uop": "ok: UOP, 528 x 528 tiles",
	} {
		if got[file] != want {
			t.Errorf("%s is %q, want %q", file, got[file], want)
		}
	}
}

func TestValidateNamesTheIgnoredFile(t *testing.T) {
	content := clienttest.Sample()
	both := clienttest.Must(content.Files())
	content.UOP = true
	maps.Copy(both, clienttest.Must(content.Files()))
	expect := func(wanted map[string]string) {
		t.Helper()
		got := verdicts(both)
		for file, want := range wanted {
			if !strings.HasPrefix(got[file], "warning: ") || !strings.HasSuffix(got[file], want) {
				t.Errorf("%s is %q, want a warning that ends in %q", file, got[file], want)
			}
		}
	}
	expect(map[string]string{
		"artLegacyMUL.uop":    "art.mul is ignored, since the folder has MainMisc.uop",
		"MultiCollection.uop": "multi.mul is ignored, since the folder has MainMisc.uop",
		"map0LegacyMUL.uop":   "the server and its scripts read the MUL file",
	})
	delete(both, "MainMisc.uop")
	delete(both, "art.mul")
	expect(map[string]string{
		"gumpart.mul":         "gumpartLegacyMUL.uop is ignored, since the folder has no MainMisc.uop",
		"map0.mul":            "map0LegacyMUL.uop is ignored, since the folder has no MainMisc.uop",
		"AnimationFrame1.uop": "it is ignored, since the folder has no MainMisc.uop",
		"artLegacyMUL.uop":    "the game would not read it, since the folder has no MainMisc.uop",
	})
}

func TestValidateReadsWhatIsInTheFiles(t *testing.T) {
	intact := clienttest.Must(clienttest.Sample().Files())
	junk := []byte(strings.Repeat("not a client file, ", 20001))
	cut := func(name string) []byte { return intact[name][:len(intact[name])-9] }
	for _, c := range []struct {
		change string
		data   []byte // nil removes the file
		file   string
		want   string
	}{
		{"hues.mul", nil, "", "error: missing (required)"},
		{"gumpidx.mul", nil, "gumpart.mul", "error: missing (required): gumpartLegacyMUL.uop (or gumpart.mul with gumpidx.mul)"},
		{"radarcol.mul", nil, "", "warning: missing (optional)"},
		{"art.mul", junk, "", "warning: MUL, 4 entries; 3 of 4 sampled"},
		{"gumpart.mul", junk, "", "error: MUL, 2 entries; no sampled entry"},
		{"art.mul", cut("art.mul"), "", "warning: MUL, 4 entries; 1 lie past the end"},
		{"artidx.mul", []byte{}, "art.mul", "error: MUL, 0 entries; its index lists nothing"},
		{"artLegacyMUL.uop", junk, "art.mul", "warning: MUL, 4 entries; artLegacyMUL.uop cannot be read"},
		{"artLegacyMUL.uop", intact["AnimationFrame1.uop"], "", "error: UOP, 1 entry; art.mul is ignored"},
		{"tiledata.mul", []byte("version https://git-lfs.github.com/spec/v1"), "", "error: it is a Git LFS pointer"},
		{"tiledata.mul", junk, "", "error: its 380019 bytes fit neither"},
		{"hues.mul", junk, "", "error: MUL, 4,288 hues; its size"},
		{"Cliloc.enu", junk, "", "error: it does not start with a cliloc header"},
		{"Cliloc.enu", cut("Cliloc.enu"), "", "warning: plain, 3 texts; it ends inside"},
		{"unifont.mul", junk, "", "error: MUL, 0 glyphs"},
		{"unifont.mul", cut("unifont.mul"), "", "warning: MUL, 58 glyphs; 1 more"},
		{"AnimationFrame1.uop", junk, "", "error: it does not start with a UOP header"},
		{"map0.mul", cut("map0.mul"), "", "warning: MUL, "},
		{"mobtypes.txt", []byte("1 MONSTER 0\n2;ANIMAL;0"), "", "warning: text, 1 bodies; lines that are not"},
		{"verdata.mul", junk, "", "error: it claims"},
		{"HUES.MUL", junk, "", "warning: ignored: its name differs only in letter case from hues.mul"},
	} {
		files := maps.Clone(intact)
		files[c.change] = c.data
		if c.data == nil {
			delete(files, c.change)
		}
		if c.file == "" {
			c.file = c.change
		}
		if got := verdicts(files)[c.file]; !strings.HasPrefix(got, c.want) {
			t.Errorf("after changing %s, %s is %q, want %q", c.change, c.file, got, c.want)
		}
	}
}
