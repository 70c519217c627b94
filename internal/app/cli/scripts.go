package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/browse"
	"artificers-scrollwork/internal/shard/index"
)

// scripts brings the index up to date, and returns it.
func (a *app) scripts(ctx context.Context) (*index.Snapshot, error) {
	session, err := a.session(ctx)
	if err != nil {
		return nil, err
	}
	return session.Scripts.Snapshot(ctx)
}

func indexCommand(a *app) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "index",
		Short: "Bring the script index up to date, and list syntax errors",
		Long: "Parses the scripts that changed since the last run. " +
			"Every command that needs the index does this by itself.\n" +
			"A syntax error is listed and does not fail the command; `asw check` does fail on one.",
		Example: "  asw index --shard ~/ServUO\n  asw index --force --json",
		Args:    wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			session, err := a.session(cmd.Context())
			if err != nil {
				return err
			}
			summary, err := session.Scripts.Reindex(force)
			if err != nil {
				return err
			}
			return a.print(summary, func(w io.Writer) {
				for _, problem := range summary.Errors {
					fmt.Fprintln(w, problem)
				}
				fmt.Fprintf(w, "%s: %d files (%d parsed), %d types, %d methods, %d errors\n",
					session.Shard.Root, summary.Files, summary.Parsed,
					summary.Types, summary.Methods, len(summary.Errors))
			})
		},
	}
	cmd.Flags().BoolVar(&force, "force", false, "parse unchanged files too")
	return cmd
}

var classKinds = []string{"gump", "mobile", "item"}

func classesCommand(a *app) *cobra.Command {
	var kind string
	cmd := &cobra.Command{
		Use:     "classes",
		Short:   "List every type of the scripts and the core",
		Example: "  asw classes --kind gump\n  asw classes --json",
		Args:    wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			snapshot, err := a.scripts(cmd.Context())
			if err != nil {
				return err
			}
			classes := snapshot.ClassesOf(kind)
			return a.print(classes, func(w io.Writer) {
				for _, class := range classes {
					fmt.Fprintf(w, "%s  %s:%d\n", heading(class), class.File, class.Line)
				}
			})
		},
	}
	addChoiceFlag(cmd, &kind, "kind", "list only one `KIND` of class", classKinds...)
	return cmd
}

func heading(class index.Class) string {
	if class.Kind != "class" || class.Base == nil || *class.Base == "System.Object" {
		return class.Kind + " " + class.Name
	}
	return "class " + class.Name + " : " + *class.Base
}

func classCommand(a *app) *cobra.Command {
	var inherited bool
	cmd := &cobra.Command{
		Use:               "class NAME",
		Short:             "Show a class and its members",
		Example:           "  asw class Bandage\n  asw class Server.Gumps.Gump --json",
		Args:              wantArgs("a class name"),
		ValidArgsFunction: a.completeClass(""),
		RunE: func(cmd *cobra.Command, args []string) error {
			session, err := a.session(cmd.Context())
			if err != nil {
				return err
			}
			class, err := session.Browse.Class(cmd.Context(), className(args[0]), inherited)
			if err != nil {
				return err
			}
			for _, problem := range class.SyntaxErrors {
				a.warnf("%s", problem)
			}
			return a.print(class, func(w io.Writer) { printClass(w, class) })
		},
	}
	cmd.Flags().BoolVar(&inherited, "inherited", false, "list inherited members too")
	return cmd
}

func printClass(w io.Writer, class *browse.Class) {
	fmt.Fprintf(w, "%s\n%s:%d\n", heading(class.Class), class.File, class.Line)
	for _, list := range []struct {
		title string
		items []string
	}{{"Ancestors", class.Ancestors}, {"Interfaces", class.Interfaces}, {"Attributes", class.AttributeSources}} {
		if len(list.items) > 0 {
			fmt.Fprintf(w, "%s: %s\n", list.title, strings.Join(list.items, ", "))
		}
	}
	printMembers(w, class.Members, "")
	for _, ancestor := range class.Inherited {
		printMembers(w, ancestor.Members, " from "+ancestor.Class)
	}
}

func printMembers(w io.Writer, members browse.Members, origin string) {
	declaration := func(modifiers []string, rest ...string) string {
		return strings.Join(slices.Concat(modifiers, rest), " ")
	}
	property := func(_ int, p browse.Property) string { return declaration(p.Modifiers, p.Type, p.Name) }
	printSection(w, "Constructors", members.Constructors, func(i int, c browse.Method) string {
		return fmt.Sprintf("%d: %s", i, declaration(c.Modifiers, c.Signature))
	})
	printSection(w, "Fields"+origin, members.Fields, property)
	printSection(w, "Properties"+origin, members.Properties, property)
	printSection(w, "Methods"+origin, members.Methods, func(_ int, m browse.Method) string {
		line := declaration(m.Modifiers, m.ReturnType, m.Name+m.Signature)
		if len(m.Gumps) > 0 {
			line += "  sends " + strings.Join(m.Gumps, ", ")
		}
		return line
	})
}

// completeClass completes the first argument with the names of the classes of one kind.
func (a *app) completeClass(kind string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		snapshot, err := a.scripts(cmd.Context())
		if err != nil || len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		var names []cobra.Completion
		for _, class := range snapshot.ClassesOf(kind) {
			name := class.ShortName()
			if strings.Contains(typed, ".") {
				name = class.Name
			}
			if strings.HasPrefix(strings.ToLower(name), strings.ToLower(typed)) {
				names = append(names, name)
			}
		}
		slices.Sort(names)
		return slices.Compact(names), cobra.ShellCompDirectiveNoFileComp
	}
}

func hooksCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "hooks [NAME]",
		Short:   "List the virtual On methods, events and commands, or the handlers of one",
		Example: "  asw hooks\n  asw hooks OnDoubleClick\n  asw hooks Login --json",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			session, err := a.session(cmd.Context())
			if err != nil {
				return err
			}
			hooks, err := session.Browse.Hooks(cmd.Context())
			if err != nil {
				return err
			}
			if len(args) > 0 {
				isOther := func(hook browse.Hook) bool { return !strings.EqualFold(hook.Name, args[0]) }
				hooks = slices.DeleteFunc(slices.Clone(hooks), isOther)
				if len(hooks) == 0 {
					return fmt.Errorf("no hook is named %q; `asw hooks` lists them", args[0])
				}
			}
			return a.print(hooks, func(w io.Writer) {
				for _, hook := range hooks {
					fmt.Fprintf(w, "%s\t%s\t%s\t%d\n", hook.Kind, hook.Name, hook.Owner+hook.Access, hook.Count)
					if len(args) == 0 {
						continue
					}
					for _, handler := range hook.Handlers {
						fmt.Fprintf(w, "  %s.%s  %s:%d\n", handler.Class, handler.Name, handler.File, handler.Line)
					}
				}
			})
		},
	}
}
