package cli

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/flow"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim"
)

type traceFlags struct {
	request   flow.Request
	set       []string
	format    string
	onlyTaken bool
	withIDs   bool
}

func traceCommand(a *app) *cobra.Command {
	f := traceFlags{request: flow.Request{Depth: flow.DefaultDepth}, format: "text"}
	cmd := &cobra.Command{
		Use:   "trace CLASS.METHOD",
		Short: "Show all that can happen from a method, and the path that it takes",
		Long: "Shows every branch and call of a method, " +
			"and runs it once on stand-ins to mark the path that is taken.\n" +
			"--set changes an input, forces a condition or runs a callback; --ids shows the keys for those.",
		Example: `  asw trace GuildCharter.OnDoubleClick
  asw trace TravelStone.OnDoubleClick --set from.Kills=5 --taken
  asw trace DyeKit.OnDoubleClick --ids
  asw trace Dragon.OnDeath --depth 3 --format mermaid`,
		Args: wantArgs("a method, as CLASS.METHOD"),
		RunE: func(cmd *cobra.Command, args []string) error {
			letHeapGrow()
			if err := f.complete(args[0], a.json); err != nil {
				return err
			}
			session, err := a.session(cmd.Context())
			if err != nil {
				return err
			}
			trace, err := session.Runs.Trace(cmd.Context(), f.request)
			if err != nil {
				return err
			}
			return a.printTrace(trace, f)
		},
	}
	flags := cmd.Flags()
	flags.Var((*number)(&f.request.Depth), "depth", "how many method bodies deep to go")
	flags.StringArrayVar(&f.set, "set", nil, "give an input a value, as `KEY=VALUE` (repeatable)")
	addChoiceFlag(cmd, &f.request.Preset, "preset", "`WHO` the player is", presets...)
	flags.Var((*number)(&f.request.Line), "line", "of several overloads, the one declared at this line")
	flags.StringArrayVar(&f.request.Open, "open", nil, "show the body of the cut call with this `ID` (repeatable)")
	flags.StringVar(&f.request.Reach, "reach", "",
		"force the conditions that keep the run from the node with this `ID`")
	flags.BoolVar(&f.onlyTaken, "taken", false, "leave out what the run did not take")
	flags.BoolVar(&f.withIDs, "ids", false, "show each node's id and input key")
	addChoiceFlag(cmd, &f.format, "format", "the `FORM` of the output", "text", "mermaid")
	return cmd
}

func (f *traceFlags) complete(name string, isJSON bool) (err error) {
	dot := strings.LastIndexByte(strings.TrimSuffix(name, "()"), '.')
	if strings.HasSuffix(name, "..ctor") {
		dot--
	}
	switch {
	case dot <= 0 || dot == len(name)-1:
		return errs.BadInputf("%q names no method; write CLASS.METHOD", name)
	case f.request.Depth < 1 || f.request.Depth > flow.MaxDepth:
		return errs.BadInputf("--depth must be from 1 to %d", flow.MaxDepth)
	case isJSON && f.format != "text":
		return errs.BadInputf("choose either --json or --format %s", f.format)
	}
	f.request.Class, f.request.Method = name[:dot], strings.TrimSuffix(name[dot+1:], "()")
	f.request.Set, err = parseInputs(f.set)
	return err
}

