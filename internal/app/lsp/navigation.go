package lsp

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/analysis/navigate"
	"artificers-scrollwork/internal/base/atomicfile"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/index"
)

// maxWorkspaceSymbols bounds the classes of a search, and likewise its methods and its properties.
const maxWorkspaceSymbols = 50

func (r *request) definition(_ context.Context, params *protocol.DefinitionParams) ([]protocol.Location, error) {
	return r.locations(navigate.Definitions(r.code, r.file.Path, r.offset(params.Position)))
}

func (r *request) references(ctx context.Context, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	uses, err := navigate.References(ctx, r.code, r.file.Path, r.offset(params.Position))
	if err != nil {
		return nil, err
	}
	var spans []src.Span
	for _, use := range uses {
		if params.Context.IncludeDeclaration || !use.IsDeclaration {
			spans = append(spans, use.Span)
		}
	}
	return r.locations(spans)
}

func (r *request) implementations(
	ctx context.Context, params *protocol.ImplementationParams,
) ([]protocol.Location, error) {
	spans, err := navigate.Implementations(ctx, r.code, r.file.Path, r.offset(params.Position))
	if err != nil {
		return nil, err
	}
	return r.locations(spans)
}

func (r *request) locations(spans []src.Span) (locations []protocol.Location, err error) {
	var address uri.URI
	for i, span := range spans {
		if i == 0 || span.File != spans[i-1].File {
			address, err = r.uriOfSource(span.File)
		}
		if err != nil {
			return nil, err
		}
		locations = append(locations, protocol.Location{URI: address, Range: rangeOf(span)})
	}
	return locations, nil
}

var unsafeInName = regexp.MustCompile(`[^\w.-]`)

// uriOfSource gives a file that is not on disk, such as .NET's signatures, a read-only copy in the data folder.
func (r *request) uriOfSource(file *src.File) (uri.URI, error) {
	if r.snapshot.File(file.Path) != nil {
		return r.documents.uriOf(file.Path), nil
	}
	digest := sha256.Sum256([]byte(file.Text))
	name := strings.TrimSuffix(unsafeInName.ReplaceAllString(path.Base(file.Path), "_"), ".cs") + ".cs"
	copied := filepath.Join(r.bench.DataDir, "sources", fmt.Sprintf("%x", digest[:8]), name)
	_, err := os.Stat(copied)
	if err != nil {
		err = os.MkdirAll(filepath.Dir(copied), 0o700)
		if err == nil {
			err = atomicfile.Write(copied, []byte(file.Text), 0o400)
		}
	}
	return uri.File(copied), err
}

var symbolKinds = map[navigate.Kind]protocol.SymbolKind{
	navigate.Namespace: protocol.SymbolKindNamespace, navigate.Class: protocol.SymbolKindClass,
	navigate.Struct: protocol.SymbolKindStruct, navigate.Interface: protocol.SymbolKindInterface,
	navigate.Enum: protocol.SymbolKindEnum, navigate.Delegate: protocol.SymbolKindFunction,
	navigate.Field: protocol.SymbolKindField, navigate.Constant: protocol.SymbolKindConstant,
	navigate.EnumMember: protocol.SymbolKindEnumMember, navigate.Method: protocol.SymbolKindMethod,
	navigate.Constructor: protocol.SymbolKindConstructor, navigate.Operator: protocol.SymbolKindOperator,
	navigate.Property: protocol.SymbolKindProperty, navigate.Event: protocol.SymbolKindEvent,
}

func (r *request) documentSymbols(context.Context, *protocol.DocumentSymbolParams) (any, error) {
	entries := navigate.Outline(r.snapshot.File(r.file.Path).Source().File())
	if r.abilities.TextDocument.DocumentSymbol.HierarchicalDocumentSymbolSupport {
		return symbolTree(entries), nil
	}
	return r.symbolList(entries, ""), nil
}

func symbolTree(entries []navigate.Entry) (tree []protocol.DocumentSymbol) {
	for _, entry := range entries {
		tree = append(tree, protocol.DocumentSymbol{
			Name: entry.Name, Detail: &entry.Detail, Kind: symbolKinds[entry.Kind],
			Range: rangeOf(entry.Whole), SelectionRange: rangeOf(entry.At), Children: symbolTree(entry.Children),
		})
	}
	return tree
}

func (r *request) symbolList(entries []navigate.Entry, container string) (list []protocol.SymbolInformation) {
	for _, entry := range entries {
		at := protocol.Location{URI: r.uri, Range: rangeOf(entry.Whole)}
		list = append(list, symbolInformation(entry.Name, container, entry.Kind, at))
		list = append(list, r.symbolList(entry.Children, entry.Name)...)
	}
	return list
}

func symbolInformation(name, container string, kind navigate.Kind, at protocol.Location) protocol.SymbolInformation {
	base := protocol.BaseSymbolInformation{Name: name, Kind: symbolKinds[kind], ContainerName: &container}
	return protocol.SymbolInformation{BaseSymbolInformation: base, Location: at}
}

func (r *request) workspaceSymbols(
	ctx context.Context, params *protocol.WorkspaceSymbolParams,
) (list []protocol.SymbolInformation, err error) {
	found, err := r.session.Browse.Find(ctx, params.Query, maxWorkspaceSymbols)
	add := func(name, container string, kind navigate.Kind, at src.Location) {
		if !strings.HasPrefix(at.File, index.BuiltInFolder) {
			list = append(list, symbolInformation(name, container, kind, r.lineLocation(at)))
		}
	}
	for _, class := range found.Classes {
		container := strings.TrimSuffix(strings.TrimSuffix(class.Name, class.ShortName()), ".")
		add(class.ShortName(), container, navigate.Kind(class.Kind), class.Location)
	}
	for _, method := range found.Methods {
		add(method.Name, method.Class, navigate.Method, method.Location)
	}
	for _, property := range found.Properties {
		add(property.Name, property.Class, navigate.Property, property.Location)
	}
	return list, err
}
