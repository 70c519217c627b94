package diagnose_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/csharp/diagnose"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/index/indextest"
	"artificers-scrollwork/internal/shard/shardtest"
)

// versions has the texts that each file takes in turn. The first ones compile together. An empty text is no file.
var versions = map[string][]string{
	"Server/Mobile.cs": {
		"namespace Server { public class Mobile { public int Hits; public virtual void Say(string s) { } } }",
		"namespace Server { public class Mobile { internal int Hits; public virtual void Say(string s) { } } }",
		"namespace Server { public class Mobile { public long Hits; public void Say(string s) { } } }",
		"namespace Server { public abstract class Mobile { public int Hits; public abstract void Say(int s); } }",
	},
	"Scripts/Guard.cs": {
		"namespace Server.Mobiles { public class Guard : Mobile { public override void Say(string s) { } } }",
		"namespace Server.Mobiles { public class Guard : Mobile { public override void Say(string s) { s++; } } }",
		"namespace Server.Mobiles { public sealed class Guard : Mobile { Guard(int rank) { } } }",
		"namespace Server.Town { public class Guard : Mobile { } }",
		"namespace Server.Mobiles { public class Guard { } }",
		"namespace Server.Mobiles { public class Guard : Mobile { ",
		"",
	},
	"Scripts/Captain.cs": {
		"namespace Server.Mobiles { public class Captain : Guard, IRanked { public int Rank => Hits; } }",
		"namespace Server.Mobiles { public class Captain : Guard, IRanked { public int Rank { get { } } } }",
	},
	"Scripts/Ranked.cs": {
		"namespace Server { public interface IRanked { int Rank { get; } } }",
		"namespace Server { public interface IRanked { int Rank { get; set; } } }",
		"namespace Server { interface IRanked { int Rank { get; } void Salute(); } }",
	},
	"Scripts/Rules.cs": {
		"namespace Server { static class Rules { public const int Max = 9; public const bool On = true; } }",
		"namespace Server { static class Rules { public const int Max = 900; public const bool On = true; } }",
		"namespace Server { static class Rules { public const int Max = 1; public const bool On = false; } }",
		"namespace Server { static class Rules { public static int Max = 9; const bool On = true; } }",
	},
	"Scripts/Help.cs": {
		"namespace Server { static class Help { public static void Heal(this Mobile m, int by = 1) { } } }",
		"namespace Server { static class Help { public static void Heal(this Mobile m, int by) { } } }",
		"namespace Server { static class Help { public static void Heal(Mobile m, int amount = 1) { } } }",
		"",
	},
	"Scripts/Extra.cs": {
		"",
		"namespace Server.Items { public class Captain { } }",
		"namespace Server.Quests { class Rules { } }",
		"namespace Server.Quests { static class More { public static void Heal(this Mobile m, string by) { } } }",
		"namespace Server { static class More { public static void Heal(this Mobile m, int by = 2) { } } }",
	},
	"Scripts/Coin.cs": {"namespace Server.Items { public class Coin { } }", ""},
	"Scripts/Quest.cs": {`using Server.Items; using Server.Mobiles;
namespace Server.Quests { class Quest {
	void Start() { var c = new Captain(); c.Say("Go"); c.Heal(); c.Heal(by: 2); Mobile m = c; int hits = m.Hits; }
	byte Limit() { return Rules.Max; }
	int Wait() { while (Rules.On) { } }
	void Pick(int n) { switch (n) { case 1: break; case Rules.Max: break; } }
} }`},
}

func firstVersions(t *testing.T) *index.Snapshot {
	t.Helper()
	files := shardtest.Files{}
	for path, texts := range versions {
		if texts[0] != "" {
			files[path] = texts[0]
		}
	}
	s, err := shard.Find(shardtest.New(t, files), shard.Options{})
	shardtest.Must(t, err)
	return indextest.Snapshot(t, s)
}

func save(t *testing.T, snapshot *index.Snapshot, path, text string) *index.Snapshot {
	t.Helper()
	overlay := index.Overlay{Texts: map[string]string{path: text}}
	if text == "" {
		overlay = index.Overlay{Removed: []string{path}}
	}
	next, err := snapshot.With(overlay)
	shardtest.Must(t, err)
	return next
}

