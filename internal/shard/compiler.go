package shard

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/msbuild"
)

// scriptCompiler reads the core's ScriptCompiler.cs. In RunUO and ServUO's pub57, that class compiles every file of the
// scripts folder at start-up with its own options, and the scripts' .csproj is used only by the editor.
type scriptCompiler struct {
	path, text string

	file                    *syntax.File
	usesCodeDOM, usesRoslyn bool
	symbols                 msbuild.Symbols
	codePage                CodePage
	langVersion             string
}

func findScriptCompiler(core string) *scriptCompiler {
	const name = "ScriptCompiler.cs"
	c := &scriptCompiler{}
	if core == "" {
		return c
	}
	c.path = Child(core, name)
	if c.path == "" {
		for _, dir := range subfolders(core) {
			c.path = cmp.Or(c.path, Child(dir, name))
		}
	}
	c.text, _ = ReadText(c.path) // the index reports a file that cannot be read
	return c
}

// mayCompile is a quick text search for a call to a compiler. It also matches comments; configure makes sure.
func (c *scriptCompiler) mayCompile() bool {
	return strings.Contains(c.text, "CompileAssemblyFrom") || strings.Contains(c.text, "CSharpCompilation")
}

// configure gives the scripts the options of a release build, and reports whether the core compiles them at all.
// name is the file's name in messages.
func (c *scriptCompiler) configure(scripts, core *Project, name string) bool {
	c.file = syntax.Parse(name, c.text, syntax.Options{Defines: core.Symbols.Defined, Unsure: core.Symbols.Cause})
	c.file.Root.EachType(func(decl *syntax.TypeDecl) {
		for _, member := range decl.Members {
			member.EachBody(func(body syntax.Body) {
				node, _ := c.file.ParseBody(body) // the index reports syntax errors
				c.visit(node, "")
			})
		}
	})
	switch {
	case c.usesCodeDOM:
		scripts.Symbols = c.symbols
		scripts.LangVersion = cmp.Or(c.langVersion, c.defaultLangVersion(scripts, core))
		scripts.IsChecked = false
		for _, region := range c.file.Unsure {
			c.readOptions(c.text[region.Start:region.End], region.Cause, &scripts.Symbols)
		}
	case c.usesRoslyn:
		cause := name + " hands the compiler its symbols in code"
		scripts.Symbols = msbuild.Symbols{OpenCause: cause}.WithAssumed(scripts.Symbols.Defined, cause)
	default:
		return false
	}
	scripts.takesEveryFile = true
	scripts.Usings = nil
	scripts.CodePage = cmp.Or(c.codePage, scripts.CodePage)
	return true
}

// visit collects the compiler options in a piece of code. cause says why the code may not run, or is empty.
func (c *scriptCompiler) visit(root syntax.Node, cause string) {
	if root == nil {
		return
	}
	syntax.Inspect(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.If:
			c.branch(n.Cond, n.Then, n.Else, cause)
			return false
		case *syntax.Conditional:
			c.branch(n.Cond, n.Then, n.Else, cause)
			return false
		case *syntax.Literal:
			c.readOptions(n.Text, cause, &c.symbols)
		case *syntax.Interpolated:
			c.readOptions(c.text[n.Start:n.End], cause, &c.symbols)
		case *syntax.MemberAccess:
			c.usesCodeDOM = c.usesCodeDOM || strings.HasPrefix(n.Name, "CompileAssemblyFrom")
		case *syntax.Name:
			c.usesRoslyn = c.usesRoslyn || n.Name == "CSharpCompilation"
		}
		return true
	})
}

func (c *scriptCompiler) branch(condition syntax.Expr, then, otherwise syntax.Node, cause string) {
	c.visit(condition, cause)
	holds, isKnown := evalCondition(condition)
	if !isKnown {
		line := c.file.Line(condition.Range().Start)
		cause = fmt.Sprintf("%s:%d: the core decides it as it starts", c.file.Path, line)
	}
	if holds || !isKnown {
		c.visit(then, cause)
	}
	if !holds || !isKnown {
		c.visit(otherwise, cause)
	}
}

// evalCondition evaluates the conditions that cores put on their options, for a 64-bit server started without -debug.
func evalCondition(condition syntax.Expr) (holds, isKnown bool) {
	name := ""
	switch n := condition.(type) {
	case *syntax.Paren:
		return evalCondition(n.X)
	case *syntax.Unary:
		holds, isKnown = evalCondition(n.X)
		return !holds, isKnown && n.Op == syntax.OpNot
	case *syntax.Name:
		name = n.Name
	case *syntax.MemberAccess:
		name = n.Name
	}
	is64Bit := strings.HasPrefix(name, "Is64Bit")
	return is64Bit, is64Bit || strings.EqualFold(name, "debug")
}

var compilerOption = regexp.MustCompile(`(?i)(?:^|[\s"])[/-](d|define|codepage|langversion):([^\s"]*)`)

func (c *scriptCompiler) readOptions(text, cause string, symbols *msbuild.Symbols) {
	for _, match := range compilerOption.FindAllStringSubmatch(text, -1) {
		switch option, argument := strings.ToLower(match[1]), match[2]; {
		case option == "codepage":
			c.codePage, _ = ParseCodePage(argument) // an unknown code page is ignored
		case option == "langversion":
			c.langVersion = argument
		case argument == "" || strings.Contains(argument, "{"):
			symbols.OpenCause = c.file.Path + " makes up a symbol as the core starts"
		case cause == "":
			*symbols = symbols.With(SplitDefines(argument)...)
		default:
			*symbols = symbols.WithUnsure(SplitDefines(argument), cause)
		}
	}
}

// startUpBuild says how a core that compiles its scripts finds their references.
type startUpBuild struct {
	readsList bool   // it reads AssemblyList
	cause     string // why there may be others
}

func (c *scriptCompiler) describe() *startUpBuild {
	build := &startUpBuild{readsList: strings.Contains(strings.ToLower(c.text), "assemblies.cfg")}
	if !build.readsList || !c.usesCodeDOM {
		build.cause = c.file.Path + " chooses the references of the scripts in code"
	}
	return build
}

// defaultLangVersion returns the newest C# that CodeDOM may take. Its compiler depends on the machine: Windows has one
// for C# 5, Mono one for 7.2, and version 2 of Microsoft's provider package one for 7.3. Later versions of the package
// take more, and so does whatever the scripts' own project has been set up for.
func (c *scriptCompiler) defaultLangVersion(scripts, core *Project) string {
	const provider, oldestUnknown = "Microsoft.CodeDom.Providers.DotNetCompilerPlatform", "3.0"
	if scripts.evaluated.Property("LangVersion") != "" && !isAtMost(scripts.LangVersion, codeDOMLangVersion) {
		return scripts.LangVersion
	}
	if !strings.Contains(c.text, provider) {
		return codeDOMLangVersion
	}
	version := core.evaluated.Dependencies.VersionOf(provider)
	if order, isKnown := msbuild.CompareVersions(version, oldestUnknown); isKnown && order < 0 {
		return codeDOMLangVersion
	}
	return ""
}

const codeDOMLangVersion = "7.3"

func isAtMost(version, limit string) bool {
	order, areVersions := msbuild.CompareVersions(version, limit)
	return areVersions && order <= 0
}
