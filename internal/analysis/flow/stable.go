package flow

import (
	"fmt"
	"hash/fnv"
	"strconv"
)

// A plain node id or input key is a step's position, so an edit above the step makes it refer to a different one.
// A stable id is a hash of the step's text. It refers to the same step until that text changes, and then to none.

// stableRange bounds the hashes to keep ids short, since each level of the tree adds a number.
const stableRange = 1_000_000

// stableNumbers hashes each text to a distinct number. The hash of a repeated text covers its position and the count
// of repeats, so that adding or removing one changes them all, and none takes over another's number.
func stableNumbers(texts []string) []string {
	total, seen := map[string]int{}, map[string]int{}
	used := map[uint32]bool{}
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

// numbers returns the last part of the id of each of some sibling nodes, given their texts.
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

// nameKeys gives each plain input key of a lowered member its stable form.
func (s *memberState) nameKeys() {
	member := s.root.fn.Member
	for i, number := range stableNumbers(s.keyTexts) {
		stable := memberPrefix(member) + "#s" + number
		s.root.plainKeys[stable] = s.keys[i]
		s.stableKeys[s.keys[i]] = stable
	}
}

// inputKey returns a key in its stable form if the request asks for that, unless the request sets the plain form.
func (b *builder) inputKey(plain string) string {
	_, isSet := b.request.Set[plain]
	if !b.request.Stable || isSet {
		return plain
	}
	return b.stableKeys[plain]
}
