package msbuild

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/shard/shardtest"
)

func readFile(path string) (string, error) {
	data, err := os.ReadFile(path)
	return string(data), err
}

func props(content string) string { return "<PropertyGroup>" + content + "</PropertyGroup>\n" }
func items(content string) string { return "<ItemGroup>" + content + "</ItemGroup>\n" }
func plain(content string) string { return "<Project>\n" + content + "</Project>" }

func sdk(framework, content string) string {
	return `<Project Sdk="Microsoft.NET.Sdk">` + props("<TargetFramework>"+framework+"</TargetFramework>") + content + "</Project>"
}

// define adds a symbol under a condition.
func define(symbol, condition string) string {
	escaped := strings.NewReplacer("<", "&lt;", `"`, "&quot;").Replace(condition)
	return props(`<DefineConstants Condition="` + escaped + `">$(DefineConstants);` + symbol + "</DefineConstants>")
}

// conditions maps each condition to its value in the "conditions" fixture.
var conditions = map[string]bool{
	`$(Configuration) == Release`: true, `$(Configuration)==Debug`: false, `'$(configuration)|$(Platform)'=='RELEASE|AnyCPU'`: true,
	`true or false and false`: true, `(true or false) and false`: false, `!('a' == 'b')AND!false`: true, `$(Yes)`: true,
	`$(Optimize) and $(RootNamespace) == P and $(DebugType) == portable`: true,
	`'$(Yes)' == 'on'`: true, `'a or b' == 'a or b'`: true, `'$(Unset)' != ''`: false, `'1.0' == '1'`: true, `0x10 == 16`: true,
	`9 < 10`: true, `'4.7.2' >= '4.10.0'`: false, `2 <= 2`: true, `'a%3Bb' == 'a;b'`: true,
	`Exists('A.cs')`: true, `!Exists('..\P\Gone.cs')`: true, `Exists('')`: false, `HasTrailingSlash('a\')`: true,
	`$(TargetFramework.StartsWith('net4'))`: true, `$(TargetFramework.Replace('net', "x").ToUpper()) == 'X48'`: true,
	`$([System.Version]::Parse('$(Level.Substring(1))').CompareTo($([System.Version]::Parse('4.8')))) >= 0`: true,

	`$([MSBuild]::VersionLessThan($(Level), 4.9))`:                              false,
	`$([System.String]::IsNullOrEmpty('$(Unset)'))`:                             true,
	`$([MSBuild]::IsTargetFrameworkCompatible('$(TargetFramework)', 'net6.0'))`: false,
	`$([MSBuild]::IsOSPlatform('Windows')) == ('$(OS)' == 'Windows_NT')`:        true,
	`false and $([System.DateTime]::Now.Year) > 1`:                              false,
	`'$(MSBuildProjectName)' == 'P'`:                                            true,
}

type fixture struct {
	files            shardtest.Files // the project is P/P.csproj
	symbols, sources string          // without the framework's symbols
}

