package sim_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

const stoneScript = `using System; using Server; using Server.Gumps; using Server.Network; using Server.Targeting;
namespace Custom {
public class Stone : Item {
	public static int StartupTicks, Uses;
	public static int[] Table = new int[500];
	public static void Initialize() {
		Timer.DelayCall(TimeSpan.FromSeconds(3), TimeSpan.FromSeconds(3), () => { StartupTicks++; });
	}
	[CommandProperty(AccessLevel.GameMaster)] public int Charges { get; set; }
	public Stone() : base(0xED4) { }
	public override void OnDoubleClick(Mobile from) {
		Table[++Uses % 7] += Utility.Random(1000);
		from.SendMessage("It hums.");
		from.SendGump(new StoneGump());
	}
	public static void Later(Mobile m, double delay, double interval, int count, string text) {
		Timer.DelayCall(TimeSpan.FromSeconds(delay), TimeSpan.FromSeconds(interval), count, () => m.SendMessage(text));
	}
	public static void Breed() { Timer.DelayCall(Breed); Timer.DelayCall(Breed); }
	public static void Crash() { Item none = null; none.Delete(); }
	public static int Broken() { Uses++; }
}
public class StoneGump : Gump {
	public StoneGump() : base(0, 0) { AddTextEntry(0, 0, 90, 20, 0, 1, "old"); }
	public override void OnResponse(NetState state, RelayInfo info) {
		state.Mobile.SendMessage("typed " + info.GetTextEntry(1).Text);
		state.Mobile.BeginTarget(2, false, TargetFlags.None, (m, o) => m.SendMessage(o == m ? "you" : "another"));
	}
} }`

func stoneShard(t *testing.T) *simtest.Shard {
	return simtest.New(t, map[string]string{"Stone.cs": stoneScript})
}

