package flow_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/analysis/flow"
)

func labelled(t *testing.T, tracer *shardTracer, request flow.Request) map[string]*flow.Node {
	t.Helper()
	result, err := tracer.Trace(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	nodes := map[string]*flow.Node{}
	for node := range result.Root.All() {
		nodes[node.Label] = node
	}
	return nodes
}

func TestStableNamesOutliveEdits(t *testing.T) {
	const source = `class A : Item { %s public override void OnDoubleClick(Mobile from) {
		%s
		if (Hue > 5) Name = "dyed";
		Timer.DelayCall(TimeSpan.Zero, Fade);
	} void Fade() { Hue = 7; } void Glow() { Hue = 8; } }`
	shard, tracer := script(t, fmt.Sprintf(source, "", ""))
	request := flow.Request{Class: "A", Method: "OnDoubleClick", Stable: true}
	before := labelled(t, tracer, request)
	request.Set = map[string]string{before["if (Hue > 5)"].InputKey: "true", before["A.Fade()"].InputKey: "true"}

	const overload = `void OnDoubleClick(int n) { if (Hue > 5) return; }`
	shard.Save("A.cs", usings+fmt.Sprintf(source, overload, `if (Hue > 9) Name = "loud"; Timer.DelayCall(TimeSpan.Zero, Glow);`))
	after := labelled(t, tracer, request)
	for label, isTaken := range map[string]bool{`Name = "dyed"`: true, "Hue = 7": true, `Name = "loud"`: false, "Hue = 8": false} {
		if after[label].Taken != isTaken {
			t.Errorf("%s: taken is %t", label, !isTaken)
		}
		if isTaken && after[label].ID != before[label].ID {
			t.Errorf("%s: the id went from %s to %s", label, before[label].ID, after[label].ID)
		}
	}

	// Nothing says which of two equal conditions was meant, so neither is forced.
	shard.Save("A.cs", usings+fmt.Sprintf(source, "", `if (Hue > 5) Name = "loud";`))
	after = labelled(t, tracer, request)
	if after[`Name = "loud"`].Taken || after[`Name = "dyed"`].Taken {
		t.Error("a key was moved to one of two equal conditions")
	}

	const plain = "@A.OnDoubleClick#2"
	request.Set = map[string]string{plain: "true"}
	after = labelled(t, tracer, request)
	if !after[`Name = "dyed"`].Taken || after["if (Hue > 5)"].InputKey != plain {
		t.Errorf("a plain key did not force its condition: %+v", after["if (Hue > 5)"])
	}
}

func TestASentGumpSaysHowToPreviewIt(t *testing.T) {
	_, tracer := script(t, `class A : Item {
		public static int Fee;
		public int Charges;
		public override void OnDoubleClick(Mobile m) {
			if (Charges > 0) m.SendGump(new G(m, this, Charges + Fee, "a \"b\"", null, new List<int> { 1, 2 }));
		}
	}
	class G : Gump {
		public G() : base(0, 0) { AddLabel(0, 0, 0, "x"); }
		public G(Mobile from, Item book, int page, string title, Item other, List<int> rows) : this() { }
	}`)
	set := map[string]string{"m.Karma": "-5", "this.Charges": "4", "A.Fee": "3", "@A.OnDoubleClick#1": "true"}
	var got *flow.Preview
	for _, node := range labelled(t, tracer, flow.Request{Class: "A", Method: "OnDoubleClick", Set: set}) {
		if node.Kind == flow.Send {
			got = node.Preview
		}
	}
	want := &flow.Preview{Ctor: 1, Set: map[string]string{
		"from.Karma": "-5", "book": "new A()", "book.Charges": "4", "page": "7", "title": `"a \"b\""`,
		"other": "null", "rows.Count": "2", "A.Fee": "3",
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
