package design_test

import (
	"cmp"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/sim/simtest"
)

// TestMostElementsCanBeMoved takes one element in every ASW_SAMPLE, at random.
func TestMostElementsCanBeMoved(t *testing.T) {
	every, _ := strconv.Atoi(os.Getenv("ASW_SAMPLE"))
	every = cmp.Or(every, 20)
	for _, name := range []string{"servuo", "adventures"} {
		t.Run(name, func(t *testing.T) {
			s, random := simtest.Corpus(t, name), rand.New(rand.NewPCG(20, 2))
			var all, tried, moved, alone, restored int
			for _, class := range s.Classes.ClassesOf("gump") {
				if !class.IsConcrete() {
					continue
				}
				v := open(t, s.Classes, s.Revision, class.Name)
				all += len(v.Elements)
				for i := range v.Elements {
					if random.IntN(every) > 0 {
						continue
					}
					tried++
					there, left, err := thereAndBack(v, i, 1+random.IntN(20), -1-random.IntN(20))
					if err != nil {
						t.Logf("%s, element %d: %v", class.Name, i, err)
						continue
					}
					moved++
					if len(there.Affects) == 0 {
						alone++
					} else if hasOwnCall(&v.Elements[i]) {
						t.Errorf("%s, element %d has its own call, yet affects %v", class.Name, i, there.Affects)
					}
					if left == "" {
						restored++
					} else {
						t.Logf("%s, element %d, moved back, leaves\n%s", class.Name, i, left)
					}
				}
			}
			t.Logf("of %d elements, %d were tried; %d moved, %d of them alone; %d were restored",
				all, tried, moved, alone, restored)
			if moved*100 < tried*95 || restored*100 < moved*99 {
				t.Error("fewer than 95% can be moved, or fewer than 99% of those are restored")
			}
		})
	}
}

func hasOwnCall(e *origin.Element) bool { return len(e.Stack[0].Elements) == 1 }

func TestTemplatesRunOnRealCores(t *testing.T) {
	for _, name := range []string{"servuo", "runuo"} {
		t.Run(name, func(t *testing.T) {
			s := simtest.Corpus(t, name)
			checkTemplates(t, s)
			if _, err := design.New(t.Context(), s.Classes, s.Revision, "Save", "blank"); !design.IsRefusal(err) {
				t.Errorf("the name of a command gave %v", err)
			}
		})
	}
}
