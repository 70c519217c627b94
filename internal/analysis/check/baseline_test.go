package check

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestWhatABaselineExcuses(t *testing.T) {
	files := sample(t, "baselined.cs")
	text := files["baselined.cs"]
	f := open(t, shardtest.New(t, files))
	for _, test := range []struct {
		name, old, new string
		v1, v2         []string // the details, or else the subjects, of the findings that are left
	}{
		{name: "lines have moved", old: "using Server;", new: "\n\nusing Server;"},
		{"a new class", "class MapGump", "class Fresh : Item { } class MapGump", []string{"Fresh(Serial)"}, []string{"Fresh(Serial)"}},
		{"another fault instead", "Write(oil);", "Write(motto);", nil, []string{"never read: string motto"}},
		{"one more fault after", "Write(oil);", "Write(oil); writer.Write(wick);", nil, []string{"never read: int wick"}},
		{"one more fault before", "Write(oil);", `Write("x"); writer.Write(oil);`, nil, []string{`never read: writer.Write("x")`}},
		{"another missing page", "Page, 7", "Page, 8", nil, []string{"page 8"}},
	} {
		f.save("baselined.cs", strings.Replace(text, test.old, test.new, 1))
		result := f.run()
		for file, want := range map[string][]string{"baseline-v1.json": test.v1, "baseline-v2.json": test.v2} {
			baseline, err := ReadBaseline(filepath.Join("testdata", file))
			shardtest.Must(t, err)
			var got []string
			left := baseline.Apply(*result)
			for _, found := range left.Findings {
				if found.Detail == "" {
					found.Detail = found.Subject
				}
				got = append(got, found.Detail)
			}
			if !slices.Equal(got, want) || left.Baselined != len(result.Findings)-len(want) {
				t.Errorf("%s: %s leaves %q and counts %d, want %q", test.name, file, got, left.Baselined, want)
			}
		}
	}
}

func TestWriteBaselineReplacesOnlyABaseline(t *testing.T) {
	findings := open(t, shardtest.New(t, sample(t, "baselined.cs"))).run().Findings
	current := strings.ReplaceAll(sample(t, "baseline-v2.json")["baseline-v2.json"], "\r", "")
	for old, isReplaced := range map[string]bool{
		"": true, current: true, "\ufeff" + sample(t, "baseline-v1.json")["baseline-v1.json"]: true,
		"class Lamp { }": false, `{"version": 1, "name": "a tool's settings"}`: false, "[]": false, "null": false,
		`{"version": 3, "findings": []}`: false, `{"version": 1, "findings": [{"id": 7}]}`: false,
	} {
		path := filepath.Join(t.TempDir(), "out.json")
		shardtest.Must(t, os.WriteFile(path, []byte(old), 0o644))
		err := WriteBaseline(path, findings)
		want := old
		if isReplaced {
			want = current
		}
		got, _ := os.ReadFile(path)
		if diff := cmp.Diff(want, string(got)); diff != "" || isReplaced != (err == nil) {
			t.Errorf("over %q: %v\n%s", old, err, diff)
		}
	}
}
