package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
)

func assetCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "asset",
		Short: "Look at, search and check the game client's files",
		Example: `  asw asset static 0xEED --hue 1153 -o coin.png
  asw asset body 400 --action 0 --direction 2 --strip -o walk.png
  asw asset sound 0x1FC -o recall.wav
  asw asset search sword --flag Wearable
  asw asset validate`,
	}
}

func (a *app) assets(ctx context.Context) (*asset.Library, error) {
	session, err := a.quietSession(ctx)
	if err != nil {
		return nil, err
	}
	return session.Assets.Library()
}

func assetKindCommand(a *app, kind asset.Kind, short string) *cobra.Command {
	request := asset.NewRequest(kind, 0)
	var output string
	var arguments []string
	cmd := &cobra.Command{
		Use: string(kind) + " ID", Short: short, Args: wantArgs("an id, in decimal or as 0x hex"),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			request.ID, err = parseNumber(args[0])
			if err != nil {
				return err
			}
			if err := checkOutputName(kind, output); err != nil {
				return err
			}
			if kind == asset.Cliloc {
				request.Text = strings.Join(arguments, "\t")
			}
			return a.showAsset(cmd.Context(), request, output)
		},
	}
	flags := cmd.Flags()
	if kind == asset.Sound {
		flags.StringVarP(&output, "output", "o", "", "save the sound as `FILE.wav`")
		return cmd
	}
	flags.StringVarP(&output, "output", "o", "", "save the picture as `FILE.png`")
	if kind != asset.Hue {
		flags.Var((*number)(&request.Hue), "hue", "recolour the picture; add 0x8000 to change only its greys")
	}
	switch kind {
	case asset.Body:
		flags.Var((*number)(&request.Action), "action", "the action to show")
		flags.Var((*number)(&request.Direction), "direction",
			"0 looks at the viewer, and each step to 7 turns clockwise")
		flags.Lookup("action").DefValue = "standing"
		flags.Lookup("direction").DefValue = "0 for people, else 1"
		flags.Var((*number)(&request.Frame), "frame", "the frame to show, from 0")
		flags.BoolVar(&request.Strip, "strip", false, "show every frame, side by side")
	case asset.Multi:
		flags.Var((*number)(&request.Levels), "levels",
			"leave out the parts this far or more above the lowest (a storey is 20)")
	case asset.Font:
		flags.StringVar(&request.Text, "text", "", "the `TEXT` to draw")
	case asset.Cliloc:
		flags.StringVar(&request.Language, "language", client.DefaultLanguage, "the cliloc file's `CODE`")
		flags.StringArrayVar(&arguments, "arg", nil, "the `TEXT` for the next placeholder (repeatable)")
	}
	return cmd
}

func checkOutputName(kind asset.Kind, name string) error {
	if kind != asset.Sound {
		return checkPictureName(name)
	}
	if extension := filepath.Ext(name); name == "-" || extension != "" && !strings.EqualFold(extension, ".wav") {
		return errs.BadInputf("-o %s: sounds are written as WAV, so end the name in .wav", name)
	}
	return nil
}

func (a *app) showAsset(ctx context.Context, request asset.Request, output string) error {
	library, err := a.assets(ctx)
	if err != nil {
		return err
	}
	record, err := a.opened.Assets.Record(ctx, request)
	if err != nil {
		return err
	}
	if err := a.print(record, func(w io.Writer) { printAssetRecord(w, record) }); err != nil {
		return err
	}
	if record.HueNote != "" {
		a.warnf("%s", record.HueNote)
	}
	if record.Error != "" {
		return errors.New(record.Error)
	}
	if output == "" {
		return nil
	}
	if request.Kind == asset.Sound {
		wav, err := library.WAV(request.ID)
		if err != nil {
			return err
		}
		return atomicfile.Write(output, wav, 0o644)
	}
	picture, err := library.PNG(request)
	if err != nil {
		return fmt.Errorf("no picture to save: %w", err)
	}
	return atomicfile.Write(output, picture, 0o644)
}

