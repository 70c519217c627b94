package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"artificers-scrollwork/internal/app/cli"
	"artificers-scrollwork/internal/app/server"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/shard/shardtest"
)

const (
	rewrite   = "ASW_UPDATE=1 go test ./cmd/asw -run Generated"
	generated = "<!-- What follows is generated from the program, by " + rewrite + " -->\n"
)

// checkGenerated compares the end of a page with what the program says, or with ASW_UPDATE rewrites it.
func checkGenerated(t *testing.T, name, want string) {
	t.Helper()
	text, err := os.ReadFile(repository + name)
	shardtest.Must(t, err)
	introduction, got, _ := strings.Cut(string(text), generated)
	if os.Getenv("ASW_UPDATE") != "" {
		shardtest.Write(t, repository, shardtest.Files{name: introduction + generated + want})
	} else if got != want {
		t.Errorf("%s is stale; run %s\n%s", name, rewrite, udiff.Unified(name, "the program", got, want))
	}
}

// markdown keeps plain text from being read as markup, or from ending a table's cell.
var markdown = strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`, `\`, `\\`).Replace

func TestGeneratedCommands(t *testing.T) {
	root := cli.Commands()
	var out strings.Builder
	out.WriteString("\n| Command | Does |\n|---|---|\n")
	for _, cmd := range subcommands(root) {
		fmt.Fprintf(&out, "| [`%s`](#asw-%[1]s) | %s |\n", cmd.Name(), markdown(cmd.Short))
	}
	writeCommand(&out, root)
	checkGenerated(t, "docs/reference/commands.md", out.String())
}

func subcommands(cmd *cobra.Command) []*cobra.Command {
	if cmd.Name() == "completion" { // cobra's own, with a page of help for each shell
		return nil
	}
	return slices.DeleteFunc(slices.Clone(cmd.Commands()), func(sub *cobra.Command) bool { return !sub.IsAvailableCommand() })
}

func writeCommand(out *strings.Builder, cmd *cobra.Command) {
	level := min(max(strings.Count(cmd.CommandPath(), " "), 1), 2) + 1
	fmt.Fprintf(out, "\n%s %s\n\n%s.", strings.Repeat("#", level), cmd.CommandPath(), markdown(cmd.Short))
	if _, arguments, found := strings.Cut(cmd.Use, " "); found {
		fmt.Fprintf(out, " Usage: `%s %s`", cmd.CommandPath(), arguments)
	}
	out.WriteString("\n")
	if long := strings.TrimSpace(cmd.Long); strings.Contains(long, "\n  ") { // it has a list, aligned with spaces
		fmt.Fprintf(out, "\n```text\n%s\n```\n", long)
	} else if long != "" {
		fmt.Fprintf(out, "\n%s\n", markdown(long))
	}
	if cmd.Example != "" {
		fmt.Fprintf(out, "\n```sh%s\n```\n", strings.ReplaceAll("\n"+cmd.Example, "\n  ", "\n"))
	}
	writeFlags(out, cmd.LocalFlags())
	for _, sub := range subcommands(cmd) {
		writeCommand(out, sub)
	}
}

func writeFlags(out *strings.Builder, flags *pflag.FlagSet) {
	header := "\n| Flag | Meaning |\n|---|---|\n"
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden || flag.Name == "help" {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		name := strings.TrimSpace("--" + flag.Name + " " + value)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
			usage += " (default " + flag.DefValue + ")"
		}
		fmt.Fprintf(out, "%s| `%s` | %s |\n", header, markdown(name), markdown(usage))
		header = ""
	})
}

// openAPI is the part of an OpenAPI description that the manual lists.
type openAPI struct {
	Paths map[string]map[string]operation
}

type operation struct {
	Summary    string
	Parameters []struct{ Name, In string }
	Security   []map[string][]string
}

func (op operation) query() string {
	var names []string
	for _, parameter := range op.Parameters {
		if parameter.In == "query" {
			names = append(names, "`"+parameter.Name+"`")
		}
	}
	return strings.Join(names, ", ")
}

func (op operation) scope() string {
	var scopes []string
	for _, requirement := range op.Security {
		scopes = slices.Concat(slices.Collect(maps.Values(requirement))...)
	}
	return cmp.Or(strings.Join(scopes, ", "), "any")
}

func (api openAPI) table(hasScopes bool) string {
	var out strings.Builder
	if hasScopes {
		out.WriteString("\n| Route | Summary | Query | Scope |\n|---|---|---|---|\n")
	} else {
		out.WriteString("\n| Route | Summary | Query |\n|---|---|---|\n")
	}
	for _, path := range slices.Sorted(maps.Keys(api.Paths)) {
		for _, method := range slices.Sorted(maps.Keys(api.Paths[path])) {
			op := api.Paths[path][method]
			cells := []string{"`" + strings.ToUpper(method) + " " + path + "`", markdown(op.Summary), op.query()}
			if hasScopes {
				cells = append(cells, op.scope())
			}
			fmt.Fprintf(&out, "| %s |\n", strings.Join(cells, " | "))
		}
	}
	return out.String()
}

func TestGeneratedWorkbenchRoutes(t *testing.T) {
	description, err := json.Marshal(server.OpenAPI())
	shardtest.Must(t, err)
	checkGenerated(t, "docs/reference/routes.md", bridgetest.Decode[openAPI](t, description).table(false))
}

func TestGeneratedGatewayRoutes(t *testing.T) {
	running := bridgetest.Start(t, workbench.Options{Shard: t.TempDir()}, gateway.Options{})
	api := bridgetest.Call[openAPI](running.Caller, "GET /openapi.json", "")
	checkGenerated(t, "docs/bridge/routes.md", api.table(true))
}
