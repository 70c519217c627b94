package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/design"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/shard/edit"
)

type editFlags struct {
	gumpFlags
	elements, puts             []string
	move, add, scope, template string
	past                       int
	duplicate, remove, write   bool
}

// editResult is what asw edit prints.
type editResult struct {
	Edits      []src.TextEdit `json:"edits"`
	Affects    []int          `json:"affects"`
	Refused    *string        `json:"refused"`
	SharedWith []string       `json:"sharedWith"`
	Selected   []int          `json:"selected"`
	Caution    string         `json:"caution,omitempty"`
	IsWritten  bool           `json:"written"`

	diff string
}

func editCommand(a *app) *cobra.Command {
	var f editFlags
	cmd := &cobra.Command{
		Use:   "edit CLASS --element N (--move DX,DY | --put FIELD=VALUE) [--write]",
		Short: "Change an element of a gump, by editing the source that adds it",
		Long: "Works out the edit that a person would make, and checks that it compiles and gives the layout that\n" +
			"was asked for. Elements count the drawCalls of `asw gump --json` from 0. Only --write changes a file.",
		Example: `  asw edit ResurrectGump --element 3 --move 10,-4
  asw edit ResurrectGump --element 1 --put hue=33 --put "text=Rise again?" --write
  asw edit ResurrectGump --add button --put x=20 --put y=300 --write
  asw edit RulesGump --new paged --write`,
		ValidArgsFunction: a.completeClass("gump"),
		Args:              wantArgs("a class name"),
		RunE: func(cmd *cobra.Command, args []string) error {
			letHeapGrow()
			return a.editGump(cmd.Context(), className(args[0]), f, cmd.Flags().Changed("past"))
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.elements, "element", nil, "the element to change, by its number `N` (repeatable)")
	flags.StringVar(&f.move, "move", "", "move it by `DX,DY` pixels")
	flags.StringArrayVar(&f.puts, "put", nil, "give one of its fields a value, as `FIELD=VALUE` (repeatable)")
	addChoiceFlag(cmd, &f.add, "add", "add an element of this `KIND`, with the fields of --put", design.Kinds()...)
	flags.Var((*number)(&f.page), "page", "the page to add it to; 0 is shown on every page")
	flags.BoolVar(&f.duplicate, "duplicate", false, "copy the element")
	flags.BoolVar(&f.remove, "delete", false, "remove the element")
	flags.Var((*number)(&f.past), "past", "draw the element on the other side of element `N`")
	addChoiceFlag(cmd, &f.scope, "scope", "how `FAR` the edit may reach", "least", "caller", "helper", "shared")
	addChoiceFlag(cmd, &f.template, "new", "make a new class from this `TEMPLATE`", dialect.GumpTemplates...)
	flags.BoolVar(&f.write, "write", false, "change the files")
	f.addInputFlags(cmd)
	cmd.MarkFlagsMutuallyExclusive("move", "add", "duplicate", "delete", "past", "new")
	cmd.MarkFlagsMutuallyExclusive("put", "duplicate", "delete", "past", "new")
	cmd.MarkFlagsMutuallyExclusive("element", "new")
	return cmd
}

func (f editFlags) change(hasPast bool) (change design.Change, err error) {
	change = design.Change{Op: design.OpPut, Kind: f.add, Page: f.page, Past: f.past}
	for _, text := range f.elements {
		element, err := parseNumber(text)
		if err != nil {
			return change, errs.BadInputf("--element takes a number, not %q", text)
		}
		change.Elements = append(change.Elements, element)
	}
	puts, err := f.parsePuts()
	switch {
	case err != nil:
	case f.add == "" && f.page != 0:
		err = errs.BadInputf("--page says where --add puts an element; --element counts those of all pages")
	case f.add != "":
		change.Op, change.Puts = design.OpAdd, puts
	case len(change.Elements) == 0:
		err = errs.BadInputf("name an element with --element, or give --add or --new")
	case f.duplicate:
		change.Op = design.OpDuplicate
	case f.remove:
		change.Op = design.OpDelete
	case hasPast:
		change.Op = design.OpReorder
	case len(puts) == 0:
		err = errs.BadInputf("say what to change, with --move, --put, --duplicate, --delete or --past")
	default:
		for _, element := range change.Elements {
			for _, put := range puts {
				put.Element = element
				change.Puts = append(change.Puts, put)
			}
		}
	}
	return change, err
}

func (f editFlags) parsePuts() (puts []design.Put, err error) {
	if f.move != "" {
		dx, dy, _ := strings.Cut(strings.ReplaceAll(f.move, " ", ""), ",")
		_, errX := strconv.ParseInt(dx, 10, 32)
		_, errY := strconv.ParseInt(dy, 10, 32)
		if cmp.Or(errX, errY) != nil {
			return nil, errs.BadInputf("--move takes two whole numbers, such as 10,-4, and not %q", f.move)
		}
		puts = []design.Put{{Field: "x", Value: dx, IsRelative: true}, {Field: "y", Value: dy, IsRelative: true}}
	}
	for _, pair := range f.puts {
		field, value, hasValue := strings.Cut(pair, "=")
		if !hasValue {
			return nil, errs.BadInputf("--put takes FIELD=VALUE, not %q", pair)
		}
		puts = append(puts, design.Put{Field: strings.TrimSpace(field), Value: value})
	}
	return puts, nil
}

func (a *app) editGump(ctx context.Context, class string, f editFlags, hasPast bool) error {
	request, err := f.request(class)
	var change design.Change
	if err == nil && f.template == "" {
		change, err = f.change(hasPast)
	}
	if err != nil {
		return err
	}
	session, err := a.session(ctx)
	if err != nil {
		return err
	}
	result := editResult{Edits: []src.TextEdit{}, Affects: []int{}, SharedWith: []string{}, Selected: []int{}}
	var changes []edit.FileChange
	if f.template != "" {
		changes, err = result.planNew(ctx, session, class, f.template)
	} else {
		changes, err = result.plan(ctx, session, workbench.DesignTarget{Gump: request}, change, design.Scope(f.scope))
	}
	if err != nil && !design.IsRefusal(err) {
		return err
	}
	if err == nil && f.write && len(changes) > 0 {
		_, err = session.Edits.Write("", changes)
		result.IsWritten = err == nil
	}
	if err != nil {
		reason := err.Error()
		result.Refused, result.Edits = &reason, []src.TextEdit{}
	}
	result.diff = edit.Diff(changes)
	if a.json {
		return cmp.Or(a.printJSON(result), err)
	}
	result.print(a.stdout) // not as a table, which would turn the diff's tabs into spaces
	return err
}

func (r *editResult) plan(
	ctx context.Context, s *workbench.Session, at workbench.DesignTarget, change design.Change, scope design.Scope,
) ([]edit.FileChange, error) {
	choice, err := s.Designer.Plan(ctx, at, change, scope)
	if err != nil {
		return nil, err
	}
	r.Affects, r.SharedWith, r.Selected, r.Caution = choice.Affects, choice.SharedWith, choice.Selected, choice.Caution
	r.Edits, err = design.LineEdits(choice.Edits)
	if err != nil {
		return nil, err
	}
	return edit.Changes(choice.Edits)
}

func (r *editResult) planNew(ctx context.Context, s *workbench.Session, name, from string) ([]edit.FileChange, error) {
	script, err := s.Designer.NewGump(ctx, name, from, false)
	if err != nil {
		return nil, err
	}
	at := src.Location{File: script.File, Line: 1}
	r.Edits = []src.TextEdit{{Location: at, Column: 1, EndLine: 1, EndColumn: 1, New: script.Text}}
	return []edit.FileChange{edit.NewFile(script.File, script.Text)}, nil
}

func (r *editResult) print(w io.Writer) {
	if r.Refused != nil {
		return // the error says why
	}
	if r.diff == "" {
		fmt.Fprintln(w, "Nothing changes.")
		return
	}
	fmt.Fprintln(w, r.diff)
	if len(r.Affects) > 0 {
		fmt.Fprintf(w, "Other elements that it affects: %s\n", strings.Trim(fmt.Sprint(r.Affects), "[]"))
	}
	if len(r.SharedWith) > 0 {
		fmt.Fprintf(w, "Other gumps that the code belongs to: %s\n", strings.Join(r.SharedWith, ", "))
	}
	if r.Caution != "" {
		fmt.Fprintln(w, r.Caution)
	}
	if r.IsWritten {
		fmt.Fprintln(w, "Written.")
	} else {
		fmt.Fprintln(w, "Nothing was written; add --write to make the change.")
	}
}
