package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

// listedFailures is how many objects of one class and cause are named in text.
const listedFailures = 5

func saveCommand() *cobra.Command {
	return &cobra.Command{Use: "save", Short: "Load a world save with today's scripts, and look into it"}
}

// onSave finishes a subcommand of save. run is given the full path of the save, or "" for the shard's own.
func (a *app) onSave(cmd *cobra.Command, run func(ctx context.Context, place string, args []string) error) {
	var place string
	cmd.Flags().StringVar(&place, "saves", "", "a Saves folder, a backup or a zip of one (default: the shard's Saves)")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		letHeapGrow()
		if place != "" {
			place, err = filepath.Abs(place)
		}
		if err == nil {
			_, err = a.scripts(cmd.Context())
		}
		if err != nil {
			return err
		}
		return run(cmd.Context(), place, args)
	}
}

func saveCheckCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "List everything in a save that the server could not load",
		Long: "Loads every object, guild, account and file of the save through the shard's own code.\n" +
			"The server stops at the first failure; this goes on. A failure exits with 1.",
		Example: "  asw save check\n  asw save check --saves \"Backups/Automatic/Most Recent\"",
		Args:    wantArgs(),
	}
	a.onSave(cmd, func(ctx context.Context, place string, _ []string) error {
		report, err := a.opened.Saves.Check(ctx, place)
		if err != nil {
			return err
		}
		if err := a.print(report, func(w io.Writer) { printSaveReport(w, report) }); err != nil {
			return err
		}
		if len(report.Failures) > 0 {
			return errReported
		}
		return nil
	})
	return cmd
}

func printSaveReport(w io.Writer, report *sim.SaveReport) {
	for _, warning := range report.Warnings {
		fmt.Fprintf(w, "warning: %s\n", warning)
	}
	for _, group := range groupFailures(report.Failures) {
		printFailures(w, "error", group)
	}
	for _, group := range groupFailures(report.Losses) {
		printFailures(w, "warning: the server starts, but loses this", group)
	}
	fmt.Fprintf(w, "%s of %s: %s, %s, %s, %s\n", report.Folder, report.SavedAt.Local().Format(time.DateTime),
		check.Plural(report.Items, "item"), check.Plural(report.Mobiles, "mobile"),
		check.Plural(report.Guilds, "guild"), check.Plural(report.Accounts, "account"))
	fmt.Fprintf(w, "%s, %d lost; %s\n", check.Plural(len(report.Failures), "failure"), len(report.Losses),
		verdict(sim.Report{Exact: report.Exact}))
	printReport(w, sim.Report{Notes: report.Notes})
}

// groupFailures puts together those of one class that have one cause.
func groupFailures(failures []sim.SaveFailure) (groups [][]sim.SaveFailure) {
	places := map[string]int{}
	for _, f := range failures {
		key := fmt.Sprint(f.Class, f.Kind, f.Location, f.SaveFile)
		if _, isKnown := places[key]; !isKnown {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], f)
	}
	return groups
}

func printFailures(w io.Writer, title string, group []sim.SaveFailure) {
	first := group[0]
	if first.File != "" {
		fmt.Fprintf(w, "%s:%d: ", first.File, first.Line)
	}
	fmt.Fprintf(w, "%s: %s: %s\n  fix: %s\n", title, first.Class, first.Message, first.Fix)
	if first.Count > 0 {
		fmt.Fprintf(w, "  %d of the %d saved:\n", len(group), first.Count)
		for _, f := range group[:min(len(group), listedFailures)] {
			fmt.Fprintf(w, "    %s\n", describeFailed(f))
		}
	}
	if len(group) > listedFailures || first.Count == 0 && len(group) > 1 {
		fmt.Fprintf(w, "    %d in all; --json lists them\n", len(group))
	}
	fmt.Fprintln(w)
}

func describeFailed(f sim.SaveFailure) string {
	text := fmt.Sprintf("%s 0x%08X", f.Store, f.Serial)
	if f.Name != "" {
		text += " " + strconv.QuoteToGraphic(f.Name)
	}
	if f.Owner != "" {
		text += ", of " + oneCell(f.Owner)
	}
	if f.Map != "" {
		text += fmt.Sprintf(", at %s %d,%d,%d", f.Map, f.X, f.Y, f.Z)
	}
	return text
}

// oneCell keeps a player's text from starting a column or a line.
func oneCell(text string) string { return strings.Join(strings.Fields(text), " ") }

