package browse

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/shardtest"
)

// inn is the shard under testdata.
type inn struct {
	*index.Snapshot
	methods []index.Member
}

func openInn(t *testing.T) inn {
	t.Helper()
	found, err := shard.Find(filepath.Join("testdata", "inn"), shard.Options{})
	shardtest.Must(t, err)
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "index.db"), store.Index)
	shardtest.Must(t, err)
	t.Cleanup(func() { db.Close() })
	result, err := index.New(found, db).Update(t.Context(), index.Request{})
	shardtest.Must(t, err)
	methods, err := result.Snapshot.Methods(t.Context())
	shardtest.Must(t, err)
	return inn{result.Snapshot, methods}
}

func (s inn) class(t *testing.T, name string) *Class {
	t.Helper()
	class, err := DescribeClass(s.Snapshot, s.Lookup(name), true)
	shardtest.Must(t, err)
	return class
}

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func brief(refs []MethodRef) string {
	var names []string
	for _, ref := range refs {
		names = append(names, fmt.Sprintf("%s.%s:%d", ref.Class[strings.LastIndexByte(ref.Class, '.')+1:], ref.Name, ref.Line))
	}
	return strings.Join(names, " ")
}

func TestClass(t *testing.T) {
	bell := openInn(t).class(t, "Inn.Bell")
	expect(t, bell.Ancestors, []string{"Server.Item", "System.Object"})
	expect(t, bell.Interfaces, []string{"Inn.INoisy"})
	expect(t, bell.Subclasses, []string{"Inn.Gong"})
	expect(t, bell.AttributeSources, []string{"Flipable(0x1C12, 0x1C13)"})
	expect(t, []string{bell.Constructors[0].Signature, bell.Constructors[1].Signature}, []string{"(int hue)", "()"})
	expect(t, bell.Constructors[0].Attributes, []string{"Constructable"})
	expect(t, bell.Constructors[0].Parameters, []Parameter{{Name: "hue", Type: "int", Default: "0x21"}})
	expect(t, []any{bell.Fields[0].Value, bell.Properties[0].CanRead, bell.Properties[0].CanWrite}, []any{"3", true, false})

	var inherited []string
	for _, method := range bell.Inherited[0].Methods {
		inherited = append(inherited, method.Name+method.Signature)
	}
	expect(t, inherited, []string{"OnDoubleClick(Mobile from, int times)", "OnDelete()"})
}

func TestSentGumps(t *testing.T) {
	got := map[string]string{}
	for _, method := range openInn(t).class(t, "Inn.Keeper").Methods {
		got[method.Name] = fmt.Sprint(method.CallsGump, method.Gumps)
	}
	expect(t, got, map[string]string{
		"Directly": "true [Inn.MenuGump]", "ByVariable": "true [Inn.MenuGump Inn.Keeper.BillGump]", "ByItself": "true [Inn.MenuGump]",
		"Whatever": "true []", "OnlyBuilds": "false []", "OnThink": "false []",
	})
}

