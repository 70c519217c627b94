package dialect

import (
	"embed"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// Each template has the layout that goes into frame.txt, and after a line of dashes the cases of its replies.
// They keep to C# 2, which RunUO's scripts are compiled as.
//
//go:embed templates
var templates embed.FS

// GumpTemplates names the gumps that a new one can start from.
var GumpTemplates = []string{"blank", "dialog", "form", "paged"}

// GumpNamespace is that of a new gump.
const GumpNamespace = "Server.Gumps"

// NewGumpCode returns a script with a gump class and a command of the same name. It reports false for an unknown
// template.
func NewGumpCode(template, name string) (string, bool) {
	if !slices.Contains(GumpTemplates, template) {
		return "", false
	}
	read := func(name string) string {
		data, _ := templates.ReadFile("templates/" + name + ".txt") // embedded files cannot fail
		return src.WithLineFeeds(string(data))
	}
	layout, cases, _ := strings.Cut(strings.TrimSuffix(read(template), "\n"), "\n---")
	return strings.NewReplacer("$NAME", name, "$LAYOUT", layout, "$CASES", cases).Replace(read("frame")), true
}

// HasCommandCode returns an expression that says whether a booted shard has a command.
func HasCommandCode(name string) string {
	return `Server.Commands.CommandSystem.Entries.ContainsKey("` + name + `")`
}