func fixtures() map[string]fixture {
	var tested string
	holding := []string{"RELEASE", "TRACE"}
	for i, condition := range slices.Sorted(maps.Keys(conditions)) {
		tested += define("C"+strconv.Itoa(i), condition)
		if conditions[condition] {
			holding = append(holding, "C"+strconv.Itoa(i))
		}
	}
	const csharp = `<Import Project="$(MSBuildToolsPath)\Microsoft.CSharp.targets" />`
	return map[string]fixture{
		"conditions": {
			shardtest.Files{"P/A.cs": "", "P/P.csproj": sdk("net48", props("<Yes>Yes</Yes><Level>v4.10</Level>")+tested)},
			strings.Join(sortedSet(holding), " "), "P/A.cs",
		},
		"imports": {shardtest.Files{
			"Directory.Build.props": plain(define("OUTER", "")),
			"P/Directory.Build.props": plain(define("INNER", "") +
				`<Import Project="$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildThisFileDirectory)../'))" />`),
			"Directory.Build.targets": plain(define("LATE", "'$(TargetFrameworkIdentifier)' == '.NETCoreApp'")),
			"Build/a.props": plain(`<Import Project="Deep\c.props" Condition="Exists('Deep\c.props')" />` +
				define("BESIDE", "Exists('P.csproj')")),
			"Build/Deep/c.props": plain(define("C", "") + `<Import Project="..\a.props" />`),
			"P/P.csproj.user":    plain(define("USER", "")),
			"P/P.csproj": sdk("net8.0", `<ImportGroup><Import Project="..\Build\*.props" /></ImportGroup>
				<Import Project="gone.props" Condition="Exists('gone.props')" />`),
		}, "BESIDE C INNER LATE OUTER RELEASE TRACE USER", ""},
		"replaced symbols": {shardtest.Files{
			"Directory.Build.targets": plain(props("<DefineConstants>LAST</DefineConstants>")),
			"P/P.csproj":              sdk("netcoreapp3.1", props("<Configuration>Debug</Configuration><DefineConstants>A</DefineConstants>")),
		}, "LAST RELEASE", ""},
		"choose": {shardtest.Files{"P/A.cs": "", "P/B.cs": "", "P/P.csproj": sdk("netstandard2.0", `<Choose>
			<When Condition="$(Configuration) == Debug">`+define("NO", "")+`</When>
			<When Condition="true"><Choose><When Condition="false" /><Otherwise>`+define("YES", "")+items(`<Compile Remove="B.cs" />`)+`
				</Otherwise></Choose></When>
			<When Condition="true">`+define("SECOND", "")+`</When><Otherwise>`+define("OTHER", "")+`</Otherwise></Choose>`),
		}, "RELEASE TRACE YES", "P/A.cs"},
		"items": {shardtest.Files{
			"P/A.cs": "", "P/bin/X.cs": "", "P/obj/X.cs": "", "P/.vs/X.cs": "", "P/Deep/Bin/B.cs": "", "P/Old/X.cs": "", "P/Old/Back.cs": "",
			"P/[x]/X.cs": "", "P/Deep/X.bak.cs": "", "P/Late/X.cs": "", "P/Off/X.cs": "", "Shared/S.cs": "", "Shared/X.cs": "",
			"Directory.Build.props": plain(items(`<Compile Remove="A.cs" />`)),
			"P/P.csproj": sdk("net472", items(`<Compile Remove="Old\**;[x]/*.cs; **\*.bak.cs;Deep;Deep\**.cs" /><Compile Include="Old\Back.cs" />
				<Compile Remove="$(Later)\**" /><Compile Update="A.cs" /><Compile Include="..\Shared\*.cs" Exclude="..\Shared\X.cs" />`)+
				props(`<Later>Late</Later><OutputPath>..\</OutputPath><DefaultItemExcludes>$(DefaultItemExcludes);Off\**</DefaultItemExcludes>`)),
		}, "RELEASE TRACE", "P/A.cs P/Deep/Bin/B.cs P/Old/Back.cs Shared/S.cs"},
		"old style": {shardtest.Files{
			"P/A.cs": "", "P/It's.cs": "", "P/X.cs": "", "Directory.Build.props": plain(define("PROPS", "")),
			"P/P.csproj": plain(define("A", "") + items(`<Compile Include=".\A.cs"><SubType>Code</SubType></Compile>
				<Compile Include="It%27s.cs" /><!-- <Compile Include="X.cs" /> -->`) + csharp),
		}, "A PROPS", "P/A.cs P/It's.cs"},
	}
}

func evaluate(t *testing.T, files shardtest.Files) (root string, p *Project) {
	t.Helper()
	root = shardtest.New(t, files)
	return root, Evaluate(filepath.Join(root, "P", "P.csproj"), Options{Read: readFile, Root: root})
}

func compiled(t *testing.T, root string, p *Project) []string {
	t.Helper()
	var sources []string
	shardtest.Must(t, fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error {
		if isCompiled, _ := p.Compiles(filepath.Join(root, path)); isCompiled {
			sources = append(sources, path)
		}
		return err
	}))
	slices.Sort(sources)
	return sources
}

