package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/client/gump/render"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim"
)

type gumpFlags struct {
	ctor, page           int
	set, replies, with   []string
	preset, output, show string
	batch, all           bool
}

func gumpCommand(a *app) *cobra.Command {
	var f gumpFlags
	cmd := &cobra.Command{
		Use:   "gump CLASS | --batch | --all",
		Short: "Run a gump class, and show the layout that the server would send",
		Long: "Runs the class's constructor through the shard's own code. " +
			"Whatever the code cannot know is an input,\n" +
			"which the result lists and --set changes. A value is a C# expression; ? asks for a stand-in.",
		Example: `  asw gump ResurrectGump -o resurrect.png
  asw gump AdminGump --set pageType=Clients --set "from.Name=Lord British" --json
  asw gump ResurrectGump --preset dead --reply 1
  asw gump RenameGump --reply '1 text 0 "Rex"' --reply "target me"
  echo '{"class": "ResurrectGump", "ctor": 0, "set": {}}' | asw gump --batch
  asw gump PetStoneGump --with ~/Downloads/pack.zip -o stone.png
  asw gump --all -o gallery`,
		ValidArgsFunction: a.completeClass("gump"),
		Args: func(cmd *cobra.Command, args []string) error {
			if f.batch || f.all {
				return wantArgs()(cmd, args)
			}
			return wantArgs("a class name, --batch or --all")(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			letHeapGrow()
			if err := a.layPack(cmd.Context(), f.with); err != nil {
				return err
			}
			switch {
			case f.batch:
				return a.previewBatch(cmd.Context())
			case f.all:
				return a.previewAll(cmd.Context(), f)
			}
			return a.previewOne(cmd.Context(), className(args[0]), f)
		},
	}
	flags := cmd.Flags()
	f.addInputFlags(cmd)
	flags.Var((*number)(&f.page), "page", "the page to draw (default 1)")
	flags.StringVarP(&f.output, "output", "o", "",
		"write the picture to this PNG `FILE`; with --all, a gallery to this folder")
	flags.StringArrayVar(&f.with, "with", nil, withUsage)
	flags.BoolVar(&f.batch, "batch", false, "answer JSON requests from standard input, one to a line")
	flags.BoolVar(&f.all, "all", false, "run every concrete gump class with default inputs")
	for _, single := range []string{"ctor", "set", "reply", "show", "page"} {
		cmd.MarkFlagsMutuallyExclusive("batch", "all", single)
	}
	cmd.MarkFlagsMutuallyExclusive("batch", "output")
	cmd.MarkFlagsMutuallyExclusive("batch", "preset")
	return cmd
}

// addInputFlags adds the flags that request reads.
func (f *gumpFlags) addInputFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var((*number)(&f.ctor), "ctor", "the constructor: the public ones from 0 in source order, then the rest")
	flags.StringArrayVar(&f.set, "set", nil, "give an input a value, as `KEY=VALUE` (repeatable)")
	addChoiceFlag(cmd, &f.preset, "preset", "`WHO` opens the gump", presets...)
	flags.StringArrayVar(&f.replies, "reply", nil,
		"press the reply button with this `ID`, or play a step such as \"target me\" (repeatable)")
	flags.StringVar(&f.show, "show", "", "when several gumps are open, the `CLASS` to show (default: the newest)")
}

func (f *gumpFlags) request(class string) (preview.Request, error) {
	set, err := parseInputs(f.set)
	request := preview.Request{Class: class, Ctor: f.ctor, Set: set, Preset: f.preset}
	request.Show = f.show
	for _, text := range f.replies {
		request.Replies = append(request.Replies, parseReply(text))
	}
	return request, err
}

// parseReply reads a button's id, or a step. One that starts with an id need not say "reply".
func parseReply(text string) preview.Reply {
	if button, err := parseNumber(text); err == nil {
		return preview.Reply{Button: button}
	}
	if trimmed := strings.TrimSpace(text); trimmed == "" || !unicode.IsLetter(rune(trimmed[0])) {
		text = "reply " + text
	}
	return preview.Reply{Step: text}
}

