package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/base/atomicfile"
)

func init() { addCommand(atlasCommand) }

func atlasCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "atlas",
		Short:   "Find where creatures spawn, from the shard's spawn files",
		Example: "  asw atlas where lizardman\n  asw atlas in Despise\n  asw atlas export -o spawns.csv",
	}
	cmd.AddCommand(atlasQueryCommands(a)...)
	cmd.AddCommand(atlasKeeperCommands(a)...)
	cmd.AddCommand(atlasExportCommand(a))
	return cmd
}

func atlasKeeperCommands(a *app) []*cobra.Command {
	command := func(use, short string, act func(context.Context, *atlas.Updater, []string) (atlas.Report, error)) *cobra.Command {
		return &cobra.Command{Use: use, Short: short, Args: wantArgs(), RunE: func(cmd *cobra.Command, args []string) error {
			session, err := a.session(cmd.Context())
			if err != nil {
				return err
			}
			report, err := act(cmd.Context(), session.AtlasUpdater(), args)
			if err != nil {
				return err
			}
			a.warnAll(report.Warnings)
			err = a.print(report, func(w io.Writer) { printAtlasReport(w, report) })
			if err == nil && report.Status == atlas.Unavailable && cmd.Name() != "status" {
				return errReported
			}
			return err
		}}
	}
	plain := func(use, short string, act func(*atlas.Updater, context.Context) atlas.Report) *cobra.Command {
		return command(use, short, func(ctx context.Context, k *atlas.Updater, _ []string) (atlas.Report, error) {
			return act(k, ctx), nil
		})
	}

	var force bool
	refresh := plain("refresh", "Derive the atlas again if its files have changed", func(k *atlas.Updater, ctx context.Context) atlas.Report {
		return k.Refresh(ctx, force)
	})
	refresh.Flags().BoolVar(&force, "force", false, "parse the files even if they have not changed")
	revamped := command("revamped on|off", "Choose whether this shard's RevampedSpawns folder is read",
		func(ctx context.Context, k *atlas.Updater, args []string) (atlas.Report, error) {
			return k.SetRevamped(ctx, args[0] == "on")
		})
	revamped.ValidArgs, revamped.Args = []string{"on", "off"}, cobra.MatchAll(wantArgs("on or off"), cobra.OnlyValidArgs)
	return []*cobra.Command{
		refresh, revamped,
		plain("status", "Describe the atlas, and any change that is held back", (*atlas.Updater).Status),
		plain("approve", "Apply a change that removes a facet", (*atlas.Updater).Approve),
		plain("reject", "Keep the atlas as it is, until the files change again", (*atlas.Updater).Reject),
	}
}

func (a *app) warnAll(warnings []string) {
	for _, warning := range warnings {
		a.warnf("%s", warning)
	}
}

// atlasAdvice says what is served and what to do, when the atlas is not that of the files.
func atlasAdvice(r atlas.Report) string {
	lost := "the files have no spawn points left on " + strings.Join(r.RemovedFacets, ", ")
	switch {
	case r.Status == atlas.Pending:
		return lost + "; the previous atlas is kept until you run 'asw atlas approve' or 'asw atlas reject'"
	case r.Status == atlas.Rejected:
		return lost + "; you rejected that, so the previous atlas is kept ('asw atlas approve' applies it after all)"
	case r.Status == atlas.Unavailable && r.Version != "":
		return "the files could not be applied, so the previous atlas is kept"
	case r.Status == atlas.Unavailable:
		return "there is no atlas yet"
	}
	return ""
}

func printAtlasReport(w io.Writer, r atlas.Report) {
	row := func(name, format string, args ...any) { fmt.Fprintf(w, name+"\t"+format+"\n", args...) }
	list := func(name string, items []string) {
		if len(items) > 0 {
			row(name, "%s", strings.Join(items, ", "))
		}
	}
	c := r.Counts
	row("Status", "%s", strings.TrimSuffix(string(r.Status)+": "+atlasAdvice(r), ": "))
	row("Points", "%d (%d in regions, %d near landmarks, %d in the wilderness)", c.Points, c.Placed.Region, c.Placed.Landmark, c.Placed.Wilderness)
	for _, facet := range slices.Sorted(maps.Keys(c.Facets)) {
		row("", "%d on %s", c.Facets[facet], facet)
	}
	row("Types", "%d", c.Types)
	if c.RegionSpawns > 0 {
		row("Region spawns", "%d", c.RegionSpawns)
	}
	row("Regions", "%d", c.Regions)
	row("Landmarks", "%d", c.Landmarks)
	row("Altars", "%d", c.Altars)
	if !r.Revamped {
		row("Revamped", "off")
	}
	if r.Held == nil {
		list("Removed facets", r.RemovedFacets)
		return
	}
	row("If approved", "%d points of %d types", r.Held.Counts.Points, r.Held.Counts.Types)
	list("Added files", r.Held.AddedFiles)
	list("Changed files", r.Held.ChangedFiles)
	list("Removed files", r.Held.RemovedFiles)
}

