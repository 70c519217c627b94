package conformance

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var record = flag.Bool("record", false, "write the expected output from the real runtimes")

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.FromSlash(pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	return paths
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func className(path string) string { return strings.TrimSuffix(filepath.Base(path), ".cs") }

func expectedPath(path string) string { return strings.TrimSuffix(path, ".cs") + ".txt" }

func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "TZ=UTC", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command[0], err, out)
	}
	return strings.ReplaceAll(string(out), "\r\n", "\n")
}

// compareWithRuntime runs each test class of a compiled program in an empty folder.
func compareWithRuntime(t *testing.T, paths []string, runtime, program string) {
	t.Helper()
	for _, path := range paths {
		got := run(t, t.TempDir(), runtime, program, className(path))
		if *record {
			if err := os.WriteFile(expectedPath(path), []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(read(t, expectedPath(path)), got); diff != "" {
			t.Errorf("%s is not what %s prints (-file +runtime):\n%s", expectedPath(path), runtime, diff)
		}
	}
}

// The modern tests are checked too when ASW_DOTNET names the folder of a .NET SDK.
func TestExpectationsComeFromRealRuntimes(t *testing.T) {
	if _, err := exec.LookPath("mcs"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("Mono is not installed")
	}
	support, paths := glob(t, "testdata/support/*.cs"), glob(t, "testdata/*.cs")
	program := filepath.Join(t.TempDir(), "tests.exe")
	compile := []string{"mcs", "-langversion:7.2", "-warn:0", "-codepage:utf8", "-out:" + program}
	references := []string{"-r:System.Drawing", "-r:System.Xml.Linq"}
	run(t, "", slices.Concat(compile, references, support, paths)...)
	compareWithRuntime(t, paths, "mono", program)

	sdk := os.Getenv("ASW_DOTNET")
	if sdk == "" {
		return
	}
	dotnet := filepath.Join(sdk, "dotnet")
	csc := glob(t, sdk+"/sdk/*/Roslyn/bincore/csc.dll")[0]
	paths = glob(t, "testdata/modern/*.cs")
	compile = []string{dotnet, csc, "-nologo", "-warn:0", "-out:" + program}
	for _, reference := range glob(t, sdk+"/packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll") {
		compile = append(compile, "-r:"+reference)
	}
	run(t, "", slices.Concat(compile, support, paths)...)
	const framework = `{"name":"Microsoft.NETCore.App","version":"8.0.0"}`
	const config = `{"runtimeOptions":{"rollForward":"Major","framework":` + framework + `}}`
	if err := os.WriteFile(strings.TrimSuffix(program, "exe")+"runtimeconfig.json", []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	compareWithRuntime(t, paths, dotnet, program)
}