func play(t *testing.T, s *simtest.Shard, steps ...string) *sim.PlayResult {
	t.Helper()
	result, err := s.Play(t.Context(), sim.PlayRequest{Steps: steps, WithScene: true})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func pass(t *testing.T, s *simtest.Shard, scenario string) *sim.PlayResult {
	t.Helper()
	result := play(t, s, sim.ScenarioLines(scenario)...)
	if line, message := result.FirstFailure(); line > 0 || !result.Exact {
		t.Errorf("line %d: %s; notes %v", line, message, result.Notes)
	}
	return result
}

func TestPlayAnswersGumpsAndCursors(t *testing.T) {
	result := pass(t, stoneShard(t), `give stone = new Stone()
		use stone
		expect gump StoneGump
		expect message hums
		reply 1
		expect message "typed old"
		expect no gump StoneGump
		target me
		expect message you
		use Stone
		reply 1 text 1 "new"
		wait 500ms
		expect message "typed new"
		wait 1s
		expect no message "typed new"
		player ann
		as ann
		expect me.Name == "ann" && me != Tester && me.Account != null
		expect item Stone 0`)
	if hum := result.Steps[1].Events[0]; hum.File != "Stone.cs" || hum.Line != 13 {
		t.Errorf("the message came from %s:%d", hum.File, hum.Line)
	}
	want := []sim.PlayChange{{Kind: "item", Name: "Stone", To: 1, Art: 0xED4, Expect: "expect item Stone 1"}}
	if diff := cmp.Diff(want, result.Steps[0].Changes); diff != "" {
		t.Error(diff)
	}
}

func TestPlayTicksTimersInOrder(t *testing.T) {
	result := pass(t, stoneShard(t), `expect Stone.StartupTicks == 6
		name start = DateTime.UtcNow
		name watch = System.Diagnostics.Stopwatch.StartNew()
		do Stone.Later(me, 5, 0, 1, "c"); Stone.Later(me, 1, 2, 2, "b"); Stone.Later(me, 0, 0, 1, "a")
		expect no message
		do Timer.DelayCall(TimeSpan.FromSeconds(1), () => me.SendMessage("stopped")).Stop()
		wait 5s
		wait 1d
		expect no message
		expect (DateTime.UtcNow - start).TotalSeconds == 86405 && watch.Elapsed.TotalSeconds == 86405`)
	var texts []string
	for _, event := range result.Steps[6].Events {
		texts = append(texts, event.Text)
	}
	if got := strings.Join(texts, ""); got != "abbc" {
		t.Errorf("the timers said %q", got)
	}
	if timers := result.Scene.Timers; len(timers) != 1 || !timers[0].FromStartup || timers[0].Interval != 3 {
		t.Errorf("timers: %+v", timers)
	}
}

func TestPlayFailuresSayWhatHappened(t *testing.T) {
	s := stoneShard(t)
	for scenario, want := range map[string]string{
		"expect me.Str == 5":                               "1: expect me.Str == 5: but me.Str was 100",
		"give Stone\nuse Stone\nexpect message x":          `3: expect message x: but the player was sent: message "It hums."`,
		"give stone = new Stone()\nuse stine":              "2: nothing is named stine; did you mean stone?",
		"give new Stome()":                                 "did you mean Stone?",
		"show me.Strr":                                     "did you mean Str?",
		"give new Stone(1, 2)":                             "no constructor",
		"expect no gump StoneGunp":                         "did you mean StoneGump?",
		"reply 1":                                          "1: the player has no open gump",
		"logout\nsay hello":                                "2: Tester is not connected",
		"do Timer.DelayCall(Stone.Crash)\nwait 1s\nshow 1": "2: wait 1s: the server would crash with System.NullRef",
		"do Stone.Breed()\nwait 365d":                      "2: wait 365d: the wait ended at its budget",
	} {
		line, message := play(t, s, sim.ScenarioLines(scenario)...).FirstFailure()
		if got := fmt.Sprintf("%d: %s", line, message); !strings.Contains(got, want) {
			t.Errorf("%q: %s, want %s", scenario, got, want)
		}
	}
	pass(t, s, "expect Stone.Uses == 0")
}

// However a list of steps is reached, through undo, edits, checkpoints or a cancelled request, it plays the same.
func TestPlayHoldsNoStateButItsSteps(t *testing.T) {
	kinds := []string{
		"use stone", "give Stone", "wait 2s", `do Stone.Later(me, 3, 1, 2, "tick")`, "set stone.Charges = Stone.Uses",
		`show string.Join(",", Stone.Table.Take(7)) + stone.Charges + new Stone().Serial + new object().GetHashCode()`,
	}
	random := rand.New(rand.NewPCG(1, 2))
	edited, fresh := stoneShard(t), stoneShard(t)
	steps := []string{"give stone = new Stone()"}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for range 12 {
		steps = steps[:1+random.IntN(len(steps))]
		for range 50 {
			steps = append(steps, kinds[random.IntN(len(kinds))])
		}
		_, _ = edited.Play(cancelled, sim.PlayRequest{Steps: steps})
		if _, err := edited.PlayDetails(t.Context(), steps[:len(steps)-3], "stone"); err != nil {
			t.Fatal(err)
		}
		got := play(t, edited, steps...)
		play(t, fresh)
		if diff := cmp.Diff(play(t, fresh, steps...), got); diff != "" || len(got.Steps) != len(steps) {
			t.Fatalf("%s\n%s", got.Error, diff)
		}
	}
}

func TestPlayFollowsASave(t *testing.T) {
	s := stoneShard(t)
	pass(t, s, "give Stone\nuse Stone\nexpect message hums")
	s.Save("Stone.cs", strings.Replace(stoneScript, "hums", "sings", 1))
	pass(t, s, "give Stone\nuse Stone\nexpect message sings")
	s.Save("Stone.cs", strings.Replace(stoneScript, "StartupTicks++", "StartupTicks += 2", 1))
	pass(t, s, "expect Stone.StartupTicks == 12")
	if result := play(t, s, "do Stone.Broken()"); result.Exact {
		t.Error("code that does not compile is exact")
	}
}

func TestPlayDetailsCompletionsAndTrace(t *testing.T) {
	s := stoneShard(t)
	steps := []string{"give stone = new Stone()", "set stone.Charges = 4", "use stone"}
	details, err := s.PlayDetails(t.Context(), steps, "stone")
	want := sim.PlayProperty{Name: "Charges", Type: "int", Kind: "number", Text: "4", Code: "4", CanWrite: true}
	isWanted := func(p sim.PlayProperty) bool { return cmp.Equal(p, want) }
	if err != nil || !slices.ContainsFunc(details.Properties, isWanted) {
		t.Errorf("details: %+v, %v", details, err)
	}
	for line, want := range map[string]string{
		"wai": "wait", "look sto": "look stone", "show stone.Char": "show stone.Charges", "give Sto": "give Stone",
	} {
		if lines, err := s.CompleteStep(t.Context(), steps, line); err != nil || !slices.Contains(lines, want) {
			t.Errorf("%s became %v, %v", line, lines, err)
		}
	}
	var traced string
	_, err = s.TraceStep(t.Context(), steps, func(r *sim.Run, trace *sim.Trace) {
		traced = trace.Entry.Member.Name + " " + r.Sent().Messages[0].Text
	})
	if err != nil || traced != "OnDoubleClick It hums." {
		t.Errorf("traced %q, %v", traced, err)
	}
}

func TestPlayTracesWhatATimerRuns(t *testing.T) {
	s := stoneShard(t)
	steps := []string{"walk north", "do Timer.DelayCall(TimeSpan.FromSeconds(1), Stone.Crash)", "wait 1s"}
	if played := play(t, s, steps...).Steps; played[0].HasTrace || !played[2].HasTrace {
		t.Errorf("steps: %+v", played)
	}
	var traced string
	_, err := s.TraceStep(t.Context(), steps, func(_ *sim.Run, trace *sim.Trace) { traced = trace.Entry.Member.Name })
	if err != nil || traced != "Crash" {
		t.Errorf("traced %q, %v", traced, err)
	}
}

func TestPlayOnTheCorpus(t *testing.T) {
	for _, tree := range []string{"servuo", "servuo-master", "servuo-p58", "xrunuo", "trueuo", "runuo", "adventures"} {
		t.Run(tree, func(t *testing.T) {
			result := play(t, simtest.Corpus(t, tree), sim.ScenarioLines(`give bag = new Bag()
				give gold = new Gold(50)
				use bag
				expect container
				drop gold on bag
				expect gold.Parent == bag
				name x = me.X
				walk east 2
				expect me.X == x + 2
				do Timer.DelayCall(TimeSpan.FromSeconds(2), TimeSpan.FromSeconds(2), 2, () => me.SendMessage("tick"))
				wait 1900ms
				expect no message tick
				wait 3s
				expect message tick
				wait 10s
				expect no message tick
				place rat = new Rat()
				kill rat
				use Corpse
				expect container
				set me.AccessLevel = AccessLevel.GameMaster
				do me.SendGump(new PropertiesGump(me, gold))
				expect gump PropertiesGump
				reply 0
				logout
				login`)...)
			if line, message := result.FirstFailure(); line > 0 {
				t.Errorf("line %d: %s; notes %v", line, message, result.Notes)
			}
		})
	}
}

func TestPlayLogsInWhereTheScriptsNeedIt(t *testing.T) {
	s := simtest.New(t, map[string]string{"Player.cs": `namespace Server.Mobiles {
		public class PlayerMobile : Mobile {
			static System.Text.StringBuilder Diary;
			public static void Initialize() { EventSink.Login += e => Diary = new System.Text.StringBuilder(); }
			public override void MoveToWorld(Point3D p, Map map) { Diary.Append("moved"); base.MoveToWorld(p, map); }
		} }`})
	if notes := pass(t, s, "expect me.Map == Map.Trammel").Notes; len(notes) != 1 {
		t.Errorf("notes: %v", notes)
	}
}
