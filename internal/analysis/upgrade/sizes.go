package upgrade

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard/dialect"
)

// sizedByChanges lists the item and mobile classes that may take a count from an enum, a constant or a static table
// which has changed. Their own text is as it was, and yet they may now read more or less than they saved.
func (p *pass) sizedByChanges() (users []*symbols.Type) {
	for _, file := range p.files {
		for _, part := range p.oldView.PartsIn(file.Path()) {
			if phrases := p.changedSizes(part.Type); len(phrases) > 0 {
				users = append(users, p.sizedBy(part.Type, phrases)...)
			}
		}
	}
	return users
}

// changedSizes returns how other classes would write a count that an old type no longer gives.
func (p *pass) changedSizes(was *symbols.Type) (phrases []string) {
	now := p.counterpart(was)
	if now == nil {
		return nil
	}
	if was.Kind == symbols.Enum {
		if len(was.Members()) == len(now.Members()) {
			return nil
		}
		return []string{"typeof(" + was.Name + ")", "(int)" + was.Name + "."}
	}
	for _, m := range textsOf(was).except(textsOf(now)) {
		if m.Kind == symbols.Field && m.IsStatic() {
			phrases = append(phrases, was.Name+"."+m.Name)
		}
	}
	return phrases
}

func (p *pass) sizedBy(was *symbols.Type, phrases []string) (users []*symbols.Type) {
	for m := range p.oldView.MembersMentioning(was.Name) {
		text := compact(textOf(m))
		usesOne := slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
		shapesSave := m.Kind == symbols.Field || takesSerial(m) || usesStream(m)
		if usesOne && shapesSave && dialect.IsEntity(m.Owner) && !slices.Contains(users, m.Owner) {
			users = append(users, m.Owner)
		}
		if len(users) == maxUsers {
			break
		}
	}
	return users
}
