package pack

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index/indextest"
	"artificers-scrollwork/internal/shard/shardtest"
)

// zipOf packs pairs of a name and a text. change may alter each entry's header.
func zipOf(change func(*zip.FileHeader), pairs ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(pairs); i += 2 {
		header := &zip.FileHeader{Name: pairs[i], Method: zip.Deflate}
		create := archive.CreateHeader
		if change != nil {
			change(header)
			create = archive.CreateRaw
		}
		w, _ := create(header)
		fmt.Fprint(w, pairs[i+1])
	}
	archive.Close()
	return data.String()
}

func describe(p *Pack) (lines []string) {
	for _, script := range p.Scripts {
		lines = append(lines, script.Path+" = "+string(script.Data))
	}
	for _, other := range p.LeftOut {
		lines = append(lines, other.Path+": "+other.Reason)
	}
	return lines
}

func TestFoldersFilesAndArchivesAreOnePack(t *testing.T) {
	inner := zipOf(nil, "I.cs", "i")
	dir := shardtest.New(t, shardtest.Files{
		"download": zipOf(nil, `Win\A.CS`, "a", "Caf\x82.cs", "b", "./dir/", "", "__MACOSX/._A.cs", "x", "._B.cs", "x",
			"more.zip", inner, "old.rar", "Rar!", "Read me.txt", "x"),
		"Loose.cs": "c", "Folder/D.cs": "d", "Folder/.git/X.cs": "x",
		"Folder/P.csproj": "", "Folder/obj/Release/Info.cs": "x", "Folder/Sub/Bin/E.cs": "e",
	})
	p, err := Open([]string{filepath.Join(dir, "download"), filepath.Join(dir, "Loose.cs"), dir + "/Folder/"})
	shardtest.Must(t, err)
	want := []string{
		"Folder/D.cs = d", "Folder/Sub/Bin/E.cs = e", "Loose.cs = c",
		"download/Café.cs = b", "download/Win/A.CS = a", "download/more/I.cs = i",
		"download/old.rar: RAR archives are not read; unpack it, and use the folder",
		"download/Read me.txt: it is not a C# file", "Folder/P.csproj: it is not a C# file",
	}
	if diff := cmp.Diff(want, describe(p)); diff != "" || p.Name != "download, Loose.cs, Folder" {
		t.Errorf("%s: %s", p.Name, diff)
	}
}