func (a *app) previewOne(ctx context.Context, class string, f gumpFlags) error {
	request, err := f.request(class)
	err = cmp.Or(err, checkPictureName(f.output))
	if err != nil {
		return err
	}
	session, err := a.session(ctx)
	if err != nil {
		return err
	}
	result, err := session.Runs.Preview(ctx, request)
	if err != nil {
		return err
	}
	for _, problem := range result.SyntaxErrors {
		a.warnf("%s", problem)
	}
	shown := cmp.Or(result.Ref, dialect.ShortName(result.Shown))
	if f.show != "" && !strings.EqualFold(shown, dialect.ShortName(f.show)) {
		a.warnf("no %s is open, so the newest gump is shown", f.show)
	}
	if f.page > 1 && !slices.Contains(result.Pages, f.page) {
		a.warnf("the gump has no page %d, so only what is on every page shows", f.page)
	}
	if f.output != "" {
		if err := a.writePicture(session, result, f); err != nil {
			return err
		}
	}
	return a.print(result, func(w io.Writer) { printGump(w, result) })
}

func (a *app) writePicture(session *workbench.Session, result *workbench.Gump, f gumpFlags) error {
	renderer, err := session.Client.Renderer()
	if err != nil {
		return err
	}
	picture := renderer.Draw(&result.Drawing, render.State{Page: f.page})
	if picture.CutBy != "" {
		a.warnf("the picture leaves out what is past the limit of %s", picture.CutBy)
	}
	var png bytes.Buffer
	if err := picture.WritePNG(&png); err != nil {
		return err
	}
	return atomicfile.Write(f.output, png.Bytes(), 0o666)
}

func verdict(report sim.Report) string {
	text := "exact"
	if !report.Exact {
		text = "not exact"
	}
	if report.Exception != nil {
		text += ", throws " + report.Exception.Type
	}
	return text
}

func printGump(w io.Writer, g *workbench.Gump) {
	fmt.Fprintf(w, "%s  %s:%d\n", g.Class, g.File, g.Line)
	fmt.Fprintf(w, "at %d,%d  %dx%d  %s\n", g.X, g.Y, g.Width, g.Height, verdict(g.Report))
	if g.Shown == "" {
		fmt.Fprintln(w, "the reply sent no gump")
	} else if g.Shown != g.Class {
		fmt.Fprintf(w, "showing %s\n", g.Shown)
	}
	printSection(w, "Constructors", g.Constructors, func(i int, signature string) string {
		if i == g.Ctor {
			signature += "  (used)"
		}
		return fmt.Sprintf("%d\t%s", i, signature)
	})
	printLayout(w, "", g.Commands, g.Strings)
	for _, other := range g.Open {
		if other.Ref != g.Ref {
			printLayout(w, " of "+other.Ref+", which is also open", other.Commands, other.Strings)
		}
	}
	if g.Waiting != nil {
		steps := map[string]string{"target": "target me", "prompt": "answer TEXT", "question": "choose N"}
		fmt.Fprintf(w, "\nA %s is waiting; answer it with --reply %q\n", g.Waiting.Kind, steps[g.Waiting.Kind])
		printSection(w, "Answers", g.Waiting.Answers, numberedText)
	}
	printSection(w, "Messages", g.Messages, func(_ int, message preview.Message) string {
		return strconv.QuoteToGraphic(message.Text)
	})
	printReport(w, g.Report)
}

func printLayout(w io.Writer, whose string, commands, texts []string) {
	printSection(w, "Layout"+whose, commands, func(_ int, command string) string { return command })
	printSection(w, "Strings"+whose, texts, numberedText)
}

func numberedText(i int, text string) string {
	return fmt.Sprintf("%d\t%s", i, strconv.QuoteToGraphic(text))
}

// printReport writes a run's inputs, notes and exception.
func printReport(w io.Writer, report sim.Report) {
	printSection(w, "Inputs", report.Inputs, func(_ int, input sim.Input) string {
		return input.Key + "\t" + input.Type + "\t" + input.Value
	})
	printSection(w, "Notes", report.Notes, func(_ int, note sim.Note) string {
		return describeNote(note)
	})
	if thrown := report.Exception; thrown != nil {
		fmt.Fprintf(w, "\n%s: %s\n", thrown.Type, thrown.Message)
		for _, frame := range thrown.Stack {
			fmt.Fprintf(w, "  at %s  %s:%d\n", frame.Method, frame.File, frame.Line)
		}
		if thrown.NullInput != "" {
			fmt.Fprintf(w, "The input %s was null; try --set %[1]s=?\n", thrown.NullInput)
		}
	}
}
