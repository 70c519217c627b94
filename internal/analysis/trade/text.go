package trade

import (
	"regexp"
	"strings"

	"artificers-scrollwork/internal/sim"
)

// Text is a name as the game has it: as text, or as a cliloc.
type Text struct {
	Text   string `json:"text" doc:"for a cliloc, the client's text if there is one"`
	Cliloc int    `json:"cliloc,omitempty"`
}

func textOf(text, cliloc sim.Answer) Text {
	if cliloc.Int() > 0 {
		return Text{Cliloc: cliloc.Int()}
	}
	return Text{Text: WithoutMarkup(text.Text())}
}

// gumpMarkup matches the tags that a gump's text may have, which the player never sees.
var gumpMarkup = regexp.MustCompile(`(?i)</?(center|basefont|big|small|b|i|u|div|left|right|body)( [^<>]*)?>`)

// WithoutMarkup returns a text as the client shows it.
func WithoutMarkup(text string) string {
	return strings.TrimSpace(gumpMarkup.ReplaceAllString(text, ""))
}

func (t *Text) localize(textOf func(cliloc int) string) {
	if t.Cliloc > 0 {
		t.Text = WithoutMarkup(textOf(t.Cliloc))
	}
}

// Localize gives each cliloc of some recipes its text.
func Localize(recipes []Recipe, textOf func(cliloc int) string) {
	for i := range recipes {
		recipes[i].Name.localize(textOf)
		recipes[i].Group.localize(textOf)
		for j := range recipes[i].Resources {
			recipes[i].Resources[j].Name.localize(textOf)
		}
	}
}

// Localize gives each cliloc of a system its text.
func (c *Craft) Localize(textOf func(cliloc int) string) {
	c.Title.localize(textOf)
	Localize(c.Recipes, textOf)
}

// list joins some words as a sentence does.
func list(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