// atlasFor returns the atlas for a query, with a warning if it is not that of the files.
func (a *app) atlasFor(ctx context.Context, filter atlas.SpawnFilter) (*atlas.Atlas, error) {
	session, err := a.session(ctx)
	if err != nil {
		return nil, err
	}
	report := session.AtlasUpdater().Status(ctx)
	if report.Status == atlas.Unavailable {
		a.warnAll(report.Warnings)
	}
	if advice := atlasAdvice(report); advice != "" && !report.Failed() {
		a.warnf("%s", advice)
	}
	return session.AtlasFor(ctx, filter)
}

func atlasQueryCommands(a *app) []*cobra.Command {
	var filter atlas.SpawnFilter
	command := func(use, short, example string, subject *string) *cobra.Command {
		cmd := &cobra.Command{Use: use, Short: short, Example: example, Args: cobra.ArbitraryArgs}
		cmd.Flags().StringVar(&filter.Facet, "facet", "", "only on this `FACET`")
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*subject = strings.TrimSpace(strings.Join(args, " "))
			if *subject == "" {
				return usageErrorf("%s needs a name", cmd.CommandPath())
			}
			return a.printSpawns(cmd.Context(), filter)
		}
		return cmd
	}
	return []*cobra.Command{
		command("where CREATURE", "List the places where a creature spawns", "  asw atlas where lizardman", &filter.Creature),
		command("in PLACE", "List what spawns in a place", "  asw atlas in Despise\n  asw atlas in Britain Graveyard", &filter.Place),
	}
}

func (a *app) printSpawns(ctx context.Context, filter atlas.SpawnFilter) error {
	spawns, err := a.atlasFor(ctx, filter)
	if err != nil {
		return err
	}
	rows := spawns.Rows(filter)
	if len(rows) == 0 && strings.Contains(filter.Creature, " ") { // "dire wolf" is DireWolf
		rows = spawns.Rows(atlas.SpawnFilter{Creature: strings.ReplaceAll(filter.Creature, " ", ""), Facet: filter.Facet})
	}
	if len(rows) == 0 {
		a.warnf("no spawn point matches %q%s", filter.Creature+filter.Place, didYouMean(spawns.Similar(filter)))
	}
	for _, place := range spawns.Places(filter) {
		if place.Region != "" && strings.EqualFold(place.Name, filter.Place) && place.Region != place.Name {
			a.warnf("on %s, %s lies in the region %s; all of that region is listed", place.Facet, place.Name, place.Region)
		}
	}
	return a.print(rows, func(w io.Writer) {
		if len(rows) > 0 {
			fmt.Fprintln(w, "CREATURE\tFACET\tPLACE\tPOINTS\tMAX")
		}
		for _, r := range rows {
			fmt.Fprintf(w, "%s\t%s\t%s\t%d\t%d\n", r.Creature, r.Facet, r.Place, r.Points, r.MaxCount)
		}
	})
}

func atlasExportCommand(a *app) *cobra.Command {
	var filter atlas.SpawnFilter
	var format, output string
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Write the atlas as CSV, GeoJSON or JSON",
		Example: "  asw atlas export -o spawns.csv\n  asw atlas export --format geojson --creature dragon",
		Args:    wantArgs(),
	}
	formats := []string{atlas.FormatCSV, atlas.FormatGeoJSON, atlas.FormatJSON}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(output), ".")); {
		case format != "":
		case slices.Contains(formats, extension):
			format = extension
		case a.json:
			format = atlas.FormatJSON
		case extension == "":
			format = atlas.FormatCSV
		default:
			return usageErrorf("-o %s: end the name in .%s, or give --format", output, strings.Join(formats, ", ."))
		}
		spawns, err := a.atlasFor(cmd.Context(), filter)
		if err != nil {
			return err
		}
		if len(spawns.Facets) == 0 {
			return errors.New("the atlas is empty, so nothing was exported")
		}
		write := func(w io.Writer) error { return spawns.Export(w, format, filter) }
		if output == "" || output == "-" {
			return write(a.stdout)
		}
		return atomicfile.Stream(output, 0o666, write)
	}
	flags := cmd.Flags()
	addChoiceFlag(cmd, &format, "format", "the format, if the output's extension does not say", formats...)
	flags.StringVarP(&output, "output", "o", "", "write to `FILE` instead of standard output")
	flags.StringVar(&filter.Creature, "creature", "", "only this `CREATURE`")
	flags.StringVar(&filter.Place, "place", "", "only this `PLACE`")
	flags.StringVar(&filter.Facet, "facet", "", "only this `FACET`")
	return cmd
}
