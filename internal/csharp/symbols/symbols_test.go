package symbols_test

import (
	"slices"
	"testing"

	"artificers-scrollwork/internal/csharp/bcl"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func universe(core string, scripts ...string) *symbols.Universe {
	source := func(path, text string, origin symbols.Origin) *symbols.Source {
		return &symbols.Source{Path: path, Origin: origin, Outline: syntax.Parse(path, text, syntax.Options{})}
	}
	sources := append(slices.Clone(bcl.Sources()), source("core.cs", core, symbols.Core))
	for i, text := range scripts {
		sources = append(sources, source(string(rune('a'+i))+".cs", text, symbols.Scripts))
	}
	return symbols.NewUniverse(sources)
}

func TestBases(t *testing.T) {
	u := universe(`
		using System.Drawing;
		namespace Game { public class Thing { public class Part { } } class Hidden { } public class Painted : Holder<Color> { } public class Holder<T> { } }`, `
		global using Tools;
		using Alias = Game.Holder<int>;
		namespace Game { class Color { } }
		namespace Game.Items.Rare {
			class Outward : Thing { class Inherited : Part { } }
			class Aliased : Alias { }
			class Qualified : global::Game.Thing.Part, System.IDisposable { }
			class Imported : Tool { }
			class Blind : Hidden { }
			class Unknown : IVendor { }
			class Egg : Hen { } class Hen : Egg { }
			partial class Split : System.IComparable { }
			class Outer<T> { public class Inner { } } class Nested : Outer<string>.Inner { }
		}`, `
		namespace Tools { class Tool { } class Hidden { } }
		namespace Game.Items.Rare { partial class Split : Outward { } }`)
	for name, want := range map[string]string{
		"Game.Painted":                      "Game.Holder<System.Drawing.Color>", // the core cannot see the scripts' Color
		"Game.Items.Rare.Outward":           "Game.Thing",
		"Game.Items.Rare.Outward.Inherited": "Game.Thing.Part",
		"Game.Items.Rare.Aliased":           "Game.Holder<int>",
		"Game.Items.Rare.Qualified":         "Game.Thing.Part",
		"Game.Items.Rare.Imported":          "Tools.Tool",
		"Game.Items.Rare.Blind":             "Tools.Hidden", // the core's is internal
		"Game.Items.Rare.Unknown":           "object",
		"Game.Items.Rare.Split":             "Game.Items.Rare.Outward",
		"Game.Items.Rare.Nested":            "Game.Items.Rare.Outer.Inner",
	} {
		if got := u.Lookup(name).Base().Qualified(); got != want {
			t.Errorf("%s has the base %s, want %s", name, got, want)
		}
	}
	if hen := u.Lookup("Game.Items.Rare.Hen"); !hen.DerivesFrom(u.Primitive(symbols.Object)) {
		t.Error("a cycle of bases does not end at object")
	}
}

func TestDispatch(t *testing.T) {
	u := universe("", `
		interface IShown<T> { void Show(T what); }
		class A : IShown<int> { public virtual void Show(int what) { } public virtual void Keep<T>(T what) where T : A { } }
		class B : A { public override void Show(int what) { } public override void Keep<U>(U what) { } }
		class C : B { public new virtual void Show(int what) { } }
		class D : C, IShown<int> { void IShown<int>.Show(int what) { } }`)
	method := func(owner *symbols.Type, name string) symbols.Ref {
		return symbols.Ref{Member: owner.Named(name)[0], In: owner}
	}
	shown := method(u.Lookup("IShown").Instantiate(u.Primitive(symbols.Int)), "Show")
	for _, row := range []struct {
		class  string
		called symbols.Ref
		want   string
	}{
		{"C", method(u.Lookup("A"), "Show"), "B"}, {"C", shown, "B"}, {"D", shown, "D"}, {"D", method(u.Lookup("A"), "Keep"), "B"},
	} {
		if got := u.Lookup(row.class).Dispatch(row.called).Owner.Name; got != row.want {
			t.Errorf("%s on %s runs that of %s, want %s", row.called.FullName(), row.class, got, row.want)
		}
	}
	if bound := method(u.Lookup("B"), "Keep").TypeParams()[0].Base(); bound.Name != "A" {
		t.Errorf("an override's type parameter is constrained to %s", bound)
	}
}
