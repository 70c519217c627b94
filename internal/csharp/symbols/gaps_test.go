package symbols_test

import (
	"strings"
	"testing"

	"artificers-scrollwork/internal/csharp/reference"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func TestOnlyWhatAGapCouldDeclareIsExcused(t *testing.T) {
	source := func(origin symbols.Origin, text string) *symbols.Source {
		return &symbols.Source{Path: text, Origin: origin, Outline: syntax.Parse("A.cs", text, syntax.Options{})}
	}
	none, logs := symbols.Gaps{}, symbols.Gaps{Missing: []string{"Logs"}}
	backport := symbols.Gaps{Missing: []string{"System.Memory"}, Possible: reference.Net}
	for _, test := range []struct {
		gaps           symbols.Gaps
		code, question string // code declares T
		want           bool
	}{
		{none, "using Logs; class T { }", "type Logger", false},
		{logs, "using Logs; class T { }", "type Logger", true},
		{logs, "using System; using Server; class T { }", "type Logger", false},
		{logs, "using Server.items; class T { }", "type Logger", false},
		{logs, "using System.Security; class T { }", "type Hasher", true},
		{logs, "class T { }", "namespace Mime", true},
		{logs, "using Logs; class T { }", "value count", false},
		{logs, "using static Logs.Log; class T { }", "value Warn", true},
		{logs, "using Logs; class T : Sink { }", "value Warn", true},
		{logs, "class T : Sink { }", "value Warn", false},
		{logs, "using Logs; partial class T { [Logged] int f; }", "value F", true},
		{logs, "partial class T { [System.Obsolete] int f; }", "value F", false},
		{symbols.Gaps{Missing: []string{"Pack"}, MayExtendShard: true}, "using Server.Pack; class T { }", "type X", true},
		{symbols.Gaps{IsGenerated: true}, "partial class T { }", "value F", true},
		{symbols.Gaps{IsGenerated: true}, "class T { }", "value F", false},
		{backport, "using System; class T { }", "type Span", true},
		{backport, "using System; class T { }", "type Spam", false},
		{backport, "class T : System.Random { }", "value NextInt64", true},
		{backport, "class T : System.Random { }", "value NextBytes", true},
		{backport, "class T : System.Random { }", "value NextDouble", false},
		{symbols.Gaps{HasNoCore: true}, "class T : Gump { }", "value OnClose", true},
		{symbols.Gaps{HasNoCore: true}, "class T : Gump { }", "value OnResponce", false},
		{symbols.Gaps{HasNoCore: true}, "class T : Gump { }", "value AddItemsAt", true},
	} {
		u := symbols.NewCheckingUniverse(append(reference.NetFramework.All(),
			source(symbols.BuiltIn,
				"public partial class Gump { public void OnResponse() { } public void AddItemAt() { } }"),
			source(symbols.Core, "namespace Server { }"), source(symbols.Scripts, test.code)), &test.gaps)
		scope := u.Lookup("T").Parts[0].Scope()
		kind, name, _ := strings.Cut(test.question, " ")
		got := scope.MayLack(symbols.Entity{}, name, kind == "namespace")
		if kind == "value" {
			got = scope.MayLackValue(name)
		}
		if got != test.want {
			t.Errorf("%s may exist in %q with %+v: %v", test.question, test.code, test.gaps, got)
		}
	}
}