func TestSymbolsAndSources(t *testing.T) {
	for name, test := range fixtures() {
		t.Run(name, func(t *testing.T) {
			root, p := evaluate(t, test.files)
			own := slices.DeleteFunc(slices.Clone(p.Symbols.Defined), func(s string) bool { return strings.HasPrefix(s, "NET") })
			if got := strings.Join(own, " "); got != test.symbols || len(p.Symbols.Unsure) > 0 || p.Symbols.OpenCause != "" {
				t.Errorf("got %s, want %s; unsure: %v %s", got, test.symbols, p.Symbols.Unsure, p.Symbols.OpenCause)
			}
			if got := strings.Join(compiled(t, root, p), " "); got != test.sources {
				t.Errorf("compiles %s, want %s", got, test.sources)
			}
		})
	}
}

// agree compares an evaluation with that of the .NET SDK.
func agree(t *testing.T, root, file string, p *Project) {
	t.Helper()
	args := []string{"msbuild", file, "-p:Configuration=Release", "-getProperty:DefineConstants,LangVersion", "-getItem:Compile", "-nodeReuse:false"}
	if p.IsSDK {
		args = append(args, "-t:AddImplicitDefineConstants") // the target that adds NET48_OR_GREATER and its like
	}
	cmd := exec.CommandContext(t.Context(), "dotnet", args...)
	cmd.Env = append(os.Environ(), "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
		"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_GENERATE_ASPNET_CERTIFICATE=0", "DOTNET_CLI_HOME="+t.TempDir())
	var stderr strings.Builder
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s%s", err, output, &stderr)
	}
	var answer struct {
		Properties struct{ DefineConstants, LangVersion string }
		Items      struct{ Compile []struct{ FullPath string } }
	}
	shardtest.Must(t, json.Unmarshal(output, &answer))
	var sources []string
	for _, item := range answer.Items.Compile {
		if found := findInAnyCase(item.FullPath); found != "" {
			sources = append(sources, Options{Root: root}.name(found))
		}
	}
	if diff := cmp.Diff(sortedSet(SplitSymbols(answer.Properties.DefineConstants)), p.Symbols.Defined); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(sortedSet(sources), compiled(t, root, p)); diff != "" {
		t.Error(diff)
	}
	if got := p.LangVersion; p.IsSDK && got != answer.Properties.LangVersion {
		t.Errorf("C# %s, want %s", got, answer.Properties.LangVersion)
	}
}

func TestAgreesWithTheSDK(t *testing.T) {
	if _, err := exec.LookPath("dotnet"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs the .NET 8 SDK")
	}
	for name, test := range fixtures() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root, p := evaluate(t, test.files)
			agree(t, root, filepath.Join(root, "P", "P.csproj"), p)
		})
	}
}

func TestWhatCannotBeEvaluatedHasACause(t *testing.T) {
	const unknown = "$([System.DateTime]::Now.Year)"
	sure := define("SURE", "")
	for name, test := range map[string]struct{ project, unsure, cause string }{
		"a function in a condition": {sdk("net48", sure+define("A", unknown+" > 2000")), "A", "P/P.csproj:3: " + unknown + " cannot be evaluated"},
		"a function in the list":    {sdk("net48", sure+define(unknown, "")), "A B", unknown},
		"through a property":        {sdk("net48", props("<Y>"+unknown+"</Y>")+sure+define("A", "$(Y) == 1")), "A", unknown},
		"both sides of a choice": {
			sdk("net48", sure+`<Choose><When Condition="`+unknown+`">`+define("A", "")+"</When><Otherwise>"+define("B", "")+"</Otherwise></Choose>"),
			"A B", unknown,
		},
		"overwritten since":  {sdk("net48", define(unknown, "")+props("<DefineConstants>SURE</DefineConstants>")), "", ""},
		"a broken condition": {sdk("net48", define("A", "'a' = 'b'")), "A", "the condition 'a' = 'b' cannot be read"},
		"a missing import":   {sdk("net48", sure+`<Import Project="gone.props" />`), "A B NET48 SURE", "the import gone.props was not found"},
		"a file cut short":   {"<Project>" + sure + "<Item", "A B NET48 SURE", "P/P.csproj: it is not a project file"},
		"a target":           {sdk("net48", sure+`<Target Name="T">`+define("A", "")+"</Target>"), "A", "the target T is not run"},
		"the tools":          {sdk("net48", define("A", "$(MSBuildRuntimeType) == Core")), "A", "depends on the tools"},
		"several frameworks": {sdk("", sure+props("<TargetFrameworks>net48;net8.0</TargetFrameworks>")), "NET48", "targets several frameworks"},
		"self-doubling":      {plain(sure + strings.Repeat(define("$(DefineConstants)", ""), 100)), "A B NET48 SURE", "too large"},
	} {
		t.Run(name, func(t *testing.T) {
			_, p := evaluate(t, shardtest.Files{"P/P.csproj": test.project})
			for _, symbol := range []string{"A", "B", "NET48", "SURE"} {
				cause, isUnsure := p.Symbols.Cause(symbol), slices.Contains(strings.Fields(test.unsure), symbol)
				if (cause != "") != isUnsure || isUnsure && !strings.Contains(cause, test.cause) {
					t.Errorf("the cause for %s is %q", symbol, cause)
				}
				if cause := p.Symbols.With(symbol).Cause(symbol); cause != "" {
					t.Errorf("%s is still unsure once it is given: %s", symbol, cause)
				}
			}
		})
	}
}

