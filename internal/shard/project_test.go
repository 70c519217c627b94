package shard

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/shard/shardtest"
)

func properties(content string) string { return "<PropertyGroup>" + content + "</PropertyGroup>" }
func defining(symbols string) string {
	return properties("<DefineConstants>" + symbols + "</DefineConstants>")
}
func item(attributes string) string  { return "<ItemGroup><" + attributes + " /></ItemGroup>" }
func oldStyle(content string) string { return "<Project>" + content + "</Project>" }
func sdkStyle(content string) string {
	return `<Project Sdk="Microsoft.NET.Sdk">` + content + "</Project>"
}

func only(platform, symbols string) string {
	return strings.Replace(defining(symbols), ">", ` Condition="'$(Configuration)|$(Platform)' == 'Release|`+platform+`'">`, 1)
}

const selfCompiling = `class ScriptCompiler {
	static string Options(bool debug) {
		var options = "/unsafe /d:Ours;Also";
		if (!debug) options += " /optimize"; else options += " /d:DEBUG /d:TRACE";
		if (Core.Is64Bit) options += " /d:x64";
		if (Core.IsFullMoon) options += " /d:MOON";
#if TIMERS
		options += " /d:TIMERS";
#elif MONO
		options += " /d:MONO";
#endif
		return options;
	}
	static void Compile() { if (provider.CompileAssemblyFromFile(parameters, files) == null) { } }
}`

// built describes each source by its part and symbols, without the SDK's. An unsure symbol has a question mark.
func built(t *testing.T, s *Shard) []string {
	t.Helper()
	lines := listed(t, s)
	for i, line := range lines {
		p, _ := s.ProjectOf(line[2:])
		for _, symbol := range p.Symbols.With("MOON").Defined {
			switch {
			case strings.HasPrefix(symbol, "NET") || symbol == "RELEASE":
			case p.Symbols.Cause(symbol) != "":
				lines[i] += " " + symbol + "?"
			case slices.Contains(p.Symbols.Defined, symbol):
				lines[i] += " " + symbol
			}
		}
	}
	return lines
}

