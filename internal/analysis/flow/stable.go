package flow

import (
	"fmt"
	"hash/fnv"
	"strconv"
)

// A plain id or input key counts steps, so after an edit above a step it names another. A stable one is made
// from the step's code: it names the same step for as long as that reads the same, and then none.

// stableRange keeps ids short, since each level of the tree adds a number.
const stableRange = 1_000_000

// stableNumbers gives each text a number of its own. Equal texts are told apart by their order and their count,
// so that adding or removing one renames them all and none takes over another's number.
func stableNumbers(texts []string) []string {
	total, seen, used := map[string]int{}, map[string]int{}, map[uint32]bool{}
	for _, text := range texts {
		total[text]++
	}
	numbers := make([]string, len(texts))
	for i, text := range texts {
		seen[text]++
		hash := fnv.New32a()
		fmt.Fprintf(hash, "%s %d/%d", text, seen[text], total[text])
		number := hash.Sum32() % stableRange
		for used[number] {
			number++
		}
		used[number] = true
		numbers[i] = strconv.Itoa(int(number))
	}
	return numbers
}

// numbers returns what tells some siblings apart in their ids.
func (b *builder) numbers(texts []string) []string {
	if b.request.Stable {
		return stableNumbers(texts)
	}
	numbers := make([]string, len(texts))
	for i := range numbers {
		numbers[i] = strconv.Itoa(i)
	}
	return numbers
}

func (b *builder) stepNumbers(steps []*step) []string {
	var texts []string
	for _, s := range steps {
		if s.kind != jump && s.kind != mark {
			texts = append(texts, s.label)
		}
	}
	return b.numbers(texts)
}

func (b *builder) armNumbers(arms []arm) []string {
	texts := make([]string, len(arms))
	for i, each := range arms {
		texts[i] = each.label
	}
	return b.numbers(texts)
}

func (b *builder) callbackNumbers(callbacks []callback) []string {
	texts := make([]string, len(callbacks))
	for i, each := range callbacks {
		texts[i] = each.text()
	}
	return b.numbers(texts)
}

func (c callback) text() string {
	if c.lambda != nil {
		return c.label
	}
	return title(c.method.Member)
}

// nameKeys gives each input key of a lowered member its stable twin.
func (s *memberState) nameKeys() {
	member := s.root.fn.Member
	for i, number := range stableNumbers(s.keyTexts) {
		stable := memberPrefix(member) + "#s" + number
		s.root.plainKeys[stable] = s.keys[i]
		s.stableKeys[s.keys[i]] = stable
	}
}

// inputKey returns a plain key in the form that the request asks for, or has set.
func (b *builder) inputKey(plain string) string {
	_, isSet := b.request.Set[plain]
	if !b.request.Stable || isSet {
		return plain
	}
	return b.stableKeys[plain]
}
