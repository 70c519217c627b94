package browse

import (
	"path"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/index"
	"artificers-scrollwork/internal/search"
)

// Found is what a few letters may mean, best first.
type Found struct {
	Classes []index.Class `json:"classes"`
	Methods []MethodRef   `json:"methods"`
	Files   []string      `json:"files"`
}

// Find matches names loosely. What comes before the pattern's last dot or space narrows a class by its
// namespace, a method by its class and a file by its folder, as in "bandage.ondouble".
func Find(snapshot *index.Snapshot, methods []index.Member, pattern string, limit int) Found {
	found := Found{Classes: []index.Class{}, Methods: []MethodRef{}, Files: []string{}}
	pattern = strings.TrimSuffix(search.Fold(strings.TrimSpace(pattern)), ".cs")
	if pattern == "" {
		return found
	}
	cut := strings.LastIndexAny(pattern, "./ ")
	outer, inner, joined := pattern[:max(cut, 0)], pattern[cut+1:], strings.ReplaceAll(pattern, " ", "")
	score := func(container, name string) int {
		if cut < 0 {
			return search.Score(inner, name)
		}
		own := search.Score(inner, name)
		if own > 0 {
			around := max(search.Score(outer, container[strings.LastIndexAny(container, "./")+1:]), search.Score(outer, container)/2)
			own = (own + around) / 2 * min(around, 1)
		}
		return max(own, search.Score(joined, name))
	}

	classes := snapshot.Classes()
	for _, i := range search.Best(len(classes), func(i int) int {
		name := classes[i].Name
		dot := strings.LastIndexByte(name, '.')
		return score(name[:max(dot, 0)], name[dot+1:])
	}, limit) {
		found.Classes = append(found.Classes, classes[i])
	}
	for _, i := range search.Best(len(methods), func(i int) int {
		points := 2 * score(methods[i].Class, methods[i].Name)
		if points > 0 && !methods[i].Modifiers.Has(syntax.Override) { // the original before its many overrides
			points++
		}
		return points
	}, limit) {
		found.Methods = append(found.Methods, refToIndexed(methods[i]))
	}
	files := snapshot.Files()
	for _, i := range search.Best(len(files), func(i int) int {
		folder, name := path.Split(files[i].Path)
		return score(strings.TrimSuffix(folder, "/"), strings.TrimSuffix(name, path.Ext(name)))
	}, limit) {
		found.Files = append(found.Files, files[i].Path)
	}
	return found
}
