package cli

import (
	"fmt"
	"path/filepath"
	"testing"

	"artificers-scrollwork/internal/app/lsp/lsptest"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestTheShardIsTheEditorsFolder(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{
		"My Shard/Server/Mobile.cs": "namespace Server { public class Mobile {} }", "My Shard/Scripts/Custom/A.cs": "",
		"Packs/Scripts/Custom/A.cs": "",
	})
	in := func(path string) string { return filepath.Join(root, path) }
	rootURI := func(path string) string { return fmt.Sprintf(`{"rootUri":%q}`, lsptest.URI(in(path))) }
	for params, want := range map[string]string{
		rootURI("My Shard"):                                                 in("My Shard"),
		rootURI("My Shard/Scripts/Custom"):                                  in("My Shard/Scripts"),
		rootURI("Packs/Scripts/Custom"):                                     in("Packs/Scripts/Custom"),
		fmt.Sprintf(`{"workspaceFolders":[{"uri":%q}]}`, lsptest.URI(root)): root,
		fmt.Sprintf(`{"rootPath":%q}`, root):                                root,
		`{"rootUri":null}`:                                                  "",
		`[]`:                                                                "",
	} {
		if got := editorFolder([]byte(params)); got != want {
			t.Errorf("%s gives %q, want %q", params, got, want)
		}
	}
}
