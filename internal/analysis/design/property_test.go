package design_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/shard/edit"
	"artificers-scrollwork/internal/sim/simtest"
)

// thereAndBack moves an element, checks the layout that the edited source really gives, and moves it back.
// It returns the first edit, and the difference that both leave.
func thereAndBack(v version, element, dx, dy int) (there *design.Choice, left string, err error) {
	there, err = v.Plan(v.t.Context(), move(dx, dy, element), design.Least)
	if err != nil {
		return nil, "", err
	}
	moved := v.after(there)
	var changed []int
	for i := range v.Elements {
		want := v.Elements[i].Unplaced()
		if i == element {
			want.X, want.Y = want.X+dx, want.Y+dy
		}
		if moved.Elements[i].Unplaced() != want {
			changed = append(changed, i)
		}
	}
	if !slices.Equal(changed, there.Affects) {
		v.t.Errorf("%s, element %d: %v changed, and it said %v", v.class, element, changed, there.Affects)
	}
	back, err := moved.Plan(v.t.Context(), move(-dx, -dy, element), design.Least)
	if err != nil {
		return there, err.Error(), nil
	}
	first, _ := edit.Changes(there.Edits)
	second, _ := edit.Changes(back.Edits)
	return there, edit.Diff(edit.Then(first, second)), nil
}

// randomSum writes a coordinate in one of the ways that people do. The numbers are small, so that moves cross zero.
func randomSum(random *rand.Rand, variable string) string {
	forms := []string{
		"N", "-N", "0xN", "V", "V + N", "V+N", "V - N", "N + V", "(V + N)", "V * 2", "V*2+N",
		"N + (V * 3)", "(V * 3) + N", "(int)(V * 1.5)", "V << 1",
		"V - (N + V)", "V + N + V", "Left", "Left - N", "Left > 2 ? V : N", "(Left > 2 ? 1 : 2) + N",
		"V /* + 1 */ + N", "V\r\n\t\t+ N", "Twice(V)", "m_Top += N", "V + -N", "V - -N",
	}
	replacer := strings.NewReplacer("N", fmt.Sprint(1+random.IntN(9)), "V", variable)
	return replacer.Replace(forms[random.IntN(len(forms))])
}

func TestMovingBackRestoresTheBytes(t *testing.T) {
	const gumps, rounds = 3, 20
	random := rand.New(rand.NewPCG(20, 1))
	files := map[string]string{}
	for g := range gumps {
		at := func(variable string) string { return randomSum(random, variable) + ", " + randomSum(random, variable) }
		code := fmt.Sprintf("class G%d : Server.Gumps.Gump {\r\n"+
			"const int Left = 4; int m_Top; int Twice(int n) => 2 * n;\r\n"+
			"void Row(int x, int y) { AddImage(%s, 5); AddImage(x + 9, y, 6); }\r\n"+
			"public G%[1]d() : base(0, 0) { int n = 3;\r\nfor (int i = 0; i < 3; i++) AddImage(%[3]s, 7);\r\n", g,
			randomSum(random, "x")+", "+randomSum(random, "y"), at("i"))
		for range 8 {
			code += fmt.Sprintf("AddImage(%s, 8);\r\nRow(%s);\r\n", at("n"), at("n"))
		}
		files[fmt.Sprintf("G%d.cs", g)] = code + "} }\r\n"
	}
	s := simtest.New(t, files)
	for g := range gumps {
		v := open(t, s.Classes, s.Revision, fmt.Sprint("G", g))
		for range rounds {
			element, dx, dy := random.IntN(len(v.Elements)), random.IntN(19)-9, random.IntN(19)-9
			if _, left, err := thereAndBack(v, element, dx, dy); err != nil || left != "" {
				t.Errorf("%s, element %d by %d,%d: %v\n%s", v.class, element, dx, dy, err, left)
			}
		}
	}
}