func errorsOf(t *testing.T, checker *diagnose.Checker, snapshot *index.Snapshot) (found []string) {
	t.Helper()
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(versions)), func(p string) bool { return snapshot.File(p) == nil })
	result, err := checker.Check(t.Context(), snapshot.Checking(), paths, nil)
	shardtest.Must(t, err)
	for _, failure := range result.Failed {
		t.Fatal(failure)
	}
	for _, e := range result.Errors {
		found = append(found, fmt.Sprintf("%s %d %s %s", e.Span.File.Path, e.Span.Start, e.Code, e.Message))
	}
	return found
}

func TestSaveBreaksAndMendsOtherFiles(t *testing.T) {
	clean := firstVersions(t)
	checker := &diagnose.Checker{}
	for _, c := range []struct {
		path    string
		version int
		code    string
	}{
		{"Server/Mobile.cs", 2, "CS0266"},
		{"Scripts/Rules.cs", 1, "CS0031"},
		{"Scripts/Rules.cs", 2, "CS0161"},
		{"Scripts/Rules.cs", 2, "CS0152"},
		{"Scripts/Help.cs", 1, "CS7036"},
		{"Scripts/Extra.cs", 1, "CS0104"},
		{"Scripts/Coin.cs", 1, "CS0234"},
	} {
		if found := errorsOf(t, checker, clean); found != nil {
			t.Fatalf("before %v: %q", c, found)
		}
		broken := save(t, clean, c.path, versions[c.path][c.version])
		found := errorsOf(t, checker, broken)
		isWanted := func(e string) bool { return strings.HasPrefix(e, "Scripts/Quest.cs") && strings.Contains(e, c.code) }
		if !slices.ContainsFunc(found, isWanted) {
			t.Errorf("%v: Quest.cs lacks the error in %q", c, found)
		}
		clean = save(t, broken, c.path, versions[c.path][0])
	}
}

// errorsOfRun lists the errors of a run that enters every member of every file.
func errorsOfRun(checker *diagnose.RunChecker, snapshot *index.Snapshot) (found []string) {
	code := snapshot.Runnable()
	view := code.NewView()
	var ran []*symbols.Member
	for _, path := range slices.Sorted(maps.Keys(versions)) {
		for _, part := range view.PartsIn(path) {
			ran = append(ran, part.Type.Members()...)
		}
	}
	for _, e := range checker.Errors(code, view.Lookup("Server.Mobiles.Captain"), ran) {
		found = append(found, fmt.Sprintf("%s %d %s %s", e.Span.File.Path, e.Span.Start, e.Code, e.Message))
	}
	return found
}

func TestKeptErrorsAreThoseOfAFreshCheck(t *testing.T) {
	snapshot := firstVersions(t)
	kept, keptOfRuns := &diagnose.Checker{}, &diagnose.RunChecker{}
	random := rand.New(rand.NewPCG(1, 2))
	paths := slices.Sorted(maps.Keys(versions))
	for step := range 80 {
		path := paths[random.IntN(len(paths))]
		// Results without errors are the ones that outlive a save, so most saves go back to what compiles.
		text := versions[path][0]
		if random.IntN(3) == 0 {
			text = versions[path][random.IntN(len(versions[path]))]
		}
		snapshot = save(t, snapshot, path, text)
		fresh := errorsOf(t, &diagnose.Checker{IsOnce: true}, snapshot)
		fresh = append(fresh, errorsOfRun(&diagnose.RunChecker{}, snapshot)...)
		if diff := cmp.Diff(fresh, append(errorsOf(t, kept, snapshot), errorsOfRun(keptOfRuns, snapshot)...)); diff != "" {
			t.Fatalf("step %d, saving %s as %q (-fresh +kept):\n%s", step, path, text, diff)
		}
	}
}

func TestErrorsOfARunFollowChangedBodies(t *testing.T) {
	snapshot, checker := firstVersions(t), &diagnose.RunChecker{}
	for _, c := range []struct {
		path    string
		version int
		code    string
	}{
		{"Scripts/Guard.cs", 0, ""}, {"Scripts/Guard.cs", 1, "CS0023"}, {"Scripts/Guard.cs", 0, ""},
		{"Scripts/Rules.cs", 1, "CS0031"}, {"Scripts/Rules.cs", 0, ""},
	} {
		snapshot = save(t, snapshot, c.path, versions[c.path][c.version])
		found := strings.Join(errorsOfRun(checker, snapshot), "\n")
		if !strings.Contains(found, c.code) || c.code == "" && found != "" {
			t.Errorf("%v: got %q", c, found)
		}
	}
}