func printAssetRecord(w io.Writer, r *asset.Record) {
	row := func(name, format string, args ...any) { fmt.Fprintf(w, name+"\t"+format+"\n", args...) }
	row(string(r.Kind), "%d (0x%X)", r.ID, r.ID)
	texts := [][2]string{
		{"name", r.Name}, {"label", r.Label}, {"type", string(r.Type)}, {"file", r.File}, {"note", r.Note},
	}
	for _, text := range texts {
		if text[1] != "" {
			row(text[0], "%s", text[1])
		}
	}
	if r.Text != nil {
		row("text", "%s", *r.Text)
	}
	if r.Flags != nil {
		row("flags", "%s", strings.TrimSpace(fmt.Sprintf("0x%X %s", *r.Flags, strings.Join(r.FlagNames, ", "))))
	}
	for _, field := range []struct {
		name  string
		value *int
	}{
		{"shown as", r.ShownAs}, {"texture", r.Texture}, {"weight", r.Weight}, {"quality", r.Quality},
		{"height", r.Height}, {"hue", r.Hue}, {"quantity", r.Quantity}, {"value", r.Value},
		{"stacking offset", r.StackingOffset}, {"animation", r.AnimationID}, {"cliloc", r.Cliloc},
	} {
		if field.value != nil {
			row(field.name, "%d", *field.value)
		}
	}
	for i, action := range r.Actions {
		row(fmt.Sprintf("action %d", action), "%s", r.ActionNames[i])
	}
	if a := r.Animation; a != nil {
		row("frames", "%d in action %d, direction %d", len(a.Frames), a.Action, a.Direction)
	}
	if e := r.Extent; e != nil {
		row("parts", "%d, over x %d to %d, y %d to %d, z %d to %d",
			len(r.Parts), e.MinX, e.MaxX, e.MinY, e.MaxY, e.MinZ, e.MaxZ)
	}
	if r.Colors != nil {
		row("colours", "%s", strings.Trim(fmt.Sprintf("%04X", r.Colors), "[]"))
	}
	if r.Seconds != nil {
		row("length", "%.2f s", *r.Seconds)
	} else if r.Image != nil {
		row("picture", "%d x %d", r.Image.Width, r.Image.Height)
	}
	row("C#", "%s", r.CSharp)
}

func assetSearchCommand(a *app) *cobra.Command {
	const defaultLimit = 200
	query := asset.Query{Limit: defaultLimit}
	var kinds []string
	cmd := &cobra.Command{
		Use: "search TEXT", Short: "Find assets by name, or by decimal or 0x hex id",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errs.BadInputf("%s needs words of a name, or an id", cmd.CommandPath())
			}
			session, err := a.quietSession(cmd.Context())
			if err != nil {
				return err
			}
			query.Text = strings.Join(args, " ")
			query.Kinds = nil
			for _, kind := range kinds {
				query.Kinds = append(query.Kinds, asset.Kind(kind))
			}
			matches, err := session.Assets.Search(cmd.Context(), query)
			if err != nil {
				return err
			}
			if matches.Total > len(matches.Entries) {
				defer a.warnf("showing %d of %d matches; --limit 0 shows all", len(matches.Entries), matches.Total)
			} else if matches.Total == 0 && !a.json {
				a.warnf("nothing matches %q", query.Text)
			}
			return a.print(matches.Entries, func(w io.Writer) {
				for _, e := range matches.Entries {
					fmt.Fprintf(w, "%s\t%d\t0x%X\t%s\n", e.Kind, e.ID, e.ID, strings.Join(strings.Fields(e.Name), " "))
				}
			})
		},
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&kinds, "kind", nil, "only this `KIND`, such as static or cliloc (repeatable)")
	flags.StringSliceVar(&query.Flags, "flag", nil, "only tiles with this `FLAG`, such as Wearable (repeatable)")
	flags.StringVar(&query.Language, "language", client.DefaultLanguage, "the `CODE` of the clilocs to search")
	flags.Var((*number)(&query.Limit), "limit", "show at most this many; 0 shows all")
	return cmd
}

func assetValidateCommand(a *app) *cobra.Command {
	marks := map[client.Status]string{client.StatusOK: "✅", client.StatusWarning: "⚠️", client.StatusError: "❌"}
	return &cobra.Command{
		Use: "validate", Short: "Check each of the client's files", Args: wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			library, err := a.assets(cmd.Context())
			if err != nil {
				return err
			}
			checks := library.Client.Validate()
			width := 0
			var failed error
			for _, check := range checks {
				width = max(width, len(check.File))
				if check.Status == client.StatusError {
					failed = errReported
				}
			}
			err = a.print(checks, func(w io.Writer) {
				for _, check := range checks { // padded by hand, since the marks differ in their number of code points
					fmt.Fprintf(w, "%s %-*s  %s\n", marks[check.Status], width, check.File, check.Message)
				}
			})
			return cmp.Or(err, failed)
		},
	}
}