func TestWhatCannotBeReadIsRefusedByName(t *testing.T) {
	nested := zipOf(nil, "A.cs", "a")
	for range maxNesting {
		nested = zipOf(nil, "in.zip", nested)
	}
	whole := zipOf(nil, "A.cs", "class A {}")
	sized := func(size uint64) func(*zip.FileHeader) {
		return func(h *zip.FileHeader) { h.UncompressedSize64, h.CompressedSize64, h.Method = size, 4, zip.Store }
	}
	for want, archive := range map[string]string{
		`"../A.cs" does not stay inside`:    zipOf(nil, "../A.cs", ""),
		`"a\\..\\..\\A.cs" does not stay`:   zipOf(nil, `a\..\..\A.cs`, ""),
		`"/etc/A.cs" does not stay inside`:  zipOf(nil, "/etc/A.cs", ""),
		`"C:A.cs" does not stay inside`:     zipOf(nil, "C:A.cs", ""),
		"limit of 1024 bytes":               zipOf(nil, strings.Repeat("a/", 600)+"A.cs", ""),
		"p/A.cs: it is encrypted":           zipOf(func(h *zip.FileHeader) { h.Flags = 1 }, "A.cs", "x"),
		"compression method (14)":           zipOf(func(h *zip.FileHeader) { h.Method = 14 }, "A.cs", "x"),
		"p/A.cs: larger than the limit of":  zipOf(sized(1<<63), "A.cs", "abcd"),
		"p/A.cs: it is damaged":             zipOf(sized(2), "A.cs", "abcd"),
		"limit of 200 times its size":       zipOf(nil, "A.cs", strings.Repeat(" ", 2<<20)),
		"limit of 3 archives":               nested,
		"p.zip: it is not a zip archive":    whole[:len(whole)-30],
		"p.zip: RAR archives are not read":  "Rar!\x1A\x07\x00",
		"p.zip: 7z archives are not read":   "7z\xBC\xAF\x27\x1C",
		"holds no C# (.cs) file; p/a.7z: 7": zipOf(nil, "a.7z", ""),
		"p.zip holds no C# (.cs) file":      zipOf(func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }, "A.cs", "B"),
	} {
		_, err := FromFiles([]File{{"p.zip", []byte(archive)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAPackIsBoundedAsAWhole(t *testing.T) {
	for want, file := range map[string]File{
		"limit of 50000 files": {Path: "a/b.txt"},
		"limit of 128 MB":      {Path: "a/B.cs", Data: []byte("xx")},
	} {
		r := &reader{entries: maxEntries, unpacked: maxUnpackedSize - 1}
		err := r.addChosen(file.Path, bytes.NewReader(file.Data), int64(len(file.Data)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzArchive(f *testing.F) {
	f.Add([]byte(zipOf(nil, "Scripts/A.cs", "class A {}", `b\Caf`+"\x82.cs", "", "in.zip", zipOf(nil, "B.cs", "b"))))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := FromFiles([]File{{"p.zip", data}})
		if err != nil {
			return
		}
		for _, script := range p.Scripts {
			if !fs.ValidPath(script.Path) || !strings.HasPrefix(script.Path, "p/") || !shard.IsSource(script.Path) {
				t.Errorf("a script has the path %q", script.Path)
			}
		}
	})
}

func TestEachScriptGoesWhereAUserWouldPutIt(t *testing.T) {
	s, err := shard.Find(shardtest.New(t, shardtest.Files{
		"Server/Mobile.cs":          "namespace Server { public class Mobile {} }",
		"Server/Item.cs":            "class Item {}",
		"Scripts/Mobiles/Player.cs": "class Player { class Timer {} } class A {} class B {} class C {}",
		"Scripts/Items/Axe.cs":      "class Axe {}\r\n",
		"Scripts/Quests/Gumps.cs":   "class G1 {} class G2 {} class G3 {}",
		"Scripts/Customs/Old.cs":    "class Old {}",
	}), shard.Options{})
	shardtest.Must(t, err)

	cases := []struct{ from, text, want string }{
		{"Axe.cs", "class Axe { int x; }", "adds Scripts/Customs/Axe.cs"}, // the next one has the better claim
		{"P/P-1.0/scripts/ITEMS/axe.cs", "class Axe {}\n", "same Scripts/Items/Axe.cs"},
		{"P/P/Distro/player.cs", "class Player {}", "replaces Scripts/Mobiles/Player.cs"},
		{"P/P/Extensions/Server/Mobile.cs", "class Ext {}", "adds Scripts/Customs/P/Extensions/Server/Mobile.cs"},
		{"P/P/Extensions/Server/Pets.cs", "class Pets {}", "adds Scripts/Customs/P/Extensions/Server/Pets.cs"},
		{"P/P/Gumps.cs", "class G1 {} class Mine {}", "adds Scripts/Customs/P/Gumps.cs"},
		{"P/Scripts/items/New/Bow.cs", "class Bow {}", "adds Scripts/Items/New/Bow.cs"},
		{"P/Server/Mobile.cs", "namespace Server { class Mobile { int x; } }", "replaces Server/Mobile.cs"},
		{"P/Server/New.cs", "class New {}", "adds Server/New.cs"},
		{"P/v2/Scripts/Items/New/Bow.cs", "class Bow {}", "adds Scripts/Customs/P/v2/Scripts/Items/New/Bow.cs"},
		{"Q/Server/Item.cs", "class Item { int x; }", "replaces Server/Item.cs"},
		{"Q/Server/Other.cs", "class Other {}", "adds Server/Other.cs"},
		{"Z.cs", "class Z1 {}", "adds Scripts/Customs/Z.cs"},
		{"Z.cs", "class Z2 {}", "adds Scripts/Customs/Z (2).cs"},
	}
	var files []File
	for _, c := range cases {
		files = append(files, File{c.from, []byte(c.text)})
	}
	p, err := FromFiles(files)
	shardtest.Must(t, err)
	laid, err := p.LayOver(indextest.Snapshot(t, s))
	shardtest.Must(t, err)
	for i, c := range cases {
		if got := string(laid.Files[i].Effect) + " " + laid.Files[i].File; got != c.want {
			t.Errorf("%s %s, want %s", c.from, got, c.want)
		}
	}
	if laid.With.Lookup("Z2") == nil || laid.With.Lookup("A") != nil || laid.Without.Lookup("A") == nil {
		t.Error("the snapshots do not have the classes of their files")
	}
}
