package metadata

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/syntax"
)

func sample(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/Sample.dll")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAnAssemblyReadsAsItsPublicDeclarations(t *testing.T) {
	assembly, err := Read(sample(t))
	if err != nil {
		t.Fatal(err)
	}
	if assembly.Name != "Sample" || !slices.Contains(assembly.References, "System.Runtime") {
		t.Errorf("it is %q, and references %v", assembly.Name, assembly.References)
	}
	got := ""
	for _, namespace := range assembly.Namespaces {
		got += namespace.Text + "// headers\n" + namespace.Headers
		for _, text := range []string{namespace.Text, namespace.Headers} {
			if problems := syntax.Parse("", text, syntax.Options{}).Diagnostics; len(problems) > 0 {
				t.Errorf("%v in\n%s", problems, text)
			}
		}
	}
	if os.Getenv("ASW_UPDATE") != "" {
		if err := os.WriteFile("testdata/Sample.want", []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile("testdata/Sample.want"); got != string(want) {
		t.Errorf("got\n%s", got)
	}
}

func TestOtherFilesAreRefusedWithTheCause(t *testing.T) {
	whole := sample(t)
	for want, data := range map[string][]byte{
		"does not start as a DLL": []byte("version https://git-lfs.github.com/spec/v1\n"),
		"cut short":               whole[:len(whole)/3],
		"no signature":            []byte(strings.Replace(string(whole), "BSJB", "XXXX", 1)),
		"obfuscators":             []byte(strings.Replace(string(whole), "#~\x00", "#-\x00", 1)),
	} {
		if _, err := Read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	native := slices.Clone(whole)
	const cliDirectoryInPE32 = 24 + 96 + 14*8
	clear(native[int(native[0x3C])+cliDirectoryInPE32:][:8])
	if _, err := Read(native); !errors.Is(err, ErrNative) {
		t.Errorf("a native library gave %v", err)
	}
}

func TestNoSingleDamagedByteCrashesTheReader(t *testing.T) {
	data, refused := sample(t), 0
	start := strings.Index(string(data), "BSJB")
	for i := start; i < start+4000; i += 3 {
		data[i] ^= 0xFF
		if _, err := Read(data); err != nil {
			refused++
		}
		data[i] ^= 0xFF
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		if assembly, err := Read(data); (assembly == nil) == (err == nil) {
			t.Errorf("got %v and %v", assembly, err)
		}
	})
}
