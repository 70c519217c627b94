package preview_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim"
	"artificers-scrollwork/internal/sim/simtest"
)

const ledger = `using System.Collections.Generic; using Server; using Server.Gumps; using Server.Network; namespace Tests {
	public class Ledger : Item {
		private List<int> m_Pages = new List<int>(), m_Notes;
		private int m_Ink = 1;
		public Ledger() : base(1) { }
		public List<int> Pages { get { return m_Pages; } }
		public List<int> Notes { get { return m_Notes ?? (m_Notes = new List<int>()); } }
		public int Ink { get { return m_Ink; } set { m_Ink = System.Math.Min(value, 5); } }
		public bool IsFull { get { return m_Pages.Count > 9; } }
		public virtual int Binding { get { return 1; } }
		public Cover Cover { get { return new Cover { Ink = m_Ink }; } }
		public string Inside() { return m_Pages.Count + " " + (m_Notes == null ? 0 : m_Notes.Count) + " " + m_Ink; }
	}
	public class Cover { public int Ink; }
	public class Covered : Gump {
		public Covered(Ledger book) : base(0, 0) { AddLabel(0, 0, 0, book.Cover.Ink + " " + book.Inside()); }
	}
	public class Reaching : Gump {
		public Reaching(Ledger book, Mobile from) : base(0, 0) { AddLabel(0, 0, 0, book.X + " " + book.Map + " " + from.X + " " + from.Map); }
	}
	public static class Shop {
		public static bool IsOpen = true;
		public static bool IsShut { get { return !IsOpen; } }
	}
	public class Reading : Gump {
		public Reading(Ledger book) : base(0, 0) {
			AddLabel(0, 0, 0, book.Pages.Count + " " + book.Notes.Count + " " + book.Ink + " " + book.IsFull + " " + book.Binding);
			AddLabel(0, 0, 0, book.Inside());
		}
	}
	public class Sign : Gump {
		public Sign() : base(0, 0) { AddLabel(0, 0, 0, Shop.IsOpen + " " + Shop.IsShut); }
		public override void OnResponse(NetState state, RelayInfo info) { Shop.IsOpen = !Shop.IsOpen; state.Mobile.SendGump(new Sign()); }
	}
	public class Finding : Gump {
		public Finding(Mobile from, Ledger book) : base(0, 0) {
			AddLabel(0, 0, 0, book.IsChildOf(from.Backpack) + " " + (book.Parent == from) + " " + book.IsChildOf(from.BankBox) + " " +
				(book.Map == from.Map && from.InRange(book.GetWorldLocation(), 2)));
		}
	}
}`

func TestAnInputChangesTheStateBehindItOrIsNotExact(t *testing.T) {
	s := simtest.New(t, map[string]string{"Ledger.cs": ledger})
	press := []preview.Reply{{Button: 1}}
	for _, row := range []struct {
		request preview.Request
		said    string
		isExact bool
	}{
		{preview.Request{Class: "Reading", Set: set{"book.Pages.Count": "3"}}, "3 0 1 False 1|3 0 1", true},
		{preview.Request{Class: "Reading", Set: set{"book.Notes.Count": "2"}}, "0 2 1 False 1|0 2 1", true},
		{preview.Request{Class: "Reading", Set: set{"book.Ink": "8"}}, "0 0 8 False 1|0 0 8", true},
		{preview.Request{Class: "Reading", Set: set{"book.Binding": "4", "book.IsFull": "false"}}, "0 0 1 False 4|0 0 1", true},
		{preview.Request{Class: "Reading", Set: set{"book.IsFull": "true"}}, "0 0 1 True 1|0 0 1", false},
		{preview.Request{Class: "Sign", Set: set{"Shop.IsOpen": "false"}}, "False True", true},
		{preview.Request{Class: "Sign", Set: set{"Shop.IsOpen": "false"}, Replies: press}, "True False", true},
		{preview.Request{Class: "Sign", Set: set{"Shop.IsShut": "true"}}, "True True", false},
		{preview.Request{Class: "Covered", Set: set{"book.Cover.Ink": "4"}}, "4 0 0 1", false},
		{preview.Request{Class: "Sign"}, "True False", true},
	} {
		result := run(t, s, row.request)
		if said(result) != row.said || result.Exact != row.isExact || row.isExact == strings.Contains(fmt.Sprint(result.Notes), "is computed") {
			t.Errorf("%+v said %q, want %q; exact %v; %+v", row.request, said(result), row.said, result.Exact, result.Notes)
		}
	}
}

func TestPlacingAnItem(t *testing.T) {
	s := simtest.New(t, map[string]string{"Ledger.cs": ledger})
	for place, want := range map[string]string{
		"backpack": "True False False True", "equipped": "False True False True", "bank": "False False True True",
		"nearby": "False False False True", "Far": "False False False False",
	} {
		if result := run(t, s, preview.Request{Class: "Finding", Set: set{"book.place": place}}); said(result) != want || !result.Exact || len(result.Notes) > 0 {
			t.Errorf("%s said %q, want %q; %+v", place, said(result), want, result.Notes)
		}
	}
	for want, inputs := range map[string]set{
		"78 Felucca 77 Felucca":     {"book.place": "nearby", "from.X": "77"},
		"1001 Trammel 1000 Trammel": {"book.place": "nearby", "from.Map": "Map.Trammel"},
	} {
		if result := run(t, s, preview.Request{Class: "Reaching", Set: inputs}); said(result) != want || !result.Exact {
			t.Errorf("%v said %q, want %q; %+v", inputs, said(result), want, result.Notes)
		}
	}
	offers := func(class string) bool {
		return slices.ContainsFunc(run(t, s, preview.Request{Class: class}).Inputs, func(input sim.Input) bool {
			return input.Key == "book.place" && slices.Contains(input.Options, "backpack")
		})
	}
	if !offers("Finding") || offers("Reading") {
		t.Error("the place should be offered only to code that asks where the item is")
	}
	_, err := preview.Run(t.Context(), s.Revision, preview.Request{Class: "Tests.Finding", Set: set{"book.place": "attic"}})
	if !errors.Is(err, errs.ErrBadRequest) || !strings.Contains(err.Error(), "backpack") {
		t.Errorf("an unknown place gave %v", err)
	}
}

func TestAGumpOfAnotherFrameworkIsNotCalledNoGump(t *testing.T) {
	s := simtest.New(t, map[string]string{
		"Server/Mobile.cs": "namespace Server { public class Mobile { } public class Item { } }",
		"Scripts/Gumps.cs": "namespace Server.Gumps { public class BaseGump { } public class Gump : BaseGump { } public class Menu : BaseGump { } }",
	})
	_, err := preview.Run(t.Context(), s.Revision, preview.Request{Class: "Server.Gumps.Menu"})
	if errors.Is(err, errs.ErrBadInput) || !errors.Is(err, errs.ErrBadRequest) || !strings.Contains(err.Error(), "cannot preview Server.Gumps.Menu") {
		t.Errorf("got %v", err)
	}
}
