package cli_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"artificers-scrollwork/internal/app/cli"
	"artificers-scrollwork/internal/app/lsp/lsptest"
	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/shard/shardtest"
)

// window is an editor's window, with its own asw lsp.
type window struct {
	*lsptest.Client
	t     *testing.T
	close func()
}

// openWindow opens a shard, and in it a file with unsaved text.
func openWindow(t *testing.T, data, root, file, text string) *window {
	t.Helper()
	near, far := net.Pipe()
	var running sync.WaitGroup
	running.Go(func() {
		defer far.Close()
		cli.Run(t.Context(), []string{"lsp", "--stdio", "--data", data, "--shard", root}, far, far, t.Output())
	})
	w := &window{t: t, close: func() {
		near.Close()
		running.Wait()
	}}
	t.Cleanup(w.close)
	var err error
	w.Client, err = lsptest.Start(t.Context(), near, nil)
	shardtest.Must(t, err)
	shardtest.Must(t, w.Open(t.Context(), lsptest.URI(filepath.Join(root, file)), text))
	return w
}

// page returns the address of the page of the process that holds the window's session.
func (w *window) page() string {
	var info struct{ Page string }
	bridgetest.Eventually(w.t, "the server answers", func() bool {
		return w.Ask(w.t.Context(), "asw/info", lsptest.Object{}, &info) == nil
	})
	return info.Page
}

func askPage(page, method, path, body string) string {
	request, _ := http.NewRequest(method, strings.Replace(page, "/?", path+"?", 1), strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return string(answer)
}

func awaitClasses(t *testing.T, page string, want ...string) {
	t.Helper()
	bridgetest.Eventually(t, fmt.Sprint("the page lists ", want), func() bool {
		var classes []struct{ Name string }
		_ = json.Unmarshal([]byte(askPage(page, "GET", "/api/classes", "")), &classes)
		var names []string
		for _, class := range classes {
			names = append(names, class.Name)
		}
		return fmt.Sprint(names) == fmt.Sprint(want)
	})
}

func twoFiles(t *testing.T) string {
	return shardtest.New(t, shardtest.Files{"A.cs": "class A {}", "B.cs": "class B {}"})
}

func TestThePageAndOtherEditorsOutliveTheFirstEditor(t *testing.T) {
	data, root := t.TempDir(), twoFiles(t)
	first := openWindow(t, data, root, "A.cs", "class Apple {}")
	second := openWindow(t, data, root, "B.cs", "class Berry {}")
	page, stop := startWorkbench(t, "serve", "--no-open", "--data", data, "--shard", root)
	defer stop()
	if first.page() != second.page() {
		t.Errorf("two windows have two sessions")
	}
	awaitClasses(t, page, "Apple", "Berry")
	first.close()
	awaitClasses(t, page, "A", "Berry")
	second.close()
	awaitClasses(t, page, "A", "B")
}

func TestAnEditorOutlivesTheWorkbench(t *testing.T) {
	data, root := t.TempDir(), twoFiles(t)
	page, stop := startWorkbench(t, "serve", "--no-open", "--data", data, "--shard", root)
	editor := openWindow(t, data, root, "A.cs", "class Apple {}")
	if editor.page() != page {
		t.Errorf("the editor did not attach to the workbench")
	}
	awaitClasses(t, page, "Apple", "B")
	stop()
	awaitClasses(t, editor.page(), "Apple", "B")
}

func TestAnEditorKeepsItsShardWhenThePageOpensAnother(t *testing.T) {
	data, root := t.TempDir(), twoFiles(t)
	editor := openWindow(t, data, root, "A.cs", "class Apple {}")
	page := editor.page()
	other := shardtest.New(t, shardtest.Files{"C.cs": "class C {}"})
	askPage(page, "PUT", "/api/config", fmt.Sprintf(`{"shard":%q,"client":""}`, other))
	awaitClasses(t, page, "C")
	bridgetest.Eventually(t, "the editor has another session", func() bool { return editor.page() != page })
	awaitClasses(t, editor.page(), "Apple", "B")
}
