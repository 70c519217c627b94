package install

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhichProjectsNeedListing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "Scripts.csproj")
	const sdk, old = `<Project Sdk="Microsoft.NET.Sdk">`, `<Project>`
	for content, want := range map[string]bool{
		sdk: true,
		sdk + `<ItemGroup><Compile Remove="Custom\**" /></ItemGroup>`:                                             false,
		sdk + `<ItemGroup><Compile Remove="Custom\Other\**;Output\*.cs" /></ItemGroup>`:                           true,
		sdk + `<PropertyGroup><EnableDefaultCompileItems>False</EnableDefaultCompileItems></PropertyGroup>`:       false,
		old + `<ItemGroup><Compile Include="**/*.cs" /></ItemGroup>`:                                              true,
		old + `<ItemGroup><Compile Include="**\*.cs" Exclude="custom\**" /></ItemGroup>`:                          false,
		old + `<ItemGroup><Compile Include="Custom\*.cs" /></ItemGroup>`:                                          false,
		old + `<ItemGroup Condition="'$(A)'=='b'"><Compile Include="Custom\Bridge\Link\Outbox.cs" /></ItemGroup>`: false,
	} {
		p, err := parseProject(file, content+"</Project>")
		must(t, err)
		if got := len(p.leftOut([]string{`Custom\Bridge\Link\Outbox.cs`})) == 0; got != want {
			t.Errorf("%s: got %v", content, got)
		}
	}
}

func TestListingHeedsImportedFiles(t *testing.T) {
	dir := t.TempDir()
	const text = `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><Compile Include="A.cs" /></ItemGroup></Project>`
	listWith := func(name, content string) (string, error) {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("<Project>"+content+"</Project>"), 0o600))
		return addCompileItems(filepath.Join(dir, "Scripts", "Scripts.csproj"), text, []string{`Custom\B.cs`})
	}
	got, err := listWith("Directory.Build.props", "<PropertyGroup><EnableDefaultItems>false</EnableDefaultItems></PropertyGroup>")
	if err != nil || !strings.Contains(got, `<Compile Include="Custom\B.cs" />`) {
		t.Errorf("got %s, %v", got, err)
	}
	_, err = listWith("Directory.Build.targets", `<ItemGroup><Compile Remove="Custom\**" /></ItemGroup>`)
	if err == nil || !strings.Contains(err.Error(), `leaves out Custom\B.cs`) {
		t.Errorf("got %v", err)
	}
}

func TestWhichConditionsChange(t *testing.T) {
	file := filepath.Join(t.TempDir(), "Scripts.csproj")
	group := func(condition, property string) string {
		return `<PropertyGroup Condition="` + condition + `"><` + property + `>x</` + property + `></PropertyGroup>`
	}
	on := func(target, property string) string {
		return group(` '$(Configuration)|$(Platform)' == '`+target+`' `, property)
	}
	alone := group(` '$(Configuration)' == 'Release' `, "OutputPath")
	for before, after := range map[string]string{
		on("Release|x64", "OutputPath"):                                                             alone,
		on("Release|x64", "OutputPath") + on("Release|x86", "OutputPath"):                           alone + on("Release|x86", "OutputPath"),
		on("Release|x86", "OutputPath") + on("Release|x64", "OutputPath"):                           on("Release|x86", "OutputPath") + alone,
		alone + on("Release|x64", "DefineConstants"):                                                alone + group(` '$(Configuration)' == 'Release' `, "DefineConstants"),
		on("Release|AnyCPU", "OutputPath") + on("Release|x64", "OutputPath"):                        "",
		on("Release|x64", "Optimize"):                                                               "",
		`<PropertyGroup><Platform>x64</Platform></PropertyGroup>` + on("Release|x64", "OutputPath"): "",
	} {
		if after == "" {
			after = before
		}
		project := func(groups string) string { return `<Project Sdk="Microsoft.NET.Sdk">` + groups + `</Project>` }
		got, edits, err := dropPlatformConditions(file, project(before))
		if err != nil || got != project(after) {
			t.Errorf("%s became %s, %v", before, got, err)
		}
		if restored, err := restoreConditions(file, got, edits); err != nil || restored != project(before) {
			t.Errorf("%s was restored as %s, %v", before, restored, err)
		}
	}
}

// The build is the one that ServUO 57.4 runs at boot.
func TestDotnetBuildsIntoTheShardsRoot(t *testing.T) {
	if _, err := exec.LookPath("dotnet"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs the .NET 8 SDK")
	}
	t.Parallel()
	f := copyFixture(t, "x64")
	f.write("NuGet.Config", "<configuration><packageSources><clear /></packageSources></configuration>")
	build := func() (assembly string) {
		cmd := exec.Command("dotnet", "build", "Scripts/Scripts.csproj", "-c", "Release", "--disable-build-servers")
		cmd.Dir = f.dir
		cmd.Env = append(os.Environ(), "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
			"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_GENERATE_ASPNET_CERTIFICATE=0", "DOTNET_CLI_HOME="+f.backups)
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return f.read("Scripts.dll")
	}
	f.write("Scripts.dll", "stale")
	if build() != "stale" {
		t.Fatal("the fixture does not have the fault")
	}
	core := f.read("Server/Server.csproj")
	f.install(Options{})

	// The rest of the plugin needs the game, which the fixture does not have.
	for _, folder := range []string{"Game", "Events"} {
		must(t, os.RemoveAll(filepath.Join(f.dir, pluginDir, folder)))
	}
	if assembly := build(); !strings.Contains(assembly, "BuiltWithReleaseSymbols") || !strings.Contains(assembly, "GatewayLink") {
		t.Error("Scripts.dll in the shard's root lacks the symbols or the plugin")
	}
	if f.read("Server/Server.csproj") != core {
		t.Error("Server.csproj was changed")
	}
}

func FuzzProjectEditsCanBeUndone(f *testing.F) {
	for _, name := range []string{"listed", "x64"} {
		f.Add(fixture{t: f, dir: filepath.Join("testdata", name)}.read(projectFile))
	}
	file := filepath.Join(f.TempDir(), "Scripts.csproj")
	includes := []string{`Custom\Bridge\A.cs`}
	f.Fuzz(func(t *testing.T, original string) {
		text, edits, err := dropPlatformConditions(file, original)
		if err == nil {
			text, err = addCompileItems(file, text, includes)
		}
		if err != nil || strings.Contains(strings.ToLower(original), "a.cs") {
			return
		}
		text, err = removeCompileItems(file, text, includes)
		if err == nil {
			text, err = restoreConditions(file, text, edits)
		}
		if err != nil || text != original {
			t.Errorf("%q came back as %q, %v", original, text, err)
		}
	})
}