func TestImportFromTheSolutionsFolder(t *testing.T) {
	for condition, isUnsure := range map[string]bool{"": false, "Exists('$(SolutionDir)Shard.props')": true} {
		_, p := evaluate(t, shardtest.Files{
			"Shard.sln": "", "Shard.props": plain(define("A", "")),
			"P/P.csproj": sdk("net48", `<Import Project="$(SolutionDir)Shard.props" Condition="`+condition+`" />`),
		})
		if !slices.Contains(p.Symbols.Defined, "A") || (p.Symbols.Cause("A") != "") != isUnsure || p.Symbols.Cause("B") != "" {
			t.Errorf("under %q got %+v", condition, p.Symbols)
		}
	}
}

func TestFrameworksOfTwoFamiliesLeaveTheFrameworkUnknown(t *testing.T) {
	for list, want := range map[string]string{"net48;net8.0": "", "net48;net472": NetFramework} {
		_, p := evaluate(t, shardtest.Files{"P/P.csproj": sdk("", props("<TargetFrameworks>"+list+"</TargetFrameworks>"))})
		if p.Framework.Identifier != want {
			t.Errorf("%s gives %+v", list, p.Framework)
		}
	}
}

func TestFileThatMayBeRemovedIsKeptWithACause(t *testing.T) {
	root, p := evaluate(t, shardtest.Files{"P/P.csproj": sdk("net48", items(`<Compile Remove="B.cs" Condition="$([X]::Y())" />`))})
	for name, want := range map[string]string{"A.cs": "", "B.cs": "P/P.csproj:2: $([X]::Y()) cannot be evaluated"} {
		if isCompiled, cause := p.Compiles(filepath.Join(root, "P", name)); !isCompiled || cause != want {
			t.Errorf("%s: %v, %q", name, isCompiled, cause)
		}
	}
}

func TestSkippingTheSourceListKeepsTheRest(t *testing.T) {
	text := plain(items("<Compile Include=\"A.cs\">\n<SubType>Code</SubType>\n</Compile>\n<Compile Include=\"B.cs\" />" +
		`<!-- <Compile Include="C.cs"> --><Compile Remove="D.cs"></Compile><ProjectReference Include="E" />`))
	root, err := Parse(withoutSourceList(text))
	shardtest.Must(t, err)
	if kept := root.Children[0].Children; len(kept) != 2 || kept[1].Name != "ProjectReference" || kept[1].Line != 5 {
		t.Errorf("got %s", withoutSourceList(text))
	}
}

func FuzzEvaluate(f *testing.F) {
	for _, test := range fixtures() {
		f.Add(test.files["P/P.csproj"])
	}
	for condition := range conditions {
		f.Add(plain(define("A", condition)))
	}
	file := filepath.Join(f.TempDir(), "P.csproj")
	f.Fuzz(func(t *testing.T, text string) {
		p := Evaluate(file, Options{Read: func(string) (string, error) { return text, nil }, SkipSourceList: len(text)%2 == 0})
		p.Compiles(filepath.Join(filepath.Dir(file), "Deep", "A.cs"))
		if p.Err != nil && p.Symbols.Cause("NEVER_NAMED") == "" && !strings.Contains(text, "NEVER_NAMED") {
			t.Errorf("the symbols of a broken project are sure: %v", p.Err)
		}
	})
}
