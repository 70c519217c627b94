package lsp

import (
	"context"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/protocol"

	"artificers-scrollwork/internal/analysis/assist"
	"artificers-scrollwork/internal/analysis/facts"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

const (
	// pictureSize bounds the sides of a picture, since editors cut long hovers short.
	pictureSize = 160
	// factsTimeout is how long a hover waits for the shard to boot.
	factsTimeout = 2 * time.Second
	// hintLength bounds the characters of an inlay hint.
	hintLength = 60
)

var markdownSign = regexp.MustCompile("[\\\\`*_{}\\[\\]()<>#+\\-.!|&~:$=]")

// plain makes a text from the scripts or the client show as itself in Markdown.
func plain(text string) string { return markdownSign.ReplaceAllString(oneLine(text), `\$0`) }

func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(text, "?")), " ")
}

func markdown(sections ...string) *protocol.MarkupContent {
	sections = slices.DeleteFunc(sections, func(section string) bool { return section == "" })
	return &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: strings.Join(sections, "\n\n")}
}

func (r *request) hover(ctx context.Context, params *protocol.HoverParams) (hover *protocol.Hover, err error) {
	offset := r.offset(params.Position)
	var sections []string
	var where protocol.Range
	if name := assist.Describe(r.code, r.file.Path, offset); name != nil {
		where = rangeOf(name.Span)
		if !r.settings.OnlyShardFeatures {
			sections = append(sections, "```csharp\n"+oneLine(name.Declaration)+"\n```", plain(name.Doc))
		}
		if name.Entity != "" {
			sections = append(sections, r.describeEntity(ctx, name.Entity)...)
		}
	}
	library, noClient := r.session.Assets.Library()
	for _, id := range assist.IDs(r.code, r.file.Path, syntax.Extent{Start: offset, End: offset}) {
		if noClient != nil && !id.IsGuess {
			sections = append(sections, assetTitle(id), plain("It cannot be shown: "+noClient.Error()))
		} else if noClient == nil {
			sections = append(sections, describeAsset(library, id)...)
		}
		if where == (protocol.Range{}) {
			where = rangeOf(id.Span)
		}
	}
	if len(sections) > 0 {
		hover = &protocol.Hover{Contents: markdown(sections...), Range: &where}
	}
	return hover, nil
}

var assetNouns = map[dialect.AssetKind]string{
	dialect.StaticID: "Item", dialect.MultiID: "Multi", dialect.GumpID: "Gump image", dialect.BodyID: "Body",
	dialect.HueID: "Hue", dialect.SoundID: "Sound", dialect.ClilocID: "Cliloc",
}

func assetTitle(id assist.ID) string {
	if id.Kind == dialect.ClilocID {
		return fmt.Sprintf("**Cliloc %d**", id.Number)
	}
	return fmt.Sprintf("**%s 0x%X** (%[2]d)", assetNouns[id.Kind], id.Number)
}

// describeAsset says nothing of a guess that the client does not bear out.
func describeAsset(library *asset.Library, id assist.ID) []string {
	request := asset.NewRequest(asset.Kind(id.Kind), id.Number)
	var details []string
	if id.Kind == dialect.HueID {
		request.ID &= client.HueMask
		if id.CountsFromZero {
			request.ID++
			details = append(details, fmt.Sprintf("a gump counts hues from 0, so this is hue %d", request.ID))
		}
	}
	record, err := library.Record(request)
	switch {
	case id.IsGuess && (err != nil || record.Image == nil && record.Text == nil):
		return nil
	case err != nil:
		return []string{assetTitle(id), plain(err.Error())}
	case record.Text != nil:
		return []string{assetTitle(id), plain(assetName(library, id))}
	}
	if record.Image != nil && id.Kind != dialect.HueID && id.Kind != dialect.SoundID {
		details = append(details, fmt.Sprintf("%d × %d", record.Image.Width, record.Image.Height))
	}
	if record.Seconds != nil {
		details = append(details, fmt.Sprintf("%.1f s", *record.Seconds))
	}
	details = append(details, record.FlagNames...)
	title := strings.TrimSpace(assetTitle(id) + " " + plain(record.Name))
	problem := record.Note + record.Error
	return []string{title, picture(library, request), plain(strings.Join(details, ", ")), plain(problem)}
}

