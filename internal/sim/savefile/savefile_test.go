package savefile

import (
	"archive/zip"
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/unicode"
)

func indexOf(count int32, entries ...Entry) []byte {
	le := binary.LittleEndian
	data := le.AppendUint32(nil, uint32(count))
	for _, e := range entries {
		data = le.AppendUint32(le.AppendUint32(data, uint32(e.Class)), uint32(e.Serial))
		data = le.AppendUint32(le.AppendUint64(data, uint64(e.Position)), uint32(e.Length))
	}
	return data
}

func soundFiles() map[string][]byte {
	return map[string][]byte{
		"Mobiles/Mobiles.idx": indexOf(0), "Mobiles/Mobiles.tdb": indexOf(0), "Mobiles/Mobiles.bin": {},
		"Items/Items.idx": indexOf(2, Entry{0, 7, 0, 3}, Entry{0, 8, 3, 1}),
		"Items/Items.tdb": append(indexOf(1), "\x04Lamp"...), "Items/Items.bin": {1, 2, 3, 4},
	}
}

func TestAFaultyFileIsNamed(t *testing.T) {
	for _, test := range []struct {
		file string
		data []byte // nil removes it
		want string
	}{
		{"Items/Items.idx", nil, "Items/Items.idx is missing"},
		{"Items/Items.tdb", nil, "Items/Items.tdb is missing"},
		{"Items/Items.bin", nil, "Items/Items.bin is missing"},
		{"Items/Items.idx", []byte{}, "Items/Items.idx: it is cut short"},
		{"Items/Items.idx", indexOf(1<<31 - 1), "Items/Items.idx: it is cut short, or no index"},
		{"Items/Items.idx", indexOf(-1), "Items/Items.idx: it is no index"},
		{"Items/Items.idx", indexOf(1, Entry{0, 7, -1, 1}), "object 1 has no place"},
		{"Items/Items.idx", indexOf(1, Entry{5, 7, 0, 1}), "Items/Items.idx names class 5, and Items/Items.tdb"},
		{"Items/Items.idx", indexOf(2, Entry{0, 7, 0, 4}, Entry{0, 8, 0, 4}), "its objects overlap"},
		{"Items/Items.idx", indexOf(2, Entry{0, 7, 0, 4}, Entry{}), "Items/Items.idx: it is only half written"},
		{"Items/Items.tdb", indexOf(1 << 30), "Items/Items.tdb: it is cut short, or no list"},
		{"Items/Items.tdb", append(indexOf(1), "\x09La"...), "Items/Items.tdb: it is cut short"},
		{"Items/Items.tdb", append(indexOf(1), "\x02\x00\xFF"...), "name 1 is not text"},
		{"Items/Items.bin", []byte{1}, "Items/Items.bin has 1 bytes, and Items/Items.idx needs 4"},
	} {
		files := soundFiles()
		files[test.file] = test.data
		if test.data == nil {
			delete(files, test.file)
		}
		folder, err := FromFiles(files, time.Time{})
		if err == nil {
			err = folder.Table("items/items.idx").Err
		}
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func asFS(folder string, files map[string][]byte) fstest.MapFS {
	all := fstest.MapFS{}
	for name, data := range files {
		all[folder+name] = &fstest.MapFile{Data: data}
	}
	return all
}

func TestASaveIsFoundInAFolderOrAnArchive(t *testing.T) {
	dir, files := t.TempDir(), asFS("Monday/Saves/", soundFiles())
	file, err := os.Create(filepath.Join(dir, "backup.zip"))
	if err != nil {
		t.Fatal(err)
	}
	archive := zip.NewWriter(file)
	for _, err := range []error{archive.AddFS(files), archive.Close(), file.Close(), os.CopyFS(dir, files)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"backup.zip", "Monday"} {
		folder, err := Open(t.Context(), filepath.Join(dir, name))
		if err != nil || len(folder.Table("Items/Items.idx").Entries) != 2 {
			t.Errorf("%s: %v", name, err)
		}
	}
	for name, want := range map[string]string{
		"Tuesday": "there is no save at", "Monday/Saves/Items": "it is no save",
		"Monday/Saves/Items/Items.idx": "neither a folder nor",
	} {
		if _, err := Open(t.Context(), filepath.Join(dir, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestASaveThatIsBeingWrittenIsRefused(t *testing.T) {
	files := asFS("", soundFiles())
	before, _ := list(files)
	files["Items/Items.bin"].Data = make([]byte, 9)
	err := checkUnchanged(files, before)
	if err == nil || !strings.Contains(err.Error(), "Items/Items.bin changed") {
		t.Errorf("got %v", err)
	}
}

func TestSecretsAreTakenOutOfAccounts(t *testing.T) {
	const xml = `<accounts><account><username>bob</username><password>hunter2</password>
		<newCryptPassword><![CDATA[FD-3D<89]]></newCryptPassword><created>2026-12-29T21:50:59.3Z</created>
		<addressList count="3"><ip>203.0.113.9</ip><ip>2001:db8::9</ip><ip>203.0.113.9</ip></addressList>
		<accessCheck><ip>203.0.*.*</ip></accessCheck><tags><tag name="Email">b@example.org</tag></tags>
		<tag name="ip203.0.113.8">last_203.0.113.0, ::ffff:203.0.113.4 and 203.0.*</tag><version>4.0.0.0</version>
		<comments><comment addedBy="gm">also seen at 192.0.2.77, as c@example.org.</comment></comments></account></accounts>`
	codec := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	wide, _ := codec.NewEncoder().Bytes([]byte(xml))
	fromWide, _ := codec.NewDecoder().Bytes(WithoutSecrets(wide, true, Pseudonyms{}))
	for _, got := range []string{string(WithoutSecrets([]byte(xml), true, Pseudonyms{})), string(fromWide)} {
		for _, secret := range []string{"hunter2", "FD-3D", "203.0", "2001:", "example.org", "192.0"} {
			if strings.Contains(got, secret) {
				t.Errorf("%s is left in %s", secret, got)
			}
		}
		if strings.Count(got, "<ip>198.18.0.2</ip>") != 2 || !strings.Contains(got, ">2026-12-29T21:50:59.3Z<") ||
			!strings.Contains(got, ">4.0.0.0<") || !strings.Contains(got, " ::ffff:198.18.") {
			t.Errorf("too much has changed: %s", got)
		}
	}
}

func TestAccountsThatAreNamedByMailStayApart(t *testing.T) {
	got := Pseudonyms{}.In("a@example.org b@example.org A@example.org")
	if got != "hidden1@example.invalid hidden2@example.invalid hidden1@example.invalid" {
		t.Errorf("got %s", got)
	}
}

func FuzzTables(f *testing.F) {
	sound := soundFiles()
	f.Add(sound["Items/Items.idx"], sound["Items/Items.tdb"], sound["Items/Items.bin"])
	f.Fuzz(func(t *testing.T, index, classes, data []byte) {
		files := soundFiles()
		files["Items/Items.idx"], files["Items/Items.tdb"], files["Items/Items.bin"] = index, classes, data
		folder, err := FromFiles(files, time.Time{})
		if err != nil {
			t.Fatal(err)
		}
		if table := folder.Table("Items/Items.idx"); table.Err == nil {
			for _, e := range table.Entries {
				_, _ = table.ClassOf(e), table.Data[e.Position:e.End()]
			}
		}
		WithoutSecrets(data, true, Pseudonyms{})
	})
}
