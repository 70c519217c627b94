package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/bridge/gateway"
	"artificers-scrollwork/internal/bridge/install"
	"artificers-scrollwork/internal/bridge/journal"
)

func bridgeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "bridge",
		Short: "Install, check and remove the plugin that links a shard to its website",
	}
}

// bridgeReport is the result of install and uninstall.
type bridgeReport struct {
	Shard    string           `json:"shard"`
	DryRun   bool             `json:"dryRun"`
	Changes  []install.Change `json:"changes"`
	Warnings []string         `json:"warnings"`
	Backup   string           `json:"backup,omitempty"`
	Service  string           `json:"service,omitempty"` // registered, repaired, started, restarted or removed
	URL      string           `json:"url,omitempty"`     // where the gateway will serve
}

// realShard refuses the demo, which is what a session falls back to.
func (a *app) realShard(ctx context.Context) (*workbench.Session, error) {
	session, err := a.quietSession(ctx)
	if err == nil && session.ShardFrom == workbench.FromDemo {
		err = errors.New("no shard was chosen; give --shard DIR, or run this in the shard's folder")
	}
	return session, err
}

func (a *app) gatewayService(session *workbench.Session) install.Service {
	service := install.Service{Shard: session.Shard.Root, Data: a.bench.DataDir}
	if session.Client.From == workbench.FromFlag {
		service.Client = session.Client.Dir
	}
	return service
}

// applyPlan prints the warnings first, and carries the plan out unless this is a dry run.
func (a *app) applyPlan(session *workbench.Session, plan *install.Plan, dryRun bool) (report bridgeReport, err error) {
	report = bridgeReport{
		Shard: session.Shard.Root, DryRun: dryRun,
		Changes: append([]install.Change{}, plan.Changes...), Warnings: append([]string{}, plan.Warnings...),
	}
	for _, warning := range plan.Warnings {
		a.warnf("warning: %s", warning)
	}
	if !dryRun {
		report.Backup, err = plan.Apply(a.bridgeBackups())
	}
	return report, err
}

func (a *app) bridgeBackups() string { return filepath.Join(a.bench.DataDir, "bridge-backups") }

func (a *app) reportService(report *bridgeReport, service *install.ServicePlan) {
	report.Service = service.Action
	report.Warnings = append(report.Warnings, service.Warnings...)
	for _, warning := range service.Warnings {
		a.warnf("warning: %s", warning)
	}
}

func (r bridgeReport) write(w io.Writer) {
	for _, change := range r.Changes {
		fmt.Fprintf(w, "%s\t%s\t%s\n", change.Action, change.Path, change.Reason)
	}
	if r.Service != "" {
		fmt.Fprintf(w, "service\t%s\t%s\n", install.ServiceName, r.Service)
	}
	switch {
	case len(r.Changes) == 0 && r.Service == "":
		fmt.Fprintln(w, "Nothing to change in", r.Shard)
	case r.DryRun:
		fmt.Fprintln(w, "\nThis was a dry run: nothing was changed in", r.Shard)
	case r.Backup != "":
		fmt.Fprintln(w, "\nThe files as they were are in", r.Backup)
	}
}

func bridgeInstallCommand(a *app) *cobra.Command {
	var options install.Options
	var dryRun bool
	cmd := &cobra.Command{
		Use:     "install",
		Short:   "Copy the plugin into the shard, or upgrade it",
		Example: "  asw bridge install --shard ~/ServUO --dry-run\n  asw bridge install --vendor-sale --service",
		Args:    wantArgs(),
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.installBridge(cmd.Context(), options, dryRun) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&dryRun, "dry-run", false, "show what would change, and change nothing")
	flags.BoolVar(&options.Force, "force", false,
		"replace plugin files that have been edited, after backing them up, and take over another shard's service")
	flags.BoolVar(&options.VendorSale, "vendor-sale", false,
		"add a line to PlayerVendorBuyGump, so that player vendors' sales are reported")
	flags.BoolVar(&options.Service, "service", false,
		"register, repair and start the gateway as a systemd or Windows service")
	return cmd
}

func (a *app) installBridge(ctx context.Context, options install.Options, dryRun bool) error {
	session, err := a.realShard(ctx)
	if err != nil {
		return err
	}
	plan, err := install.Install(ctx, session.Shard, options)
	if err != nil {
		return err
	}
	service := &install.ServicePlan{}
	if options.Service {
		service, err = a.gatewayService(session).PlanStart(ctx, len(plan.Changes) > 0, options.Force)
		if err != nil {
			return err
		}
	}
	report, err := a.applyPlan(session, plan, dryRun)
	if err != nil {
		return err
	}
	if !dryRun {
		err = service.Apply(ctx, a.bridgeBackups())
	}
	a.reportService(&report, service)
	if err != nil {
		return fmt.Errorf("the plugin is installed, but asw %w", err)
	}
	report.URL, err = gateway.LocalURL(ctx, a.bench.Settings)
	if err != nil {
		return err
	}
	return a.print(report, func(w io.Writer) {
		report.write(w)
		if !dryRun {
			a.writeNextSteps(w, report, options.Service || plan.HadService)
		}
	})
}

