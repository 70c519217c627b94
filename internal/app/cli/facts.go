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
		Long: "Runs the constructor that takes no arguments, with every outcome of its random choices " +
			"if there are few,\n" +
			"and else with a sample of them. The result is then marked as sampled.",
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
			return a.print(found, func(w io.Writer) { printFacts(w, found, a.clilocs()) })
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
			for _, section := range facts.Sections(found) {
				for _, row := range factRows(found, section, clilocs) {
					fmt.Fprintf(w, " %s %s;", row[0], row[1])
				}
			}
			fmt.Fprintln(w, "", found.Verdict())
		}))
	}
	return cmp.Or(err, buffered.Flush())
}

// clilocs returns the client's English texts, or nil if it has none.
func (a *app) clilocs() (texts *client.Clilocs) {
	if c, _ := a.opened.Client.Current(); c != nil && !a.json {
		texts, _ = c.Clilocs("")
	}
	return texts
}

func printFacts(w io.Writer, f *facts.Facts, clilocs *client.Clilocs) {
	fmt.Fprintf(w, "%s  %s\n%s\n", f.Class, f.File, f.Verdict())
	printPairs := func(title string, rows [][2]string) {
		printSection(w, title, rows, func(_ int, row [2]string) string { return row[0] + "\t" + row[1] })
	}
	shown := map[string]bool{}
	for _, section := range facts.Sections(f) {
		rows := factRows(f, section, clilocs)
		for _, row := range rows {
			shown[row[0]] = true
		}
		printPairs(section.Title, rows)
	}
	printSection(w, "Tooltip", f.Tooltip, func(_ int, line sim.PlayLine) string {
		return cmp.Or(line.Text, strings.Join(strings.Fields(fmt.Sprint(line.Cliloc, " ", line.Args)), " "))
	})
	var others, unread [][2]string
	for _, property := range f.Properties {
		if !shown[property.Name] && !slices.Contains([]string{"", "0", "false", "None"}, property.Text) {
			others = append(others, [2]string{property.Name, property.Text})
		}
	}
	printPairs("Other properties that are not zero or empty (--json has them all)", others)
	for _, field := range slices.Sorted(maps.Keys(f.Unread)) {
		unread = append(unread, [2]string{field, f.Unread[field]})
	}
	printPairs("Not read, or not in full", unread)
	printReport(w, sim.Report{Notes: f.Notes, Exception: f.Exception})
	if f.Sampled {
		fmt.Fprintln(w, "\nIts random draws have too many outcomes to try, so these come from a sample.")
	}
}

// factRows gives each field's name in the code, and what it can be. A label's text follows its number.
func factRows(f *facts.Facts, section facts.Section, clilocs *client.Clilocs) (rows [][2]string) {
	for _, row := range section.Rows {
		if row.UpTo != "" {
			rows = append(rows, [2]string{row.Field, f.Text(row.Field)}, [2]string{row.UpTo, f.Text(row.UpTo)})
			continue
		}
		if row.Asset == "cliloc" {
			if label, _ := clilocs.Text(row.IDs[0]); label != "" {
				row.Text += " " + strconv.QuoteToGraphic(label)
			}
		}
		rows = append(rows, [2]string{row.Field, row.Text})
	}
	return rows
}