// picture returns an asset as a Markdown image, or "" if it has none.
func picture(library *asset.Library, request asset.Request) string {
	request.Fit = pictureSize
	data, err := library.PNG(request)
	if err != nil {
		return ""
	}
	return "![](data:image/png;base64," + base64.StdEncoding.EncodeToString(data) + ")"
}

// describeEntity lets a run that outlasts its wait go on, so that the boot is not lost for the next hover.
func (r *request) describeEntity(ctx context.Context, class string) []string {
	described := make(chan []string, 1)
	r.background(func() {
		found, err := r.session.Runs.Facts(r.ctx, class)
		if err != nil {
			described <- []string{plain("Its facts are not known: " + err.Error())}
			return
		}
		library, _ := r.session.Assets.Library() // the facts are of use without a picture
		described <- describeFacts(library, found)
	})
	select {
	case sections := <-described:
		return sections
	case <-time.After(factsTimeout):
	case <-ctx.Done():
	}
	return []string{"Its picture and facts follow once the shard has booted."}
}

func describeFacts(library *asset.Library, found *facts.Facts) (sections []string) {
	first := func(name string) (number int) {
		if values := found.Values[name]; len(values) > 0 {
			number, _ = values[0].(int)
		}
		return number
	}
	if library != nil {
		request := asset.NewRequest(asset.Static, first("ItemID"))
		if found.IsMobile() {
			request = asset.NewRequest(asset.Body, first("Body"))
		}
		request.Hue = first("Hue")
		sections = append(sections, picture(library, request))
	}
	var lines []string
	for _, section := range facts.Sections(found) {
		var rows []string
		for _, row := range section.Rows {
			if row.Asset == "cliloc" && library != nil {
				row.Text += " " + assetName(library, assist.ID{Kind: dialect.ClilocID, Number: row.IDs[0]})
			}
			rows = append(rows, plain(row.Label)+": "+plain(row.Text))
		}
		lines = append(lines, "- **"+section.Title+"** "+strings.Join(rows, "; "))
	}
	sections = append(sections, strings.Join(lines, "\n"))
	switch {
	case found.Exception != nil:
		return append(sections, plain("Its constructor throws "+found.Exception.Summary()))
	case !found.Faithful:
		return append(sections, "Some of its code could not be run, so the real server may give other values.")
	case found.Sampled:
		return append(sections, "Sampled: a rare value may be missing.")
	}
	return sections
}

// assetName returns a cliloc's text or an item's name, and "" for anything else.
func assetName(library *asset.Library, id assist.ID) (name string) {
	switch id.Kind {
	case dialect.ClilocID:
		clilocs, _ := library.Client.Clilocs("") // an unreadable table is empty
		name, _ = clilocs.Text(id.Number)
	case dialect.StaticID:
		tiles, _ := library.Client.TileData()
		tile := tiles.Item(id.Number)
		name = tile.SingularName()
	default:
	}
	return oneLine(name)
}

func shortened(text string, length int) string {
	if runes := []rune(text); len(runes) > length {
		return string(runes[:length-1]) + "…"
	}
	return text
}

func (r *request) inlayHints(_ context.Context, params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	var hints []protocol.InlayHint
	library, _ := r.session.Assets.Library()
	if library == nil {
		return nil, nil
	}
	within := syntax.Extent{Start: r.offset(params.Range.Start), End: r.offset(params.Range.End)}
	for _, id := range assist.IDs(r.code, r.file.Path, within) {
		name := assetName(library, id)
		rest := r.file.Text[id.Span.End:max(id.Span.End, r.file.LineSpan(r.file.Line(id.Span.End)).End)]
		if _, comment, _ := strings.Cut(rest, "//"); name == "" || oneLine(comment) == name {
			continue // scripts often have the text in a comment already
		}
		hints = append(hints, protocol.InlayHint{
			Position: positionOf(r.file, id.Span.End), Label: protocol.String(shortened(name, hintLength)),
			Tooltip: protocol.String(name), PaddingLeft: new(true),
		})
	}
	return hints, nil
}