func (a *app) writeNextSteps(w io.Writer, report bridgeReport, hasService bool) {
	shard := ` --shard "` + report.Shard + `"`
	data := ""
	if a.options.Data != "" || hasService {
		data = ` --data "` + a.bench.DataDir + `"`
	}
	fmt.Fprintln(w, "\nNext:")
	if len(report.Changes) > 0 {
		fmt.Fprintln(w, "  Restart the shard, after building its scripts if it does not do so itself.")
	}
	if !hasService {
		fmt.Fprintf(w, "  Start the gateway:\tasw gateway%s%s\n", shard, data)
	} else if len(report.Changes) > 0 && report.Service == "" {
		fmt.Fprintf(w, "  Update the service:\tasw bridge install --service%s%s\n", shard, data)
	}
	fmt.Fprintf(w, "  Check the whole path:\tasw bridge doctor%s%s\n", shard, data)
	fmt.Fprintf(w, "\nThe website needs:\n  REST\t%s/v1, described at %[1]s/openapi.json\n", report.URL)
	fmt.Fprintf(w, "  Feed\tws%s/v1/feed\n", strings.TrimPrefix(report.URL, "http"))
	fmt.Fprintf(w, "  Token\tasw gateway token add website --scope read,write%s\n", data)
}

func bridgeUninstallCommand(a *app) *cobra.Command {
	var dryRun, force bool
	cmd := &cobra.Command{
		Use: "uninstall", Short: "Take the plugin out, and undo the installer's edits", Args: wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.uninstallBridge(cmd.Context(), force, dryRun) },
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would change, and change nothing")
	cmd.Flags().BoolVar(&force, "force", false,
		"go on although plugin files were edited, or the world save holds the plugin's types")
	return cmd
}

func (a *app) uninstallBridge(ctx context.Context, force, dryRun bool) error {
	session, err := a.realShard(ctx)
	if err != nil {
		return err
	}
	plan, err := install.Uninstall(session.Shard, force)
	service := &install.ServicePlan{}
	if err == nil && plan.HadService {
		service, err = a.gatewayService(session).PlanRemoval(ctx)
	}
	if err == nil && !dryRun {
		err = service.Apply(ctx, a.bridgeBackups())
	}
	if err != nil {
		return err
	}
	report, err := a.applyPlan(session, plan, dryRun)
	if err != nil {
		return err
	}
	a.reportService(&report, service)
	return a.print(report, report.write)
}

func bridgeDoctorCommand(a *app) *cobra.Command {
	var url string
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the bridge, from the files on disk to a ping of the running shard",
		Args:  wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			checks, err := a.examineBridge(cmd.Context(), strings.TrimSuffix(url, "/"))
			if err != nil {
				return err
			}
			err = a.print(checks, func(w io.Writer) {
				for _, check := range checks {
					fmt.Fprintf(w, "%s\t%s\t%s\n", check.Status, check.Name, check.Message)
				}
			})
			isError := func(check install.Check) bool { return check.Status == install.Error }
			if err == nil && slices.ContainsFunc(checks, isError) {
				return errReported
			}
			return err
		},
	}
	cmd.Flags().StringVar(&url, "gateway", "",
		"the gateway's `URL` (default: where the gateway of this data folder last served)")
	return cmd
}

func (a *app) examineBridge(ctx context.Context, url string) ([]install.Check, error) {
	session, err := a.realShard(ctx)
	if err != nil {
		return nil, err
	}
	checks, err := install.CheckTree(session.Shard)
	if err == nil && url == "" {
		url, err = gateway.LocalURL(ctx, a.bench.Settings)
	}
	if err != nil {
		return nil, err
	}
	err = a.withJournal(ctx, func(tokens *journal.Journal) error {
		live, err := install.CheckLink(ctx, session.Shard, url, tokens)
		checks = append(checks, live...)
		return err
	})
	return checks, err
}

func bridgePackageCommand(a *app) *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use: "package -o DIR", Short: "Write the plugin as a source tarball, for copying by hand", Args: wantArgs(),
		RunE: func(*cobra.Command, []string) error {
			if dir == "" {
				return errs.BadInputf("give -o DIR, the folder to write to")
			}
			files, err := install.Package(dir)
			if err != nil {
				return err
			}
			result := map[string][]string{"files": files}
			return a.print(result, func(w io.Writer) { fmt.Fprintln(w, strings.Join(files, "\n")) })
		},
	}
	cmd.Flags().StringVarP(&dir, "out", "o", "", "write to `DIR`")
	return cmd
}
