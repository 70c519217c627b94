package cli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/analysis/packreport"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/shard/index"
	"artificers-scrollwork/internal/shard/pack"
)

const withUsage = "try the scripts at this `PATH` (a file, folder or zip archive) without installing them; " +
	"may be repeated"

// layPack lays files, folders and archives over the shard. With no paths it does nothing.
func (a *app) layPack(ctx context.Context, paths []string) error {
	if len(paths) == 0 {
		return nil
	}
	if slices.Contains(paths, "") {
		return errs.BadInputf("--with is empty; give a file, a folder or a zip archive")
	}
	scripts, err := pack.Open(paths)
	if err != nil {
		return err
	}
	session, err := a.session(ctx)
	if err != nil {
		return err
	}
	laid, err := session.Packs.Lay(ctx, scripts)
	if err != nil {
		return err
	}
	for _, file := range laid.LeftOut {
		if file.MayHoldCode() {
			a.warnf("left out %s: %s", file.Path, file.Reason)
		}
	}
	return nil
}

// layPackAmong sorts the arguments of check --with, and lays the pack. Those with scripts of the shard narrow the
// check, and are returned. The others are more of the pack, as when a shell has expanded a pattern after --with.
func (a *app) layPackAmong(
	ctx context.Context, session *workbench.Session, with, arguments []string,
) (own []string, err error) {
	snapshot, err := session.Scripts.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	for _, path := range arguments {
		relative, err := pathsInShard(session.Shard, []string{path})
		holds := func(file *index.File) bool { return check.Scope{Paths: relative}.Has(check.Compile, file.Path) }
		if err == nil && slices.ContainsFunc(snapshot.Files(), holds) {
			own = append(own, path)
		} else {
			with = append(with, path)
		}
	}
	return own, a.layPack(ctx, with)
}

// longestPackList is how many lines a part of the report has in text. Its JSON has them all.
const longestPackList = 30

func printPackSection[T any](w io.Writer, title string, items []T, line func(item T) string) {
	shown := items[:min(len(items), longestPackList)]
	printSection(w, title, shown, func(_ int, item T) string { return line(item) })
	if len(shown) < len(items) {
		fmt.Fprintf(w, "  and %d more\n", len(items)-len(shown))
	}
}

func printPackReport(w io.Writer, report *packreport.Report) {
	byEffect := map[pack.Effect][]pack.Placement{}
	for _, file := range report.Files {
		byEffect[file.Effect] = append(byEffect[file.Effect], file)
	}
	errorsByFile := map[string]int{}
	for _, f := range report.Errors {
		errorsByFile[f.File]++
	}
	fmt.Fprintf(w, "%s: %s, %d new, %d changed, %d that the shard has already\n", report.Name,
		check.Plural(len(report.Files), "script"),
		len(byEffect[pack.Adds]), len(byEffect[pack.Replaces]), len(byEffect[pack.Same]))
	printPackSection(w, "Adds", byEffect[pack.Adds], func(file pack.Placement) string { return file.File })
	printPackSection(w, "Replaces", byEffect[pack.Replaces], func(file pack.Placement) string {
		return file.File + "\twith " + file.From
	})
	printPackSection(w, "Left out", report.LeftOut, func(file pack.LeftOut) string {
		return file.Path + "\t" + file.Reason
	})
	printPackSection(w, "Gumps", report.Gumps, func(class string) string { return class })
	printPackSection(w, "Duplicates", report.Duplicates, func(d packreport.Duplicate) string {
		return fmt.Sprintf("%s\t%s:%d\talso in %s:%d", d.Type, d.File, d.Line, d.Other.File, d.Other.Line)
	})
	printPackSection(w, "Seems to need from elsewhere", report.Missing, func(m packreport.Missing) string {
		return fmt.Sprintf("%s\t%s\tfirst at %s:%d", m.Name, check.Plural(m.Uses, "use"), m.File, m.Line)
	})
	printPackSection(w, "Does not compile", slices.Sorted(maps.Keys(errorsByFile)), func(file string) string {
		return file + "\t" + check.Plural(errorsByFile[file], "error")
	})
	if len(report.Errors) > 0 {
		fmt.Fprintf(w, "\nThe pack brings %s.\n", check.Plural(len(report.Errors), "compile error"))
	} else {
		fmt.Fprintln(w, "\nNo compile error was found that the pack brings.")
	}
	if report.ShardErrors > 0 {
		fmt.Fprintf(w, "The shard has %s of its own.\n", check.Plural(report.ShardErrors, "compile error"))
	}
}

// summarizePack prints the report after the findings, which have its errors already.
func (a *app) summarizePack(ctx context.Context, session *workbench.Session) error {
	report, err := session.Packs.Report(ctx)
	if err != nil {
		return err
	}
	return a.print(report, func(w io.Writer) {
		fmt.Fprintln(w)
		printPackReport(w, report)
	})
}

// reportPack prints the report with its errors, and fails if the pack brings any.
func (a *app) reportPack(ctx context.Context, session *workbench.Session) error {
	report, err := session.Packs.Report(ctx)
	if err != nil {
		return err
	}
	if len(report.Unchecked) > 0 {
		a.warnf("%s", check.MayMiss(report.Unchecked))
	}
	err = a.print(report, func(w io.Writer) {
		for _, f := range report.Errors {
			printFinding(w, f)
		}
		if len(report.Errors) > 0 {
			fmt.Fprintln(w)
		}
		printPackReport(w, report)
	})
	if err == nil && len(report.Errors) > 0 {
		return errReported
	}
	return err
}
