package preview_test

import (
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/sim/simtest"
)

func TestOnlyOfferedRepliesAreSent(t *testing.T) {
	s := simtest.New(t, map[string]string{"Door.cs": `using Server; using Server.Gumps; using Server.Network;
	namespace Tests { public class Door : Gump {
		int m_Room;
		public Door(Mobile from, int room) : base(0, 0) {
			m_Room = room;
			Closable = room == 0;
			AddLabel(0, 0, 0, "room " + room);
			if (room == 0 || from.AccessLevel > AccessLevel.Player) AddButton(0, 0, 1, 2, 5, GumpButtonType.Reply, 0);
		}
		public override void OnResponse(NetState sender, RelayInfo info) {
			if (sender.Mobile.Alive) sender.Mobile.SendGump(new Door(sender.Mobile, m_Room + 1));
		}
	} }`})
	for _, row := range []struct {
		preset        string
		first, second int
		replied       int
		said          string
	}{
		{"gamemaster", 5, 5, 2, "room 2"},
		{"player", 5, 5, 1, "room 1"},
		{"dead", 5, 5, 1, ""},
		{"player", 0, 0, 1, "room 1"},
		{"player", 6, 5, 0, "room 0"},
	} {
		replies := []preview.Reply{{Button: row.first}, {Button: row.second}}
		result := run(t, s, preview.Request{Class: "Door", Preset: row.preset, Replies: replies, OnlyOffered: true})
		if result.Replied != row.replied || said(result) != row.said {
			t.Errorf("%+v: sent %d replies, and shows %q", row, result.Replied, said(result))
		}
	}
}
