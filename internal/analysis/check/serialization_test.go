package check

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestSerialization(t *testing.T) { expectMarked(t, "saves.cs", scriptRules...) }

func TestEachVersionIsFollowedByItsOwnData(t *testing.T) {
	expectMarked(t, "versions.cs", Serialization)
}

func skippedNames(result *Result, rule string) (names []string) {
	for _, skip := range result.Skipped {
		if skip.Rule == rule && skip.File != "" {
			names = append(names, strings.TrimSpace(skip.File+" "+skip.Subject))
		}
	}
	return names
}

func TestAFaultNamesItsMemberAndLinksToTheMissingRead(t *testing.T) {
	result := expectMarked(t, "blame.cs", Serialization)
	var want, got []int
	for i, line := range strings.Split(sample(t, "blame.cs")["blame.cs"], "\n") {
		if strings.Contains(line, "// related") {
			want = append(want, i+1)
		}
	}
	for _, f := range result.Findings {
		if strings.Contains(f.Message, "never read back") {
			got = append(got, f.Related[0].Line)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the gaps are at lines %v, want %v", got, want)
	}
	skipReason := []string{
		"blame.cs Blocks.Put", "blame.cs BesideAHardHelper.Serialize", "blame.cs NamesItsKind.Serialize",
		"blame.cs Seeks.Serialize", "blame.cs NeverLoaded.Dump", "blame.cs OnALostBase",
	}
	if diff := cmp.Diff(skipReason, skippedNames(result, Serialization)); diff != "" {
		t.Error(diff)
	}
}

func TestAHelperIsComparedThroughItsCaller(t *testing.T) {
	const user = `using Server; abstract class Box : Item { Lid lid;
		public override void Serialize(GenericWriter w) { base.Serialize(w); lid.Save(w); }
		public override void Deserialize(GenericReader r) { base.Deserialize(r); lid.Load(r); lid.Size = r.ReadInt(); } }`
	f := open(t, shardtest.New(t, shardtest.Files{
		"Box.cs": user,
		"Lid.cs": `class Lid { public int Size; bool isOpen;
			public void Save(Server.GenericWriter w) { w.Write(isOpen); w.Write(Size); }
			public void Load(Server.GenericReader r) { isOpen = r.ReadBool(); } }`,
	}), Serialization)
	if result := f.run(); len(result.Findings)+len(result.Skipped) > 0 {
		t.Errorf("got %+v", result)
	}
	f.save("Box.cs", "class Box { }")
	if got := places(f.run().Findings); !slices.Equal(got, []string{"Lid.cs:2 serialization"}) {
		t.Errorf("without its caller, got %q", got)
	}
}

func TestAFileThatDoesNotParseIsListedAsSkipped(t *testing.T) {
	f := open(t, shardtest.New(t, shardtest.Files{"Lamp.cs": "class Lamp : Server.Item { }"}), Serialization)
	f.run()
	f.save("Lamp.cs", "class Lamp : Server.Item { int x }")
	if result := f.run(); len(result.Findings) > 0 || !slices.Equal(skippedNames(result, Serialization), []string{"Lamp.cs"}) {
		t.Errorf("got %+v", result)
	}
}

func TestAnUndecidedIfIsListedAsSkipped(t *testing.T) {
	f := open(t, shardtest.New(t, shardtest.Files{
		"S.csproj": `<Project Sdk="Microsoft.NET.Sdk"><Import Project="gone.props" /></Project>`,
		"Lamp.cs":  "#if LAMPS\nclass Lamp : Server.Item { }\n#endif",
	}), Serialization)
	if got := skippedNames(f.run(), Serialization); !slices.Equal(got, []string{"Lamp.cs The other branch of #if"}) {
		t.Errorf("skipped %q", got)
	}
}

func TestGumpsThatCannotBeJudgedAreNamed(t *testing.T) {
	f := open(t, shardtest.New(t, shardtest.Files{"Gumps.cs": `using Server.Gumps;
		class PlainGump : Gump { public PlainGump() : base(0, 0) { } }
		class VagueGump : Gump { public VagueGump() : base(0, 0) { if (Vendor.Library.IsOn()) AddPage(1); } }
		class ListGump<T> : Gump { public ListGump() : base(0, 0) { } }`}), GumpRules...)
	result := f.run()
	for _, rule := range GumpRules {
		names := skippedNames(result, rule)
		if len(names) != 2 || names[0] != "Gumps.cs VagueGump" || !strings.HasPrefix(names[1], "Gumps.cs ListGump") {
			t.Errorf("%s skipped %q", rule, names)
		}
	}
}

func TestAHelpersFaultIsReportedOnce(t *testing.T) {
	const user = `abstract class NAME : Server.Item { Lid lidNAME;
		public override void Serialize(Server.GenericWriter w) { base.Serialize(w); lidNAME.Save(w); }
		public override void Deserialize(Server.GenericReader r) { base.Deserialize(r); lidNAME.Load(r); } }`
	f := open(t, shardtest.New(t, shardtest.Files{
		"Box.cs": strings.ReplaceAll(user, "NAME", "Box"),
		"Jar.cs": strings.ReplaceAll(user, "NAME", "Jar"),
		"Lid.cs": "class Lid { int size; public void Save(Server.GenericWriter w) { w.Write(size); }\n" +
			"public void Load(Server.GenericReader r) { } }",
	}), Serialization)
	found := f.run().Findings
	if len(found) != 1 || !slices.Equal(found[0].Related, []src.Location{{File: "Lid.cs", Line: 2}}) {
		t.Errorf("got %+v", found)
	}
}
