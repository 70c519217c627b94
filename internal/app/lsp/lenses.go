package lsp

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"go.lsp.dev/protocol"

	"artificers-scrollwork/internal/analysis/assist"
	"artificers-scrollwork/internal/base/errs"
)

// Target is what a code lens opens in the workbench. It is the one argument of the lens's command.
type Target struct {
	Kind   assist.RunKind `json:"kind"`
	Class  string         `json:"class"`
	File   string         `json:"file"`
	Step   string         `json:"step,omitempty"`
	Method string         `json:"method,omitempty"`
	Line   int            `json:"line,omitzero"`
}

const commandPrefix = "asw."

var lensTitles = map[assist.RunKind]string{assist.Preview: "Preview", assist.Try: "Try it", assist.Trace: "Trace"}

func commandNames() (names []string) {
	for _, kind := range slices.Sorted(maps.Keys(lensTitles)) {
		names = append(names, commandPrefix+string(kind))
	}
	return names
}

func (r *request) codeLenses(context.Context, *protocol.CodeLensParams) (lenses []protocol.CodeLens, err error) {
	for _, each := range assist.Runnables(r.code, r.file.Path) {
		target := Target{Kind: each.Kind, Class: each.Class, File: r.file.Path, Step: each.Step, Method: each.Method}
		if each.Kind == assist.Trace {
			target.Line = each.Name.Location().Line
		}
		argument, err := json.Marshal(target)
		if err != nil {
			return nil, err
		}
		lenses = append(lenses, protocol.CodeLens{Range: rangeOf(each.Name), Command: protocol.Command{
			Title: lensTitles[each.Kind], Command: commandPrefix + string(each.Kind),
			Arguments: []protocol.LSPAny{argument},
		}})
	}
	return lenses, nil
}

// executeCommand opens the page for an editor that has no extension to do so.
func (r *request) executeCommand(ctx context.Context, params *protocol.ExecuteCommandParams) (string, error) {
	var target Target
	if !slices.Contains(commandNames(), params.Command) || len(params.Arguments) != 1 ||
		json.Unmarshal(params.Arguments[0], &target) != nil {
		return "", errs.BadInputf("%s is not the command of a code lens, with its argument", params.Command)
	}
	if r.options.PageURL == nil {
		return "", errs.BadRequestf("this server has no page to open")
	}
	address, err := r.options.PageURL(target)
	if err != nil {
		return "", err
	}
	// The library's own type would escape the & and = of the address's query.
	show := map[string]any{"uri": address, "external": true}
	var result protocol.ShowDocumentResult
	if r.abilities.Window.ShowDocument.Support {
		_ = r.call(ctx, protocol.MethodWindowShowDocument, show, &result) // the message below does as well
	}
	if !result.Success {
		r.show(protocol.MessageTypeInfo, "Open "+address)
	}
	return address, nil
}

type gumpClass struct {
	Class string         `json:"class"`
	Range protocol.Range `json:"range"`
}

func (r *request) gumps(context.Context, *struct{}) (gumps []gumpClass, err error) {
	for _, each := range assist.Runnables(r.code, r.file.Path) {
		if each.Kind == assist.Preview {
			gumps = append(gumps, gumpClass{each.Class, rangeOf(each.Whole)})
		}
	}
	return gumps, nil
}
