package preview_test

import (
	"errors"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim/simtest"
)

const desk = `using System; using Server; using Server.Gumps; using Server.Network; using Server.Targeting;
namespace Tests {
	public class Slip : Gump {
		public Slip(string text) : base(0, 0) { AddLabel(0, 0, 0, text); }
		public override void OnResponse(NetState state, RelayInfo info) { state.Mobile.SendMessage("read"); }
	}
	public class Desk : Gump {
		public static void Initialize() { Timer.DelayCall(() => World.Broadcast(0, false, "from the boot")); }
		public Desk() : base(0, 0) {
			AddTextEntry(0, 0, 9, 9, 0, 4, "Rex");
			AddCheck(0, 0, 1, 2, true, 7);
			AddCheck(0, 0, 1, 2, false, 8);
		}
		public override void OnResponse(NetState state, RelayInfo info) {
			Mobile m = state.Mobile;
			switch (info.ButtonID) {
				case 1: m.SendMessage(info.GetTextEntry(4).Text + string.Concat(info.Switches)); break;
				case 2: m.SendGump(new Desk()); m.SendGump(new Slip("second")); break;
				case 3: m.SendGump(new Slip("gone")); m.CloseGump(typeof(Slip)); break;
				case 4: Timer.DelayCall(TimeSpan.FromSeconds(2), () => m.SendGump(new Slip("late"))); break;
				case 5: m.BeginTarget(2, true, TargetFlags.None, (_, x) => m.SendGump(new Slip(x.GetType().Name))); break;
				case 6: m.BeginPrompt((_, text) => m.SendGump(new Slip(text))); break;
				case 7: Timer.DelayCall(TimeSpan.FromMinutes(1), () => m.SendGump(new Slip("later"))); break;
			}
		}
	}
}`

// screenOf writes the open gumps, the texts of the one on show, the messages and what waits.
func screenOf(result *preview.Result) string {
	var parts []string
	for _, open := range result.Open {
		parts = append(parts, open.Ref)
	}
	parts = append(parts, "["+said(result)+"]")
	for _, message := range result.Messages {
		parts = append(parts, message.Text)
	}
	if result.Waiting != nil {
		parts = append(parts, result.Waiting.Kind+"?")
	}
	return strings.Join(parts, " ")
}

func TestRepliesArePlayed(t *testing.T) {
	s := simtest.New(t, map[string]string{"Desk.cs": desk})
	type replies = []preview.Reply
	for want, request := range map[string]preview.Request{
		"[] Rex7":             {Replies: replies{{Button: 1}}},
		"[] Rex":              {Replies: replies{{Button: 1, Switches: []int{}}}},
		"[] Bo78":             {Replies: replies{{Step: `reply 1 switch 8 text 4 "Bo"`}}},
		"Desk Slip [second]":  {Replies: replies{{Button: 2}}},
		"Desk Slip [Rex]":     {Replies: replies{{Button: 2}}, Show: "Desk"},
		"Desk [Rex] read":     {Replies: replies{{Button: 2}, {Button: 0}}},
		"Slip [second] Rex7":  {Replies: replies{{Button: 2}, {Button: 1, To: "Desk"}}},
		"[]":                  {Replies: replies{{Button: 3}}},
		"Slip [late]":         {Replies: replies{{Button: 4}}},
		"[] target?":          {Replies: replies{{Button: 5}}},
		"Slip [PlayerMobile]": {Replies: replies{{Button: 5}, {Step: "target me"}}},
		"Slip [LandTarget]":   {Replies: replies{{Button: 5}, {Step: "target ground"}}},
		"Slip [Katana]":       {Replies: replies{{Button: 5}, {Step: "give k = new Katana()"}, {Step: "target k"}}},
		"Slip [Ann]":          {Replies: replies{{Button: 6}, {Step: "answer Ann"}}},
		"Slip [later]":        {Replies: replies{{Button: 7}, {Step: "wait 1m"}}},
	} {
		request.Class = "Desk"
		if result := run(t, s, request); screenOf(result) != want || !result.Exact || result.Exception != nil {
			t.Errorf("%+v: got %q, want %q; %+v", request.Replies, screenOf(result), want, result.Report)
		}
	}
	for step, want := range map[string]string{
		"target me": "reply 1: the player has no target cursor", "logout": "asw play takes them all", "tagret": "did you mean",
	} {
		_, err := preview.Run(t.Context(), s.Revision, preview.Request{Class: "Tests.Desk", Replies: replies{{Step: step}}})
		if !errors.Is(err, errs.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", step, err)
		}
	}
}
