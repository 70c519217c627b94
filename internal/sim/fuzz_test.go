package sim_test

import (
	"errors"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim/simtest"
)

// FuzzInputs sets any key to any text: the answer is a result or a bad request, never a fault of ours.
func FuzzInputs(f *testing.F) {
	s := simtest.New(f, map[string]string{"Asking.cs": `using Server; using System.Collections.Generic;
		public class Asking : Server.Gumps.Gump {
			public static int Tax;
			public Asking(Mobile from, int page, string title, List<Item> items, AccessLevel? level) : base(0, 0) {
				AddLabel(page, Tax, Utility.Random(3), title + from.Name + items.Count + level + System.DateTime.UtcNow);
			} }`})
	for _, seed := range [][2]string{
		{"page", "1 << 4"}, {"title", "two words"}, {"from", "null"}, {"from.Backpack.Hue", "0x21"}, {"items.Count", "2"}, {"items[0].Name", `"x"`},
		{"Asking.Tax", "Tax + 1"}, {"level", "Owner"}, {"random", "low"}, {"clock", "2001-02-03"}, {"client", "none"}, {"from.", "?"}, {".", ""},
	} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, key, text string) {
		result, err := preview.Run(t.Context(), s.Revision, preview.Request{Class: "Asking", Set: map[string]string{key: text}})
		if err != nil {
			if !errors.Is(err, errs.ErrBadRequest) {
				t.Fatal(err)
			}
			return
		}
		for _, note := range result.Notes {
			if strings.HasPrefix(note.Message, "the interpreter failed") {
				t.Fatal(note.Message)
			}
		}
	})
}