func TestEachProjectHasItsOwnSymbolsAndFiles(t *testing.T) {
	onCore := item(`ProjectReference Include="..\Server\Server.csproj"`)
	listsA := item(`Compile Include="A.cs"`)
	for name, test := range map[string]struct {
		files   shardtest.Files
		runtime Runtime
		want    []string
	}{
		"no project": {shardtest.Files{"Scripts/A.cs": ""}, UnknownRuntime, []string{"S Scripts/A.cs EXTRA NEWTIMERS ServUO TRACE"}},
		"not a project": {
			shardtest.Files{"Scripts/A.cs": "", "Scripts/Scripts.csproj": "<<<"},
			UnknownRuntime, []string{"S Scripts/A.cs EXTRA MOON? NEWTIMERS? ServUO? TRACE?"},
		},
		"built by the SDK": {shardtest.Files{
			"Directory.Build.props": oldStyle(properties("<TargetFramework>net48</TargetFramework>")),
			"Scripts/A.cs":          "", "Scripts/Old/A.cs": "", "Shared/S.cs": "", "Shared/X.cs": "", "Server/Mobile.cs": mobile, "Zip/Z.cs": "",
			"Scripts/Scripts.csproj": sdkStyle(defining("SCRIPTS") + onCore +
				item(`Compile Remove="Old\**"`) + item(`Compile Include="..\shared\S.cs"`)),
			"Server/Server.csproj":     sdkStyle(defining("CORE") + item(`ProjectReference Include="..\Zip\Zip.csproj"`)),
			"Server/ScriptCompiler.cs": "// It no longer calls CompileAssemblyFromFile.",
			"Zip/Zip.csproj":           sdkStyle(""),
		}, NetFramework, []string{
			"S Scripts/A.cs EXTRA SCRIPTS", "C Server/Mobile.cs CORE EXTRA", "C Server/ScriptCompiler.cs CORE EXTRA",
			"S Shared/S.cs EXTRA SCRIPTS", "R Zip/Z.cs EXTRA TRACE",
		}},
		"a core that compiles the scripts": {shardtest.Files{
			"Scripts/A.cs": "", "Scripts/Unlisted.cs": "", "Scripts/Scripts.csproj": oldStyle(defining("EDITOR") + listsA),
			"Server/Mobile.cs": mobile, "Server/ScriptCompiler.cs": selfCompiling, "Server/Server.csproj": oldStyle(defining("TIMERS") + listsA),
		}, NetFramework, []string{
			"S Scripts/A.cs Also EXTRA MOON? Ours TIMERS x64", "S Scripts/Unlisted.cs Also EXTRA MOON? Ours TIMERS x64",
			"C Server/Mobile.cs EXTRA TIMERS", "C Server/ScriptCompiler.cs EXTRA TIMERS",
		}},
		"a list of sources, for x64 alone": {shardtest.Files{
			"Scripts/A.cs": "", "Scripts/Unlisted.cs": "", "Server/Mobile.cs": mobile,
			"Scripts/Scripts.csproj": oldStyle(only("x64", "WIDE") + listsA),
		}, UnknownRuntime, []string{"S Scripts/A.cs EXTRA WIDE", "C Server/Mobile.cs EXTRA WIDE"}},
		"a list of sources, and no core": {shardtest.Files{
			"Scripts/A.cs": "", "Scripts/Unlisted.cs": "", "Scripts/Scripts.csproj": oldStyle(listsA),
		}, UnknownRuntime, []string{"S Scripts/A.cs EXTRA", "S Scripts/Unlisted.cs EXTRA"}},
		"sources from an import, and no core": {shardtest.Files{
			"Scripts/Scripts.csproj": sdkStyle(""), "Shared/S.cs": "", "Directory.Build.props": oldStyle(item(`Compile Include="../Shared/*.cs"`)),
		}, UnknownRuntime, []string{"S Shared/S.cs EXTRA TRACE"}},
		"x64 is the only platform": {shardtest.Files{
			"Scripts/A.cs": "", "Scripts/Scripts.csproj": sdkStyle(properties("<Platforms>x64</Platforms>") + only("x64", "WIDE")),
		}, UnknownRuntime, []string{"S Scripts/A.cs EXTRA WIDE"}},
		"x64 is not the default": {shardtest.Files{
			"Scripts/A.cs": "", "Scripts/Scripts.csproj": sdkStyle(properties("<Platforms>x64;AnyCPU</Platforms>") + only("x64", "WIDE")),
		}, UnknownRuntime, []string{"S Scripts/A.cs EXTRA TRACE"}},
		"tests are no part of the server": {shardtest.Files{
			"Directory.Build.props":     oldStyle(properties("<TargetFramework>net10.0</TargetFramework>")),
			"Projects/Server/Mobile.cs": mobile, "Projects/Server/Server.csproj": sdkStyle(defining("CORE")),
			"Projects/Content/A.cs": "", "Projects/Content/Content.csproj": sdkStyle(defining("CONTENT") + onCore),
			"Projects/Checks/X.cs": "", "Projects/Checks/Checks.csproj": sdkStyle(onCore + item(`PackageReference Include="Microsoft.NET.Test.Sdk"`)),
			"Projects/Specs/X.cs": "", "Projects/Specs/Specs.csproj": sdkStyle(properties("<IsTestProject>true</IsTestProject>")),
		}, NetCore, []string{"S Projects/Content/A.cs CONTENT EXTRA", "C Projects/Server/Mobile.cs CORE EXTRA"}},
	} {
		t.Run(name, func(t *testing.T) {
			s, err := Find(shardtest.New(t, test.files), Options{Defines: []string{"EXTRA"}})
			shardtest.Must(t, err)
			if diff := cmp.Diff(test.want, built(t, s)); diff != "" {
				t.Error(diff)
			}
			if s.Runtime != test.runtime || s.ProjectChanged() {
				t.Errorf("runtime %d, want %d; changed: %v", s.Runtime, test.runtime, s.ProjectChanged())
			}
		})
	}
}

func TestChangeToWhatAProjectReadsIsNoticed(t *testing.T) {
	for file, content := range map[string]string{
		"Scripts/Scripts.csproj":  sdkStyle(item(`Compile Remove="A.cs"`)),
		"Directory.Build.props":   oldStyle(properties("<CodePage>1251</CodePage>")),
		"Directory.Build.targets": oldStyle(defining("NEW")),
		"Build/symbols.xml":       oldStyle(defining("NEW")),
	} {
		root := shardtest.New(t, shardtest.Files{
			"Scripts/A.cs": "", "Build/symbols.xml": oldStyle(""), "Scripts/Scripts.csproj": sdkStyle(`<Import Project="../Build/symbols.xml" />`),
		})
		s, err := Find(root, Options{})
		shardtest.Must(t, err)
		shardtest.Write(t, root, shardtest.Files{file: content})
		if !s.IsProjectInput(file) || !s.ProjectChanged() || !slices.Contains(s.ProjectFolders(), s.Abs(file+"/..")) {
			t.Errorf("a change to %s goes unnoticed; the folders are %v", file, s.ProjectFolders())
		}
	}
}