func saveObjectsCommand(a *app) *cobra.Command {
	var class, name string
	cmd := &cobra.Command{
		Use:     "objects",
		Short:   "List a save's items and mobiles",
		Example: "  asw save objects --class Gold\n  asw save objects --name \"lord british\" --json",
		Args:    wantArgs(),
	}
	cmd.Flags().StringVar(&class, "class", "", "only objects of this class, with or without its namespace")
	cmd.Flags().StringVar(&name, "name", "", "only objects whose name has this text")
	a.onSave(cmd, func(ctx context.Context, place string, _ []string) error {
		save, err := a.opened.Saves.Open(ctx, place)
		if err != nil {
			return err
		}
		if failed := len(save.Report.Failures); failed > 0 {
			a.warnf("the save has %s; asw save check says more", check.Plural(failed, "failure"))
		}
		if !save.Report.Exact {
			a.warnf("the load was not exact: %s", save.Report.Notes[0].Message)
		}
		return a.printSavedObjects(save.Objects(), class, strings.ToLower(name))
	})
	return cmd
}

func (a *app) printSavedObjects(objects []sim.SavedObject, class, name string) (err error) {
	buffered := bufio.NewWriter(a.stdout)
	lines, count := &app{stdout: buffered, json: a.json}, 0
	for i := range objects {
		o := &objects[i]
		isOfClass := class == "" || strings.EqualFold(dialect.ShortName(o.Class), class) ||
			strings.EqualFold(o.Class, class)
		if isOfClass && (name == "" || o.Name != nil && strings.Contains(strings.ToLower(*o.Name), name)) {
			err = cmp.Or(err, lines.print(o, func(w io.Writer) { fmt.Fprintln(w, describeSaved(o)) }))
			count++
		}
	}
	if count == 0 {
		a.warnf("none of the save's %s matches", check.Plural(len(objects), "object"))
	}
	return cmp.Or(err, buffered.Flush())
}

func describeSaved(o *sim.SavedObject) string {
	text := fmt.Sprintf("0x%08X %s", o.Serial, dialect.ShortName(o.Class))
	if o.Name != nil {
		text += " " + strconv.QuoteToGraphic(*o.Name)
	}
	if o.Amount != 1 {
		text += fmt.Sprintf(" x%d", o.Amount)
	}
	if o.Parent != nil {
		text += fmt.Sprintf(", in 0x%08X", *o.Parent)
	} else {
		text += fmt.Sprintf(", at %s %d,%d,%d", cmp.Or(o.Map, "no map"), o.X, o.Y, o.Z)
	}
	if o.Failed {
		text += " (does not load)"
	}
	return text
}

func saveShowCommand(a *app) *cobra.Command {
	var serial int64
	cmd := &cobra.Command{
		Use:     "show SERIAL",
		Short:   "Show one saved object, with its properties, holder and contents",
		Example: "  asw save show 0x40001234",
		Args: func(cmd *cobra.Command, args []string) (err error) {
			if err := wantArgs("a serial")(cmd, args); err != nil {
				return err
			}
			serial, err = strconv.ParseInt(args[0], 10, 32)
			if digits, isHex := strings.CutPrefix(strings.ToLower(args[0]), "0x"); isHex {
				serial, err = strconv.ParseInt(digits, 16, 32)
			}
			if err != nil {
				return errs.BadInputf("%q is no serial, such as 0x40001234 or 1073746484", args[0])
			}
			return nil
		},
	}
	a.onSave(cmd, func(ctx context.Context, place string, _ []string) error {
		save, err := a.opened.Saves.Open(ctx, place)
		if err != nil {
			return err
		}
		details, err := save.Show(ctx, int32(serial))
		if err != nil {
			return err
		}
		return a.print(details, func(w io.Writer) { printSavedDetails(w, details) })
	})
	return cmd
}

func printSavedDetails(w io.Writer, details *sim.SavedDetails) {
	o := &details.Object
	fmt.Fprintf(w, "%s\n%s, %s\n", describeSaved(o), o.Class, check.Plural(int(o.Bytes), "byte"))
	if details.Owner != "" {
		fmt.Fprintf(w, "of %s\n", oneCell(details.Owner))
	}
	line := func(_ int, o sim.SavedObject) string { return describeSaved(&o) }
	printSection(w, "Held by", details.Holders, line)
	printSection(w, "Contents", details.Contents, line)
	printSection(w, "Properties", details.Properties, func(_ int, p sim.PlayProperty) string {
		return p.Name + "\t" + oneCell(p.Text)
	})
	fmt.Fprintf(w, "\n%s\n", verdict(sim.Report{Exact: details.Exact}))
	printReport(w, sim.Report{Notes: details.Notes})
}
