package suggest

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

const (
	// longestName bounds the names that are compared.
	longestName = 100
	// maxSpellings bounds the other names that are offered for one.
	maxSpellings = 3
)

// spelling is a name that the author may have meant.
type spelling struct {
	name     string
	distance int
	isUnfit  bool          // it cannot be used as the written name is
	part     *symbols.Part // where it is declared; nil for a local, a keyword or a namespace
	declared src.Span      // its name in its declaration, if that is in the file of the error
	misspelt src.Span      // its name in a declaration of another file, if the slip seems to be there
	also     []src.Edit    // what else its use needs
}

// speller collects the names that are close to a written one.
type speller struct {
	written string
	allowed int
	letters letters
	found   []spelling
}

func newSpeller(written string) *speller {
	allowed := 2
	switch {
	case len(written) < 3:
		allowed = 0
	case len(written) < 8:
		allowed = 1
	}
	return &speller{written: written, allowed: allowed, letters: lettersOf(written)}
}

// letters is the set of a name's characters, in any case. Comparing two rules out most names cheaply.
type letters uint32

func lettersOf(name string) (set letters) {
	for i := range len(name) {
		set |= 1 << (name[i] & 31)
	}
	return set
}

func (p *speller) mayBeNear(name string, set letters) bool {
	difference := len(name) - len(p.written)
	return max(difference, -difference) <= p.allowed && len(name) <= longestName &&
		bits.OnesCount32(uint32(set^p.letters)) <= 2*p.allowed
}

func (p *speller) isNear(name string) bool {
	return name != p.written && p.mayBeNear(name, lettersOf(name)) && distance(p.written, name) <= p.allowed
}

// add takes a name for which isNear holds. Of two declarations it keeps the first that fits.
func (p *speller) add(candidate spelling) {
	candidate.distance = distance(p.written, candidate.name)
	i := slices.IndexFunc(p.found, func(other spelling) bool { return other.name == candidate.name })
	if i < 0 {
		p.found = append(p.found, candidate)
	} else if p.found[i].isUnfit && !candidate.isUnfit {
		p.found[i] = candidate
	}
}

func (p *speller) addWords(words ...string) {
	for _, word := range words {
		if p.isNear(word) {
			p.add(spelling{name: word})
		}
	}
}

// distance counts the characters to insert, delete, replace or swap to turn one name into another, ignoring case.
func distance(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	rows := make([]int, 3*(len(b)+1))
	older, previous, row := rows[:len(b)+1], rows[len(b)+1:2*len(b)+2], rows[2*len(b)+2:]
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range len(b) {
			replaced := previous[j]
			if a[i] != b[j] {
				replaced++
			}
			row[j+1] = min(replaced, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// isSlip reports whether a name can only be a mistyping of another: it differs in case alone, or by one small letter
// that is dropped, doubled or swapped inside a word. Real names differ in other ways, as ElvenBow and ElvenBox do.
func isSlip(written, meant string) bool {
	const shortest = 6
	if strings.EqualFold(written, meant) {
		return true
	}
	start := 0
	for start < min(len(written), len(meant)) && written[start] == meant[start] {
		start++
	}
	a, b := written[start:], meant[start:]
	isSmall := func(text string, i int) bool { return i < len(text) && unicode.IsLower(rune(text[i])) }
	switch {
	case len(meant) < shortest || start == 0:
		return false
	case len(a) < len(b): // the last letter of a word may be a plural's
		return a == b[1:] && isSmall(b, 0) && (isSmall(b, 1) || b[0] == meant[start-1])
	case len(a) > len(b):
		return a[1:] == b && a[0] == written[start-1] && isSmall(a, 0)
	}
	return isSmall(a, 0) && isSmall(a, 1) && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
}

// respellings returns the fixes that put a name that was found in place of the written one.
func (s *site) respellings(p *speller) (fixes []src.Fix) {
	found := slices.DeleteFunc(slices.Clone(p.found), func(each spelling) bool { return each.isUnfit })
	rank := func(each spelling) int {
		rank := 8 * each.distance
		if !isSlip(p.written, each.name) {
			rank += 2
		}
		if len(each.name) < len(p.written) { // a letter is more often dropped than added
			rank++
		}
		if s.file.count(each.name) == 0 {
			rank++
		}
		return rank + 4*min(1, len(each.also))
	}
	slices.SortStableFunc(found, func(a, b spelling) int { return cmp.Compare(rank(a), rank(b)) })
	for i, each := range found[:min(len(found), maxSpellings)] {
		fix := newFix(src.Edit{Span: s.written(), New: each.name}, "Did you mean %s?", each.name)
		fix.Edits = append(fix.Edits, each.also...)
		isAlone := len(found) == 1 || found[1].distance > each.distance
		fix.IsUnambiguous = isAlone && each.also == nil && s.isSurelyMeant(p.written, each)
		if i == 0 && each.misspelt.File != nil {
			rename := src.Edit{Span: each.misspelt, New: p.written}
			fixes = append(fixes, newFix(rename, "Rename %s to %s", each.name, p.written))
		}
		if i == 0 && each.declared.File != nil && s.file.count(each.name) == 1 {
			// Nothing uses the declared name, so the slip may be in the declaration.
			rename := newFix(src.Edit{Span: each.declared, New: p.written}, "Rename %s to %s", each.name, p.written)
			if s.file.count(p.written) > 1 || isSlip(each.name, p.written) && each.distance > 0 {
				fixes = append(fixes, rename, fix)
			} else {
				fixes = append(fixes, fix, rename)
			}
			continue
		}
		fixes = append(fixes, fix)
	}
	return fixes
}

// isMisspeltDeclaration reports whether a member's name lacks a letter of one that other code uses, while none uses it.
func (s *site) isMisspeltDeclaration(m *symbols.Member, written string) bool {
	isOwn := m.Owner.Origin == s.scope.Origin() && !m.Modifiers.Has(syntax.Override)
	return isOwn && isSlip(m.Name, written) && !isSlip(written, m.Name) &&
		!s.isInSeveralMembers(m.Name) && s.isInSeveralMembers(written)
}

// isInSeveralMembers may read every file, so it remembers its answers.
func (s *Suggester) isInSeveralMembers(word string) bool {
	answer, isKnown := s.isWidespread[word]
	if isKnown {
		return answer
	}
	count := 0
	for range s.view.MembersMentioning(word) {
		count++
		if count > 1 {
			break
		}
	}
	s.isWidespread[word] = count > 1
	return count > 1
}

// mayBeInherited reports whether the name was looked for in a class whose base is not found.
func (s *site) mayBeInherited() bool {
	t := s.owner()
	if t == nil && s.part != nil && s.Code == 103 {
		t = s.part.Type
	}
	return t != nil && t.MissingBase() != nil
}

// isSurelyMeant reports whether a written name is a slip, and the other is not the one that was mistyped.
func (s *site) isSurelyMeant(written string, meant spelling) bool {
	switch {
	case !isSlip(written, meant.name) || s.mayBeInherited():
		return false
	case meant.part == nil && meant.declared.File != nil && written[0] != meant.name[0]:
		return false // Hue = hue names a member that is missing, and not the parameter
	case meant.declared.File != nil:
		return s.file.count(meant.name) > s.file.count(written)
	case meant.part == nil || s.file.count(meant.name) > 0:
		return true
	case s.file.count(written) > 1 && meant.distance > 0: // few make one slip twice
		return false
	case meant.part.Type.Origin < s.scope.Origin():
		return true
	}
	uses := 0
	for word := range model.Words(meant.part.Unit.Source.Text()) {
		if word == meant.name {
			uses++
		}
	}
	return uses > 1
}
