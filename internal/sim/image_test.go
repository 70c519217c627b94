package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

// lamp writes an item whose Deserialize is on line 7, and whose own reads are on line 8.
func lamp(name, serialCtor, writes, reads string) map[string]string {
	return map[string]string{"Scripts/Lamp.cs": `using Server;
public class ` + name + ` : Item {
	Item wick;
	public ` + name + `() { wick = new Item(1); }
	` + serialCtor + `
	public override void Serialize(GenericWriter w) { base.Serialize(w); ` + writes + ` }
	public override void Deserialize(GenericReader r) { base.Deserialize(r);
		` + reads + ` }
}
class Anchor {}`}
}

func writeImage(t *testing.T, s *simtest.Shard, class string) (image *sim.Image) {
	t.Helper()
	report, err := s.Run(t.Context(), sim.Options{Class: class, SkipStatics: true}, func(r *sim.Run) error {
		mark := r.MarkSerials()
		r.Construct(sim.DefaultConstructor(r.Class))
		image, _ = r.WriteImage(mark, true)
		return nil
	})
	if err != nil || !report.Exact || report.Exception != nil {
		t.Fatalf("%v %+v", err, report)
	}
	return image
}

func readImage(t *testing.T, s *simtest.Shard, scope string, image *sim.Image) (loaded sim.LoadedImage) {
	t.Helper()
	_, err := s.Run(t.Context(), sim.Options{Class: scope, SkipStatics: true}, func(r *sim.Run) error {
		loaded, _ = r.ReadImage(image, true)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestAnImageIsReadByOtherCode(t *testing.T) {
	const ctor, writes = "public Lamp(Serial s) : base(s) {}", "w.Write(7); w.Write(wick);"
	const reads = "r.ReadInt(); r.ReadItem().Hue = 1;"
	s := simtest.New(t, lamp("Lamp", ctor, writes, reads))
	image := writeImage(t, s, "Lamp")
	for _, test := range []struct {
		files     map[string]string
		want, fix string
	}{
		{lamp("Lamp", ctor, writes, reads), "", ""},
		{lamp("Lamp", ctor, writes, "r.ReadInt();"), "too-few-bytes:8", "read all"},
		{lamp("Lamp", ctor, writes, reads+"\nr.ReadBool();\nr.ReadString();"), "too-many-bytes:9", "raise the version"},
		{lamp("Lamp", ctor, writes, "r.ReadItem().Hue = 1;"), "exception:8", "null"},
		{lamp("Lamp", "", writes, reads), "no-constructor:2", "public Lamp(Serial serial)"},
		{lamp("Lamp", "public Lamp(Serial s) : base(s) { wick.Hue = 1; }", writes, reads), "exception:5", "nothing else"},
		{lamp("Lampe", "", writes, reads), "missing-class:2", `Lampe, put [TypeAlias("Lamp")]`},
	} {
		s.Save("Scripts/Lamp.cs", test.files["Scripts/Lamp.cs"])
		var got, fix string
		for _, f := range readImage(t, s, "Anchor", image).Failures {
			got, fix = got+fmt.Sprintf("%s:%d", f.Kind, f.Line), f.Fix
			if !f.Exact || f.Class != "Lamp" {
				t.Errorf("%s: %+v", test.want, f)
			}
		}
		if got != test.want || !strings.Contains(fix, test.fix) {
			t.Errorf("got %q with the fix %q, want %q with %q", got, fix, test.want, test.fix)
		}
	}
}

func TestWritesAndReadsAreFollowed(t *testing.T) {
	s := simtest.New(t, lamp("Lamp", "public Lamp(Serial s) : base(s) {}", `w.Write("a"); w.Write(7);`,
		"r.ReadString(); r.ReadFloat();"))
	image := writeImage(t, s, "Lamp")
	serial := image.Tables[0].Entries[0].Serial
	lastTwo := func(all []sim.SaveAccess) string {
		a, b := all[len(all)-2], all[len(all)-1]
		return fmt.Sprint(a.Type, " ", b.Offset-a.Offset, " ", b.Type, " ", b.Line)
	}
	if got := lastTwo(image.Writes[serial]); got != "String 3 Int32 6" {
		t.Errorf("writes: %s", got)
	}
	if got := lastTwo(readImage(t, s, "Lamp", image).Reads[serial]); got != "String 3 Single 8" {
		t.Errorf("reads: %s", got)
	}
}

func TestAnImageOfACreatureLoadsOnEachCore(t *testing.T) {
	for _, tree := range []string{"servuo", "servuo-p58", "xrunuo", "trueuo", "runuo"} {
		s := simtest.Corpus(t, tree)
		const class = "Server.Mobiles.Brigand"
		image := writeImage(t, s, class)
		loaded := readImage(t, s, class, image)
		if len(image.Tables) != 2 || len(image.Failures)+len(loaded.Failures) > 0 {
			t.Errorf("%s: %d tables, %+v %+v", tree, len(image.Tables), image.Failures, loaded.Failures)
		}
	}
}
