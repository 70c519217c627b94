package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/loot"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// barWidth is the length of the longest bar in the spread of gold.
const barWidth = 40

func lootCommand(a *app) *cobra.Command {
	request := loot.Request{Search: loot.FullSearch}
	cmd := &cobra.Command{
		Use:   "loot CLASS...",
		Short: "Kill a creature many times, and show what its corpses held",
		Long: "Spawns the creature beside a player, lets its first timers fire, and has the player kill it.\n" +
			"The kills are seeded, so the same scripts give the same result. Drops that are too rare\n" +
			"to turn up are found by choosing the random numbers, and listed as rare.",
		Example:           "  asw loot Dragon\n  asw loot Lich LichLord --kills 1000 --luck 1200 --facet Felucca",
		ValidArgsFunction: a.completeClass(""),
		Args: func(cmd *cobra.Command, args []string) error {
			return wantArgs("a creature's class")(cmd, args[:min(len(args), 1)])
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := request.Validate(); err != nil {
				return err
			}
			letHeapGrow()
			if _, err := a.scripts(cmd.Context()); err != nil {
				return err
			}
			return a.printLootOf(cmd.Context(), args, request)
		},
	}
	cmd.Flags().IntVar(&request.Kills, "kills", loot.DefaultKills, "how many to kill of each class")
	cmd.Flags().IntVar(&request.Luck, "luck", 0, "the killer's luck")
	cmd.Flags().StringVar(&request.Facet, "facet", "", "where to kill them (default Trammel, or the shard's first)")
	return cmd
}

// printLootOf goes on past a class that cannot be killed, so that each of several has its line.
func (a *app) printLootOf(ctx context.Context, classes []string, request loot.Request) error {
	requests := slices.Repeat([]loot.Request{request}, len(classes))
	for i, class := range classes {
		requests[i].Class = className(class)
	}
	var failed error
	err := a.opened.Loot.Each(ctx, requests, func(i int, found *loot.Loot, err error) error {
		switch {
		case err == nil:
			return a.print(found, func(w io.Writer) {
				if i > 0 {
					fmt.Fprintln(w)
				}
				printLoot(w, found)
			})
		case len(classes) == 1 || errors.Is(err, errs.ErrBadInput):
			return err
		}
		failed = errReported
		a.warnf("%v", err)
		return a.print(map[string]string{"class": classes[i], "error": err.Error()}, func(io.Writer) {})
	})
	return cmp.Or(err, failed)
}

func printLoot(w io.Writer, l *loot.Loot) {
	report := sim.Report{Exact: l.Exact, Notes: l.Notes, Exception: l.Exception}
	fmt.Fprintf(w, "%s  %s\n", l.Class, l.File)
	fmt.Fprintf(w, "%s on %s with %d luck, %s\n", check.Plural(l.Kills, "kill"), l.Facet, l.Luck, verdict(report))
	if l.Trouble != "" {
		fmt.Fprintln(w, l.Trouble)
	}
	if l.Gold.Max > 0 {
		printGold(w, l.Gold)
	}
	sampled := slices.DeleteFunc(slices.Clone(l.Drops), func(drop loot.Drop) bool { return drop.IsRare })
	if l.Kills > 0 && len(sampled) == 0 {
		fmt.Fprintln(w, "\nIts corpses were empty.")
	}
	printSection(w, "Drops", sampled, describeDrop)
	printSection(w, "Rare: in none of these corpses, but the code can drop them", l.Drops[len(sampled):], describeDrop)
	printSection(w, "Handed to the killer", l.Rewards, describeDrop)
	printSection(w, "In its code, on a condition that no kill met", l.Unreached, func(_ int, m loot.Mention) string {
		return fmt.Sprintf("%s\t%s:%d", dialect.ShortName(m.Class), m.File, m.Line)
	})
	printSection(w, "Carving gives", l.Carved, func(_ int, got loot.Yield) string {
		return dialect.ShortName(got.Class) + "\tx" + span(got.MinAmount, got.MaxAmount)
	})
	printReport(w, report)
}

func printGold(w io.Writer, gold loot.Gold) {
	title := fmt.Sprintf("Gold: %s on average, %s", withMargin(gold.Mean, gold.Margin), span(gold.Min, gold.Max))
	most := slices.MaxFunc(gold.Spread, func(a, b loot.Bin) int { return a.Kills - b.Kills }).Kills
	printSection(w, title, gold.Spread, func(_ int, bin loot.Bin) string {
		bar := strings.Repeat("#", (bin.Kills*barWidth+most-1)/most)
		return strings.TrimRight(fmt.Sprintf("%s\t%d\t%s", span(bin.Min, bin.Max), bin.Kills, bar), "\t")
	})
}

func describeDrop(_ int, drop loot.Drop) string {
	share := "rare"
	if !drop.IsRare {
		share = fmt.Sprintf("%.4g%% ±%.2g", 100*drop.Share, 100*drop.Margin)
	}
	amount := "x" + withMargin(drop.MeanAmount, drop.AmountMargin)
	if drop.MinAmount != drop.MaxAmount {
		amount += " (" + span(drop.MinAmount, drop.MaxAmount) + ")"
	}
	line := dialect.ShortName(drop.Class) + "\t" + share + "\t" + amount
	if drop.File != "" {
		line += fmt.Sprintf("\t%s:%d", drop.File, drop.Line)
	}
	return line
}

func withMargin(mean, margin float64) string {
	tenths := func(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10, 'f', -1, 64) }
	if tenths(margin) == "0" {
		return tenths(mean)
	}
	return tenths(mean) + " ±" + tenths(margin)
}

func span(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d to %d", low, high)
}
