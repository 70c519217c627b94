package shard

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/shard/shardtest"
)

const mobile = "namespace Server { public class Mobile {} }"

// listed gives each source as its part's initial and its path.
func listed(t *testing.T, s *Shard) []string {
	t.Helper()
	listing, err := s.List(t.Context())
	shardtest.Must(t, err)
	var paths []string
	for _, file := range listing.Files {
		paths = append(paths, "SCR"[file.Part:file.Part+1]+" "+file.Path)
	}
	return paths
}

func TestFindsTheParts(t *testing.T) {
	usual := shardtest.Files{
		"Scripts/A.cs": "", "Scripts/Deep/B.CS": "", "Scripts/obj/X.cs": "", "Scripts/Bin/X.cs": "", "Scripts/.vs/X.cs": "",
		"Scripts/._A.cs": "", "Scripts/A.cs.bak": "", "Scripts/Deep/Bin/C.cs": "", "Scripts/Scripts.csproj": "",
		"Server/Mobile.cs": mobile, "Tools/X.cs": "",
	}
	usualSources := []string{"S Scripts/A.cs", "S Scripts/Deep/B.CS", "S Scripts/Deep/Bin/C.cs", "C Server/Mobile.cs"}
	for name, test := range map[string]struct {
		files     shardtest.Files
		dir, base string
		want      []string
	}{
		"the root":           {files: usual, want: usualSources},
		"the scripts folder": {files: usual, dir: "Scripts", want: usualSources},
		"any folder":         {files: usual, dir: "Scripts/Deep", base: "Scripts/Deep", want: []string{"S B.CS", "S Bin/C.cs"}},
		"a core by another name, in any file": {
			files: shardtest.Files{"scripts/A.cs": "", "Client/Mobile.cs": "namespace Game { class Mobile {} }", "Engine/src/All.cs": mobile},
			want:  []string{"C Engine/src/All.cs", "S scripts/A.cs"},
		},
		"a pair two levels down": {
			files: shardtest.Files{"World/Source/Scripts/A.cs": "", "World/Source/System/Mobile.cs": mobile, "World/Config/Server.cfg": ""},
			base:  "World", want: []string{"S World/Source/Scripts/A.cs", "C World/Source/System/Mobile.cs"},
		},
		"no core, two levels down": {
			files: shardtest.Files{"Pack/Shard/Scripts/A.cs": "", "Pack/Shard/Spawns/a.xml": ""},
			base:  "Pack/Shard", want: []string{"S Pack/Shard/Scripts/A.cs"},
		},
		"no core": {files: shardtest.Files{"Scripts/A.cs": "", "Tools/X.cs": ""}, want: []string{"S Scripts/A.cs"}},
		"a lone scripts folder": {
			files: shardtest.Files{"Scripts/A.cs": "", "secret.txt": ""},
			dir:   "Scripts", base: "Scripts", want: []string{"S Scripts/A.cs"},
		},
		"a whole shard in a folder named scripts": {
			files: shardtest.Files{"scripts/Scripts/A.cs": "", "scripts/Server/Mobile.cs": mobile},
			dir:   "scripts", base: "scripts", want: []string{"S Scripts/A.cs", "C Server/Mobile.cs"},
		},
		"loose files beside a folder": {files: shardtest.Files{"A.cs": "", "Scripts/B.cs": ""}, want: []string{"S A.cs", "S Scripts/B.cs"}},
		"a core among projects": {
			files: shardtest.Files{
				"Projects/Server/Mobiles/Mobile.cs": "namespace Server;\npublic partial class Mobile {}",
				"Projects/Content/A.cs":             "",
			},
			want: []string{"S Projects/Content/A.cs", "C Projects/Server/Mobiles/Mobile.cs"},
		},
		"referenced projects": {
			files: shardtest.Files{
				"Scripts/A.cs": "", "Server/Mobile.cs": mobile, "Ultima/Art.cs": "", "Zip/Z.cs": "", "Zip/Zip.csproj": "",
				"Scripts/Scripts.csproj": `<Project><ItemGroup><ProjectReference Include="..\ULTIMA\Ultima.csproj"/>
					<ProjectReference Include="..\Gone\Gone.csproj"/></ItemGroup></Project>`,
				"Ultima/Ultima.csproj": `<Project><ItemGroup><ProjectReference Include="../Zip/Zip.csproj"/>
					<ProjectReference Include="../Scripts/Scripts.csproj"/></ItemGroup></Project>`,
			},
			want: []string{"S Scripts/A.cs", "C Server/Mobile.cs", "R Ultima/Art.cs", "R Zip/Z.cs"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			root := shardtest.New(t, test.files)
			s, err := Find(filepath.Join(root, test.dir), Options{})
			shardtest.Must(t, err)
			if diff := cmp.Diff(test.want, listed(t, s)); diff != "" {
				t.Error(diff)
			}
			if want := filepath.Join(root, test.base); s.Base != want {
				t.Errorf("base %s, want %s", s.Base, want)
			}
		})
	}
}

func TestPastedPathsAreAccepted(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"Scripts/A.cs": ""})
	t.Setenv("HOME", filepath.Dir(root))
	t.Setenv("USERPROFILE", filepath.Dir(root))
	for _, typed := range []string{"~/" + filepath.Base(root), `"` + root + `"`, strings.ReplaceAll(root, "/", `\`), root + "/ "} {
		if got, err := Folder(typed); got != root {
			t.Errorf("Folder(%q) = %q, %v", typed, got, err)
		}
	}
}

func TestLinksAreFollowedOnce(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"Scripts/Real/A.cs": "", "Server/Mobile.cs": mobile, "Elsewhere/B.cs": "", "Tools/X.cs": ""})
	for link, target := range map[string]string{
		"Scripts/Real/Up": "..", "Scripts/Root": "..", "Scripts/Self": "Self", "Scripts/Alias": "Real",
		"Scripts/Custom": "../Elsewhere", "Elsewhere/Back": "../Scripts", "Scripts/Dead.cs": "nowhere",
	} {
		if err := os.Symlink(target, filepath.Join(root, link)); err != nil {
			t.Skip("this user cannot make links:", err)
		}
	}
	s, err := Find(root, Options{})
	shardtest.Must(t, err)
	want := []string{"S Scripts/Custom/B.cs", "S Scripts/Dead.cs", "S Scripts/Real/A.cs", "C Server/Mobile.cs"}
	if diff := cmp.Diff(want, listed(t, s)); diff != "" {
		t.Error(diff)
	}
}

func TestTooManyFilesAreRefused(t *testing.T) {
	s, err := Find(shardtest.New(t, shardtest.Files{"A.cs": "", "One/B.cs": "", "Two/C.cs": ""}), Options{})
	shardtest.Must(t, err)
	_, err = s.list(t.Context(), 3)
	shardtest.Must(t, err)
	if _, err := s.list(t.Context(), 2); err == nil || !strings.Contains(err.Error(), "limit of 2 source files") {
		t.Errorf("got %v", err)
	}
}
