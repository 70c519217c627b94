package lsp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"artificers-scrollwork/internal/analysis/assist"
	"artificers-scrollwork/internal/analysis/navigate"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/asset"
)

const (
	maxAssetCompletions = 30
	// leastAssetLetters keeps the first letters of a variable's name from searching the client.
	leastAssetLetters = 3
)

var completionKinds = map[navigate.Kind]protocol.CompletionItemKind{
	navigate.Namespace: protocol.CompletionItemKindModule, navigate.Class: protocol.CompletionItemKindClass,
	navigate.Struct: protocol.CompletionItemKindStruct, navigate.Interface: protocol.CompletionItemKindInterface,
	navigate.Enum: protocol.CompletionItemKindEnum, navigate.Delegate: protocol.CompletionItemKindClass,
	navigate.TypeParam: protocol.CompletionItemKindTypeParameter, navigate.Field: protocol.CompletionItemKindField,
	navigate.Constant: protocol.CompletionItemKindConstant, navigate.EnumMember: protocol.CompletionItemKindEnumMember,
	navigate.Method: protocol.CompletionItemKindMethod, navigate.Property: protocol.CompletionItemKindProperty,
	navigate.Event: protocol.CompletionItemKindEvent, navigate.Variable: protocol.CompletionItemKindVariable,
	assist.Keyword: protocol.CompletionItemKindKeyword,
}

func (r *request) complete(ctx context.Context, params *protocol.CompletionParams) (*protocol.CompletionList, error) {
	if r.doc != nil && r.doc.isScenario() {
		return r.completeStep(ctx, params.Position)
	}
	list := &protocol.CompletionList{Items: []protocol.CompletionItem{}}
	if isScript, err := r.loadScript(ctx); !isScript {
		return list, err
	}
	offset := r.offset(params.Position)
	slot := assist.IDSlotAt(r.code, r.file.Path, offset)
	idsAt := 0
	if !r.settings.OnlyShardFeatures && (slot == nil || !strings.ContainsAny(slot.Words.Text(), " '") ||
		strings.HasPrefix(slot.Words.Text(), "new ")) {
		names := assist.Complete(r.code, r.file.Path, offset)
		list.IsIncomplete = names.IsIncomplete
		for _, each := range names.Items {
			list.Items = append(list.Items, completionItem(each, names.Word))
			isValue := slices.Contains([]navigate.Kind{navigate.Variable, navigate.Field, navigate.Property,
				navigate.Constant, navigate.Method}, each.Kind)
			if isValue && strings.HasPrefix(strings.ToLower(each.Name), strings.ToLower(names.Word.Text())) {
				idsAt = len(list.Items) // a variable that starts so is likelier than an asset
			}
		}
	}
	if slot != nil {
		list.Items, list.IsIncomplete = slices.Insert(list.Items, idsAt, r.assetItems(ctx, slot)...), true
	}
	for i := range list.Items {
		list.Items[i].SortText = protocol.NewOptional(fmt.Sprintf("%04d", i))
	}
	return list, nil
}

func completionItem(each assist.Completion, word src.Span) protocol.CompletionItem {
	item := protocol.CompletionItem{
		Label: each.Name, Kind: completionKinds[each.Kind], Detail: protocol.NewOptional(each.Detail),
		TextEdit:            new(textEdit(src.Edit{Span: word, New: each.Text})),
		AdditionalTextEdits: textEdits(each.Edits), InsertTextMode: protocol.InsertTextModeAsIs,
	}
	if each.Note != "" {
		item.LabelDetails = &protocol.CompletionItemLabelDetails{Description: &each.Note}
	}
	return item
}

// assetItems lists the assets whose names have the typed words. There are none without a client.
func (r *request) assetItems(ctx context.Context, slot *assist.IDSlot) (items []protocol.CompletionItem) {
	words := slot.Words.Text()
	library, _ := r.session.Assets.Library()
	if library == nil || len(words) < leastAssetLetters {
		return nil
	}
	query := asset.Query{Text: words, Limit: maxAssetCompletions}
	for _, kind := range slot.Kinds {
		query.Kinds = append(query.Kinds, asset.Kind(kind))
	}
	matches, err := r.session.Assets.Search(ctx, query)
	r.logFailure(err)
	for _, entry := range matches.Entries {
		number, name := entry.ID, oneLine(entry.Name)
		if entry.Kind == asset.Hue && slot.CountsFromZero {
			number--
		}
		text, documentation := fmt.Sprintf("0x%X", number), ""
		if entry.Kind == asset.Cliloc {
			text, documentation = fmt.Sprint(number), plain(name)
		} else if entry.Kind != asset.Sound {
			documentation = picture(library, asset.NewRequest(entry.Kind, entry.ID))
		}
		items = append(items, protocol.CompletionItem{
			Label: shortened(name, 2*hintLength), Kind: protocol.CompletionItemKindValue,
			LabelDetails: &protocol.CompletionItemLabelDetails{Description: &text},
			Detail:       protocol.NewOptional(text), Documentation: markdown(documentation),
			FilterText: protocol.NewOptional(words), // the words may be anywhere in the name, in any order
			TextEdit:   &protocol.TextEdit{Range: rangeOf(slot.Words), NewText: text},
		})
	}
	return items
}

func (r *request) signatureHelp(
	_ context.Context, params *protocol.SignatureHelpParams,
) (help *protocol.SignatureHelp, err error) {
	found := assist.SignatureHelp(r.code, r.file.Path, r.offset(params.Position))
	if len(found.All) == 0 {
		return help, nil
	}
	help = &protocol.SignatureHelp{
		ActiveSignature: new(uint32(found.Best)),
		ActiveParameter: protocol.NewNullable(uint32(found.All[found.Best].Active)),
	}
	for _, each := range found.All {
		signature := protocol.SignatureInformation{
			Label: each.Label, ActiveParameter: protocol.NewNullable(uint32(each.Active)),
		}
		if each.Doc != "" {
			signature.Documentation = protocol.String(each.Doc)
		}
		for _, param := range each.Params {
			information := protocol.ParameterInformation{Label: protocol.String(param)}
			signature.Parameters = append(signature.Parameters, information)
		}
		help.Signatures = append(help.Signatures, signature)
	}
	return help, nil
}