func TestOverrides(t *testing.T) {
	s := openInn(t)
	for _, test := range []struct {
		name                    MethodName
		overrides, overriddenBy string
	}{
		{MethodName{"Server.Item", "OnDoubleClick", 0}, "", "Bell.OnDoubleClick:19 Gong.OnDoubleClick:27"},
		{MethodName{"Server.Item", "OnDoubleClick", 999}, "", "Gong.OnDoubleClick:28"},
		{MethodName{"Inn.Gong", "OnDoubleClick", 27}, "Bell.OnDoubleClick:19 Item.OnDoubleClick:16", ""},
		{MethodName{"Inn.INoisy", "Ring", 0}, "", "Bell.Ring:21"},
	} {
		detail, err := DescribeMethod(s.Snapshot, s.methods, test.name)
		shardtest.Must(t, err)
		expect(t, []string{brief(detail.Overrides), brief(detail.OverriddenBy)}, []string{test.overrides, test.overriddenBy})
	}
	if _, err := DescribeMethod(s.Snapshot, s.methods, MethodName{"Inn.Bell", "Melt", 0}); !errors.Is(err, errs.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}

func TestHooks(t *testing.T) {
	s := openInn(t)
	hooks := Hooks(s.Snapshot, s.methods)
	var got []string
	for _, hook := range hooks {
		got = append(got, strings.Join(strings.Fields(hook.ID+" "+hook.Access+" "+brief(hook.Handlers)), " "))
	}
	expect(t, got, []string{
		"method:Server.Item.OnDelete",
		"method:Server.Item.OnDoubleClick Bell.OnDoubleClick:19 Gong.OnDoubleClick:27 Gong.OnDoubleClick:28",
		"method:Inn.Keeper.OnThink NightKeeper.OnThink:29",
		"event:Server.EventSink.Login Greeter.Initialize:12 Greeter.OnLogin:19",
		"event:Server.EventSink.Logout",
		"command:Evict Seer EvictCommand.Execute:33",
		"command:Ring Player Greeter.OnRing:20",
		"command:Shoo Seer EvictCommand.Execute:33",
		"command:Toll GameMaster Greeter.OnRing:20",
	})
}

func (s inn) find(t *testing.T, text string, limit int) Found {
	t.Helper()
	properties, err := s.Properties(t.Context())
	shardtest.Must(t, err)
	return Find(s.Snapshot, Indexed{Methods: s.methods, Properties: properties}, text, limit)
}

func TestFind(t *testing.T) {
	s := openInn(t)
	for text, want := range map[string]string{
		"OnDouble":              "Item.OnDoubleClick:16 Item.OnDoubleClick:17",
		"bell.odc":              "Bell.OnDoubleClick:19",
		"Gong.OnDelete":         "Gong.OnDelete:18",
		"inn.gong.ondelet":      "Gong.OnDelete:18",
		"Gong.OnDelete()":       "Gong.OnDelete:18",
		"at Gong.OnDelete(A b)": "Gong.OnDelete:18",
		"Gong.Forget":           "",
		"NightKeeper.OnThink":   "NightKeeper.OnThink:29",
		"NightKeeper SendGump":  "NightKeeper.SendGump:11",
	} {
		expect(t, text+": "+brief(s.find(t, text, 2).Methods), text+": "+want)
	}
	expect(t, brief(s.find(t, "rings", 9).Properties), "Bell.Rings:12")
	inherited := s.find(t, "NightKeeper.Name", 9).Properties
	expect(t, inherited, []MethodRef{{"Inn.NightKeeper", "Name", src.Location{File: "Server/Mobile.cs", Line: 10}}})
	classes := s.find(t, "menu gump", 9).Classes
	if !slices.ContainsFunc(classes, func(c index.Class) bool { return c.Name == "Inn.MenuGump" }) {
		t.Errorf("got %v", classes)
	}
}

func TestFindAPlace(t *testing.T) {
	s := openInn(t)
	for text, line := range map[string]int{
		"keeper.cs":                         0,
		"Keeper.cs:":                        0,
		"Keeper.cs:12":                      12,
		"Keeper.cs:12:5":                    12,
		"keeper:12":                         12,
		`Scripts\Keeper.cs`:                 0,
		`"C:\My Shard 2\Scripts\Keeper.cs"`: 0,
		"/srv/shard/Scripts/Keeper.cs:12":   12,
		`D:\Old\Keeper.cs(12,5): error CS1002: ; expected`:                     12,
		`at Inn.Keeper.Directly(Mobile to) in c:\UO\Scripts\Keeper.cs:line 12`: 12,
	} {
		found := s.find(t, text, 9)
		expect(t, fmt.Sprint(text, found.Files, found.Line), fmt.Sprint(text, []string{"Scripts/Keeper.cs"}, line))
	}
}
