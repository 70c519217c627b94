package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// firstSources is how many lines of each list are printed without --all.
const firstSources = 15

func sourcesCommand(a *app) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "sources CLASS",
		Short: "Show who drops, sells, buys, crafts and makes an item",
		Long: "For a vendor, it shows what that sells and buys, and for a craft system its recipes.\n" +
			"The first question about an item kills every creature and trades with every vendor.\n" +
			"That takes minutes. Later ones are answered from the index.",
		Example:           "  asw sources Longsword\n  asw sources Blacksmith\n  asw sources DefAlchemy",
		ValidArgsFunction: a.completeClass(""),
		Args:              wantArgs("a class name"),
		RunE: func(cmd *cobra.Command, args []string) error {
			letHeapGrow()
			if _, err := a.scripts(cmd.Context()); err != nil {
				return err
			}
			name := className(args[0])
			trader, err := a.opened.Runs.Trade(cmd.Context(), name)
			switch {
			case err != nil:
				return err
			case trader.Vendor != nil:
				return a.print(trader.Vendor, func(w io.Writer) { printVendor(w, trader.Vendor) })
			case trader.Craft != nil:
				return a.print(trader.Craft, func(w io.Writer) { printCraft(w, trader.Craft) })
			}
			found, err := a.opened.Catalog.Sources(cmd.Context(), name)
			if err != nil {
				return err
			}
			return a.print(found, func(w io.Writer) { printSources(w, found, all) })
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "print long lists whole")
	return cmd
}

func printSources(w io.Writer, s *workbench.Sources, all bool) {
	fmt.Fprintln(w, s.Class)
	sections := []struct {
		title string
		lines []string
	}{
		{"Dropped by", linesOf(s.DroppedBy, dropperLine)},
		{"Sold by", linesOf(s.SoldBy, offerLine)},
		{"Bought by", linesOf(s.BoughtBy, offerLine)},
		{"Crafted", linesOf(s.Crafted, func(r trade.Recipe) string { return recipeLine(r.System, r) })},
		{"Ingredient of", linesOf(s.IngredientOf, func(r trade.Recipe) string { return recipeLine(r.Class, r) })},
		{"Material of", linesOf(s.MaterialOf, func(m catalog.MaterialUse) string {
			return dialect.ShortName(m.System) + "\t" + replacement(m.Replaces, m.Skill)
		})},
		{"Tool of", linesOf(s.ToolOf, dialect.ShortName)},
		{"Made in", linesOf(s.MadeIn, mentionLine)},
		{"Listed in", linesOf(s.ListedIn, mentionLine)},
	}
	isEmpty := true
	for _, section := range sections {
		lines := section.lines
		if more := len(lines) - firstSources; more > 1 && !all {
			lines = append(lines[:firstSources], fmt.Sprintf("and %d more; see --all", more))
		}
		printLines(w, section.title, lines)
		isEmpty = isEmpty && len(lines) == 0
	}
	if isEmpty {
		fmt.Fprintln(w, "\nNothing is known to drop, sell, craft or make it.")
	}
}

func linesOf[T any](items []T, line func(T) string) (lines []string) {
	for _, item := range items {
		lines = append(lines, line(item))
	}
	return lines
}

func printLines(w io.Writer, title string, lines []string) {
	printSection(w, title, lines, func(_ int, line string) string { return strings.TrimRight(line, "\t") })
}

func dropperLine(d catalog.Drop) string {
	line := dialect.ShortName(d.Class) + "\t" + d.Chance() + "\t"
	if d.MeanAmount > 1 {
		line += fmt.Sprintf("about %v", d.MeanAmount)
	}
	if d.IsReward {
		line += "\tto the killer"
	}
	if d.IsInexact {
		line += "\tnot exact"
	}
	return line
}

func offerLine(o trade.Offer) string {
	return dialect.ShortName(o.Class) + "\t" + o.Prices() + " gold\t" + o.Terms()
}

func recipeLine(first string, r trade.Recipe) string {
	resources := linesOf(r.Resources, func(each trade.Resource) string {
		classes := linesOf(append([]string{each.Class}, each.Or...), dialect.ShortName)
		return fmt.Sprint(each.Amount, " ", strings.Join(classes, " or "))
	})
	return dialect.ShortName(first) + "\t" + strings.Join(linesOf(r.Skills, trade.Skill.String), ", ") + "\t" +
		strings.Join(append(resources, r.Needs...), ", ")
}

func replacement(class string, skill float64) string {
	return fmt.Sprintf("in place of %s, with %v skill", dialect.ShortName(class), skill)
}

func mentionLine(m catalog.Mention) string {
	return fmt.Sprintf("%s.%s\t%s:%d", dialect.ShortName(m.Class), m.Member, m.File, m.Line)
}

func printVendor(w io.Writer, v *trade.Vendor) {
	fmt.Fprintln(w, v.Class)
	printLines(w, "Sells", linesOf(v.Sells, offerLine))
	printLines(w, "Buys", linesOf(v.Buys, offerLine))
	if len(v.Sells)+len(v.Buys) == 0 && v.Exception == nil {
		fmt.Fprintln(w, "\nIt neither sells nor buys through a vendor's list.")
	}
	if v.Sampled {
		fmt.Fprintln(w, "\nIts stock is drawn at random, so this is a sample.")
	}
	printReport(w, sim.Report{Exact: v.Exact, Notes: v.Notes, Exception: v.Exception})
}

func printCraft(w io.Writer, c *trade.Craft) {
	fmt.Fprintf(w, "%s  %s\n", c.Class, cmp.Or(c.Title.Text, c.Skill))
	printLines(w, "Tools", linesOf(c.Tools, func(tool trade.Tool) string { return dialect.ShortName(tool.Class) }))
	printLines(w, "Materials", linesOf(c.Materials, func(m trade.Material) string {
		return dialect.ShortName(m.Class) + "\t" + replacement(m.Replaces, m.Skill)
	}))
	printLines(w, "Recipes", linesOf(c.Recipes, func(r trade.Recipe) string { return recipeLine(r.Class, r) }))
	printReport(w, sim.Report{Exact: c.Exact, Notes: c.Notes, Exception: c.Exception})
}
