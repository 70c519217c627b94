package search

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"artificers-scrollwork/internal/base/src"

	"github.com/google/go-cmp/cmp"
)

func match(line int, text string, column, length int) Match {
	return Match{src.Location{File: "A.cs", Line: line}, text, column, length}
}

func TestFind(t *testing.T) {
	doc := NewDocument("A.cs", "one Épée\r\ntwo\rthree 🗡 ÉPÉE épée\n\nlast")
	for _, test := range []struct {
		text    string
		isRegex bool
		want    []Match
	}{
		{"épée", false, []Match{match(1, "one Épée", 5, 4), match(3, "three 🗡 ÉPÉE épée", 10, 4)}},
		{"LAST", false, []Match{match(5, "last", 1, 4)}},
		{"t.o", false, nil},
		{"two\nthree", false, nil},
		{"^T.O$|as+t", true, []Match{match(2, "two", 1, 3), match(5, "last", 2, 3)}},
		{"^$", true, []Match{match(4, "", 1, 0)}},
	} {
		query, err := NewQuery(test.text, test.isRegex)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(test.want, query.Find(doc, 0)); diff != "" {
			t.Errorf("%q: %s", test.text, diff)
		}
	}
}

func TestRunKeepsOrderAndLimit(t *testing.T) {
	const files = 3*filesPerBatch + 1
	query, _ := NewQuery("x", false)
	for _, limit := range []int{0, 1, 2 * filesPerBatch, 2*files - 1, 2 * files} {
		var got []Match
		more, err := query.Run(t.Context(), files, func(i int) *Document { return NewDocument(fmt.Sprintf("%03d", i), "x\nX") }, limit,
			func(matches []Match) error { got = append(got, matches...); return nil })
		want := limit
		if limit == 0 {
			want = 2 * files
		}
		inOrder := slices.IsSortedFunc(got, func(a, b Match) int { return strings.Compare(a.File, b.File) })
		if err != nil || len(got) != want || more != (want < 2*files) || !inOrder {
			t.Errorf("limit %d: %d matches, more %v, in order %v, %v", limit, len(got), more, inOrder, err)
		}
	}
}

// The literals that speed a pattern up must never change what it finds.
func FuzzRegexFindsWhatRegexpFinds(f *testing.F) {
	for _, pattern := range []string{`ab+c`, `(foo|ba[rz])\d{2,}`, `a?b|c*`, `(?-i:Foo)bar`, `x{0,2}K`, `\bs(end)?gump\(`, `é|É.`, `ſ`, "a\r"} {
		f.Add(pattern, "ABBC\r\nbaz12 Foobar\rfoo1 k\nSendGump( Éa\n\n a\r\n")
	}
	f.Fuzz(func(t *testing.T, pattern, text string) {
		query, err := NewQuery(pattern, true)
		if err != nil || strings.ContainsAny(text, "\u212A\u212B\u2126ſẞ") && len(query.needles) > 0 {
			return // letters whose other case has another length are matched as they are
		}
		var got, want []int
		for _, match := range query.Find(NewDocument("", text), 0) {
			got = append(got, match.Line)
		}
		plain := regexp.MustCompile("(?i)" + pattern)
		for i, line := range slices.Collect(strings.Lines(NormalizeLines(text))) {
			if plain.MatchString(strings.TrimSuffix(line, "\n")) {
				want = append(want, i+1)
			}
		}
		if !slices.Equal(got, want) && strings.ToValidUTF8(text, "") == text {
			t.Errorf("lines %v, want %v", got, want)
		}
	})
}

func TestFoldLowersEveryASCIILetterAndNothingElse(t *testing.T) {
	var all []byte
	for c := range byte(128) {
		all = append(all, c)
	}
	if text := string(all) + "ÀÉ İ" + string(all); Fold(text) != strings.ToLower(string(all))+"àé İ"+strings.ToLower(string(all)) {
		t.Errorf("got %q", Fold(text))
	}
}

func TestRanking(t *testing.T) {
	names := []string{"GhostlyBankerMobile", "Unrelated", "PlayerMobile", "MobileInfo", "Automobile", "Mobile", "MyOwnBigIdleLeader", "Pillow_mob"}
	pick := func(positions []int) (picked []string) {
		for _, i := range positions {
			picked = append(picked, names[i])
		}
		return picked
	}
	for pattern, want := range map[string][]string{
		"mobile": {"Mobile", "MobileInfo", "PlayerMobile", "GhostlyBankerMobile", "Automobile", "MyOwnBigIdleLeader"},
		"plmob":  {"PlayerMobile", "Pillow_mob"},
		"zz":     nil,
	} {
		if got := pick(Best(len(names), func(i int) int { return Score(pattern, names[i]) }, 10)); !slices.Equal(got, want) {
			t.Errorf("%s finds %v", pattern, got)
		}
	}
	if got := pick(Nearest("PlayreMobile", len(names), func(i int) string { return names[i] }, 3)); !slices.Equal(got, []string{"PlayerMobile"}) {
		t.Errorf("a misspelling finds %v", got)
	}
}