func (a *app) printTrace(trace *workbench.Trace, f traceFlags) error {
	for _, problem := range trace.SyntaxErrors {
		a.warnf("%s", problem)
	}
	a.warnOfUnreadInputs(f.request.Set, trace.Report)
	a.warnOfMissedNodes(trace.Root, f.request)
	if f.onlyTaken {
		keepTaken(trace.Root)
	}
	if f.format == "mermaid" {
		_, err := io.WriteString(a.stdout, flow.Mermaid(trace.Root))
		return err
	}
	return a.print(trace, func(w io.Writer) {
		fmt.Fprintf(w, "%s  %s:%d\n%s\n\n", trace.Root.Label, trace.Root.File, trace.Root.Line, verdict(trace.Report))
		outline{w, f.withIDs}.nodes(trace.Root.Children, 0)
		if len(trace.Overloads) > 1 {
			printSection(w, "Overloads", trace.Overloads, func(_ int, each flow.Overload) string {
				return fmt.Sprintf("--line %d\t%s", each.Line, each.Signature)
			})
		}
		printSection(w, "Messages", trace.Messages, func(_ int, message sim.Message) string {
			return strconv.QuoteToGraphic(message.Text)
		})
		printReport(w, trace.Report)
	})
}

func (a *app) warnOfMissedNodes(root *flow.Node, request flow.Request) {
	taken := map[string]bool{}
	for node := range root.All() {
		taken[node.ID] = node.Taken
		for _, branch := range node.Branches {
			taken[branch.ID] = branch.Taken
		}
	}
	for _, id := range append(slices.Clone(request.Open), request.Reach) {
		if isTaken, exists := taken[id]; id != "" && !exists {
			a.warnf("the trace has no node %s; --ids shows them", id)
		} else if id != "" && id == request.Reach && !isTaken {
			a.warnf("forcing conditions does not bring the run to %s", id)
		}
	}
}

func keepTaken(root *flow.Node) {
	isUntaken := func(node *flow.Node) bool { return !node.Taken }
	for node := range root.All() {
		node.Children = slices.DeleteFunc(node.Children, isUntaken)
		node.Branches = slices.DeleteFunc(node.Branches, func(branch *flow.Branch) bool { return !branch.Taken })
		for _, branch := range node.Branches {
			branch.Children = slices.DeleteFunc(branch.Children, isUntaken)
		}
	}
}

// outline prints a tree, with > before what the run took.
type outline struct {
	w       io.Writer
	withIDs bool
}

func (o outline) line(taken bool, level int, text string) {
	mark := " "
	if taken {
		mark = ">"
	}
	graphic := strings.Map(func(r rune) rune {
		if strconv.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
	fmt.Fprintf(o.w, "%s %s%s\n", mark, strings.Repeat("  ", level), graphic)
}

func (o outline) nodes(nodes []*flow.Node, level int) {
	for _, node := range nodes {
		if !node.IsShown() && !o.withIDs {
			continue
		}
		o.line(node.Taken, level, o.describe(node))
		o.nodes(node.Children, level+1)
		for _, branch := range node.Branches {
			if len(branch.Children) == 0 && branch.Ends == "" && (!branch.Taken || node.Kind == flow.Loop) {
				continue
			}
			label := branch.Label + ":"
			if len(branch.Children) == 0 {
				label = strings.TrimSpace(label + " " + branch.Ends)
			}
			o.line(branch.Taken, level+1, label)
			o.nodes(branch.Children, level+2)
		}
	}
}

func (o outline) describe(node *flow.Node) string {
	var marks []string
	add := func(applies bool, mark string) {
		if applies {
			marks = append(marks, mark)
		}
	}
	add(node.Gump != "", "sends "+node.Gump)
	add(node.Cut != "", string(node.Cut))
	add(node.Detail != "", node.Detail)
	add(node.Throws, "throws")
	if asset := node.Asset; asset != nil && asset.Kind == "cliloc" {
		add(asset.Text != "", `"`+asset.Text+`"`)
	} else if asset != nil {
		add(true, fmt.Sprintf("%s 0x%X", asset.Kind, asset.ID))
	}
	add(o.withIDs, node.ID)
	add(o.withIDs && node.InputKey != "", node.InputKey)
	text := node.Label
	if len(marks) > 0 {
		text += "  [" + strings.Join(marks, "; ") + "]"
	}
	return fmt.Sprintf("%s  %s:%d", text, path.Base(node.File), node.Line)
}
