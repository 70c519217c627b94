package browse

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/base/search"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/index"
)

// Found is what a few letters may mean, best first.
type Found struct {
	Classes    []index.Class `json:"classes"`
	Methods    []MethodRef   `json:"methods" doc:"an inherited one has the class that was asked for, and the place of its declaration"`
	Properties []MethodRef   `json:"properties"`
	Files      []string      `json:"files"`
	Line       int           `json:"line,omitempty" doc:"the line that followed a file's name"`
}

// Indexed are the methods and properties of a snapshot.
type Indexed struct {
	Methods, Properties []index.Member
}

// placePattern matches a file and its line as editors, compilers and stack traces write them:
// Name.cs:12, Name.cs(12,5): error …, Name.cs:line 12, and Name:12 for short.
var placePattern = regexp.MustCompile(`^(.*?\.cs)["']?\s*(?::\s*line\s|[:(]|#l)?\s*(\d+)|^([^:]+):(\d+)$`)

// callPattern matches a method with its parameters, as in a declaration or a stack trace without line numbers.
var callPattern = regexp.MustCompile(`^(?:at )?([^\s/(]+) ?\([^/]*$`)

// Find matches names loosely. What comes before the pattern's last dot, slash or space narrows a class by its
// namespace, a member by its class and a file by its folder, as in "bandage.ondouble".
// A pattern with a line finds only files.
func Find(snapshot *index.Snapshot, members Indexed, text string, limit int) Found {
	found := Found{Classes: []index.Class{}, Methods: []MethodRef{}, Properties: []MethodRef{}, Files: []string{}}
	text = strings.Trim(search.Fold(strings.ReplaceAll(text, `\`, "/")), "\"' \t")
	place := placePattern.FindStringSubmatch(text)
	if place != nil {
		text = place[1] + place[3]
		found.Line, _ = strconv.Atoi(place[2] + place[4]) // too large a number gives the largest
	}
	text = strings.TrimSuffix(strings.TrimSuffix(text, ":"), ".cs")
	if call := callPattern.FindStringSubmatch(text); call != nil {
		text = call[1]
	}
	if text == "" {
		return found
	}
	wanted := newPattern(text)
	found.Files = wanted.files(snapshot.Files(), limit)
	if place != nil {
		return found
	}
	classes := snapshot.Classes()
	for _, i := range search.Best(len(classes), func(i int) int { return wanted.scoreClass(classes[i].Name) }, limit) {
		found.Classes = append(found.Classes, classes[i])
	}
	inherited := wanted.inherited(snapshot)
	found.Methods = wanted.members(slices.Concat(members.Methods, inherited.Methods), limit)
	found.Properties = wanted.members(slices.Concat(members.Properties, inherited.Properties), limit)
	return found
}

// pattern is a folded text, and its parts on either side of the last separator.
type pattern struct {
	whole, outer, inner, joined string
}

func newPattern(text string) pattern {
	cut := strings.LastIndexAny(text, "./ ")
	joined := strings.ReplaceAll(text, " ", "")
	return pattern{whole: text, outer: text[:max(cut, 0)], inner: text[cut+1:], joined: joined}
}

func (p pattern) score(container, name string) int {
	own := search.Score(p.inner, name)
	if p.inner == p.whole {
		return own
	}
	if own > 0 {
		nearest := container[strings.LastIndexAny(container, "./")+1:]
		around := max(search.Score(p.outer, nearest), search.Score(p.outer, container)/2)
		own = (own + around) / 2 * min(around, 1)
	}
	return max(own, search.Score(p.joined, name))
}

func (p pattern) scoreClass(name string) int {
	dot := strings.LastIndexByte(name, '.')
	return p.score(name[:max(dot, 0)], name[dot+1:])
}

func (p pattern) members(members []index.Member, limit int) []MethodRef {
	refs := []MethodRef{}
	for _, i := range search.Best(len(members), func(i int) int {
		points := 2 * p.score(members[i].Class, members[i].Name)
		if points > 0 && !members[i].Modifiers.Has(syntax.Override) { // the original before its many overrides
			points++
		}
		return points
	}, limit) {
		refs = append(refs, refToIndexed(members[i]))
	}
	return refs
}

// samePathScore is what each shared part of a path is worth. It is more than any loose match.
const samePathScore = 10_000

// files also takes a path from another machine, whose last parts are all that it shares with ours.
func (p pattern) files(files []*index.File, limit int) []string {
	parts := strings.Split(p.whole, "/")
	paths := []string{}
	for _, i := range search.Best(len(files), func(i int) int {
		bare := strings.TrimSuffix(files[i].Path, path.Ext(files[i].Path))
		folder, name := path.Split(bare)
		points := p.score(strings.TrimSuffix(folder, "/"), name)
		if len(parts) > 1 && strings.EqualFold(name, parts[len(parts)-1]) {
			points += samePathScore * sharedEnding(parts, strings.Split(bare, "/"))
		}
		return points
	}, limit) {
		paths = append(paths, files[i].Path)
	}
	return paths
}

func sharedEnding(a, b []string) (count int) {
	for count < min(len(a), len(b)) && strings.EqualFold(a[len(a)-1-count], b[len(b)-1-count]) {
		count++
	}
	return count
}

// maxOwners bounds the classes whose inherited members are searched.
const maxOwners = 3

// inherited lists the inherited members of the classes that best match the outer part.
func (p pattern) inherited(snapshot *index.Snapshot) (members Indexed) {
	if p.outer == "" {
		return members
	}
	owner, classes := newPattern(p.outer), snapshot.Classes()
	score := func(i int) int { return owner.scoreClass(classes[i].Name) }
	best := search.Best(len(classes), score, maxOwners)
	for _, i := range best {
		if score(i) == score(best[0]) {
			snapshot.Compilation().Inspect(func(u *model.View) { members.addInherited(u.Lookup(classes[i].Name)) })
		}
	}
	return members
}

// addInherited takes each name from the nearest ancestor that has it.
func (members *Indexed) addInherited(class *symbols.Type) {
	declaredBy := map[string]*symbols.Type{}
	for t := class; t != nil && t.Origin != symbols.Library; t = t.Base() {
		for _, m := range t.Members() {
			declaredBy[m.Name] = cmp.Or(declaredBy[m.Name], t)
			if t == class || declaredBy[m.Name] != t || !m.Modifiers.Has(inheritable) {
				continue
			}
			member := index.Member{Class: class.FullName(), Name: m.Name, Location: placeOf(m), Modifiers: m.Modifiers}
			switch m.Kind {
			case symbols.Method:
				members.Methods = append(members.Methods, member)
			case symbols.Property:
				members.Properties = append(members.Properties, member)
			}
		}
	}
}
