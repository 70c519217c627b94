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
	"artificers-scrollwork/internal/base/errs"
)

func atlasCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "atlas",
		Short:   "Find where creatures spawn, from the shard's spawn files",
		Example: "  asw atlas where lizardman\n  asw atlas in Despise\n  asw atlas export -o spawns.csv",
	}
}

func atlasStatusCommand(a *app) *cobra.Command {
	return atlasUpdateCommand(a, "status", "Describe the atlas, and any change that is held back",
		func(ctx context.Context, updater *atlas.Updater, _ []string) (atlas.Report, error) {
			return updater.Status(ctx), nil
		})
}

func atlasRefreshCommand(a *app) *cobra.Command {
	var force bool
	cmd := atlasUpdateCommand(a, "refresh", "Derive the atlas again if its files have changed",
		func(ctx context.Context, updater *atlas.Updater, _ []string) (atlas.Report, error) {
			return updater.Refresh(ctx, force), nil
		})
	cmd.Flags().BoolVar(&force, "force", false, "parse the files even if they have not changed")
	return cmd
}

func atlasApproveCommand(a *app) *cobra.Command {
	return atlasUpdateCommand(a, "approve", "Apply a change that removes a facet",
		func(ctx context.Context, updater *atlas.Updater, _ []string) (atlas.Report, error) {
			return updater.Approve(ctx), nil
		})
}

func atlasRejectCommand(a *app) *cobra.Command {
	return atlasUpdateCommand(a, "reject", "Keep the atlas as it is, until the files change again",
		func(ctx context.Context, updater *atlas.Updater, _ []string) (atlas.Report, error) {
			return updater.Reject(ctx), nil
		})
}

func atlasRevampedCommand(a *app) *cobra.Command {
	cmd := atlasUpdateCommand(a, "revamped on|off", "Choose whether this shard's RevampedSpawns folder is read",
		func(ctx context.Context, updater *atlas.Updater, args []string) (atlas.Report, error) {
			return updater.SetRevamped(ctx, args[0] == "on")
		})
	cmd.ValidArgs = []string{"on", "off"}
	cmd.Args = cobra.MatchAll(wantArgs("on or off"), cobra.OnlyValidArgs)
	return cmd
}

type atlasUpdate func(ctx context.Context, updater *atlas.Updater, args []string) (atlas.Report, error)

// atlasUpdateCommand builds a command that calls the atlas's updater and prints its report.
func atlasUpdateCommand(a *app, use, short string, update atlasUpdate) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: wantArgs(),
		RunE: func(cmd *cobra.Command, args []string) error {
			session, err := a.session(cmd.Context())
			if err != nil {
				return err
			}
			report, err := update(cmd.Context(), session.Atlas.Updater, args)
			if err != nil {
				return err
			}
			a.warnAll(report.Warnings)
			err = a.print(report, func(w io.Writer) { printAtlasReport(w, report) })
			if err == nil && report.Status == atlas.Unavailable && cmd.Name() != "status" {
				return errReported
			}
			return err
		},
	}
}

func (a *app) warnAll(warnings []string) {
	for _, warning := range warnings {
		a.warnf("%s", warning)
	}
}

// atlasAdvice says what is served and what to do, when the atlas does not match the spawn files.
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
	row("Points", "%d (%d in regions, %d near landmarks, %d in the wilderness)",
		c.Points, c.Placed.Region, c.Placed.Landmark, c.Placed.Wilderness)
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

// atlasFor returns the atlas for a query, with a warning if it does not match the spawn files.
func (a *app) atlasFor(ctx context.Context, filter atlas.SpawnFilter) (*atlas.Atlas, error) {
	session, err := a.session(ctx)
	if err != nil {
		return nil, err
	}
	report := session.Atlas.Updater.Status(ctx)
	if report.Status == atlas.Unavailable {
		a.warnAll(report.Warnings)
	}
	if advice := atlasAdvice(report); advice != "" && !report.Failed() {
		a.warnf("%s", advice)
	}
	return session.Atlas.For(ctx, filter)
}

func atlasWhereCommand(a *app) *cobra.Command {
	var filter atlas.SpawnFilter
	cmd := atlasQueryCommand(a, &filter, &filter.Creature)
	cmd.Use = "where CREATURE"
	cmd.Short = "List the places where a creature spawns"
	cmd.Example = "  asw atlas where lizardman"
	return cmd
}

func atlasInCommand(a *app) *cobra.Command {
	var filter atlas.SpawnFilter
	cmd := atlasQueryCommand(a, &filter, &filter.Place)
	cmd.Use = "in PLACE"
	cmd.Short = "List what spawns in a place"
	cmd.Example = "  asw atlas in Despise\n  asw atlas in Britain Graveyard"
	return cmd
}

// atlasQueryCommand builds a command that lists spawns. Its arguments go to name, which is a field of filter.
func atlasQueryCommand(a *app, filter *atlas.SpawnFilter, name *string) *cobra.Command {
	cmd := &cobra.Command{
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			*name = strings.TrimSpace(strings.Join(args, " "))
			if *name == "" {
				return errs.BadInputf("%s needs a name", cmd.CommandPath())
			}
			return a.printSpawns(cmd.Context(), *filter)
		},
	}
	cmd.Flags().StringVar(&filter.Facet, "facet", "", "only on this `FACET`")
	return cmd
}

func (a *app) printSpawns(ctx context.Context, filter atlas.SpawnFilter) error {
	spawns, err := a.atlasFor(ctx, filter)
	if err != nil {
		return err
	}
	rows := spawns.Rows(filter)
	if len(rows) == 0 && strings.Contains(filter.Creature, " ") { // "dire wolf" is DireWolf
		className := strings.ReplaceAll(filter.Creature, " ", "")
		rows = spawns.Rows(atlas.SpawnFilter{Creature: className, Facet: filter.Facet})
	}
	if len(rows) == 0 {
		a.warnf("no spawn point matches %q%s", filter.Creature+filter.Place, didYouMean(spawns.Similar(filter)))
	}
	for _, place := range spawns.Places(filter) {
		if place.Region != "" && strings.EqualFold(place.Name, filter.Place) && place.Region != place.Name {
			a.warnf("on %s, %s lies in the region %s; all of that region is listed",
				place.Facet, place.Name, place.Region)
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
			return errs.BadInputf("-o %s: end the name in .%s, or give --format", output, strings.Join(formats, ", ."))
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
