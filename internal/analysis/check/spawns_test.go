package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

const spawnedClasses = `using System; using Server;
public enum Tribe { Reed, Stone }
public class Newt : Mobile {
	[Constructable] public Newt() { }
	[Constructable] public Newt(byte power) { }
	[Constructable] public Newt(Tribe tribe, bool wild) { }
	[Constructable] public Newt(string name, double scale, Type loot) { }
	[Constructable] public Newt(int a, int b, int c, Mobile master) { }
	public Newt(int a, int b, int c, int d, int e) { }
}
public class Eft : Mobile { [Constructable] public Eft(int age = 1) { } }
public class Weed : Item { }`

func spawnFindings(t *testing.T, files shardtest.Files) []Finding {
	files["Scripts/Newt.cs"] = spawnedClasses
	return open(t, shardtest.New(t, files), SpawnType).run().Findings
}

// spawnFile has each entry on a line of its own, from line 1.
func spawnFile(entries []string) string {
	return "<Spawns><Points><Objects2>" + strings.Join(entries, ":MX=1</Objects2></Points>\n<Points><Objects2>") + ":MX=1</Objects2></Points></Spawns>"
}

func TestSpawnArguments(t *testing.T) {
	good := []string{
		"Newt", "Newt,", "newt,3/Hue/1,2", "Newt, 0xFF", "Newt,{RND,4,8}", "Newt,stone, TRUE", "Newt,7,false",
		"Newt,Old Tom,1.5,weed", "Newt,{GET,anchor,src.Location}", "Eft,-2",
	}
	bad := []string{
		"Newt,big", "Newt,256", "Newt,-1", "Newt,3,4", "Newt,Clay,true", "Newt,Tom,large,Weed", "Newt,Tom,1,Nothing",
		"Newt,1,2,3,4", "Newt,{RND,1,2},{RND,1,2},1,2,3", "Eft", "Eft,1.5", "Weed",
	}
	entries := slices.Concat(good, bad, bad) // a repeat is not reported again
	findings := spawnFindings(t, shardtest.Files{"Spawns/a.xml": spawnFile(entries)})
	var found []string
	for _, f := range findings {
		found = append(found, entries[f.Line-1])
	}
	if !slices.Equal(found, bad) {
		t.Fatalf("reported %q, want %q", found, bad)
	}
	if message := findings[9].Message; !strings.Contains(message, "takes no arguments, so nothing will appear. Give it (int age).") {
		t.Errorf("the message is %q", message)
	}
}

func TestEachLoaderHasItsOwnRule(t *testing.T) {
	var found []string
	for _, f := range spawnFindings(t, shardtest.Files{
		"Spawns/a.map":         "*|Weed:Newt 3 set Hue 5:Newt \"Old Tom\" 1 Weed:Newt big||||||1|1|0|1|5|10|5|5|1|2|0|0|0|0|0\n",
		"Spawns/cut.xml":       "<Spawns>\n<Points>",
		"Data/Locations/a.xml": `<places><child name="Cat & Fiddle"/></places>`,
		"Data/Regions.xml": `<R><Facet name="A"><region><spawning><object type="Weed"/>
			<object type="Eft"/>
			<object type="newt"/><group id="1" name="Pond" amount="1"/></spawning><rect x="1" y="1" width="1" height="1"/></region></Facet></R>`,
		"Data/SpawnDefinitions.xml": `<D><spawnGroup name="Idle"><object type="Dodo"/></spawnGroup>
			<spawnGroup name="Frogs"><object type="Frog"/></spawnGroup><spawnGroup name="Pond"><group name="Frogs"/></spawnGroup></D>`,
	}) {
		found = append(found, fmt.Sprint(f.File, ":", f.Line, " ", f.Subject))
	}
	want := []string{
		"Data/Locations/a.xml:1 " + UnreadableSpawns,
		"Data/Regions.xml:2 eft", "Data/Regions.xml:3 newt", "Data/SpawnDefinitions.xml:2 frog",
		"Spawns/a.map:1 newt(big)", "Spawns/cut.xml:2 " + UnreadableSpawns,
	}
	if !slices.Equal(found, want) {
		t.Errorf("got %q, want %q", found, want)
	}
}

func TestSearchesForSimilarNamesAreBounded(t *testing.T) {
	var entries []string
	for i := range 2 * maxSuggestions {
		entries = append(entries, fmt.Sprint("Missing", i))
	}
	findings := spawnFindings(t, shardtest.Files{"Spawns/a.xml": spawnFile(entries)})
	unsearched := slices.IndexFunc(findings, func(f Finding) bool { return strings.HasSuffix(f.Message, "or correct the name.") })
	if len(findings) != len(entries) || unsearched != maxSuggestions {
		t.Errorf("%d findings, of which %d were searched for", len(findings), unsearched)
	}
}
