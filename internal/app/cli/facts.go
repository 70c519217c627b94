package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/sim"
)

func factsCommand(a *app) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "facts CLASS | --all",
		Short: "Run an item's or creature's constructor, and show what it can be",
		Long: "Runs the constructor that takes no arguments, with every outcome of its random draws " +
			"if there are few,\n" +
			"and else with a sample of them. A result found by sampling is not exact.",
		Example:           "  asw facts Lizardman\n  asw facts --all --json > facts.jsonl",
		ValidArgsFunction: a.completeClass(""),
		Args: func(cmd *cobra.Command, args []string) error {
			if all {
				return wantArgs()(cmd, args)
			}
			return wantArgs("a class name or --all")(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			letHeapGrow()
			if _, err := a.scripts(cmd.Context()); err != nil {
				return err
			}
			if all {
				return a.printAllFacts(cmd.Context())
			}
			found, err := a.opened.Runs.Facts(cmd.Context(), className(args[0]))
			if err != nil {
				return err
			}
			return a.print(found, func(w io.Writer) {
				fmt.Fprintf(w, "%s  %s\n%s\n", found.Class, found.File, verdict(reportOf(found)))
				rows := factRows(found, a.clilocs())
				printSection(w, "Facts", rows, func(_ int, row [2]string) string { return row[0] + "\t" + row[1] })
				printReport(w, reportOf(found))
				if !found.Exact && len(found.Notes) == 0 && found.Exception == nil {
					fmt.Fprintln(w, "\nIts random draws have too many outcomes to try, so these come from a sample.")
				}
			})
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "one line for each item and mobile class that has such a constructor")
	return cmd
}

func (a *app) printAllFacts(ctx context.Context) error {
	all, err := a.opened.Catalog.AllFacts(ctx)
	if err != nil {
		return err
	}
	clilocs := a.clilocs()
	buffered := bufio.NewWriter(a.stdout)
	lines := &app{stdout: buffered, json: a.json}
	for _, found := range all {
		err = cmp.Or(err, lines.print(found, func(w io.Writer) {
			fmt.Fprintf(w, "%s:", found.Class)
			for _, row := range factRows(found, clilocs) {
				fmt.Fprintf(w, " %s %s;", row[0], row[1])
			}
			fmt.Fprintln(w, "", verdict(reportOf(found)))
		}))
	}
	return cmp.Or(err, buffered.Flush())
}

func reportOf(f *facts.Facts) sim.Report {
	return sim.Report{Exact: f.Exact, Notes: f.Notes, Exception: f.Exception}
}

// clilocs returns the client's English texts, or nil if it has none.
func (a *app) clilocs() (texts *client.Clilocs) {
	if c, _ := a.opened.Client.Current(); c != nil && !a.json {
		texts, _ = c.Clilocs("")
	}
	return texts
}

// factRows gives each field's name and what it can be.
func factRows(f *facts.Facts, clilocs *client.Clilocs) (rows [][2]string) {
	for _, field := range slices.Sorted(maps.Keys(f.Values)) {
		var texts []string
		for _, value := range f.Values[field] {
			texts = append(texts, formatFact(field, value, clilocs))
		}
		rows = append(rows, [2]string{field, strings.Join(texts, ", ")})
	}
	for _, field := range slices.Sorted(maps.Keys(f.Ranges)) {
		number := func(end int) string { return strconv.FormatFloat(f.Ranges[field][end], 'f', -1, 64) }
		rows = append(rows, [2]string{field, strings.Join(slices.Compact([]string{number(0), number(1)}), " to ")})
	}
	return rows
}

// formatFact quotes a string, writes an ItemID in hex, and puts a LabelNumber's text after it.
func formatFact(field string, value any, clilocs *client.Clilocs) string {
	if text, isText := value.(string); isText {
		return strconv.QuoteToGraphic(text)
	}
	text := fmt.Sprint(value)
	id, err := strconv.Atoi(text)
	if err == nil && field == "ItemID" {
		return fmt.Sprintf("0x%X", id)
	}
	if label, _ := clilocs.Text(id); label != "" && field == "LabelNumber" {
		return text + " " + strconv.QuoteToGraphic(label)
	}
	return text
}
